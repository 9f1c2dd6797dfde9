#include "table_screen.h"

#include "coach.h"
#include "felt/base/console.h"
#include "felt/session/session.h"
#include "felt/store/results.h"
#include "intent.h"
#include "peek.h"
#include "recap_turn.h"
#include "tutor.h"

enum { SHAKING_MS = 750, LONGEST_THOUGHT_MS = 1300, QUIET_MS = 150, COMPUTER_MOVES_PER_WAKE = 64 };

Scene table_scene(const TableScreen *table)
{
    Scene scene = playback_scene(&table->playback);
    scene.earlier = table->earlier_reading == READING_DONE ? &table->earlier : NULL;
    scene.board_focus = table->on_board && !table->lends_highlight && table_is_waiting(table);
    scene.voice.viewer = session_viewer(table->session);
    scene.peek = table->peek;
    return scene;
}

bool table_is_waiting(const TableScreen *table)
{
    return !playback_is_busy(&table->playback) && table->computer_due == NEVER;
}

void table_say(TableScreen *table, Tone ink, const char *text)
{
    table->note = phrase("%s", text);
    table->note_ink = ink;
}

void table_act(TableScreen *table, Action action)
{
    if (table->tutor.lesson != NULL) {
        tutor_judge(table, action);
        return;
    }
    const Refusal refusal = session_play(table->session, action);
    if (refused(refusal))
        table_say(table, TONE_BAD, refusal_text(refusal).text);
    else if (verb_is_final(action.verb))
        intent_note_move(&table->sight, action);
}

void table_act_from_above(TableScreen *table, Action action)
{
    table->tells_news = true;
    table->sight.committed = true;
    table_act(table, action);
}

void table_hand_over(Screen *screen, const Script *script)
{
    TableScreen *const table = (TableScreen *)screen;
    Action action = action_by(session_turn(table->session), VERB_SYSTEM);
    action.script = script;
    table_act_from_above(table, action);
}

static void wait_for_person(TableScreen *table, int64_t now)
{
    const Scene scene = table_scene(table);
    if (table->offered_at != session_action_count(table->session) + 1) {
        table->offered_at = session_action_count(table->session) + 1;
        table_offer_buttons(table);
        intent_note_question(table, now);
        if (table->playback.view->settle != NULL)
            table->playback.view->settle(&scene);
    }
    (table->tutor.lesson != NULL ? tutor_point : coach_prepare)(table);
}

/* Saves the rest a moment after a move, when its key has been answered. Returns when that is. */
static int64_t rest(TableScreen *table, int64_t now)
{
    const uint64_t actions = session_action_count(table->session);
    if (table->rest_due == NEVER && table->rested_at != actions)
        table->rest_due = now + QUIET_MS;
    if (now >= table->rest_due) {
        session_rest(table->session);
        table->rested_at = actions;
        table->rest_due = NEVER;
    }
    const Phrase notice = session_take_notice(table->session);
    if (!phrase_is_empty(&notice))
        table_say(table, session_saving(table->session) == SAVING_FAILS ? TONE_BAD : TONE_TEXT,
                  notice.text);
    return table->rest_due;
}

/* The computer thinks over a close decision, and not at all over an easy one or its chips. */
static int64_t pause_before(const TableScreen *table, Action action)
{
    static const double easy_margin = 0.2;
    const Speed speed = table->playback.speed;
    if (action.verb == VERB_CONSULT || action.verb == VERB_REBUY || speed == SPEED_OFF)
        return 0;
    if (game_has(table->playback.view->game, TRAIT_DICE))
        return at_speed(speed, SHAKING_MS);
    const double closeness = 1 - session_open_margin(table->session) / easy_margin;
    return closeness > 0 ? at_speed(speed, (int32_t)(LONGEST_THOUGHT_MS * (1 + closeness) / 2)) : 0;
}

static int64_t play_on(TableScreen *table, int64_t now)
{
    for (int32_t moves = 0; moves < COMPUTER_MOVES_PER_WAKE; moves++) {
        const int64_t next_frame = playback_advance(&table->playback, now);
        if (next_frame != NEVER)
            return next_frame;
        Action action;
        if (table->computer_due == NEVER) {
            if (!session_computer_move(table->session, &action))
                return NEVER;
            table->computer_due = now + pause_before(table, action);
        }
        if (now < table->computer_due)
            return table->computer_due;
        table->computer_due = NEVER;
        session_play_computer(table->session);
    }
    return now;
}

/* It reads every game's results, so it is done once, and not before the table has been drawn. */
static int64_t read_record(TableScreen *table, int64_t now)
{
    if (table->earlier_reading == READING_AFTER_PAINT) {
        table->earlier_reading = READING_DUE;
        return now;
    }
    if (table->earlier_reading == READING_DUE && table->playback.setup->seats.count > 1 &&
        game_has(table->playback.view->game, TRAIT_MATCH))
        table->earlier = session_earlier_record(table->session);
    table->earlier_reading = READING_DONE;
    return NEVER;
}

static int64_t wake(Screen *screen, int64_t now)
{
    TableScreen *const table = (TableScreen *)screen;
    const int64_t peek_due = peek_advance(table, now);
    const int64_t next = play_on(table, now);
    if (next == NEVER)
        wait_for_person(table, now);
    else
        table->sight.moving = true;
    table->shows_recap &= session_recap(table->session) != NULL;
    const int64_t next_show =
        min64(next == NEVER ? recap_wake(table, now) : next, coach_count(table, now));
    return min64(min64(next_show, peek_due), min64(rest(table, now), read_record(table, now)));
}

void table_catch_up(TableScreen *table)
{
    playback_finish(&table->playback);
    wake(&table->screen, clock_ms());
}

static void take_press(Screen *screen, Press press)
{
    TableScreen *const table = (TableScreen *)screen;
    if (!(table->tutor.lesson != NULL ? tutor_takes_press : recap_takes_press)(table, press))
        table_press(screen, press);
}

static void hear(void *context, Action action, const Events *events)
{
    TableScreen *const table = context;
    (void)events;
    playback_queue(&table->playback, action);
    visit_add(&table->visit, action);
}

static void uncover(Screen *screen)
{
    ((TableScreen *)screen)->lends_highlight = false;
}

static void close_table(Screen *screen)
{
    TableScreen *const table = (TableScreen *)screen;
    coach_close(table);
    playback_close(&table->playback);
    visit_free(&table->visit);
    screen->app->notice = session_close(table->session);
    if (table->tutor.lesson != NULL)
        lesson_close(table->tutor.lesson);
}

TableScreen *table_open_screen(App *app, const View *view, Session *session)
{
    static const ScreenKind kind = {.has_panel = true,
                                    .draw = table_draw,
                                    .press = take_press,
                                    .wake = wake,
                                    .uncover = uncover,
                                    .close = close_table};
    TableScreen *const table = app_open(app, &kind, sizeof *table);
    table->session = session;
    table->computer_due = table->rest_due = NEVER;
    table->sight.mover = NO_SEAT;
    table->pointed_at = NO_TARGET;
    table->button_columns = MIN_COLUMNS;
    table->screen.follows_pointer = view->explain != NULL;
    playback_open(&table->playback, view, session_setup(session), app->options.preferences.speed);
    const History *const history = session_history(session);
    for (size_t i = 0; i < history->count; i++) {
        table->playback.reviews =
            app->options.preferences.coach != COACH_OFF && history->count - i <= REVIEWED_ACTIONS;
        playback_skip(&table->playback, history->at[i]);
    }
    table->playback.reviews = false; /* From here on, the session has the remarks. */
    session_listen(session, (Listener){hear, table});
    table->on_board = table->playback.view->explain != NULL;
    visit_begin(&table->visit, view, session_setup(session), table->playback.state);
    table_say(table, TONE_BAD, app_take_notice(app).text);
    return table;
}

void open_table(App *app, const View *view, Session *session, SetUpChanger change_set_up)
{
    TableScreen *const table = table_open_screen(app, view, session);
    Result latest;
    table->change_set_up = change_set_up;
    table->is_new_here =
        !lessons_are_begun(view->game, learner_name(&session_setup(session)->seats)) &&
        session_history(session)->count == 0 && !result_load_latest(view->game, &latest);
}
