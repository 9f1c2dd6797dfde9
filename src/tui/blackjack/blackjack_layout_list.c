/* A crowded table: each seat's name, and then its hands, on as many lines as they need. */
#include "blackjack_planner.h"

enum {
    NARROWEST_NAME = 9,
    WIDEST_NAME = 20,
    TOTAL_LABEL = 4,
    OPEN_LABEL = 11,
    CLOSED_LABEL = 16,
    MOST_PRINT_ROWS = 4
};

typedef struct ListPlan {
    CardSize dealer;
    CardSize playing;
    CardSize waiting;
} ListPlan;

/* The columns that the list may use. */
typedef struct Margins {
    int32_t names;
    int32_t hands;
    int32_t end;
} Margins;

/* Names get what four small hands in a row leave over. */
static Margins margins_of(const Planner *planner)
{
    const Canvas table = planner->table;
    const int32_t side = planner->layout.rail.side + (planner->layout.rail.side > 1);
    const int32_t hand = cards_width(table, CARD_SMALL, 2, CARD_STRIP) + OPEN_LABEL;
    const int32_t name =
        clamp32(table.columns - 2 * side - MAX_SPLIT_HANDS * hand, NARROWEST_NAME, WIDEST_NAME);
    return (Margins){side, side + name, table.columns - side};
}

/* Beside a line of cards there is one row for the total and the note; beside any others, two. */
static void label_hand(HandPlace *place, Rect label)
{
    const bool one_row = label.rows == 1;
    const int32_t row = label.row + (label.rows - 1) / 2;
    place->tag = (Rect){row, label.column, 1, one_row ? TOTAL_LABEL : label.columns};
    place->note = one_row
                      ? (Rect){row, label.column + TOTAL_LABEL, 1, label.columns - TOTAL_LABEL - 1}
                      : (Rect){row + 1, label.column, 1, label.columns};
}

/* Lists a seat's hands from `row`, and returns the row below them. */
static int32_t list_seat(Planner *planner, int32_t seat, ListPlan plan, int32_t row)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas table = planner->table;
    const Margins margins = margins_of(planner);
    int32_t column = margins.hands;
    int32_t bottom = row;
    planner->layout.plates[seat] = (Rect){row + (plan.waiting != CARD_LINE), margins.names, 1,
                                          margins.hands - margins.names - 1};
    for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
        CardSize size = hand_is_in_play(game, seat, hand) ? plan.playing : plan.waiting;
        const int32_t count = cards_for(game, seat, hand);
        while (size > CARD_LINE &&
               margins.hands + cards_width(table, size, count, card_strip(size)) > margins.end)
            size--;
        const int32_t rows = card_area(table, size, 0, 0).rows;
        const bool long_label =
            size == CARD_LINE && game->seats[seat].hands[hand].result != RESULT_OPEN;
        const int32_t label = long_label ? CLOSED_LABEL : OPEN_LABEL;
        const int32_t room = min32(margins.end - margins.hands - label, table.columns / 3);
        const int32_t step = size <= CARD_SMALL ? CARD_STRIP : cards_step(table, size, count, room);
        const int32_t cards = cards_width(table, size, count, step);
        if (column + cards + label > margins.end) {
            /* The very longest hands need the name's columns, so they go beneath it. */
            row = max32(bottom, margins.hands + cards > margins.end
                                    ? planner->layout.plates[seat].row + 1
                                    : row);
            column = margins.hands;
        }
        HandPlace *const place = &planner->layout.hands[seat][hand];
        *place = (HandPlace){.size = size,
                             .step = step,
                             .cards = {row, min32(column, margins.end - cards), rows, cards}};
        bottom = max32(bottom, row + rows);
        column += cards + label;
        label_hand(place, column > margins.end ? (Rect){bottom++, margins.hands, 1, CLOSED_LABEL}
                                               : (Rect){row, column - label, rows, label});
    }
    return bottom;
}

/* With no shoe and no tray. The rules in short take what is left of the line. */
static int32_t list_dealer(Planner *planner)
{
    const CasinoBlackjack *const game = planner->game;
    BlackjackLayout *const layout = &planner->layout;
    const Margins margins = margins_of(planner);
    const int32_t row = layout->rail.far;
    const int32_t count = max32(2, game->dealer.count + (game->phase == ROUND_DEALER_DRAWING));
    const int32_t width = cards_width(planner->table, CARD_LINE, count, CARD_STRIP);
    const int32_t end = min32(margins.hands + width + 1, margins.end);
    layout->shoe = layout->tray = (Rect){row, margins.end, 0, 0};
    layout->dealer = (HandPlace){.size = CARD_LINE,
                                 .step = CARD_STRIP,
                                 .cards = {row, margins.hands, 1, width},
                                 .tag = {row, margins.names, 1, margins.hands - margins.names - 1},
                                 .note = {row, end, 1, min32(OPEN_LABEL, margins.end - end)}};
    return row + 1;
}

static bool try_list(Planner *planner, ListPlan plan)
{
    const int32_t seats = planner->game->bank.seat_count;
    BlackjackLayout *const layout = &planner->layout;
    layout->rail = rail_of(planner->table, LEAST_CURVE);
    const Margins margins = margins_of(planner);
    const Rect span = {0, margins.names, 0, margins.end - margins.names};
    const int32_t top = plan.dealer == CARD_LINE
                            ? list_dealer(planner)
                            : place_dealer(planner, plan.dealer, layout->rail.far);
    int32_t row = top;
    for (int32_t seat = 0; seat < seats; seat++)
        row = list_seat(planner, seat, plan, row);
    const int32_t spare = rail_floor(&layout->rail, span) - row;
    layout->print = (Rect){top, span.column, clamp32(spare, 0, MOST_PRINT_ROWS), span.columns};
    const int32_t gap = spare - layout->print.rows >= seats;
    row = top + layout->print.rows;
    for (int32_t seat = 0; seat < seats; seat++)
        row = list_seat(planner, seat, plan, row + gap);
    /* What is left beneath the list may curve. */
    layout->rail =
        rail_of(planner->table, min32(2 * (planner->table.rows - row), planner->table.rows));
    return spare >= (plan.dealer != CARD_LINE);
}

void place_in_list(Planner *planner)
{
    const CardSize medium = planner->largest < CARD_MEDIUM ? planner->largest : CARD_MEDIUM;
    const ListPlan plans[] = {
        {medium, planner->largest, CARD_SMALL},
        {medium, medium, CARD_SMALL},
        {CARD_NORMAL, CARD_NORMAL, CARD_SMALL},
        {CARD_SMALL, CARD_NORMAL, CARD_SMALL},
        {medium, medium, CARD_LINE},
        {CARD_NORMAL, CARD_NORMAL, CARD_LINE},
        {CARD_SMALL, CARD_NORMAL, CARD_LINE},
        {CARD_LINE, CARD_NORMAL, CARD_LINE},
        {CARD_LINE, CARD_SMALL, CARD_LINE},
        {CARD_LINE, CARD_LINE, CARD_LINE},
    };
    planner->layout.is_list = true;
    for (int32_t i = 0; i < COUNT_OF(plans) && !try_list(planner, plans[i]); i++) {
    }
}
