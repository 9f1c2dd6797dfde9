#include "pixels.h"

#include <math.h>
#include <string.h>

static const Rune QUARTERS[] = {L' ', L'▘', L'▝', L'▀', L'▖', L'▌', L'▞', L'▛',
                                L'▗', L'▚', L'▐', L'▜', L'▄', L'▙', L'▟', L'█'};
enum { LOWER_HALF = 12 };

Tone pixel_beneath(Canvas canvas, int32_t row, int32_t column, int32_t half)
{
    const ScreenCell *const cell = canvas_cell(canvas, row, column);
    if (cell == NULL)
        return TONE_SCREEN;
    return (Tone)(half == 1 && cell->runes[0] == QUARTERS[LOWER_HALF] ? cell->ink : cell->paper);
}

static void put(Canvas canvas, int32_t row, int32_t column, uint32_t shape, Tone ink, Tone paper)
{
    if (canvas_cell(canvas, row, column) != NULL && canvas_is_solid(canvas))
        surface_put(
            &canvas.display->surface, canvas.top + row, canvas.left + column,
            (ScreenCell){{QUARTERS[shape]}, (uint16_t)ink, (uint16_t)paper, .is_art = true});
}

static bool look_alike(Canvas canvas, Tone one, Tone other)
{
    return palette_color(&canvas.display->palette, one) ==
           palette_color(&canvas.display->palette, other);
}

void pixel_set(Canvas canvas, int32_t y, int32_t x, Tone tone)
{
    const int32_t half = y & 1;
    const int32_t row = (y - half) / 2;
    const Tone other = pixel_beneath(canvas, row, x, 1 - half);
    /* Where both are alike the cell is a blank, which leaves no seam in any font. */
    put(canvas, row, x, look_alike(canvas, tone, other) ? 0 : LOWER_HALF, half == 1 ? tone : other,
        half == 1 ? other : tone);
}

void pixels_fill(Canvas canvas, Rect area, Tone tone)
{
    for (int32_t y = area.row; y < area.row + area.rows; y++)
        for (int32_t x = area.column; x < area.column + area.columns; x++)
            pixel_set(canvas, y, x, tone);
}

void pixels_shade(Canvas canvas, Rect area)
{
    for (int32_t y = max32(0, area.row); y < area.row + area.rows; y++)
        for (int32_t x = area.column; x < area.column + area.columns; x++)
            pixel_set(
                canvas, y, x,
                palette_shaded(&canvas.display->palette, pixel_beneath(canvas, y / 2, x, y & 1)));
}

void pixels_sprite(Canvas canvas, int32_t y, int32_t x, Sprite sprite, int32_t scale)
{
    for (int32_t row = 0; row < sprite.row_count; row++)
        for (int32_t column = 0; sprite.rows[row][column] != '\0'; column++) {
            const char *const letter = strchr(sprite.letters, sprite.rows[row][column]);
            if (letter != NULL)
                pixels_fill(canvas, (Rect){y + row * scale, x + column * scale, scale, scale},
                            sprite.tones[letter - sprite.letters]);
        }
}

/* The shape that `ink` takes beside `paper`, and in `*error` how far that is from the quarters. */
static uint32_t split(Canvas canvas, const Tone quarters[4], Tone ink, Tone paper, int32_t *error)
{
    const Palette *const palette = &canvas.display->palette;
    uint32_t shape = 0;
    *error = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const int32_t from_ink = palette_distance(palette, quarters[i], ink);
        const int32_t from_paper = palette_distance(palette, quarters[i], paper);
        shape |= (uint32_t)(from_ink < from_paper) << i;
        *error += min32(from_ink, from_paper);
    }
    return shape;
}

void pixels_quarters(Canvas canvas, int32_t row, int32_t column, const Tone quarters[4])
{
    int32_t least = INT32_MAX;
    for (int32_t paper = 0; paper < 4 && least > 0; paper++)
        for (int32_t ink = paper + 1; ink < 4 && least > 0; ink++) {
            int32_t error = 0;
            const uint32_t shape = split(canvas, quarters, quarters[ink], quarters[paper], &error);
            if (error >= least)
                continue;
            least = error;
            /* Fonts leave fewer seams where the larger part of a cell is its background. */
            const bool swaps = __builtin_popcount(shape) > 2 || shape == 15 - LOWER_HALF;
            put(canvas, row, column, swaps ? 15 - shape : shape, quarters[swaps ? paper : ink],
                quarters[swaps ? ink : paper]);
        }
}

void pixels_overlay(Canvas canvas, int32_t row, int32_t column, const Tone quarters[4])
{
    Tone mixed[4];
    bool covers = false;
    for (int32_t i = 0; i < 4; i++) {
        mixed[i] =
            quarters[i] != TONE_UNDER ? quarters[i] : pixel_beneath(canvas, row, column, i / 2);
        covers |= quarters[i] != TONE_UNDER;
    }
    if (covers)
        pixels_quarters(canvas, row, column, mixed);
}

void pixels_disc(Canvas canvas, double y, double x, double down, double across, Tone tone)
{
    for (int32_t row = (int32_t)floor((y - down) / 2); 2 * row < y + down; row++)
        for (int32_t column = (int32_t)floor(x - across); column < x + across; column++) {
            Tone quarters[4];
            for (int32_t i = 0; i < 4; i++) {
                const int32_t half = i / 2;
                const bool inside = hypot((2 * row + half + 0.5 - y) / down,
                                          (column + (i % 2 == 0 ? 0.25 : 0.75) - x) / across) <= 1;
                quarters[i] = inside ? tone : TONE_UNDER;
            }
            pixels_overlay(canvas, row, column, quarters);
        }
}
