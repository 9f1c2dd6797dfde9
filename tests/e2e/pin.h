/* Holds what felt shows to the files in tests/screens/, or rewrites them if FELT_PIN=rewrite.
 * FELT_SCENE narrows either to the names that start with it. */
#ifndef FELT_TESTS_E2E_PIN_H
#define FELT_TESTS_E2E_PIN_H

#include "shell.h"

typedef struct Pins {
    int differing;
} Pins;

/* The whole path of a file in tests/screens/. */
Phrase pin_path(const char *file);

/* Moves to a new home within the test's own, so that no scene sees another's saved games. */
void pin_enter_home(const char *name);

/* Whether this text would pass. Any does, when rewriting. */
bool pin_accepts(const char *file, const char *text);

/* A difference is shown and counted but ends nothing, so that one run shows them all. */
void pin_text(Pins *pins, const char *file, const char *text);

#endif
