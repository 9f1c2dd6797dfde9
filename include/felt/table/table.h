/* One game being played: the single place where actions are applied and reported. */
#ifndef FELT_TABLE_TABLE_H
#define FELT_TABLE_TABLE_H

#include "felt/game/chance.h"
#include "felt/game/tournament.h"
#include "felt/table/listener.h"

typedef struct Table {
    const Game *game;
    Setup setup;
    void *state;
    void *seen; /* Room for a concealed copy. */
    Chance chance;
    uint64_t actions;
    void *solver_cache;
    Events events;
    Listener recorder;
    Listener front_end;
} Table;

/* `setup` must have been settled for this game. */
Table *table_open(const Game *game, const Setup *setup);
void table_close(Table *table);

/* Applies a player's action, then rolls and deals until a player is needed again. */
Refusal table_play(Table *table, Action action);

/* Rolls and deals until a player is needed. */
void table_supply_chance(Table *table);

/* Applies one action of a saved game. Dice and cards must be those that the seed gives. */
Refusal table_replay(Table *table, Action action);

/* The state as `viewer` can know it, until the next call. */
const void *table_seen(Table *table, int32_t viewer);

/* The move that a computer seat wants to make now, if any. */
bool table_computer_move(Table *table, Action *action);

/* The coach's view of the decision at hand, for a player who sees what `viewer` sees. */
bool table_advise(Table *table, int32_t viewer, Advice *advice);

/* For a question to the coach, which needs no random bits. */
static inline SolverContext table_solver(Table *table)
{
    return (SolverContext){.setup = &table->setup, .cache = &table->solver_cache};
}

static inline int32_t table_turn(const Table *table)
{
    return table->game->rules.turn(table->state);
}

static inline TournamentStage table_stage(const Table *table)
{
    return tournament_stage(game_tournament(table->game, table->state));
}

#endif
