#include "layout.h"

#include <assert.h>

enum { WHOLE_ROWS = 32, WHOLE_COLUMNS = 105, WIDEST_CENTRE = 54 };
enum { SIDE_BET_ROWS = 3, HOP_ROWS = 6, LEAST_CENTRE_ROWS = 16, LEAST_CORNER_COLUMNS = 24 };
enum { TAB_COLUMNS = 11, ROUND_RACK_COLUMNS = 60, WIDEST_RACK = 72 };
enum { ARM_COLUMNS = 4, LEAST_WITH_ARM = 45, ROUND_ROWS = 3, HOPS_DOWN = 3, HOPS_ACROSS = 7 };
enum { HOP_NAME_COLUMNS = 3 };
enum { CENTRE_LINES = 6, BESIDE_FIELD = -1 };

/* A bet that collects marks is put on the table by one row here. */
static const struct {
    Spot spot;
    int32_t columns; /* Its share of the width, as its marks need. */
} SIDE_BETS[] = {{SPOT_FIRE, 15}, {SPOT_SMALL, 13}, {SPOT_TALL, 15}, {SPOT_ALL, 25}};

/* And a proposition by one row here. Those on a line share it evenly, in this order. */
static const struct {
    Spot spot;
    int32_t paged_line; /* Of CENTRE_LINES, on the page of propositions. */
    int32_t whole_line; /* The same, where the whole table is in view. */
    Dice faces;         /* To print, where the bet's own row names none. */
} CENTRE_BETS[] = {
    {SPOT_HARD_4, 0, 1, {0}},
    {SPOT_HARD_6, 0, 1, {0}},
    {SPOT_HARD_8, 1, 2, {0}},
    {SPOT_HARD_10, 1, 2, {0}},
    {SPOT_BIG_6, 2, BESIDE_FIELD, {0}},
    {SPOT_BIG_8, 2, BESIDE_FIELD, {0}},
    {SPOT_ANY_SEVEN, 3, 0, {0}},
    {SPOT_ANY_CRAPS, 3, 5, {0}},
    {SPOT_TWO, 4, 3, {1, 1}},
    {SPOT_THREE, 5, 3, {1, 2}},
    {SPOT_ELEVEN, 5, 3, {5, 6}},
    {SPOT_TWELVE, 4, 3, {6, 6}},
    {SPOT_HORN, 4, 4, {0}},
    {SPOT_CE, 3, 4, {0}},
    {SPOT_WORLD, 5, 4, {0}},
};

/* The bands of the players' end from top to bottom, and the rows between their lines. */
typedef enum LayoutBand {
    BAND_BOXES,
    BAND_COME,
    BAND_FIELD,
    BAND_DONT,
    BAND_PASS,
    BAND_RACK
} LayoutBand;

typedef struct Bands {
    int32_t rows[BAND_RACK + 1];
} Bands;

static Zone *add_zone(CrapsLayout *layout, Zone zone)
{
    assert(layout->zone_count < MAX_ZONES);
    layout->zones[layout->zone_count] = zone;
    return &layout->zones[layout->zone_count++];
}

static void add_frame(CrapsLayout *layout, Rect frame)
{
    assert(layout->frame_count < MAX_FRAMES);
    layout->frames[layout->frame_count++] = frame;
}

/* The nth of `count` frames that share their lines. */
static Rect frame_across(Rect frame, int32_t nth, int32_t count)
{
    const int32_t from = nth * (frame.columns - 1) / count;
    return (Rect){frame.row, frame.column + from, frame.rows,
                  (nth + 1) * (frame.columns - 1) / count - from + 1};
}

static Rect frame_down(Rect frame, int32_t nth, int32_t count)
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

/* Its name is at the left, and a tray of `tray_columns` at the right. */
static Zone *add_spot(CrapsLayout *layout, Spot spot, Rect area, int32_t tray_columns)
{
    const Rect tray = right_end(area, tray_columns);
    const Rect name = {area.row, area.column, area.rows, area.columns - tray.columns};
    return add_zone(layout, (Zone){(int32_t)spot, area, name, tray, false});
}

static Zone *add_framed(CrapsLayout *layout, Spot spot, Rect frame, int32_t tray_columns)
{
    add_frame(layout, frame);
    return add_spot(layout, spot, rect_grown(frame, -1), tray_columns);
}

/* Cuts `rows` off the top of `area`. */
static Rect cut_top(Rect *area, int32_t rows)
{
    const Rect top = {area->row, area->column, rows, area->columns};
    area->row += rows;
    area->rows -= rows;
    return top;
}

/* Its name is above its tray, or in a single row takes the first `name_columns`. */
static void add_proposition(CrapsLayout *layout, Spot spot, Rect frame, int32_t name_columns)
{
    Zone *const zone = add_framed(layout, spot, frame, frame.columns - 2 - name_columns);
    if (zone->area.rows > 1) {
        zone->tray = zone->area;
        zone->name = cut_top(&zone->tray, 1);
    }
}

static void add_in_box(CrapsLayout *layout, Spot spot, Rect area, Rect headings)
{
    const Rect name = {area.row, headings.column, area.rows, headings.columns};
    add_zone(layout, (Zone){(int32_t)spot, area, name, area, false});
}

static void add_pair(CrapsLayout *layout, Spot flat, Rect area, Rect headings)
{
    add_in_box(layout, flat, (Rect){area.row, area.column, area.rows, area.columns / 2}, headings);
    add_in_box(layout, spot_odds(flat), right_end(area, area.columns / 2), headings);
}

/* Takes a row off `rest` for a line that runs on through the headings. Returns that row. */
static int32_t add_rule(CrapsLayout *layout, Rect *rest, Rect headings)
{
    const int32_t row = cut_top(rest, 1).row;
    const int32_t left = layout->box_count == 0 ? headings.column - 1 : rest->column - 1;
    add_frame(layout, (Rect){row, left, 1, column_after(*rest) + 1 - left});
    return row;
}

/* As a dealer keeps it: bets against the number behind it, and bets on it in front. A kind of bet
 * that has several rows is ruled off, so that its chips cannot be taken for the next kind's. */
static void add_box(CrapsLayout *layout, Rect frame, int32_t number, Rect headings)
{
    Rect rest = rect_grown(frame, -1);
    const int32_t ruled = rest.rows >= 10;
    const int32_t come_rows = rest.rows >= 12 ? 2 : 1;
    const int32_t is_deep = rest.rows >= 14;
    const int32_t margin = rest.rows >= 18; /* For a round puck, above and below its line. */
    const Spot come = spot_at(FAMILY_COME, number);
    add_frame(layout, frame);
    if (!layout->is_crapless) {
        add_in_box(layout, spot_at(FAMILY_LAY, number), cut_top(&rest, 1), headings);
        add_pair(layout, spot_at(FAMILY_DONT_COME, number), cut_top(&rest, 1), headings);
    }
    cut_top(&rest, margin);
    const int32_t puck_row =
        margin || (ruled && !layout->is_crapless) ? add_rule(layout, &rest, headings) : frame.row;
    cut_top(&rest, margin);
    const int32_t front_rows =
        come_rows + layout->is_crapless + ruled + 1 + (is_deep ? 1 + ROUND_ROWS : 1);
    const Rect numeral = cut_top(&rest, rest.rows - front_rows);
    /* Ten boxes are too narrow for odds beside a come bet, but have the don'ts' rows to spare. */
    if (layout->is_crapless) {
        add_in_box(layout, come, cut_top(&rest, come_rows), headings);
        add_in_box(layout, spot_odds(come), cut_top(&rest, 1), headings);
    } else {
        add_pair(layout, come, cut_top(&rest, come_rows), headings);
    }
    if (ruled)
        add_rule(layout, &rest, headings);
    add_in_box(layout, spot_at(FAMILY_BUY, number), cut_top(&rest, 1), headings);
    if (is_deep)
        add_rule(layout, &rest, headings);
    add_in_box(layout, spot_at(FAMILY_PLACE, number), rest, headings);
    layout->boxes[layout->box_count++] =
        (NumberBox){number, numeral, {puck_row, middle_column(frame), 1 + margin, 1}};
}

/* The numbers, and at their left the heading of each row. */
static void add_boxes(CrapsLayout *layout, Rect frame, Totals numbers)
{
    enum { NARROWEST_PITCH = 5, CRAPLESS_HEADINGS = 6, HEADINGS = 12, WIDE_HEADINGS = 16 };
    enum { ROOMY = 90 };
    const int32_t count = totals_count(numbers);
    const int32_t least = layout->is_crapless      ? CRAPLESS_HEADINGS
                          : frame.columns >= ROOMY ? WIDE_HEADINGS
                                                   : HEADINGS;
    /* The smallest board holds ten boxes only with their outer lines under the rail. */
    if (frame.columns - 1 - least < count * NARROWEST_PITCH)
        frame = (Rect){frame.row, frame.column - 1, frame.rows, frame.columns + 2};
    const Rect boxes = right_end(frame, (frame.columns - 1 - least) / count * count + 1);
    const Rect left = {frame.row, frame.column, frame.rows, frame.columns - boxes.columns + 1};
    add_frame(layout, left);
    for (int32_t box = 0; box < count; box++)
        add_box(layout, frame_across(boxes, box, count), totals_at(numbers, box),
                rect_grown(left, -1));
    layout->puck_off = layout->boxes[0].puck;
    layout->puck_off.column = middle_column(left);
}

/* A line bet runs along the foot of `frame`, with its odds beside it, and up its left for `arm`
 * columns. Returns the frame inside that. */
static Rect add_line(CrapsLayout *layout, Spot flat, Rect frame, int32_t rows, int32_t arm,
                     int32_t tray_columns)
{
    const int32_t name_columns = frame.columns >= LEAST_WITH_ARM ? 6 : 4; /* For "odds". */
    Rect foot = rect_grown(frame, -1);
    const Rect side = cut_top(&foot, foot.rows - rows);
    const Rect odds = right_end(foot, name_columns + tray_columns);
    /* Only its outer edge: what lies inside the bend has lines of its own. */
    add_frame(layout, (Rect){frame.row, frame.column, 1, arm + 1});
    add_frame(layout, (Rect){frame.row, frame.column, frame.rows, 1});
    add_frame(layout, (Rect){row_after(frame) - 1, frame.column, 1, frame.columns});
    add_spot(layout, flat, (Rect){foot.row, foot.column, rows, foot.columns - odds.columns - 1},
             tray_columns);
    add_framed(layout, spot_odds(flat), rect_grown(odds, 1), tray_columns);
    if (arm > 0)
        add_zone(
            layout,
            (Zone){(int32_t)flat, {side.row, side.column, side.rows, arm - 1}, .is_arm = true});
    return (Rect){frame.row, frame.column + arm, frame.rows - rows - 1, frame.columns - arm};
}

static void add_come_band(CrapsLayout *layout, Rect frame, int32_t tray_columns)
{
    enum { DONT_NAME_COLUMNS = 10 };
    const int32_t name_columns = DONT_NAME_COLUMNS + (frame.columns >= LEAST_WITH_ARM ? 2 : 0);
    const Rect dont = {frame.row, frame.column, frame.rows, name_columns + tray_columns + 2};
    layout->come_band = rect_grown(frame, -1);
    if (!layout->is_crapless) {
        add_framed(layout, SPOT_DONT_COME, dont, tray_columns);
        frame = right_end(frame, frame.columns - dont.columns + 1);
    }
    add_framed(layout, SPOT_COME, frame, tray_columns);
}

/* Don't come and come, the field, don't pass and the pass line. */
static void add_lines(CrapsLayout *layout, Rect frame, const Bands *bands)
{
    enum { BIG_COLUMNS = 12, BIG_NAME_COLUMNS = 5 };
    const int32_t tray = clamp32(frame.columns / 5, 7, 24);
    Rect rest = add_line(layout, SPOT_PASS, frame, bands->rows[BAND_PASS],
                         frame.columns >= LEAST_WITH_ARM ? ARM_COLUMNS : 0, tray);
    int32_t come_rows = bands->rows[BAND_COME];
    if (layout->is_crapless)
        come_rows += bands->rows[BAND_DONT] + 1;
    else
        rest = add_line(layout, SPOT_DONT_PASS, rest, bands->rows[BAND_DONT], 0, tray);
    add_come_band(layout, (Rect){rest.row, rest.column, come_rows + 2, rest.columns},
                  max32(7, tray - 1));
    cut_top(&rest, come_rows + 1);
    for (int32_t i = 0; i < 2 && layout->is_whole; i++)
        add_proposition(layout, i == 0 ? SPOT_BIG_6 : SPOT_BIG_8,
                        frame_down((Rect){rest.row, rest.column, rest.rows, BIG_COLUMNS}, i, 2),
                        BIG_NAME_COLUMNS);
    const Rect field = right_end(rest, rest.columns - (layout->is_whole ? BIG_COLUMNS - 1 : 0));
    Zone *const zone = add_framed(layout, SPOT_FIELD, field, clamp32(tray, 15, 16));
    cut_top(&zone->tray, 1); /* The numbers run along the top. */
}

Dice printed_faces(Spot spot)
{
    for (int32_t i = 0; i < COUNT_OF(CENTRE_BETS); i++)
        if (CENTRE_BETS[i].spot == spot && dice_are_valid(CENTRE_BETS[i].faces))
            return CENTRE_BETS[i].faces;
    return BETS[spot].faces;
}

/* The rows from the top of a line of the centre, which starts with `first`, to the next line. */
static int32_t centre_pitch(bool is_whole, int32_t line, Spot first, int32_t rows,
                            int32_t rows_left)
{
    const int32_t lines_left = CENTRE_LINES - line;
    const int32_t most = rows_left - 1 - 2 * (lines_left - 1);
    const int32_t even = (rows_left - 1) / lines_left;
    if (BETS[first].family == FAMILY_HARD)
        return 4 + (rows >= 19) + (rows >= 25);
    if (lines_left == 1)
        return most;
    /* Spare rows go first to the single totals, which have dice to print. */
    if (dice_are_valid(printed_faces(first)))
        return is_whole ? most : min32(most, max32(even, 5));
    return line == 0 || even < 4 ? 2 : even;
}

static void add_centre(CrapsLayout *layout, Rect frame)
{
    Rect rest = frame;
    for (int32_t line = 0; line < CENTRE_LINES; line++) {
        Spot spots[COUNT_OF(CENTRE_BETS)] = {0};
        int32_t count = 0;
        for (int32_t i = 0; i < COUNT_OF(CENTRE_BETS); i++)
            if (line == (layout->is_whole ? CENTRE_BETS[i].whole_line : CENTRE_BETS[i].paged_line))
                spots[count++] = CENTRE_BETS[i].spot;
        Rect across =
            cut_top(&rest, centre_pitch(layout->is_whole, line, spots[0], frame.rows, rest.rows));
        across.rows++; /* Its lower edge is the next line's upper one. */
        for (int32_t i = 0; i < count; i++) {
            const Rect part = frame_across(across, i, count);
            add_proposition(layout, spots[i], part, max32(5, (part.columns - 2) / 2));
        }
    }
}

/* Side by side where the whole table is in view, and otherwise one above another. */
static void add_side_bets(CrapsLayout *layout, Rect frame, const CrapsRules *rules)
{
    int32_t count = 0;
    int32_t span = 0;
    for (int32_t i = 0; i < COUNT_OF(SIDE_BETS); i++)
        if (spot_is_offered(SIDE_BETS[i].spot, rules)) {
            span += SIDE_BETS[i].columns;
            count++;
        }
    Rect rest = rect_grown(frame, -1);
    add_frame(layout, frame);
    for (int32_t i = 0, taken = 0; i < COUNT_OF(SIDE_BETS); i++) {
        if (!spot_is_offered(SIDE_BETS[i].spot, rules))
            continue;
        const int32_t from = taken * (frame.columns - 1) / span;
        taken += SIDE_BETS[i].columns;
        const int32_t to = taken * (frame.columns - 1) / span;
        /* The last has most marks, and so the spare rows. */
        const Rect area = layout->is_whole
                              ? (Rect){rest.row, rest.column + from, rest.rows, to - from - 1}
                              : cut_top(&rest, taken < span ? (frame.rows - 2) / count : rest.rows);
        const int32_t tray = area.rows > 1 ? area.columns / 2 : 4;
        if (layout->is_whole)
            add_frame(layout, rect_grown(area, 1));
        Zone *const zone = add_spot(layout, SIDE_BETS[i].spot, area, tray);
        zone->name.rows = zone->tray.rows = 1; /* Its marks may run beneath. */
    }
}

static void add_hops(CrapsLayout *layout, Rect frame)
{
    for (int32_t faces = 0, place = 0; faces <= HIGHEST_BET_NUMBER; faces++) {
        if (spot_at(FAMILY_HOP, faces) == NO_SPOT)
            continue;
        const Rect part = frame_across(frame_down(frame, place % HOPS_DOWN, HOPS_DOWN),
                                       place / HOPS_DOWN, HOPS_ACROSS);
        add_proposition(layout, spot_at(FAMILY_HOP, faces), part, HOP_NAME_COLUMNS);
        place++;
    }
}

/* Rows are given out in steps that each buy something: large lettering, or round chips. */
static Bands bands_for(int32_t spare, int32_t columns)
{
    static const LayoutBand steps[] = {BAND_BOXES, BAND_COME, BAND_PASS,  BAND_FIELD, BAND_BOXES,
                                       BAND_RACK,  BAND_DONT, BAND_BOXES, BAND_BOXES, BAND_BOXES,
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

static void lay_out_whole(CrapsLayout *layout, BoardSpec spec)
{
    const int32_t margin = spec.columns >= WHOLE_COLUMNS + 16;
    const int32_t centre_columns =
        min32((spec.columns - 2 * margin) / 3 + 1, max32(WIDEST_CENTRE, spec.columns / 4));
    const int32_t columns = spec.columns - centre_columns - 3 * margin;
    const Bands bands = bands_for(spec.rows - SMALLEST_BOARD_ROWS - SIDE_BET_ROWS, columns);
    const int32_t top = 1 + SIDE_BET_ROWS;
    const int32_t middle = top + bands.rows[BAND_BOXES] + 1;
    const int32_t rack = spec.rows - bands.rows[BAND_RACK];
    add_side_bets(layout, (Rect){1, margin, SIDE_BET_ROWS + 1, columns}, &spec.rules);
    add_lines(layout, (Rect){middle, margin, rack - middle, columns}, &bands);
    add_boxes(layout, (Rect){top, margin, middle - top + 1, columns}, craps_boxes(&spec.rules));
    add_rack(layout, (Rect){rack, margin, bands.rows[BAND_RACK], columns});

    const int32_t extra = clamp32(spec.rows - 40, 0, 8) / 4 * 4;
    const Rect centre = {1, spec.columns - margin - centre_columns, LEAST_CENTRE_ROWS + extra + 1,
                         centre_columns};
    const Rect hops = {row_after(centre) - 1, centre.column, HOP_ROWS + 1, centre.columns};
    add_centre(layout, centre);
    add_hops(layout, hops);
    layout->corner =
        (Rect){row_after(hops), centre.column, spec.rows - row_after(hops), centre.columns};
}

static void lay_out_page(CrapsLayout *layout, BoardSpec spec, Page page)
{
    const int32_t columns = spec.columns - max32(LEAST_CORNER_COLUMNS, spec.columns * 2 / 5);
    const Bands bands = bands_for(spec.rows - SMALLEST_BOARD_ROWS, columns);
    const int32_t middle = 1 + bands.rows[BAND_BOXES] + 1;
    const int32_t rack = spec.rows - bands.rows[BAND_RACK];
    const Rect lines = {middle, 0, rack - middle, columns};
    const int32_t tab = TAB_COLUMNS + (spec.columns - SMALLEST_BOARD_COLUMNS) / 10;
    for (int32_t i = 0; i < PAGE_COUNT; i++)
        add_zone(layout, (Zone){TARGET_PAGE + i, .area = {0, i * tab, 1, tab}});
    if (page == PAGE_MAIN) {
        add_lines(layout, lines, &bands);
        add_boxes(layout, (Rect){1, 0, middle, spec.columns}, craps_boxes(&spec.rules));
    } else if (page == PAGE_PROPS) {
        add_centre(layout, (Rect){1, 0, rack - 1, columns});
        add_side_bets(layout, (Rect){1, columns - 1, middle, spec.columns - columns + 1},
                      &spec.rules);
    } else {
        add_lines(layout, lines, &bands);
        add_hops(layout, (Rect){1, 0, middle, spec.columns});
    }
    add_rack(layout, (Rect){rack, 0, bands.rows[BAND_RACK], columns});
    layout->corner = (Rect){middle + 1, columns, spec.rows - middle - 1, spec.columns - columns};
}

CrapsLayout craps_layout(BoardSpec spec, Page page)
{
    CrapsLayout layout = {.is_crapless = spec.rules.crapless,
                          .is_whole = spec.rows >= WHOLE_ROWS && spec.columns >= WHOLE_COLUMNS};
    if (layout.is_whole)
        lay_out_whole(&layout, spec);
    else
        lay_out_page(&layout, spec, page);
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

const char *craps_page_name(Page page)
{
    static const char *const names[PAGE_COUNT] = {N_("Main"), N_("Props"), N_("Hops")};
    return _(names[page]);
}
