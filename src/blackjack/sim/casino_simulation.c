/* Casino blackjack in the simulator. */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/system.h"
#include "plan.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS_AN_HOUR = 80 };

/* A ramp that is chosen on so many rounds loses about a hundredth of the best SCORE to chance. */
enum { ROUNDS_TO_CHOOSE_RAMP = 80000000 };

static Counting counting_of(const Setup *setup)
{
    return blackjack_options(&setup->own).counting;
}

static bool has_own_figures(const Setup *setup)
{
    const Counting counting = counting_of(setup);
    return counting.ramp.length > 0 || counting.spread.most > 0 || counting.indexes ||
           counting.risk > 0;
}

static CountBounds bounds_of(const HouseRules *rules)
{
    const int32_t deck_tags = tags_of_deck(&rules->counting);
    const Counts full = counts_of_decks(rules->decks);
    int32_t plus = 0;
    int32_t minus = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t tag = rules->counting.tags[value];
        /* The count is farthest out when the cards that are left all count one way. */
        plus = deck_tags == 0 ? max32(plus, tag) : plus + max32(tag, 0) * full.of[value];
        minus = deck_tags == 0 ? min32(minus, tag) : minus + min32(tag, 0) * full.of[value];
    }
    return (CountBounds){betting_count_of(deck_tags, deck_tags - plus, 1),
                         betting_count_of(deck_tags, deck_tags - minus, 1)};
}

static void bet_by(PlayPlan *plan, Ramp ramp)
{
    plan->bettor.ramp = ramp;
    for (int32_t count = plan->bounds.lowest; count <= plan->bounds.highest; count++)
        plan->bets[count - plan->bounds.lowest] = bettor_bet(&plan->bettor, count);
}

/* Until the best is known: the most from where a usual game turns in the player's favour. */
static Ramp first_guess(const HouseRules *rules, Spread spread)
{
    const int32_t count =
        (int32_t)ceil(count_at_richness(rules, 2 * counting_level(&rules->counting)));
    return (Ramp){2, .counts = {(int16_t)(count - 1), (int16_t)count},
                  .amounts = {(int64_t)WHOLE_BET * spread.least, (int64_t)WHOLE_BET * spread.most}};
}

static void choose_ramp(void *prepared, const int64_t *counters)
{
    PlayPlan *const plan = prepared;
    bet_by(plan, best_ramp((CountSums){counters, plan->bounds}, plan->counting.spread));
}

/* Plays by one chart at every count. Returns what that is worth off a full shoe. */
static double plan_chart(Indexes *indexes, Solver *solver, const HouseRules *rules,
                         const Seat *seat)
{
    const Counts full = counts_of_decks(rules->decks);
    Chart *const chart = &indexes->charts[0];
    indexes->range = (CountRange){0, 1, 1};
    indexes->insurance = INT32_MAX;
    if (seat->skill != SKILL_EASY && seat->rival == NULL)
        return solver_chart(solver, rules, &full, chart, true).by_chart;
    if (seat->skill == SKILL_EASY)
        chart_of_beginner(chart);
    else
        solver_chart(solver, rules, &full, chart, false);
    if (seat->rival != NULL)
        chart_take_habit(chart, &seat->rival->habit);
    return solver_chart_value(solver, rules, chart);
}

static void plan_indexes(PlayPlan *plan, Solver *solver, const HouseRules *rules)
{
    const Counting *const counting = &plan->counting;
    if (counting->top > 0) {
        Ranking *const ranking = ranking_new(rules, &plan->bettor, counting->top);
        plan->indexes = ranking->indexes;
        free(ranking);
    } else if (counting->indexes) {
        for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
            indexes_find(solver, rules, up, &plan->indexes);
        plan->indexes.insurance = indexes_insurance(rules);
    }
}

/* Returns how many counters it needs. */
static int32_t plan_counting(PlayPlan *plan, const HouseRules *rules)
{
    const Counting *const counting = &plan->counting;
    plan->bounds = bounds_of(rules);
    const int32_t counts = plan->bounds.highest - plan->bounds.lowest + 1;
    plan->bets = allocate((size_t)counts * sizeof *plan->bets);
    bet_by(plan, counting->spread.most > 0 ? first_guess(rules, counting->spread) : counting->ramp);
    return counts * COUNT_SUMS;
}

/* Bets that do not follow the count cannot turn a losing game into a winning one. */
static Preparation prepare_system(PlayPlan *plan, const Script *script, double value)
{
    const SystemFacts *const facts = system_facts(script);
    SystemSeat trial = {0};
    system_begin(&trial, script, DOLLAR, DOLLAR);
    blackjack_system_run(&trial, 0, &(NextBet){DOLLAR, DOLLAR, .bankroll = DOLLAR}, NULL);
    plan->script = script;
    return (Preparation){plan,
                         NAN,
                         value,
                         .counter_count = COUNTERS_OF_RULE * facts->rule_count,
                         .round_effort = trial.last.effort,
                         .needs_visits = facts->reads_chips || facts->quits,
                         .never_gains =
                             value < 0 && !plan->counting.indexes && !system_reads_count(script)};
}

static Preparation prepare(const Batch *batch)
{
    const HouseRules rules = casino_blackjack_rules(batch->setup);
    const Counts full = counts_of_decks(rules.decks);
    PlayPlan *const plan = allocate(sizeof *plan);
    Solver *const solver = solver_new();
    plan->counting = counting_of(batch->setup);
    plan->bettor = bettor_of(batch->setup, batch->bet);
    const double value = plan_chart(&plan->indexes, solver, &rules, &batch->setup->seats.at[0]);
    const int32_t counter_count =
        batch->script == NULL && has_own_figures(batch->setup) ? plan_counting(plan, &rules) : 0;
    plan_indexes(plan, solver, &rules);
    free(solver);
    plan_find_steps(plan, batch->setup);
    if (batch->script != NULL)
        return prepare_system(plan, batch->script, value);
    const bool is_known = rules.penetration == 0 && !plan->counting.indexes;
    const Money first_bet = bettor_bet(&plan->bettor, betting_count(&rules.counting, &full));
    return (Preparation){plan,
                         is_known ? value * (double)first_bet / (double)batch->bet : (double)NAN,
                         value,
                         .counter_count = counter_count,
                         .exact_edge = value,
                         .trial_rounds =
                             plan->counting.spread.most > 0 ? ROUNDS_TO_CHOOSE_RAMP : 0};
}

static int32_t rule_uses(const void *prepared, const int64_t *counters, RuleUse uses[MOST_RULES])
{
    return system_rule_uses(((const PlayPlan *)prepared)->script, counters, uses);
}

static void release(void *prepared)
{
    PlayPlan *const plan = prepared;
    free(plan->bets);
    free(plan->steps);
    key_set_free(&plan->choices);
    free(plan->games);
    free(plan);
}

static bool check_bets(const Batch *batch, Phrase *error)
{
    const Counting counting = counting_of(batch->setup);
    const char *const own_bets = counting.ramp.length > 0   ? "ramp"
                                 : counting.spread.most > 0 ? "spread"
                                 : counting.risk > 0        ? "risk"
                                                            : NULL;
    if (batch->script != NULL && own_bets != NULL)
        return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                         "strategy", own_bets);
    if (counting.spread.most > 0 && counting.ramp.length > 0)
        return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                         "ramp", "spread");
    if (counting.spread.most > 0 && casino_blackjack_rules(batch->setup).penetration == 0)
        return fail_with(error, _("With a shuffle every round the count never moves, so no spread "
                                  "can help. Deal deeper, as with --penetration 75."));
    if (counting.spread.least * batch->bet > batch->setup->maximum)
        return fail_with(error,
                         _("--spread: Even its least bet is over the table's maximum of %s. Lower "
                           "it, as to 1-12, or raise --max."),
                         money_text(batch->setup->maximum).text);
    for (int32_t step = 0; step < counting.ramp.length; step++) {
        const Money bet = ramp_step_bet(&counting.ramp, step, batch->bet);
        if (counting.ramp.amounts[step] > 0 && bet < batch->setup->minimum)
            return fail_with(error,
                             _("--ramp: %1$s is under the table's minimum of %2$s. Raise it, or "
                               "lower --min, or give 0 to sit out, as in 0:0,1:2."),
                             money_text(bet).text, money_text(batch->setup->minimum).text);
    }
    return true;
}

static bool check(const Batch *batch, Phrase *error)
{
    const Counting counting = counting_of(batch->setup);
    const Setup *const setup = batch->setup;
    const Seat *const seat = &setup->seats.at[0];
    if (seat->rival != NULL && seat->skill == SKILL_PERFECT)
        return fail_with(error,
                         _("--players: %1$s is too slow for this simulation, as cpu:perfect is. "
                           "Try a tournament, as in --tournament 12 --players cpu,%1$s."),
                         seat->rival->kind);
    if (setup->seats.count > 1 || seat->skill == SKILL_PERFECT)
        return fail_with(error, _("--players: This simulation seats cpu:easy or cpu:normal, alone. "
                                  "cpu:perfect is too slow for it, and --indexes comes near."));
    if (counting.indexes && (seat->skill == SKILL_EASY || seat->rival != NULL))
        return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                         "indexes", phrase("players %s", seat_kind(seat).text).text);
    return check_bets(batch, error);
}

static const char *why_unused(const char *rule, const Setup *setup, const Systems *systems)
{
    return word_is(rule, "counting") && !has_own_figures(setup) && systems->count == 0
               ? _("--counting is ignored: to bet or play by it, give --ramp, --spread or "
                   "--indexes.")
               : NULL;
}

static Phrase player_text(const Batch *batch)
{
    const PlayPlan *const plan = batch->prepared;
    const Counting counting = plan->counting;
    const Bettor *const bettor = &plan->bettor;
    const CountingSystem *const system = &plan->fresh.rules.counting;
    Phrase text =
        phrase(batch->setup->seats.at[0].skill == SKILL_EASY
                   ? _("The player goes by a beginner's rules of thumb.")
               : counting.indexes
                   ? _("The player counts by %s, plays the indexes and insures by the count.")
               : bettor->ramp.length > 0 ? _("The player plays each hand as the chart has it.")
                                         : _("The player goes by the chart."),
               counting_name(system));
    if (batch->setup->seats.at[0].rival != NULL)
        text = phrase(
            _("The player plays each hand as %s does, but without that rival's way of betting."),
            batch->setup->seats.at[0].name);
    Money least = INT64_MAX;
    Money most = 0;
    for (int32_t step = 0; step < bettor->ramp.length; step++) {
        least = min64(least, bettor_bet(bettor, bettor->ramp.counts[step]));
        most = max64(most, bettor_bet(bettor, bettor->ramp.counts[step]));
    }
    if (least < most)
        phrase_then(&text, phrase(_("The bet follows the %1$s, from %2$s to %3$s."),
                                  betting_count_name(system).text, money_text(least).text,
                                  money_text(most).text)
                               .text);
    return text;
}

static Phrase conditions(const Batch *batch)
{
    const HouseRules rules = casino_blackjack_rules(batch->setup);
    return phrase("%s · %s\n%s\n%s", decks_text(rules.decks).text,
                  house_rules_headline(&rules, INITIAL_SMALL).text,
                  house_rules_options(&rules, INITIAL_CAPITAL).text, player_text(batch).text);
}

const Simulation CASINO_BLACKJACK_SIMULATION = {
    UNIT_ROUND,
    USUAL_ROUNDS,
    USUAL_BLOCK_ROUNDS,
    ROUNDS_AN_HOUR,
    prepare,
    release,
    play_casino_blackjack,
    .conditions = conditions,
    .has_own_figures = has_own_figures,
    .check = check,
    .add_figures = counting_report,
    .sureness = counting_sureness,
    .rule_uses = rule_uses,
    .learn = choose_ramp,
    .why_unused = why_unused,
};
