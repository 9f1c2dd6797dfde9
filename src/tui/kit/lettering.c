#include "lettering.h"

#include "pixels.h"

#include <string.h>
#include <wctype.h>

enum { FONT_ROWS = 5, CHINESE_FONT_ROWS = 10 };

/* In both fonts, rows are parted by '/' and '#' is ink. */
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

static const struct {
    Rune character;
    const char *glyph;
} CHINESE_FONT[] = {
    {L'来', ".....#...../"
            ".#########./"
            "..#..#..#../"
            "...#.#.#.../"
            "###########/"
            "....###..../"
            "...#.#.#.../"
            "..#..#..#../"
            "##...#...##/"
            ".....#....."},
    {L'注', "#.....#..../"
            ".#.....#.../"
            "....#######/"
            "#......#.../"
            ".#.....#.../"
            ".....#####./"
            "..#....#.../"
            ".#.....#.../"
            ".#.....#.../"
            "#...#######"},
    {L'区', "##########/"
            "#........./"
            "#..#....#./"
            "#...#..#../"
            "#....##.../"
            "#....##.../"
            "#...#..#../"
            "#..#....#./"
            "#........./"
            "##########"},
    {L'域', ".#......#.#../"
            ".#......#..#./"
            ".#..#########/"
            "###.....#..../"
            ".#..###.#..#./"
            ".#..#.#.#.#../"
            ".#..###..#.../"
            ".##......#..#/"
            "#...###.#.#.#/"
            ".......#...##"},
    {L'过', "#.......#../"
            ".#......#../"
            "...########/"
            "........#../"
            "##..#...#../"
            ".#...#..#../"
            ".#......#../"
            ".#....###../"
            "#.#......../"
            "#..########"},
    {L'线', "..#....#.#../"
            ".#.....#..#./"
            "#..#.######./"
            "###....#..../"
            ".#...#######/"
            "####...#..../"
            ".......#..#./"
            "..##....##../"
            "##....###..#/"
            "....##...###"},
};
/* clang-format on */

/* NULL if the font lacks the character. */
static const char *chinese_glyph(Rune character)
{
    for (int32_t i = 0; i < COUNT_OF(CHINESE_FONT); i++)
        if (CHINESE_FONT[i].character == character)
            return CHINESE_FONT[i].glyph;
    return NULL;
}

/* Three rows of three characters, as on a calculator. */
static const char *const SEGMENTS[] = {" _ | ||_|", "     |  |", " _  _||_ ", " _  _| _|",
                                       "   |_|  |", " _ |_  _|", " _ |_ |_|", " _   |  |",
                                       " _ |_||_|", " _ |_| _|", "    .  . "};

typedef struct Glyph {
    const char *dots; /* NULL if it cannot be shown. */
    int32_t columns;
    int32_t dot_size; /* In pixels; 0 for SEGMENTS. */
} Glyph;

static Glyph glyph_of(Canvas canvas, Rune letter, int32_t scale)
{
    /* ASCII has no half cells, so it can show the font only at an even scale. */
    if (canvas.display->glyphs == GLYPHS_ASCII && scale % 2 != 0)
        return (Glyph){scale == 1 && letter >= '0' && letter <= ':' ? SEGMENTS[letter - '0'] : NULL,
                       3, 0};
    const bool is_latin = letter < COUNT_OF(FONT);
    const char *const dots = is_latin         ? FONT[letter]
                             : scale % 2 == 0 ? chinese_glyph(letter)
                                              : NULL;
    const int32_t dot_size = is_latin ? scale : scale * FONT_ROWS / CHINESE_FONT_ROWS;
    return (Glyph){dots, dots != NULL ? (int32_t)strcspn(dots, "/") * dot_size : 0, dot_size};
}

int32_t large_width(Canvas canvas, const char *text, int32_t scale)
{
    int32_t width = -scale;
    while (*text != '\0') {
        const Glyph glyph = glyph_of(canvas, text_next(&text), scale);
        if (glyph.dots == NULL)
            return 0;
        width += glyph.columns + scale;
    }
    return max32(0, width);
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

static void draw_glyph(Canvas canvas, int32_t y, int32_t x, Tone ink, Glyph glyph, int32_t scale)
{
    if (canvas.display->glyphs == GLYPHS_ASCII)
        y -= y % 2;
    if (glyph.dot_size == 0) {
        for (int32_t i = 0; i < LARGE_ROWS * glyph.columns; i++)
            canvas_rune(canvas, y / 2 + i / glyph.columns, x + i % glyph.columns, ink,
                        (Rune)glyph.dots[i]);
        return;
    }
    const int32_t row_length = glyph.columns / glyph.dot_size + 1;
    for (int32_t down = 0; down < FONT_ROWS * scale; down++)
        for (int32_t across = 0; across < glyph.columns; across++)
            if (glyph.dots[down / glyph.dot_size * row_length + across / glyph.dot_size] == '#')
                add_dot(canvas, y + down, x + across, ink);
}

void draw_large(Canvas canvas, int32_t y, int32_t x, Tone ink, const char *text, int32_t scale)
{
    while (*text != '\0') {
        const Glyph glyph = glyph_of(canvas, text_next(&text), scale);
        if (glyph.dots == NULL)
            return;
        draw_glyph(canvas, y, x, ink, glyph, scale);
        x += glyph.columns + scale;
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

Phrase lettering_spaced(const char *text)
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
    const Phrase line = !is_number && text_width(lettering_spaced(text).text) <= area.columns
                            ? lettering_spaced(text)
                            : text_clipped(text, area.columns);
    const int32_t row = (area.rows - 1) / 2;
    return (Rect){area.row + row,
                  area.column + canvas_centred(canvas_part(canvas, area), row, ink, line.text), 1,
                  text_width(line.text)};
}
