#include "face.h"

#include "tui/kit/lettering.h"

void draw_face(const Scene *scene, int32_t seat, Canvas square)
{
    const Palette *const palette = &square.display->palette;
    const Rect all = {0, 0, square.rows, square.columns};
    const Tone ink = tone_of_seat(seat);
    const char *name = scene_name(scene, seat);
    const Phrase initial = lettering_capitals(rune_text(text_next(&name)).text);
    if (canvas_is_solid(square)) {
        const Tone paper = palette_shaded(palette, palette_shaded(palette, ink));
        /* A letter that the font lacks is small, so it must be bright. */
        draw_lettering(canvas_patch(square, all, paper), all,
                       large_width(square, initial.text, 1) > 0 ? ink : TONE_STRONG, initial.text,
                       2);
    } else {
        draw_outline(canvas_patch(square, all, TONE_PANEL), all, ink);
        canvas_centred(square, (square.rows - 1) / 2, ink, initial.text);
    }
}
