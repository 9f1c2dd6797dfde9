/* Standard input, as the lobby, the tables and the drills read it. */
#ifndef FELT_LINE_INPUT_H
#define FELT_LINE_INPUT_H

#include "felt/base/reader.h"
#include "felt/base/typed_line.h"

#define QUIT_WORDS "quit q exit"

/* The next line. At a terminal it has editing and history, unless it is for a program, or a hidden
 * card is on view, which the editor's echo could scroll out of reach. */
ReadResult input_read_line(Reader *input, bool is_for_program);

/* Whether nothing more can be read after `result`. A failure is said, and sets `status`. */
bool input_is_over(const Reader *input, ReadResult result, ExitStatus *status);

/* The words of the line that gave `result`. False, with the reason, if it is of no use. */
bool input_words(const Reader *input, ReadResult result, TypedLine *line, Phrase *problem);

#endif
