/* The curses windows: the title, the board, the score panel and the prompt. */
#ifndef FELT_TUI_KIT_WINDOWS_H
#define FELT_TUI_KIT_WINDOWS_H

#include "canvas.h"

enum { MIN_ROWS = 24, MIN_COLUMNS = 80 };

typedef enum WindowId {
    WINDOW_TITLE,
    WINDOW_BOARD,
    WINDOW_PANEL,
    WINDOW_PROMPT,
    WINDOW_COUNT
} WindowId;

typedef struct Windows {
    void *at[WINDOW_COUNT];
    Rect areas[WINDOW_COUNT];
    int32_t rows;
    int32_t columns;
    bool has_panel;
    int16_t shown_colors[TONE_COUNT]; /* What each tone was in the last frame. */
} Windows;

/* The rows of the prompt window. */
enum { ROW_NEWS, ROW_QUESTION, ROW_BUTTONS, PROMPT_ROWS };

/* One frame's canvases, each already cleared. */
typedef struct Frame {
    Canvas title;
    Canvas table; /* The board's whole window, for a view that draws a rail of its own. */
    Canvas board; /* The felt, inside the rail. Text on it takes the colour beneath. */
    Canvas rail;  /* The near rail, for a caption. */
    Canvas panel;
    Canvas prompt;
} Frame;

bool windows_fit(void);

/* Lays the windows out for the terminal's present size, and clears them. */
Frame windows_begin(Windows *windows, Display *display, bool has_panel);

/* Returns whether anything on the screen has changed. */
bool windows_show(Windows *windows, Display *display);

/* In place of everything else, a note of the size that is needed. */
void windows_show_too_small(Windows *windows, const Keymap *keymap);

/* Drops the windows. The next frame is drawn from nothing. */
void windows_close(Windows *windows);

/* "felt · name" on the left, and as many of the `facts` as fit on the right. The last is kept
 * longest. */
void frame_title(const Frame *frame, const char *name, const char *const *facts, int32_t count);

void frame_caption(const Frame *frame, const char *text);

/* The two lines above the buttons. A long `news` takes both if the question is empty. */
void frame_say(const Frame *frame, Tone news_ink, const char *news, const char *question);

#endif
