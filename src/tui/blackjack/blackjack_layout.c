#include "blackjack_planner.h"

enum {
    PAINTED_ROWS = 26, /* A smaller table keeps to line art. */
    LEAST_SHOE = 9,
    WIDEST_SHOE = 26,
    LEAST_TRAY = 7,
    TOTAL_COLUMNS = 7,
    TALL_CARD_ROWS = 13 /* Beside which numerals are twice the size. */
};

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

Phrase cut_text(int32_t penetration)
{
    return phrase(C_("shoe", "cut %d%%"), penetration);
}

int32_t cards_for(const CasinoBlackjack *game, int32_t seat, int32_t hand)
{
    const bool card_due = game->phase == ROUND_DRAWING && hand_is_in_play(game, seat, hand);
    return max32(2, game->seats[seat].hands[hand].hand.count + card_due);
}

/* They grow with the table, but reach no lower than the dealer's cards. */
static void place_shoe_and_tray(BlackjackLayout *layout, int32_t row, int32_t card_rows)
{
    const Rail *const rail = &layout->rail;
    const int32_t margin = rail->side + max32(1, rail->columns / 30 - 1);
    const int32_t shoe = clamp32(rail->columns / 6, LEAST_SHOE, WIDEST_SHOE);
    const int32_t tray = max32(LEAST_TRAY, shoe * 3 / 5);
    const int32_t rows = min32(card_rows, shoe / 3 + SHOE_TEXT_ROWS);
    const int32_t top = row + (card_rows > rows);
    layout->shoe = (Rect){top, rail->columns - margin - shoe, rows, shoe};
    layout->tray = (Rect){top, margin, rows, tray};
}

/* The name, over the total: in numerals as large as the cards, where they have room. */
static void label_dealer(HandPlace *place, int32_t columns)
{
    const Rect cards = place->cards;
    const int32_t numerals = place->size < CARD_NORMAL ? 0 : columns > 2 * TOTAL_COLUMNS ? 6 : 3;
    const int32_t row = cards.row + (cards.rows - numerals - 2) / 2;
    const int32_t column = cards.column - columns;
    place->tag = (Rect){row, column, 1, columns - 1};
    place->total = (Rect){row + 1, column, numerals, columns - 1};
    place->note = (Rect){row + 1 + numerals, column, 1, columns - 1};
}

int32_t place_dealer(Planner *planner, CardSize size, int32_t row)
{
    const CasinoBlackjack *const game = planner->game;
    const Canvas table = planner->table;
    BlackjackLayout *const layout = &planner->layout;
    const int32_t count = max32(2, game->dealer.count + (game->phase == ROUND_DEALER_DRAWING));
    const int32_t rows = card_area(table, size, 0, 0).rows;
    place_shoe_and_tray(layout, row, rows);
    const int32_t label = rows >= TALL_CARD_ROWS ? 2 * TOTAL_COLUMNS + 3 : TOTAL_COLUMNS + 3;
    const int32_t first = layout->tray.column + layout->tray.columns + label;
    const int32_t room = layout->shoe.column - 1 - first;
    while (size > CARD_LINE && cards_width(table, size, count, card_strip(size)) > room)
        size--;
    const int32_t step = cards_step(table, size, count, room);
    const int32_t width = cards_width(table, size, count, step);
    /* The first two cards are centred, and stay put for as long as the rest fit beside them. */
    const int32_t centred =
        (table.columns - cards_width(table, size, 2, cards_step(table, size, 2, room))) / 2;
    layout->dealer = (HandPlace){.size = size,
                                 .step = step,
                                 .cards = {row, max32(first, min32(centred, first + room - width)),
                                           card_area(table, size, 0, 0).rows, width}};
    label_dealer(&layout->dealer, size >= CARD_LARGE ? label : TOTAL_COLUMNS + 3);
    return width <= room && size > CARD_LINE ? row + rows : table.rows;
}

BlackjackLayout blackjack_layout(const CasinoBlackjack *game, Canvas table)
{
    Planner planner = {.game = game,
                       .table = table,
                       .largest = table.rows < PAINTED_ROWS
                                      ? CARD_NORMAL
                                      : card_size_within(table, table.rows / 2, table.columns)};
    if (!place_on_arc(&planner))
        place_in_list(&planner);
    return planner.layout;
}
