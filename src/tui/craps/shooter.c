#include "shooter.h"

#include "tui/kit/pixels.h"

#include <math.h>

/* In the template's pixels. */
enum { PALM_Y = 17, PALM_X = 11 };
static const double DIE_SIDE = 9.5;

/* The pigment that weighs most among the four dots round a place on the canvas. The nearest dot
 * alone would give a large hand steps. */
static uint8_t pigment_at(const Painting *painting, const ShooterHand *hand, double y, double x)
{
    const double scale = hand->die_side / DIE_SIDE;
    const double down = (y - hand->y) / scale + PALM_Y - 0.5;
    const double across = ((x - hand->x) / scale + PALM_X) * DOTS_PER_PIXEL - 0.5;
    double weights[LAST_PIGMENT + 1] = {0};
    uint8_t best = PIGMENT_CLEAR;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t row = (int32_t)floor(down) + i / 2;
        const int32_t dot = (int32_t)floor(across) + i % 2;
        const uint8_t pigment = row < 0 || dot < 0 || dot >= painting->dots
                                    ? PIGMENT_CLEAR
                                    : painting_at(painting, min32(row, painting->rows - 1), dot);
        weights[pigment] += (1 - fabs(row - down)) * (1 - fabs(dot - across));
        best = weights[pigment] > weights[best] ? pigment : best;
    }
    return best;
}

static void paint_cell(Canvas canvas, const Painting *painting, const ShooterHand *hand,
                       int32_t row, int32_t column)
{
    Tone quarters[4];
    bool touched = false;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t half = i / 2;
        const uint8_t pigment =
            pigment_at(painting, hand, 2 * row + half + 0.5, column + 0.25 + 0.5 * (i % 2));
        touched |= pigment != PIGMENT_CLEAR;
        quarters[i] = pigment == PIGMENT_CLEAR  ? pixel_beneath(canvas, row, column, half)
                      : pigment == PIGMENT_SUIT ? hand->cuff
                                                : tone_of_color(pigment);
    }
    if (touched)
        pixels_quarters(canvas, row, column, quarters);
}

/* Without pixels: an edge, creases, and a filled cuff. */
static void outline_cell(Canvas canvas, const Painting *painting, const ShooterHand *hand,
                         int32_t row, int32_t column)
{
    const double y = 2 * row + 1;
    const double x = column + 0.5;
    const uint8_t pigment = pigment_at(painting, hand, y, x);
    const bool is_top = pigment_at(painting, hand, y - 2, x) == PIGMENT_CLEAR;
    const bool is_left = pigment_at(painting, hand, y, x - 1) == PIGMENT_CLEAR;
    const bool is_right = pigment_at(painting, hand, y, x + 1) == PIGMENT_CLEAR;
    const bool is_foot = pigment_at(painting, hand, y + 2, x) == PIGMENT_CLEAR;
    const bool is_skin = pigment == painting_at(painting, PALM_Y, PALM_X * DOTS_PER_PIXEL - 2);
    if (pigment == PIGMENT_SUIT)
        canvas_rune(canvas, row, column, hand->cuff, L'▒');
    else if (pigment != PIGMENT_CLEAR)
        canvas_rune(canvas, row, column, TONE_BRIGHT,
                    is_left    ? (is_top    ? '/'
                                  : is_foot ? '\\'
                                            : '|')
                    : is_right ? (is_top    ? '\\'
                                  : is_foot ? '/'
                                            : '|')
                    : is_top   ? '-'
                    : is_foot  ? '_'
                    : is_skin  ? ' '
                               : ':');
}

void draw_shooter_hand(Canvas canvas, const ShooterHand *hand)
{
    const Painting *const painting = art_hand(canvas.display->art, hand->grip);
    const double scale = hand->die_side / DIE_SIDE;
    const double left = hand->x - PALM_X * scale;
    const double right = left + painting->dots * scale / DOTS_PER_PIXEL;
    for (int32_t row = max32(0, (int32_t)(hand->y - PALM_Y * scale) / 2); row < canvas.rows; row++)
        for (int32_t column = (int32_t)left; column < right; column++)
            (canvas_is_solid(canvas) ? paint_cell : outline_cell)(canvas, painting, hand, row,
                                                                  column);
}
