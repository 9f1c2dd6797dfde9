/* Kept apart because term.h defines hundreds of short names as macros. */
#include "curses_api.h"
#include "felt/base/console.h"
#include "felt/base/text.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef FELT_NCURSESW_FOLDER
#include <ncursesw/term.h>
#else
#include <term.h>
#endif

typedef enum TerminalSupport {
    SUPPORT_UNKNOWN,
    SUPPORT_LINES,
    SUPPORT_SCREEN,
    SUPPORT_DIRECT
} TerminalSupport;

static TerminalSupport support_of(const char *name)
{
    int32_t problem = 0;
    if (name[0] == '\0' || setupterm(name, STDOUT_FILENO, &problem) != OK)
        return SUPPORT_UNKNOWN;
    const TerminalSupport support = cursor_address == NULL ? SUPPORT_LINES
                                    : max_colors > 256     ? SUPPORT_DIRECT
                                                           : SUPPORT_SCREEN;
    del_curterm(cur_term);
    return support;
}

static bool switch_term_to(const char *name)
{
    return support_of(name) == SUPPORT_SCREEN && setenv("TERM", name, 1) == 0;
}

bool terminal_is_able(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return false;
    const char *const variable = getenv("TERM");
    const Phrase name = phrase("%s", variable != NULL ? variable : "");
    const TerminalSupport support = support_of(name.text);
    /* A direct-colour terminal has the 256 colours too, but its description hides them. */
    if (support == SUPPORT_DIRECT &&
        !switch_term_to(phrase("%.*s-256color", (int32_t)strcspn(name.text, "-"), name.text).text))
        switch_term_to("xterm-256color");
    if (support >= SUPPORT_SCREEN ||
        (support == SUPPORT_UNKNOWN && starts_with(name.text, "xterm") &&
         switch_term_to("xterm-256color")))
        return true;
    console_warn(
        phrase(support == SUPPORT_LINES
                   ? _("TERM is %s, which cannot move the cursor, so this is line mode. "
                       "For the full screen, try TERM=xterm-256color.")
                   : _("TERM is %s, which this system does not know, so this is line mode. "
                       "For the full screen, try TERM=xterm-256color."),
               quoted(name.text).text)
            .text);
    return false;
}
