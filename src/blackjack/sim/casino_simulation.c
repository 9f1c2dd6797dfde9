/* Casino blackjack in the simulator. */
#include "felt/blackjack/casino_player.h"
#include "plan.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS_AN_HOUR = 80 };

static Counting counting_of(const Setup *setup)
{
    return blackjack_options(&setup->own).counting;
}

static bool has_own_figures(const Setup *setup)
{
    const Counting counting = counting_of(setup);
    return is_counting(&counting);
}

static Preparation prepare(const Batch *batch)
{
    const HouseRules rules = casino_blackjack_rules(batch->setup);
    const Counts full = counts_of_decks(rules.decks);
    const bool is_beginner = batch->setup->seats.at[0].skill == SKILL_EASY;
    PlayPlan *const plan = allocate(sizeof *plan);
    Solver *const solver = solver_new();
    plan->counting = counting_of(batch->setup);
    if (is_beginner)
        chart_of_beginner(&plan->chart);
    double value =
        is_beginner ? 0 : solver_chart(solver, &rules, &full, &plan->chart, true).by_chart;
    const RivalProfile *const rival = batch->setup->seats.at[0].rival;
    if (rival != NULL)
        chart_take_habit(&plan->chart, &rival->habit);
    if (is_beginner || rival != NULL)
        value = solver_chart_value(solver, &rules, &plan->chart);
    if (plan->counting.indexes) {
        Ranking *const ranking = ranking_new(&rules, &plan->counting);
        plan->indexes = ranking->indexes;
        plan->insurance = ranking->insurance;
        free(ranking);
    }
    free(solver);
    plan_find_steps(plan, batch->setup);
    const bool is_known = rules.penetration == 0 && !plan->counting.indexes;
    return (Preparation){plan, is_known ? value * (double)ramp_at(&plan->counting, 0) : (double)NAN,
                         value, .counter_count = COUNTS * COUNT_SUMS, .exact_edge = value};
}

static void release(void *prepared)
{
    PlayPlan *const plan = prepared;
    free(plan->steps);
    free(plan->choices);
    free(plan->games);
    free(plan);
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
    if (setup->seats.count > 1 || setup->seats.at[0].skill == SKILL_PERFECT)
        return fail_with(error, _("--players: This simulation seats cpu:easy or cpu:normal, alone. "
                                  "cpu:perfect is too slow for it, and --indexes comes near."));
    if (counting.indexes && (seat->skill == SKILL_EASY || seat->rival != NULL))
        return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                         "indexes", phrase("players %s", seat_kind(seat).text).text);
    for (int32_t i = 0; i < counting.ramp_length; i++)
        if (counting.ramp[i] > setup->maximum / batch->bet)
            return fail_with(
                error,
                _("--ramp: %1$s base bets of %2$s is over the table's maximum of %3$s: "
                  "lower it, or raise --max."),
                grouped(counting.ramp[i]).text, money_text(batch->bet).text,
                money_text(setup->maximum).text);
    return true;
}

static Phrase player_text(const Batch *batch)
{
    const Counting counting = counting_of(batch->setup);
    Phrase text =
        phrase(batch->setup->seats.at[0].skill == SKILL_EASY
                   ? _("The player goes by a beginner's rules of thumb.")
               : counting.indexes
                   ? _("The player counts by %s, plays the indexes and insures by the count.")
               : counting.ramp_length > 0 ? _("The player plays each hand as the chart has it.")
                                          : _("The player goes by the chart."),
               COUNTING_SYSTEM.name);
    if (batch->setup->seats.at[0].rival != NULL)
        text = phrase(
            _("The player plays each hand as %s does, but without that rival's way of betting."),
            batch->setup->seats.at[0].name);
    int64_t least = ramp_at(&counting, 0);
    int64_t most = least;
    for (int32_t i = 0; i < counting.ramp_length; i++) {
        least = min64(least, counting.ramp[i]);
        most = max64(most, counting.ramp[i]);
    }
    if (least < most)
        phrase_then(&text, phrase(_("The bet follows the %1$s true count, from %2$s to %3$s."),
                                  COUNTING_SYSTEM.name, money_text(least * batch->bet).text,
                                  money_text(most * batch->bet).text)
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
};
