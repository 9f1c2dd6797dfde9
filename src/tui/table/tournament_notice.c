#include "tournament_notice.h"

#include "felt/game/standings.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"

enum { PAUSE_MS = 650, NOTICE_MS = 1500, OPENINGS = 6, NAME_COLUMNS = 14, TALL_BOARD_ROWS = 30 };

int32_t tournament_pause_ms(const Game *game, const Scene *scene)
{
    if (!tournament_is_at_last(game_tournament(game, scene->state)))
        return 0;
    /* Every card of the dealer's gets one, so that the wait says nothing of the card. */
    const Events *const events = scene->motion.events;
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (event->kind == EVENT_ROLLED || event->kind == EVENT_REVEALED ||
            (event->kind == EVENT_DREW && event->seat == DEALER_SEAT))
            return PAUSE_MS;
    return 0;
}

const void *tournament_round_state(const Scene *scene)
{
    const Motion *const motion = &scene->motion;
    return motion->stage == STAGE_LANDING && motion->notice <= 0 ? motion->other_state
                                                                 : scene->state;
}

/* Without a stop. */
static Phrase who_is_out(const Scene *scene, const Event *events, int32_t count)
{
    int32_t out = 0;
    for (int32_t i = 0; i < count; i++)
        out += events[i].kind == EVENT_OUT;
    Phrase names = phrase_empty();
    for (int32_t i = 0, index = 0; i < count; i++)
        if (events[i].kind == EVENT_OUT)
            phrase_list(&names, text_clipped(scene_name(scene, events[i].seat), NAME_COLUMNS).text,
                        index++, out, _("and"));
    return out == 0 ? names : phrase(out == 1 ? _("%s is out") : _("%s are out"), names.text);
}

Phrase tournament_news(const Scene *scene)
{
    const Log *const log = scene->log;
    const Phrase out = log->news < log->count
                           ? who_is_out(scene, log->at + log->news, log->count - log->news)
                           : phrase_empty();
    return phrase_is_empty(&out) ? out : as_sentence(out.text);
}

typedef struct TournamentNotice {
    Phrase title; /* Empty for none. */
    Phrase detail;
} TournamentNotice;

/* For the action that has landed. */
static TournamentNotice notice_of(const Game *game, const Scene *scene)
{
    const Tournament *const now = game_tournament(game, scene->state);
    if (now == NULL || now->played <= game_tournament(game, scene->motion.other_state)->played)
        return (TournamentNotice){0};
    const Phrase out = who_is_out(scene, scene->motion.events->at, scene->motion.events->count);
    if (now->is_over)
        return (TournamentNotice){describe_match(now->winner, &scene->voice), out};
    if (!tournament_is_at_last(now))
        return (TournamentNotice){.title = out};
    const Standings standings = standings_of(game, scene->state);
    return (TournamentNotice){
        tournament_round_text(game, scene->state),
        !phrase_is_empty(&out)
            ? as_sentence(out.text)
            : describe_gap(game, scene->state, standings.order[0], &scene->voice)};
}

int32_t tournament_notice_ms(const Game *game, const Scene *scene)
{
    const TournamentNotice notice = notice_of(game, scene);
    return phrase_is_empty(&notice.title) ? 0 : NOTICE_MS;
}

/* A band right across the felt. */
static void draw_notice(const Game *game, const Scene *scene, Canvas board)
{
    const TournamentNotice notice = notice_of(game, scene);
    const Tournament *const tournament = game_tournament(game, scene->state);
    const int32_t scale = board.rows >= TALL_BOARD_ROWS ? 2 : 1;
    const int32_t rows = scale * LARGE_ROWS + 3;
    const Tone paper = tournament->is_over ? TONE_WIN : TONE_LOSS;
    if (tournament->winner != NO_SEAT)
        draw_confetti(board, tone_of_seat(tournament->winner), scene->motion.notice);
    const Canvas band =
        canvas_patch(banner_opening(board, scene->motion.notice * OPENINGS),
                     (Rect){(board.rows - rows) / 2, 0, rows, board.columns}, paper);
    if (!canvas_is_solid(band))
        draw_outline(band, (Rect){0, 0, rows, band.columns}, TONE_ON_COLOR);
    const bool has_detail = !phrase_is_empty(&notice.detail);
    const Phrase title = tournament->winner != NO_SEAT
                             ? phrase(_("%s wins"), scene_name(scene, tournament->winner))
                             : notice.title;
    draw_lettering(band, (Rect){1, 2, rows - 2 - has_detail, band.columns - 4}, TONE_ON_COLOR,
                   lettering_capitals(title.text).text, scale);
    canvas_centred(band, rows - 2, TONE_ON_COLOR,
                   text_clipped(notice.detail.text, band.columns - 4).text);
}

/* Whichever view drew it. */
static void redden_rail(Canvas canvas)
{
    const bool is_solid = canvas_is_solid(canvas);
    for (int32_t row = 0; row < canvas.rows; row++)
        for (int32_t column = 0; column < canvas.columns; column++) {
            ScreenCell *const cell = canvas_cell(canvas, row, column);
            const bool is_edge =
                row == 0 || row + 1 == canvas.rows || column == 0 || column + 1 == canvas.columns;
            if (!is_solid && is_edge && cell->ink == TONE_LINE)
                cell->ink = TONE_BAD;
            uint16_t *const tones[] = {&cell->ink, &cell->paper};
            for (int32_t i = 0; i < COUNT_OF(tones) && is_solid; i++)
                *tones[i] = *tones[i] == TONE_RAIL        ? TONE_LOSS
                            : *tones[i] == TONE_RAIL_EDGE ? TONE_RED
                                                          : *tones[i];
        }
}

void draw_tournament_notices(const Game *game, const Scene *scene, const Frame *frame)
{
    if (tournament_is_at_last(game_tournament(game, tournament_round_state(scene)))) {
        Canvas title = frame->title; /* With its margins. */
        title.clip = (Rect){title.top, 0, 1, title.columns + 2};
        title.left = 0;
        title.columns += 2;
        redden_rail(title);
        redden_rail(frame->table);
    }
    if (scene->motion.notice > 0)
        draw_notice(game, scene, frame->board);
}
