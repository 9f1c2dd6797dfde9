/* What the count drill shows. */
#include "cards.h"
#include "casino_blackjack.h"
#include "views.h"

static void draw_in_middle(Canvas place, const Hand *hand, CardSize size)
{
    const int32_t step = cards_step(place, size, hand->count, place.columns - 2);
    draw_hand(place, (place.rows - card_area(place, size, 0, 0).rows) / 2,
              (place.columns - cards_width(place, size, hand->count, step)) / 2, size, step, hand);
}

void draw_flash(Canvas board, const Flash *flash)
{
    if (flash->hand_count == 1) {
        draw_in_middle(board, &flash->hands[0],
                       card_size_within(board, board.rows - 2, board.columns / 2 - 2));
        return;
    }
    const int32_t rows = board.rows / 2;
    const int32_t columns = board.columns / (COUNTED_HANDS - 1);
    const CardSize size = card_size_within(board, rows, columns / 3);
    for (int32_t i = 0; i < flash->hand_count; i++)
        draw_in_middle(canvas_part(board, i == 0 ? (Rect){0, 0, rows, board.columns}
                                                 : (Rect){rows, (i - 1) * columns, rows, columns}),
                       &flash->hands[i], size);
}

void draw_judged_tray(Canvas board, const DrillQuestion *question)
{
    enum { TRAY_COLUMNS = 14, TALLEST_TRAY = 24 };
    const int32_t decks = question->shoe_size / DECK_SIZE;
    const int32_t rows_a_deck = max32(1, min32(board.rows - 4, TALLEST_TRAY) / decks);
    const int32_t rows = rows_a_deck * decks + 1;
    const Rect area = {(board.rows - rows - 2) / 2, (board.columns - TRAY_COLUMNS) / 2, rows,
                       TRAY_COLUMNS};
    /* To scale with the marks: the top row is the rim. */
    draw_discards(canvas_part(board, area),
                  (int32_t)(4 * rows_a_deck * question_decks_in_tray(question)) / 2,
                  2 * rows - 1 - !canvas_is_solid(board));
    for (int32_t deck = 1; deck <= decks; deck++)
        canvas_text(board, area.row + rows - 1 - deck * rows_a_deck, area.column + TRAY_COLUMNS,
                    TONE_PRINT, phrase("─ %s", decks_text(deck).text).text);
    canvas_centred(board, area.row + rows + 1, TONE_PRINT,
                   phrase(_("The discard tray, for a shoe of %s"), decks_text(decks).text).text);
}
