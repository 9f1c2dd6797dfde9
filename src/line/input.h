/* Standard input, as both the lobby and the tables read it. */
#ifndef FELT_LINE_INPUT_H
#define FELT_LINE_INPUT_H

#include "felt/base/reader.h"

#define QUIT_WORDS "quit q exit"

/* Whether nothing more can be read after `result`. A failure is said, and sets `status`. */
bool input_is_over(const Reader *input, ReadResult result, ExitStatus *status);

/* The line without its comment, and with full-width characters in their ASCII forms. In place, or
 * in `room` if it had Chinese words. */
char *input_command(char *line, Phrase *room);

#endif
