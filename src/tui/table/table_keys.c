#include "table_screen.h"

static bool is_legal(const TableScreen *table, Hotkey hotkey)
{
    const int32_t verb = binding_of(hotkey)->verb;
    return verb == NO_VERB ||
           verbs_have(table->playback.view->game->legal(table->playback.state), (Verb)verb);
}

/* Of two hotkeys that share a key, as hit and insure do, the legal one is meant. */
static Hotkey find_hotkey(const TableScreen *table, Press press)
{
    Hotkey found = press.key == KEY_IS_ESCAPE ? HOTKEY_LEAVE : HOTKEY_NONE;
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++)
        if ((binding_of(hotkey)->places & table->playback.view->places) &&
            pressed(&table->screen, press, hotkey) &&
            (found == HOTKEY_NONE || is_legal(table, hotkey)))
            found = hotkey;
    return found;
}

static void open_more(const TableScreen *table)
{
    Menu menu = {0};
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT && menu.count < MAX_MENU_ITEMS; hotkey++) {
        bool has_button = false;
        for (int32_t i = 0; i < table->offered.count; i++)
            has_button |= table->offered.at[i] == hotkey;
        if ((binding_of(hotkey)->places & table->playback.view->places) && !has_button &&
            is_legal(table, hotkey))
            menu.items[menu.count++] = hotkey;
    }
    open_menu(table->screen.app, &menu);
}

/* The hotkeys that work even while the computer is thinking. */
static bool look_or_leave(TableScreen *table, Hotkey hotkey)
{
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    switch (hotkey) {
    case HOTKEY_LOG: open_log(table->screen.app, view, &scene); return true;
    case HOTKEY_HELP: open_help(table->screen.app, view, view->places); return true;
    case HOTKEY_LEAVE: screen_close(&table->screen); return true;
    default: return false;
    }
}

static void perform(TableScreen *table, Hotkey hotkey)
{
    if (hotkey == HOTKEY_MENU)
        open_more(table);
    else if (!look_or_leave(table, hotkey))
        table_act(table,
                  action_by(table_turn(table->session->table), (Verb)binding_of(hotkey)->verb));
}

static void press_while_waiting(TableScreen *table, Press press)
{
    const Hotkey hotkey = find_hotkey(table, press);
    const int32_t move = key_horizontal(press.key) + key_vertical(press.key);
    const int32_t clicked = press.target - TARGET_FIRST_BUTTON;
    if (hotkey != HOTKEY_NONE)
        perform(table, hotkey);
    else if (clicked >= 0 && clicked < table->offered.count)
        perform(table, table->offered.at[clicked]);
    else if (key_confirms(press.key))
        perform(table, table->offered.at[table->button]);
    else if (move != 0)
        table->button = ring_step(table->button, move, table->offered.count);
    else
        table_say(table, TONE_BAD, unknown_key_text(&table->screen, press.key).text);
}

void table_press(Screen *screen, Press press)
{
    TableScreen *const table = (TableScreen *)screen;
    if (playback_is_busy(&table->playback)) {
        playback_finish(&table->playback);
    } else if (table->computer_due != NEVER) {
        if (!look_or_leave(table, find_hotkey(table, press)))
            table->computer_due = 0;
    } else {
        table_say(table, TONE_TEXT, "");
        press_while_waiting(table, press);
    }
}
