/* The players' end of the table: the boxes and the lines. */
#include "craps_blocks.h"

#include <assert.h>

enum { ARM_COLUMNS = 4, ROUND_ROWS = 3 };

void add_zone(CrapsLayout *layout, Zone zone)
{
    assert(layout->zone_count < MAX_ZONES);
    layout->zones[layout->zone_count++] = zone;
}

void add_frame(CrapsLayout *layout, Rect frame)
{
    assert(layout->frame_count < MAX_FRAMES);
    layout->frames[layout->frame_count++] = frame;
}

Rect frame_across(Rect frame, int32_t nth, int32_t count)
{
    const int32_t from = nth * (frame.columns - 1) / count;
    return (Rect){frame.row, frame.column + from, frame.rows,
                  (nth + 1) * (frame.columns - 1) / count - from + 1};
}

Rect frame_down(Rect frame, int32_t nth, int32_t count)
{
    const int32_t from = nth * (frame.rows - 1) / count;
    return (Rect){frame.row + from, frame.column, (nth + 1) * (frame.rows - 1) / count - from + 1,
                  frame.columns};
}

static Rect right_end(Rect area, int32_t columns)
{
    columns = min32(columns, area.columns);
    return (Rect){area.row, column_after(area) - columns, area.rows, columns};
}

void add_framed(CrapsLayout *layout, Spot spot, Rect frame, int32_t tray_columns)
{
    const Rect area = rect_grown(frame, -1);
    add_frame(layout, frame);
    add_zone(layout, (Zone){(int32_t)spot, area, .tray = right_end(area, tray_columns)});
}

static void add_bare(CrapsLayout *layout, Spot spot, Rect area)
{
    if (spot != NO_SPOT)
        add_zone(layout, (Zone){(int32_t)spot, area, .tray = area});
}

static void add_pair(CrapsLayout *layout, Spot flat, Rect area)
{
    if (flat == NO_SPOT)
        return;
    add_bare(layout, flat, (Rect){area.row, area.column, area.rows, area.columns / 2});
    add_bare(layout, spot_odds(flat), right_end(area, area.columns / 2));
}

/* Cuts `rows` off the top of `area`. */
static Rect cut(Rect *area, int32_t rows)
{
    const Rect top = {area->row, area->column, rows, area->columns};
    area->row += rows;
    area->rows -= rows;
    return top;
}

/* As a dealer keeps it: bets against the number behind it, and bets on it in front. */
static void add_box(CrapsLayout *layout, Rect frame, int32_t number)
{
    Rect rest = rect_grown(frame, -1);
    const int32_t ruled = rest.rows >= 10;
    const int32_t place_rows = rest.rows >= 12 ? ROUND_ROWS : 1;
    const int32_t come_rows = rest.rows >= 16 ? ROUND_ROWS : 1;
    const Spot come = spot_at(FAMILY_COME, number);
    add_frame(layout, frame);
    if (!layout->is_crapless) {
        add_bare(layout, spot_at(FAMILY_LAY, number), cut(&rest, 1));
        add_pair(layout, spot_at(FAMILY_DONT_COME, number), cut(&rest, 1));
    }
    const int32_t puck_row = ruled ? cut(&rest, 1).row : frame.row;
    const int32_t top = layout->is_crapless ? frame.row : puck_row; /* Of the number's own frame. */
    /* Ten boxes are too narrow for odds beside a come bet, but have the don'ts' rows to spare. */
    const Rect numeral =
        cut(&rest, rest.rows - come_rows - layout->is_crapless - ruled - 1 - place_rows);
    if (layout->is_crapless) {
        add_bare(layout, come, cut(&rest, come_rows));
        add_bare(layout, spot_odds(come), cut(&rest, 1));
    } else {
        add_pair(layout, come, cut(&rest, come_rows));
    }
    if (ruled)
        add_frame(layout, (Rect){top, frame.column, cut(&rest, 1).row - top + 1, frame.columns});
    add_bare(layout, spot_at(FAMILY_BUY, number), cut(&rest, 1));
    add_bare(layout, spot_at(FAMILY_PLACE, number), rest);
    layout->boxes[layout->box_count++] =
        (NumberBox){number, numeral, {puck_row, frame.column + frame.columns / 2, 1 + ruled, 1}};
}

/* At the left of `frame`. Returns the rest, which `count` boxes share evenly. */
static Rect add_dont_come(CrapsLayout *layout, Rect frame, int32_t count)
{
    enum { LEAST_DONT_COME = 6, ROOMY = 90 };
    const int32_t least = LEAST_DONT_COME + (frame.columns >= ROOMY ? 2 : 0);
    const Rect boxes = right_end(frame, (frame.columns - 1 - least) / count * count + 1);
    const Rect dont = {frame.row, frame.column, frame.rows, frame.columns - boxes.columns + 1};
    add_framed(layout, SPOT_DONT_COME, dont, dont.columns);
    Rect *const tray = &layout->zones[layout->zone_count - 1].tray;
    cut(tray, tray->rows - min32(tray->rows / 2 - 1, ROUND_ROWS + 1));
    return boxes;
}

void add_boxes(CrapsLayout *layout, Rect frame, Totals numbers)
{
    const int32_t count = totals_count(numbers);
    const Rect boxes = layout->is_crapless ? frame : add_dont_come(layout, frame, count);
    for (int32_t box = 0; box < count; box++)
        add_box(layout, frame_across(boxes, box, count), totals_at(numbers, box));
    layout->puck_off = layout->is_crapless ? (Rect){frame.row, frame.column - ARM_COLUMNS / 2, 1, 1}
                                           : layout->boxes[0].puck;
    if (!layout->is_crapless)
        layout->puck_off.column = (frame.column + boxes.column + 1) / 2;
}

/* A line bet, with its odds beside it. */
static void add_line(CrapsLayout *layout, Spot flat, Rect area, int32_t tray_columns)
{
    const Rect own = {area.row, area.column, area.rows, area.columns - tray_columns - 1};
    add_zone(layout, (Zone){(int32_t)flat, own, .tray = right_end(own, tray_columns)});
    add_bare(layout, spot_odds(flat), right_end(area, tray_columns));
}

/* The bet runs down the left of `frame` and along its foot. Returns the frame inside that. */
static Rect add_bend(CrapsLayout *layout, Spot flat, Rect frame, int32_t rows, int32_t arm,
                     int32_t tray_columns)
{
    Rect foot = rect_grown(frame, -1);
    const Rect side = cut(&foot, foot.rows - rows);
    /* Only its outer edge: what lies inside the bend has lines of its own. */
    add_frame(layout, (Rect){frame.row, frame.column, 1, arm + 1});
    add_frame(layout, (Rect){frame.row, frame.column, frame.rows, 1});
    add_frame(layout, (Rect){row_after(frame) - 1, frame.column, 1, frame.columns});
    add_frame(layout, (Rect){foot.row - 1, column_after(foot), rows + 2, 1});
    add_line(layout, flat, foot, tray_columns);
    if (arm > 0)
        add_zone(
            layout,
            (Zone){(int32_t)flat, {side.row, side.column, side.rows, arm - 1}, .is_arm = true});
    return (Rect){frame.row, frame.column + arm, frame.rows - rows - 1, frame.columns - arm};
}

int32_t add_lines(CrapsLayout *layout, Rect frame, const Bands *bands, int32_t arm_top)
{
    enum { BIG_COLUMNS = 9 };
    const int32_t tray = clamp32(frame.columns / 5 - (frame.columns < 78 ? 2 : 0), 6, 24);
    Rect rest = {arm_top, frame.column, row_after(frame) - arm_top, frame.columns};
    rest = add_bend(layout, SPOT_PASS, rest, bands->rows[BAND_PASS], ARM_COLUMNS, tray);
    int32_t come_rows = bands->rows[BAND_COME];
    if (layout->is_crapless)
        come_rows += bands->rows[BAND_DONT] + 1;
    else
        rest = add_bend(layout, SPOT_DONT_PASS, rest, bands->rows[BAND_DONT],
                        layout->is_whole ? ARM_COLUMNS : 0, tray);
    cut(&rest, frame.row - arm_top);
    add_framed(layout, SPOT_COME, (Rect){rest.row, rest.column, come_rows + 2, rest.columns},
               tray + 1);
    cut(&rest, come_rows + 1);
    if (layout->is_whole) {
        const Rect big = {rest.row, rest.column, rest.rows, BIG_COLUMNS};
        add_framed(layout, SPOT_BIG_6, frame_down(big, 0, 2), BIG_COLUMNS);
        add_framed(layout, SPOT_BIG_8, frame_down(big, 1, 2), BIG_COLUMNS);
    }
    add_framed(layout, SPOT_FIELD,
               right_end(rest, rest.columns - (layout->is_whole ? BIG_COLUMNS - 1 : 0)),
               min32(tray + 1, 16));
    cut(&layout->zones[layout->zone_count - 1].tray, 1); /* The numbers run along the top. */
    return rest.column;
}
