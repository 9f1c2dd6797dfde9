#include "felt/table/reviewer.h"

#include "felt/table/table.h"

#include <string.h>

Reviewer reviewer_open(const Game *game, const Setup *setup)
{
    return (Reviewer){.game = game, .setup = setup};
}

void reviewer_close(Reviewer *reviewer)
{
    table_close(reviewer->table);
}

void reviewer_watch(Reviewer *reviewer, const void *state, Action action)
{
    if (!verb_has_seat(action.verb) || action.verb == VERB_CONSULT ||
        reviewer->setup->seats.at[action.seat].skill != SKILL_PERSON)
        return;
    if (reviewer->table == NULL)
        reviewer->table = table_open(reviewer->game, reviewer->setup);
    Table *const table = reviewer->table;
    memcpy(table->state, state, table->game->rules.state_size);
    const Grade grade = grade_action(table, action);
    if (grade.cost > 0)
        phrase_add(&reviewer->remarks, "%s%s", phrase_is_empty(&reviewer->remarks) ? "" : "\n",
                   grade.remark.text);
}

Phrase reviewer_take(Reviewer *reviewer, const void *state)
{
    const Game *const game = reviewer->game;
    if (phrase_is_empty(&reviewer->remarks) || game->rules.need(state) != NEED_PLAYER ||
        game_has_secret(game, state))
        return phrase_empty();
    const Phrase remarks = reviewer->remarks;
    reviewer->remarks = phrase_empty();
    return remarks;
}
