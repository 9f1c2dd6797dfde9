#include "input.h"

#include "felt/base/console.h"
#include "private_lines.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if FELT_HAS_LIBEDIT
#include <editline/readline.h>

static bool is_input_waiting(void)
{
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, 0) > 0;
}

/* A whole line that was typed ahead has had its echo, and the editor would lose a Ctrl-D after it.
 * So it is read as it is, unless it came while the editor had the terminal. */
static ReadResult edit_line(Reader *input)
{
    static bool editor_has_more;
    ReadResult result = READ_LINE;
    if (input->next != input->end || (!editor_has_more && is_input_waiting()))
        return reader_next(input);
    console_assume_utf8(); /* Or the editor would drop letters from names. */
    char *const line = readline("");
    editor_has_more = is_input_waiting();
    if (line == NULL)
        return READ_END;
    if (snprintf(input->line, sizeof input->line, "%s", line) > LINE_LIMIT)
        result = READ_TOO_LONG;
    else if (line[0] != '\0')
        add_history(line);
    input->line_number++;
    free(line);
    return result;
}
#else
#define edit_line reader_next
#endif

/* Without the editor, an arrow key arrives as ESC [ A or ESC O A. */
static void drop_special_keys(char *line)
{
    for (char *key; (key = strchr(line, '\033')) != NULL;) {
        const char *end = key + 1;
        if (*end == '[' || *end == 'O') {
            end += 1 + strspn(end + 1, "[0123456789;");
            end += *end != '\0';
        }
        memmove(key, end, strlen(end) + 1);
    }
}

ReadResult input_read_line(Reader *input, bool is_for_program)
{
    const bool is_typed = isatty(STDIN_FILENO);
    const bool may_edit =
        is_typed && !is_for_program && private_lines_are_possible() && !private_lines_are_showing();
    const ReadResult result = may_edit ? edit_line(input) : reader_next(input);
    if (is_typed && result == READ_LINE)
        drop_special_keys(input->line);
    return result;
}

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

bool input_words(const Reader *input, ReadResult result, TypedLine *line, Phrase *problem)
{
    if (result == READ_LINE)
        return typed_line_read(line, input->line, problem);
    *problem = reader_problem(input, result);
    return false;
}
