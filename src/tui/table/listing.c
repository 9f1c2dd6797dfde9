#include "listing.h"

#include <string.h>

enum { TEXT_COLUMN = 5, HANGING_INDENT = 2 };

static LineMark mark_of(const Listing *listing, int32_t line)
{
    for (int32_t i = 0; i < listing->mark_count; i++)
        if (listing->marks[i].line == line)
            return listing->marks[i].mark;
    return LINE_IS_IDLE;
}

/* Returns the row after it. */
static int32_t draw_line(Canvas canvas, int32_t row, int32_t number, LineMark mark,
                         const char *text)
{
    const Tone ink = text[strspn(text, " ")] == '#' ? TONE_DIM
                     : mark == LINE_IS_IDLE         ? TONE_TEXT
                                                    : TONE_STRONG;
    canvas_right(canvas, row, TEXT_COLUMN - 2, TONE_DIM, phrase("%d", number).text);
    canvas_text(canvas, row, TEXT_COLUMN - 2, mark == LINE_HAS_FIRED ? TONE_GOLD : TONE_BAD,
                mark == LINE_HAS_FIRED     ? "▸"
                : mark == LINE_WAS_REFUSED ? "!"
                                           : "");
    for (int32_t column = TEXT_COLUMN; column == TEXT_COLUMN || *text != '\0';
         column = TEXT_COLUMN + HANGING_INDENT)
        canvas_text(canvas, row++, column, ink, text_wrap(&text, canvas.columns - column).text);
    return row;
}

static int32_t draw_from(const Listing *listing, Canvas canvas, int32_t row)
{
    const char *text = listing->script->text;
    for (int32_t line = 1; *text != '\0'; line++, text += strcspn(text, "\n") + 1)
        row = draw_line(canvas, row, line, mark_of(listing, line),
                        phrase("%.*s", (int32_t)strcspn(text, "\n"), text).text);
    return row;
}

bool draw_listing(Listing *listing, Canvas canvas)
{
    const int32_t rows =
        draw_from(listing, canvas_part(canvas, (Rect){0, 0, 0, canvas.columns}), 0);
    scroll_fit(&listing->view, rows, canvas.rows);
    draw_from(listing, canvas, -listing->view.first);
    return rows > canvas.rows;
}
