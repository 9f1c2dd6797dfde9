/* Options that a simulation accepts, but that the rest of its plan leaves with nothing to do. */
#include "felt/sim/sim.h"

static void add_note(Buffer *notes, const char *note)
{
    if (note != NULL)
        buffer_add(notes, "%s\n", note);
}

/* Whether a system of one's own needs visits, and so a bankroll, is found only when it is run. */
static bool are_all_shipped(const Systems *systems)
{
    for (int32_t i = 0; i < systems->count; i++)
        if (!systems->at[i]->is_shipped)
            return false;
    return true;
}

void sim_note_ignored(const Game *game, const Options *options, const char *given, Buffer *notes)
{
    const SimPlan *const plan = &options->plan;
    if (plan->trips == 0 && options->json && plan->counting.ramp_length == 0 &&
        !plan->counting.indexes && are_all_shipped(&plan->systems) && word_in("bankroll", given))
        add_note(notes, _("--bankroll is ignored: without --trips the money never runs out."));
    for (int32_t i = 0; i < game->house_rule_count && game->simulation->why_unused != NULL; i++)
        if (word_in(game->house_rules[i].name, given))
            add_note(notes, game->simulation->why_unused(game->house_rules[i].name, &plan->systems));
    if (options->setup.generator == GENERATOR_LIBC && plan->threads > 1 &&
        word_in("threads", given))
        add_note(notes, _("--threads is ignored: --rng libc runs on one thread."));
}
