/* Taking the terminal over, waiting on it, and giving it back whatever happens. */
#ifndef FELT_TUI_TERMINAL_H
#define FELT_TUI_TERMINAL_H

#include "felt/base/common.h"

#define NEVER INT64_MAX

bool terminal_start(void);

/* Gives the terminal back. */
void terminal_stop(void);

/* Dies of the signal that ended the loop, if one did, so that the shell learns of it. */
void terminal_pass_signal_on(void);

/* Sleeps until a key, a signal or `deadline`. False when it is time to go: after an interrupt, a
 * hang-up or the end of the input. */
bool terminal_wait(int64_t deadline);

void terminal_use_mouse(bool wanted);

#endif
