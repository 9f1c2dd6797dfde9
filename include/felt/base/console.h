/* Standard output and standard error, outside the full screen. */
#ifndef FELT_BASE_CONSOLE_H
#define FELT_BASE_CONSOLE_H

#include "felt/base/phrase.h"

/* The locale that the environment asks for in a category such as "LC_CTYPE"; or "". */
const char *asked_locale(const char *category);

/* Takes the character set from the environment. Numbers keep their point whatever the locale. */
void console_start(void);

bool console_is_utf8(void);

/* Has the C library decode and measure text as UTF-8, even where the locale is another. */
void console_assume_utf8(void);

/* Whether whatever is not ASCII is written as its nearest ASCII character: on request, or because
 * of the locale. */
void console_use_ascii(bool wanted);
bool console_is_ascii(void);

/* Output is left in UTF-8, whatever the locale and the settings. */
void console_keep_utf8(void);

/* Writes, flushes and empties `buffer`. False once standard output has failed, which is said on
 * standard error the first time. */
bool console_write(Buffer *buffer);

/* Writes and frees `buffer`, and tells how the command ends. */
ExitStatus console_finish(Buffer *buffer);

/* "felt: message" on standard error. */
void console_warn(const char *message);

/* The same for each line of `messages`. */
void console_warn_lines(const char *messages);

/* Warns, and returns `status`. */
ExitStatus console_error(ExitStatus status, const char *message);

/* Milliseconds on a clock that never steps. */
int64_t clock_ms(void);

#endif
