/* Lines that one of the people at a terminal may read, and that are then erased. Typing is not
 * echoed while they show, so that nothing can move them or scroll them out of reach. A signal that
 * ends or stops the program erases them too. */
#ifndef FELT_LINE_PRIVATE_LINES_H
#define FELT_LINE_PRIVATE_LINES_H

#include "felt/base/phrase.h"

/* Whether the input and the output are both a terminal, and one that can erase. */
bool private_lines_are_possible(void);

bool private_lines_are_showing(void);

/* Writes these lines below any that are showing. False when the output has failed. */
bool private_lines_show(const char *lines);

/* Erases all that is showing, and returns whether there was any. */
bool private_lines_erase(void);

#endif
