/* Which view draws each game, and the poster that shows it off. */
#include "screens.h"
#include "tui/kit/portrait.h"

enum { POSTER_TEXT_ROWS = 6, WIDEST_POSTER_TEXT = 40 };

#define TABLE(name) extern const View name##_VIEW;
#include "felt/registry/tables.def"
#undef TABLE

static const View *const VIEWS[] = {
#define TABLE(name) &name##_VIEW,
#include "felt/registry/tables.def"
};

const View *view_of(const Game *game)
{
    return VIEWS[registry_index(game)];
}

static void draw_picture(Canvas canvas, const View *view)
{
    void (*draw)(Canvas canvas) = view != NULL ? view->draw_picture : NULL;
    for (int32_t i = 0; i < COUNT_OF(VIEWS) && draw == NULL; i++)
        draw = VIEWS[i]->draw_poster;
    if (draw != NULL)
        draw(canvas);
}

/* Returns the place for the picture. */
static Canvas draw_poster_text(Canvas canvas, const char *text)
{
    enum { LOWEST_PICTURE = 8, TALLEST_PICTURE = 30 };
    const int32_t rows =
        clamp32(canvas.rows - POSTER_TEXT_ROWS - 4, LOWEST_PICTURE, TALLEST_PICTURE);
    int32_t row = max32(0, (canvas.rows - rows - POSTER_TEXT_ROWS) / 2);
    const Canvas picture = canvas_part(canvas, (Rect){row, 0, rows, canvas.columns});
    for (row += rows + 1; *text != '\0'; row++)
        canvas_centred(canvas, row, TONE_PRINT,
                       text_wrap(&text, min32(canvas.columns - 1, WIDEST_POSTER_TEXT)).text);
    return picture;
}

void draw_poster(Canvas canvas, const View *view, const char *text)
{
    draw_picture(draw_poster_text(canvas, text), view);
}

void draw_rival_poster(Canvas canvas, const char *rival, const char *text)
{
    draw_portrait(draw_poster_text(canvas, text), rival, "calm", TONE_PRINT);
}
