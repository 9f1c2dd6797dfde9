#include "thinker.h"

#include "felt/base/worker.h"

#include <stdlib.h>
#include <string.h>

typedef struct Problem {
    uint64_t actions;
    bool is_grade;
    Action action;
    char state[];
} Problem;

struct Thinker {
    Worker *worker;
    size_t problem_size;
    Problem *latest;
    Buffer ungraded; /* Problems, the oldest first. */
    GradeKeeper *keep;
    void *context;

    /* These are the worker's, until it has answered. */
    Table *table;
    Grade grade;
    Thought thought;
};

static void add_bets_made(Table *table, Advice *advice)
{
    const Game *const game = table->game;
    const VerbSet betting =
        verb_bit(VERB_BET) | verb_bit(VERB_DONE) | verb_bit(VERB_DEAL) | verb_bit(VERB_ROLL);
    if (game->coach.chance_as_bet == NULL || (game->rules.legal(table->state) & betting) == 0)
        return;
    for (int32_t seat = 0; seat < table->setup.seats.count; seat++) {
        if (table->setup.seats.at[seat].skill != SKILL_PERSON ||
            !seats_have(game_tournament(game, table->state)->has_bet, seat))
            continue;
        BetMade *const made = &advice->made[advice->made_count++];
        *made = (BetMade){.seat = seat};
        made->chance = game->coach.chance_as_bet(
            table_seen(table, seat), &(SolverContext){&table->setup, &table->solver_cache, 0}, seat,
            &made->covers);
    }
}

bool advise_in_full(Table *table, int32_t viewer, Advice *advice)
{
    const bool has_choice = table_advise(table, viewer, advice);
    if (table_stage(table) != TOURNAMENT_LAST)
        return has_choice;
    if (!has_choice)
        *advice = (Advice){.are_chances = true, .exact = true};
    if (advice->are_chances)
        advice_sort(advice);
    add_bets_made(table, advice);
    return has_choice || advice->made_count > 0;
}

static Phrase solve(void *context, const void *question)
{
    Thinker *const thinker = context;
    const Problem *const problem = question;
    Table *const table = thinker->table;
    Thought *const thought = &thinker->thought;
    memcpy(table->state, problem->state, table->game->rules.state_size);
    table->actions = problem->actions;
    if (problem->is_grade) {
        thinker->grade = grade_action(table, problem->action);
    } else {
        thought->has_move = table_computer_move(table, &thought->move);
        thought->has_advice =
            !thought->has_move && advise_in_full(table, table_turn(table), &thought->advice);
    }
    return phrase_empty();
}

Thinker *thinker_open(const Table *table, GradeKeeper *keep, void *context)
{
    Thinker *const thinker = allocate(sizeof *thinker);
    thinker->problem_size = sizeof(Problem) + table->game->rules.state_size;
    thinker->worker = worker_open(solve, thinker, thinker->problem_size);
    thinker->latest = allocate(thinker->problem_size);
    thinker->keep = keep;
    thinker->context = context;
    thinker->table = table_open(table->game, &table->setup);
    return thinker;
}

/* For once the oldest ungraded problem has been solved. */
static void hand_over_grade(Thinker *thinker)
{
    Buffer *const queue = &thinker->ungraded;
    thinker->keep(thinker->context, &thinker->grade);
    queue->length -= thinker->problem_size;
    memmove(queue->bytes, queue->bytes + thinker->problem_size, queue->length);
}

void thinker_close(Thinker *thinker)
{
    if (thinker == NULL)
        return;
    worker_close(thinker->worker);
    while (thinker->ungraded.length > 0) {
        solve(thinker, thinker->ungraded.bytes);
        hand_over_grade(thinker);
    }
    table_close(thinker->table);
    buffer_free(&thinker->ungraded);
    free(thinker->latest);
    free(thinker);
}

/* The worker compares problems as bytes, padding and all. */
static Problem *problem_at(Thinker *thinker, const Table *table)
{
    Problem *const problem = memset(thinker->latest, 0, sizeof(Problem));
    problem->actions = table->actions;
    memcpy(problem->state, table->state, table->game->rules.state_size);
    return problem;
}

void thinker_grade(Thinker *thinker, const Table *table, Action action)
{
    Problem *const problem = problem_at(thinker, table);
    problem->is_grade = true;
    problem->action = action;
    buffer_put(&thinker->ungraded, (const char *)problem, thinker->problem_size);
}

bool thinker_keep_grades(Thinker *thinker)
{
    while (thinker->ungraded.length > 0) {
        if (worker_ask(thinker->worker, thinker->ungraded.bytes) == NULL)
            return false;
        hand_over_grade(thinker);
    }
    return true;
}

const Thought *thinker_ask(Thinker *thinker, const Table *table)
{
    return thinker_keep_grades(thinker) &&
                   worker_ask(thinker->worker, problem_at(thinker, table)) != NULL
               ? &thinker->thought
               : NULL;
}
