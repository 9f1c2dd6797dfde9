/* Hands side by side round the rail. Every plan is given a merit, and the best that fits wins. */
#include "blackjack_planner.h"

#include "tui/kit/lettering.h"
#include "tui/table/chips.h"

enum {
    LEAST_COLUMNS = 11, /* A betting circle, or "lost -$100". */
    TOTAL_COLUMNS = 8,
    WIDEST_GAP = 12,
    PRINT_COLUMNS = 51,
    FULL_PRINT_ROWS = 4,
    AIRY_PRINT_ROWS = 6,
    SPREADS = 6,
    CURVES = 3,
    MOST_AIR = 3
};

/* What goes with a hand's cards. */
typedef enum Dress {
    DRESS_FLAT,   /* Two rows of text beneath. */
    DRESS_CIRCLE, /* A betting circle too. */
    DRESS_TOTAL,  /* And large numerals beside that. */
    DRESS_FLANKS, /* The numerals to the left of the cards and the circle to the right. */
} Dress;

typedef struct Dressing {
    Dress playing;
    Dress waiting;
    int32_t merit;
} Dressing;

typedef struct ArcPlan {
    CardSize dealer;
    CardSize playing;
    CardSize waiting;
    Dressing dressing;
    int32_t curve;  /* Of CURVES. */
    int32_t spread; /* Of SPREADS: the hand in play, from strips to whole cards. */
    int32_t air;    /* Rows of bare felt inside the rail. */
} ArcPlan;

/* While no hand is in play, the seat that last bet has the place of honour. */
static bool is_foremost(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    const int32_t turn = casino_blackjack_turn(game);
    if (turn == NO_SEAT || game->phase == ROUND_BETTING)
        return seat == game->bank.betting && hand == 0;
    return hand_is_in_play(game, seat, hand);
}

static Rect moved(Rect area, int32_t down, int32_t across)
{
    return (Rect){area.row + down, area.column + across, area.rows, area.columns};
}

/* Returns the columns that the hand takes, from 0. */
static int32_t dress_flanks(HandPlace *place, int32_t circle_rows)
{
    const int32_t numerals = place->size >= CARD_LARGE ? 6 : 3;
    const int32_t flank = place->size >= CARD_LARGE ? 2 * TOTAL_COLUMNS : LEAST_COLUMNS + 1;
    const int32_t right = flank + place->cards.columns + 2;
    const int32_t top = (place->cards.rows - max32(numerals, circle_rows) - 1) / 2;
    place->cards.column = flank + 1;
    place->tag = (Rect){top, 0, 1, flank};
    place->total = (Rect){top + 1, 0, max32(numerals, circle_rows - 1), flank};
    place->note = (Rect){top, right, 1, flank};
    place->circle =
        (Rect){top + 1, right + (flank - LEAST_COLUMNS) / 2, circle_rows, LEAST_COLUMNS};
    return right + flank;
}

static int32_t dress(HandPlace *place, Dress kind, int32_t circle_rows)
{
    if (kind == DRESS_FLANKS)
        return dress_flanks(place, circle_rows);
    const int32_t foot = LEAST_COLUMNS + (kind == DRESS_TOTAL ? TOTAL_COLUMNS : 0);
    const int32_t width = max32(place->cards.columns, foot);
    const int32_t words = min32(width, 2 * LEAST_COLUMNS);
    const int32_t row = place->cards.rows;
    const int32_t left = (width - foot) / 2;
    place->cards.column = (width - place->cards.columns) / 2;
    place->tag = (Rect){row, (width - words) / 2, 1, words};
    place->note = moved(place->tag, 1, 0);
    if (kind != DRESS_FLAT)
        place->circle = (Rect){row + 1, left + foot - LEAST_COLUMNS, circle_rows, LEAST_COLUMNS};
    if (kind == DRESS_TOTAL)
        place->total = (Rect){row + 2, left, 3, TOTAL_COLUMNS - 1};
    return width;
}

static int32_t shape_hand(Planner *planner, ArcPlan plan, int32_t seat, int32_t hand)
{
    const Canvas table = planner->table;
    const bool foremost = is_foremost(planner->game, seat, hand);
    const CardSize size = foremost ? plan.playing : plan.waiting;
    const Rect card = card_area(table, size, 0, 0);
    const int32_t widest = foremost ? cards_step(table, size, 2, table.columns) : 0;
    const int32_t step =
        card_strip(size) + max32(0, widest - card_strip(size)) * plan.spread / SPREADS;
    HandPlace *const place = &planner->layout.hands[seat][hand];
    *place = (HandPlace){
        .size = size,
        .step = step,
        .cards = {0, 0, card.rows,
                  cards_width(table, size, cards_for(planner->game, seat, hand), step)}};
    return dress(place, foremost ? plan.dressing.playing : plan.dressing.waiting,
                 canvas_is_solid(table) ? CHIP_ROWS + 2 : CHIP_ROWS);
}

/* Moves the hand to `column`, and as near to the rail as it will go. */
static void seat_hand(const Rail *rail, HandPlace *place, int32_t column, int32_t air)
{
    Rect *const parts[] = {&place->cards, &place->tag, &place->note, &place->total, &place->circle};
    int32_t down = rail->rows;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i]->rows > 0)
            down = min32(down, rail_floor(rail, moved(*parts[i], 0, column)) - parts[i]->row -
                                   parts[i]->rows);
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        *parts[i] = moved(*parts[i], down - air, column);
}

/* Shortens the print to make way for a hand. False if that is in the way of the dealer's things. */
static bool make_way(BlackjackLayout *layout, const HandPlace *place, int32_t width, int32_t column)
{
    const Rect below = {place->cards.row, column, layout->rail.rows, width};
    const Rect things[] = {layout->dealer.cards, layout->dealer.note, layout->shoe, layout->tray};
    if (rects_meet(below, layout->print))
        layout->print.rows = below.row - layout->print.row;
    for (int32_t i = 0; i < COUNT_OF(things); i++)
        if (rects_meet(below, things[i]))
            return false;
    return below.row >= layout->print.row - 2 && layout->print.rows > 0;
}

static bool try_plan(Planner *planner, ArcPlan plan)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas table = planner->table;
    BlackjackLayout *const layout = &planner->layout;
    int32_t widths[BLACKJACK_SEATS][MAX_SPLIT_HANDS] = {0};
    layout->rail = rail_of(table, table.rows * plan.curve * 3 / (2 * CURVES + 1));
    int32_t taken = -1;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
            widths[seat][hand] = shape_hand(planner, plan, seat, hand);
            taken += widths[seat][hand] + 1;
        }
    const int32_t unused =
        table.columns - 2 * (layout->rail.side + (layout->rail.side > 1)) - taken;
    if (unused < 0)
        return false;
    const int32_t top = place_dealer(planner, plan.dealer, layout->rail.far + plan.air);
    const int32_t print = min32(max32(PRINT_COLUMNS, table.columns / 2), table.columns - 4);
    layout->print = (Rect){top, (table.columns - print) / 2, 0, print};
    layout->print.rows = rail_floor(&layout->rail, layout->print) - top;
    const int32_t gap = min32(unused / (game->bank.seat_count + 2), WIDEST_GAP);
    int32_t column = (table.columns - taken - gap * (game->bank.seat_count - 1)) / 2;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++, column += gap)
        for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
            seat_hand(&layout->rail, &layout->hands[seat][hand], column, plan.air);
            if (!make_way(layout, &layout->hands[seat][hand], widths[seat][hand], column))
                return false;
            column += widths[seat][hand] + 1;
        }
    return true;
}

typedef struct Candidate {
    ArcPlan plan;
    int32_t merit;
} Candidate;

/* Cards overlap, and the curve flattens, before anything shrinks. */
static void try_sizes(Planner *planner, ArcPlan plan, Candidate *best)
{
    enum {
        PLAYING = 24,
        DEALER = 14,
        WAITING = 14,
        CURVE = 5,
        PRINT = 6,
        SPREAD = 2,
        ODD_DEALER = 24,
        LETTERED = 8
    };
    /* The dealer's cards should be of the same kind as those in play. */
    const bool is_odd = plan.dealer < plan.playing && plan.dealer <= CARD_NORMAL;
    const int32_t sizes = PLAYING * (int32_t)plan.playing + DEALER * (int32_t)plan.dealer +
                          WAITING * (int32_t)plan.waiting + plan.dressing.merit -
                          ODD_DEALER * is_odd;
    for (plan.curve = CURVES; plan.curve > 0; plan.curve--)
        for (plan.spread = SPREADS; plan.spread >= 0; plan.spread--) {
            const int32_t merit = sizes + CURVE * plan.curve + SPREAD * plan.spread;
            if (merit + PRINT * FULL_PRINT_ROWS + LETTERED <= best->merit ||
                !try_plan(planner, plan))
                continue;
            const int32_t rows = min32(planner->layout.print.rows, FULL_PRINT_ROWS);
            const int32_t whole = merit + PRINT * rows + LETTERED * (rows >= LARGE_ROWS);
            if (whole > best->merit)
                *best = (Candidate){plan, whole};
        }
}

static Candidate best_plan(Planner *planner)
{
    static const Dressing dressings[] = {
        {DRESS_TOTAL, DRESS_TOTAL, 36},  {DRESS_FLANKS, DRESS_CIRCLE, 37},
        {DRESS_TOTAL, DRESS_CIRCLE, 33}, {DRESS_CIRCLE, DRESS_CIRCLE, 28},
        {DRESS_FLANKS, DRESS_FLAT, 18},  {DRESS_FLAT, DRESS_FLAT, 0}};
    Candidate best = {0};
    for (CardSize playing = planner->largest; playing >= CARD_NORMAL; playing--)
        for (CardSize dealer = playing; dealer >= playing - 1; dealer--)
            for (CardSize waiting = playing - 1; waiting >= CARD_SMALL; waiting--)
                for (int32_t i = 0; i < COUNT_OF(dressings); i++)
                    try_sizes(planner,
                              (ArcPlan){dealer, playing, waiting, .dressing = dressings[i]}, &best);
    return best;
}

static bool is_bare(const Planner *planner, Rect area)
{
    const BlackjackLayout *const layout = &planner->layout;
    bool bare = rail_holds(&layout->rail, area);
    for (int32_t seat = 0; seat < planner->game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(planner->game, seat); hand++) {
            const HandPlace *const place = &layout->hands[seat][hand];
            const Rect parts[] = {place->cards, place->tag,    place->note,
                                  place->total, place->circle, place->winnings};
            for (int32_t i = 0; i < COUNT_OF(parts); i++)
                bare &= !rects_meet(area, parts[i]);
        }
    return bare;
}

static void place_winnings(Planner *planner, HandPlace *place)
{
    const Rect circle = place->circle;
    const Rect right = {circle.row + 1, circle.column + circle.columns, circle.rows - 1,
                        CHIP_COLUMNS};
    const Rect sides[] = {right, moved(right, 0, -circle.columns - CHIP_COLUMNS),
                          moved(right, circle.rows - 1, -(circle.columns + CHIP_COLUMNS) / 2)};
    for (int32_t i = 0; i < COUNT_OF(sides) && circle.rows > 0 && place->winnings.rows == 0; i++)
        if (is_bare(planner, sides[i]) && !rects_meet(sides[i], planner->layout.print))
            place->winnings = sides[i];
}

static void widen_print(Planner *planner)
{
    BlackjackLayout *const layout = &planner->layout;
    for (Rect wider = layout->print; is_bare(planner, wider); wider.column--, wider.columns += 2)
        layout->print = wider;
}

bool place_on_arc(Planner *planner)
{
    Candidate best = best_plan(planner);
    if (best.merit == 0)
        return false;
    /* Rows to spare go to the margins, once the print has its share. */
    best.plan.air = MOST_AIR;
    while (!(try_plan(planner, best.plan) &&
             (best.plan.air == 0 ||
              planner->layout.print.rows >=
                  min32(FULL_PRINT_ROWS + 2 * (best.plan.air - 1), AIRY_PRINT_ROWS))))
        best.plan.air--;
    widen_print(planner);
    for (int32_t seat = 0; seat < planner->game->bank.seat_count; seat++)
        for (int32_t hand = 0; hand < places_for(planner->game, seat); hand++)
            place_winnings(planner, &planner->layout.hands[seat][hand]);
    return true;
}
