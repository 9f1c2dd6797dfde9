#include "playback.h"

#include "tournament_notice.h"
#include "tui/kit/terminal.h"

#include <stdlib.h>
#include <string.h>

int64_t at_speed(Speed speed, int64_t milliseconds)
{
    static const int64_t percent[] = {
        [SPEED_OFF] = 0, [SPEED_FAST] = 45, [SPEED_NORMAL] = 100, [SPEED_SLOW] = 170};
    return milliseconds * percent[speed] / 100;
}

void playback_open(Playback *playback, const View *view, const Setup *setup, Speed speed)
{
    const Game *const game = view->game;
    *playback =
        (Playback){.view = view,
                   .setup = setup,
                   .speed = speed,
                   .reviewer = reviewer_open(game, setup),
                   .view_memory = allocate(view->memory_size),
                   .state = allocate(game->rules.state_size),
                   .other_state = allocate(game->rules.state_size),
                   .seen = game->rules.conceal != NULL ? allocate(game->rules.state_size) : NULL};
    playback_rewind(playback);
    const Scene scene = playback_scene(playback);
    if (view->begin != NULL)
        view->begin(&scene);
}

void playback_close(Playback *playback)
{
    free(playback->view_memory);
    free(playback->state);
    free(playback->other_state);
    free(playback->seen);
    log_free(&playback->log);
    reviewer_close(&playback->reviewer);
    free(playback->queue);
}

void playback_rewind(Playback *playback)
{
    playback->view->game->rules.start(playback->state, playback->setup);
    log_clear(&playback->log);
    playback->reviewer.remarks = phrase_empty();
    playback->tally = (Tally){0};
    playback->reactions = reactions_start(playback->view->game, playback->setup);
    playback->motion = (Motion){0};
    playback->next = playback->count = 0;
}

Snapshot playback_snapshot(const Playback *playback)
{
    const size_t size = playback->view->game->rules.state_size;
    return (Snapshot){memcpy(allocate_raw(size), playback->state, size), playback->tally,
                      playback->reactions, playback->log.total};
}

void playback_restore(Playback *playback, const Snapshot *snapshot)
{
    playback_rewind(playback);
    memcpy(playback->state, snapshot->state, playback->view->game->rules.state_size);
    playback->tally = snapshot->tally;
    playback->reactions = snapshot->reactions;
    playback->log.total = snapshot->events;
}

void playback_queue(Playback *playback, Action action)
{
    if (playback->next == playback->count)
        playback->next = playback->count = 0;
    playback->queue =
        grow(playback->queue, &playback->capacity, playback->count + 1, sizeof action);
    playback->queue[playback->count++] = action;
}

Scene playback_scene(const Playback *playback)
{
    const Game *const game = playback->view->game;
    if (game->rules.conceal != NULL) {
        memcpy(playback->seen, playback->state, game->rules.state_size);
        game->rules.conceal(playback->seen, NO_SEAT);
    }
    return (Scene){.setup = playback->setup,
                   .seen = game->rules.conceal != NULL ? playback->seen : playback->state,
                   .state = playback->state,
                   .motion = playback->motion,
                   .log = &playback->log,
                   .tally = &playback->tally,
                   .reactions = &playback->reactions,
                   .memory = playback->view_memory,
                   .voice = {playback->setup, MEDIUM_SCREEN, NO_SEAT}};
}

static void apply_to(Playback *playback, void *state, Action action)
{
    /* The computer's bets follow a roll at once, and must not push its results out of the news. */
    const bool computer_bets =
        action.verb == VERB_CONSULT ||
        (action.verb == VERB_BET && playback->setup->seats.at[action.seat].skill != SKILL_PERSON);
    if ((!verb_is_chance(action.verb) && !computer_bets) || action.verb == VERB_DICE)
        playback->log.news = playback->log.count;
    playback->events.count = 0;
    if (playback->reviews)
        reviewer_watch(&playback->reviewer, state, action);
    playback->view->game->rules.apply(state, action, &playback->events);
}

static void record_events(Playback *playback)
{
    log_add(&playback->log, &playback->events);
    if (playback->reviews)
        log_add_remark(&playback->log, reviewer_take(&playback->reviewer, playback->state).text);
    tally_add(&playback->tally, playback->setup->seats.count, &playback->events);
    reactions_hear(&playback->reactions, playback->state, &playback->events);
}

void playback_skip(Playback *playback, Action action)
{
    apply_to(playback, playback->state, action);
    record_events(playback);
}

static void begin_stage(Playback *playback, Stage stage, int64_t now)
{
    playback->motion.stage = stage;
    playback->motion.progress = playback->motion.notice = 0;
    playback->motion.other_state = playback->other_state;
    const Scene scene = playback_scene(playback);
    const View *const view = playback->view;
    playback->duration =
        view->duration != NULL ? at_speed(playback->speed, view->duration(&scene)) : 0;
    const bool flies = stage == STAGE_FLIGHT;
    playback->started =
        now + at_speed(playback->speed, flies ? tournament_pause_ms(view->game, &scene) : 0);
    playback->notice_duration =
        at_speed(playback->speed, flies ? 0 : tournament_notice_ms(view->game, &scene));
}

static void next_stage(Playback *playback, int64_t now)
{
    if (playback->motion.stage == STAGE_FLIGHT) {
        void *const before = playback->state;
        playback->state = playback->other_state;
        playback->other_state = before;
        record_events(playback);
        begin_stage(playback, STAGE_LANDING, now);
    } else if (playback->next < playback->count) {
        playback->motion =
            (Motion){.action = playback->queue[playback->next++], .events = &playback->events};
        memcpy(playback->other_state, playback->state, playback->view->game->rules.state_size);
        apply_to(playback, playback->other_state, playback->motion.action);
        begin_stage(playback, STAGE_FLIGHT, now);
    } else {
        playback->motion = (Motion){0};
    }
}

bool playback_is_busy(const Playback *playback)
{
    return playback->motion.stage != STAGE_STILL || playback->next < playback->count;
}

bool playback_plays_itself(const Playback *playback)
{
    const Tournament *const tournament = game_tournament(playback->view->game, playback->state);
    return tournament != NULL && tournament_plays_itself(tournament, &playback->setup->seats);
}

int64_t playback_advance(Playback *playback, int64_t now)
{
    while (playback_is_busy(playback)) {
        const int64_t elapsed = now - playback->started;
        const int64_t whole = playback->duration + playback->notice_duration;
        if (playback->motion.stage != STAGE_STILL && elapsed < whole) {
            const int64_t past = elapsed - playback->duration;
            if (elapsed < 0)
                return playback->started;
            playback->motion.progress = past < 0 ? (double)elapsed / (double)playback->duration : 1;
            playback->motion.notice =
                past > 0 ? (double)past / (double)playback->notice_duration : 0;
            return playback->started + min64(whole, (elapsed / FRAME_MS + 1) * FRAME_MS);
        }
        next_stage(playback, now);
    }
    return NEVER;
}

void playback_finish(Playback *playback)
{
    while (playback_is_busy(playback))
        next_stage(playback, 0);
}
