#include "craps_blocks.h"

enum { WHOLE_ROWS = 32, WHOLE_COLUMNS = 105, WIDEST_CENTRE = 54 };
enum { SIDE_BET_ROWS = 3, HOP_ROWS = 6, LEAST_CENTRE_ROWS = 16, LEAST_CORNER_COLUMNS = 24 };
enum { TAB_COLUMNS = 11, ROUND_RACK_COLUMNS = 60, WIDEST_RACK = 72 };

/* Rows are given out in steps that each buy something: large lettering, or round chips. */
static Bands bands_for(int32_t spare, int32_t columns)
{
    static const Band steps[] = {BAND_BOXES, BAND_COME, BAND_PASS,  BAND_FIELD, BAND_BOXES,
                                 BAND_RACK,  BAND_DONT, BAND_BOXES, BAND_FIELD, BAND_BOXES,
                                 BAND_BOXES, BAND_COME, BAND_PASS};
    Bands bands = {{6, 1, 2, 1, 1, 1}};
    for (int32_t i = 0; i < COUNT_OF(steps) && spare >= 2; i++)
        if (steps[i] != BAND_RACK || columns >= ROUND_RACK_COLUMNS) {
            bands.rows[steps[i]] += 2;
            spare -= 2;
        }
    bands.rows[BAND_FIELD] += spare - spare / 2;
    bands.rows[BAND_BOXES] += spare / 2;
    return bands;
}

static void add_rack(CrapsLayout *layout, Rect room)
{
    static const int32_t edges[] = {0, 6, 12, 19, 27, 35, 44}; /* At its narrowest. */
    const int32_t places = COUNT_OF(edges) - 1;
    const int32_t width = clamp32(room.columns, edges[places], WIDEST_RACK);
    const int32_t left = room.column + max32(0, room.columns - width) / 2;
    for (int32_t i = 0; i < places; i++) {
        const int32_t from = room.rows > 1 ? i * width / places : edges[i] * width / edges[places];
        const int32_t to =
            room.rows > 1 ? (i + 1) * width / places : edges[i + 1] * width / edges[places];
        add_zone(layout,
                 (Zone){TARGET_CHIP + i, .area = {room.row, left + from, room.rows, to - from}});
    }
}

static void lay_out_whole(CrapsLayout *layout, Plan plan)
{
    const int32_t margin = plan.columns >= WHOLE_COLUMNS + 16;
    const int32_t centre_columns =
        min32((plan.columns - 2 * margin) / 3 + 1, max32(WIDEST_CENTRE, plan.columns / 4));
    const int32_t columns = plan.columns - centre_columns - 3 * margin;
    const Bands bands = bands_for(plan.rows - SMALLEST_BOARD_ROWS - SIDE_BET_ROWS, columns);
    const int32_t top = 1 + SIDE_BET_ROWS;
    const int32_t middle = top + bands.rows[BAND_BOXES] + 1;
    const int32_t rack = plan.rows - bands.rows[BAND_RACK];
    add_side_bets(layout, (Rect){1, margin, SIDE_BET_ROWS + 1, columns});
    const int32_t left =
        add_lines(layout, (Rect){middle, margin, rack - middle, columns}, &bands, top);
    add_boxes(layout, (Rect){top, left, middle - top + 1, margin + columns - left}, plan.numbers);
    add_rack(layout, (Rect){rack, margin, bands.rows[BAND_RACK], columns});

    const int32_t extra = clamp32(plan.rows - 40, 0, 8) / 4 * 4;
    const Rect centre = {1, plan.columns - margin - centre_columns, LEAST_CENTRE_ROWS + extra + 1,
                         centre_columns};
    const Rect hops = {row_after(centre) - 1, centre.column, HOP_ROWS + 1, centre.columns};
    add_centre(layout, centre);
    add_hops(layout, hops);
    layout->corner =
        (Rect){row_after(hops), centre.column, plan.rows - row_after(hops), centre.columns};
}

static void lay_out_page(CrapsLayout *layout, Plan plan, Page page)
{
    const int32_t columns = plan.columns - max32(LEAST_CORNER_COLUMNS, plan.columns * 2 / 5);
    const Bands bands = bands_for(plan.rows - SMALLEST_BOARD_ROWS, columns);
    const int32_t middle = 1 + bands.rows[BAND_BOXES] + 1;
    const int32_t rack = plan.rows - bands.rows[BAND_RACK];
    const Rect lines = {middle, 0, rack - middle, columns};
    const int32_t tab = TAB_COLUMNS + (plan.columns - SMALLEST_BOARD_COLUMNS) / 10;
    for (int32_t i = 0; i < PAGE_COUNT; i++)
        add_zone(layout, (Zone){TARGET_PAGE + i, .area = {0, i * tab, 1, tab}});
    if (page == PAGE_MAIN) {
        const int32_t left = add_lines(layout, lines, &bands, 1);
        add_boxes(layout, (Rect){1, left, middle, plan.columns - left}, plan.numbers);
    } else if (page == PAGE_PROPS) {
        add_centre(layout, (Rect){1, 0, rack - 1, columns});
        add_side_bets(layout, (Rect){1, columns - 1, middle, plan.columns - columns + 1});
    } else {
        add_lines(layout, lines, &bands, middle);
        add_hops(layout, (Rect){1, 0, middle, plan.columns});
    }
    add_rack(layout, (Rect){rack, 0, bands.rows[BAND_RACK], columns});
    layout->corner = (Rect){middle + 1, columns, plan.rows - middle - 1, plan.columns - columns};
}

CrapsLayout craps_layout(Plan plan, Page page)
{
    CrapsLayout layout = {.is_crapless = plan.is_crapless,
                          .is_whole = plan.rows >= WHOLE_ROWS && plan.columns >= WHOLE_COLUMNS};
    if (layout.is_whole)
        lay_out_whole(&layout, plan);
    else
        lay_out_page(&layout, plan, page);
    return layout;
}

Page page_of(Spot spot)
{
    const Bet *const bet = &BETS[spot];
    if (bet->family == FAMILY_HOP)
        return PAGE_HOPS;
    return bet->kind == BET_LINE || bet->flags & (IS_ODDS | IN_A_BOX) || spot == SPOT_FIELD
               ? PAGE_MAIN
               : PAGE_PROPS;
}

const Zone *layout_find(const CrapsLayout *layout, int32_t target)
{
    for (int32_t i = 0; i < layout->zone_count; i++)
        if (layout->zones[i].target == target && !layout->zones[i].is_arm)
            return &layout->zones[i];
    return NULL;
}
