/* One press of a key or a mouse button. */
#ifndef FELT_TUI_KIT_PRESS_H
#define FELT_TUI_KIT_PRESS_H

#include "felt/options/keymap.h"

enum { NO_TARGET = -1, NO_REPEAT = 0 };

typedef struct Press {
    Key key;
    bool pasted;
    bool held;  /* The keyboard's own repeat, as far as its rhythm tells. */
    bool early; /* Made before the last change that came by itself had reached the terminal. */
    int32_t repeat_ms; /* Since the press before, if that was the same one; else NO_REPEAT. */
    int32_t row;       /* Of a click. */
    int32_t column;
    int32_t target; /* What was clicked, as the screen numbered it when drawing. */
    Hotkey hotkey;  /* The hotkey that was clicked, or chosen from a menu. */
} Press;

static inline Press press_of_key(Key key)
{
    return (Press){.key = key, .target = NO_TARGET, .hotkey = HOTKEY_NONE};
}

static inline Press press_of_hotkey(Hotkey hotkey)
{
    return (Press){.target = NO_TARGET, .hotkey = hotkey};
}

/* Less than it takes to read the screen and answer. */
enum { GLANCE_MS = 300 };

/* How long after a game's end a press was still meant for it, which covers a held key's first
 * repeat; and the slowest tapping that is still drumming. */
enum { STRAY_MS = 700, DRUMMING_MS = 450 };

static inline bool press_is_second_tap(Press press)
{
    return press.held || (press.repeat_ms != NO_REPEAT && press.repeat_ms < GLANCE_MS);
}

static inline bool key_confirms(Key key)
{
    return key == KEY_IS_ENTER || key == ' ';
}

static inline bool key_is_mouse(Key key)
{
    return key >= KEY_IS_CLICK && key <= KEY_IS_POINTING;
}

static inline bool key_is_arrow(Key key)
{
    return key >= KEY_IS_UP && key <= KEY_IS_RIGHT;
}

/* Arrows and the like, which only move or erase. */
static inline bool key_may_repeat(Key key)
{
    return key >= KEY_IS_UP && key <= KEY_IS_ERASE;
}

/* -1, 0 or +1. */
static inline int32_t key_vertical(Key key)
{
    return (key == KEY_IS_DOWN || key == KEY_IS_WHEEL_DOWN) -
           (key == KEY_IS_UP || key == KEY_IS_WHEEL_UP);
}

static inline int32_t key_horizontal(Key key)
{
    return (key == KEY_IS_RIGHT) - (key == KEY_IS_LEFT);
}

#endif
