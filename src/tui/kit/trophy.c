#include "trophy.h"

#include "pixels.h"
#include "widgets.h"

enum { SHINE = 230, GOLD = 220, DEEP_GOLD = 172, WOOD = 52 };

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

void draw_trophy(Canvas canvas, Rect area, Tone ribbon, double progress)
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
    canvas_fill(place, TONE_FELT);
    pixels_sprite(place, area.rows - cup.row_count / 2 + sunk,
                  (area.columns - text_width(cup.rows[0])) / 2, cup, 1);
}
