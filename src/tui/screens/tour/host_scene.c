#include "host_scene.h"

#include "felt/table/remarks.h"
#include "tui/kit/artwork.h"
#include "tui/kit/banner.h"
#include "tui/kit/numerals.h"
#include "tui/kit/pixels.h"
#include "tui/kit/portrait.h"
#include "tui/kit/room_draw.h"

/* Rows that a scene needs for each luxury. */
enum { ROOMY_ROWS = 19, GRAND_ROWS = 36, GRAND_COLUMNS = 150 };
enum { LINE_PORTRAIT_COLUMNS = 24, SCENE_SUBJECT_ROWS = 6, BUBBLE_ROWS = MAP_REMARK_ROWS + 2 };

/* It stands on the foot of `place`, and loses its shoulders sooner than its head. */
static void draw_bust(Canvas place, const HostScene *scene, int32_t scale)
{
    const int32_t rows = scale * LARGE_PORTRAIT_ROWS;
    const int32_t top = max32(0, place.rows - rows);
    const Phrase name = phrase("portraits/%s/large", scene->host->rival_id);
    const Painting *const painting = art_painting(place.display->art, name.text, scene->mood);
    if (painting == NULL)
        return;
    if (scene->venue->has_room)
        pixels_disc(place, 2 * top + 0.92 * rows, place.columns / 2.0, 0.9 * rows,
                    place.columns / 2.0, tone_of_color(scene->venue->room.glow));
    draw_painting_scaled(place, 2 * top, (place.columns - scale * painting_columns(painting)) / 2,
                         painting, TONE_BRIGHT, scale);
}

static void draw_host(Canvas place, const HostScene *scene, int32_t scale)
{
    const Phrase name = seat_plain_name(scene->host);
    if (!canvas_is_solid(place)) {
        const Canvas clear =
            canvas_patch(place, (Rect){0, 0, place.rows, place.columns}, TONE_SCREEN);
        const Canvas above = canvas_part(clear, (Rect){0, 0, place.rows - 2, place.columns});
        draw_portrait(above, scene->host->rival_id, scene->mood, TONE_BRIGHT);
        canvas_centred(clear, place.rows - 2, TONE_GOLD, name.text);
        return;
    }
    draw_bust(place, scene, scale);
    const int32_t width = max32(text_width(name.text) + 2, place.columns * 2 / 3) / 2 * 2;
    canvas_centred(canvas_patch(place,
                                (Rect){place.rows - 1, (place.columns - width) / 2, 1, width},
                                TONE_YELLOW),
                   0, TONE_BLACK, name.text);
}

static void draw_words(Canvas sky, const HostScene *scene, bool is_roomy, int32_t face_row)
{
    const int32_t most = max32(3, sky.rows - SCENE_SUBJECT_ROWS - BUBBLE_ROWS);
    const int32_t top = is_roomy ? 1 + sky.rows / GRAND_ROWS : 0;
    const int32_t row =
        top + draw_headline(canvas_part(sky, (Rect){top, 0, most, sky.columns}), scene->headline) +
        (sky.rows >= ROOMY_ROWS);
    int32_t columns = MAP_REMARK_COLUMNS + 2;
    const int32_t rows = bubble_rows(scene->remark, columns);
    while (columns > MAP_REMARK_COLUMNS / 2 && bubble_rows(scene->remark, columns - 1) == rows)
        columns--;
    if (scene->remark[0] != '\0')
        draw_bubble(sky, (Rect){max32(row, min32(face_row, sky.rows / 2)), 1, rows, columns},
                    TAIL_AT_LEFT, scene->remark);
}

Canvas draw_host_scene(Canvas canvas, const HostScene *scene)
{
    const bool is_solid = canvas_is_solid(canvas);
    const bool is_roomy = canvas.rows >= ROOMY_ROWS && canvas.columns > MIN_COLUMNS + 8;
    const int32_t scale = 1 + (canvas.rows >= GRAND_ROWS && canvas.columns >= GRAND_COLUMNS);
    const int32_t host_columns =
        is_solid ? scale * (LARGE_PORTRAIT_COLUMNS + 2 * is_roomy) : LINE_PORTRAIT_COLUMNS;
    const int32_t sky_rows = canvas.rows - scene->band_rows;
    const int32_t left = host_columns + is_roomy * (2 * scale);
    const int32_t edge = !is_solid || is_roomy;
    const Canvas sky =
        canvas_on(canvas_patch(canvas, (Rect){0, 0, sky_rows - edge, canvas.columns}, TONE_SCREEN),
                  TONE_UNDER);
    const Canvas band =
        canvas_patch(canvas, (Rect){sky.rows, 0, scene->band_rows + edge, canvas.columns},
                     is_solid ? TONE_PANEL : TONE_SCREEN);
    if (scene->venue->has_room)
        draw_room_scene(sky, &scene->venue->room);
    if (scene->confetti > 0 && is_solid)
        draw_confetti_on_picture(sky, scene->confetti);
    if (is_solid)
        pixels_fill(band, (Rect){0, 0, edge, band.columns}, TONE_RAIL);
    else
        draw_line(band, (Rect){0, 0, 1, band.columns}, TONE_LINE);
    draw_host(canvas_part(canvas, (Rect){0, is_roomy, canvas.rows, host_columns}), scene, scale);
    draw_words(canvas_part(sky, (Rect){0, left, sky.rows, sky.columns - left}), scene, is_roomy,
               canvas.rows - scale * (LARGE_PORTRAIT_ROWS - 2));
    return canvas_part(band, (Rect){edge, left + 1, scene->band_rows, band.columns - left - 1});
}
