#include "logo.h"

#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

/* Someone's own logo may have letters in it, which cannot be painted or enlarged. */
static bool is_painted(Canvas canvas)
{
    return canvas_is_solid(canvas) && !canvas.display->art->has_overrides;
}

int32_t logo_rows_within(Canvas canvas, int32_t rows)
{
    const Picture *const logo = &canvas.display->art->logo;
    const bool fits = 2 * logo->rows < rows && 2 * logo->columns <= canvas.columns + 8;
    return is_painted(canvas) && fits ? 2 * logo->rows + 1 : logo->rows;
}

static bool is_inked(const Picture *logo, int32_t y, int32_t x)
{
    if (y < 0 || x < 0 || y >= 2 * logo->rows || x >= logo->columns)
        return false;
    const Rune rune = picture_at(logo, y / 2, x).rune;
    return rune == '#' || rune == (y % 2 == 0 ? '\'' : '.');
}

/* Gold, lit from above; the larger has a bright edge and a shadow too. */
static void paint(Canvas canvas, const Picture *logo, int32_t scale)
{
    static const uint8_t golds[] = {229, 228, 221, 220, 214};
    const int32_t left = (canvas.columns - scale * logo->columns) / 2;
    const int32_t height = 2 * scale * logo->rows;
    for (int32_t y = 0; y <= height; y++)
        for (int32_t x = 0; x <= scale * logo->columns; x++) {
            const bool is_lit =
                scale > 1 && (y == 0 || !is_inked(logo, (y - 1) / scale, x / scale));
            if (is_inked(logo, y / scale, x / scale))
                pixel_set(canvas, y, left + x,
                          tone_of_color(is_lit ? 230 : golds[y * COUNT_OF(golds) / height]));
            else if (scale > 1 && y > 0 && x > 0 &&
                     is_inked(logo, (y - 1) / scale, (x - 1) / scale))
                pixels_shade(canvas, (Rect){y, left + x, 1, 1});
        }
}

void draw_logo(Canvas canvas)
{
    const Picture *const logo = &canvas.display->art->logo;
    const int32_t left = (canvas.columns - logo->columns) / 2;
    if (is_painted(canvas)) {
        paint(canvas, logo, canvas.rows / logo->rows > 1 ? 2 : 1);
        return;
    }
    for (int32_t row = 0; row < logo->rows; row++)
        for (int32_t column = 0; column < logo->columns; column++)
            canvas_rune(canvas, row, left + column, TONE_GOLD,
                        block_rune(canvas, picture_at(logo, row, column).rune));
}
