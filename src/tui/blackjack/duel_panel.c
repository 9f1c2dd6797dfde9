/* The side panel: the score of the match, and under it how the rounds went. */
#include "duel_match.h"
#include "duel_parts.h"
#include "tui/kit/lettering.h"
#include "tui/table/match.h"

enum { MOST_ROUNDS_LISTED = 13, ROOMY_ROWS = 30, COLON_COLUMNS = 3, ROUND_COLUMNS = 12 };
enum { ROWS_FOR_LIST = 14 }; /* With fewer, the coach and the log need them more. */

static void draw_rounds(const Scene *scene, Panel *panel, int32_t most)
{
    const Duel *const duel = scene->state;
    const Log *const log = scene->log;
    const int32_t judged = max32(0, duel->round - !duel_is_judged(duel));
    int32_t events[MOST_ROUNDS_LISTED];
    int32_t count = 0;
    for (int32_t end = log->count; count < min32(judged, most); count++) {
        end = events[count] = log_find_last(log, EVENT_JUDGED, end);
        if (end < 0)
            break;
    }
    if (count > 0)
        panel_heading(panel, _("Rounds"));
    for (int32_t i = count - 1; i >= 0; i--) {
        const Event *const event = &log->at[events[i]];
        const bool tied = event->seat == NO_SEAT;
        const Phrase name = text_clipped(tied ? C_("round", "tie") : scene_name(scene, event->seat),
                                         panel->canvas.columns - ROUND_COLUMNS);
        panel_row(panel, TONE_DIM,
                  phrase("%-2d %2d : %-2d", judged - i, event->number, event->other).text,
                  tied ? TONE_DIM : tone_of_seat(event->seat), name.text);
    }
}

/* Both numbers are of one size. */
static int32_t score_scale(const Duel *duel, Canvas canvas, int32_t columns)
{
    const Phrase higher = phrase("%d", max32(duel->scores[0], duel->scores[1]));
    const int32_t width = large_width(canvas, higher.text, 2);
    return canvas.rows >= ROOMY_ROWS && width > 0 && width <= columns ? 2 : 1;
}

/* A point that has just been won flashes. */
static Tone score_ink(const Scene *scene, int32_t seat)
{
    enum { FLASHES = 3 };
    const Duel *const duel = scene->state;
    const bool scored = duel_is_judged(duel) && duel_round_winner(duel) == seat;
    return scored && between(2 * FLASHES, 0, duel_moment_progress(scene)) % 2 == 1
               ? TONE_BRIGHT
               : tone_of_seat(seat);
}

static void draw_score(const Scene *scene, Panel *panel)
{
    const Duel *const duel = scene->state;
    const Canvas canvas = panel->canvas;
    const int32_t half = (canvas.columns - COLON_COLUMNS) / 2;
    const int32_t scale = score_scale(duel, canvas, half);
    const int32_t rows = scale == 1 ? LARGE_ROWS : 2 * LARGE_ROWS;
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        const Canvas side =
            canvas_part(canvas, (Rect){panel->row, seat * (canvas.columns - half), 1 + rows, half});
        canvas_centred(side, 0, tone_of_seat(seat), scene_name(scene, seat));
        draw_lettering(side, (Rect){1, 0, rows, half}, score_ink(scene, seat),
                       phrase("%d", duel->scores[seat]).text, scale);
    }
    draw_lettering(canvas, (Rect){panel->row + 1, half, rows, canvas.columns - 2 * half}, TONE_DIM,
                   ":", scale);
    panel->row += 1 + rows;
}

void draw_duel_panel(const Scene *scene, Panel *panel)
{
    panel_heading(panel, _("Score"));
    draw_score(scene, panel);
    draw_duel_strip(scene, panel);
    const Phrase match_point = duel_match_point_text(scene, panel->canvas.columns);
    if (!phrase_is_empty(&match_point))
        canvas_centred(panel->canvas, panel->row++, TONE_GOLD, match_point.text);
    draw_match_record(scene, panel);
    if (panel_rows_left(panel) >= ROWS_FOR_LIST)
        draw_rounds(scene, panel, min32(MOST_ROUNDS_LISTED, panel_rows_left(panel) / 4));
}
