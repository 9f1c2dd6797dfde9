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

typedef enum Ability { ABILITY_UNKNOWN, ABILITY_LINES, ABILITY_SCREEN, ABILITY_DIRECT } Ability;

static Ability ability_of(const char *name)
{
    int32_t problem = 0;
    if (name[0] == '\0' || setupterm(name, STDOUT_FILENO, &problem) != OK)
        return ABILITY_UNKNOWN;
    const Ability ability = cursor_address == NULL ? ABILITY_LINES
                            : max_colors > 256     ? ABILITY_DIRECT
                                                   : ABILITY_SCREEN;
    del_curterm(cur_term);
    return ability;
}

static bool pass_for(const char *name)
{
    return ability_of(name) == ABILITY_SCREEN && setenv("TERM", name, 1) == 0;
}

bool terminal_is_able(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return false;
    const char *const variable = getenv("TERM");
    const Phrase name = phrase("%s", variable != NULL ? variable : "");
    const Ability ability = ability_of(name.text);
    /* A direct-colour terminal has the 256 colours too, but its description hides them. */
    if (ability == ABILITY_DIRECT &&
        !pass_for(phrase("%.*s-256color", (int32_t)strcspn(name.text, "-"), name.text).text))
        pass_for("xterm-256color");
    if (ability >= ABILITY_SCREEN ||
        (ability == ABILITY_UNKNOWN && strncmp(name.text, "xterm", 5) == 0 &&
         pass_for("xterm-256color")))
        return true;
    console_warn(
        phrase(ability == ABILITY_LINES
                   ? _("TERM is %s, which cannot move the cursor, so this is line mode. "
                       "For the full screen, try TERM=xterm-256color.")
                   : _("TERM is %s, which this system does not know, so this is line mode. "
                       "For the full screen, try TERM=xterm-256color."),
               quoted(name.text).text)
            .text);
    return false;
}
