/* What a seat's system has done, for people and for JSON. */
#include "felt/base/words.h"
#include "felt/base/text.h"
#include "felt/systems/system.h"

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

void system_json(const SystemSeat *system, Json *json)
{
    static const char *const statuses[] = {"playing", "quit", "overflow", "division-by-zero"};
    const SystemFacts *const facts = system_facts(system->script);
    json_object(json, "system");
    json_string(json, "name", system->script->name);
    json_string(json, "status", statuses[system->status]);
    json_array(json, "fired");
    for (int32_t rule = 0; rule < facts->rule_count; rule++)
        if (system->last.rules[rule].fired > 0)
            json_integer(json, NULL, facts->rule_lines[rule]);
    json_array_end(json);
    json_object(json, "variables");
    for (int32_t i = 0; i < facts->variable_count; i++)
        json_integer(json, facts->variable_names[i], system->variables[i]);
    json_object_end(json);
    json_object_end(json);
}

Phrase system_seat_text(const SystemSeat *system, const char *name, Money bankroll)
{
    const Phrase rule = system_news(system, PHRASE_SIZE);
    Phrase text = system_bets(system)
                      ? phrase(_("%1$s has %2$s and plays %3$s"), name, money_text(bankroll).text,
                               system->script->name)
                      : phrase(C_("bankroll", "%1$s has %2$s"), name, money_text(bankroll).text);
    if (!phrase_is_empty(&rule))
        phrase_add(&text, "\n  %s", rule.text);
    return text;
}
