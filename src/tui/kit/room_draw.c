#include "room_draw.h"

#include "artwork.h"
#include "pixels.h"

#include <math.h>

/* From this size a scene is drawn twice as large. */
enum { GRAND_ROWS = 26, GRAND_COLUMNS = 130 };

/* A band of sky gains a row for each so many of the scene's. */
enum { ROWS_PER_BAND_ROW = 12 };

void dress_in_room(Canvas canvas, const Room *room)
{
    palette_dress(&canvas.display->palette, room != NULL ? &room->colors : NULL);
}

static Phrase template_name(const Room *room, const char *size, const char *name)
{
    return phrase("rooms/%s/%s%s", room->token, size, name);
}

/* A dark grey that is lighter for a lighter colour. */
static Tone dimmed(const Palette *palette, Tone tone)
{
    enum { DARKEST = 232, STEPS = 15, BLACK = 16, WHITE = 231 };
    const Tone black = tone_of_color(BLACK);
    const double share = (double)palette_distance(palette, tone, black) /
                         palette_distance(palette, tone_of_color(WHITE), black);
    return tone_of_color(DARKEST + (int32_t)(STEPS * sqrt(share)));
}

void draw_emblem(Canvas canvas, const Room *room, EmblemSize size, bool is_lit)
{
    const Display *const display = canvas.display;
    const char *const prefix = size == EMBLEM_SMALL ? "small-" : "";
    const Rect area = emblem_area(size);
    canvas = canvas_part(canvas, area);
    if (!canvas_is_solid(canvas)) {
        const Phrase name = template_name(room, prefix, "line-emblem");
        draw_line_picture(canvas, 0, 0, art_picture(display->art, name.text, NULL),
                          is_lit ? TONE_GOLD : TONE_DIM);
        return;
    }
    const Phrase name = template_name(room, prefix, "emblem");
    draw_painting(canvas, 0, 0, art_painting(display->art, name.text, NULL), TONE_FELT);
    for (int32_t i = 0; i < area.rows * area.columns && !is_lit; i++) {
        ScreenCell *const cell = canvas_cell(canvas, i / area.columns, i % area.columns);
        if (cell != NULL) {
            cell->ink = (uint16_t)dimmed(&display->palette, (Tone)cell->ink);
            cell->paper = (uint16_t)dimmed(&display->palette, (Tone)cell->paper);
        }
    }
}

/* The picture's first column runs on to the left edge, as the ground. */
static void draw_line_scene(Canvas canvas, const Room *room)
{
    const Picture *const picture =
        art_picture(canvas.display->art, template_name(room, "", "line-scene").text, NULL);
    const int32_t top = canvas.rows - picture->rows;
    const int32_t left = canvas.columns - picture->columns;
    canvas_clear(canvas);
    for (int32_t row = 0; row < picture->rows; row++)
        canvas_repeat(canvas, (Rect){top + row, 0, 1, left}, TONE_LINE,
                      picture_at(picture, row, 0).rune);
    draw_line_picture(canvas, top, left, picture, TONE_LINE);
}

/* The layer's pigment so many pixels above the bottom, and dots from the right edge. */
static uint8_t layer_pigment(const Layer *layer, const Painting *painting, int32_t up, int32_t back)
{
    up = layer->from_bottom == LAYER_REPEATS ? up % painting->rows : up - layer->from_bottom;
    back = layer->from_right == LAYER_REPEATS ? back % painting->dots
                                              : back - DOTS_PER_PIXEL * layer->from_right;
    return up >= 0 && up < painting->rows && back >= 0 && back < painting->dots
               ? painting_at(painting, painting->rows - 1 - up, painting->dots - 1 - back)
               : PIGMENT_CLEAR;
}

/* Each cell is made once from all the layers, so that their half pixels survive one another. */
static void draw_painted_scene(Canvas canvas, const Room *room)
{
    const int32_t scale = canvas.rows >= GRAND_ROWS && canvas.columns >= GRAND_COLUMNS ? 2 : 1;
    const int32_t band_rows = max32(1, canvas.rows / ROWS_PER_BAND_ROW);
    const Painting *paintings[MOST_LAYERS] = {0};
    const int32_t count = room->layer_count;
    for (int32_t i = 0; i < count; i++)
        paintings[i] =
            art_painting(canvas.display->art, phrase("rooms/%s", room->layers[i].name).text, NULL);
    for (int32_t row = 0; row < canvas.rows; row++) {
        const int32_t band = max32(0, room->band_count - 1 - (canvas.rows - 1 - row) / band_rows);
        for (int32_t column = 0; column < canvas.columns; column++) {
            Tone quarters[4];
            for (int32_t q = 0; q < 4; q++) {
                const int32_t up = (2 * (canvas.rows - row) - 1 - q / 2) / scale;
                const int32_t back = (2 * (canvas.columns - column) - 1 - q % 2) / scale;
                uint8_t pigment = PIGMENT_CLEAR;
                for (int32_t i = count; i > 0 && pigment < FIRST_PIGMENT; i--)
                    pigment = layer_pigment(&room->layers[i - 1], paintings[i - 1], up, back);
                quarters[q] = tone_of_color(pigment < FIRST_PIGMENT ? room->sky[band] : pigment);
            }
            pixels_quarters(canvas, row, column, quarters);
        }
    }
}

void draw_room_scene(Canvas canvas, const Room *room)
{
    if (canvas_is_solid(canvas))
        draw_painted_scene(canvas, room);
    else
        draw_line_scene(canvas, room);
}
