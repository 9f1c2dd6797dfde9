#include "table_screen.h"

#include "coach.h"
#include "felt/store/results.h"

enum { THINKING_MS = 750, COMPUTER_MOVES_PER_WAKE = 64 };

Scene table_scene(const TableScreen *table)
{
    Scene scene = playback_scene(&table->playback);
    scene.board_focus = table->on_board && table_is_waiting(table);
    scene.voice.viewer =
        table->peeking ? table_turn(table->session->table) : seats_only_person(&scene.setup->seats);
    return scene;
}

bool table_can_peek(const TableScreen *table)
{
    return game_has_secret(table->playback.view->game, table->playback.state) &&
           seats_count_people(&table->playback.setup->seats) > 1;
}

bool table_offers(const TableScreen *table, Hotkey hotkey)
{
    const Playback *const playback = &table->playback;
    const Seats *const seats = &playback->setup->seats;
    const int32_t people = seats_count_people(seats);
    const int32_t verb = binding_of(hotkey)->verb;
    if (hotkey == HOTKEY_PEEK)
        return table_can_peek(table);
    if ((hotkey == HOTKEY_SEAT && (people == 1 || seats->count == 1)) ||
        (hotkey == HOTKEY_ODDS && people == 0))
        return false;
    return verb == NO_VERB ||
           verbs_have(game_legal_for_people(playback->view->game, playback->state, playback->setup),
                      (Verb)verb);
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
    const Refusal refusal = session_play(table->session, action);
    if (refused(refusal))
        table_say(table, TONE_BAD, refusal_text(refusal).text);
    table->peeking = false;
}

static int32_t find_button(const Buttons *buttons, Hotkey hotkey)
{
    int32_t index = buttons->count - 1;
    while (index >= 0 && buttons->at[index] != hotkey)
        index--;
    return index;
}

static void offer_buttons(TableScreen *table)
{
    const View *const view = table->playback.view;
    const int32_t turn = view->game->turn(table->playback.state);
    Buttons buttons = {0};
    for (const Hotkey *hotkey = view->buttons; *hotkey != HOTKEY_NONE; hotkey++)
        if (table_offers(table, *hotkey))
            buttons.at[buttons.count++] = *hotkey;
    buttons.at[buttons.count++] = HOTKEY_MENU;
    /* Within one seat's turn the highlight stays on its button, while that is offered. */
    const Hotkey chosen = table->offered.at[table->button];
    const bool same_question = turn == table->offered_to && buttons.at[0] == table->offered.at[0];
    table->button = same_question ? max32(0, find_button(&buttons, chosen)) : 0;
    const int32_t rebuy = find_button(&buttons, HOTKEY_REBUY);
    if (table->on_board && rebuy >= 0 && find_button(&table->offered, HOTKEY_REBUY) < 0) {
        table->on_board = false;
        table->button = rebuy;
    }
    table->offered = buttons;
    table->offered_to = turn;
}

static int64_t wake(Screen *screen, int64_t now)
{
    TableScreen *const table = (TableScreen *)screen;
    for (int32_t moves = 0; moves < COMPUTER_MOVES_PER_WAKE; moves++) {
        const int64_t next_frame = playback_advance(&table->playback, now);
        if (next_frame != NEVER)
            return next_frame;
        Action action;
        if (table->computer_due == NEVER) {
            if (!table_computer_move(table->session->table, &action)) {
                offer_buttons(table);
                coach_prepare(table);
                visit_update(&table->visit, table->session);
                const Phrase notice = session_take_notice(table->session);
                if (!phrase_is_empty(&notice))
                    table_say(table, table->session->unsaved ? TONE_BAD : TONE_TEXT, notice.text);
                return NEVER;
            }
            /* Putting chips down needs no thought, and must not hold the people up. */
            const bool thinks = action.verb != VERB_BET && action.verb != VERB_REBUY;
            table->computer_due = now + at_speed(table->playback.speed, thinks ? THINKING_MS : 0);
        }
        if (now < table->computer_due)
            return table->computer_due;
        table->computer_due = NEVER;
        session_play_computer(table->session);
    }
    return now;
}

static void close_table(Screen *screen)
{
    TableScreen *const table = (TableScreen *)screen;
    playback_close(&table->playback);
    session_close(table->session);
}

void open_table(App *app, Session *session)
{
    static const ScreenKind kind = {.has_panel = true,
                                    .draw = table_draw,
                                    .press = table_press,
                                    .wake = wake,
                                    .close = close_table};
    TableScreen *const table = app_open(app, &kind, sizeof *table);
    table->session = session;
    table->computer_due = NEVER;
    playback_open(&table->playback, session->table->game, &session->table->setup,
                  app->options.preferences.speed);
    for (size_t i = 0; i < session->history.count; i++)
        playback_skip(&table->playback, session->history.at[i]);
    session->table->front_end = playback_listener(&table->playback);
    table->on_board = table->playback.view->explain != NULL;
    visit_begin(&table->visit, session);
    table_say(table, TONE_BAD, app_take_notice(app).text);
    Result latest;
    table->is_new_here =
        session->history.count == 0 && !result_load_latest(session->table->game, &latest);
}
