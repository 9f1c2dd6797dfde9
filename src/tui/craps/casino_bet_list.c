/* The panel's list of the bets: a row for each kind, and a column for each seat. */
#include "casino.h"

enum { LABEL_COLUMNS = 9 }; /* What is kept for the labels before amounts get their $. */

/* Every seat's bets on some spots, either those that work or those that are off. */
typedef struct BetSection {
    const Scene *scene;
    SpotSet spots;
    bool is_off;
    int32_t widths[MAX_SEATS]; /* 0 for a seat that has none of them. */
    bool has_signs;
} BetSection;

static Money stake_in(const BetSection *section, int32_t seat, Spot spot)
{
    const CasinoCraps *const craps = section->scene->state;
    const Money stake = spots_have(section->spots, spot) ? craps->seats[seat].stakes[spot] : 0;
    return stake > 0 && casino_craps_is_working(craps, seat, spot) != section->is_off ? stake : 0;
}

/* Returns the width of all the columns. */
static int32_t measure_columns(BetSection *section)
{
    int32_t sum = 0;
    for (int32_t seat = 0; seat < scene_craps(section->scene)->bank.seat_count; seat++) {
        Money most = 0;
        for (Spot spot = 0; (spot = spots_next(&section->spots, spot)) != NO_SPOT; spot++)
            most = max64(most, stake_in(section, seat, spot));
        section->widths[seat] =
            most > 0 ? text_width(stake_text(most, section->has_signs).text) + 1 : 0;
        sum += section->widths[seat];
    }
    return sum;
}

/* Where the columns are wider than the panel, each seat's bet has a row. */
static bool draw_seat_rows(const BetSection *section, Panel *panel, Spot spot, const char *label)
{
    const int32_t top = panel->row;
    for (int32_t seat = 0; seat < scene_craps(section->scene)->bank.seat_count; seat++) {
        const Money stake = stake_in(section, seat, spot);
        if (stake == 0)
            continue;
        panel_row(panel, TONE_TEXT, phrase("  %s", label).text, tone_of_seat(seat),
                  stake_text(stake, section->has_signs).text);
        draw_seat_letter(section->scene, panel->canvas, panel->row - 1, 0, seat);
    }
    return panel->row > top;
}

/* Amounts that would touch the label go beneath it. False if the section has no bet there. */
static bool draw_row(const BetSection *section, Panel *panel, Spot spot, const char *label,
                     int32_t left)
{
    const int32_t seats = scene_craps(section->scene)->bank.seat_count;
    int32_t taken = -1; /* Columns of this row; negative until the label is drawn. */
    if (left < 0)
        return draw_seat_rows(section, panel, spot, label);
    for (int32_t seat = 0, end = left; seat < seats; seat++) {
        const Money stake = stake_in(section, seat, spot);
        end += section->widths[seat];
        if (stake == 0)
            continue;
        const Phrase text = stake_text(stake, section->has_signs);
        if (taken < 0)
            taken = canvas_text(panel->canvas, panel->row, 0, TONE_TEXT,
                                text_clipped(label, panel->canvas.columns).text);
        panel->row += end - text_width(text.text) <= taken && taken > 0;
        canvas_right(panel->canvas, panel->row, end, seats > 1 ? tone_of_seat(seat) : TONE_STRONG,
                     text.text);
        taken = 0;
    }
    panel->row += taken >= 0;
    return taken >= 0;
}

static void draw_heading(const BetSection *section, Panel *panel, int32_t left)
{
    const Canvas canvas = panel->canvas;
    const int32_t seats = scene_craps(section->scene)->bank.seat_count;
    const char *const title = section->is_off ? _("Bets off") : _("Bets");
    panel_heading(panel, title);
    if (seats == 1 || left < 0)
        return;
    /* The letters take the heading's line, or the next if its words reach that far. */
    panel->row += text_width(title) > left;
    canvas_patch(canvas, (Rect){panel->row - 1, left, 1, canvas.columns - left}, canvas.paper);
    for (int32_t seat = 0, end = left; seat < seats; seat++) {
        end += section->widths[seat];
        if (section->widths[seat] > 0)
            draw_seat_letter(section->scene, canvas, panel->row - 1, end - 1, seat);
    }
}

static void draw_section(const Scene *scene, Panel *panel, SpotSet spots, bool is_off)
{
    BetSection section = {scene, spots, is_off, .has_signs = true};
    section.has_signs = measure_columns(&section) + LABEL_COLUMNS <= panel->canvas.columns;
    const int32_t left = panel->canvas.columns - measure_columns(&section);
    if (left == panel->canvas.columns)
        return;
    draw_heading(&section, panel, left);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Spot odds = spot_odds(spot);
        if (BETS[spot].flags & IS_ODDS)
            continue;
        const bool has_flat =
            spots_have(spots, spot) && draw_row(&section, panel, spot, bet_label(spot).text, left);
        if (odds != NO_SPOT && spots_have(spots, odds))
            draw_row(&section, panel, odds,
                     has_flat ? phrase(" +%s", C_("in four columns", "odds")).text
                              : bet_label(odds).text,
                     left);
    }
}

static void draw_sections(const Scene *scene, Panel *panel, SpotSet spots)
{
    draw_section(scene, panel, spots, false);
    draw_section(scene, panel, spots, true);
}

static int32_t rows_for(const Scene *scene, const Panel *panel, SpotSet spots)
{
    Panel trial = panel_for_measuring(panel);
    draw_sections(scene, &trial, spots);
    return trial.row - panel->row;
}

SpotSet illegible_spots(const Scene *scene)
{
    SpotSet spots = staked_spots(scene->state);
    for (Spot spot = 0; (spot = spots_next(&scene_memory(scene)->legible, spot)) != NO_SPOT; spot++)
        spots_remove(&spots, spot);
    return spots;
}

int32_t bet_list_least_rows(const Scene *scene, const Panel *panel)
{
    return rows_for(scene, panel, illegible_spots(scene));
}

/* Those that only the list can tell come first: the one under the highlight, so that any bet can be
 * read by moving to it, then those on the open page, and then those out of view. */
typedef enum Rank { RANK_HIGHLIGHTED, RANK_CROWDED, RANK_OUT_OF_VIEW, RANK_LEGIBLE } Rank;

static Rank rank_of(const Scene *scene, Spot spot)
{
    const Cursor *const cursor = scene_cursor(scene);
    return spots_have(scene_memory(scene)->legible, spot) ? RANK_LEGIBLE
           : spot == cursor->spot                         ? RANK_HIGHLIGHTED
           : page_of(spot) == cursor->page                ? RANK_CROWDED
                                                          : RANK_OUT_OF_VIEW;
}

/* Fills `listed` by rank while it fits in `rows`. Returns how many spots are left out. */
static int32_t choose_spots(const Scene *scene, const Panel *panel, int32_t rows, SpotSet *listed)
{
    const SpotSet staked = staked_spots(scene->state);
    int32_t left_out = 0;
    for (Rank rank = 0; rank <= RANK_LEGIBLE; rank++)
        for (Spot spot = 0; (spot = spots_next(&staked, spot)) != NO_SPOT; spot++) {
            if (rank_of(scene, spot) != rank)
                continue;
            spots_add(listed, spot);
            if (left_out > 0 || rows_for(scene, panel, *listed) > rows) {
                spots_remove(listed, spot);
                left_out++;
            }
        }
    return left_out;
}

void draw_bet_list(const Scene *scene, Panel *panel)
{
    const int32_t rows = panel_rows_left(panel);
    if (rows_for(scene, panel, staked_spots(scene->state)) <= rows) {
        draw_sections(scene, panel, staked_spots(scene->state));
        return;
    }
    /* The count of the rest must not take a row from a bet that only the list can tell. */
    const bool has_count = bet_list_least_rows(scene, panel) != rows;
    SpotSet listed = {0};
    const int32_t left_out = choose_spots(scene, panel, rows - has_count, &listed);
    draw_sections(scene, panel, listed);
    if (spots_next(&listed, 0) != NO_SPOT)
        panel_row(panel, TONE_DIM, phrase(_("%d more on the table"), left_out).text, TONE_DIM, "");
}
