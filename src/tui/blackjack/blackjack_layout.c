#include "blackjack_layout.h"

enum {
    LEAST_COLUMN = 11,
    NARROWEST_NAME = 9,
    WIDEST_NAME = 20,
    OPEN_LABEL = 11,
    CLOSED_LABEL = 16,
    LABEL_ROWS = 2
};

typedef struct Planner {
    const CasinoBlackjack *game;
    Canvas board;
    BlackjackLayout layout;
} Planner;

bool hand_is_in_play(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    return game->phase != ROUND_BETTING && casino_blackjack_turn(game) == seat &&
           game->hand == hand;
}

Phrase shoe_text(int32_t left)
{
    /* TRANSLATORS: cards in the shoe. */
    return phrase(PLURAL("%d left", "%d left", left), left);
}

int32_t shoe_columns(void)
{
    return max32(text_width(shoe_text(MAX_SHOE).text), text_width(C_("shoe", "shuffle"))) + 1;
}

static int32_t places_for(const CasinoBlackjack *game, int32_t seat)
{
    return max32(1, game->seats[seat].hand_count);
}

static int32_t cards_for(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    const bool card_due = game->phase == ROUND_DRAWING && hand_is_in_play(game, seat, hand);
    return max32(2, game->seats[seat].hands[hand].hand.count + card_due);
}

/* Names get what four small hands in a row leave over. */
static int32_t name_columns(Canvas board)
{
    const int32_t hand = cards_width(board, CARD_SMALL, 2, CARD_STRIP) + OPEN_LABEL;
    return clamp32(board.columns - MAX_SPLIT_HANDS * hand, NARROWEST_NAME, WIDEST_NAME);
}

static Rect card_of_size(const Planner *planner, CardSize size)
{
    return card_area(planner->board, size, 0, 0);
}

/* Returns the row below the dealer's cards. */
static int32_t place_dealer(Planner *planner, CardSize size, int32_t row)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas board = planner->board;
    const int32_t count = max32(2, game->dealer.count + (game->phase == ROUND_DEALER_DRAWING));
    const int32_t margin =
        max32(text_width(_("Dealer")), text_width(hand_result_label(RESULT_NATURAL))) + 1;
    const int32_t room = board.columns - margin - shoe_columns() - 1;
    const int32_t rows = card_of_size(planner, size).rows;
    while (size > CARD_SMALL && cards_width(board, size, count, CARD_STRIP) > room)
        size--;
    const int32_t step = cards_step(board, size, count, room);
    const int32_t width = cards_width(board, size, count, step);
    /* The first two cards are centred, and stay put for as long as the rest fit beside them. */
    const int32_t centred = board.columns / 2 - card_of_size(planner, size).columns;
    const int32_t left =
        size == CARD_LINE ? name_columns(board) : clamp32(centred, margin, margin + room - width);
    const Rect label = size == CARD_LINE
                           ? (Rect){row, left + width + 1, 1, CLOSED_LABEL}
                           : (Rect){row + rows / 2 - 1, left - margin, LABEL_ROWS, margin};
    planner->layout.dealer = (HandPlace){row, left, size, step, label};
    return row + rows;
}

typedef struct RowPlan {
    CardSize playing;
    CardSize waiting;
    int32_t step; /* At most. */
    int32_t gap;
    int32_t top;
} RowPlan;

/* Returns the columns that the row of hands takes. */
static int32_t place_row(Planner *planner, RowPlan plan, int32_t column)
{
    const CasinoBlackjack *const game = planner->game;
    const int32_t bottom = plan.top + 1 + card_of_size(planner, plan.playing).rows;
    const int32_t start = column;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++) {
        const int32_t seat_start = column;
        for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
            const CardSize size = hand_is_in_play(game, seat, hand) ? plan.playing : plan.waiting;
            const Rect card = card_of_size(planner, size);
            const int32_t step = min32(plan.step, card.columns);
            const int32_t cards =
                cards_width(planner->board, size, cards_for(game, seat, hand), step);
            const int32_t width = max32(cards, LEAST_COLUMN);
            planner->layout.hands[seat][hand] = (HandPlace){(plan.top + 1 + bottom - card.rows) / 2,
                                                            column + (width - cards) / 2,
                                                            size,
                                                            step,
                                                            {bottom, column, LABEL_ROWS, width}};
            column += width + 1;
        }
        planner->layout.plates[seat] = (Rect){plan.top, seat_start, 1, column - 1 - seat_start};
        column += plan.gap;
    }
    return column - start - 1 - plan.gap;
}

static bool try_row(Planner *planner, CardSize playing, CardSize waiting)
{
    const Canvas board = planner->board;
    const Rect card = card_of_size(planner, playing);
    /* The dealer, the headline, the plates, the cards, their labels, and the rack of chips. */
    const int32_t spare = board.rows - (2 * card.rows + LABEL_ROWS + 3);
    const int32_t air = min32(spare / 4, 3);
    const int32_t below_dealer = place_dealer(planner, playing, (spare - 2 * air) / 2);
    planner->layout.headline_row = below_dealer + air;
    RowPlan plan = {playing, waiting, card.columns, 0, below_dealer + 2 * air + 1};
    while (plan.step > CARD_STRIP && place_row(planner, plan, 0) > board.columns)
        plan.step--;
    const int32_t unused = board.columns - place_row(planner, plan, 0);
    plan.gap = unused / (planner->game->bank.seat_count + 1);
    place_row(planner, plan, (board.columns - place_row(planner, plan, 0)) / 2);
    return spare >= 0 && unused >= 0;
}

typedef struct ListPlan {
    CardSize dealer;
    CardSize playing;
    CardSize waiting;
} ListPlan;

/* Lists a seat's hands from `row`, and returns the row below them. */
static int32_t list_seat(Planner *planner, int32_t seat, ListPlan plan, int32_t row)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas board = planner->board;
    int32_t column = name_columns(board);
    int32_t bottom = row;
    planner->layout.plates[seat] =
        (Rect){row + (plan.waiting != CARD_LINE), 0, 1, name_columns(board) - 1};
    for (int32_t hand = 0; hand < places_for(game, seat); hand++) {
        const CardSize size = hand_is_in_play(game, seat, hand) ? plan.playing : plan.waiting;
        const int32_t count = cards_for(game, seat, hand);
        const int32_t rows = card_of_size(planner, size).rows;
        const bool long_label =
            size == CARD_LINE && game->seats[seat].hands[hand].result != RESULT_OPEN;
        const int32_t label = long_label ? CLOSED_LABEL : OPEN_LABEL;
        const int32_t step =
            size <= CARD_SMALL
                ? CARD_STRIP
                : cards_step(board, size, count, board.columns - name_columns(board) - label);
        const int32_t cards = cards_width(board, size, count, step);
        if (column + cards + label > board.columns) {
            row = bottom;
            column = name_columns(board);
        }
        HandPlace *const place = &planner->layout.hands[seat][hand];
        *place =
            (HandPlace){row,
                        min32(column, board.columns - cards),
                        size,
                        step,
                        {row + (rows - 1) / 2, column + cards, min32(rows, LABEL_ROWS), label}};
        bottom = max32(bottom, row + rows);
        column += cards + label;
        if (column > board.columns)
            place->label = (Rect){bottom++, name_columns(board), 1, CLOSED_LABEL};
    }
    return bottom;
}

static bool try_list(Planner *planner, ListPlan plan)
{
    const CasinoBlackjack *const game = planner->game;
    const int32_t top = place_dealer(planner, plan.dealer, 0);
    const int32_t bottom = planner->board.rows - (game->phase == ROUND_BETTING);
    int32_t end = top;
    for (int32_t seat = 0; seat < game->bank.seat_count; seat++)
        end = list_seat(planner, seat, plan, end);
    const int32_t spare = bottom - end;
    planner->layout.headline_row = spare > 0 ? top : -1;
    for (int32_t seat = 0, row = top + (spare > 0); seat < game->bank.seat_count; seat++)
        row = list_seat(planner, seat, plan, row + (spare > game->bank.seat_count));
    return spare >= 0;
}

BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas board)
{
    Planner planner = {.game = game, .board = board};
    const CardSize largest =
        card_size_within(board, (board.rows - LABEL_ROWS - 3) / 2, board.columns);
    for (CardSize playing = largest; playing >= CARD_NORMAL; playing--)
        for (CardSize waiting = playing; waiting >= CARD_SMALL; waiting--)
            if (try_row(&planner, playing, waiting))
                return planner.layout;
    const ListPlan plans[] = {
        {largest, largest, CARD_SMALL},        {CARD_NORMAL, CARD_NORMAL, CARD_SMALL},
        {CARD_SMALL, CARD_NORMAL, CARD_SMALL}, {CARD_NORMAL, CARD_NORMAL, CARD_LINE},
        {CARD_SMALL, CARD_NORMAL, CARD_LINE},  {CARD_LINE, CARD_NORMAL, CARD_LINE},
        {CARD_LINE, CARD_SMALL, CARD_LINE},    {CARD_LINE, CARD_LINE, CARD_LINE},
    };
    for (int32_t i = 0; i < COUNT_OF(plans) && !try_list(&planner, plans[i]); i++) {
    }
    return planner.layout;
}
