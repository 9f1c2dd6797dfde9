#include "felt/table/grade.h"

#include "felt/base/text.h"
#include "felt/table/table.h"

#include <math.h>
#include <string.h>

Phrase cost_text(const Game *game, int64_t cost)
{
    const int64_t per_cent = COST_SCALE / DOLLAR;
    if (!game_has(game, TRAIT_CHIPS))
        return phrase(_("%.3f points"), (double)cost / COST_SCALE);
    return cost > 0 && cost < per_cent / 2 ? phrase("%s", _("under $0.01"))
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

int64_t grade_cost(const Advice *advice, Action action, double shortfall)
{
    if (shortfall <= advice->tolerance)
        return 0;
    const Money stake = action.verb == VERB_BET ? min64(action.amount, MONEY_LIMIT) : advice->stake;
    return max64(1, llround(shortfall * COST_SCALE * (stake > 0 ? (double)stake / DOLLAR : 1)));
}

int32_t grade_new_bets(const Table *table, int32_t seat, int64_t costs[MAX_ADVISED])
{
    if (table->game->coach.new_bets == NULL)
        return 0;
    Advice bets;
    table->game->coach.new_bets(table->state, seat, &bets);
    for (int32_t i = 0; i < bets.count; i++)
        costs[i] = grade_cost(&bets, bets.at[i].action, -bets.at[i].value);
    return bets.count;
}

static Phrase addressed(const Seats *seats, int32_t seat, const char *remark)
{
    if (seats_count_people(seats) < 2)
        return phrase(_("Coach: %s"), remark);
    return phrase(_("Coach, to %1$s: %2$s"), text_clipped(seats->at[seat].name, 12).text, remark);
}

static Phrase mistake_text(const Game *game, const Advice *advice, const Advised *chosen,
                           Phrase cost)
{
    /* TRANSLATORS: The first is a move, such as "hit". */
    return sentences(advice->teaching.text,
                     phrase(advice->exact ? _("To %1$s cost %2$s on average.")
                                          : _("To %1$s cost about %2$s on average."),
                            choice_label(game, chosen->action).text, cost.text)
                         .text);
}

static bool follows_chart_alone(const Advice *advice, const Advised *chosen)
{
    return advice->chart_differs && chosen == &advice->at[advice->charted];
}

static bool follows_count(Table *table, Action action)
{
    const SolverContext context = {&table->setup, &table->solver_cache, 0};
    return table->game->coach.counted_move != NULL &&
           table->game->coach.counted_move(table_seen(table, action.seat), &context) == action.verb;
}

/* On a right move, where the chart, the count and the exact values do not all name it. */
static Phrase difference_text(const Game *game, const Advice *advice, const Advised *chosen,
                              bool by_count)
{
    if (by_count || follows_chart_alone(advice, chosen))
        return phrase(by_count ? _("%1$s is right by the count; the cards dealt favour %2$s.")
                               : _("%1$s is right by the chart; the cards dealt favour %2$s."),
                      choice_label(game, chosen->action).text,
                      choice_label(game, advice->at[advice->best].action).text);
    return phrase(_("%1$s is right for the cards dealt; the chart says %2$s."),
                  choice_label(game, chosen->action).text,
                  choice_label(game, advice->at[advice->charted].action).text);
}

/* The remark is on the dearest of the move's bets. */
static Grade grade_bets(const Table *table, Action move)
{
    Advice bets;
    table->game->coach.bets_of_move(table->state, move, &bets);
    Grade grade = {0};
    for (const Advised *bet = bets.at; bet < bets.at + bets.count; bet++) {
        const int64_t cost = grade_cost(&bets, bet->action, -bet->value);
        if (cost <= grade.cost)
            continue;
        Phrase text = phrase(_("the house edge on %1$s is %2$.1f%%: that costs %3$s on average."),
                             choice_label(table->game, bet->action).text, -100 * bet->value,
                             cost_text(table->game, cost).text);
        if (!phrase_is_empty(&bets.sentence))
            phrase_add(&text, "\n%s", bets.sentence.text);
        grade =
            (Grade){.cost = cost, .remark = addressed(&table->setup.seats, move.seat, text.text)};
    }
    return grade;
}

Grade grade_action(Table *table, Action action)
{
    if (verb_has_seat(action.verb) && table->game->coach.bets_of_move != NULL)
        return grade_bets(table, action);
    Advice advice;
    if (!verb_has_seat(action.verb) || !table_advise(table, action.seat, &advice))
        return (Grade){0};
    const Advised *const chosen = find_choice(&advice, action);
    if (chosen == NULL)
        return (Grade){0};
    const double shortfall =
        follows_chart_alone(&advice, chosen) ? 0 : advice.at[advice.best].value - chosen->value;
    const int64_t cost = grade_cost(&advice, action, shortfall);
    const bool by_count = cost > 0 && follows_count(table, action); /* Its search is the longer. */
    Grade grade = {.counts = true, .cost = by_count ? 0 : cost};
    memcpy(grade.topic, advice.topic, sizeof grade.topic);
    if (cost == 0 && !advice.chart_differs)
        return grade;
    const Phrase text = grade.cost > 0 ? mistake_text(table->game, &advice, chosen,
                                                      cost_text(table->game, grade.cost))
                                       : difference_text(table->game, &advice, chosen, by_count);
    grade.remark = addressed(&table->setup.seats, action.seat, text.text);
    return grade;
}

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
