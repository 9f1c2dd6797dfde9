#include "casino_craps_print.h"

#include "tui/kit/lettering.h"

/* The faces that win, where they are one pair. */
static Dice faces_of(Spot spot)
{
    switch (spot) {
    case SPOT_TWO: return (Dice){1, 1};
    case SPOT_THREE: return (Dice){1, 2};
    case SPOT_ELEVEN: return (Dice){5, 6};
    case SPOT_TWELVE: return (Dice){6, 6};
    default: return BETS[spot].faces;
    }
}

/* Its name goes beneath the dice, or into the line there. False if they do not fit. */
static bool print_dice(const Felt *felt, Rect area, Spot spot, const char *name)
{
    const Dice faces = faces_of(spot);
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

static Phrase short_name(Spot spot)
{
    const Dice faces = faces_of(spot);
    if (BETS[spot].family == FAMILY_HOP)
        return phrase("%d+%d", faces.first, faces.second);
    if (spot == SPOT_ANY_SEVEN || spot == SPOT_ANY_CRAPS)
        return phrase("%s", spot == SPOT_ANY_SEVEN ? _("SEVEN") : _("CRAPS"));
    return dice_are_valid(faces) && BETS[spot].family == NO_FAMILY
               ? phrase("%d", dice_total(faces))
               : lettering_capitals(bet_label(spot).text);
}

static Phrase name_within(Spot spot, int32_t columns)
{
    const Phrase name = short_name(spot);
    const char *const shortest = spot == SPOT_HORN    ? C_("in five columns", "HORN")
                                 : spot == SPOT_WORLD ? C_("in five columns", "WORLD")
                                 : spot == SPOT_CE    ? C_("in five columns", "C & E")
                                                      : name.text;
    return text_width(name.text) <= columns ? name : phrase("%s", shortest);
}

static void print_hop(const Felt *felt, Rect area, Spot spot)
{
    enum { ROOMY_COLUMNS = 8 };
    const int32_t row = (area.rows - 1) / 2;
    const Canvas inside = canvas_part(felt->board, area);
    canvas_centred(inside, row, TONE_PRINT, short_name(spot).text);
    if (area.columns >= ROOMY_COLUMNS)
        canvas_centred(inside, row + 1, TONE_PRINT_FAINT, ratio_text(felt, spot, 0).text);
}

void print_proposition(const Felt *felt, const Zone *zone, Spot spot)
{
    const bool is_any = spot == SPOT_ANY_SEVEN || spot == SPOT_ANY_CRAPS;
    const bool is_hop = BETS[spot].family == FAMILY_HOP;
    const bool shares = !is_bare(felt, spot) && zone->tray.column > zone->area.column;
    const Rect room = shares ? beside_tray(zone) : zone->area;
    const Phrase full = lettering_capitals(bet_label(spot).text);
    const Phrase name = is_any && text_width(full.text) + 4 <= room.columns
                            ? full
                            : name_within(spot, room.columns);
    const bool is_covered = !is_bare(felt, spot) && !shares && room.rows >= CHIP_ROWS;
    if (print_dice(felt, zone->area, spot, name.text))
        return;
    if (BETS[spot].family == FAMILY_HOP && !is_covered)
        print_hop(felt, room, spot);
    else
        print_middle(felt,
                     is_covered ? (Rect){row_after(room), room.column, 1, room.columns} : room,
                     is_any   ? TONE_PRINT_RED
                     : is_hop ? TONE_PRINT
                              : TONE_GOLD,
                     priced(felt, spot, name.text, room.columns).text);
}

void print_side_bet(const Felt *felt, const Zone *zone, Spot spot)
{
    const Canvas area = canvas_part(felt->board, zone->area);
    const Totals marks = felt->craps->seats[felt->seat].marks[spot];
    const int32_t row = area.rows > 1;
    const int32_t left = area.columns > 24 || (felt->layout.is_whole && area.columns > 14);
    const int32_t end = canvas_text(area, 0, left, TONE_GOLD, short_name(spot).text);
    int32_t column = row > 0 ? left : max32(end + 1, left + 6);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const bool marked = marks & TOTAL(total);
        if (bet_markable(spot, &felt->craps->rules) & TOTAL(total))
            column = canvas_text(marked ? canvas_on(area, TONE_RED) : area, row, column,
                                 marked ? TONE_ON_COLOR : TONE_PRINT,
                                 phrase(marked ? "%d★" : "%d ", total).text);
    }
}
