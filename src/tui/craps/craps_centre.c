/* The stickman's part of the table: hardways, one-roll bets, hops and side bets. */
#include "craps_blocks.h"

enum { ONE_ROLL_ROWS = 4, LONGEST_ROW = 4, HOPS_DOWN = 3, HOPS_ACROSS = 7 };

typedef struct SpotRow {
    int32_t count;
    Spot spots[LONGEST_ROW];
} SpotRow;

static void add_row(CrapsLayout *layout, Rect frame, const SpotRow *row)
{
    for (int32_t i = 0; i < row->count; i++) {
        const Rect part = frame_across(frame, i, row->count);
        const bool has_dice = frame.rows >= 5;
        add_framed(layout, row->spots[i], part,
                   has_dice ? part.columns : max32(4, (part.columns - 2) / 2 - 1));
        if (frame.rows > 5)
            layout->zones[layout->zone_count - 1].tray.rows--; /* Its name stays in sight. */
    }
}

/* Returns what is left of the frame below the row. */
static Rect add_top_row(CrapsLayout *layout, Rect frame, int32_t pitch, const SpotRow *row)
{
    add_row(layout, (Rect){frame.row, frame.column, pitch + 1, frame.columns}, row);
    return (Rect){frame.row + pitch, frame.column, frame.rows - pitch, frame.columns};
}

void add_centre(CrapsLayout *layout, Rect frame)
{
    static const SpotRow hard[] = {{2, {SPOT_HARD_4, SPOT_HARD_6}},
                                   {2, {SPOT_HARD_8, SPOT_HARD_10}}};
    static const SpotRow paged[ONE_ROLL_ROWS] = {{2, {SPOT_BIG_6, SPOT_BIG_8}},
                                                 {3, {SPOT_ANY_SEVEN, SPOT_ANY_CRAPS, SPOT_CE}},
                                                 {3, {SPOT_TWO, SPOT_TWELVE, SPOT_HORN}},
                                                 {3, {SPOT_THREE, SPOT_ELEVEN, SPOT_WORLD}}};
    static const SpotRow whole[ONE_ROLL_ROWS] = {
        {1, {SPOT_ANY_SEVEN}},
        {4, {SPOT_TWO, SPOT_THREE, SPOT_ELEVEN, SPOT_TWELVE}},
        {3, {SPOT_HORN, SPOT_CE, SPOT_WORLD}},
        {1, {SPOT_ANY_CRAPS}}};
    const SpotRow *const rows = layout->is_whole ? whole : paged;
    const int32_t spare = frame.rows - 17;
    const int32_t hard_pitch = 4 + (spare >= 2) + (spare >= 8);
    int32_t row = 0;
    if (layout->is_whole)
        frame = add_top_row(layout, frame, 2, &rows[row++]);
    for (int32_t i = 0; i < COUNT_OF(hard); i++)
        frame = add_top_row(layout, frame, hard_pitch, &hard[i]);
    for (; row < ONE_ROLL_ROWS; row++) {
        /* Spare rows go first to the single totals, which have dice to print. */
        const int32_t left = ONE_ROLL_ROWS - row;
        const bool has_dice = rows[row].spots[0] == SPOT_TWO || rows[row].spots[0] == SPOT_THREE;
        const int32_t most = frame.rows - 1 - 2 * (left - 1);
        const int32_t even = (frame.rows - 1) / left;
        const int32_t pitch = left == 1  ? most
                              : has_dice ? min32(most, layout->is_whole ? most : max32(even, 4))
                              : even < 4 ? 2
                                         : even;
        frame = add_top_row(layout, frame, pitch, &rows[row]);
    }
}

void add_side_bets(CrapsLayout *layout, Rect frame)
{
    static const Spot spots[] = {SPOT_FIRE, SPOT_SMALL, SPOT_TALL, SPOT_ALL};
    static const int32_t edges[] = {0, 15, 28, 43, 68}; /* Across, as their marks need. */
    const int32_t count = COUNT_OF(spots);
    const Rect inside = rect_grown(frame, -1);
    add_frame(layout, frame);
    const int32_t first = layout->is_crapless; /* It has no fire bet. */
    const int32_t span = edges[count] - edges[first];
    for (int32_t i = first, row = inside.row; i < count; i++) {
        const int32_t from = (edges[i] - edges[first]) * (frame.columns - 1) / span;
        const int32_t to = (edges[i + 1] - edges[first]) * (frame.columns - 1) / span;
        /* One above another, the last has most marks, and so the spare rows. */
        const int32_t rows =
            i < count - 1 ? inside.rows / (count - first) : row_after(inside) - row;
        const Rect area = layout->is_whole
                              ? (Rect){inside.row, inside.column + from, inside.rows, to - from - 1}
                              : (Rect){row, inside.column, rows, inside.columns};
        const int32_t tray = area.rows > 1 ? area.columns / 2 : 4;
        if (layout->is_whole)
            add_frame(layout, rect_grown(area, 1));
        add_zone(layout, (Zone){(int32_t)spots[i], area,
                                .tray = {area.row, column_after(area) - tray, 1, tray}});
        row += rows;
    }
}

void add_hops(CrapsLayout *layout, Rect frame)
{
    for (int32_t faces = 0, place = 0; faces <= HIGHEST_BET_NUMBER; faces++) {
        if (spot_at(FAMILY_HOP, faces) == NO_SPOT)
            continue;
        const Rect part = frame_across(frame_down(frame, place % HOPS_DOWN, HOPS_DOWN),
                                       place / HOPS_DOWN, HOPS_ACROSS);
        add_framed(layout, spot_at(FAMILY_HOP, faces), part, part.columns);
        place++;
    }
}
