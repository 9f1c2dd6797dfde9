/* Options that a simulation accepts, but that the rest of its plan leaves with nothing to do. */
#include "felt/sim/sim.h"

static bool plays(const SimPlan *plan, Strategy strategy)
{
    for (int32_t i = 0; i < plan->strategies.count; i++)
        if (plan->strategies.at[i] == strategy)
            return true;
    return false;
}

void sim_note_ignored(const Options *options, const char *given, Buffer *notes)
{
    const SimPlan *const plan = &options->plan;
    const struct {
        const char *name;
        bool used;
        const char *reason;
    } rows[] = {
        {"bankroll", plan->trips > 0, "without --trips the money never runs out"},
        {"odds", plays(plan, STRATEGY_PASS_ODDS) || plays(plan, STRATEGY_MOLLY),
         "only the strategies pass-odds and three-point-molly take odds"},
        {"field", plays(plan, STRATEGY_IRON_CROSS), "only the strategy iron-cross bets the field"},
        {"threads", options->setup.generator != GENERATOR_LIBC || plan->threads == 1,
         "--rng libc runs on one thread"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        if (!rows[i].used && word_in(rows[i].name, given))
            buffer_add(notes, "--%s is ignored: %s.\n", rows[i].name, rows[i].reason);
}
