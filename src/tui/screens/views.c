/* Which view draws each game, and the poster that shows it off. */
#include "tui/blackjack/views.h"
#include "screens.h"
#include "tui/craps/views.h"

#include <stdlib.h>

enum { POSTER_TEXT_ROWS = 6, WIDEST_POSTER_TEXT = 40 };

static const View *const VIEWS[] = {&DUEL_VIEW, &CRAPS_VIEW, &CASINO_BLACKJACK_VIEW,
                                    &CASINO_CRAPS_VIEW};

const View *view_of(const Game *game)
{
    for (int32_t i = 0; i < COUNT_OF(VIEWS); i++)
        if (VIEWS[i]->game == game)
            return VIEWS[i];
    abort(); /* A table is in the registry and not here. */
}

void draw_poster(Canvas canvas, const View *view, const char *text)
{
    enum { TALLEST_PICTURE = 30 };
    const int32_t rows = min32(canvas.rows - POSTER_TEXT_ROWS - 4, TALLEST_PICTURE);
    int32_t row = (canvas.rows - rows - POSTER_TEXT_ROWS) / 2;
    (view != NULL && view->draw_picture != NULL ? view->draw_picture : draw_court_cards)(
        canvas_part(canvas, (Rect){row, 0, rows, canvas.columns}));
    for (row += rows + 1; *text != '\0'; row++)
        canvas_centred(canvas, row, TONE_PRINT,
                       text_wrap(&text, min32(canvas.columns - 1, WIDEST_POSTER_TEXT)).text);
}
