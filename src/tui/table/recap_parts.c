#include "recap_parts.h"

#include "tui/kit/lettering.h"

enum { ROWS_FOR_FIGURES = 26, ROWS_FOR_LARGER = 44, WIDE_COLUMNS = 104, GUTTER = 3 };

/* Returns the rows that it takes. */
static int32_t draw_scores(Canvas board, const int64_t *scores, int32_t seats)
{
    const int32_t scale = board.rows >= ROWS_FOR_LARGER ? 2 : 1;
    const int32_t gap = 2 * scale;
    const int32_t colon = large_width(board, ":", scale);
    int32_t width = (seats - 1) * (colon + 2 * gap);
    for (int32_t seat = 0; seat < seats; seat++)
        width += large_width(board, phrase("%" PRId64, scores[seat]).text, scale);
    if (board.rows < ROWS_FOR_FIGURES || colon == 0 || width > board.columns)
        return 0;
    for (int32_t seat = 0, x = (board.columns - width) / 2; seat < seats; seat++) {
        const Phrase score = phrase("%" PRId64, scores[seat]);
        draw_large(board, 2, x, tone_of_seat(seat), score.text, scale);
        x += large_width(board, score.text, scale) + gap;
        if (seat + 1 < seats)
            draw_large(board, 2, x, TONE_PRINT_FAINT, ":", scale);
        x += colon + gap;
    }
    return 1 + scale * LARGE_ROWS;
}

Canvas draw_recap_title(Canvas board, const char *result, const int64_t *scores, int32_t seats)
{
    const int32_t row = draw_scores(board, scores, seats);
    canvas_centred(board, row, TONE_GOLD, phrase("★ %s ★", result).text);
    const int32_t top = row + 1 + (row > 0);
    return canvas_part(board, (Rect){top, 0, board.rows - top, board.columns});
}

RecapAreas recap_areas(Canvas body, int32_t figure_rows, int32_t percent)
{
    if (body.columns < WIDE_COLUMNS) {
        const int32_t top = body.rows - figure_rows;
        return (RecapAreas){canvas_part(body, (Rect){0, 0, top, body.columns}),
                            canvas_part(body, (Rect){top, 1, figure_rows, body.columns - 2}),
                            false};
    }
    const int32_t side = body.columns * percent / 100;
    const int32_t left = body.columns - side - 2;
    return (RecapAreas){canvas_part(body, (Rect){0, 1, body.rows, left - GUTTER}),
                        canvas_part(body, (Rect){0, left, body.rows, side}), true};
}

void draw_recap_heading(Canvas canvas, int32_t row, const char *title)
{
    const int32_t end =
        canvas_text(canvas, row, 0, TONE_GOLD, text_clipped(title, canvas.columns).text) + 1;
    canvas_repeat(canvas, (Rect){row, end, 1, canvas.columns - end}, TONE_PRINT_FAINT, L'─');
}

void recap_page_fit(RecapPage *page, int32_t count, int32_t room)
{
    page->count = count;
    page->shown = clamp32(room, 1, count);
    page->first = clamp32(page->first, 0, count - page->shown);
}

Phrase recap_page_text(const RecapPage *page)
{
    if (page->shown == page->count)
        return phrase_empty();
    return phrase(_("%1$d to %2$d of %3$d · ↑↓ scroll"), page->first + 1, page->first + page->shown,
                  page->count);
}
