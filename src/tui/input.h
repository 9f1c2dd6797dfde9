/* From bytes to key presses. */
#ifndef FELT_TUI_INPUT_H
#define FELT_TUI_INPUT_H

#include "felt/options/keymap.h"

enum { NO_TARGET = -1 };

typedef struct Press {
    Key key;
    bool held;   /* The third or later of a rapid run of one key: auto-repeat. */
    int32_t row; /* Of a click. */
    int32_t column;
    int32_t target; /* What was clicked, as the screen numbered it when drawing. */
    Hotkey hotkey;  /* The hotkey whose hint was clicked. */
} Press;

typedef struct Input {
    char partial[5]; /* The start of a character whose other bytes have yet to come. */
    Key last_key;
    int64_t last_time;
    int32_t run;
} Input;

typedef enum InputResult { INPUT_NONE, INPUT_PRESS, INPUT_RESIZED, INPUT_ENDED } InputResult;

/* Never blocks. curses queues keys where a wait cannot see them, so read until INPUT_NONE. */
InputResult input_read(Input *input, Press *press);

static inline bool key_confirms(Key key)
{
    return key == KEY_IS_ENTER || key == ' ';
}

/* Arrows and the like, which only move or erase, and so may repeat. */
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
