/* What is printed on the felt: the names of the bets, and what they pay. */
#include "casino.h"
#include "tui/kit/lettering.h"

#include <ctype.h>

/* "7:6" */
static Phrase ratio_text(const CrapsFelt *felt, Spot spot, int32_t payout)
{
    const Ratio ratio = bet_ratio(spot, payout, &felt->craps->rules);
    return phrase("%d:%d", ratio.win, ratio.per);
}

/* `name` with what the bet pays, if that is one ratio and there is room. */
static Phrase priced(const CrapsFelt *felt, Spot spot, const char *name, int32_t columns)
{
    /* "3 15:1" would read as one number. */
    const Phrase both = phrase(isdigit((uint8_t)name[0]) ? "(%s) %s" : "%s %s", name,
                               ratio_text(felt, spot, 0).text);
    return BETS[spot].pays[1].ratio.per == 0 && text_width(both.text) <= columns
               ? both
               : phrase("%s", name);
}

/* Whether no seat has chips there. */
static bool is_bare(const CrapsFelt *felt, Spot spot)
{
    return !spots_have(staked_spots(felt->craps), spot);
}

static void print_middle(const CrapsFelt *felt, Rect area, Tone ink, const char *text)
{
    canvas_centred(canvas_part(felt->board, area), (area.rows - 1) / 2, ink, text);
}

static void print_downwards(Canvas area, Tone ink, const char *text)
{
    const int32_t pitch = 2 * text_width(text) <= area.rows ? 2 : 1;
    int32_t row = max32(0, (area.rows - 1 - pitch * (text_width(text) - 1)) / 2);
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text), row += pitch)
        canvas_centred(area, row, ink, rune_text(rune).text);
}

static void print_line(const CrapsFelt *felt, const Zone *zone)
{
    const bool passes = zone->target == SPOT_PASS;
    const Rect room = zone->name;
    const int32_t length = zone->is_arm ? zone->area.rows - 1 : room.columns;
    const char *const full = passes ? _("PASS LINE") : _("DON'T PASS BAR 12");
    const bool is_large = passes && !zone->is_arm && room.rows >= LARGE_ROWS;
    const int32_t width = max32(text_width(full), is_large ? large_width(felt->board, full, 1) : 0);
    const char *const text = width <= length ? full : passes ? _("PASS") : _("DON'T PASS");
    if (zone->is_arm)
        print_downwards(canvas_part(felt->board, (Rect){zone->area.row, zone->area.column, length,
                                                        zone->area.columns}),
                        TONE_BRIGHT, text);
    else
        draw_lettering(felt->board, room, passes ? TONE_BRIGHT : TONE_PRINT, text, passes ? 2 : 0);
}

static void print_dont_come(const CrapsFelt *felt, const Zone *zone)
{
    const Canvas area = canvas_part(felt->board, zone->name);
    canvas_centred(area, (area.rows - 1) / 2, TONE_PRINT, _("DON'T COME"));
    canvas_centred(area, (area.rows + 1) / 2, TONE_PRINT_FAINT, _("bar 12"));
}

/* The 2 or the 12 of the field, with what it pays beneath. */
static void print_field_end(const CrapsFelt *felt, Rect area, int32_t total, int32_t payout)
{
    draw_lettering(felt->board, (Rect){area.row, area.column, area.rows - 1, area.columns},
                   TONE_GOLD, phrase("%d", total).text, 1);
    print_middle(felt, (Rect){row_after(area) - 1, area.column, 1, area.columns}, TONE_PRINT,
                 ratio_text(felt, SPOT_FIELD, payout).text);
}

static void print_field(const CrapsFelt *felt, const Zone *zone)
{
    enum { END_COLUMNS = 9, WORD_COLUMNS = 22 };
    Rect room = zone->name;
    Rect numbers = {room.row, room.column, 1,
                    room.columns >= WORD_COLUMNS ? room.columns : zone->area.columns};
    const bool has_ends = room.rows >= 4 && room.columns >= 2 * END_COLUMNS + WORD_COLUMNS - 2;
    if (has_ends) {
        const int32_t end = max32(END_COLUMNS - 1, room.columns / 5);
        const int32_t top = room.row + (room.rows - 3) / 2;
        print_field_end(felt, (Rect){top, room.column, 4, end}, 2, 1);
        print_field_end(felt, (Rect){top, column_after(room) - end, 4, end}, HIGHEST_TOTAL, 2);
        room = (Rect){room.row, room.column + end, room.rows, room.columns - 2 * end};
        numbers = (Rect){room.row, room.column, 1, room.columns};
    }
    print_middle(felt, numbers, TONE_GOLD,
                 has_ends                ? "3 · 4 · 9 · 10 · 11"
                 : numbers.columns >= 33 ? "(2) · 3 · 4 · 9 · 10 · 11 · (12)"
                                         : "(2) 3·4·9·10·11 (12)");
    draw_lettering(felt->board, (Rect){room.row + 1, room.column, room.rows - 1, room.columns},
                   TONE_GOLD, _("FIELD"), 2);
}

const char *off_word(void)
{
    return C_("a bet that is not working", "off");
}

const char *box_row_name(Spot spot)
{
    switch (BETS[spot].family) {
    case FAMILY_LAY: return C_("bet", "lay");
    case FAMILY_DONT_COME: return _("don't come");
    case FAMILY_COME: return _("come");
    case FAMILY_BUY: return C_("bet", "buy");
    case FAMILY_PLACE: return C_("bet", "place");
    default: return C_("in four columns", "odds");
    }
}

bool row_is_marked_off(const CrapsFelt *felt, const Zone *zone)
{
    const Bet *const bet = &BETS[zone->target];
    bool any = false;
    if (!(bet->flags & IN_A_BOX) ||
        text_width(box_row_name((Spot)zone->target)) + text_width(off_word()) >= zone->name.columns)
        return false;
    for (int32_t box = 0; box < felt->layout.box_count; box++)
        for (int32_t seat = 0; seat < felt->craps->bank.seat_count; seat++) {
            const Spot spot = spot_at(bet->family, felt->layout.boxes[box].number);
            if (felt->craps->seats[seat].stakes[spot] == 0)
                continue;
            if (casino_craps_is_working(felt->craps, seat, spot))
                return false;
            any = true;
        }
    return any;
}

static void print_row_heading(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const Canvas heading = canvas_part(felt->board, zone->name);
    const int32_t row = (heading.rows - 1) / 2;
    const char *const name = box_row_name(spot);
    const Phrase both = phrase("%s+%s", name, C_("in four columns", "odds"));
    const bool has_odds = spot_odds(spot) != NO_SPOT && !felt->layout.is_crapless &&
                          text_width(both.text) <= heading.columns;
    const int32_t end = canvas_text(heading, row, 0, TONE_BRIGHT, has_odds ? both.text : name);
    if (row_is_marked_off(felt, zone))
        canvas_text(canvas_on(heading, TONE_BUTTON), row, end + 1, TONE_STRONG, off_word());
}

/* A bare spot has no word of its own, lest a chip in the next row seem to belong to it. */
static void print_in_box(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const bool shares_row = BETS[spot].flags & IS_ODDS && !felt->layout.is_crapless;
    if (BETS[spot].number == felt->layout.boxes[0].number && !shares_row)
        print_row_heading(felt, zone, spot);
    /* The highlight of the next row runs through this one. */
    const ScreenCell *const middle =
        canvas_cell(felt->board, middle_row(zone->area), middle_column(zone->area));
    if (BETS[spot].flags & STAYS_UP && is_bare(felt, spot) && middle != NULL &&
        middle->runes[0] == ' ')
        print_middle(felt, zone->area, TONE_PRINT_FAINT,
                     BETS[spot].family == FAMILY_PLACE ? ratio_text(felt, spot, 0).text : "·");
}

static Phrase printed_name(Spot spot)
{
    const Dice faces = printed_faces(spot);
    if (BETS[spot].family == FAMILY_HOP)
        return phrase("%d+%d", faces.first, faces.second);
    return dice_are_valid(faces) && BETS[spot].family == NO_FAMILY
               ? phrase("%d", dice_total(faces))
               : lettering_capitals(bet_label(spot).text);
}

static Phrase name_within(Spot spot, int32_t columns)
{
    const char *const short_names[SPOT_COUNT] = {[SPOT_ANY_SEVEN] = _("SEVEN"),
                                                 [SPOT_ANY_CRAPS] = _("CRAPS"),
                                                 [SPOT_HORN] = C_("in five columns", "HORN"),
                                                 [SPOT_WORLD] = C_("in five columns", "WORLD"),
                                                 [SPOT_CE] = C_("in five columns", "C & E")};
    const Phrase name = printed_name(spot);
    return text_width(name.text) <= columns || short_names[spot] == NULL
               ? name
               : phrase("%s", short_names[spot]);
}

/* As pictures where `area` has room, and else as figures. */
static void print_faces(const CrapsFelt *felt, Rect area, Dice faces)
{
    const int32_t side = area.rows >= 4 && area.columns >= 17 ? 7 : 5;
    const int32_t gap = 1 + (area.columns > 2 * side + 2 && area.columns % 2 == 0);
    const int32_t y = 2 * area.row + (2 * area.rows - side) / 2;
    const int32_t x = area.column + (area.columns - 2 * side - gap) / 2;
    if (2 * area.rows < side || area.columns < 2 * side + gap) {
        print_middle(felt, area, TONE_PRINT, phrase("[%d] [%d]", faces.first, faces.second).text);
        return;
    }
    draw_printed_die(felt->board, y, x, side, faces.first, TONE_PRINT);
    draw_printed_die(felt->board, y, x + side + gap, side, faces.second, TONE_PRINT);
}

/* Three rows are too few for dice beneath the name, so they stand on either side of it. */
static bool print_between_dice(const CrapsFelt *felt, Rect area, Spot spot, const char *name)
{
    enum { SIDE = 5, NAME_COLUMNS = 9 };
    const Dice faces = printed_faces(spot);
    const int32_t x = area.column + (area.columns - NAME_COLUMNS) / 2 - SIDE;
    if (area.rows != CHIP_ROWS || x < area.column)
        return false;
    draw_printed_die(felt->board, 2 * area.row, x, SIDE, faces.first, TONE_PRINT);
    draw_printed_die(felt->board, 2 * area.row, x + SIDE + NAME_COLUMNS, SIDE, faces.second,
                     TONE_PRINT);
    canvas_centred(canvas_part(felt->board, area), 0, TONE_GOLD, name);
    print_middle(felt, area, TONE_PRINT, ratio_text(felt, spot, 0).text);
    return true;
}

static void print_hop(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const bool bare = is_bare(felt, spot);
    const bool has_rows = zone->area.rows > 1;
    print_middle(felt, bare && !has_rows ? zone->area : zone->name, TONE_GOLD,
                 printed_name(spot).text);
    if (bare && has_rows)
        print_middle(felt, zone->tray, TONE_PRINT_FAINT, ratio_text(felt, spot, 0).text);
}

static void print_proposition(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const bool is_any = spot == SPOT_ANY_SEVEN || spot == SPOT_ANY_CRAPS;
    const bool bare = is_bare(felt, spot);
    const bool has_faces = dice_are_valid(printed_faces(spot));
    const Rect room = bare && (!has_faces || zone->area.rows == 1) ? zone->area : zone->name;
    const Phrase name = name_within(spot, room.columns - (is_any ? 4 : 0));
    if (bare && has_faces && print_between_dice(felt, zone->area, spot, name.text))
        return;
    print_middle(felt, room, is_any ? TONE_PRINT_RED : TONE_GOLD,
                 priced(felt, spot, name.text, room.columns).text);
    if (bare && has_faces && zone->area.rows > 1)
        print_faces(felt, zone->tray, printed_faces(spot));
}

static void print_side_bet(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const Canvas area = canvas_part(felt->board, zone->area);
    const Totals marks = felt->craps->seats[felt->seat].marks[spot];
    const int32_t row = area.rows > 1;
    const int32_t left = area.columns > 24 || (felt->layout.is_whole && area.columns > 14);
    const int32_t end = canvas_text(area, 0, left, TONE_GOLD, printed_name(spot).text);
    int32_t column = row > 0 ? left : max32(end + 1, left + 6);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const bool marked = marks & TOTAL(total);
        if (bet_markable(spot, &felt->craps->rules) & TOTAL(total))
            column = canvas_text(marked ? canvas_on(area, TONE_RED) : area, row, column,
                                 marked ? TONE_ON_COLOR : TONE_PRINT,
                                 phrase(marked ? "%d★" : "%d ", total).text);
    }
}

static void print_spot(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    if (spot == SPOT_PASS || spot == SPOT_DONT_PASS)
        print_line(felt, zone);
    else if (spot == SPOT_COME)
        draw_lettering(felt->board, zone->name, TONE_PRINT_RED, _("COME"), 2);
    else if (spot == SPOT_DONT_COME)
        print_dont_come(felt, zone);
    else if (spot == SPOT_FIELD)
        print_field(felt, zone);
    else if (spot_is_side_bet(spot))
        print_side_bet(felt, zone, spot);
    else if (BETS[spot].flags & IN_A_BOX)
        print_in_box(felt, zone, spot);
    else if (BETS[spot].flags & IS_ODDS)
        print_middle(felt, zone->name, TONE_PRINT, C_("in four columns", "odds"));
    else if (BETS[spot].family == FAMILY_HOP)
        print_hop(felt, zone, spot);
    else
        print_proposition(felt, zone, spot);
}

static void print_number(const CrapsFelt *felt, const NumberBox *box)
{
    const Phrase digits = phrase("%d", box->number);
    const int32_t scale = box->numeral.columns >= 14 ? 2 : 1;
    const bool is_large = box->numeral.rows >= LARGE_ROWS && box->numeral.columns >= 7;
    if (is_large)
        draw_lettering(felt->board, box->numeral, TONE_GOLD, digits.text, scale);
    else
        print_middle(felt, box->numeral, TONE_STRONG, box_label(box->number).text);
}

void draw_printing(const CrapsFelt *felt)
{
    const CrapsLayout *const layout = &felt->layout;
    for (int32_t i = 0; i < layout->zone_count; i++)
        if (layout->zones[i].target < SPOT_COUNT)
            print_spot(felt, &layout->zones[i], (Spot)layout->zones[i].target);
    for (int32_t i = 0; i < layout->box_count; i++)
        print_number(felt, &layout->boxes[i]);
}
