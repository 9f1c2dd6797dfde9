#include "lettering.h"

#include "pixels.h"

#include <string.h>
#include <wctype.h>

enum { FONT_ROWS = 5 };

/* clang-format off */
static const char *const FONT['Z' + 1] = {
    ['0'] = "###/#.#/#.#/#.#/###", ['1'] = ".#./##./.#./.#./###",
    ['2'] = "###/..#/###/#../###", ['3'] = "###/..#/.##/..#/###",
    ['4'] = "#.#/#.#/###/..#/..#", ['5'] = "###/#../###/..#/###",
    ['6'] = "###/#../###/#.#/###", ['7'] = "###/..#/..#/.#./.#.",
    ['8'] = "###/#.#/###/#.#/###", ['9'] = "###/#.#/###/..#/###",
    ['A'] = ".##./#..#/####/#..#/#..#", ['B'] = "###./#..#/###./#..#/###.",
    ['C'] = ".###/#.../#.../#.../.###", ['D'] = "###./#..#/#..#/#..#/###.",
    ['E'] = "###/#../##./#../###", ['F'] = "###/#../##./#../#..",
    ['G'] = ".###/#.../#.##/#..#/.###", ['H'] = "#..#/#..#/####/#..#/#..#",
    ['I'] = "###/.#./.#./.#./###", ['J'] = ".##/..#/..#/#.#/.#.",
    ['K'] = "#..#/#.#./##../#.#./#..#", ['L'] = "#../#../#../#../###",
    ['M'] = "#...#/##.##/#.#.#/#...#/#...#", ['N'] = "#..#/##.#/#.##/#..#/#..#",
    ['O'] = ".##./#..#/#..#/#..#/.##.", ['P'] = "###./#..#/###./#.../#...",
    ['Q'] = ".##./#..#/#..#/#.#./.#.#", ['R'] = "###./#..#/###./#.#./#..#",
    ['S'] = ".###/#.../.##./...#/###.", ['T'] = "###/.#./.#./.#./.#.",
    ['U'] = "#..#/#..#/#..#/#..#/.##.", ['V'] = "#...#/#...#/#...#/.#.#./..#..",
    ['W'] = "#...#/#...#/#.#.#/##.##/#...#", ['X'] = "#.#/#.#/.#./#.#/#.#",
    ['Y'] = "#.#/#.#/.#./.#./.#.", ['Z'] = "####/...#/.##./#.../####",
    [' '] = "../../../../..", [':'] = "./#/./#/.",
    ['.'] = "././././#", [','] = "./././#/#",
    ['!'] = "#/#/#/./#", ['\''] = "#/#/././.",
    ['-'] = ".../.../###/.../...", ['+'] = ".../.#./###/.#./...",
    ['?'] = "###/..#/.##/.../.#.", ['$'] = ".####/#.#../.###./..#.#/####.",
};
/* clang-format on */

/* Three rows of three characters, as on a calculator. */
static const char *const SEGMENTS[] = {" _ | ||_|", "     |  |", " _  _||_ ", " _  _| _|",
                                       "   |_|  |", " _ |_  _|", " _ |_ |_|", " _   |  |",
                                       " _ |_||_|", " _ |_| _|", "    .  . "};

/* ASCII has no half cells, so it can show the font only at an even scale. */
static bool has_font(Canvas canvas, int32_t scale)
{
    return canvas.display->glyphs != GLYPHS_ASCII || scale % 2 == 0;
}

static const char *glyph_of(Canvas canvas, char letter, int32_t scale)
{
    if (!has_font(canvas, scale))
        return scale == 1 && letter >= '0' && letter <= ':' ? SEGMENTS[letter - '0'] : NULL;
    return (uint8_t)letter < COUNT_OF(FONT) ? FONT[(uint8_t)letter] : NULL;
}

static int32_t glyph_width(Canvas canvas, const char *glyph, int32_t scale)
{
    return has_font(canvas, scale) ? (int32_t)strcspn(glyph, "/") : 3;
}

int32_t large_width(Canvas canvas, const char *text, int32_t scale)
{
    int32_t width = -1;
    for (; *text != '\0'; text++) {
        if (glyph_of(canvas, *text, scale) == NULL)
            return 0;
        width += glyph_width(canvas, glyph_of(canvas, *text, scale), scale) + 1;
    }
    return max32(0, width * scale);
}

/* With no pixels, half blocks in the ink alone serve. */
static void add_dot(Canvas canvas, int32_t y, int32_t x, Tone ink)
{
    const ScreenCell *const cell = canvas_cell(canvas, y / 2, x);
    if (canvas_is_solid(canvas))
        pixel_set(canvas, y, x, ink);
    else if (canvas.display->glyphs == GLYPHS_ASCII)
        canvas_rune(canvas, y / 2, x, ink, '#');
    else if (cell != NULL)
        canvas_rune(canvas, y / 2, x, ink,
                    y % 2 == 0               ? L'▀'
                    : cell->runes[0] == L'▀' ? L'█'
                                             : L'▄');
}

static void draw_glyph(Canvas canvas, int32_t y, int32_t x, Tone ink, const char *glyph,
                       int32_t scale)
{
    const int32_t width = glyph_width(canvas, glyph, scale);
    if (canvas.display->glyphs == GLYPHS_ASCII)
        y -= y % 2;
    if (!has_font(canvas, scale)) {
        for (int32_t i = 0; i < LARGE_ROWS * width; i++)
            canvas_rune(canvas, y / 2 + i / width, x + i % width, ink, (Rune)glyph[i]);
        return;
    }
    for (int32_t down = 0; down < FONT_ROWS * scale; down++)
        for (int32_t across = 0; across < width * scale; across++)
            if (glyph[down / scale * (width + 1) + across / scale] == '#')
                add_dot(canvas, y + down, x + across, ink);
}

void draw_large(Canvas canvas, int32_t y, int32_t x, Tone ink, const char *text, int32_t scale)
{
    for (; *text != '\0' && glyph_of(canvas, *text, scale) != NULL; text++) {
        draw_glyph(canvas, y, x, ink, glyph_of(canvas, *text, scale), scale);
        x += (glyph_width(canvas, glyph_of(canvas, *text, scale), scale) + 1) * scale;
    }
}

Phrase lettering_capitals(const char *text)
{
    Phrase result = phrase_empty();
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text))
        phrase_add(
            &result, "%s",
            rune_text(rune >= 'a' && rune <= 'z' ? rune - 'a' + 'A' : (Rune)towupper((wint_t)rune))
                .text);
    return result;
}

static Phrase spaced(const char *text)
{
    Phrase result = phrase_empty();
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text))
        phrase_add(&result, "%s%s", phrase_is_empty(&result) || rune_width(rune) == 0 ? "" : " ",
                   rune_text(rune).text);
    return result;
}

Rect draw_lettering(Canvas canvas, Rect area, Tone ink, const char *text, int32_t scale)
{
    for (; scale > 0; scale--) {
        const int32_t width = large_width(canvas, text, scale);
        const int32_t spare = 2 * area.rows - FONT_ROWS * scale;
        if (width == 0 || width > area.columns || spare < 0)
            continue;
        const int32_t y = 2 * area.row + (spare + 1) / 2;
        const int32_t x = area.column + (area.columns - width) / 2;
        draw_large(canvas, y, x, ink, text, scale);
        return (Rect){y / 2, x, (y % 2 + FONT_ROWS * scale + 1) / 2, width};
    }
    const bool is_number = strpbrk(text, "0123456789") != NULL;
    const Phrase line = !is_number && text_width(spaced(text).text) <= area.columns
                            ? spaced(text)
                            : text_clipped(text, area.columns);
    const int32_t row = (area.rows - 1) / 2;
    return (Rect){area.row + row,
                  area.column + canvas_centred(canvas_part(canvas, area), row, ink, line.text), 1,
                  text_width(line.text)};
}
