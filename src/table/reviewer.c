#include "felt/table/reviewer.h"

#include "felt/table/table.h"

#include <string.h>

Reviewer reviewer_open(const Game *game, const Setup *setup)
{
    return (Reviewer){.table = table_open(game, setup)};
}

void reviewer_close(Reviewer *reviewer)
{
    table_close(reviewer->table);
}

void reviewer_watch(Reviewer *reviewer, const void *state, Action action)
{
    Table *const table = reviewer->table;
    if (!verb_has_seat(action.verb) || action.verb == VERB_CONSULT ||
        table->setup.seats.at[action.seat].skill != SKILL_PERSON)
        return;
    memcpy(table->state, state, table->game->state_size);
    const Grade grade = grade_action(table, action);
    if (grade.cost > 0)
        phrase_add(&reviewer->remarks, "%s%s", phrase_is_empty(&reviewer->remarks) ? "" : "\n",
                   grade.remark.text);
}

Phrase reviewer_take(Reviewer *reviewer, const void *state)
{
    const Game *const game = reviewer->table->game;
    if (phrase_is_empty(&reviewer->remarks) || game->need(state) != NEED_PLAYER ||
        game_has_secret(game, state))
        return phrase_empty();
    const Phrase remarks = reviewer->remarks;
    reviewer->remarks = phrase_empty();
    return remarks;
}
