/* Options that a simulation accepts, but that the rest of its plan leaves with nothing to do. */
#include "felt/sim/sim.h"

static void add_note(Buffer *notes, const char *note)
{
    if (note != NULL)
        buffer_add(notes, "%s\n", note);
}

void sim_note_ignored(const Game *game, const Options *options, const char *given, Buffer *notes)
{
    const SimPlan *const plan = &options->plan;
    if (plan->trips == 0 && options->json && plan->counting.ramp_length == 0 &&
        !plan->counting.indexes && word_in("bankroll", given))
        add_note(notes, _("--bankroll is ignored: without --trips the money never runs out."));
    for (int32_t i = 0; i < plan->systems.count && plan->trips == 0; i++)
        if (game->simulation->reads_bankroll(plan->systems.at[i]))
            add_note(notes, phrase(_("%s reads its bankroll, which has no end without --trips."),
                                   plan->systems.at[i]->name)
                                .text);
    for (int32_t i = 0; i < game->rule_count && game->simulation->why_unused != NULL; i++)
        if (word_in(game->rules[i].name, given))
            add_note(notes, game->simulation->why_unused(game->rules[i].name, &plan->systems));
    if (options->setup.generator == GENERATOR_LIBC && plan->threads > 1 &&
        word_in("threads", given))
        add_note(notes, _("--threads is ignored: --rng libc runs on one thread."));
}
