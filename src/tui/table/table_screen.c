#include "table_screen.h"

#include <string.h>

enum { THINKING_MS = 750, COMPUTER_MOVES_PER_WAKE = 64 };

Scene table_scene(const TableScreen *table)
{
    return playback_scene(&table->playback);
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
}

static void offer_buttons(TableScreen *table)
{
    const View *const view = table->playback.view;
    const VerbSet legal = view->game->legal(table->playback.state);
    const int32_t turn = view->game->turn(table->playback.state);
    Buttons buttons = {0};
    for (const Hotkey *hotkey = view->buttons; *hotkey != HOTKEY_NONE; hotkey++) {
        const int32_t verb = binding_of(*hotkey)->verb;
        if (verb == NO_VERB || verbs_have(legal, (Verb)verb))
            buttons.at[buttons.count++] = *hotkey;
    }
    buttons.at[buttons.count++] = HOTKEY_MENU;
    if (turn != table->offered_to || memcmp(&buttons, &table->offered, sizeof buttons) != 0)
        table->button = 0;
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
                return NEVER;
            }
            /* Putting chips down needs no thought, and must not hold the people up. */
            const bool thinks = action.verb != VERB_BET;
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
    session->table->front_end = playback_listener(&table->playback);
}

bool open_new_table(App *app, const Game *game, const Options *options, Phrase *error)
{
    Options settled = *options;
    settled.preferences = app->options.preferences;
    if (!options_settle(&settled.setup, game, error))
        return false;
    Session *const session = session_start(game, &settled, error);
    if (session != NULL)
        open_table(app, session);
    return session != NULL;
}
