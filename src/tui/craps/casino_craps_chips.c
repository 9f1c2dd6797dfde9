/* The bets as they lie: as round chips, as amounts, or as letters, whichever there is room for. */
#include "casino_craps.h"

#include <ctype.h>

enum { NARROWEST_TAG = 5 };

typedef struct Pile {
    int32_t seat;
    Money stake;
    bool off;
} Pile;

/* Initials, unless two seats would share one. */
Phrase seat_letter(const Scene *scene, int32_t seat)
{
    uint32_t taken = 0;
    for (int32_t other = 0; other < scene->setup->seats.count; other++) {
        const int32_t initial = toupper((uint8_t)scene_name(scene, other)[0]) - 'A';
        if (initial < 0 || initial > 'Z' - 'A' || taken >> initial & 1)
            return phrase("%c", 'A' + seat);
        taken |= 1U << initial;
    }
    return phrase("%c", toupper((uint8_t)scene_name(scene, seat)[0]));
}

static void draw_letter(const Felt *felt, Canvas canvas, int32_t row, int32_t column, int32_t seat)
{
    canvas_text(canvas_on(canvas, tone_of_seat(seat)), row, column, TONE_BLACK,
                seat_letter(felt->scene, seat).text);
}

static const char *off_word(void)
{
    return C_("a bet that is not working", "off");
}

/* The columns that a pile takes in one row, out of `room`. */
static int32_t flat_width(const Pile *pile, int32_t room)
{
    const int32_t amount = text_width(money_text(pile->stake).text);
    const int32_t full = amount + (pile->off ? text_width(off_word()) + 1 : 2);
    return full <= room ? full : pile->off ? room : min32(amount, room);
}

/* It fills `place`. Where that is too narrow, the dollar sign is the first to go. */
static void draw_flat(Canvas place, const Pile *pile)
{
    const int32_t width = place.columns;
    const int32_t least = text_width(money_within(pile->stake, false, 1).text);
    if (pile->off) {
        const char *const mark = width >= text_width(off_word()) + least - 1 ? off_word() : "x";
        const Canvas tag = canvas_patch(place, (Rect){0, 0, 1, width}, TONE_BUTTON);
        canvas_right(tag, 0, width, TONE_STRONG,
                     money_within(pile->stake, false, width - text_width(mark)).text);
        canvas_text(tag, 0, 0, TONE_TEXT, width >= least ? mark : "");
        return;
    }
    draw_chips(place, 0, least > width ? width - (least + 1) / 2 : width / 2, pile->stake, width);
}

static void draw_round(const Felt *felt, Canvas tray, int32_t left, const Pile *pile)
{
    const int32_t row = (tray.rows - 1) / 2;
    const int32_t middle = left + CHIP_COLUMNS / 2;
    const bool in_company = felt->craps->bank.seat_count > 1;
    draw_round_chip(tray, row, middle, pile->stake, in_company ? pile->seat : NO_SEAT);
    if (in_company)
        draw_letter(felt, tray, row + 1, middle, pile->seat);
    if (pile->off)
        canvas_text(canvas_on(tray, TONE_BUTTON), row - 1, middle - text_width(off_word()) / 2,
                    TONE_STRONG, off_word());
}

/* Odds lie against their flat bet: -1 packs a tray to its left, 1 to its right. */
static int32_t leaning(Spot spot)
{
    return BETS[spot].flags & IS_ODDS ? -1 : BETS[spot].flags & TAKES_ODDS ? 1 : 0;
}

static int32_t start_of(Spot spot, int32_t spare)
{
    return max32(0, spare) * (leaning(spot) + 1) / 2;
}

static void draw_tags(const Felt *felt, Canvas tray, Spot spot, const Pile *piles, int32_t count)
{
    const int32_t across = (count + tray.rows - 1) / tray.rows;
    const int32_t top = (tray.rows - (count + across - 1) / across) / 2;
    const int32_t lettered = felt->craps->bank.seat_count > 1;
    int32_t pitch = 0;
    for (int32_t i = 0; i < count; i++)
        pitch = max32(pitch, lettered + flat_width(&piles[i], tray.columns / across - lettered));
    for (int32_t i = 0; i < count; i++) {
        const int32_t left = start_of(spot, tray.columns - across * pitch) + i % across * pitch;
        if (lettered)
            draw_letter(felt, tray, top + i / across, left, piles[i].seat);
        draw_flat(canvas_part(tray, (Rect){top + i / across, left + lettered, 1,
                                           flat_width(&piles[i], pitch - lettered)}),
                  &piles[i]);
    }
}

/* The betting seat's amount, and a letter for each other seat, or a + for several. */
static void draw_crowd(const Felt *felt, Rect tray, const Pile *piles, int32_t count)
{
    const int32_t row = tray.row + (tray.rows - 1) / 2;
    const int32_t own = piles[0].seat == felt->seat;
    const int32_t least = text_width(money_within(piles[0].stake, false, 1).text) - !piles[0].off;
    const int32_t width =
        own ? flat_width(&piles[0],
                         clamp32(tray.columns - count, min32(least, tray.columns), tray.columns))
            : 0;
    const int32_t room = max32(1, tray.columns - width);
    /* Its own letter comes first where it can, lest the amount seem to be the next seat's. */
    const int32_t lettered = own && room >= count;
    const int32_t left = tray.column + lettered;
    if (lettered)
        draw_letter(felt, felt->board, row, tray.column, felt->seat);
    if (own)
        draw_flat(canvas_part(felt->board, (Rect){row, left, 1, width}), &piles[0]);
    for (int32_t i = 0; i < min32(count - own, room); i++)
        draw_letter(felt, felt->board, row, left + width + i, piles[own + i].seat);
    if (count - own > room)
        canvas_rune(canvas_on(felt->board, TONE_BUTTON), row, left + width + room - 1, TONE_STRONG,
                    '+');
}

static void draw_tray(const Felt *felt, Rect area, Spot spot)
{
    const Canvas tray = canvas_part(felt->board, area);
    const int32_t seats = felt->craps->bank.seat_count;
    Pile piles[MAX_SEATS];
    int32_t count = 0;
    for (int32_t step = 0; step < seats; step++) {
        const int32_t seat = ring_step(felt->seat, step, seats);
        const Money stake = felt->craps->seats[seat].stakes[spot];
        if (stake > 0 && !is_on_its_way(felt, seat, spot))
            piles[count++] = (Pile){seat, stake, !casino_craps_is_working(felt->craps, seat, spot)};
    }
    if (count == 0)
        return;
    const int32_t spare = tray.columns - count * (CHIP_COLUMNS + 1) + 1;
    if (canvas_is_solid(tray) && tray.rows >= CHIP_ROWS && spare >= 0)
        for (int32_t i = 0; i < count; i++)
            draw_round(felt, tray, start_of(spot, spare) + i * (CHIP_COLUMNS + 1), &piles[i]);
    else if (seats == 1 || count <= tray.rows * (tray.columns / NARROWEST_TAG))
        draw_tags(felt, tray, spot, piles, count);
    else
        draw_crowd(felt, area, piles, count);
}

void draw_bets(const Felt *felt)
{
    for (int32_t i = 0; i < felt->layout.zone_count; i++) {
        const Zone *const zone = &felt->layout.zones[i];
        if (zone->target < SPOT_COUNT && !zone->is_arm)
            draw_tray(felt, zone->tray, (Spot)zone->target);
    }
}
