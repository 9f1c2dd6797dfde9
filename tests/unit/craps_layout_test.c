/* The casino craps layout at every size, and the keys that it takes to get about it. */
#include "test.h"
#include "tui/craps/cursor.h"

enum { UNREACHED = 999, KEY_COUNT = 8, ARROW_COUNT = 4 };

static const BoardSpec SMALLEST = {SMALLEST_BOARD_ROWS, SMALLEST_BOARD_COLUMNS};

static const CrapsRules USUAL = {0};
static const CrapsRules CRAPLESS = {.crapless = true};

static BoardSpec spec_of(int rows, int columns, const CrapsRules *rules)
{
    return (BoardSpec){rows, columns, *rules};
}

static Cursor after_key(Cursor cursor, BoardSpec spec, int key)
{
    if (key < ARROW_COUNT)
        cursor_move(&cursor, spec, (key == 0) - (key == 1), (key == 2) - (key == 3));
    else if (key == 4)
        cursor_turn(&cursor, (Page)((cursor.page + 1) % PAGE_COUNT));
    else if (key == 5)
        cursor_point(&cursor, spec, SPOT_FIELD);
    else
        cursor_step_number(&cursor, spec, key == 6 ? 1 : -1);
    return cursor;
}

/* Breadth first from sitting down. With the arrows alone, Enter on a tab turns the page. */
static void count_keys(BoardSpec spec, int keys, int fewest[TARGET_COUNT])
{
    Cursor queue[PAGE_COUNT * TARGET_COUNT] = {cursor_start(0)};
    int depths[PAGE_COUNT * TARGET_COUNT] = {0};
    bool seen[PAGE_COUNT][TARGET_COUNT] = {[PAGE_MAIN][SPOT_PASS] = true};
    for (int target = 0; target < TARGET_COUNT; target++)
        fewest[target] = UNREACHED;
    for (int at = 0, count = 1; at < count; at++) {
        const int target = queue[at].target;
        fewest[target] = min32(fewest[target], depths[at]);
        for (int key = 0; key <= keys; key++) {
            Cursor next = key < keys ? after_key(queue[at], spec, key) : queue[at];
            if (key == keys && target >= TARGET_PAGE && target < TARGET_CHIP)
                cursor_turn(&next, (Page)(target - TARGET_PAGE));
            if (seen[next.page][next.target])
                continue;
            seen[next.page][next.target] = true;
            depths[count] = depths[at] + 1;
            queue[count++] = next;
        }
    }
}

/* What the grid of the first release took, from the pass line. */
static int released_keys(Spot spot)
{
    static const int alone[SPOT_COUNT] = {
        [SPOT_ODDS] = 1,      [SPOT_DONT_PASS] = 2, [SPOT_DONT_ODDS] = 3, [SPOT_FIELD] = 1,
        [SPOT_COME] = 2,      [SPOT_DONT_COME] = 3, [SPOT_HARD_4] = 1,    [SPOT_HARD_6] = 2,
        [SPOT_HARD_8] = 2,    [SPOT_HARD_10] = 3,   [SPOT_BIG_6] = 3,     [SPOT_BIG_8] = 4,
        [SPOT_ANY_SEVEN] = 4, [SPOT_ANY_CRAPS] = 5, [SPOT_CE] = 5,        [SPOT_TWO] = 5,
        [SPOT_TWELVE] = 6,    [SPOT_HORN] = 6,      [SPOT_THREE] = 6,     [SPOT_ELEVEN] = 7,
        [SPOT_WORLD] = 7,     [SPOT_FIRE] = 7,      [SPOT_SMALL] = 8,     [SPOT_TALL] = 9,
        [SPOT_ALL] = 10};
    static const int to_box[] = {[4] = 3, [5] = 4, [6] = 5, [8] = 5, [9] = 4, [10] = 5};
    static const int up_the_box[FAMILY_COUNT] = {
        [FAMILY_DONT_COME] = 1, [FAMILY_COME_ODDS] = 2, [FAMILY_COME] = 3,
        [FAMILY_LAY] = 4,       [FAMILY_BUY] = 5,       [FAMILY_PLACE] = 6};
    const int hop = (int)spot - SPOT_HOP_11;
    if (BETS[spot].family == FAMILY_HOP)
        return 2 + hop / 3 + hop % 3;
    return BETS[spot].flags & IN_A_BOX ? to_box[BETS[spot].number] + up_the_box[BETS[spot].family]
                                       : alone[spot];
}

/* Only the pass line takes no key, so any other bet with a 0 is newer. */
TEST(no_bet_takes_more_keys_than_it_did_when_released)
{
    int fewest[TARGET_COUNT];
    count_keys(SMALLEST, KEY_COUNT, fewest);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (spot_is_offered(spot, &USUAL) && fewest[spot] > released_keys(spot) &&
            (released_keys(spot) > 0 || spot == SPOT_PASS))
            fail_msg("%s takes %d keys, not %d", bet_token(spot).text, fewest[spot],
                     released_keys(spot));
}

static void assert_in_reach(int rows, int columns, const CrapsRules *rules)
{
    int fewest[TARGET_COUNT];
    count_keys(spec_of(rows, columns, rules), ARROW_COUNT, fewest);
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        if ((fewest[spot] != UNREACHED) != spot_is_offered(spot, rules))
            fail_msg("%s is wrong at %dx%d", bet_token(spot).text, columns, rows);
    for (int target = TARGET_CHIP; target < TARGET_COUNT; target++)
        assert_int_not_equal(fewest[target], UNREACHED);
}

TEST(the_arrows_and_enter_reach_every_chip_and_just_the_bets_on_offer)
{
    for (int rows = SMALLEST.rows; rows <= 50; rows += 3)
        for (int columns = SMALLEST.columns; columns <= 170; columns += 17) {
            assert_in_reach(rows, columns, &USUAL);
            assert_in_reach(rows, columns, &CRAPLESS);
        }
}

static bool overlap(Rect a, Rect b)
{
    return a.row < row_after(b) && b.row < row_after(a) && a.column < column_after(b) &&
           b.column < column_after(a);
}

static bool holds(Rect outer, Rect inner)
{
    return inner.rows > 0 && inner.columns > 0 && inner.row >= outer.row &&
           inner.column >= outer.column && row_after(inner) <= row_after(outer) &&
           column_after(inner) <= column_after(outer);
}

static void assert_tidy(BoardSpec spec, Page page)
{
    const CrapsLayout layout = craps_layout(spec, page);
    for (const Zone *zone = layout.zones; zone < layout.zones + layout.zone_count; zone++) {
        bool tidy = holds((Rect){0, 0, spec.rows, spec.columns}, zone->area);
        if (zone->target < SPOT_COUNT && !zone->is_arm)
            tidy &= holds(zone->area, zone->tray) && !overlap(zone->area, layout.corner);
        for (const Zone *other = layout.zones; other < zone; other++)
            tidy &= !overlap(zone->area, other->area);
        if (!tidy)
            fail_msg("target %d is out of place at %dx%d", zone->target, spec.columns, spec.rows);
    }
    assert_true(layout.corner.rows >= 5 && layout.corner.columns >= 19);
}

/* A name in a line, or in another row of a box, would be read as a neighbour's. */
static void assert_named(BoardSpec spec, Page page)
{
    const CrapsLayout layout = craps_layout(spec, page);
    const Zone *const end = layout.zones + layout.zone_count;
    for (const Zone *zone = layout.zones; zone < end; zone++) {
        if (zone->target >= SPOT_COUNT || zone->is_arm)
            continue;
        const Rect rows = {zone->area.row, 0, zone->area.rows, spec.columns};
        bool named = holds(BETS[zone->target].flags & IN_A_BOX ? rows : zone->area, zone->name) &&
                     zone->name.columns >= 3;
        for (const Zone *other = layout.zones; other < end; other++)
            named &= !overlap(zone->name, other->tray);
        if (!named)
            fail_msg("%s has no name at %dx%d", bet_token(zone->target).text, spec.columns,
                     spec.rows);
    }
    for (const NumberBox *box = layout.boxes; box < layout.boxes + layout.box_count; box++) {
        const Rect puck = rect_grown((Rect){box->puck.row, box->puck.column, 1, 1},
                                     box->puck.rows - 1); /* A round one reaches a row each way. */
        assert_true(box->numeral.rows > 0 && !overlap(puck, box->numeral));
        for (const Zone *zone = layout.zones; zone < end; zone++)
            assert_false(overlap(puck, zone->area));
    }
}

TEST(no_chip_covers_a_name_and_the_puck_covers_no_number_or_bet)
{
    for (int rows = SMALLEST.rows; rows <= 70; rows++)
        for (int columns = SMALLEST.columns; columns <= 250; columns += 5)
            for (Page page = 0; page < PAGE_COUNT; page++) {
                assert_named(spec_of(rows, columns, &USUAL), page);
                assert_named(spec_of(rows, columns, &CRAPLESS), page);
            }
}

TEST(nothing_overlaps_and_the_dice_rest_on_no_bet)
{
    for (int rows = SMALLEST.rows; rows <= 70; rows++)
        for (int columns = SMALLEST.columns; columns <= 250; columns += 5)
            for (Page page = 0; page < PAGE_COUNT; page++) {
                assert_tidy(spec_of(rows, columns, &USUAL), page);
                assert_tidy(spec_of(rows, columns, &CRAPLESS), page);
            }
}

TEST(a_large_board_has_every_bet_and_no_pages)
{
    const CrapsLayout layout = craps_layout((BoardSpec){36, 123, USUAL}, PAGE_MAIN);
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        assert_int_equal(layout_find(&layout, spot) != NULL, spot_is_offered(spot, &USUAL));
    assert_null(layout_find(&layout, TARGET_PAGE));
}

TEST(the_smallest_board_has_room_for_ten_boxes)
{
    const BoardSpec spec = spec_of(SMALLEST.rows, SMALLEST.columns, &CRAPLESS);
    const CrapsLayout layout = craps_layout(spec, PAGE_MAIN);
    assert_tidy(spec, PAGE_MAIN);
    assert_int_equal(layout.box_count, 10);
    assert_true(layout.boxes[9].numeral.columns >= 4);
}
