#include "shelf.h"

#include "tui/kit/artwork.h"
#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

enum { PICTURE_ROWS = 6, PICTURE_COLUMNS = 9, PLANK_ROWS = 3, LEAST_PITCH = 13 };
enum { BRASS = 223, FAINT = 65, STANDS_OUT = 36000 /* As a palette_distance. */ };
enum { ROOMY_ROWS = 24, CHART_ROWS = 12, DOUBLED_FROM_ROWS = 44, DOUBLED_FROM_COLUMNS = 110 };

ShelfLayout shelf_layout(Canvas board, int32_t trophy_count)
{
    const int32_t scale = 1 + (canvas_is_solid(board) && board.rows >= DOUBLED_FROM_ROWS &&
                               board.columns >= DOUBLED_FROM_COLUMNS);
    const int32_t across = (board.columns - 2) / max32(LEAST_PITCH, (PICTURE_COLUMNS + 2) * scale);
    const int32_t rows = PICTURE_ROWS * scale + PLANK_ROWS + (board.rows >= ROOMY_ROWS);
    const int32_t shelves =
        max32(1, min32((board.rows - CHART_ROWS - 1) / rows, (trophy_count + across - 1) / across));
    return (ShelfLayout){scale, shelves, across, 1 + shelves * rows};
}

static bool is_clear(const Painting *painting, int32_t y, int32_t dot)
{
    return y < 0 || y >= painting->rows || dot < 0 || dot >= painting->dots ||
           painting_at(painting, y, dot) == PIGMENT_CLEAR;
}

static uint8_t commonest_pigment(const Painting *painting)
{
    int32_t counts[LAST_PIGMENT + 1] = {0};
    uint8_t commonest = PIGMENT_SUIT;
    for (int32_t i = 0; i < painting->rows * painting->dots; i++) {
        const uint8_t pigment = painting->pigments[i];
        if (pigment != PIGMENT_CLEAR && ++counts[pigment] > counts[commonest])
            commonest = pigment;
    }
    return commonest;
}

/* Its edge, and faintly whatever stands out inside, so that a die keeps its pips. */
static void trace_outline(const Palette *palette, const Painting *painting, Painting *outline)
{
    const Tone ground = tone_of_color(commonest_pigment(painting));
    *outline = (Painting){.rows = painting->rows, .dots = painting->dots};
    for (int32_t y = 0; y < painting->rows; y++)
        for (int32_t dot = 0; dot < painting->dots; dot++) {
            const Tone tone = tone_of_color(painting_at(painting, y, dot));
            uint8_t *const pigment = &outline->pigments[y * painting->dots + dot];
            if (is_clear(painting, y, dot))
                continue;
            if (is_clear(painting, y - 1, dot) || is_clear(painting, y + 1, dot) ||
                is_clear(painting, y, dot - 1) || is_clear(painting, y, dot + 1))
                *pigment = PIGMENT_SUIT;
            else if (palette_distance(palette, tone, ground) > STANDS_OUT)
                *pigment = FAINT;
        }
}

static void draw_painted(Canvas place, const Trophy *trophy, int32_t scale)
{
    const Painting *painting =
        art_painting(place.display->art, phrase("shelf/%s", trophy->picture).text, NULL);
    Painting outline;
    if (painting == NULL)
        return;
    if (trophy->earned_at == 0) {
        trace_outline(&place.display->palette, painting, &outline);
        painting = &outline;
    }
    draw_painting_scaled(place, 2 * place.rows - painting->rows * scale,
                         (place.columns - painting_columns(painting) * scale) / 2, painting,
                         TONE_LINE, scale);
}

/* Line art is all outline, so here the plinth shows what has been earned. */
static void draw_in_lines(Canvas place, const Trophy *trophy)
{
    const Picture *const picture =
        art_picture(place.display->art, phrase("shelf/line/%s", trophy->picture).text, NULL);
    const Tone ink = trophy->earned_at != 0 ? TONE_GOLD : TONE_DIM;
    if (picture != NULL)
        draw_line_picture(place, place.rows - 1 - picture->rows,
                          (place.columns - picture->columns) / 2, picture, ink);
    canvas_centred(place, place.rows - 1, ink, trophy->earned_at != 0 ? "[###★###]" : ". . . . .");
}

static void draw_plate(Canvas place, const Trophy *trophy, bool is_chosen)
{
    const bool is_bright = trophy->earned_at != 0 && canvas_is_solid(place);
    const Tone paper = is_chosen ? TONE_FOCUS : is_bright ? tone_of_color(BRASS) : TONE_PANEL;
    const Canvas plate = canvas_patch(place, (Rect){place.rows - 2, 0, 2, place.columns}, paper);
    const Tone ink = is_chosen ? TONE_STRONG : is_bright ? TONE_BLACK : TONE_TEXT;
    const int32_t start =
        canvas_centred(plate, 0, ink, text_clipped(trophy->name, plate.columns).text);
    canvas_centred(plate, 1, is_chosen || is_bright ? ink : TONE_DIM,
                   text_clipped(trophy_standing(trophy).text, plate.columns).text);
    if (is_chosen)
        canvas_focus(plate, 0, start);
}

static void draw_place(Canvas place, const Trophy *trophy, int32_t scale, bool is_chosen)
{
    const Canvas stand = canvas_part(place, (Rect){0, 0, place.rows - PLANK_ROWS, place.columns});
    if (is_chosen)
        pixels_shade(stand, (Rect){0, 0, 2 * stand.rows, stand.columns});
    if (canvas_is_solid(place))
        draw_painted(stand, trophy, scale);
    else
        draw_in_lines(stand, trophy);
    if (is_chosen && !canvas_is_solid(place))
        canvas_repeat(place, (Rect){stand.rows, 0, 1, place.columns}, TONE_GOLD, '^');
    draw_plate(place, trophy, is_chosen);
}

static void draw_plank(Canvas shelf)
{
    const int32_t row = shelf.rows - PLANK_ROWS;
    if (!canvas_is_solid(shelf))
        canvas_repeat(shelf, (Rect){row, 0, 1, shelf.columns}, TONE_LINE, L'─');
    pixels_fill(shelf, pixels_of((Rect){row, 0, PLANK_ROWS, shelf.columns}), TONE_RAIL);
    pixels_fill(shelf, (Rect){2 * row, 0, 1, shelf.columns}, TONE_RAIL_EDGE);
}

static void draw_page_arrow(Canvas canvas, int32_t column, Rune arrow, Key key)
{
    const Canvas edge = canvas_part(canvas, (Rect){1, column, canvas.rows - 1, 1});
    canvas_rune(edge, PICTURE_ROWS / 2, 0, TONE_GOLD, arrow);
    canvas_key(edge, key);
}

void draw_shelves(Canvas canvas, ShelfLayout layout, const Trophies *trophies, int32_t chosen)
{
    const int32_t count = (int32_t)trophies->count;
    const int32_t first = chosen - chosen % shelf_page_size(layout);
    const int32_t rows = (layout.rows - 1) / layout.shelves;
    const int32_t pitch = (canvas.columns - 2) / layout.across;
    const int32_t left = (canvas.columns + 1 - pitch * layout.across) / 2;
    panel_row(&(Panel){canvas_part(canvas, (Rect){0, 1, 1, canvas.columns - 2}), 0}, TONE_GOLD,
              _("Trophies"), TONE_PRINT,
              phrase(_("%1$d of %2$d earned"), trophies_earned(trophies), count).text);
    for (int32_t level = 0; level < layout.shelves; level++) {
        const Canvas shelf = canvas_part(canvas, (Rect){1 + level * rows, 0, rows, canvas.columns});
        const int32_t from = first + level * layout.across;
        draw_plank(shelf);
        for (int32_t i = from; i < min32(count, from + layout.across); i++) {
            const Canvas place =
                canvas_part(shelf, (Rect){0, left + (i - from) * pitch, rows, pitch - 1});
            draw_place(place, &trophies->at[i], layout.scale, i == chosen);
            canvas_target(place, i);
        }
    }
    if (first > 0)
        draw_page_arrow(canvas, 0, L'◂', KEY_IS_PAGE_UP);
    if (first + shelf_page_size(layout) < count)
        draw_page_arrow(canvas, canvas.columns - 1, L'▸', KEY_IS_PAGE_DOWN);
}
