/* The winner's cup, and the table's picture in the lobby. */
#include "duel_parts.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"
#include "tui/table/moments.h"

enum { SHINE = 230, GOLD = 220, DEEP_GOLD = 172, WOOD = 52, LARGEST_TOTAL = 3 };

/* clang-format off */
static const char *const SMALL_CUP[] = {
    "..wggggggd..",
    "ggwggggggddd",
    "g.wggggggd.d",
    "g.wgrrrrgd.d",
    ".gwggggggdd.",
    "...wggggd...",
    "....wggd....",
    ".....gd.....",
    ".....gd.....",
    "....wggd....",
    "...bbbbbb...",
    "..bbrrrrbb..",
};
static const char *const LARGE_CUP[] = {
    "...wwwgggggggggdd...",
    "....ddddddddddddd...",
    "gggggwwgggggggdddddd",
    "g...gwwgggggggdd...d",
    "g...gwwggrrgggdd...d",
    "g...gwggrrrrggdd...d",
    "gg..gwggrrrrggdd..dd",
    ".gg.gwgggrrgggdd.dd.",
    "..gggwggggggggdddd..",
    ".....gwggggggdd.....",
    ".....gggggggddd.....",
    "......gggggddd......",
    "........ggdd........",
    ".........gd.........",
    ".........gd.........",
    "........wggd........",
    ".........gd.........",
    ".......wggggd.......",
    "......wgggggdd......",
    ".....bbbbbbbbbb.....",
    ".....bbrrrrrrbb.....",
    "....bbbbbbbbbbbb....",
};
static const char *const LINE_CUP[] = {
    "  _______  ",
    " (|     |) ",
    " (|  *  |) ",
    "   \\   /   ",
    "    ) (    ",
    "  _|___|_  ",
    " |_______| ",
};
/* clang-format on */

void draw_duel_trophy(Canvas canvas, Rect area, Tone ribbon, double progress)
{
    const int32_t sunk = between(2 * area.rows, 0, ease_out(progress));
    const Canvas place = canvas_part(canvas, area);
    if (!canvas_is_solid(canvas)) {
        for (int32_t i = 0; i < COUNT_OF(LINE_CUP); i++)
            canvas_centred(place, (area.rows - COUNT_OF(LINE_CUP) + sunk) / 2 + i, TONE_GOLD,
                           LINE_CUP[i]);
        return;
    }
    const Tone tones[] = {tone_of_color(SHINE), tone_of_color(GOLD), tone_of_color(DEEP_GOLD),
                          tone_of_color(WOOD), ribbon};
    const bool is_large =
        area.columns >= text_width(LARGE_CUP[0]) && 2 * area.rows >= COUNT_OF(LARGE_CUP);
    const Sprite cup = {is_large ? LARGE_CUP : SMALL_CUP,
                        is_large ? COUNT_OF(LARGE_CUP) : COUNT_OF(SMALL_CUP), "wgdbr", tones};
    canvas_clear(canvas_on(place, TONE_FELT));
    pixels_sprite(place, area.rows - cup.row_count / 2 + sunk,
                  (area.columns - text_width(cup.rows[0])) / 2, cup, 1);
}

static Hand pair_of(Card first, Card second)
{
    Hand hand = {0};
    hand_add(&hand, first);
    hand_add(&hand, second);
    return hand;
}

static void draw_total(Canvas canvas, Rect area, int32_t seat, const Hand *hand)
{
    draw_lettering(canvas, area, tone_of_seat(seat), phrase("%d", hand_total(hand)).text,
                   LARGEST_TOTAL);
}

/* A natural against twenty, with the totals between them; where that is too wide, the natural. */
void draw_duel_picture(Canvas canvas)
{
    enum { GAP = 2 };
    const Hand hands[] = {
        pair_of(card_of(RANK_ACE, SUIT_SPADES), card_of(RANK_KING, SUIT_HEARTS)),
        pair_of(card_of(RANK_JACK, SUIT_CLUBS), card_of(RANK_QUEEN, SUIT_DIAMONDS))};
    const int32_t numerals = large_width(canvas, "21", 1);
    const CardSize size = card_size_within(canvas, canvas.rows, (canvas.columns - numerals) / 2);
    const Rect card = card_area(canvas, size, 0, 0);
    const int32_t row = (canvas.rows - card.rows) / 2;
    const int32_t scale = clamp32(duel_scale_within(card.rows / 2), 1, LARGEST_TOTAL);
    const int32_t middle = scale * numerals + 2 * GAP;
    const int32_t count = canvas.columns >= middle + 3 * card.columns ? DUEL_SEATS : 1;
    const int32_t step = clamp32((canvas.columns - middle) / count - card.columns, card_strip(size),
                                 card.columns + 1);
    const int32_t width = cards_width(canvas, size, 2, step);
    const int32_t left = max32(0, (canvas.columns - count * width - middle) / 2);
    draw_sparkles(canvas, (Rect){0, 0, canvas.rows, canvas.columns}, 1);
    canvas_patch(canvas, (Rect){row, left, card.rows, count * width + middle}, TONE_FELT);
    for (int32_t seat = 0; seat < count; seat++) {
        const int32_t rows = card.rows / count;
        draw_hand(canvas, row, left + seat * (width + middle), size, step, &hands[seat]);
        draw_total(canvas,
                   (Rect){row + seat * (card.rows - rows), left + width + 1 + seat * GAP, rows,
                          middle - GAP * count},
                   seat, &hands[seat]);
    }
}
