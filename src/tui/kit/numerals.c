#include "numerals.h"

#include "lettering.h"
#include "pixels.h"

enum { NUMERAL_ROWS = 7, NUMERAL_COLUMNS = 5 };

static const char *const NUMERALS[] = {
    ".###./#...#/#...#/#...#/#...#/#...#/.###.", "..#../.##../..#../..#../..#../..#../.###.",
    ".###./#...#/....#/..##./.#.../#..../#####", "####./....#/....#/.###./....#/....#/####.",
    "#...#/#...#/#...#/#####/....#/....#/....#", "#####/#..../####./....#/....#/#...#/.###.",
    ".###./#..../#..../####./#...#/#...#/.###.", "#####/....#/...#./..#../..#../..#../..#..",
    ".###./#...#/#...#/.###./#...#/#...#/.###.", ".###./#...#/#...#/.####/....#/....#/.###."};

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
    const char *const line = NUMERALS[digits[dot / pitch] - '0'] + start;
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
            bool touched = false;
            for (int32_t i = 0; i < 4; i++) {
                const bool inked =
                    numerals_cover(digits, size, 2 * row + i / 2 - top, 2 * column + i % 2 - left);
                quarters[i] = inked ? ink : pixel_beneath(place, row, column, i / 2);
                touched |= inked;
            }
            if (touched)
                pixels_quarters(place, row, column, quarters);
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
