#include "match.h"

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

static Phrase recap_page_text(const List *page)
{
    if (page->shown == page->count)
        return phrase_empty();
    return phrase(_("%1$d to %2$d of %3$d · ↑↓ scroll"), page->first + 1, page->first + page->shown,
                  page->count);
}

void draw_recap(const View *view, const Scene *scene, const Frame *frame)
{
    view->draw_recap(scene, frame->board);
    frame_caption(frame, recap_page_text(scene->recap_page).text);
}

/* The record. */

/* Right to left, in the order of the seats. Returns the width; with no rows it only measures. */
static int32_t draw_wins(Canvas line, const MatchCount *record, int32_t seats, const char *between,
                         const char *draws)
{
    int32_t end = line.columns - text_width(draws);
    canvas_text(line, 0, end, TONE_DIM, draws);
    for (int32_t seat = seats - 1; seat >= 0; seat--) {
        const Phrase wins = phrase("%" PRId64, record->matches_won[seat]);
        end -= text_width(wins.text);
        canvas_text(line, 0, end, tone_of_seat(seat), wins.text);
        if (seat > 0) {
            end -= text_width(between);
            canvas_text(line, 0, end, TONE_DIM, between);
        }
    }
    return line.columns - end;
}

/* In a narrow panel the spaces go first, and then the figures take a row of their own. */
static void draw_row(Panel *panel, const char *label, const MatchCount *record, int32_t seats)
{
    const Canvas canvas = panel->canvas;
    const Canvas nowhere = canvas_part(canvas, (Rect){0, 0, 0, canvas.columns});
    const int32_t room = canvas.columns - text_width(label) - 1;
    const Phrase draws = record->matches_drawn == 0
                             ? phrase_empty()
                             : phrase(PLURAL(", %s drawn", ", %s drawn", record->matches_drawn),
                                      grouped(record->matches_drawn).text);
    const char *const between =
        draw_wins(nowhere, record, seats, " : ", draws.text) <= room ? " : " : ":";
    canvas_text(canvas, panel->row, 0, TONE_TEXT, label);
    panel->row += draw_wins(nowhere, record, seats, between, draws.text) > room;
    draw_wins(canvas_part(canvas, (Rect){panel->row++, 0, 1, canvas.columns}), record, seats,
              between, draws.text);
}

/* Draws are a pair's: among more players, a match is drawn for some and lost for the rest. */
static MatchCount with_this_game(MatchCount record, const Scene *scene)
{
    const SeatTally *const seats = scene->tally->seats;
    const int32_t count = scene->setup->seats.count;
    record.matches_drawn = count == 2 ? record.matches_drawn + seats[0].matches_drawn : 0;
    for (int32_t seat = 0; seat < count; seat++)
        record.matches_won[seat] += seats[seat].matches_won;
    return record;
}

void draw_match_record(const Scene *scene, Panel *panel)
{
    const int32_t seats = scene->setup->seats.count;
    const MatchCount tonight =
        with_this_game(scene->earlier != NULL ? scene->earlier->tonight : (MatchCount){0}, scene);
    panel_heading(panel, _("Matches"));
    draw_row(panel, scene->watching ? _("so far") : _("tonight"), &tonight, seats);
    if (scene->earlier != NULL) {
        const MatchCount ever = with_this_game(scene->earlier->ever, scene);
        draw_row(panel, _("all time"), &ever, seats);
    } else if (!scene->watching) {
        panel_row(panel, TONE_TEXT, _("all time"), TONE_DIM, "…");
    }
}
