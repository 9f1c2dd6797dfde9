#include "input.h"

#include "felt/base/chinese.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "felt/base/words.h"

#include <errno.h>
#include <strings.h>

bool input_is_over(const Reader *input, ReadResult result, ExitStatus *status)
{
    /* A terminal that has hung up fails with EIO: that too is the end of the input. */
    if (result == READ_END || (result == READ_FAILED && input->error_number == EIO))
        return true;
    if (result != READ_FAILED && result != READ_UTF16)
        return false;
    *status = console_error(
        STATUS_FAILED, phrase(_("standard input: %s"), reader_problem(input, result).text).text);
    return true;
}

char *input_command(char *line, Phrase *room)
{
    cut_comment(line);
    text_narrow(line);
    line = command_in_english(trim(line), room);
    /* A name may hold a full-width #, and seats_find knows it by its narrow form too. */
    if (strncasecmp(line, "seat ", 5) != 0)
        cut_comment(line);
    return trim(line);
}
