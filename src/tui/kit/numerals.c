#include "numerals.h"

#include "lettering.h"
#include "pixels.h"

#include <string.h>

enum { NUMERAL_ROWS = 7, NUMERAL_COLUMNS = 5 };

static const char *const NUMERALS[] = {
    ".###./#...#/#...#/#...#/#...#/#...#/.###.", "..#../.##../..#../..#../..#../..#../.###.",
    ".###./#...#/....#/..##./.#.../#..../#####", "####./....#/....#/.###./....#/....#/####.",
    "#...#/#...#/#...#/#####/....#/....#/....#", "#####/#..../####./....#/....#/#...#/.###.",
    ".###./#..../#..../####./#...#/#...#/.###.", "#####/....#/...#./..#../..#../..#../..#..",
    ".###./#...#/#...#/.###./#...#/#...#/.###.", ".###./#...#/#...#/.####/....#/....#/.###."};

static const char *const CAPITALS[] = {
    ".###./#...#/#...#/#####/#...#/#...#/#...#", "####./#...#/#...#/####./#...#/#...#/####.",
    ".###./#...#/#..../#..../#..../#...#/.###.", "####./#...#/#...#/#...#/#...#/#...#/####.",
    "#####/#..../#..../####./#..../#..../#####", "#####/#..../#..../####./#..../#..../#....",
    ".###./#...#/#..../#.###/#...#/#...#/.###.", "#...#/#...#/#...#/#####/#...#/#...#/#...#",
    ".###./..#../..#../..#../..#../..#../.###.", "..###/...#./...#./...#./...#./#..#./.##..",
    "#...#/#..#./#.#../##.../#.#../#..#./#...#", "#..../#..../#..../#..../#..../#..../#####",
    "#...#/##.##/#.#.#/#.#.#/#...#/#...#/#...#", "#...#/##..#/##..#/#.#.#/#..##/#..##/#...#",
    ".###./#...#/#...#/#...#/#...#/#...#/.###.", "####./#...#/#...#/####./#..../#..../#....",
    ".###./#...#/#...#/#...#/#.#.#/#..#./.##.#", "####./#...#/#...#/####./#.#../#..#./#...#",
    ".####/#..../#..../.###./....#/....#/####.", "#####/..#../..#../..#../..#../..#../..#..",
    "#...#/#...#/#...#/#...#/#...#/#...#/.###.", "#...#/#...#/#...#/#...#/.#.#./.#.#./..#..",
    "#...#/#...#/#...#/#.#.#/#.#.#/##.##/#...#", "#...#/#...#/.#.#./..#../.#.#./#...#/#...#",
    "#...#/#...#/.#.#./..#../..#../..#../..#..", "#####/....#/...#./..#../.#.../#..../#####"};

/* Of one point of a numeral. Widths are in dots, which are half a pixel wide. */
typedef struct NumeralSize {
    int32_t height;
    int32_t width;
    int32_t bolder; /* By which each stroke spreads to the right. */
    int32_t gap;
} NumeralSize;

static int32_t numeral_pitch(NumeralSize size)
{
    return NUMERAL_COLUMNS * size.width + size.bolder + size.gap;
}

static bool numerals_cover(const char *digits, NumeralSize size, int32_t y, int32_t dot)
{
    const int32_t pitch = numeral_pitch(size);
    if (y < 0 || y >= NUMERAL_ROWS * size.height || dot < 0 || dot / pitch >= text_width(digits))
        return false;
    const int32_t start = y / size.height * (NUMERAL_COLUMNS + 1);
    const char letter = digits[dot / pitch];
    if (letter == ' ')
        return false;
    const char *const line =
        (letter >= 'A' ? CAPITALS[letter - 'A'] : NUMERALS[letter - '0']) + start;
    for (int32_t x = max32(0, dot % pitch - size.bolder); x <= dot % pitch; x++)
        if (x / size.width < NUMERAL_COLUMNS && line[x / size.width] == '#')
            return true;
    return false;
}

static void paint_numerals(Canvas place, Tone ink, const char *digits, NumeralSize size)
{
    const int32_t top = (2 * place.rows - NUMERAL_ROWS * size.height + 1) / 2;
    const int32_t left = place.columns - (text_width(digits) * numeral_pitch(size) - size.gap) / 2;
    for (int32_t row = 0; row < place.rows; row++)
        for (int32_t column = 0; column < place.columns; column++) {
            Tone quarters[4];
            for (int32_t i = 0; i < 4; i++) {
                const bool inked =
                    numerals_cover(digits, size, 2 * row + i / 2 - top, 2 * column + i % 2 - left);
                quarters[i] = inked ? ink : TONE_UNDER;
            }
            pixels_overlay(place, row, column, quarters);
        }
}

void draw_numerals(Canvas canvas, Rect area, Tone ink, int64_t number)
{
    static const NumeralSize sizes[] = {
        {2, 2, 2, 2}, {1, 2, 1, 1}, {1, 1, 1, 2}, {1, 1, 1, 1}, {1, 1, 0, 1}};
    const Phrase digits = phrase("%" PRId64, number);
    /* One digit is sized as two are, so that a total keeps its size as it grows. */
    const int32_t count = max32(2, text_width(digits.text));
    for (int32_t i = 0; i < COUNT_OF(sizes) && canvas_is_solid(canvas) && number >= 0; i++)
        if (NUMERAL_ROWS * sizes[i].height <= 2 * area.rows &&
            count * numeral_pitch(sizes[i]) < 2 * area.columns) {
            paint_numerals(canvas_part(canvas, area), ink, digits.text, sizes[i]);
            return;
        }
    /* Lettering that touches both edges is harder to read than plain figures. */
    draw_lettering(canvas, area, ink, digits.text, 4 * count <= area.columns ? 2 : 0);
}

int32_t draw_headline(Canvas canvas, const char *text)
{
    static const NumeralSize sizes[] = {{2, 3, 1, 2}, {2, 2, 1, 2}, {1, 2, 1, 1}, {1, 2, 0, 1}};
    static const int32_t golds[] = {230, 228, 221, 214};
    const Phrase capitals = lettering_capitals(text);
    const int32_t count = text_width(capitals.text);
    const bool is_solid = canvas_is_solid(canvas);
    const bool is_in_font =
        is_solid && capitals.text[strspn(capitals.text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ ")] == '\0';
    for (const NumeralSize *size = sizes; size < sizes + COUNT_OF(sizes) && is_in_font; size++) {
        const Rect area = {0, 0, (NUMERAL_ROWS * size->height + 1) / 2,
                           (count * numeral_pitch(*size) - size->gap + 1) / 2};
        if (area.rows > canvas.rows || area.columns > canvas.columns)
            continue;
        for (int32_t row = 0; row < area.rows; row++)
            paint_numerals(
                canvas_clipped(canvas_part(canvas, area), (Rect){row, 0, 1, area.columns}),
                tone_of_color(golds[row * COUNT_OF(golds) / area.rows]), capitals.text, *size);
        return area.rows;
    }
    const int32_t width = large_width(canvas, capitals.text, 1);
    if (width == 0 || width > canvas.columns || canvas.rows < LARGE_ROWS) {
        const int32_t end = canvas_text(canvas, 1, 1, TONE_GOLD, "━━  ");
        canvas_text(canvas, 1,
                    canvas_text(canvas, 1, end, TONE_STRONG, lettering_spaced(capitals.text).text),
                    TONE_GOLD, "  ━━");
        return LARGE_ROWS;
    }
    for (int32_t row = 0; row < LARGE_ROWS; row++)
        draw_large(canvas_clipped(canvas, (Rect){row, 0, 1, width}), 1, 0,
                   is_solid ? tone_of_color(golds[row + 1]) : TONE_GOLD, capitals.text, 1);
    return LARGE_ROWS;
}
