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

/* The part of a zone that is left of its chips. */
static Rect beside_tray(const Zone *zone)
{
    return (Rect){zone->area.row, zone->area.column, zone->area.rows,
                  zone->tray.column - zone->area.column};
}

/* Whether no seat has chips there. */
static bool is_bare(const CrapsFelt *felt, Spot spot)
{
    for (int32_t seat = 0; seat < felt->craps->bank.seat_count; seat++)
        if (felt->craps->seats[seat].stakes[spot] > 0)
            return false;
    return true;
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
    const Rect room = beside_tray(zone);
    const int32_t length = zone->is_arm ? zone->area.rows - 1 : room.columns;
    const char *const full = passes ? _("PASS LINE") : _("DON'T PASS BAR 12");
    const bool is_large = passes && !zone->is_arm && room.rows >= LARGE_ROWS;
    const int32_t width = max32(text_width(full), is_large ? large_width(felt->board, full, 1) : 0);
    const char *const text = width <= length ? full : passes ? _("PASS") : _("DON'T PASS");
    if (zone->is_arm)
        print_downwards(
            canvas_part(felt->board, (Rect){room.row, room.column, length, zone->area.columns}),
            passes ? TONE_BRIGHT : TONE_PRINT, text);
    else
        draw_lettering(felt->board, room, passes ? TONE_BRIGHT : TONE_PRINT, text, passes ? 2 : 0);
}

static void print_dont_come(const CrapsFelt *felt, const Zone *zone)
{
    const Canvas area = canvas_part(felt->board, zone->area);
    int32_t row = area.rows >= 10 ? 4 : area.rows >= 8;
    for (const char *rest = _("DON'T COME"); *rest != '\0';)
        canvas_centred(area, row++, TONE_PRINT, text_wrap(&rest, min32(area.columns, 9)).text);
    if (text_width(_("bar 12")) <= area.columns)
        canvas_centred(area, row, TONE_PRINT_FAINT, _("bar 12"));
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
    Rect room = beside_tray(zone);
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

static void print_in_box(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const Family family = BETS[spot].family;
    const Phrase place = priced(felt, spot, C_("bet", "place"), zone->area.columns);
    if (family == FAMILY_PLACE)
        print_middle(felt, zone->area, TONE_PRINT,
                     text_width(place.text) <= zone->area.columns ? place.text
                                                                  : ratio_text(felt, spot, 0).text);
    else if (family == FAMILY_BUY || family == FAMILY_LAY)
        print_middle(felt, zone->area, TONE_PRINT_FAINT,
                     family == FAMILY_BUY ? C_("bet", "buy") : C_("bet", "lay"));
}

/* Its name goes beneath the dice, or into the line there. False if they do not fit. */
static bool print_dice(const CrapsFelt *felt, Rect area, Spot spot, const char *name)
{
    const Dice faces = printed_faces(spot);
    const int32_t side = area.rows >= 5 && area.columns >= 17 ? 7 : 5;
    const int32_t gap = 1 + (area.columns > 2 * side + 2 && area.columns % 2 == 0);
    const int32_t rows = (side + 1) / 2;
    if (!dice_are_valid(faces) || area.rows < rows || area.columns < 2 * side + gap)
        return false;
    const int32_t top = area.row + max32(0, area.rows - rows - 1) / 2;
    const int32_t x = area.column + (area.columns - 2 * side - gap) / 2;
    /* Chips take their place, for the two together are a muddle. */
    if (is_bare(felt, spot)) {
        draw_printed_die(felt->board, 2 * top + 1, x, side, faces.first, TONE_PRINT);
        draw_printed_die(felt->board, 2 * top + 1, x + side + gap, side, faces.second, TONE_PRINT);
    }
    print_middle(felt, (Rect){top + rows, area.column, 1, area.columns}, TONE_BRIGHT,
                 priced(felt, spot, name, area.columns).text);
    return true;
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

static void print_hop(const CrapsFelt *felt, Rect area, Spot spot)
{
    enum { ROOMY_COLUMNS = 8 };
    const int32_t row = (area.rows - 1) / 2;
    const Canvas inside = canvas_part(felt->board, area);
    canvas_centred(inside, row, TONE_PRINT, printed_name(spot).text);
    if (area.columns >= ROOMY_COLUMNS)
        canvas_centred(inside, row + 1, TONE_PRINT_FAINT, ratio_text(felt, spot, 0).text);
}

static void print_proposition(const CrapsFelt *felt, const Zone *zone, Spot spot)
{
    const bool is_any = spot == SPOT_ANY_SEVEN || spot == SPOT_ANY_CRAPS;
    const bool is_hop = BETS[spot].family == FAMILY_HOP;
    const bool shares = !is_bare(felt, spot) && zone->tray.column > zone->area.column;
    const Rect room = shares ? beside_tray(zone) : zone->area;
    const Phrase name = name_within(spot, room.columns - (is_any ? 4 : 0));
    const bool is_covered = !is_bare(felt, spot) && !shares && room.rows >= CHIP_ROWS;
    if (print_dice(felt, zone->area, spot, name.text))
        return;
    if (is_hop && !is_covered)
        print_hop(felt, room, spot);
    else
        print_middle(felt,
                     is_covered ? (Rect){row_after(room), room.column, 1, room.columns} : room,
                     is_any   ? TONE_PRINT_RED
                     : is_hop ? TONE_PRINT
                              : TONE_GOLD,
                     priced(felt, spot, name.text, room.columns).text);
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
    const bool bare = is_bare(felt, spot);
    if (spot == SPOT_PASS || spot == SPOT_DONT_PASS)
        print_line(felt, zone);
    else if (spot == SPOT_COME)
        draw_lettering(felt->board, beside_tray(zone), TONE_PRINT_RED, _("COME"), 2);
    else if (spot == SPOT_DONT_COME)
        print_dont_come(felt, zone);
    else if (spot == SPOT_FIELD)
        print_field(felt, zone);
    else if (spot_is_side_bet(spot))
        print_side_bet(felt, zone, spot);
    /* Small print would only show in scraps around a chip. */
    else if (page_of(spot) != PAGE_MAIN &&
             (bare || zone->area.rows >= CHIP_ROWS || zone->tray.column > zone->area.column))
        print_proposition(felt, zone, spot);
    else if (bare && BETS[spot].flags & IN_A_BOX)
        print_in_box(felt, zone, spot);
    else if (bare)
        print_middle(felt, zone->area, TONE_PRINT_FAINT, _("odds"));
}

static void print_number(const CrapsFelt *felt, const NumberBox *box)
{
    const Phrase digits = phrase("%d", box->number);
    const int32_t scale = box->numeral.columns >= 14 ? 2 : 1;
    const bool is_large = box->numeral.rows >= LARGE_ROWS && box->numeral.columns >= 7;
    if (is_large)
        draw_lettering(felt->board, box->numeral, TONE_GOLD, digits.text, scale);
    else
        print_middle(felt, box->numeral, TONE_GOLD, box_label(box->number).text);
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
