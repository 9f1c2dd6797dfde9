#include "duel_match.h"

#include "felt/blackjack/duel.h"

static void draw_mark(Canvas strip, int32_t column, int32_t winner)
{
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        canvas_rune(strip, seat, column, winner == seat ? tone_of_seat(seat) : TONE_DIM,
                    winner == seat      ? L'●'
                    : winner == NO_SEAT ? L'='
                                        : L'·');
}

static void draw_marks(const Scene *scene, Canvas strip)
{
    const Duel *const duel = scene->state;
    const int32_t judged = max32(0, duel->round - !duel_is_judged(duel));
    const int32_t step = 2 * judged - 1 <= strip.columns ? 2 : 1;
    const int32_t places = min32(judged, strip.columns);
    const bool is_cut = places < judged;
    int32_t at = scene->log->count;
    for (int32_t place = places - 1; place >= is_cut; place--) {
        at = log_find_last(scene->log, EVENT_JUDGED, at);
        if (at < 0)
            break;
        draw_mark(strip, place * step, scene->log->at[at].seat);
    }
    canvas_repeat(strip, (Rect){0, 0, DUEL_SEATS, is_cut}, TONE_DIM, L'…');
}

void draw_duel_strip(const Scene *scene, Panel *panel)
{
    const Canvas canvas = panel->canvas;
    int32_t left = 0;
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++) {
        const Phrase name = text_clipped(scene_name(scene, seat), canvas.columns * 2 / 5);
        left = max32(left,
                     canvas_text(canvas, panel->row + seat, 0, tone_of_seat(seat), name.text) + 1);
    }
    draw_marks(scene,
               canvas_part(canvas, (Rect){panel->row, left, DUEL_SEATS, canvas.columns - left}));
    panel->row += DUEL_SEATS;
}

Phrase duel_match_point_text(const Scene *scene, int32_t width)
{
    const bool first = duel_has_match_point(scene->state, 0);
    const bool second = duel_has_match_point(scene->state, 1);
    if (first == second)
        return phrase("%s", first ? _("Match point: both") : "");
    const int32_t room = width - text_width(phrase(_("Match point: %s"), "").text);
    return phrase(_("Match point: %s"), text_clipped(scene_name(scene, second), room).text);
}
