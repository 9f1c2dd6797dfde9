/* The lobby's picture: a natural, between the bet and what it wins. */
#include "casino_blackjack.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"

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

void draw_blackjack_picture(Canvas canvas)
{
    const int32_t flank = CIRCLE_COLUMNS + FLANK_GAP;
    const int32_t between_flanks = canvas.columns - 2 * (flank + FLANK_GAP);
    /* The cards shrink, and then the flanks go, rather than hide most of the ace. */
    const int32_t widest = between_flanks * 2 / 3;
    const bool has_flanks = widest >= card_area(canvas, CARD_MEDIUM, 0, 0).columns;
    const CardSize size =
        card_size_within(canvas, canvas.rows, has_flanks ? widest : canvas.columns / 2);
    const int32_t step =
        cards_step(canvas, size, 2, has_flanks ? between_flanks : canvas.columns - FLANK_GAP);
    const int32_t width = cards_width(canvas, size, 2, step);
    const int32_t rows = card_area(canvas, size, 0, 0).rows;
    const int32_t top = (canvas.rows - rows) / 2;
    const int32_t left = (canvas.columns - width) / 2;
    Hand hand = {0};
    hand_add(&hand, card_of(RANK_ACE, SUIT_SPADES));
    hand_add(&hand, card_of(RANK_JACK, SUIT_HEARTS));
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
