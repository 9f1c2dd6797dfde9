/* How play goes on at a table: a person's moves, the computer's, and the saving. */
#include "felt/base/console.h"
#include "table_screen.h"

enum { PLAYING_OUT_MS = 400 };
enum { SHAKING_MS = 750, LONGEST_THOUGHT_MS = 1300, QUIET_MS = 150, COMPUTER_MOVES_PER_WAKE = 64 };

void table_act(TableScreen *table, Action action)
{
    if (table->tutor.lesson != NULL) {
        tutor_judge(table, action);
        return;
    }
    const int32_t turn = session_turn(table->session);
    const Refusal refusal = session_play(table->session, action);
    if (refused(refusal))
        table_say(table, TONE_BAD, refusal_text(refusal).text);
    else if (verb_is_final(action.verb) ||
             (action.verb == VERB_BET && session_turn(table->session) != turn))
        table_note_move(&table->timing, action);
}

void table_act_from_above(TableScreen *table, Action action)
{
    table->tells_news = true;
    table->timing.committed = true;
    table_act(table, action);
}

void table_hand_over(Screen *screen, const Script *script)
{
    TableScreen *const table = (TableScreen *)screen;
    Action action = action_by(session_turn(table->session), VERB_SYSTEM);
    action.script = script;
    table_act_from_above(table, action);
}

static void note_question(TableScreen *table, int64_t now)
{
    KeyTiming *const timing = &table->timing;
    const bool passed = timing->mover != NO_SEAT && timing->mover != table->offered_to;
    timing->passed_at = passed ? now : 0;
    timing->stilled_at = timing->moving ? now : 0;
    timing->moving = false;
}

static void wait_for_person(TableScreen *table, int64_t now)
{
    const Scene scene = table_scene(table);
    if (table->offered_at != session_action_count(table->session) + 1) {
        table->offered_at = session_action_count(table->session) + 1;
        table_offer_buttons(table);
        note_question(table, now);
        if (table->playback.view->settle != NULL)
            table->playback.view->settle(&scene);
    }
    (table->tutor.lesson != NULL ? tutor_point : coach_prepare)(table);
}

/* Saves what is still unsaved a moment after a move, when its key has been answered. Returns when
 * that is. */
static int64_t save_when_idle(TableScreen *table, int64_t now)
{
    const uint64_t actions = session_action_count(table->session);
    if (table->save_due == NEVER && table->saved_at != actions)
        table->save_due = now + QUIET_MS;
    if (now >= table->save_due) {
        session_rest(table->session);
        table->saved_at = actions;
        table->save_due = NEVER;
    }
    const Phrase notice = session_take_notice(table->session);
    if (!phrase_is_empty(&notice))
        table_say(table, session_saving(table->session) == SAVING_FAILS ? TONE_BAD : TONE_TEXT,
                  notice.text);
    return table->save_due;
}

/* Once all has been shown, graded and saved. Returns when to come back. */
static int64_t tell_trophies(TableScreen *table, int64_t now)
{
    Session *const session = table->session;
    const uint64_t actions = session_action_count(session);
    Phrase news;
    Phrase problem;
    if (table->trophies_at == actions || table->saved_at != actions || !session_think(session) ||
        session_saving(session) == SAVING_OFF)
        return NEVER;
    if (table->trophies == NULL)
        table->trophies = trophy_watch_open(session_id(session));
    session_rest(session); /* The last grade may have come late. */
    if (!trophy_watch_check(table->trophies, &news, &problem))
        return now;
    table->trophies_at = actions;
    Phrase said = phrase_is_empty(&news) ? problem : news;
    if (phrase_is_empty(&said))
        return NEVER;
    log_add_remark(&table->playback.log, said.text);
    if (!phrase_is_empty(&table->note))
        phrase_add(&said, "\n%s", table->note.text);
    table_say(table, phrase_is_empty(&news) ? TONE_BAD : TONE_GOLD, said.text);
    return NEVER;
}

/* The computer thinks over a close decision, and not at all over an easy one or its chips. */
static int64_t pause_before(const TableScreen *table, Action action)
{
    static const double easy_margin = 0.2;
    const Speed speed = table->playback.speed;
    if (action.verb >= VERB_DONE || speed == SPEED_OFF)
        return 0;
    if (game_has(table->playback.view->game, TRAIT_DICE) || action.verb == VERB_DEAL)
        return at_speed(speed, SHAKING_MS);
    const double closeness = 1 - session_open_margin(table->session) / easy_margin;
    return closeness > 0 ? at_speed(speed, (int32_t)(LONGEST_THOUGHT_MS * (1 + closeness) / 2)) : 0;
}

static bool move_follows(const TableScreen *table, Action *action)
{
    const View *const view = table->playback.view;
    if (view->follows == NULL || table->tutor.lesson != NULL)
        return false;
    const Scene scene = table_scene(table);
    return view->follows(&scene, action);
}

/* Moves if it is time to. Returns when to come back, or NEVER if a person is waited for. */
static int64_t move_unasked(TableScreen *table, int64_t now)
{
    Action action;
    if (table->watching.is_on) {
        if (!session_computer_move(table->session, &action) || action.verb == VERB_ROLL)
            return watching_roll_on(table, now);
        session_play_computer(table->session);
        return now;
    }
    if (table->computer_due == NEVER || table->computer_thinks) {
        table->computer_thinks = session_computer_is_thinking(table->session);
        table->computer_due = table->computer_thinks ? now + ASK_AGAIN_MS : NEVER;
        if (table->computer_thinks ||
            (!session_computer_move(table->session, &action) && !move_follows(table, &action)))
            return table->computer_due;
        table->computer_due = now + pause_before(table, action);
    }
    if (now < table->computer_due)
        return table->computer_due;
    table->computer_due = NEVER;
    if (!move_follows(table, &action) || refused(session_play(table->session, action)))
        session_play_computer(table->session);
    return now;
}

/* With every person out, nothing is shown but the end. Keys are still read now and then. */
static void play_out(TableScreen *table)
{
    Playback *const playback = &table->playback;
    const int64_t until = clock_ms() + PLAYING_OUT_MS;
    while (playback_plays_itself(playback) && clock_ms() < until) {
        session_play_computer(table->session);
        playback_finish(playback);
    }
}

static int64_t play_on(TableScreen *table, int64_t now)
{
    for (int32_t moves = 0; moves < COMPUTER_MOVES_PER_WAKE; moves++) {
        const int64_t next_frame = playback_advance(&table->playback, now);
        if (next_frame == NEVER && playback_plays_itself(&table->playback)) {
            play_out(table);
            break;
        }
        const int64_t next = next_frame != NEVER ? next_frame : move_unasked(table, now);
        if (next > now)
            return next;
    }
    return now;
}

/* It reads every game's results, so it is done once, and not before the table has been drawn. */
static int64_t read_record(TableScreen *table, int64_t now)
{
    if (table->earlier_loading == LOADING_AFTER_PAINT) {
        table->earlier_loading = LOADING_DUE;
        return now;
    }
    if (table->earlier_loading == LOADING_DUE && table->playback.setup->seats.count > 1 &&
        game_is_match(table->playback.view->game, table->playback.setup))
        table->earlier = session_earlier_record(table->session);
    table->earlier_loading = LOADING_DONE;
    return NEVER;
}

int64_t table_wake(Screen *screen, int64_t now)
{
    TableScreen *const table = (TableScreen *)screen;
    const int64_t peek_due = peek_advance(table, now);
    const int64_t next = play_on(table, now);
    if (next == NEVER)
        wait_for_person(table, now);
    else
        table->timing.moving = true;
    table->shows_recap &= session_recap(table->session) != NULL;
    const int64_t next_show =
        min64(next == NEVER ? recap_wake(table, now) : next, coach_wake(table, now));
    const int64_t next_save = min64(save_when_idle(table, now), read_record(table, now));
    return min64(min64(next_show, peek_due),
                 min64(next_save, next == NEVER ? tell_trophies(table, now) : NEVER));
}

void table_catch_up(TableScreen *table)
{
    playback_finish(&table->playback);
    table_wake(&table->screen, clock_ms());
}
