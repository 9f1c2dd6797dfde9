/* Cards on screens that are not a table: the lobby, Learn and the count drill. */
#include "casino.h"
#include "duel.h"
#include "learning.h"
#include "tui/kit/lettering.h"

static Hand ace_with(Card card)
{
    Hand hand = {0};
    hand_add(&hand, card_of(RANK_ACE, SUIT_SPADES));
    hand_add(&hand, card);
    return hand;
}

/* Spread over at most `columns`. */
static void draw_centred(Canvas canvas, int32_t row, int32_t columns, const Hand *hand,
                         CardSize size)
{
    const int32_t step = cards_step(canvas, size, hand->count, columns);
    draw_hand(canvas, row, (canvas.columns - cards_width(canvas, size, hand->count, step)) / 2,
              size, step, hand);
}

void draw_court_cards(Canvas canvas)
{
    Hand hand = ace_with(card_of(RANK_JACK, SUIT_CLUBS));
    hand_add(&hand, card_of(RANK_QUEEN, SUIT_DIAMONDS));
    hand_add(&hand, card_of(RANK_KING, SUIT_HEARTS));
    /* Small enough that over half of each card shows. */
    const CardSize size =
        card_size_within(canvas, canvas.rows, 2 * canvas.columns / (hand.count + 2));
    draw_centred(canvas, canvas.rows - card_shape(canvas, size).rows, canvas.columns, &hand, size);
}

enum { CIRCLE_COLUMNS = 11, FLANK_GAP = 2, BET = 50, WINNINGS = 75 };

static void draw_stakes(Canvas flank)
{
    const int32_t rows = canvas_is_solid(flank) ? CHIP_ROWS + 2 : CHIP_ROWS;
    const bool paid = flank.rows >= 2 * rows;
    const Rect circle = {paid ? flank.rows / 2 : (flank.rows - rows) / 2, 0, rows, CIRCLE_COLUMNS};
    draw_betting_circle(flank, circle, TONE_GOLD);
    draw_round_chip(flank, circle.row + rows / 2, middle_column(circle), BET * DOLLAR, NO_SEAT);
    if (paid)
        draw_round_chip(flank, circle.row - CHIP_ROWS, middle_column(circle) + 2, WINNINGS * DOLLAR,
                        NO_SEAT);
}

/* A natural, between the bet and what it wins. */
void draw_blackjack_picture(Canvas canvas)
{
    const int32_t flank = CIRCLE_COLUMNS + FLANK_GAP;
    const int32_t between_flanks = canvas.columns - 2 * (flank + FLANK_GAP);
    /* The cards shrink, and then the flanks go, rather than hide most of the ace. */
    const int32_t widest = between_flanks * 2 / 3;
    const bool has_flanks = widest >= card_shape(canvas, CARD_MEDIUM).columns;
    const CardSize size =
        card_size_within(canvas, canvas.rows, has_flanks ? widest : canvas.columns / 2);
    const int32_t step =
        cards_step(canvas, size, 2, has_flanks ? between_flanks : canvas.columns - FLANK_GAP);
    const int32_t width = cards_width(canvas, size, 2, step);
    const int32_t rows = card_shape(canvas, size).rows;
    const int32_t top = (canvas.rows - rows) / 2;
    const int32_t left = (canvas.columns - width) / 2;
    const Hand hand = ace_with(card_of(RANK_JACK, SUIT_HEARTS));
    if (has_flanks) {
        const int32_t numerals =
            min32(left, size >= CARD_LARGE ? 2 * CIRCLE_COLUMNS - FLANK_GAP : flank);
        draw_lettering(canvas, (Rect){top, left - numerals, rows, numerals}, TONE_GOLD, "21",
                       size >= CARD_LARGE ? 2 : 1);
        draw_stakes(canvas_part(canvas, (Rect){top, left + width + FLANK_GAP, rows, flank}));
    }
    draw_sparkles(canvas, (Rect){0, left - 2 * flank, canvas.rows, width + 4 * flank}, 1);
    draw_hand(canvas, top, left, size, step, &hand);
}

/* A natural, with its total beside it. */
void draw_duel_picture(Canvas canvas)
{
    enum { GAP = 2, LARGEST_SCALE = 3 };
    const Hand hand = ace_with(card_of(RANK_KING, SUIT_HEARTS));
    const Phrase total = phrase("%d", hand_total(&hand));
    const int32_t numerals = large_width(canvas, total.text, 1);
    const CardSize size = card_size_within(canvas, canvas.rows, (canvas.columns - numerals) / 2);
    const Rect card = card_shape(canvas, size);
    const int32_t scale = min32(duel_scale_within(card.rows / 2), LARGEST_SCALE);
    const int32_t beside = scale * numerals + GAP;
    const int32_t step = cards_step(canvas, size, hand.count, canvas.columns - beside);
    const int32_t width = cards_width(canvas, size, hand.count, step);
    const Rect area = {(canvas.rows - card.rows) / 2,
                       max32(0, (canvas.columns - width - beside) / 2), card.rows, width + beside};
    draw_sparkles(canvas, (Rect){0, 0, canvas.rows, canvas.columns}, 1);
    const Canvas clear = canvas_on(canvas_patch(canvas, area, TONE_FELT), TONE_UNDER);
    draw_hand(clear, 0, 0, size, step, &hand);
    draw_lettering(clear, (Rect){0, width + GAP, card.rows, beside - GAP}, TONE_GOLD, total.text,
                   scale);
}

static void draw_in_middle(Canvas place, const Hand *hand, CardSize size)
{
    draw_centred(place, (place.rows - card_shape(place, size).rows) / 2, place.columns - 2, hand,
                 size);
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

void draw_judged_tray(Canvas board, const CountQuestion *question)
{
    enum { TRAY_COLUMNS = 14, TALLEST_TRAY = 24 };
    const int32_t decks = question->shoe_size / DECK_SIZE;
    const int32_t rows_a_deck = max32(1, min32(board.rows - 4, TALLEST_TRAY) / decks);
    const int32_t rows = rows_a_deck * decks + 1;
    const Rect area = {(board.rows - rows - 2) / 2, (board.columns - TRAY_COLUMNS) / 2, rows,
                       TRAY_COLUMNS};
    /* To scale with the marks: the top row is the rim. */
    draw_discards(canvas_part(board, area),
                  (int32_t)(2 * rows_a_deck * question_decks_in_tray(question)));
    for (int32_t deck = 1; deck <= decks; deck++)
        canvas_text(board, area.row + rows - 1 - deck * rows_a_deck, area.column + TRAY_COLUMNS,
                    TONE_PRINT, phrase("─ %s", decks_text(deck).text).text);
    canvas_centred(board, area.row + rows + 1, TONE_PRINT,
                   phrase(_("The discard tray, for a shoe of %s"), decks_text(decks).text).text);
}
