#include "felt/table/grade.h"

#include "felt/base/text.h"
#include "felt/table/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Phrase cost_text(const Game *game, int64_t cost)
{
    const int64_t per_cent = COST_SCALE / DOLLAR;
    if (!game_has(game, TRAIT_CHIPS))
        return phrase(_("%.3f points"), (double)cost / COST_SCALE);
    return cost > 0 && cost < per_cent / 2 ? phrase("%s", _("under $0.01"))
                                           : money_text((cost + per_cent / 2) / per_cent);
}

int64_t grade_cost(const Advice *advice, Action action, double shortfall)
{
    if (shortfall <= advice->tolerance)
        return 0;
    const Money stake = action.verb == VERB_BET ? min64(action.amount, MONEY_LIMIT) : advice->stake;
    return max64(1, llround(shortfall * COST_SCALE * (stake > 0 ? (double)stake / DOLLAR : 1)));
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
    const SolverContext context = table_solver(table);
    return table->game->coach.counted_move != NULL &&
           table->game->coach.counted_move(table_seen(table, action.seat), &context) == action.verb;
}

/* On a right move, where the chart, the count and the exact values do not all name it. */
static Phrase difference_text(const Game *game, const Advice *advice, const Advised *chosen,
                              bool by_count)
{
    if (by_count || follows_chart_alone(advice, chosen))
        return phrase(by_count || advice->by_indexes
                          ? _("%1$s is right by the count; the cards dealt favour %2$s.")
                          : _("%1$s is right by the chart; the cards dealt favour %2$s."),
                      choice_label(game, chosen->action).text,
                      choice_label(game, advice->at[advice->best].action).text);
    return phrase(advice->by_indexes ? _("%1$s is right for the cards dealt; the count says %2$s.")
                                     : _("%1$s is right for the cards dealt; the chart says %2$s."),
                  choice_label(game, chosen->action).text,
                  choice_label(game, advice->at[advice->charted].action).text);
}

static Grade grade_move(Table *table, Action action)
{
    Advice advice;
    const Advised *const chosen =
        table_advise(table, action.seat, &advice) ? advice_find(&advice, action) : NULL;
    if (chosen == NULL)
        return (Grade){0};
    const double shortfall =
        follows_chart_alone(&advice, chosen) ? 0 : advice.at[advice.best].value - chosen->value;
    const int64_t cost = grade_cost(&advice, action, shortfall);
    const bool by_count = cost > 0 && follows_count(table, action); /* Its search is the longer. */
    Grade grade = {.counts = true,
                   .seat = action.seat,
                   .cost = by_count ? 0 : cost,
                   .shortfall = by_count ? 0 : shortfall,
                   .share_of = game_has(table->game, TRAIT_CHIPS) ? SHARE_OF_BET : SHARE_OF_POINT};
    memcpy(grade.topic, advice.topic, sizeof grade.topic);
    if (cost == 0 && !advice.chart_differs)
        return grade;
    const Phrase text = grade.cost > 0 ? mistake_text(table->game, &advice, chosen,
                                                      cost_text(table->game, grade.cost))
                                       : difference_text(table->game, &advice, chosen, by_count);
    grade.remark = addressed(&table->setup.seats, action.seat, text.text);
    return grade;
}

/* Bets that go by their house edge. */

/* In a tournament, a seat that is behind needs a swing more than a low edge. */
static bool edge_matters(const Table *table, int32_t seat)
{
    const TournamentStage stage = table_stage(table);
    const GameRules *const rules = &table->game->rules;
    for (int32_t other = 0; other < table->setup.seats.count && stage == TOURNAMENT_EARLY; other++)
        if (rules->score(table->state, other) > rules->score(table->state, seat))
            return false;
    return stage <= TOURNAMENT_EARLY;
}

static Grade grade_bet(const Table *table, const Advice *bets, const Advised *bet)
{
    Grade grade = {.seat = bet->action.seat,
                   .cost = grade_cost(bets, bet->action, -bet->value),
                   .shortfall = -bet->value,
                   .share_of = SHARE_OF_BET};
    if (grade.cost == 0)
        return grade;
    Phrase text = phrase(_("the house edge on %1$s is %2$.1f%%: that costs %3$s on average."),
                         choice_label(table->game, bet->action).text, -100 * bet->value,
                         cost_text(table->game, grade.cost).text);
    if (!phrase_is_empty(&bets->sentence))
        phrase_add(&text, "\n%s", bets->sentence.text);
    grade.remark = addressed(&table->setup.seats, grade.seat, text.text);
    return grade;
}

void grade_new_bets(const Table *table, int32_t seat, GradeKeeper *keep, void *context)
{
    if (table->game->coach.new_bets == NULL || !edge_matters(table, seat))
        return;
    Advice bets;
    table->game->coach.new_bets(table->state, seat, &bets);
    for (const Advised *bet = bets.at; bet < bets.at + bets.count; bet++) {
        Grade grade = grade_bet(table, &bets, bet);
        grade.counts = true;
        keep(context, &grade);
    }
}

void grade_dealt_bet(Table *table, int32_t seat, GradeKeeper *keep, void *context)
{
    const GameCoach *const coach = &table->game->coach;
    Phrase fault = phrase_empty();
    if (coach->check_bet == NULL ||
        !coach->check_bet(table_seen(table, seat), &table->setup, seat, &fault))
        return;
    Grade grade = {.counts = true, .seat = seat};
    if (!phrase_is_empty(&fault)) {
        grade.cost = COST_UNPRICED;
        grade.remark = addressed(&table->setup.seats, seat, fault.text);
    }
    keep(context, &grade);
}

/* The remark is on the dearest of the move's bets. */
static Grade grade_bets(const Table *table, Action move)
{
    Advice bets;
    table->game->coach.bets_of_move(table->state, move, &bets);
    Grade dearest = {0};
    for (const Advised *bet = bets.at; bet < bets.at + bets.count; bet++) {
        const Grade grade = grade_bet(table, &bets, bet);
        if (grade.cost > dearest.cost)
            dearest = grade;
    }
    return dearest;
}

/* A tournament's last round, which goes by the chance of winning it. */

static void *copy_seen(Table *table, int32_t seat)
{
    const size_t size = table->game->rules.state_size;
    return memcpy(allocate_raw(size), table_seen(table, seat), size);
}

/* Fills in the advice too. */
static bool find_chance(Table *table, Action action, Advice *advice, double *chance)
{
    if (!table_advise(table, action.seat, advice) || !advice->are_chances)
        return false;
    const Game *const game = table->game;
    const SolverContext context = table_solver(table);
    const Advised *const listed = advice_find(advice, action);
    *chance = listed != NULL ? listed->value : 0;
    if (action.verb != VERB_BET && action.verb != VERB_DONE)
        return listed != NULL;
    void *const after = copy_seen(table, action.seat);
    const bool is_legal = !refused(game->rules.apply(after, action, NULL));
    if (is_legal && listed == NULL)
        *chance = game->coach.chance_as_bet(after, &context, action.seat, &(Phrase){0});
    free(after);
    return is_legal;
}

bool grade_chance_after(Table *table, Action action, double *chance)
{
    Advice advice;
    return find_chance(table, action, &advice, chance);
}

/* A bad bet may leave nothing to add that would help, so the turn is also judged from its start. */
static void take_better_start(Table *table, int32_t seat, Advice *advice)
{
    const SolverContext context = table_solver(table);
    void *const start = copy_seen(table, seat);
    bool has_changed = false;
    while (!refused(table->game->rules.apply(start, action_by(seat, VERB_UNDO), NULL)))
        has_changed = true;
    Advice other;
    if (has_changed && table->game->coach.advise(start, &context, &other) &&
        other.at[other.best].value > advice->at[advice->best].value + SAME_VALUE)
        *advice = other;
    free(start);
}

static Phrase lost_chance_text(const Game *game, const Advice *advice, Action action, double chance)
{
    const Phrase got = chance_of_winning_text(chance);
    const Phrase best = chance_of_winning_text(advice->at[advice->best].value);
    const Phrase loss =
        action.verb == VERB_DONE
            ? phrase(_("Those bets left your chance of winning at %1$s, when the best single bet "
                       "gave %2$s."),
                     got.text, best.text)
            /* TRANSLATORS: The first is a choice, such as "hit" or "bet $25". */
            : phrase(_("To %1$s left your chance of winning at %2$s, when it could be %3$s."),
                     sized_choice_label(game, action).text, got.text, best.text);
    return sentences(loss.text, advice->sentence.text);
}

static Grade grade_by_chance(Table *table, Action action)
{
    Advice advice;
    double chance = 0;
    if (!find_chance(table, action, &advice, &chance))
        return (Grade){0};
    if (action.verb == VERB_DONE)
        take_better_start(table, action.seat, &advice);
    Grade grade = {.counts = true,
                   .seat = action.seat,
                   .shortfall = fmax(0, advice.at[advice.best].value - chance),
                   .share_of = SHARE_OF_TOURNAMENT};
    if (grade.shortfall < MISTAKEN_CHANCE - SAME_VALUE)
        return grade;
    grade.cost = COST_UNPRICED;
    grade.remark = addressed(&table->setup.seats, action.seat,
                             lost_chance_text(table->game, &advice, action, chance).text);
    return grade;
}

/* Where bets can be taken back, it is all of them that are judged, when the seat is done. */
bool grade_is_slow(const Table *table, Action action)
{
    const Game *const game = table->game;
    if (table_stage(table) != TOURNAMENT_LAST || !verb_has_seat(action.verb) ||
        action.verb == VERB_SYSTEM || action.seat != table_turn(table) || action.seat == NO_SEAT)
        return false;
    return game->coach.new_bets == NULL ||
           (action.verb == VERB_DONE && game->systems.of_seat(table->state, action.seat) == NULL);
}

Grade grade_action(Table *table, Action action)
{
    if (grade_is_slow(table, action))
        return grade_by_chance(table, action);
    if (!verb_has_seat(action.verb) || table_stage(table) > TOURNAMENT_EARLY)
        return (Grade){0};
    if (table->game->coach.bets_of_move != NULL)
        return action.seat != NO_SEAT && edge_matters(table, action.seat)
                   ? grade_bets(table, action)
                   : (Grade){0};
    return action.verb == VERB_BET || action.verb == VERB_SYSTEM ? (Grade){0}
                                                                 : grade_move(table, action);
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
    if (grade_is_mistake(&grade))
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
