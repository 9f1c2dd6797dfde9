#include "app.h"

#include "draw/widgets.h"
#include "felt/base/console.h"
#include "screens/screens.h"

#include <stdlib.h>
#include <string.h>

/* So that a flood of input cannot keep signals and drawing waiting. */
enum { KEYS_PER_TURN = 256 };

enum { LONGEST_PATH = 48 };

void *app_open(App *app, const ScreenKind *kind, size_t size)
{
    Screen *const screen = allocate(size);
    *screen = (Screen){.kind = kind, .app = app, .below = app->top};
    app->top = screen;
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
    if (top_closes && app->top != NULL && app->top->kind->uncover != NULL)
        app->top->kind->uncover(app->top);
}

void app_apply_preferences(App *app)
{
    const Preferences *const preferences = &app->options.preferences;
    const char *const terminal = getenv("TERM");
    Display *const display = &app->display;
    display->keymap = &preferences->keymap;
    display->glyphs =
        terminal != NULL && strncmp(terminal, "linux", 5) == 0 ? GLYPHS_CONSOLE : GLYPHS_ALL;
    if (preferences->ascii || !console_is_utf8())
        display->glyphs = GLYPHS_ASCII;
    palette_start(&display->palette, preferences);
    terminal_use_mouse(preferences->mouse);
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
        draw_hotkey_right(prompt, ROW_BUTTONS, 0, end, HOTKEY_HELP, "help");
}

Phrase unknown_key_text(const Screen *screen, Key key)
{
    const Phrase name = key_text(key);
    if (key == KEY_IS_CLICK || key == KEY_IS_WHEEL_UP || key == KEY_IS_WHEEL_DOWN)
        return phrase_empty();
    return phrase("%s does nothing here. Press %s for the keys.",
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
    return phrase("%s%s%s", start != line.text ? "…" : "", start,
                  *problems != '\0' ? " (And more.)" : "");
}

Phrase app_take_notice(App *app)
{
    const Phrase notice = app->notice;
    app->notice = phrase_empty();
    return notice;
}

static void draw(App *app)
{
    if (!windows_fit()) {
        windows_show_too_small(&app->windows);
        return;
    }
    Screen *const top = app->top;
    Screen *const base = top->kind->floats ? top->below : top;
    const Frame frame = windows_begin(&app->windows, &app->display, base->kind->has_panel);
    base->kind->draw(base, &frame);
    if (top != base) {
        app->display.hotspot_count = 0;
        top->kind->draw(top, &frame);
    }
    windows_show(&app->windows, &app->display);
}

/* Time stands still while the terminal is too small, so that nothing is played unseen. */
static int64_t wake(App *app)
{
    if (app->top == NULL || app->top->kind->wake == NULL || !windows_fit())
        return NEVER;
    return app->top->kind->wake(app->top, clock_ms());
}

static void deliver(App *app, Press press)
{
    const bool is_typing = app->top->takes_text && press.key < RUNE_INVALID;
    if (!windows_fit() || (press.held && !key_may_repeat(press.key) && !is_typing))
        return;
    if (press.key == KEY_IS_CLICK)
        display_resolve_click(&app->display, &press);
    app->top->kind->press(app->top, press);
    drop_closed_screens(app);
    wake(app);
}

typedef enum Backlog { BACKLOG_NONE, BACKLOG_MORE, BACKLOG_END } Backlog;

static Backlog read_keys(App *app)
{
    for (int32_t i = 0; i < KEYS_PER_TURN && app->top != NULL; i++) {
        Press press;
        switch (input_read(&app->input, &press)) {
        case INPUT_NONE: return BACKLOG_NONE;
        case INPUT_ENDED: return BACKLOG_END;
        case INPUT_RESIZED: windows_close(&app->windows); break;
        case INPUT_PRESS: deliver(app, press); break;
        }
    }
    return app->top != NULL ? BACKLOG_MORE : BACKLOG_END;
}

static void loop(App *app)
{
    wake(app);
    for (;;) {
        const Backlog backlog = read_keys(app);
        if (backlog == BACKLOG_END)
            return;
        const int64_t deadline = wake(app);
        draw(app);
        if (!terminal_wait(backlog == BACKLOG_MORE ? 0 : deadline))
            return;
    }
}

ExitStatus tui_run(const Opening *opening, const Options *options, const Art *art)
{
    if (!terminal_start())
        return console_error(STATUS_FAILED, "The terminal cannot be set up. Try --plain.");
    App *const app = allocate(sizeof *app);
    app->options = *options;
    app->display.art = art;
    app_apply_preferences(app);
    app->notice = first_problem(opening->notice);
    if (opening->session == NULL)
        open_lobby(app);
    else
        (opening->replay ? open_replay : open_table)(app, opening->session);
    loop(app);
    for (Screen *screen = app->top; screen != NULL; screen = screen->below)
        screen_close(screen);
    drop_closed_screens(app);
    windows_close(&app->windows);
    terminal_stop();
    free(app);
    terminal_pass_signal_on();
    return STATUS_OK;
}
