/* Casino craps in the simulator: what is known of a system before it is played. */
#include "craps/tables.h"
#include "steps.h"

#include <math.h>

enum { ROLLS_AN_HOUR = 100 };

/* As one does that counts its own wins or rolls, and waits for good once it has had enough.
 * Positions are found in the order that play can reach them, so where there are too many the later
 * ones tell. */
static bool stops_betting(const StepTable *table)
{
    static const double least_wagered = 1e-9;
    return table->last_betting != NO_KEY &&
           (table->coverage == COVERS_SOME ? table->last_betting < table->positions.count / 2
                                           : table->mean.wagered < least_wagered);
}

/* An N_() sentence, or NULL if it has one. */
static const char *why_no_long_run(const StepTable *table)
{
    if (system_facts(table->script)->reads_chips)
        return N_("%s has no long run: it reads its profit or its bankroll. Its figures come from "
                  "visits.");
    if (table->coverage != COVERS_ALL && system_facts(table->script)->quits)
        return N_("%s has no long run: it can quit. Its figures come from visits.");
    return stops_betting(table) ? N_("%s has no long run: in the end it stops betting. Its figures "
                                     "come from visits.")
                                : NULL;
}

static Phrase why_not_exact(const StepTable *table)
{
    const char *const name = table->script->name;
    if (why_no_long_run(table) != NULL)
        return phrase(_(why_no_long_run(table)), name);
    if (table->was_cut_short)
        return phrase(_("%s has no exact figure in so short a run: its positions take long to work "
                        "out. Play more rolls."),
                      name);
    switch (table->coverage) {
    case COVERS_SOME:
        return phrase(_("%1$s has no exact figure: it reaches more than %2$s positions. Keep its "
                        "variables and stakes within bounds."),
                      name, grouped(MOST_POSITIONS).text);
    case COVERS_UNTIL_END:
        return phrase(_("%1$s has no exact figure: it can come to an end, at line %2$d."), name,
                      table->last_line);
    default:
        return phrase(_("%s has no exact figure: its positions are too tangled to solve."), name);
    }
}

static Preparation prepare(const Batch *batch)
{
    StepTable *const table = steps_find(batch);
    const bool needs_visits = why_no_long_run(table) != NULL;
    /* Fair bets may sum to a hair above 0. */
    const double gain = needs_visits ? (double)NAN : table->mean.gain > 0 ? 0 : table->mean.gain;
    Preparation known = {table,
                         gain / (double)batch->bet,
                         NAN,
                         isnan(gain) ? why_not_exact(table) : phrase_empty(),
                         first_pattern_counter(batch->script) + table->patterns.count,
                         gain / table->mean.wagered,
                         needs_visits,
                         .never_gains = true,
                         .has_goal_chance = batch->ceiling < INT64_MAX,
                         .goal_chance = NAN,
                         .round_effort = table->plain_effort};
    if (known.has_goal_chance && (isnan(gain) || batch->shooters > 0))
        known.why_no_goal_chance =
            phrase(isnan(gain) ? _("%s has no exact chance of reaching the goal, since it has no "
                                   "exact figure at all.")
                               : _("%s has no exact chance of reaching the goal here, since "
                                   "--shooters ends its trips."),
                   batch->script->name);
    else if (known.has_goal_chance)
        known.goal_chance = goal_chance(table, batch, &known.why_no_goal_chance);
    return known;
}

static int32_t rule_uses(const void *prepared, const int64_t *counters, RuleUse uses[MOST_RULES])
{
    const StepTable *const table = prepared;
    const int64_t *const times = counters + first_pattern_counter(table->script);
    const int32_t count = system_rule_uses(table->script, counters, uses);
    for (int32_t pattern = 0; pattern < table->patterns.count; pattern++) {
        const RuleOutcome *const outcomes = key_set_at(&table->patterns, pattern);
        for (int32_t rule = 0; rule < count; rule++) {
            uses[rule].fired += times[pattern] * outcomes[rule].fired;
            uses[rule].refused += times[pattern] * outcomes[rule].refused;
            uses[rule].added += times[pattern] * outcomes[rule].added;
        }
    }
    return count;
}

static const char *why_unused(const char *rule, const Setup *setup, const Systems *systems)
{
    (void)setup;
    bool takes_odds = false;
    bool bets_field = false;
    bool pays_commission = false;
    for (int32_t i = 0; i < systems->count; i++) {
        takes_odds |= system_bets_on(systems->at[i], IS_ODDS);
        bets_field |= spots_have(bets_of_system(systems->at[i])->spots, SPOT_FIELD);
        pays_commission |= system_bets_on(systems->at[i], FEE_ON_STAKE | FEE_ON_WIN);
    }
    if (word_is(rule, "odds") && !takes_odds)
        return _("--odds is ignored: no system here takes odds.");
    if (word_is(rule, "field") && !bets_field)
        return _("--field is ignored: no system here bets the field.");
    if (word_is(rule, "commission") && !pays_commission)
        return _("--commission is ignored: no system here makes a buy or lay bet.");
    return NULL;
}

static Phrase conditions(const Batch *batch)
{
    const CrapsRules rules = casino_craps_rules(batch->setup);
    if (!rules.whole_dollars)
        return rules.crapless ? phrase(_("The table is crapless.")) : phrase_empty();
    return rules.crapless ? phrase(_("The table is crapless, and pays in whole dollars."))
                          : phrase(_("The table pays in whole dollars."));
}

const Simulation CASINO_CRAPS_SIMULATION = {UNIT_ROLL,
                                            USUAL_ROUNDS,
                                            USUAL_BLOCK_ROUNDS,
                                            ROLLS_AN_HOUR,
                                            prepare,
                                            steps_free,
                                            NULL,
                                            play_system,
                                            rule_uses,
                                            why_unused,
                                            .conditions = conditions};
