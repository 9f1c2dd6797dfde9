#include "artwork.h"

#include "pixels.h"

static Tone tone_at(const Painting *painting, int32_t y, int32_t dot, int32_t scale, Tone own)
{
    if (y < 0 || y >= painting->rows * scale)
        return TONE_UNDER;
    const uint8_t pigment = painting_at(painting, y / scale, dot / scale);
    return pigment == PIGMENT_CLEAR  ? TONE_UNDER
           : pigment == PIGMENT_SUIT ? own
                                     : tone_of_color(pigment);
}

void draw_painting_scaled(Canvas canvas, int32_t y, int32_t x, const Painting *painting, Tone own,
                          int32_t scale)
{
    for (int32_t row = (y - (y & 1)) / 2; 2 * row < y + painting->rows * scale; row++)
        for (int32_t across = 0; across < painting_columns(painting) * scale; across++) {
            Tone quarters[4];
            for (int32_t i = 0; i < 4; i++)
                quarters[i] = tone_at(painting, 2 * row + i / 2 - y,
                                      across * DOTS_PER_PIXEL + i % 2, scale, own);
            pixels_overlay(canvas, row, x + across, quarters);
        }
}

void draw_painting(Canvas canvas, int32_t y, int32_t x, const Painting *painting, Tone own)
{
    draw_painting_scaled(canvas, y, x, painting, own, 1);
}

void draw_line_picture(Canvas canvas, int32_t row, int32_t column, const Picture *picture, Tone ink)
{
    for (int32_t down = 0; down < picture->rows; down++)
        for (int32_t across = 0; across < picture->columns; across++)
            if (picture_at(picture, down, across).rune != ' ')
                canvas_rune(canvas, row + down, column + across, ink,
                            picture_at(picture, down, across).rune);
}
