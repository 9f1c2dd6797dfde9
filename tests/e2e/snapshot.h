/* The terminal's screen as text: its characters, then its colours, then the cursor.
 *
 * Each row of colours is a list of runs, COUNT:INK/PAPER. A colour is its number, #RRGGBB, or - for
 * the terminal's own. After the ink come b for bold, r for reverse and u for underline. The ink or
 * the paper is left out if it is that of the run before; blanks show no ink, so they have none of
 * their own. No row depends on another, so a change to one is one line of a diff. */
#ifndef FELT_TESTS_E2E_SNAPSHOT_H
#define FELT_TESTS_E2E_SNAPSHOT_H

#include "term.h"

void snapshot_take(Buffer *out);

/* Adds the characters of these rows, without the blanks that end them. */
void snapshot_add_rows(Buffer *out, int first, int count);

#endif
