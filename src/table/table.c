#include "felt/table/table.h"

#include <stdlib.h>
#include <string.h>

Table *table_open(const Game *game, const Setup *setup)
{
    Table *const table = allocate(sizeof *table);
    table->game = game;
    table->setup = *setup;
    table->state = allocate(game->rules.state_size);
    table->seen = game->rules.conceal != NULL ? allocate(game->rules.state_size) : NULL;
    game->rules.start(table->state, &table->setup);
    chance_start(&table->chance, &table->setup, setup->seed);
    return table;
}

void table_close(Table *table)
{
    if (table == NULL)
        return;
    if (table->solver_cache != NULL)
        table->game->rules.free_cache(table->solver_cache);
    free(table->state);
    free(table->seen);
    free(table);
}

static Refusal apply(Table *table, Action action)
{
    table->events.count = 0;
    const Refusal refusal = table->game->rules.apply(table->state, action, &table->events);
    if (refused(refusal))
        return refusal;
    table->actions++;
    if (action.verb == VERB_SHUFFLE)
        chance_shuffle(&table->chance, table->game->rules.shoe(table->state));
    listener_tell(table->recorder, action, &table->events);
    listener_tell(table->front_end, action, &table->events);
    return refusal;
}

static Action next_chance(Table *table, Need need)
{
    Action action = action_by(NO_SEAT, (Verb)need);
    if (need == NEED_DICE)
        action.dice = chance_roll(&table->chance);
    else if (need == NEED_CARD)
        action.card = chance_draw(&table->chance);
    return action;
}

void table_supply_chance(Table *table)
{
    for (;;) {
        const Need need = table->game->rules.need(table->state);
        if (need == NEED_PLAYER || refused(apply(table, next_chance(table, need))))
            return;
    }
}

Refusal table_play(Table *table, Action action)
{
    const Refusal refusal = apply(table, action);
    table_supply_chance(table);
    return refusal;
}

Refusal table_replay(Table *table, Action action)
{
    const Need need = table->game->rules.need(table->state);
    /* Another system's rand() gives other dice, so those are taken on trust. */
    const bool can_verify = table->setup.generator != GENERATOR_LIBC;
    if (need != NEED_PLAYER && action.verb == (Verb)need) {
        const Action expected = next_chance(table, need);
        if (can_verify &&
            (action.card != expected.card || action.dice.first != expected.dice.first ||
             action.dice.second != expected.dice.second))
            return refuse(N_("This is not the roll or the card that the game's seed gives."));
    }
    return apply(table, action);
}

const void *table_seen(Table *table, int32_t viewer)
{
    if (table->game->rules.conceal == NULL)
        return table->state;
    memcpy(table->seen, table->state, table->game->rules.state_size);
    table->game->rules.conceal(table->seen, viewer);
    return table->seen;
}

static SolverContext solver_with_random_bits(Table *table)
{
    SolverContext context = table_solver(table);
    /* Drawn from the position, not from a running stream, so that a resumed game goes the same. */
    context.random_bits = rng_stream_seed(~table->setup.seed, table->actions);
    return context;
}

bool table_computer_move(Table *table, Action *action)
{
    const SolverContext context = solver_with_random_bits(table);
    return table->game->rules.computer(table_seen(table, table_turn(table)), &context, action);
}

bool table_advise(Table *table, int32_t viewer, Advice *advice)
{
    const SolverContext context = solver_with_random_bits(table);
    return table->game->coach.advise != NULL &&
           table->game->coach.advise(table_seen(table, viewer), &context, advice);
}
