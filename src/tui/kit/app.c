#include "app.h"

#include "felt/base/console.h"
#include "widgets.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 48, LONGEST_FRAME_MS = 50 };

/* Three frames cover the round trip of a quick but distant link. */
enum { MOST_OWED = 3 };

/* No click on what was sent before means anything now. */
static void change_screen(App *app)
{
    clicks_forget(&app->clicks);
    app->screen_frame = NEVER;
}

bool app_screen_is_seen(const App *app)
{
    return !app->receipts.answers || receipts_seen(&app->receipts, clock_ms()) >= app->screen_frame;
}

void *app_open(App *app, const ScreenKind *kind, size_t size)
{
    Screen *const screen = allocate(size);
    *screen = (Screen){.kind = kind, .app = app, .below = app->top};
    app->top = screen;
    change_screen(app);
    return screen;
}

static void drop_closed_screens(App *app)
{
    const Screen *const was_on_top = app->top;
    const bool top_closes = was_on_top != NULL && was_on_top->closing;
    for (Screen **link = &app->top; *link != NULL;) {
        Screen *const screen = *link;
        if (!screen->closing) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->kind->close != NULL)
            screen->kind->close(screen);
        free(screen);
    }
    if (top_closes)
        change_screen(app);
    if (top_closes && app->top != NULL && app->top->kind->uncover != NULL)
        app->top->kind->uncover(app->top);
}

void app_close_covered(Screen *screen)
{
    screen_close(screen);
    drop_closed_screens(screen->app);
}

void app_apply_preferences(App *app)
{
    const Preferences *const preferences = &app->options.preferences;
    const char *const terminal = getenv("TERM");
    Display *const display = &app->display;
    display->keymap = &preferences->keymap;
    display->glyphs =
        terminal != NULL && strncmp(terminal, "linux", 5) == 0 ? GLYPHS_CONSOLE : GLYPHS_ALL;
    if (preferences->ascii || !console_is_utf8() || display->lines_are_wide)
        display->glyphs = GLYPHS_ASCII;
    palette_start(&display->palette, preferences);
    windows_close(&app->windows);
}

bool pressed(const Screen *screen, Press press, Hotkey hotkey)
{
    return press.hotkey == hotkey || keymap_matches(screen->app->display.keymap, hotkey, press.key);
}

bool pressed_back(const Screen *screen, Press press)
{
    return press.key == KEY_IS_ESCAPE || pressed(screen, press, HOTKEY_LEAVE);
}

void draw_way_out(const Frame *frame, bool has_help, const char *back_label)
{
    const Canvas prompt = frame->prompt;
    const int32_t end =
        draw_hotkey_right(prompt, ROW_BUTTONS, 0, prompt.columns, HOTKEY_LEAVE, back_label);
    if (has_help)
        draw_hotkey_right(prompt, ROW_BUTTONS, 0, end, HOTKEY_HELP, _("help"));
}

Phrase unknown_key_text(const Screen *screen, Key key)
{
    const Phrase name = key_text(key);
    if (key_is_mouse(key) || key == KEY_IS_WHEEL_UP || key == KEY_IS_WHEEL_DOWN)
        return phrase_empty();
    if (key >= 0x80 && key < RUNE_INVALID)
        return phrase(
            _("%1$s does nothing here. The hotkeys are Latin letters: switch your keyboard "
              "layout, or rebind them in the settings. Press %2$s to see how."),
            quoted(name.text).text, keymap_first(screen->app->display.keymap, HOTKEY_HELP).text);
    return phrase(_("%1$s does nothing here. Press %2$s for the keys."),
                  text_width(name.text) <= 2 ? quoted(name.text).text : name.text,
                  keymap_first(screen->app->display.keymap, HOTKEY_HELP).text);
}

Phrase first_problem(const char *problems)
{
    Phrase line = text_wrap(&problems, PHRASE_SIZE);
    const char *const path_end = strstr(line.text, ": ");
    const char *start = line.text;
    while (path_end != NULL && path_end - start > LONGEST_PATH && strchr(start + 1, '/') != NULL &&
           strchr(start + 1, '/') < path_end)
        start = strchr(start + 1, '/');
    return phrase(*problems != '\0' ? _("%s (And more.)") : "%s",
                  phrase("%s%s", start != line.text ? "…" : "", start).text);
}

Phrase app_take_notice(App *app)
{
    const Phrase notice = app->notice;
    app->notice = phrase_empty();
    return notice;
}

/* Draws the present state on the surface, and sends nothing. */
static void compose(App *app)
{
    Screen *const top = app->top;
    Screen *const base = top->kind->floats ? top->below : top;
    const Frame frame = windows_begin(&app->windows, &app->display, base->kind->has_panel);
    top->is_drawn = true;
    base->kind->draw(base, &frame);
    if (top != base) {
        app->display.hotspot_count = 0;
        top->kind->draw(top, &frame);
    }
    if (!phrase_is_empty(&app->aside) && !top->draws_aside)
        canvas_text(canvas_fill(canvas_row(frame.prompt, ROW_NEWS), frame.prompt.paper), 0, 0,
                    TONE_BAD, app->aside.text);
}

/* Returns whether the player has anything new to see of the screens. */
static bool draw(App *app)
{
    if (!windows_fit()) {
        windows_show_too_small(&app->windows, app->display.keymap);
        return false;
    }
    compose(app);
    const bool changed = windows_show(&app->windows, &app->display);
    terminal_use_mouse(!app->options.preferences.mouse ? MOUSE_UNUSED
                       : app->top->follows_pointer     ? MOUSE_POINTS
                                                       : MOUSE_CLICKS);
    return changed;
}

/* Time stands still while the terminal is too small, so that nothing is played unseen. */
static int64_t wake(App *app)
{
    if (app->top == NULL || app->top->kind->wake == NULL || !windows_fit())
        return NEVER;
    return app->top->kind->wake(app->top, clock_ms());
}

static void close_all(App *app)
{
    for (Screen *screen = app->top; screen != NULL; screen = screen->below)
        screen_close(screen);
    drop_closed_screens(app);
}

/* Keys that came with the click, or the time since, may have changed what lies under it. */
static bool resolve_click(App *app, int64_t seen, Press *press)
{
    compose(app);
    if (clicks_resolve(&app->clicks, &app->display, seen, press))
        return true;
    if (press->key != KEY_IS_POINTING)
        app->aside = phrase(_("That click was ignored, as the screen had just changed."));
    return false;
}

static void deliver(App *app, Press press)
{
    Screen *const screen = app->top;
    const int64_t seen = receipts_seen(&app->receipts, clock_ms());
    if (key_is_mouse(press.key) && !resolve_click(app, seen, &press))
        return;
    if (!screen->is_drawn) /* A list learns the length of its pages as it is drawn. */
        compose(app);
    if (press.key != KEY_IS_POINTING)
        app->aside = phrase_empty();
    if (!screen->takes_text) /* A name or a path stays as it is typed. */
        press.key = rune_narrowed(press.key);
    press.early = seen < app->moved_frame;
    app->was_pressed = true;
    screen->kind->press(screen, press);
    if (press.key == KEY_IS_ESCAPE && screen->closing && screen->below == NULL) {
        screen->closing = false; /* Esc alone never ends the program. */
        app->ask_before_leaving(app);
    }
    drop_closed_screens(app);
    wake(app);
}

static void take_press(App *app, Press press)
{
    if (press.key == KEY_IS_END_OF_INPUT) {
        close_all(app);
    } else if (press.key == KEY_IS_REDRAW) {
        windows_close(&app->windows);
    } else if (press.key == KEY_IS_RECEIPT) {
        receipts_note(&app->receipts);
    } else if (press.key == KEY_IS_CURSOR_REPORT) {
        if (press.row == 1 && press.column == 2 && app->display.glyphs != GLYPHS_ASCII) {
            app->display.lines_are_wide = true;
            app_apply_preferences(app);
        }
    } else if (!windows_fit()) {
        if (!press.pasted && pressed(app->top, press, HOTKEY_LEAVE))
            close_all(app);
    } else if (press.key == KEY_IS_OTHER && !app->top->takes_any_key) {
        app->aside = unknown_key_text(app->top, press.key);
    } else if ((press.pasted || press.key == KEY_IS_PASTE) && !app->top->takes_text) {
        app->aside = phrase(_("The pasted text was ignored: a paste plays nothing."));
    } else if (press.held && !app->top->takes_text && pressed_back(app->top, press)) {
        app->aside = phrase(_("A held key counts once."));
    } else if (press.key != KEY_IS_PASTE &&
               (app->top->follows_pointer || press.key == KEY_IS_CLICK ||
                !key_is_mouse(press.key))) {
        deliver(app, press);
    }
}

/* Draws, and asks for a receipt if a press could mean something else after this frame than before
 * it. */
static void send_frame(App *app, bool is_moving, int64_t now)
{
    const bool changed = draw(app);
    const bool differs = windows_fit() && clicks_differ(&app->clicks, &app->display);
    const bool moved = changed && (is_moving || app->is_moving || (differs && !app->was_pressed));
    app->is_moving = is_moving;
    app->was_pressed = false;
    if (!differs && !moved)
        return;
    const int64_t number = receipts_ask(&app->receipts, now);
    if (moved)
        app->moved_frame = number;
    if (differs)
        clicks_note_frame(&app->clicks, &app->display, number);
    app->screen_frame = min64(app->screen_frame, number);
}

/* Returns when to draw next. A receipt alone changes nothing, so it brings only a frame that was
 * held back. */
static int64_t show_frame(App *app, bool is_due)
{
    const int64_t next = wake(app);
    const int64_t now = clock_ms();
    const int64_t held_until =
        app->is_moving ? receipts_waits_until(&app->receipts, MOST_OWED, now) : 0;
    app->frame_waits |= is_due;
    if (!app->frame_waits || held_until != 0)
        return app->frame_waits ? min64(next, held_until) : next;
    app->frame_waits = false;
    send_frame(app, next - now <= LONGEST_FRAME_MS, now);
    return next;
}

/* Returns whether any of them could change the screen. */
static bool take_presses(App *app)
{
    bool any = false;
    for (Press press; app->top != NULL && input_next(&app->input, &press);) {
        take_press(app, press);
        any |= press.key != KEY_IS_RECEIPT;
    }
    return any;
}

/* Takes in the receipts and mouse reports still on their way, which would else turn up at the
 * shell's prompt. A second signal ends the wait. */
static void drain_input(App *app)
{
    if (!terminal_is_held())
        return;
    terminal_use_mouse(MOUSE_UNUSED);
    receipts_ask(&app->receipts, clock_ms());
    for (Woken woken = WOKEN_BY_TIME; woken != WOKEN_TO_END;) {
        for (Press press; input_next(&app->input, &press);)
            if (press.key == KEY_IS_RECEIPT)
                receipts_note(&app->receipts);
        const int64_t until = receipts_waits_until(&app->receipts, 1, clock_ms());
        woken = until != 0 ? terminal_wait(until) : WOKEN_TO_END;
        if (woken == WOKEN_BY_INPUT && !input_fill(&app->input))
            return;
    }
}

/* One chunk of input at a time, so that a flood cannot keep signals and drawing waiting. */
static void loop(App *app)
{
    for (bool is_due = true; app->top != NULL;) {
        const int64_t next = show_frame(app, is_due);
        Woken woken = terminal_wait(min64(next, input_deadline(&app->input)));
        if (woken == WOKEN_TO_STOP) {
            drain_input(app);
            woken = terminal_suspend();
        }
        if (woken == WOKEN_TO_END || (woken == WOKEN_BY_INPUT && !input_fill(&app->input)))
            return;
        if (woken == WOKEN_BY_RESIZE) {
            windows_close(&app->windows);
            change_screen(app);
        }
        is_due = woken == WOKEN_BY_RESIZE || take_presses(app) || clock_ms() >= next;
    }
}

App *app_start(const Options *options, const Art *art)
{
    if (!terminal_start())
        return NULL;
    App *const app = allocate(sizeof *app);
    app->options = *options;
    app->display.art = art;
    app_apply_preferences(app);
    terminal_ask_receipt(); /* To learn whether it gives them. */
    terminal_ask_line_width(app->display.glyphs == GLYPHS_ALL);
    return app;
}

void app_run(App *app, void (*ask_before_leaving)(App *app))
{
    app->ask_before_leaving = ask_before_leaving;
    loop(app);
    close_all(app);
    drain_input(app);
    windows_close(&app->windows);
    terminal_stop();
    surface_resize(&app->display.surface, 0, 0);
    free(app->display.hotspots);
}
