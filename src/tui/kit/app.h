/* The one event loop, and its stack of screens. A menu or a dialog is a screen like any other. */
#ifndef FELT_TUI_KIT_APP_H
#define FELT_TUI_KIT_APP_H

#include "input.h"
#include "receipts.h"
#include "terminal.h"
#include "windows.h"

enum { FRAME_MS = 33 }; /* Of anything that moves. */

typedef struct App App;
typedef struct Screen Screen;

typedef struct ScreenKind {
    bool has_panel;
    bool floats; /* Drawn over the screen below, in that one's windows. */
    void (*draw)(Screen *screen, const Frame *frame);
    void (*press)(Screen *screen, Press press);
    /* The rest may be NULL. */
    int64_t (*wake)(Screen *screen, int64_t now); /* Moves time on; returns when to wake next. */
    void (*uncover)(Screen *screen);              /* The screen above has closed. */
    void (*close)(Screen *screen);
} ScreenKind;

/* The first member of each screen's own struct. */
struct Screen {
    const ScreenKind *kind;
    App *app;
    Screen *below;
    bool takes_text;    /* And so a paste. */
    bool takes_any_key; /* Even one that has no name. */
    bool draws_aside;   /* Itself, where it covers no result. */
    bool follows_pointer;
    bool is_drawn; /* At least once. */
    bool closing;
};

struct App {
    Options options;
    Display display;
    Windows windows;
    Input input;
    Receipts receipts;
    Clicks clicks;
    int64_t screen_frame; /* The top screen's first; NEVER until that is sent. */
    int64_t moved_frame;  /* The last one in which something moved by itself. */
    bool is_moving;       /* Another frame was to follow the last at once. */
    bool was_pressed;     /* Since the last frame. */
    bool frame_waits;     /* For the terminal to catch up. */
    Screen *top;
    void (*ask_before_leaving)(App *app);
    Phrase notice;   /* For the first screen to show. */
    Phrase farewell; /* For standard output, once the screen has ended. */
    Phrase aside;    /* On a press that no screen was given, until the next. */
};

/* Takes the terminal over. NULL if it cannot; else it is released with free(). */
App *app_start(const Options *options, const Art *art);

/* Runs until the last screen has closed, and gives the terminal back. Esc on the last screen runs
 * `ask_before_leaving` and does not close it. */
void app_run(App *app, void (*ask_before_leaving)(App *app));

/* Puts a new zeroed screen of `size` bytes on top. */
void *app_open(App *app, const ScreenKind *kind, size_t size);

/* The screen goes once the present key has been handled. */
static inline void screen_close(Screen *screen)
{
    screen->closing = true;
}

/* Closes a screen at once. It must be under the one that has the key. */
void app_close_covered(Screen *screen);

/* Makes the display follow `app->options`. */
void app_apply_preferences(App *app);

/* False while the top screen is known not to have reached the terminal, so that a press is typed
 * ahead. */
bool app_screen_is_seen(const App *app);

/* Whether the press is this hotkey, typed or clicked. */
bool pressed(const Screen *screen, Press press, Hotkey hotkey);

/* Esc, or the key that leaves. */
bool pressed_back(const Screen *screen, Press press);

/* The help and back hints, at the right of the bottom line. */
void draw_way_out(const Frame *frame, bool has_help, const char *back_label);

/* Says that the key does nothing here. */
Phrase unknown_key_text(const Screen *screen, Key key);

/* The first line of `problems`, with a long path shortened so that its reason fits the screen. */
Phrase first_problem(const char *problems);

/* The notice, once. */
Phrase app_take_notice(App *app);

#endif
