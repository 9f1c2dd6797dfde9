/* The winner's cup, and the table's picture in the lobby. */
#include "duel_parts.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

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

/* A natural, with its total beside it. */
void draw_duel_picture(Canvas canvas)
{
    enum { GAP = 2 };
    Hand hand = {0};
    hand_add(&hand, card_of(RANK_ACE, SUIT_SPADES));
    hand_add(&hand, card_of(RANK_KING, SUIT_HEARTS));
    const Phrase total = phrase("%d", hand_total(&hand));
    const int32_t numerals = large_width(canvas, total.text, 1);
    const CardSize size = card_size_within(canvas, canvas.rows, (canvas.columns - numerals) / 2);
    const Rect card = card_area(canvas, size, 0, 0);
    const int32_t scale = min32(duel_scale_within(card.rows / 2), LARGEST_TOTAL);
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
