/* Taking the terminal over, waiting on it, and giving it back whatever happens. */
#ifndef FELT_TUI_KIT_TERMINAL_H
#define FELT_TUI_KIT_TERMINAL_H

#include "felt/base/common.h"

#define NEVER INT64_MAX

/* Whether input and output are a terminal that can move its cursor. Says why, if it cannot. */
bool terminal_is_able(void);

bool terminal_start(void);

/* False once it has been given back. */
bool terminal_is_held(void);

/* Gives the terminal back. */
void terminal_stop(void);

/* Dies of the signal that ended the loop, if one did, so that the shell learns of it. */
void terminal_pass_signal_on(void);

typedef enum Woken {
    WOKEN_BY_TIME,
    WOKEN_BY_INPUT,
    WOKEN_BY_RESIZE,
    WOKEN_TO_STOP,
    WOKEN_TO_END
} Woken;

/* Sleeps until a key, a signal or `deadline`. Each signal is told once. */
Woken terminal_wait(int64_t deadline);

/* Gives the terminal back and stops, as Ctrl-Z asks. Returns as from a resize, or else to end. */
Woken terminal_suspend(void);

/* Asks where the cursor is after one line-drawing character at the left edge. Terminals set up for
 * East Asian text make those two columns wide. The answer comes as KEY_IS_CURSOR_REPORT. */
void terminal_ask_line_width(bool has_lines);

/* The answer, KEY_IS_RECEIPT, comes once the terminal has been sent all that went before. */
void terminal_ask_receipt(void);

typedef enum MouseUse { MOUSE_UNUSED, MOUSE_CLICKS, MOUSE_POINTS } MouseUse;
void terminal_use_mouse(MouseUse use);

#endif
