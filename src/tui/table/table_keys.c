#include "coach.h"

static bool belongs_here(const TableScreen *table, Hotkey hotkey)
{
    return (binding_of(hotkey)->places & table->playback.view->places) != 0;
}

/* Of two hotkeys that share a key, as hit and insure do, the legal one is meant. */
static Hotkey find_hotkey(const TableScreen *table, Press press)
{
    Hotkey found = press.key == KEY_IS_ESCAPE ? HOTKEY_LEAVE : HOTKEY_NONE;
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++)
        if (belongs_here(table, hotkey) && pressed(&table->screen, press, hotkey) &&
            (found == HOTKEY_NONE || table_offers(table, hotkey)))
            found = hotkey;
    return press.key == KEY_IS_WHEEL_UP ? HOTKEY_LOG : found;
}

static void open_more(const TableScreen *table)
{
    Menu menu = {0};
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT && menu.count < MAX_MENU_ITEMS; hotkey++) {
        bool on_screen = hotkey >= HOTKEY_CHIP_1 && hotkey <= HOTKEY_CHIP_5;
        for (int32_t i = 0; i < table->offered.count; i++)
            on_screen |= table->offered.at[i] == hotkey;
        if (belongs_here(table, hotkey) && !on_screen && table_offers(table, hotkey))
            menu.items[menu.count++] = hotkey;
    }
    open_menu(table->screen.app, &menu);
}

static void grant(TableScreen *table, const Request *request)
{
    switch (request->kind) {
    case REQUEST_NOTHING: break;
    case REQUEST_ACTION: table_act(table, request->action); break;
    case REQUEST_NOTE: table_say(table, TONE_BAD, request->text.text); break;
    case REQUEST_BOARD:
    case REQUEST_BUTTONS: table->on_board = request->kind == REQUEST_BOARD; break;
    case REQUEST_AMOUNT:
        table->amount_question = request->text;
        field_begin(&table->amount, "");
        break;
    }
}

/* The hotkeys that work even while the computer is thinking. */
static bool look_or_leave(TableScreen *table, Hotkey hotkey)
{
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    switch (hotkey) {
    case HOTKEY_LOG: open_log(table->screen.app, view, &scene); return true;
    case HOTKEY_HELP: open_help(table->screen.app, view, view->places); return true;
    case HOTKEY_COACH: coach_switch(table); return true;
    case HOTKEY_CHART: open_chart(table->screen.app, &scene); return true;
    case HOTKEY_LEAVE:
        screen_close(&table->screen);
        if (table->visit.rounds > 0)
            open_visit(table->screen.app, &table->visit);
        return true;
    default: return false;
    }
}

static void perform(TableScreen *table, Hotkey hotkey)
{
    const Binding *const binding = binding_of(hotkey);
    const Scene scene = table_scene(table);
    if (look_or_leave(table, hotkey))
        return;
    table->tells_news =
        hotkey == HOTKEY_ODDS || (binding->verb != NO_VERB && binding->verb != VERB_BET);
    if (hotkey == HOTKEY_MENU) {
        open_more(table);
    } else if (hotkey == HOTKEY_PEEK) {
        table->peeking = !table->peeking && table_can_peek(table);
        table_say(table, table->peeking ? TONE_GOLD : TONE_BAD,
                  table->peeking
                      ? "Your card is showing. It is hidden again when you move, or peek again."
                  : table_can_peek(table) ? ""
                                          : "There is no card of yours to peek at.");
    } else if (binding->verb == NO_VERB || verb_has_arguments((Verb)binding->verb)) {
        const Request request = table->playback.view->perform(&scene, hotkey);
        grant(table, &request);
    } else {
        table_act(table, action_by(table_turn(table->session->table), (Verb)binding->verb));
    }
}

static void press_in_amount(TableScreen *table, Press press)
{
    if (field_press(&table->amount, press.key) != FIELD_ENTERED)
        return;
    const Scene scene = table_scene(table);
    const char *const text = trim(table->amount.text.text);
    Money amount = 0;
    Phrase error;
    table->amount.active = false;
    if (money_parse(text, &amount, &error))
        table_act(table, table->playback.view->amount_action(&scene, amount));
    else if (text[0] != '\0')
        table_say(table, TONE_BAD, error.text);
}

/* The arrows, Enter and clicks: on the board if it has the highlight, else on the buttons. */
static void steer(TableScreen *table, Press press)
{
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    const bool has_board = view->explain != NULL;
    const bool vertical = press.key == KEY_IS_UP || press.key == KEY_IS_DOWN;
    table->tells_news = false;
    if (press.target >= TARGET_FIRST_BUTTON) {
        perform(
            table,
            table->offered.at[min32(press.target - TARGET_FIRST_BUTTON, table->offered.count - 1)]);
    } else if (view->steer != NULL &&
               (table->on_board || press.target != NO_TARGET || (vertical && !has_board))) {
        table->on_board = has_board;
        const Request request = view->steer(&scene, press);
        grant(table, &request);
    } else if (key_confirms(press.key)) {
        perform(table, table->offered.at[table->button]);
    } else if (vertical && has_board) {
        table->on_board = press.key == KEY_IS_UP;
    } else {
        table->button =
            ring_step(table->button, key_horizontal(press.key) + key_vertical(press.key),
                      table->offered.count);
    }
}

static void press_while_waiting(TableScreen *table, Press press)
{
    const Hotkey hotkey = find_hotkey(table, press);
    const bool is_arrow = press.key >= KEY_IS_UP && press.key <= KEY_IS_RIGHT;
    if (table->amount.active)
        press_in_amount(table, press);
    else if (hotkey != HOTKEY_NONE)
        perform(table, hotkey);
    else if (is_arrow || key_confirms(press.key) || press.target != NO_TARGET)
        steer(table, press);
    else
        table_say(table, TONE_BAD, unknown_key_text(&table->screen, press.key).text);
    table->screen.takes_text = table->amount.active;
}

void table_press(Screen *screen, Press press)
{
    TableScreen *const table = (TableScreen *)screen;
    table->is_new_here = false;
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
