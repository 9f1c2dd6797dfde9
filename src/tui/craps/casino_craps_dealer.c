/* After a roll, in a dealer's order: losers are swept, winners are paid, and come bets travel. */
#include "casino_craps.h"

#include <math.h>

typedef struct Span {
    double from;
    double to;
} Span;

static const Span SWEEPING = {0.15, 0.55};
static const Span PAYING = {0.3, 0.7};
static const Span TRAVELLING = {0.45, 1};

static double share_of(const Felt *felt, Span span)
{
    return fmin(1, fmax(0, (scene_settling(felt->scene) - span.from) / (span.to - span.from)));
}

static Spot destination(const Event *move)
{
    return spot_at(BETS[move->spot].travels, move->number);
}

bool is_on_its_way(const Felt *felt, int32_t seat, Spot spot)
{
    const Events *const events = felt->scene->motion.events;
    for (int32_t i = 0; scene_landing(felt->scene, VERB_DICE) && i < events->count; i++)
        if (events->at[i].kind == EVENT_MOVED && events->at[i].seat == seat &&
            destination(&events->at[i]) == spot)
            return true;
    return false;
}

/* The middle of its tray; or, out of view, of the tab of its page. */
static Rect place_of(const Felt *felt, Spot spot)
{
    const Zone *const zone = layout_find(&felt->layout, (int32_t)spot);
    const Rect area = zone != NULL
                          ? zone->tray
                          : layout_find(&felt->layout, TARGET_PAGE + (int32_t)page_of(spot))->area;
    return (Rect){area.row + (area.rows - 1) / 2, area.column + area.columns / 2, area.rows, 1};
}

static void draw_sliding(const Felt *felt, Rect from, Rect to, double share, Money amount)
{
    const int32_t row = between(from.row, to.row, share);
    const int32_t column = between(from.column, to.column, share);
    if (max32(from.rows, to.rows) >= CHIP_ROWS)
        draw_round_chip(felt->board, row, column, amount, NO_SEAT);
    else
        draw_chips(felt->board, row, column, amount, CHIP_COLUMNS - 1);
}

static void draw_gain(const Felt *felt, Rect place, Money gain)
{
    const Phrase text = money_within(gain, true, CHIP_COLUMNS - 1);
    canvas_text(canvas_on(felt->board, paper_of_gain(gain)), place.row,
                place.column - text_width(text.text) / 2, TONE_ON_COLOR, text.text);
}

static void draw_event(const Felt *felt, const Event *event)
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

void draw_settlement(const Felt *felt)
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
