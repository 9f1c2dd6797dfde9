#include "duel_layout.h"

#include "tui/kit/lettering.h"

enum {
    PLATE_ROWS = 1,
    TALLEST_BAND = 9,
    NARROW_PLAQUE = 9,    /* Two numerals at a scale of 1, and the edges. */
    MIDDLING_PLAQUE = 16, /* The same at a scale of 2. */
    PLAQUE_OVER_CARD = 2,
    COLUMNS_AN_AIR = 36,
    MOST_AIR = 4,
    NAMED_PLAQUE = 20,
    NAMED_PLAQUE_ROWS = 9,
    CARDS_ACROSS = 5,  /* The board is at least this many cards wide. */
    CARDS_IN_FULL = 3, /* A plaque takes no room that so many cards need. */
    DECK_DEPTH = 2,
    WIDEST_GAP = 1,
};

int32_t duel_scale_within(int32_t rows)
{
    return max32(1, 2 * rows / LETTER_PIXELS);
}

/* `room` is shared with the hand. */
static int32_t plaque_width(Rect card, int32_t room)
{
    const int32_t spare = room - CARDS_IN_FULL * (card.columns - 1);
    if (card.rows >= NAMED_PLAQUE_ROWS && spare >= NAMED_PLAQUE)
        return clamp32(spare - CARDS_IN_FULL * WIDEST_GAP, NAMED_PLAQUE,
                       max32(NAMED_PLAQUE, card.columns + PLAQUE_OVER_CARD));
    if (card.rows >= NAMED_PLAQUE_ROWS && spare >= MIDDLING_PLAQUE)
        return MIDDLING_PLAQUE;
    return NARROW_PLAQUE + (spare >= NARROW_PLAQUE + 2 ? 2 : 0); /* Numerals stay centred. */
}

static void place_rows(DuelLayout *layout, int32_t rows, int32_t card_rows)
{
    const int32_t spare = rows - 2 * card_rows;
    const int32_t edge = max32(PLATE_ROWS, spare / 5);
    layout->band.rows = min32(spare - 2 * edge, TALLEST_BAND);
    layout->band.row = (rows - layout->band.rows) / 2;
    const int32_t tops[] = {layout->band.row - card_rows, layout->band.row + layout->band.rows};
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        layout->hands[seat].row = layout->plaques[seat].row = tops[seat];
        layout->plates[seat].row = tops[seat] + (seat == 0 ? -PLATE_ROWS : card_rows);
    }
    layout->deck.row = (rows - card_rows) / 2;
}

DuelLayout duel_lay_out(Canvas board)
{
    const CardSize size = card_size_within(board, (board.rows - 2 * PLATE_ROWS - LARGE_ROWS) / 2,
                                           board.columns / CARDS_ACROSS);
    const Rect card = card_area(board, size, 0, 0);
    const int32_t air = clamp32(board.columns / COLUMNS_AN_AIR, 1, MOST_AIR);
    const int32_t pointer = min32(air + (air > 1), MOST_AIR);
    const int32_t beside_deck = air - 1 + card.columns + DECK_DEPTH;
    const int32_t room = board.columns - air - pointer - beside_deck - (air - 1);
    const int32_t plaque = plaque_width(card, room);
    const int32_t hand = min32(room - plaque, DUEL_CARD_LIMIT * (card.columns + WIDEST_GAP));
    const int32_t left = air + (room - plaque - hand) / 2;
    const int32_t width = plaque + pointer + hand;
    DuelLayout layout = {size, .has_plates = plaque < NAMED_PLAQUE, .pointer = pointer,
                         .band = {0, left, 0, width},
                         .deck = card_area(board, size, 0, left + width + air - 1)};
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        layout.plates[seat] = (Rect){0, left, PLATE_ROWS, board.columns - 2 * left};
        layout.plaques[seat] = (Rect){0, left, card.rows, plaque};
        layout.hands[seat] = (Rect){0, left + plaque + pointer, card.rows, hand};
    }
    place_rows(&layout, board.rows, card.rows);
    return layout;
}

int32_t duel_step(Canvas board, const DuelLayout *layout, int32_t count)
{
    const int32_t width = card_area(board, layout->size, 0, 0).columns;
    const int32_t room = layout->hands[0].columns;
    /* The first two lie where they will stay after a hit, unless they would then overlap. */
    const int32_t least = room >= CARDS_IN_FULL * width ? CARDS_IN_FULL : 2;
    const int32_t spread = (room - width) / (max32(count, least) - 1);
    return clamp32(spread, card_strip(layout->size), width + WIDEST_GAP);
}
