#include "room_draw.h"

void dress_in_room(Canvas canvas, const Room *room)
{
    palette_dress(&canvas.display->palette, &room->colors);
}

void draw_emblem(Canvas canvas, const Room *room, EmblemSize size, bool is_lit)
{
    if (canvas_is_solid(canvas))
        canvas_patch(canvas, emblem_area(size), is_lit ? tone_of_color(room->glow) : TONE_PUSH);
}

void draw_room_scene(Canvas canvas, const Room *room)
{
    for (int32_t row = 0; row < canvas.rows && canvas_is_solid(canvas); row++)
        canvas_patch(canvas, (Rect){row, 0, 1, canvas.columns},
                     tone_of_color(room->sky[max32(0, room->band_count - canvas.rows + row)]));
}
