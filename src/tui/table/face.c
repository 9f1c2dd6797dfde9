#include "face.h"

#include "felt/table/reactions.h"
#include "tui/kit/lettering.h"
#include "tui/kit/portrait.h"

#include <string.h>

const char *scene_short_name(const Scene *scene, int32_t seat)
{
    const RivalProfile *const rival = seat >= 0 ? scene->setup->seats.at[seat].rival : NULL;
    const char *const name = scene_name(scene, seat);
    /* A name that has been numbered must keep its number. */
    return rival != NULL && strcmp(name, _(rival->name.text)) == 0 ? _(rival->short_name.text)
                                                                   : name;
}

/* False if the seat has none. */
static bool draw_rival(const Scene *scene, int32_t seat, Canvas square)
{
    const RivalProfile *const rival = scene->setup->seats.at[seat].rival;
    if (rival == NULL)
        return false;
    const Mood mood = scene->reactions != NULL ? scene->reactions->moods[seat] : MOOD_CALM;
    const Canvas ground = canvas_fill(square, TONE_PANEL);
    return draw_portrait(ground, rival->id, mood_token(mood), tone_of_seat(seat)).rows > 0;
}

void draw_face(const Scene *scene, int32_t seat, Canvas square)
{
    if (draw_rival(scene, seat, square))
        return;
    const Palette *const palette = &square.display->palette;
    const Rect all = {0, 0, square.rows, square.columns};
    const Tone ink = tone_of_seat(seat);
    const char *name = scene_name(scene, seat);
    const Phrase initial = lettering_capitals(rune_text(text_next(&name)).text);
    if (canvas_is_solid(square)) {
        const Tone paper = palette_shaded(palette, palette_shaded(palette, ink));
        /* A letter that the font lacks is small, so it must be bright. */
        draw_lettering(canvas_fill(square, paper), all,
                       large_width(square, initial.text, 1) > 0 ? ink : TONE_STRONG, initial.text,
                       2);
    } else {
        draw_outline(canvas_fill(square, TONE_PANEL), all, ink);
        canvas_centred(square, (square.rows - 1) / 2, ink, initial.text);
    }
}
