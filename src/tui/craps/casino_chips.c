/* The bets on the layout: as round chips, as amounts, or as letters, whichever there is room for.
 */
#include "casino.h"

#include <ctype.h>
#include <math.h>

static Spot destination(const Event *move)
{
    return spot_at(BETS[move->spot].travels, move->number);
}

static bool is_on_its_way(const CrapsFelt *felt, int32_t seat, Spot spot)
{
    const Events *const events = felt->scene->motion.events;
    for (int32_t i = 0; scene_landing(felt->scene, VERB_DICE) && i < events->count; i++)
        if (events->at[i].kind == EVENT_MOVED && events->at[i].seat == seat &&
            destination(&events->at[i]) == spot)
            return true;
    return false;
}

enum { NARROWEST_TAG = 5 };

typedef struct Pile {
    int32_t seat;
    Money stake;
    bool off;
} Pile;

/* Initials, unless two seats would share one. */
static Phrase seat_letter(const Scene *scene, int32_t seat)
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

void draw_seat_letter(const Scene *scene, Canvas canvas, int32_t row, int32_t column, int32_t seat)
{
    canvas_text(canvas_on(canvas, tone_of_seat(seat)), row, column, TONE_BLACK,
                seat_letter(scene, seat).text);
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

static void draw_round(const CrapsFelt *felt, Canvas tray, int32_t left, const Pile *pile)
{
    const int32_t row = (tray.rows - 1) / 2;
    const int32_t middle = left + CHIP_COLUMNS / 2;
    const bool in_company = felt->craps->bank.seat_count > 1;
    draw_round_chip(tray, row, middle, pile->stake, in_company ? pile->seat : NO_SEAT);
    if (in_company)
        draw_seat_letter(felt->scene, tray, row + 1, middle, pile->seat);
    if (pile->off)
        canvas_text(canvas_on(tray, TONE_BUTTON), row - 1, middle - text_width(off_word()) / 2,
                    TONE_STRONG, off_word());
}

/* Odds lie against their flat bet, so they keep to the left of a tray and it to the right. */
static int32_t start_of(Spot spot, int32_t spare)
{
    return BETS[spot].flags & IS_ODDS ? 0
                                      : max32(0, spare) / (BETS[spot].flags & TAKES_ODDS ? 1 : 2);
}

static void draw_tags(const CrapsFelt *felt, Canvas tray, Spot spot, const Pile *piles,
                      int32_t count)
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
            draw_seat_letter(felt->scene, tray, top + i / across, left, piles[i].seat);
        draw_flat(canvas_part(tray, (Rect){top + i / across, left + lettered, 1,
                                           flat_width(&piles[i], pitch - lettered)}),
                  &piles[i]);
    }
}

/* The betting seat's amount, and a letter for each other seat, or a + for several. */
static void draw_crowd(const CrapsFelt *felt, Rect tray, const Pile *piles, int32_t count)
{
    const int32_t row = middle_row(tray);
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
        draw_seat_letter(felt->scene, felt->board, row, tray.column, felt->seat);
    if (own)
        draw_flat(canvas_part(felt->board, (Rect){row, left, 1, width}), &piles[0]);
    for (int32_t i = 0; i < min32(count - own, room); i++)
        draw_seat_letter(felt->scene, felt->board, row, left + width + i, piles[own + i].seat);
    if (count - own > room)
        canvas_rune(canvas_on(felt->board, TONE_BUTTON), row, left + width + room - 1, TONE_STRONG,
                    '+');
}

static void draw_tray(const CrapsFelt *felt, Rect area, Spot spot)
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

void draw_bets(const CrapsFelt *felt)
{
    for (int32_t i = 0; i < felt->layout.zone_count; i++) {
        const Zone *const zone = &felt->layout.zones[i];
        if (zone->target < SPOT_COUNT && !zone->is_arm)
            draw_tray(felt, zone->tray, (Spot)zone->target);
    }
}

/* Shares of the time that a roll takes to settle. */
typedef struct MotionPart {
    double from;
    double to;
} MotionPart;

static const MotionPart SWEEPING = {0.15, 0.55};
static const MotionPart PAYING = {0.3, 0.7};
static const MotionPart TRAVELLING = {0.45, 1};

static double share_of(const CrapsFelt *felt, MotionPart part)
{
    return fmin(1, fmax(0, (scene_settling(felt->scene) - part.from) / (part.to - part.from)));
}

/* The middle of its tray; or, out of view, of the tab of its page. */
static Rect place_of(const CrapsFelt *felt, Spot spot)
{
    const Zone *const zone = layout_find(&felt->layout, (int32_t)spot);
    const Rect area = zone != NULL
                          ? zone->tray
                          : layout_find(&felt->layout, TARGET_PAGE + (int32_t)page_of(spot))->area;
    return (Rect){middle_row(area), middle_column(area), area.rows, 1};
}

static void draw_sliding(const CrapsFelt *felt, Rect from, Rect to, double share, Money amount)
{
    const int32_t row = between(from.row, to.row, share);
    const int32_t column = between(from.column, to.column, share);
    if (max32(from.rows, to.rows) >= CHIP_ROWS)
        draw_round_chip(felt->board, row, column, amount, NO_SEAT);
    else
        draw_chips(felt->board, row, column, amount, CHIP_COLUMNS - 1);
}

static void draw_gain(const CrapsFelt *felt, Rect place, Money gain)
{
    const Phrase text = money_within(gain, true, CHIP_COLUMNS - 1);
    canvas_text(canvas_on(felt->board, paper_of_gain(gain)), place.row,
                place.column - text_width(text.text) / 2, TONE_ON_COLOR, text.text);
}

static void draw_event(const CrapsFelt *felt, const Event *event)
{
    const Rect dealer = {-2, felt->board.columns / 2, 1, 1};
    const Rect place = place_of(felt, (Spot)event->spot);
    if (event->kind == EVENT_MOVED) {
        draw_sliding(felt, place, place_of(felt, destination(event)),
                     ease_out(share_of(felt, TRAVELLING)), event->stake);
    } else if (event->kind == EVENT_LOST) {
        if (event->seat == felt->seat && share_of(felt, SWEEPING) > 0)
            draw_gain(felt, place, event->amount);
        draw_sliding(felt, place, dealer, pow(share_of(felt, SWEEPING), 2), -event->amount);
    } else {
        if (felt->craps->seats[event->seat].stakes[event->spot] == 0)
            draw_sliding(felt, place, place, 0, event->stake);
        if (event->kind == EVENT_WON && share_of(felt, PAYING) < 1)
            draw_sliding(felt, dealer, place, ease_out(share_of(felt, PAYING)), event->amount);
        else if (event->kind == EVENT_WON)
            draw_gain(felt, place, event->amount);
    }
}

/* In a dealer's order: losers are swept, winners are paid, and come bets travel. */
void draw_settlement(const CrapsFelt *felt)
{
    const Events *const events = felt->scene->motion.events;
    const int32_t seats = felt->craps->bank.seat_count;
    /* The betting seat's come last, and so lie on top. */
    for (int32_t step = 1; scene_landing(felt->scene, VERB_DICE) && step <= seats; step++)
        for (const Event *event = events->at; event < events->at + events->count; event++)
            if (event->seat == ring_step(felt->seat, step, seats) &&
                (event_is_result(event) || event->kind == EVENT_MOVED))
                draw_event(felt, event);
}
