/* The keys of a table being played, and the opening of its screen. */
#include "table_screen.h"

#include "felt/store/results.h"
#include "intent.h"
#include "scene.h"

/* A seat has keys of its own only beside another person. */
static Bindings hotkeys_here(const View *view, const Setup *setup)
{
    const Bindings all = view_hotkeys(view, view_places(view, setup));
    Bindings kept = {0};
    for (int32_t i = 0; i < all.count; i++)
        if (all.at[i]->seat_number == 0 || seats_count_people(&setup->seats) > 1)
            kept.at[kept.count++] = all.at[i];
    return kept;
}

/* Of two hotkeys that share a key, the legal one is meant. */
static Hotkey find_hotkey(const TableScreen *table, Press press)
{
    Hotkey found = HOTKEY_NONE;
    for (int32_t i = 0; i < table->hotkeys.count; i++) {
        const Binding *const binding = table->hotkeys.at[i];
        if ((pressed(&table->screen, press, binding->hotkey) ||
             (binding->is_backspace && press.key == KEY_IS_ERASE)) &&
            (found == HOTKEY_NONE ||
             (table_is_time_for(table, binding->hotkey) &&
              (table_offers(table, binding->hotkey) || !table_is_time_for(table, found)))))
            found = binding->hotkey;
    }
    if (key_confirms(press.key) && !table->on_board && table->offered.count > 0)
        return buttons_chosen(&table->offered);
    return press.key == KEY_IS_WHEEL_UP ? HOTKEY_LOG : found;
}

static bool is_on_screen(const TableScreen *table, const Binding *binding)
{
    const Hotkey hotkey = binding->hotkey;
    return (hotkey >= HOTKEY_CHIP_1 && hotkey <= HOTKEY_CHIP_5) || hotkey == HOTKEY_MENU ||
           (binding->seat_number > 0 &&
            keymap_has_key(table->screen.app->display.keymap, hotkey)) ||
           buttons_find(&table->offered, hotkey) >= 0;
}

static void open_more(const TableScreen *table)
{
    Buttons menu = {0};
    for (int32_t leads = 1; leads >= 0; leads--)
        for (int32_t i = 0; i < table->hotkeys.count; i++) {
            const Binding *const binding = table->hotkeys.at[i];
            if (binding->leads_menu == leads && !is_on_screen(table, binding) &&
                table_offers(table, binding->hotkey))
                menu.at[menu.count++] = binding->hotkey;
        }
    open_menu(table->screen.app, &menu,
              table->is_restricted && !table_offers(table, HOTKEY_GO_ON)
                  ? _("seed hidden")
                  : seed_text(table->playback.setup).text);
}

static void act_for_everyone(TableScreen *table, const Request *request)
{
    const Scene scene = table_scene(table);
    Action action = request->action;
    for (action.seat = 0; action.seat < scene.setup->seats.count; action.seat++)
        session_play(table->session, /* A refusal passes that seat over. */
                     request->action_for != NULL ? request->action_for(&scene, action.seat)
                                                 : action);
}

static void carry_out(TableScreen *table, const Request *request)
{
    const uint64_t actions = session_action_count(table->session);
    table->on_board |= request->to_board;
    switch (request->kind) {
    case REQUEST_NOTHING: break;
    case REQUEST_ACTION: table_act(table, request->action); break;
    case REQUEST_EVERYONE: act_for_everyone(table, request); break;
    case REQUEST_NOTE: table_say(table, TONE_BAD, request->text.text); break;
    case REQUEST_BOARD:
    case REQUEST_BUTTONS: table->on_board = request->kind == REQUEST_BOARD; break;
    case REQUEST_SCREEN:
        table->is_under_screen = true;
        request->open(table);
        break;
    case REQUEST_AMOUNT:
        table->amount_question = request->text;
        field_begin(&table->amount, "");
        break;
    }
    if (session_action_count(table->session) != actions && !phrase_is_empty(&request->text))
        table_say(table, TONE_GOLD, request->text.text);
}

/* The hotkeys that work even while the computer is thinking. */
static bool look_or_leave(TableScreen *table, Hotkey hotkey)
{
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    if (table_withholds(table, hotkey) != NULL) {
        table_say(table, TONE_BAD, table_withholds(table, hotkey));
        return true;
    }
    switch (hotkey) {
    case HOTKEY_LOG: open_log(table->screen.app, view, &scene); return true;
    case HOTKEY_HELP:
        open_help(table->screen.app, view, scene.setup, view_places(view, scene.setup));
        return true;
    case HOTKEY_MENU: open_more(table); return true;
    case HOTKEY_COACH: coach_switch(table); return true;
    case HOTKEY_LEAVE:
        screen_close(&table->screen);
        if (table->visit.rounds > 0 && table->tutor.lesson == NULL && !table->is_challenge)
            open_visit(table->screen.app, &table->visit);
        return true;
    default: return view->look != NULL && view->look(table, hotkey);
    }
}

static void refuse_key(TableScreen *table, Press press, Hotkey hotkey)
{
    const View *const view = table->playback.view;
    Phrase text = view->explain_key != NULL ? view->explain_key(table, press.key) : phrase_empty();
    if (hotkey == HOTKEY_LESSON && table->tutor.lesson == NULL)
        phrase_then(&text, _(view->when_lessons_open));
    else if (hotkey == HOTKEY_NONE && phrase_is_empty(&text))
        text = unknown_key_text(&table->screen, press.key);
    table_say(table, TONE_BAD, text.text);
}

static void perform(TableScreen *table, Hotkey hotkey)
{
    const Binding *const binding = binding_of(hotkey);
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    table->tells_news =
        binding->tells_news || (binding->verb != NO_VERB && binding->verb != VERB_BET);
    if (hotkey == HOTKEY_GO_ON && table_offers(table, hotkey)) {
        screen_close(&table->screen);
    } else if (binding->peeks) {
        peek_begin(table);
    } else if (hotkey == HOTKEY_LESSON) {
        const char *const name = learner_name(&scene.setup->seats);
        open_lesson(table->screen.app, view, lesson_to_offer(view->game, name), name,
                    (TableOpener){0});
    } else if ((hotkey == HOTKEY_RECAP || hotkey == HOTKEY_FIGURES || hotkey == HOTKEY_CHANGE) &&
               !table_offers(table, hotkey)) {
        table_say(table, TONE_BAD, _("That is for when the match is over."));
    } else if (table_tournament_is_over(table) && !table_is_time_for(table, hotkey)) {
        table_say(table, TONE_BAD,
                  table->is_challenge ? _("The tournament is over: go on to the result.")
                                      : _("The tournament is over: rematch, or leave."));
    } else if (hotkey == HOTKEY_CHANGE) {
        table->change_set_up.open(table->change_set_up.context, &table->screen, view->game,
                                  table->playback.setup);
    } else if (hotkey == HOTKEY_RECAP) {
        table->shows_recap = !table->shows_recap;
    } else if (hotkey == HOTKEY_FIGURES) {
        table->recap.shows_figures = !(table->shows_recap && table->recap.shows_figures);
        table->shows_recap = true;
    } else if (binding->verb == NO_VERB || verb_has_arguments((Verb)binding->verb) ||
               verbs_have(view->performed, (Verb)binding->verb)) {
        const Request request =
            view->perform != NULL ? view->perform(&scene, hotkey) : (Request){0};
        carry_out(table, &request);
    } else {
        table_act(table, action_by(session_turn(table->session), (Verb)binding->verb));
    }
}

static void press_in_amount(TableScreen *table, Press press)
{
    if (!field_press(&table->amount, press.key))
        return;
    const Scene scene = table_scene(table);
    const char *const text = trim(table->amount.text.text);
    Money amount = 0;
    Phrase error;
    table->amount.active = false;
    table->timing.committed = true;
    if (money_parse(text, &amount, &error))
        table_act(table, table->playback.view->amount_action(&scene, amount));
    else if (text[0] != '\0')
        table_say(table, TONE_BAD, error.text);
}

/* The arrows and clicks, and Enter on the board. */
static void steer(TableScreen *table, Press press)
{
    const View *const view = table->playback.view;
    const Scene scene = table_scene(table);
    const bool has_board = view->explain != NULL;
    const bool vertical = press.key == KEY_IS_UP || press.key == KEY_IS_DOWN;
    table->tells_news = false;
    const bool is_open = !table_tournament_is_over(table);
    if (is_open && view->steer != NULL &&
        (table->on_board || press.target != NO_TARGET || (vertical && !has_board))) {
        table->on_board = has_board;
        const Request request = view->steer(&scene, press);
        carry_out(table, &request);
    } else if (is_open && vertical && has_board) {
        table->on_board = press.key == KEY_IS_UP;
    } else {
        buttons_steer(&table->offered, press.key);
    }
}

static void offer_to_leave(TableScreen *table)
{
    const bool saved = session_saving(table->session) == SAVING_WORKS;
    open_confirmation(
        table->screen.app,
        &(Confirmation){phrase("%s", saved ? _("Leave the table? The game is saved.")
                                           : _("Leave the table? This game is not being saved.")),
                        _("Back to the table"), _("Leave"), HOTKEY_LEAVE, 0});
}

static void obey(TableScreen *table, Press press, Hotkey hotkey)
{
    if (hotkey != HOTKEY_NONE && (hotkey != HOTKEY_LESSON || table_offers(table, hotkey)))
        perform(table, hotkey);
    else if (key_is_arrow(press.key) || key_confirms(press.key) || press.target != NO_TARGET)
        steer(table, press);
    else
        refuse_key(table, press, hotkey);
}

/* It needs no turn, since any key stops it again. */
static void watch(TableScreen *table, Press press, Hotkey hotkey, PressContext context)
{
    if (table->tutor.lesson != NULL)
        table->tutor.aside = _("not in a lesson");
    else if (!table_offers(table, hotkey))
        table_act(table, action_by(session_turn(table->session), VERB_ROLL)); /* It says why. */
    else if (context.committed && press_is_second_tap(press))
        table->timing.committed = true;
    else
        watching_begin(table);
}

static void take_press(TableScreen *table, Press press)
{
    const PressContext context = intent_context(table, press, find_hotkey(table, press));
    if (table->on_board && key_is_arrow(press.key)) {
        /* From where the highlight was seen, before the roll moves it. */
        playback_finish(&table->playback);
        table->timing.moving = false;
        steer(table, press);
        return;
    }
    table_catch_up(table);
    const Hotkey hotkey = find_hotkey(table, press);
    const bool only_skips = key_confirms(press.key) && context.moving;
    if (press.key == KEY_IS_ESCAPE) {
        offer_to_leave(table);
    } else if (binding_of(hotkey)->watches && !only_skips) {
        watch(table, press, hotkey, context);
    } else if (only_skips || !look_or_leave(table, hotkey)) {
        const Intent intent = intent_of(table, press, hotkey, context);
        if (intent.kind == INTENT_MEANT)
            obey(table, press, hotkey);
        else if (intent.kind == INTENT_IN_DOUBT)
            open_confirmation(table->screen.app,
                              &(Confirmation){intent.text, _("No"), _(binding_of(hotkey)->label),
                                              hotkey,
                                              key_is_mouse(press.key) ? KEY_IS_NONE : press.key});
        else if (!phrase_is_empty(&intent.text))
            table->screen.app->aside = intent.text;
        if (context.thinking && table->computer_due != NEVER)
            table->computer_due = 0;
    }
}

/* The highlight follows the pointer, but only onto a spot, and never away from the news by a
 * tremor. */
static void point(TableScreen *table, Press press)
{
    if (press.target != NO_TARGET && press.target != table->pointed_at && table_is_waiting(table) &&
        !table->amount.active) {
        table_say(table, TONE_TEXT, "");
        steer(table, press);
    }
    table->pointed_at = press.target;
}

void table_press(Screen *screen, Press press)
{
    TableScreen *const table = (TableScreen *)screen;
    if (press.key == KEY_IS_POINTING) {
        point(table, press);
        return;
    }
    table->is_new_here = false;
    table_say(table, TONE_TEXT, "");
    /* Any key drops the card, and one that would lift it again does no more. */
    if (peek_end(table) && binding_of(find_hotkey(table, press))->peeks)
        return;
    if (table->amount.active && (press.pasted || !pressed(screen, press, HOTKEY_LEAVE)))
        press_in_amount(table, press);
    else
        take_press(table, press);
    table->timing.pressed = true;
    screen->takes_text = table->amount.active;
}

/* In a lesson. */

static void pass_to_table(TableScreen *table, Press press)
{
    Phrase *const aside = &table->screen.app->aside;
    table_press(&table->screen, press);
    if (!phrase_is_empty(aside))
        table->tutor.aside = _("too quick: press it again");
    *aside = phrase_empty();
}

/* False for a press that is the table's. */
static bool lesson_takes_press(TableScreen *table, Press press)
{
    const Lesson *const lesson = table->tutor.lesson;
    const StepKind kind = lesson->step.kind;
    if (table->amount.active || press.key == KEY_IS_POINTING)
        return !table->amount.active && kind != STEP_ASKS;
    table->tutor.aside = NULL;
    if (pressed_back(&table->screen, press)) {
        screen_close(&table->screen);
    } else if (!table_is_waiting(table)) {
        table_catch_up(table); /* Nothing may answer words that have not been seen. */
    } else if (table->tutor.hides_focus &&
               (key_confirms(press.key) || key_horizontal(press.key) != 0)) {
        table->tutor.hides_focus = key_confirms(press.key);
        table->tutor.aside = _("use an arrow, or a letter");
    } else if (kind == STEP_SHOWS || kind == STEP_ASKS || !key_confirms(press.key)) {
        pass_to_table(table, press);
    } else if (kind == STEP_TELLS) {
        if (!press.held)
            tutor_go_on(table);
        table->timing.committed = true;
    } else if (!press_is_second_tap(press)) {
        if (tutor_next_lesson(table) >= 0)
            open_lesson(table->screen.app, table->playback.view, tutor_next_lesson(table),
                        lesson->progress.name.text, table->tutor.opener);
        screen_close(&table->screen);
    }
    return true;
}

/* Opening and closing. */

static void press(Screen *screen, Press press)
{
    TableScreen *const table = (TableScreen *)screen;
    if (!watching_takes_press(table, press) &&
        !(table->tutor.lesson != NULL ? lesson_takes_press : recap_takes_press)(table, press))
        table_press(screen, press);
}

static void note_action(void *context, Action action, const Events *events)
{
    TableScreen *const table = context;
    (void)events;
    playback_queue(&table->playback, action);
    visit_add(&table->visit, action);
}

static void uncover(Screen *screen)
{
    ((TableScreen *)screen)->is_under_screen = false;
}

static void close_table(Screen *screen)
{
    TableScreen *const table = (TableScreen *)screen;
    coach_close(table);
    trophy_watch_close(table->trophies);
    playback_close(&table->playback);
    visit_free(&table->visit);
    if (table->is_challenge) {
        session_listen(table->session, (Listener){0});
        session_look_away(table->session);
    } else {
        screen->app->notice = session_close(table->session);
    }
    if (table->tutor.lesson != NULL)
        lesson_close(table->tutor.lesson);
}

/* Practice starts with the coach on, and the player's own setting is left alone. */
static void enter_venue(TableScreen *table, const Venue *venue)
{
    table->is_challenge = true;
    table->is_restricted = !session_challenge(table->session)->is_practice;
    table->venue = *venue;
    table->challenge_coach = table->is_restricted ? COACH_OFF : COACH_ALWAYS;
    table->coach_setting = &table->challenge_coach;
    table->hotkeys.at[table->hotkeys.count++] = binding_of(HOTKEY_GO_ON);
}

/* `venue` is NULL but for a challenge. */
static TableScreen *open_screen(App *app, const View *view, Session *session, const Venue *venue)
{
    static const ScreenKind kind = {.has_panel = true,
                                    .draw = table_draw,
                                    .press = press,
                                    .wake = table_wake,
                                    .uncover = uncover,
                                    .close = close_table};
    TableScreen *const table = app_open(app, &kind, sizeof *table);
    table->session = session;
    table->hotkeys = hotkeys_here(view, session_setup(session));
    table->coach_setting = &app->options.preferences.coach;
    if (venue != NULL)
        enter_venue(table, venue);
    table->computer_due = table->save_due = NEVER;
    table->timing.mover = NO_SEAT;
    table->pointed_at = NO_TARGET;
    table->button_columns = MIN_COLUMNS;
    table->screen.follows_pointer = view->explain != NULL;
    playback_open(&table->playback, view, session_setup(session), app->options.preferences.speed);
    const History *const history =
        venue != NULL ? session_challenge_actions(session) : session_history(session);
    for (size_t i = 0; i < history->count; i++) {
        table->playback.reviews =
            *table->coach_setting != COACH_OFF && history->count - i <= REVIEWED_ACTIONS;
        playback_skip(&table->playback, history->at[i]);
    }
    table->playback.reviews = false; /* From here on, the session has the remarks. */
    session_listen(session, (Listener){note_action, table});
    table->on_board = view->explain != NULL;
    visit_begin(&table->visit, view, session_setup(session), table->playback.state);
    table_say(table, TONE_BAD, app_take_notice(app).text);
    return table;
}

void open_table(App *app, const View *view, Session *session, SetUpChanger change_set_up)
{
    TableScreen *const table = open_screen(app, view, session, NULL);
    Result latest;
    table->change_set_up = change_set_up;
    table->is_new_here =
        !lessons_are_begun(view->game, learner_name(&session_setup(session)->seats)) &&
        session_history(session)->count == 0 && !result_load_latest(view->game, &latest);
}

void open_challenge_table(App *app, const View *view, Session *session, const Venue *venue)
{
    open_screen(app, view, session, venue);
}

void open_watched_table(App *app, const View *view, Session *session)
{
    TableScreen *const table = open_screen(app, view, session, NULL);
    watching_begin(table);
    table->watching.closes_table = seats_count_people(&session_setup(session)->seats) == 0;
}

void open_lesson(App *app, const View *view, int32_t index, const char *name, TableOpener opener)
{
    const Keymap *const keymap = app->display.keymap;
    const Phrase hint = keymap_has_key(keymap, view->chart_key)
                            ? phrase(_("with %s"), keymap_first(keymap, view->chart_key).text)
                            : phrase("%s", _("from the menu"));
    Lesson *const lesson = lesson_open(index, name, &app->options, hint.text);
    open_screen(app, view, lesson->session, NULL)->tutor =
        (Tutor){.lesson = lesson, .opener = opener};
}
