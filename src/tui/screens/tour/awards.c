#include "awards.h"

#include "felt/store/run_file.h"
#include "tui/kit/pixels.h"

/* clang-format off */
static const char *const STAR[] = {
    ".....a.....",
    "....aab....",
    "....aab....",
    "aaaaaabbbbb",
    ".aaaabbbbc.",
    "..aabbbbc..",
    "..abbbbbc..",
    ".abbb.bbcc.",
    ".bbc...ccc.",
};
static const char *const LINE_STARS[2][STAR_ROWS] = {
    {"     .     ", " ...' '... ", "  '.   .'  ", "  : .'. :  ", "  ''   ''  "},
    {"     A     ", " ___/*\\___ ", " '.*****.' ", "  /**^**\\  ", " /.'   '.\\ "},
};
static const char *const LIFE[] = {
    ".abba.",
    "aaaaaa",
    "baccab",
    "baccab",
    "aaaaaa",
    ".abba.",
};
static const char *const LOST_LIFE[] = {
    ".aaaa.",
    "a....a",
    "a....a",
    "a....a",
    "a....a",
    ".aaaa.",
};
static const char *const LINE_LIVES[2][LIFE_ROWS] = {
    {" .  . ", ":    :", " '  ' "},
    {" .--. ", "( ## )", " '--' "},
};
/* clang-format on */

enum { PALE_GOLD = 228, GOLD = 220, DEEP_GOLD = 214, GREY = 240, DARK_GREY = 238 };
enum { RED = 160, WHITE = 231, PINK = 224 };

static void draw_lines(Canvas canvas, const char *const *lines, int32_t count, Tone ink)
{
    for (int32_t row = 0; row < count; row++)
        canvas_text(canvas, row, 0, ink, lines[row]);
}

void draw_large_star(Canvas canvas, bool is_lit, int32_t scale)
{
    const Tone tones[] = {tone_of_color(is_lit ? PALE_GOLD : GREY),
                          tone_of_color(is_lit ? GOLD : DARK_GREY),
                          tone_of_color(is_lit ? DEEP_GOLD : DARK_GREY)};
    if (canvas_is_solid(canvas))
        pixels_sprite(canvas, scale, 0, (Sprite){STAR, COUNT_OF(STAR), "abc", tones}, scale);
    else
        draw_lines(canvas, LINE_STARS[is_lit], STAR_ROWS, is_lit ? TONE_GOLD : TONE_DIM);
}

void draw_life(Canvas canvas, bool is_kept, int32_t scale)
{
    const Tone tones[] = {tone_of_color(is_kept ? RED : GREY), tone_of_color(WHITE),
                          tone_of_color(PINK)};
    if (canvas_is_solid(canvas))
        pixels_sprite(canvas, 0, 0,
                      (Sprite){is_kept ? LIFE : LOST_LIFE, COUNT_OF(LIFE), "abc", tones}, scale);
    else
        draw_lines(canvas, LINE_LIVES[is_kept], LIFE_ROWS, is_kept ? TONE_BAD : TONE_DIM);
}

void draw_stars(Canvas canvas, int32_t row, int32_t column, int32_t stars)
{
    for (int32_t i = 0; i < MOST_STARS; i++)
        canvas_rune(canvas, row, column + i, i < stars ? TONE_GOLD : TONE_DIM,
                    i < stars ? L'★' : L'·');
}

int32_t draw_small_lives(Canvas canvas, int32_t row, int32_t column, int64_t lives)
{
    const Rune lost = canvas.display->glyphs == GLYPHS_ASCII ? '.' : L'○';
    for (int32_t i = 0; i < RUN_LIVES; i++)
        column = 1 + canvas_text(canvas, row, column, i < lives ? TONE_BAD : TONE_DIM,
                                 rune_text(i < lives ? L'●' : lost).text);
    return column;
}

Phrase star_caption(const Stop *stop, int32_t star)
{
    if (star == 2)
        return phrase(PLURAL("at most %s mistake", "at most %s mistakes", stop->slips),
                      grouped(stop->slips).text);
    return phrase("%s", star == 1 ? C_("for a star", "a win") : _("no mistake"));
}
