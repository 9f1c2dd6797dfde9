#include "felt/sim/sim.h"

#include "felt/base/rng.h"
#include "felt/blackjack/casino_solver.h"
#include "felt/craps/point.h"
#include "findings.h"
#include "workers.h"

#include <math.h>
#include <stdlib.h>

/* A seed's result depends on these. A block is long, so that starting afresh biases nothing. */
enum {
    BLOCK_ROUNDS = 1 << 18,
    DUEL_BLOCK_ROUNDS = 1000,
    MATCH_ROUNDS = 5,
    MOST_TRIPS_IN_BLOCK = 1024
};
enum { USUAL_ROUNDS = 10000000, USUAL_DUEL_ROUNDS = 100000, USUAL_TRIP_ROUNDS = 200 };

/* More than any block can lose. */
#define BOTTOMLESS (INT64_C(1) << 62)

typedef struct Run {
    Findings findings;
    Setup setup;
    Chart chart;
    Played (*play)(const Stretch *stretch);
    int64_t block_size; /* In rounds, or in trips. */
} Run;

typedef struct BlockResult {
    Moments moments[STRATEGY_COUNT];
    int64_t broke[STRATEGY_COUNT];
    int64_t trips;
} BlockResult;

static bool is_duel(const Game *game)
{
    return game_has(game, TRAIT_CARDS | TRAIT_MATCH);
}

bool sim_settle(const Game *game, Options *options, Phrase *error)
{
    Setup *const setup = &options->setup;
    SimPlan *const plan = &options->plan;
    if (setup->seats.count == 0)
        seats_parse(is_duel(game) ? "cpu,cpu" : "cpu", &setup->seats, error);
    if (seats_count_people(&setup->seats) > 0 || setup->seats.count < game->min_seats ||
        setup->seats.count > game->max_seats)
        return fail(error, "--players: A simulation seats two computers, as cpu:perfect,cpu:easy.");
    if (plan->trips == 0)
        setup->bankroll = MONEY_LIMIT; /* Only a trip can run out of money. */
    if (!options_settle(setup, game, error))
        return false;
    setup->craps_rounds = NO_ROUND_LIMIT;
    setup->duel_rounds = MATCH_ROUNDS;
    if (plan->rounds == 0)
        plan->rounds = plan->trips > 0 ? USUAL_TRIP_ROUNDS
                       : is_duel(game) ? USUAL_DUEL_ROUNDS
                                       : USUAL_ROUNDS;
    if (plan->threads == 0)
        plan->threads = workers_processor_count();
    if (setup->generator == GENERATOR_LIBC)
        plan->threads = 1; /* There is only one rand(). */
    if (plan->strategies.count == 0)
        plan->strategies = (Strategies){
            {game_has(game, TRAIT_DICE | TRAIT_CHIPS) ? STRATEGY_PASS : STRATEGY_BY_SKILL}, 1};
    if (plan->bet == 0)
        plan->bet = setup->minimum;
    return !game_has(game, TRAIT_CHIPS) ||
           (plan->bet >= setup->minimum && plan->bet <= setup->maximum) ||
           fail(
               error,
               "--bet: %s is outside the table's limits: give %s to %s, or change --min and --max.",
               money_text(plan->bet).text, money_text(setup->minimum).text,
               money_text(setup->maximum).text);
}

static Played play(const Run *run, int32_t finding, int64_t index, int64_t length)
{
    const Stretch stretch = {&run->setup,
                             &run->chart,
                             run->findings.at[finding].strategy,
                             run->findings.options->plan.bet,
                             rng_stream_seed(run->setup.seed, (uint64_t)index),
                             length,
                             workers_stop_flag()};
    return run->play(&stretch);
}

/* Every strategy gets the same seeds, and so the same dice. */
static void run_block(void *context, int64_t block, void *result)
{
    const Run *const run = context;
    const SimPlan *const plan = &run->findings.options->plan;
    const int64_t first = block * run->block_size;
    BlockResult *const sums = result;
    *sums =
        (BlockResult){.trips = plan->trips > 0 ? min64(run->block_size, plan->trips - first) : 0};
    for (int32_t i = 0; i < run->findings.count; i++) {
        if (plan->trips == 0)
            sums->moments[i] =
                play(run, i, block, min64(run->block_size, plan->rounds - first)).moments;
        for (int64_t trip = first; trip < first + sums->trips; trip++) {
            const Played played = play(run, i, trip, plan->rounds);
            moments_add_cycle(&sums->moments[i], played.moments.rounds, played.moments.gain);
            sums->broke[i] += played.broke;
            run->findings.at[i].finals[trip] = run->setup.bankroll + (Money)played.moments.gain;
        }
    }
}

static void merge_block(void *context, const void *result)
{
    Findings *const findings = &((Run *)context)->findings;
    const BlockResult *const sums = result;
    findings->trips += sums->trips;
    for (int32_t i = 0; i < findings->count; i++) {
        Moments *const all = &findings->at[i].moments;
        const Moments *const more = &sums->moments[i];
        *all = (Moments){all->cycles + more->cycles,
                         all->rounds + more->rounds,
                         all->gain + more->gain,
                         all->rounds_squared + more->rounds_squared,
                         all->gain_squared + more->gain_squared,
                         all->gain_by_rounds + more->gain_by_rounds};
        findings->at[i].broke += sums->broke[i];
    }
}

/* Chooses the loop, and finds what the solvers know. */
static void prepare_table(Run *run)
{
    Findings *const findings = &run->findings;
    const Setup *const setup = &run->setup;
    double *const exact = &findings->at[0].exact;
    if (game_has(findings->game, TRAIT_DICE | TRAIT_CHIPS)) {
        run->play = play_casino_craps;
        for (int32_t i = 0; i < findings->count; i++)
            findings->at[i].exact =
                exact_craps_gain(setup, findings->at[i].strategy, findings->options->plan.bet);
    } else if (game_has(findings->game, TRAIT_CHIPS)) {
        run->play = play_casino_blackjack;
        Solver *const solver = solver_new();
        solver_chart(solver, &setup->house, &run->chart);
        findings->off_full_shoe = solver_chart_value(solver, &setup->house, &run->chart);
        free(solver);
        *exact = setup->house.penetration == 0 ? findings->off_full_shoe : (double)NAN;
    } else if (is_duel(findings->game)) {
        run->play = play_duel;
        run->block_size = DUEL_BLOCK_ROUNDS;
        *exact = setup->seats.at[0].skill == setup->seats.at[1].skill ? 0 : (double)NAN;
    } else {
        run->play = play_craps;
        *exact = point_win_chance(POINT_OFF);
    }
}

static int compare_money(const void *a, const void *b)
{
    return (*(const Money *)a > *(const Money *)b) - (*(const Money *)a < *(const Money *)b);
}

void sim_run(const Game *game, const Options *options, Buffer *out)
{
    const SimPlan *const plan = &options->plan;
    Run *const run = allocate(sizeof *run);
    Findings *const findings = &run->findings;
    *findings = (Findings){.game = game,
                           .options = options,
                           .count = plan->strategies.count,
                           .unit = game_has(game, TRAIT_CHIPS) ? (double)plan->bet : 1,
                           .off_full_shoe = NAN};
    for (int32_t i = 0; i < findings->count; i++)
        findings->at[i].strategy = plan->strategies.at[i];
    run->setup = options->setup;
    run->setup.bankroll = BOTTOMLESS;
    run->block_size = BLOCK_ROUNDS;
    prepare_table(run);
    for (int32_t i = 0; i < findings->count && plan->trips > 0; i++) {
        run->setup.bankroll = options->setup.bankroll;
        run->block_size = max64(1, min64(BLOCK_ROUNDS / plan->rounds, MOST_TRIPS_IN_BLOCK));
        findings->at[i].finals = allocate((size_t)plan->trips * sizeof(Money));
        findings->at[i].exact = NAN; /* Trips that stop short are another game. */
    }
    const int64_t size = plan->trips > 0 ? plan->trips : plan->rounds;
    const Work work = {(size + run->block_size - 1) / run->block_size, sizeof(BlockResult), run,
                       run_block, merge_block};
    findings->interrupted =
        workers_run(&work, (int32_t)min64(plan->threads, work.block_count)) < work.block_count;
    for (int32_t i = 0; i < findings->count && findings->trips > 0; i++)
        qsort(findings->at[i].finals, (size_t)findings->trips, sizeof(Money), compare_money);
    (options->json ? findings_json : findings_text)(findings, out);
    for (int32_t i = 0; i < findings->count; i++)
        free(findings->at[i].finals);
    free(run);
}
