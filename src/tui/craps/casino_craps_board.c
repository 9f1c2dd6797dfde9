/* The table, from the felt up: printing, the highlight, the puck, chips and dice. */
#include "casino_craps.h"
#include "tui/kit/widgets.h"

/* A longer outline keeps only its ends, so that a move of the highlight stays cheap to send. */
enum { LONGEST_OUTLINE = 44, OUTLINE_END = 9 };

static bool is_chosen(const Felt *felt, int32_t target)
{
    return felt->scene->board_focus && felt->cursor->target == target;
}

static Money staked_out_of_view(const Felt *felt, Page page, int32_t seat)
{
    Money sum = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money stake = felt->craps->seats[seat].stakes[spot];
        if (stake > 0 && page_of(spot) == page && layout_find(&felt->layout, (int32_t)spot) == NULL)
            sum += stake;
    }
    return sum;
}

const char *craps_page_name(Page page)
{
    static const char *const names[PAGE_COUNT] = {N_("Main"), N_("Props"), N_("Hops")};
    return _(names[page]);
}

/* With the seat's chips that lie on that page, or else a dot for anyone else's. */
static void draw_tab(const Felt *felt, Canvas tab, Page page)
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

static void draw_in_rack(const Felt *felt, Canvas place, int32_t chip)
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

static void draw_take(const Felt *felt, Canvas place)
{
    const char *const take = C_("a bet down", "take");
    const bool taking = felt->cursor->taking;
    const int32_t end =
        canvas_text(place, place.rows / 2, max32(1, (place.columns - text_width(take) - 2) / 2),
                    TONE_GOLD, keymap_first(place.display->keymap, HOTKEY_TAKE).text);
    canvas_text(place, place.rows / 2, end, taking ? TONE_GOLD : TONE_PRINT,
                phrase(taking ? "[%s]" : " %s", take).text);
}

static void draw_control(const Felt *felt, const Zone *zone)
{
    const bool chosen = is_chosen(felt, zone->target);
    const bool is_tab = zone->target < TARGET_CHIP;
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

/* On the back wall: whose bets these are, and the keys that jump, as far as there is room. */
static void draw_reminders(const Felt *felt)
{
    const Canvas wall = canvas_on(felt->board, TONE_PANEL);
    const Zone *const tab = layout_find(&felt->layout, TARGET_PAGE + PAGE_COUNT - 1);
    const int32_t start =
        tab == NULL ? 0 : draw_hotkey(wall, 0, column_after(tab->area), HOTKEY_PAGE, " ") - 3;
    int32_t end = wall.columns - 1;
    if (felt->craps->bank.seat_count > 1) {
        const Phrase whose = named_within(_("%s bets"), scene_name(felt->scene, felt->seat),
                                          min32(end - start - 3, 28));
        end = canvas_right(canvas_on(wall, tone_of_seat(felt->seat)), 0, wall.columns, TONE_BLACK,
                           phrase(" ▸ %s ", whose.text).text) -
              1;
    }
    const Keymap *const keymap = wall.display->keymap;
    const char *const box = C_("of a number", "box");
    const Phrase field = bet_label(SPOT_FIELD);
    const int32_t width =
        text_width(phrase("%s %s %s %s %s", keymap_first(keymap, HOTKEY_PREVIOUS_NUMBER).text,
                          keymap_first(keymap, HOTKEY_NEXT_NUMBER).text, box,
                          keymap_first(keymap, HOTKEY_FIELD).text, field.text)
                       .text) +
        3;
    if (felt->scene->watching || end - width + 1 < start)
        return;
    const Canvas hints = canvas_patch(wall, (Rect){0, end - width + 1, 1, width}, TONE_PANEL);
    const int32_t next = draw_hotkey(hints, 0, 1, HOTKEY_PREVIOUS_NUMBER, "") - 2;
    draw_hotkey(hints, 0, draw_hotkey(hints, 0, next, HOTKEY_NEXT_NUMBER, box), HOTKEY_FIELD,
                field.text);
}

static void draw_outline_of(const Felt *felt, Rect area)
{
    const Rect edge = rect_grown(area, 1);
    const int32_t columns = edge.columns > LONGEST_OUTLINE ? OUTLINE_END : edge.columns;
    for (int32_t left = 0, side = 0; side < 2; side++, left = edge.columns - columns)
        draw_focus_box(
            canvas_part(felt->board, (Rect){edge.row, edge.column + left, edge.rows, columns}),
            (Rect){0, -left, edge.rows, edge.columns});
    canvas_focus(felt->board, area.row + (area.rows - 1) / 2, area.column);
}

static Rect puck_place(const CrapsLayout *layout, int32_t point)
{
    for (int32_t i = 0; i < layout->box_count; i++)
        if (layout->boxes[i].number == point)
            return layout->boxes[i].puck;
    return layout->puck_off;
}

static void draw_the_puck(const Felt *felt)
{
    const Scene *const scene = felt->scene;
    const CasinoCraps *const before =
        scene_landing(scene, VERB_DICE) ? scene->motion.other_state : felt->craps;
    if (felt->layout.box_count > 0)
        draw_scene_puck(scene, felt->board, puck_place(&felt->layout, before->point),
                        puck_place(&felt->layout, felt->craps->point),
                        felt->craps->point != POINT_OFF);
}

static void draw_zones(const Felt *felt)
{
    const CrapsLayout *const layout = &felt->layout;
    for (int32_t i = 0; i < layout->frame_count; i++)
        draw_box(felt->board, layout->frames[i], TONE_LINE);
    /* Some spots have their name in the line beneath them. */
    for (const Zone *zone = layout->zones; zone < layout->zones + layout->zone_count; zone++)
        if (zone->target < SPOT_COUNT)
            canvas_target(canvas_part(felt->board, (Rect){row_after(zone->area), zone->area.column,
                                                          1, zone->area.columns}),
                          zone->target);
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

void draw_casino_craps_board(const Scene *scene, Canvas board)
{
    const CasinoCraps *const craps = scene->state;
    CrapsMemory *const memory = scene->memory;
    Cursor *const cursor = scene_cursor(scene);
    memory->plan.rows = board.rows;
    memory->plan.columns = board.columns;
    const Felt felt = {
        scene, craps, cursor, craps->bank.betting, board, craps_layout(memory->plan, cursor->page)};
    /* A window that has grown has no tabs to be on. */
    if (layout_find(&felt.layout, cursor->target) == NULL)
        cursor_turn(cursor, cursor->page);
    draw_back_wall(board, 0);
    draw_reminders(&felt);
    draw_zones(&felt);
    draw_printing(&felt);
    draw_roll_moment(&felt);
    draw_the_puck(&felt);
    draw_bets(&felt);
    draw_dice_corner(&felt);
    draw_settlement(&felt);
}
