/* What is said of a betting system at the table. */
#include "felt/base/text.h"
#include "felt/craps/system.h"
#include "words.h"

#include <string.h>

const char *system_end_form(SystemStatus status)
{
    return status == SYSTEM_HAS_QUIT     ? N_("Line %d quits.")
           : status == SYSTEM_OVERFLOWED ? N_("Line %d makes a number too large to hold.")
                                         : N_("Line %d divides by zero.");
}

static Phrase system_end_text(SystemStatus status, int32_t line)
{
    return phrase(_(system_end_form(status)), line);
}

Phrase describe_system(const Event *event, const char *name)
{
    if (event->script == NULL)
        return phrase(_("%s takes the betting over again"), name);
    if (event->kind == EVENT_SYSTEM)
        return phrase(_("%1$s lets %2$s do the betting"), name, event->script->name);
    /* TRANSLATORS: a player, a betting system, and a sentence such as "Line 4 quits." */
    return phrase(_("%1$s's system %2$s bets no more. %3$s"), name, event->script->name,
                  system_end_text((SystemStatus)event->other, event->number).text);
}

int32_t system_fired_line(const SystemSeat *system)
{
    const int32_t rule =
        system->last.moved_chips != NO_RULE ? system->last.moved_chips : system->last.changed;
    return system_bets(system) && rule != NO_RULE ? system_facts(system->script)->rule_lines[rule]
                                                  : 0;
}

/* Where the whole rule does not fit, what it does matters more than when. */
Phrase system_news(const SystemSeat *system, int32_t columns)
{
    if (system->script != NULL && system->status != SYSTEM_PLAYS)
        return system_end_text(system->status, system->last_line);
    const int32_t line = system_fired_line(system);
    if (line == 0)
        return phrase_empty();
    /* TRANSLATORS: %2$s is that line of a betting system. */
    const char *const form = _("Line %1$d: %2$s");
    Phrase rule = script_line(system->script, line);
    char *const colon = strchr(rule.text, ':');
    const Phrase whole = phrase(form, line, rule.text);
    return text_clipped(text_width(whole.text) <= columns || colon == NULL
                            ? whole.text
                            : phrase(form, line, trim(colon + 1)).text,
                        columns);
}
