#include "numerals.h"

#include "pixels.h"

enum { NUMERAL_ROWS = 7, NUMERAL_STEP = 6, NUMERALS_A_ROW = 5 };

/* Each character is half a pixel wide. */
/* clang-format off */
static const char *const NUMERALS[] = {
    "..######........###......#######.....#######.........####...",
    ".###..###.....#####.....###....###..###....###......#####...",
    "###....###......###............###.........###....###.###...",
    "###....###......###.........####.......#####....###...###...",
    "###....###......###.......###..............###..##########..",
    ".###..###.......###.....###.........###....###........###...",
    "..######......#######...##########...#######..........###...",

    "#########......#####....##########....######......######....",
    "###..........###...............###..###....###..###....###..",
    "########....###...............###...###....###..###....###..",
    ".......###..#########........###......######.....#########..",
    ".......###..###....###......###.....###....###.........###..",
    "###....###..###....###.....###......###....###........###...",
    ".#######......######.......###........######......#####.....",
};
/* clang-format on */

static void draw_numeral(Canvas canvas, int32_t top, int32_t left, Tone ink, int32_t numeral)
{
    for (int32_t row = top / 2; 2 * row < top + NUMERAL_ROWS; row++)
        for (int32_t x = 0; x < NUMERAL_STEP - 1; x++) {
            Tone quarters[4];
            for (int32_t i = 0; i < COUNT_OF(quarters); i++) {
                const int32_t y = 2 * row + i / 2 - top;
                const int32_t line = numeral / NUMERALS_A_ROW * NUMERAL_ROWS + y;
                const int32_t dot = (numeral % NUMERALS_A_ROW * NUMERAL_STEP + x) * 2 + i % 2;
                const bool is_ink = y >= 0 && y < NUMERAL_ROWS && NUMERALS[line][dot] == '#';
                quarters[i] = is_ink ? ink : pixel_beneath(canvas, row, left + x, i / 2);
            }
            pixels_quarters(canvas, row, left + x, quarters);
        }
}

void draw_numerals(Canvas canvas, Rect pixels, Tone ink, uint32_t number)
{
    const Phrase text = phrase("%" PRIu32, number);
    const int32_t count = text_width(text.text);
    const int32_t top = pixels.row + (pixels.rows - NUMERAL_ROWS + 1) / 2;
    const int32_t left = pixels.column + (pixels.columns - count * NUMERAL_STEP + 1) / 2;
    for (int32_t i = 0; i < count; i++)
        draw_numeral(canvas, top, left + i * NUMERAL_STEP, ink, text.text[i] - '0');
}
