/* Watching a saved game, through the same playback and views as a live one. */
#include "playback.h"
#include "scene.h"
#include "screens.h"

#include <stdlib.h>

enum {
    PAUSE_BETWEEN_MOVES_MS = 800,
    PAUSE_FOR_REMARK_MS = 4000,
    MOVES_PER_WAKE = 4096,
    MOVES_PER_CHECKPOINT = 4096
};

/* Rules cannot run backwards, so a step back plays forwards from one of these. */
typedef struct Checkpoint {
    Snapshot snapshot;
    size_t position;
} Checkpoint;

typedef struct Replay {
    Screen screen;
    Session *session;
    Playback playback;
    size_t position; /* The actions that have been shown or queued. */
    int64_t move;
    int64_t move_count;
    Checkpoint *checkpoints; /* As far as the replay has been. */
    int64_t checkpoint_count;
    uint8_t *landmarks; /* NULL until the first jump. */
    bool paused;
    int64_t due;
} Replay;

static void keep_checkpoint_if_due(Replay *replay)
{
    if (replay->move == replay->checkpoint_count * MOVES_PER_CHECKPOINT)
        replay->checkpoints[replay->checkpoint_count++] =
            (Checkpoint){playback_snapshot(&replay->playback), replay->position};
}

/* A move is a player's action, with the dice or cards that follow it. */
static void show_move(Replay *replay, bool animated)
{
    const History *const history = session_history(replay->session);
    if (replay->position == history->count)
        return;
    keep_checkpoint_if_due(replay);
    replay->move++;
    do
        (animated ? playback_queue : playback_skip)(&replay->playback,
                                                    history->at[replay->position++]);
    while (replay->position < history->count && verb_is_chance(history->at[replay->position].verb));
}

/* Far enough before `move` for the log to fill up on the way there. */
static int64_t checkpoint_before(const Replay *replay, int64_t move)
{
    const int64_t nearest =
        min64(max64(move, 0) / MOVES_PER_CHECKPOINT, replay->checkpoint_count - 1);
    const int64_t log_start = replay->checkpoints[nearest].snapshot.events - LOG_LIMIT / 2;
    int64_t checkpoint = nearest;
    while (checkpoint > 0 && replay->checkpoints[checkpoint].snapshot.events > log_start)
        checkpoint--;
    return checkpoint;
}

static void seek(Replay *replay, int64_t move)
{
    const int64_t checkpoint = checkpoint_before(replay, move);
    playback_restore(&replay->playback, &replay->checkpoints[checkpoint].snapshot);
    replay->position = replay->checkpoints[checkpoint].position;
    replay->move = checkpoint * MOVES_PER_CHECKPOINT;
    while (replay->move < min64(move, replay->move_count)) {
        replay->playback.reviews =
            move - replay->move <= REVIEWED_MOVES && !session_is_restricted(replay->session);
        show_move(replay, false);
    }
}

static int64_t wake(Screen *screen, int64_t now)
{
    Replay *const replay = (Replay *)screen;
    for (int32_t moves = 0; moves < MOVES_PER_WAKE; moves++) {
        const int64_t next_frame = playback_advance(&replay->playback, now);
        if (next_frame != NEVER || replay->paused || replay->move == replay->move_count) {
            replay->due = NEVER;
            return next_frame;
        }
        if (replay->due == NEVER)
            replay->due = now + at_speed(replay->playback.speed,
                                         log_fresh_remark(&replay->playback.log)[0] != '\0'
                                             ? PAUSE_FOR_REMARK_MS
                                             : PAUSE_BETWEEN_MOVES_MS);
        if (now < replay->due)
            return replay->due;
        replay->due = NEVER;
        show_move(replay, true);
    }
    return now;
}

typedef enum ReplayState { PLAYING, PAUSED, ENDED, REPLAY_STATE_COUNT } ReplayState;

static const char *const STATUSES[REPLAY_STATE_COUNT][SPEED_SLOW + 1] = {
    {N_("Playing: move %1$s of %2$s, at instant speed."),
     N_("Playing: move %1$s of %2$s, at fast speed."),
     N_("Playing: move %1$s of %2$s, at normal speed."),
     N_("Playing: move %1$s of %2$s, at slow speed.")},
    {N_("Paused: move %1$s of %2$s, at instant speed."),
     N_("Paused: move %1$s of %2$s, at fast speed."),
     N_("Paused: move %1$s of %2$s, at normal speed."),
     N_("Paused: move %1$s of %2$s, at slow speed.")},
    {N_("The end: move %1$s of %2$s, at instant speed."),
     N_("The end: move %1$s of %2$s, at fast speed."),
     N_("The end: move %1$s of %2$s, at normal speed."),
     N_("The end: move %1$s of %2$s, at slow speed.")},
};

/* As wide as the widest, so that the hints after it keep their places. */
static Phrase space_label(ReplayState state)
{
    const char *const labels[] = {C_("replay", "pause"), C_("replay", "play"),
                                  C_("replay", "again")};
    int32_t width = 0;
    for (int32_t i = 0; i < COUNT_OF(labels); i++)
        width = max32(width, text_width(labels[i]));
    return text_padded(labels[state], width);
}

static int32_t count_landmarks(const View *view)
{
    int32_t count = 0;
    while (view->landmarks != NULL && view->landmarks[count].label != NULL)
        count++;
    return count;
}

static void draw_jump_keys(const View *view, Canvas prompt)
{
    const Keymap *const keymap = prompt.display->keymap;
    int32_t end = prompt.columns;
    for (int32_t i = count_landmarks(view) - 1; i >= 0; i--) {
        const Landmark *const landmark = &view->landmarks[i];
        const Phrase keys = phrase("%s %s", keymap_first(keymap, landmark->back).text,
                                   keymap_first(keymap, landmark->on).text);
        end = canvas_right(prompt, ROW_QUESTION, end, TONE_DIM, landmark->label()) - 1;
        end = canvas_right(prompt, ROW_QUESTION, end, TONE_GOLD, keys.text) - 2;
    }
}

static void draw(Screen *screen, const Frame *frame)
{
    const Replay *const replay = (Replay *)screen;
    const View *const view = replay->playback.view;
    Scene scene = playback_scene(&replay->playback);
    scene.watching = scene.is_replay = true;
    Panel panel = draw_scene(view, &scene, frame);
    if (view->fill_panel != NULL)
        view->fill_panel(&scene, &panel);
    const bool ended = replay->move == replay->move_count && !playback_is_busy(&replay->playback);
    const ReplayState state = ended ? ENDED : replay->paused ? PAUSED : PLAYING;
    const char *const remark = log_fresh_remark(scene.log);
    const Phrase status = phrase(_(STATUSES[state][replay->playback.speed]),
                                 grouped(replay->move).text, grouped(replay->move_count).text);
    frame_say(frame, TONE_TEXT, scene_news(view, &scene, frame->prompt.columns).text, status.text);
    if (remark[0] != '\0') {
        frame_say(frame, TONE_GOLD, remark, "");
        canvas_clear(frame->title);
        frame_title(frame, scene_title(view, &scene).text, (const char *const[]){status.text}, 1);
    }
    draw_jump_keys(view, frame->prompt);
    const Phrase space = space_label(state);
    const HintLabel hints[] = {{HINT_SPACE, space.text},
                               {HINT_LEFT_RIGHT, _("step")},
                               {HINT_UP_DOWN, _("speed")},
                               {HINT_HOME_END, _("jump")},
                               {HINT_ENTER, _("more")}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    draw_way_out(frame, true, _("leave"));
}

static void open_more(const Replay *replay)
{
    const View *const view = replay->playback.view;
    Buttons menu = {.at = {HOTKEY_PAUSE, HOTKEY_LOG, HOTKEY_HELP, HOTKEY_LEAVE}, .count = 4};
    for (int32_t i = 0; i < count_landmarks(view); i++) {
        menu.at[menu.count++] = view->landmarks[i].back;
        menu.at[menu.count++] = view->landmarks[i].on;
    }
    if (game_has(view->game, TRAIT_CHIPS) && replay->playback.setup->tournament == 0)
        menu.at[menu.count++] = HOTKEY_VISIT;
    open_menu(replay->screen.app, &menu,
              session_is_restricted(replay->session) ? _("seed hidden")
                                                     : seed_text(replay->playback.setup).text);
}

/* For each count of moves, from 0 to `move_count`, a bit for each Landmark that is there. */
static uint8_t *find_landmarks(const View *view, const Session *session, int64_t move_count)
{
    const Game *const game = session_game(session);
    const History *const history = session_history(session);
    uint8_t *const landmarks = allocate((size_t)move_count + 1);
    void *const state = allocate(game->rules.state_size);
    game->rules.start(state, session_setup(session));
    for (size_t i = 0, move = 0; i < history->count; i++) {
        Events events;
        events.count = 0;
        game->rules.apply(state, history->at[i], &events);
        move += !verb_is_chance(history->at[i].verb);
        for (int32_t kind = 0; kind < count_landmarks(view); kind++)
            if (view->landmarks[kind].is_at(history->at[i], &events))
                landmarks[move] |= (uint8_t)(1U << kind);
    }
    free(state);
    return landmarks;
}

/* To the nearest landmark that way; failing that, to the end or the start. */
static void jump(Replay *replay, int32_t kind, int32_t way)
{
    int64_t move = replay->move;
    if (replay->landmarks == NULL)
        replay->landmarks =
            find_landmarks(replay->playback.view, replay->session, replay->move_count);
    do
        move += way;
    while (move > 0 && move < replay->move_count && !(replay->landmarks[move] & 1U << kind));
    replay->paused = true;
    seek(replay, clamp64(move, 0, replay->move_count));
}

static void press(Screen *screen, Press press)
{
    Replay *const replay = (Replay *)screen;
    Playback *const playback = &replay->playback;
    const Key key = press.key;
    const bool was_busy = playback_is_busy(playback);
    playback_finish(playback);
    if (key_horizontal(key) != 0 || key == KEY_IS_HOME || key == KEY_IS_END)
        replay->paused = true;
    if (key == KEY_IS_ENTER) {
        open_more(replay);
    } else if (key == ' ' || pressed(screen, press, HOTKEY_PAUSE)) {
        const bool ended = replay->move == replay->move_count && !was_busy;
        if (ended)
            seek(replay, 0);
        replay->paused = !replay->paused && !ended;
    } else if (key == KEY_IS_RIGHT && !was_busy) {
        show_move(replay, true);
    } else if (key == KEY_IS_LEFT || key == KEY_IS_HOME || key == KEY_IS_END) {
        seek(replay, key == KEY_IS_LEFT   ? replay->move - 1
                     : key == KEY_IS_HOME ? 0
                                          : replay->move_count);
    } else if (key == KEY_IS_UP || key == KEY_IS_DOWN) {
        playback->speed =
            (Speed)clamp32((int32_t)playback->speed + key_vertical(key), SPEED_FAST, SPEED_SLOW);
    } else if (pressed(screen, press, HOTKEY_LOG) || key == KEY_IS_WHEEL_UP) {
        const Scene scene = playback_scene(playback);
        open_log(screen->app, playback->view, &scene);
    } else if (pressed(screen, press, HOTKEY_HELP)) {
        open_help(screen->app, playback->view, playback->setup, PLACE_REPLAY);
    } else if (pressed_back(screen, press)) {
        screen_close(screen);
    } else if (pressed(screen, press, HOTKEY_VISIT)) {
        open_whole_visit(screen->app, playback->view, replay->session);
    }
    for (int32_t kind = 0; kind < count_landmarks(playback->view); kind++) {
        const Landmark *const landmark = &playback->view->landmarks[kind];
        const int32_t way =
            pressed(screen, press, landmark->on) - pressed(screen, press, landmark->back);
        if (way != 0)
            jump(replay, kind, way);
    }
}

static void close_replay(Screen *screen)
{
    Replay *const replay = (Replay *)screen;
    for (int64_t i = 0; i < replay->checkpoint_count; i++)
        free(replay->checkpoints[i].snapshot.state);
    free(replay->checkpoints);
    free(replay->landmarks);
    playback_close(&replay->playback);
    session_close(replay->session);
}

void open_replay(App *app, const View *view, Session *session)
{
    static const ScreenKind kind = {
        .has_panel = true, .draw = draw, .press = press, .wake = wake, .close = close_replay};
    Replay *const replay = app_open(app, &kind, sizeof *replay);
    replay->session = session;
    replay->due = NEVER;
    playback_open(&replay->playback, view, session_setup(session), app->options.preferences.speed);
    const History *const history = session_history(session);
    for (size_t i = 0; i < history->count; i++)
        replay->move_count += !verb_is_chance(history->at[i].verb);
    replay->playback.reviews = !session_is_restricted(session);
    replay->checkpoints =
        allocate((size_t)(replay->move_count / MOVES_PER_CHECKPOINT + 1) * sizeof(Checkpoint));
    keep_checkpoint_if_due(replay);
}
