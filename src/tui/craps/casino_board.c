/* The casino table, from the felt up: printing, the highlight, the puck, chips and dice. */
#include "casino.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"
#include "tui/kit/widgets.h"

/* A longer outline keeps only its ends, so that a move of the highlight stays cheap to send. */
enum { LONGEST_OUTLINE = 44, OUTLINE_END = 9 };

static bool is_chosen(const CrapsFelt *felt, int32_t target)
{
    return felt->scene->board_focus && felt->cursor->target == target;
}

static Money staked_out_of_view(const CrapsFelt *felt, Page page, int32_t seat)
{
    Money sum = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money stake = felt->craps->seats[seat].stakes[spot];
        if (stake > 0 && page_of(spot) == page && layout_find(&felt->layout, (int32_t)spot) == NULL)
            sum += stake;
    }
    return sum;
}

/* With the seat's chips that lie on that page, or else a dot for anyone else's. */
static void draw_tab(const CrapsFelt *felt, Canvas tab, Page page)
{
    const bool open = page == felt->cursor->page;
    const int32_t end = canvas_text(tab, 0, 1, open ? TONE_GOLD : TONE_TEXT,
                                    phrase(open ? "[%s]" : "%s", craps_page_name(page)).text);
    const Money own = staked_out_of_view(felt, page, felt->seat);
    for (int32_t seat = 0; seat < felt->craps->bank.seat_count && own == 0; seat++)
        if (staked_out_of_view(felt, page, seat) > 0)
            canvas_rune(tab, 0, end + 1, tone_of_seat(seat), L'•');
    if (own > 0)
        canvas_text(tab, 0, end + 1, TONE_STRONG,
                    money_within(own, false, tab.columns - end - 1).text);
}

static void draw_in_rack(const CrapsFelt *felt, Canvas place, int32_t chip)
{
    const bool in_hand = chip == felt->cursor->chip && !felt->cursor->taking;
    const int32_t middle = place.columns / 2 + 1;
    if (place.rows < CHIP_ROWS || !canvas_is_solid(place)) {
        draw_rack_chip(canvas_part(place, (Rect){place.rows / 2, 1, 1, place.columns - 1}), chip,
                       in_hand);
        return;
    }
    draw_round_chip(place, 1, middle, chip_value(chip), NO_SEAT);
    const Phrase key = keymap_first(place.display->keymap, (Hotkey)(HOTKEY_CHIP_1 + chip));
    canvas_right(place, 2, middle - CHIP_COLUMNS / 2, TONE_GOLD, key.text);
    if (in_hand) {
        canvas_rune(canvas_on(place, TONE_YELLOW), 1, middle - CHIP_COLUMNS / 2, TONE_BLACK, '[');
        canvas_rune(canvas_on(place, TONE_YELLOW), 1, middle + CHIP_COLUMNS / 2, TONE_BLACK, ']');
    }
}

static void draw_take(const CrapsFelt *felt, Canvas place)
{
    const char *const take = C_("a bet down", "take");
    const bool taking = felt->cursor->taking;
    const int32_t end =
        canvas_text(place, place.rows / 2, max32(1, (place.columns - text_width(take) - 2) / 2),
                    TONE_GOLD, keymap_first(place.display->keymap, HOTKEY_TAKE).text);
    canvas_text(place, place.rows / 2, end, taking ? TONE_GOLD : TONE_PRINT,
                phrase(taking ? "[%s]" : " %s", take).text);
}

static void draw_control(const CrapsFelt *felt, const Zone *zone)
{
    const bool chosen = is_chosen(felt, zone->target);
    const bool is_tab = zone->target < TARGET_CHIP;
    if (!is_tab && felt->scene->watching)
        return;
    const Canvas place =
        chosen || is_tab ? canvas_patch(felt->board, zone->area, chosen ? TONE_FOCUS : TONE_PANEL)
                         : canvas_part(felt->board, zone->area);
    if (is_tab)
        draw_tab(felt, place, (Page)(zone->target - TARGET_PAGE));
    else if (zone->target == TARGET_TAKE)
        draw_take(felt, place);
    else
        draw_in_rack(felt, place, zone->target - TARGET_CHIP);
    if (chosen) {
        canvas_rune(place, place.rows / 2, 0, TONE_STRONG, L'▸');
        canvas_focus(place, place.rows / 2, 1);
    }
}

static bool offers_next_seat(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    return bank_is_tournament(&craps->bank) && !casino_craps_bets_in_turn(craps) &&
           !scene->watching && request_next_seat(&craps->bank).kind == REQUEST_ACTION;
}

/* These two draw leftwards from `end`, no further than `start`, and return the new end. */
static int32_t draw_whose_bets(const CrapsFelt *felt, Canvas wall, int32_t start, int32_t end)
{
    if (casino_craps_turn(felt->craps) == NO_SEAT)
        return canvas_right(wall, 0, end, TONE_GOLD, phrase(" %s ", _("No more bets")).text);
    const Phrase whose = phrase_with_name(_("%s bets"), scene_name(felt->scene, felt->seat),
                                          min32(end - start - 4, 28));
    return canvas_right(canvas_on(wall, tone_of_seat(felt->seat)), 0, end, TONE_BLACK,
                        phrase(" ▸ %s ", whose.text).text);
}

static int32_t draw_next_seat_hint(Canvas wall, int32_t start, int32_t end, const char *label)
{
    const int32_t width =
        text_width(keymap_first(wall.display->keymap, HOTKEY_SEAT).text) + text_width(label) + 3;
    if (end - width < start)
        return end;
    draw_hotkey(canvas_patch(wall, (Rect){0, end - width, 1, width}, TONE_PANEL), 0, 1, HOTKEY_SEAT,
                label);
    return end - width;
}

/* On the back wall: whose bets these are, and the keys that turn the seats and the pages. */
static void draw_wall_hints(const CrapsFelt *felt)
{
    const Canvas wall = canvas_on(felt->board, TONE_PANEL);
    const Zone *const tab = layout_find(&felt->layout, TARGET_PAGE + PAGE_COUNT - 1);
    const int32_t start = tab == NULL ? 0 : column_after(tab->area);
    int32_t end = wall.columns;
    if (felt->craps->bank.seat_count > 1)
        end = draw_whose_bets(felt, wall, start, end);
    if (offers_next_seat(felt->scene)) /* The leaderboard has no room for it. */
        end = draw_next_seat_hint(wall, start, end,
                                  tab != NULL ? C_("seat", "next") : _("next seat"));
    const Phrase hint =
        phrase(_("(%s turns the page)"), keymap_first(wall.display->keymap, HOTKEY_PAGE).text);
    const int32_t width = text_width(hint.text) + 1;
    if (tab == NULL || felt->scene->watching || start + width > end)
        return;
    const Canvas place = canvas_patch(wall, (Rect){0, start, 1, width}, TONE_PANEL);
    canvas_text(place, 0, 0, TONE_DIM, hint.text);
    canvas_hotkey(place, HOTKEY_PAGE);
}

static void draw_outline_of(const CrapsFelt *felt, Rect area)
{
    const Rect edge = rect_grown(area, 1);
    const int32_t columns = edge.columns > LONGEST_OUTLINE ? OUTLINE_END : edge.columns;
    const Rect left = {edge.row, edge.column, edge.rows, columns};
    const Rect right = {edge.row, column_after(edge) - columns, edge.rows, columns};
    draw_focus_box(canvas_clipped(felt->board, left), edge);
    draw_focus_box(canvas_clipped(felt->board, right), edge);
    canvas_focus(felt->board, middle_row(area), area.column);
}

static Rect puck_place(const CrapsLayout *layout, int32_t point)
{
    for (int32_t i = 0; i < layout->box_count; i++)
        if (layout->boxes[i].number == point)
            return layout->boxes[i].puck;
    return layout->puck_off;
}

static void draw_point(const CrapsFelt *felt)
{
    const Scene *const scene = felt->scene;
    const CasinoCraps *const before =
        scene_landing(scene, VERB_DICE) ? scene->motion.other_state : felt->craps;
    if (felt->layout.box_count > 0)
        draw_scene_puck(scene, felt->board, puck_place(&felt->layout, before->point),
                        puck_place(&felt->layout, felt->craps->point),
                        felt->craps->point != POINT_OFF);
}

static void draw_zones(const CrapsFelt *felt)
{
    const CrapsLayout *const layout = &felt->layout;
    /* A small number needs a band to stand out, which also parts the don'ts from the rest. */
    for (int32_t i = 0; i < layout->box_count; i++)
        if (layout->boxes[i].numeral.rows < LARGE_ROWS)
            canvas_patch(felt->board, layout->boxes[i].numeral, TONE_BAND);
    for (int32_t i = 0; i < layout->frame_count; i++)
        draw_box(felt->board, layout->frames[i], TONE_LINE);
    for (const Zone *zone = layout->zones; zone < layout->zones + layout->zone_count; zone++) {
        canvas_target(canvas_part(felt->board, zone->area), zone->target);
        if (zone->target >= SPOT_COUNT)
            draw_control(felt, zone);
        else if (is_chosen(felt, zone->target) && !zone->is_arm)
            draw_outline_of(felt, zone->area);
    }
    /* A chip put on a number is a place bet. */
    for (int32_t i = 0; i < layout->box_count; i++)
        canvas_target(canvas_part(felt->board, layout->boxes[i].numeral),
                      (int32_t)spot_at(FAMILY_PLACE, layout->boxes[i].number));
}

/* A roll that decides the line leaves both comes closed and bare, so their band carries the word.
 */
static void draw_roll_banner(const CrapsFelt *felt)
{
    static const struct {
        Tone paper;
        Tone ink;
    } looks[] = {[ROLL_NATURAL] = {TONE_CARD, TONE_BLACK},
                 [ROLL_POINT_MADE] = {TONE_YELLOW, TONE_BLACK},
                 [ROLL_CRAPS] = {TONE_CHIP_BLACK, TONE_PRINT_RED},
                 [ROLL_SEVEN_OUT] = {TONE_LOSS, TONE_ON_COLOR}};
    const RollResult result = fresh_result(felt->scene);
    const Rect band = felt->layout.come_band;
    const double progress = scene_settling(felt->scene);
    const bool gains = last_roll_net(felt->scene, told_seat(felt->scene)).gain > 0;
    if (gains && progress < 1)
        draw_sparkles(felt->board, (Rect){1, 0, felt->board.rows - 2, felt->board.columns},
                      progress);
    if (roll_banner_word(result) == NULL || band.rows == 0 || is_chosen(felt, SPOT_COME) ||
        is_chosen(felt, SPOT_DONT_COME))
        return;
    const bool wins_against = gains && roll_loses(result); /* Which must not look like a loss. */
    const Banner banner = {BANNER_BAND,
                           roll_banner_word(result),
                           .mark = roll_wins(result) ? "★" : NULL,
                           .paper = wins_against ? TONE_WIN : looks[result].paper,
                           .scale = 2,
                           .ink = wins_against ? TONE_ON_COLOR : looks[result].ink};
    /* Large letters need the lines as well, for their margin. */
    banner_draw(&banner, canvas_part(felt->board, rect_grown(band, band.rows > 1)), progress / 0.3);
}

/* The total and the stickman's words, and under those the net, if a row is left. */
static void draw_roll_words(const CrapsFelt *felt, Rect total, Canvas words)
{
    const Scene *const scene = felt->scene;
    const Net net = last_roll_net(scene, told_seat(scene));
    draw_lettering(felt->board, total, tone_of_roll(fresh_result(scene)),
                   phrase("%d", dice_total(scene_roll(scene)->dice)).text,
                   total.columns >= 14 ? 2 : 1);
    const int32_t row = draw_announcement(scene, words, 0, words.columns, scene_boxes(scene));
    if (net.bets > 0)
        canvas_centred(canvas_on(words, paper_of_gain(net.gain)), row, TONE_ON_COLOR,
                       phrase(" %s ", net_text(net, words.columns - 2).text).text);
}

static void draw_dice_corner(const CrapsFelt *felt)
{
    enum { SMALL_TOTAL = 8, LARGE_TOTAL = 16, NARROW_SIDE = 11, WIDE = 52 };
    enum { LEAST_WITH_SIDE = 41, LEAST_WITH_FOOT = 10 }; /* Columns, and rows. */
    const Rect corner = felt->layout.corner;
    Rect dice = corner;
    Rect total;
    Rect words;
    if (corner.rows < LEAST_WITH_FOOT ||
        (corner.columns >= LEAST_WITH_SIDE && 2 * corner.columns >= 5 * corner.rows)) {
        const int32_t side = corner.columns >= WIDE ? LARGE_TOTAL : NARROW_SIDE;
        const int32_t rows = side == LARGE_TOTAL ? 2 * LARGE_ROWS : LARGE_ROWS + 1;
        dice.columns -= side;
        total = (Rect){corner.row + max32(0, corner.rows - rows - 4) / 2, column_after(dice), rows,
                       side};
        words = (Rect){row_after(total), total.column, row_after(corner) - row_after(total), side};
    } else {
        /* The smallest board's rack runs under the words. */
        const bool shares =
            column_after(layout_find(&felt->layout, TARGET_TAKE)->area) > corner.column;
        dice.rows -= LARGE_ROWS + (corner.rows > 12);
        total = (Rect){row_after(dice), column_after(corner) - SMALL_TOTAL - 1, LARGE_ROWS,
                       SMALL_TOTAL};
        words = (Rect){total.row, corner.column, row_after(corner) - total.row - shares,
                       total.column - corner.column};
    }
    if (scene_roll(felt->scene) != NULL)
        draw_roll_words(felt, total, canvas_part(felt->board, words));
    draw_scene_dice(felt->scene, felt->board, dice, felt->craps->dice, felt->craps->shooter);
}

void draw_casino_craps_board(const Scene *scene, Canvas board)
{
    const CasinoCraps *const craps = scene->state;
    CrapsMemory *const memory = scene->memory;
    Cursor *const cursor = scene_cursor(scene);
    memory->spec.rows = board.rows;
    memory->spec.columns = board.columns;
    const CrapsFelt felt = {
        scene, craps, cursor, craps->bank.betting, board, craps_layout(memory->spec, cursor->page)};
    /* A window that has grown has no tabs to be on. */
    if (layout_find(&felt.layout, cursor->target) == NULL)
        cursor_turn(cursor, cursor->page);
    draw_back_wall(board);
    draw_wall_hints(&felt);
    draw_zones(&felt);
    draw_printing(&felt);
    draw_roll_banner(&felt);
    draw_point(&felt);
    memory->legible = draw_bets(&felt);
    draw_dice_corner(&felt);
    draw_settlement(&felt);
}
