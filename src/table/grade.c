#include "felt/table/grade.h"

#include "felt/base/text.h"

#include <math.h>

Phrase cost_text(const Game *game, int64_t cost)
{
    const int64_t per_cent = COST_SCALE / DOLLAR;
    if (!game_has(game, TRAIT_CHIPS))
        return phrase("%.3f points", (double)cost / COST_SCALE);
    return cost > 0 && cost < per_cent / 2 ? phrase("under $0.01")
                                           : money_text((cost + per_cent / 2) / per_cent);
}

static const Advised *find_choice(const Advice *advice, Action action)
{
    for (int32_t i = 0; i < advice->count; i++)
        if (advice->at[i].action.verb == action.verb &&
            advice->at[i].action.choice == action.choice)
            return &advice->at[i];
    return NULL;
}

static int64_t cost_of(const Advice *advice, Action action, double shortfall)
{
    if (shortfall <= advice->tolerance)
        return 0;
    const Money stake = action.verb == VERB_BET ? min64(action.amount, MONEY_LIMIT) : advice->stake;
    return max64(1, llround(shortfall * COST_SCALE * (stake > 0 ? (double)stake / DOLLAR : 1)));
}

int32_t grade_new_bets(const Table *table, int32_t seat, int64_t costs[MAX_ADVISED])
{
    if (table->game->new_bets == NULL)
        return 0;
    Advice bets;
    table->game->new_bets(table->state, seat, &bets);
    for (int32_t i = 0; i < bets.count; i++)
        costs[i] = cost_of(&bets, bets.at[i].action, -bets.at[i].value);
    return bets.count;
}

Grade grade_action(Table *table, Action action)
{
    Advice advice;
    if (!verb_has_seat(action.verb) || !table_advise(table, action.seat, &advice))
        return (Grade){0};
    const Advised *const chosen = find_choice(&advice, action);
    if (chosen == NULL)
        return (Grade){0};
    const Advised *const best = &advice.at[advice.best];
    const double shortfall = best->value - chosen->value;
    Grade grade = {.counts = action.verb != VERB_BET, .cost = cost_of(&advice, action, shortfall)};
    if (grade.cost == 0)
        return grade;
    const Phrase cost = cost_text(table->game, grade.cost);
    const Seats *const seats = &table->setup.seats;
    grade.remark =
        seats_count_people(seats) > 1
            ? phrase("Coach, to %s: ", text_clipped(seats->at[action.seat].name, 12).text)
            : phrase("Coach: ");
    if (action.verb == VERB_BET)
        phrase_add(&grade.remark, "the house edge on %s is %.1f%%: that costs %s on average.",
                   chosen->label, 100 * shortfall, cost.text);
    else
        phrase_add(&grade.remark, "%s was better. To %s cost %s%s on average.", best->label,
                   chosen->label, advice.exact ? "" : "about ", cost.text);
    return grade;
}
