/* What a reader says of its input must be lines that are safe to print. */
#ifndef FELT_TESTS_FUZZ_PRINTABLE_H
#define FELT_TESTS_FUZZ_PRINTABLE_H

#include "felt/base/text.h"

#include <stdlib.h>

static inline void check_printable(const char *text)
{
    while (*text != '\0') {
        const Rune rune = text_next(&text);
        if (rune != '\n' && !rune_is_printable(rune))
            abort();
    }
}

#endif
