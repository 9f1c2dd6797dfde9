/* Runs the real binary from a shell line, with no terminal. */
#ifndef FELT_TESTS_E2E_SHELL_H
#define FELT_TESTS_E2E_SHELL_H

#include "felt/base/phrase.h"
#include "test.h"

typedef struct Outcome {
    int status;
    const char *out;
    const char *err;
} Outcome;

/* The texts stay until the next call. */
Outcome shell(const char *format, ...) PRINTF_LIKE(1);

/* Feeds `commands`, parted by ';', to `felt ARGUMENTS`, which must succeed. */
const char *lines(const char *arguments, const char *commands);

/* The "state" of the last JSON line. */
const char *last_state(const char *out);

/* The first number with this key. */
double json_number(const char *out, const char *key);

#endif
