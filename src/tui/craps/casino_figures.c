/* The figures of casino craps: in the panel during play, and on the page that ends a visit. */
#include "casino.h"
#include "felt/craps/ledger.h"
#include "felt/craps/system.h"
#include "tui/table/face.h"

#include <math.h>

enum { PREVIEW_ROWS = 6 };

static void draw_preview(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t half = (panel->canvas.columns - 1) / 2;
    panel_heading(panel, _("Next roll"));
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const GainRange gain = casino_craps_preview_total(craps, craps->bank.betting, total);
        const bool varies = gain.most > gain.least;
        const int32_t place = total - 2;
        const Canvas cell =
            canvas_part(panel->canvas, (Rect){panel->row + place % PREVIEW_ROWS,
                                              place / PREVIEW_ROWS * (half + 1), 1, half});
        canvas_text(cell, 0, 0, TONE_TEXT, phrase("%2d%s", total, varies ? "*" : "").text);
        canvas_right(cell, 0, half, tone_of_gain(gain.least),
                     gain.least != 0 ? money_within(gain.least, true, half - 3).text : "·");
        if (varies)
            canvas_right(panel->canvas, panel->row + PREVIEW_ROWS - 1, 2 * half + 1, TONE_DIM,
                         _("*or more"));
    }
    canvas_repeat(panel->canvas, (Rect){panel->row, half, PREVIEW_ROWS, 1}, TONE_LINE, L'│');
    panel->row += PREVIEW_ROWS;
}

/* With a few for the bets that the felt cannot spell out, since the others' bets matter now. */
int32_t next_roll_rows(const Scene *scene)
{
    enum { HEADING_ROWS = 2, MOST_BET_ROWS = 3 };
    const CasinoCraps *const craps = scene->state;
    RollOutcome outcomes[DICE_PAIRS];
    const SpotSet illegible = illegible_spots(scene);
    int32_t bets = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        bets += spots_have(illegible, spot);
    return HEADING_ROWS + min32(bets, MOST_BET_ROWS) +
           (is_last_roll(craps) ? max32(PREVIEW_ROWS, 2 * roll_outcomes(craps, outcomes))
                                : PREVIEW_ROWS);
}

void draw_next_roll(const Scene *scene, Panel *panel)
{
    (is_last_roll(scene->state) ? draw_winners : draw_preview)(scene, panel);
}

/* The dice pass on a seven-out, and nowhere else. */
static int32_t shooters_rolls(const Scene *scene)
{
    const Log *const log = scene->log;
    int32_t count = 0;
    for (int32_t at = roll_before(log, log->count);
         at >= 0 && result_of_roll(&log->at[at], scene_boxes(scene)) != ROLL_SEVEN_OUT;
         at = roll_before(log, at))
        count++;
    return count;
}

static void draw_rolls(const Scene *scene, Panel *panel)
{
    const Canvas canvas = panel->canvas;
    const Phrase name =
        text_clipped(scene_short_name(scene, scene_craps(scene)->shooter), canvas.columns / 3);
    const Phrase by =
        phrase(C_("rolls, and their shooter", "%1$d by %2$s"), shooters_rolls(scene), name.text);
    draw_recent_rolls(scene, panel, scene_boxes(scene));
    canvas_right(canvas, panel->row - 2, canvas.columns, TONE_TEXT, phrase(" %s", by.text).text);
}

/* In company, with the letter on its chips and what the last roll came to. */
static void draw_seat(const Scene *scene, Panel *panel, int32_t seat)
{
    const Bank *const bank = &scene_craps(scene)->bank;
    const Canvas canvas = panel->canvas;
    const Net net = last_roll_net(scene, seat);
    if (bank->seat_count == 1) {
        draw_bankroll(scene, panel, bank, seat, true);
        return;
    }
    const int32_t row = panel->row++;
    int32_t end = canvas_right(canvas, row, canvas.columns, TONE_GOLD,
                               money_within(bank->bankrolls[seat], false, canvas.columns / 3).text);
    if (net.bets > 0)
        end = canvas_right(canvas, row, end - 1, tone_of_gain(net.gain),
                           net_text(net, canvas.columns / 4).text);
    canvas_text(canvas, row, 0, TONE_STRONG, seat == bank->betting ? "▸" : "");
    draw_seat_letter(scene, canvas, row, 1, seat);
    canvas_text(canvas, row, 3, tone_of_seat(seat),
                text_clipped(scene_short_name(scene, seat), end - 4).text);
}

/* In the heading, where no name can crowd it out. */
static void draw_seat_hint(const Scene *scene, const Panel *panel)
{
    const Canvas canvas = panel->canvas;
    const char *const label = _("next seat");
    const Phrase key = keymap_first(canvas.display->keymap, HOTKEY_SEAT);
    const int32_t left = canvas.columns - text_width(phrase(" %s %s", key.text, label).text);
    if (scene->watching || seats_count_people(&scene->setup->seats) == 1 ||
        scene->setup->seats.count == 1)
        return;
    canvas_patch(canvas, (Rect){panel->row - 1, left, 1, canvas.columns - left}, canvas.paper);
    draw_hotkey(canvas, panel->row - 1, left + 1, HOTKEY_SEAT, label);
}

void draw_casino_craps_panel(const Scene *scene, Panel *panel)
{
    const CasinoCraps *const craps = scene->state;
    const int32_t count = craps->bank.seat_count;
    const int32_t spare = panel->canvas.rows / 2 - 2 * count;
    const int32_t room = panel->canvas.columns - text_width(_("on the table")) - 3;
    panel_heading(panel, C_("everybody's chips", "Score"));
    draw_seat_hint(scene, panel);
    for (int32_t seat = 0; seat < count; seat++) {
        draw_seat(scene, panel, seat);
        const SystemSeat *const system = &craps->systems[seat];
        const char *const label = system_bets(system) ? system->script->name : _("on the table");
        const int32_t line = system_fired_line(system);
        const Phrase fired = line > 0 ? phrase("▸%d", line) : phrase_empty();
        /* The name of a system is told nowhere else, so it needs less room to earn a row. */
        if (spare >= (system_bets(system) ? 4 : 7) || seat == craps->bank.betting)
            panel_row(panel, TONE_DIM,
                      phrase("%-2s%s%s", fired.text, line > 0 ? " " : "", label).text, TONE_TEXT,
                      money_within(craps->seats[seat].staked, false, room).text);
    }
    draw_preview(scene, panel);
}

/* The rolls give way to bets that could be read nowhere else. */
void fill_casino_craps_panel(const Scene *scene, Panel *panel)
{
    Panel trial = panel_for_measuring(panel);
    draw_rolls(scene, &trial);
    if (panel_rows_left(&trial) >= bet_list_least_rows(scene, &trial))
        draw_rolls(scene, panel);
    draw_bet_list(scene, panel);
}

static void draw_count(Panel *panel, const char *label, int64_t count)
{
    panel_row(panel, TONE_TEXT, label, TONE_STRONG, grouped(count).text);
}

static void draw_gain(Panel *panel, const char *label, Money gain)
{
    panel_row(panel, TONE_TEXT, label, gain != 0 ? tone_of_gain(gain) : TONE_TEXT,
              money_within(gain, true, 12).text);
}

static void draw_figures(const Ledger *ledger, int32_t seat, Panel *panel)
{
    const SeatLedger *const own = &ledger->seats[seat];
    panel_heading(panel, _("The dice"));
    draw_count(panel, _("Rolls"), ledger->rolls);
    draw_count(panel, _("Points made"), ledger->points_made);
    draw_count(panel, _("Longest hand"), ledger->longest_hand);
    panel_heading(panel, _("The money"));
    panel_row(panel, TONE_TEXT, _("Bet in all"), TONE_STRONG,
              money_within(own->wagered, false, 12).text);
    draw_gain(panel, _("Usual result"), -llround(own->expected_loss));
    draw_gain(panel, _("This time"), own->net);
}

/* The most wagered come first, and those that find no room are summed. */
static void draw_results(const SeatLedger *own, Panel *panel)
{
    SpotSet shown = {0};
    Money rest = own->net;
    panel_heading(panel, _("Each bet (wins-losses)"));
    for (Money left = own->wagered; left > 0;) {
        Spot most = NO_SPOT;
        for (Spot spot = 0; spot < SPOT_COUNT; spot++)
            if (!spots_have(shown, spot) &&
                (most == NO_SPOT || own->bets[spot].wagered > own->bets[most].wagered))
                most = spot;
        const BetResults *const bet = &own->bets[most];
        if (panel_rows_left(panel) <= 1 && bet->wagered < left) {
            draw_gain(panel, _("All the others"), rest);
            return;
        }
        draw_gain(panel,
                  phrase("%s (%s-%s)", bet_heading(most).text, grouped(bet->won).text,
                         grouped(bet->lost).text)
                      .text,
                  bet->net);
        spots_add(&shown, most);
        left -= bet->wagered;
        rest -= bet->net;
    }
}

static void draw_still_up(const CrapsSeat *own, Panel *panel)
{
    panel_heading(panel, _("Still on the table"));
    panel_row(panel, TONE_STRONG, _("In all"), TONE_STRONG,
              money_within(own->staked, false, 12).text);
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        if (panel_rows_left(panel) <= 1 && spots_next(&own->up, spot + 1) != NO_SPOT) {
            panel_text(panel, TONE_DIM, _("and more"));
            return;
        }
        panel_row(panel, TONE_TEXT, bet_heading(spot).text, TONE_TEXT,
                  money_within(own->stakes[spot], false, 9).text);
    }
}

void draw_craps_visit(const void *ledger, const void *state, int32_t seat, Canvas canvas)
{
    enum { GAP = 3 };
    const int32_t side = (canvas.columns - 2 * GAP) * 3 / 10;
    const Rect left = {0, 0, canvas.rows, side};
    const Rect middle = {0, side + GAP, canvas.rows, canvas.columns - 2 * (side + GAP)};
    const Rect right = {0, canvas.columns - side, canvas.rows, side};
    draw_figures(ledger, seat, &(Panel){canvas_part(canvas, left), 0});
    draw_results(&((const Ledger *)ledger)->seats[seat], &(Panel){canvas_part(canvas, middle), 0});
    draw_still_up(&((const CasinoCraps *)state)->seats[seat],
                  &(Panel){canvas_part(canvas, right), 0});
}
