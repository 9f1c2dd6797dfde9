#include "portrait.h"

#include "artwork.h"
#include "pixels.h"
#include "widgets.h"

static const char *const SIZES[] = {"large", "medium", "small"};

/* One that is too large loses as much at its head as at its foot. */
static Rect place(Canvas canvas, int32_t rows, int32_t columns)
{
    const int32_t spare = canvas.rows - rows;
    return (Rect){spare < 0 ? spare / 2 : spare, (canvas.columns - columns) / 2, rows, columns};
}

static bool fits(Canvas canvas, Rect area)
{
    return area.rows <= canvas.rows && area.columns <= canvas.columns;
}

Rect draw_portrait(Canvas canvas, const char *rival, const char *mood, Tone ink)
{
    const Art *const art = canvas.display->art;
    const bool is_solid = canvas_is_solid(canvas);
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        const Phrase name = phrase("portraits/%s/%s%s", rival, is_solid ? "" : "line-", SIZES[i]);
        const Painting *const painting = art_painting(art, name.text, mood);
        const Picture *const picture = art_picture(art, name.text, mood);
        if (painting == NULL && picture == NULL)
            continue;
        const Rect area = painting != NULL
                              ? place(canvas, (painting->rows + 1) / 2, painting_columns(painting))
                              : place(canvas, picture->rows, picture->columns);
        if (!fits(canvas, area) && i + 1 < COUNT_OF(SIZES))
            continue;
        if (painting != NULL)
            draw_painting(canvas, 2 * area.row, area.column, painting, ink);
        else
            draw_line_picture(canvas, area.row, area.column, picture, ink);
        return area;
    }
    return (Rect){0};
}

int32_t bubble_rows(const char *text, int32_t columns)
{
    return wrapped_rows(text, columns - 2) + 2;
}

void draw_bubble(Canvas canvas, Rect area, int32_t tail, const char *text)
{
    enum { CREAM = 230 };
    const bool is_solid = canvas_is_solid(canvas);
    const Tone paper = is_solid ? tone_of_color(CREAM) : canvas.paper;
    const Rect inside = {area.row + 1, area.column + 1, area.rows - 2, area.columns - 2};
    if (is_solid) {
        draw_slab(canvas, area, paper, TONE_LINE);
        if (tail == TAIL_AT_LEFT)
            pixels_fill(canvas, (Rect){2 * inside.row + 1, area.column - 1, 1, 2}, paper);
        else
            pixel_set(canvas, 2 * area.row, area.column + tail, paper);
    } else {
        draw_outline(canvas_patch(canvas, area, paper), (Rect){0, 0, area.rows, area.columns},
                     TONE_DIM);
        canvas_rune(canvas, tail == TAIL_AT_LEFT ? inside.row : area.row,
                    area.column + max32(tail, 0), TONE_DIM, tail == TAIL_AT_LEFT ? '<' : '^');
    }
    canvas_wrapped(canvas_patch(canvas, inside, paper), 0, is_solid ? TONE_BLACK : TONE_BRIGHT,
                   text);
}
