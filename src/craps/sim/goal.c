/* The chance of reaching a goal. A state is a position and the chips, and each has one equation:
 * its chance is the mean of those that a roll leads to. */
#include "linear_system.h"
#include "steps.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_STATES = 1000000 };

/* Where a roll leads, if not to a state. */
enum { TO_GOAL = -2, TO_OTHER_END = -3, TO_PLAIN_WAY = -4, TO_TOO_MANY = NO_KEY };

/* Past the table's own, a position is one that only a seat short of chips comes to. */
typedef struct GoalState {
    int64_t position;
    Money chips;
} GoalState;

typedef struct GoalSearch {
    const StepTable *table;
    const Batch *batch;
    CasinoCraps craps;
    KeySet short_positions;
    KeySet states;
    int32_t followed; /* The states whose steps in the table have been taken. */
} GoalSearch;

static int32_t add_state(GoalSearch *search, GoalState state)
{
    return key_set_add(&search->states, &state, sizeof state, MOST_STATES);
}

static int32_t bet_plainly(GoalSearch *search)
{
    CasinoCraps *const craps = &search->craps;
    craps_systems_apply(craps, action_by(0, VERB_CONSULT), NULL);
    if (!system_bets(&craps->systems[0]) || craps->systems[0].last.lacked_chips)
        return TO_OTHER_END;
    PackedPosition packed;
    position_pack(craps, &packed);
    int32_t position = key_set_find(&search->table->positions, packed.bytes, packed.length);
    if (position == NO_KEY)
        position = search->table->positions.count +
                   key_set_add(&search->short_positions, packed.bytes, packed.length, INT32_MAX);
    return add_state(search, (GoalState){position, casino_craps_chips(craps, 0)});
}

static int32_t end_at(const GoalSearch *search, Money chips)
{
    return chips >= search->batch->ceiling ? TO_GOAL : TO_OTHER_END;
}

static int32_t state_by_table(GoalSearch *search, GoalState from, int32_t column)
{
    const StepTable *const table = search->table;
    if (from.position >= table->positions.count)
        return TO_PLAIN_WAY;
    const uint32_t step = table->steps[from.position * table->width + column];
    const Effect *const effect = step_effect(table, step);
    const Money chips = from.chips + effect->gain;
    if (!batch_allows(search->batch, chips))
        return end_at(search, chips);
    return chips >= effect->need ? add_state(search, (GoalState){step_position(table, step), chips})
                                 : TO_PLAIN_WAY;
}

static GoalState state_at(const GoalSearch *search, int32_t number)
{
    return *(const GoalState *)key_set_at(&search->states, number);
}

/* The table's steps are quick, so it is soon known if they alone lead to too many states. */
static bool follow_table(GoalSearch *search)
{
    for (; search->followed < search->states.count && !atomic_load(search->batch->stop);
         search->followed++) {
        for (int32_t column = 0; column < search->table->width; column++)
            if (state_by_table(search, state_at(search, search->followed), column) == TO_TOO_MANY)
                return false;
        batch_note_progress(search->batch, (double)search->states.count / MOST_STATES);
    }
    return !atomic_load(search->batch->stop);
}

static int32_t state_after(GoalSearch *search, GoalState from, int32_t column)
{
    const StepTable *const table = search->table;
    const int32_t beyond = (int32_t)from.position - table->positions.count;
    const int32_t by_table = state_by_table(search, from, column);
    if (by_table != TO_PLAIN_WAY)
        return by_table;
    position_restore(beyond < 0 ? key_set_at(&table->positions, (int32_t)from.position)
                                : key_set_at(&search->short_positions, beyond),
                     from.chips, &search->craps);
    const Money chips = from.chips + steps_roll(&search->craps, table->rolls[column]).gain;
    return batch_allows(search->batch, chips) ? bet_plainly(search) : end_at(search, chips);
}

/* False if there are too many states, or it is stopped. */
static bool write_equations(GoalSearch *search, LinearSystem *equations)
{
    const StepTable *const table = search->table;
    double chances[DICE_PAIRS] = {0};
    for (int32_t outcome = 0; outcome < DICE_OUTCOMES; outcome++)
        chances[table->columns[outcome]] += 1.0 / DICE_OUTCOMES;
    for (int32_t state = 0; state < search->states.count; state++) {
        if (!follow_table(search))
            return false;
        const GoalState from = state_at(search, state);
        double to_goal = 0;
        for (int32_t column = 0; column < table->width; column++) {
            const int32_t next = state_after(search, from, column);
            if (next == TO_TOO_MANY)
                return false;
            if (next >= 0)
                linear_system_add_term(equations, next, chances[column]);
            to_goal += next == TO_GOAL ? chances[column] : 0;
        }
        linear_system_end_row(equations, to_goal);
    }
    return true;
}

double goal_chance(const StepTable *table, const Batch *batch, Phrase *why_not)
{
    GoalSearch *const search = allocate(sizeof *search);
    LinearSystem equations = {0};
    search->table = table;
    search->batch = batch;
    steps_sit_down(batch, &search->craps);
    const bool can_begin = bet_plainly(search) >= 0;
    const bool is_written = write_equations(search, &equations);
    key_set_free(&search->short_positions);
    key_set_free(&search->states);
    free(search);
    const double chance = !can_begin   ? 0
                          : is_written ? linear_system_solve_first(&equations, batch->stop)
                                       : (double)NAN;
    linear_system_free(&equations);
    if (isnan(chance))
        *why_not = phrase(
            is_written ? _("%1$s has no exact chance of reaching the goal: its trips are too long "
                           "to solve. Try a larger --bet.")
                       : _("%1$s has no exact chance of reaching the goal: its bets and chips come "
                           "to more than %2$s states. Try a larger --bet, or --whole-dollars."),
            batch->script->name, grouped(MOST_STATES).text);
    return isnan(chance) ? chance : fmax(0, fmin(chance, 1));
}
