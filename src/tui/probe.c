/* Kept apart because term.h defines hundreds of short names as macros. */
#include "curses_api.h"
#include "felt/tui/tui.h"

#include <stdlib.h>
#include <unistd.h>

#ifdef FELT_NCURSESW_FOLDER
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

bool tui_is_possible(void)
{
    int32_t problem = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || getenv("TERM") == NULL ||
        setupterm(NULL, STDOUT_FILENO, &problem) != OK)
        return false;
    const bool moves_cursor = cursor_address != NULL;
    del_curterm(cur_term);
    return moves_cursor;
}
