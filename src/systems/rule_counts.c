/* What a simulation counts of each rule. */
#include "felt/systems/system.h"

enum { COUNTER_FIRED, COUNTER_REFUSED, COUNTER_ADDED };

void system_count_run(const SystemSeat *system, int64_t *counters)
{
    const RuleOutcome *const end = system->last.rules + system_facts(system->script)->rule_count;
    for (const RuleOutcome *rule = system->last.rules; rule < end;
         rule++, counters += COUNTERS_OF_RULE) {
        counters[COUNTER_FIRED] += rule->fired;
        counters[COUNTER_REFUSED] += rule->refused;
        counters[COUNTER_ADDED] += rule->added;
    }
}

int32_t system_rule_uses(const Script *script, const int64_t *counters, RuleUse uses[MOST_RULES])
{
    const SystemFacts *const facts = system_facts(script);
    for (int32_t rule = 0; rule < facts->rule_count; rule++, counters += COUNTERS_OF_RULE)
        uses[rule] =
            (RuleUse){facts->rule_lines[rule], counters[COUNTER_FIRED], counters[COUNTER_REFUSED],
                      counters[COUNTER_ADDED], facts->rule_calls[rule]};
    return facts->rule_count;
}

void system_note_fault(const SystemSeat *system, Played *played)
{
    if (!system_has_failed(system))
        return;
    played->ending = ENDS_IN_FAULT;
    played->fault = system_end_form(system->status);
    played->fault_line = system->last_line;
}
