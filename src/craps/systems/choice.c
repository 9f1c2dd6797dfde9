/* Which system a computer plays, and which a table allows. */
#include "felt/craps/system.h"

bool system_bets_on(const Script *script, uint32_t flags)
{
    const SpotSet *const bets = &system_facts(script)->bets;
    for (Spot spot = 0; (spot = spots_next(bets, spot)) != NO_SPOT; spot++)
        if (BETS[spot].flags & flags)
            return true;
    return false;
}

const char *usual_system(const Setup *setup, Skill skill)
{
    return skill == SKILL_EASY                                             ? "pass"
           : skill == SKILL_PERFECT && !casino_craps_rules(setup).crapless ? "dont-pass"
                                                                           : "pass-odds";
}

bool systems_check_rules(const Setup *setup, const Systems *simulated, Phrase *error)
{
    const Systems *const systems = simulated->count > 0 ? simulated : &setup->systems;
    for (int32_t i = 0; i < systems->count && casino_craps_rules(setup).crapless; i++)
        if (systems->at[i] != NULL && systems->at[i]->is_shipped &&
            system_bets_on(systems->at[i], IS_DONT))
            return fail_with(error,
                             _("A crapless table has no don't bets, so the strategy %1$s cannot be "
                               "played: choose another, such as %2$s."),
                             systems->at[i]->name, "pass-odds");
    return true;
}
