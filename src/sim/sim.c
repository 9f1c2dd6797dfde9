#include "felt/sim/sim.h"

#include "felt/base/rng.h"
#include "findings.h"
#include "workers.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_TRIPS_IN_BLOCK = 1024, USUAL_TRIP_ROUNDS = 200 };

/* More than any block can lose. */
#define BOTTOMLESS (INT64_C(1) << 62)

typedef struct Run {
    Findings findings;
    Setup setup;
    void *prepared;
    int64_t block_size; /* In rounds, or in trips. */
} Run;

typedef struct BlockResult {
    Moments moments[MAX_COMPARED];
    int64_t broke[MAX_COMPARED];
    int64_t trips;
} BlockResult;

bool sim_settle(const Game *game, Options *options, Phrase *error)
{
    Setup *const setup = &options->setup;
    SimPlan *const plan = &options->plan;
    if (setup->seats.count == 0)
        seats_parse(game->min_seats > 1 ? "cpu,cpu" : "cpu", &setup->seats, error);
    if (seats_count_people(&setup->seats) > 0 || setup->seats.count < game->min_seats ||
        setup->seats.count > game->max_seats)
        return fail_with(
            error, _("--players: A simulation seats two computers, as cpu:perfect,cpu:easy."));
    if (plan->trips == 0)
        setup->bankroll = MONEY_LIMIT; /* Only a trip can run out of money. */
    if (plan->systems.count == 0)
        plan->systems = (Systems){{game->simulation->systems}, 1};
    if (!options_settle(options, game, error))
        return false;
    if (plan->rounds == 0)
        plan->rounds = plan->trips > 0 ? USUAL_TRIP_ROUNDS : game->simulation->usual_rounds;
    if (plan->threads == 0)
        plan->threads = workers_processor_count();
    if (setup->generator == GENERATOR_LIBC)
        plan->threads = 1; /* There is only one rand(). */
    if (plan->bet == 0)
        plan->bet = setup->minimum;
    return !game_has(game, TRAIT_CHIPS) ||
           (plan->bet >= setup->minimum && plan->bet <= setup->maximum) ||
           fail_with(error,
                     _("--bet: %1$s is outside the table's limits: give %2$s to %3$s, or change "
                       "--min and --max."),
                     money_text(plan->bet).text, money_text(setup->minimum).text,
                     money_text(setup->maximum).text);
}

static Stretch stretch_of(const Run *run, int32_t finding, int64_t index, int64_t length)
{
    const Choice *const system = run->findings.at[finding].system;
    return (Stretch){&run->setup,
                     run->prepared,
                     system != NULL ? system->value : 0,
                     run->findings.options->plan.bet,
                     rng_stream_seed(run->setup.seed, (uint64_t)index),
                     length,
                     workers_stop_flag()};
}

static Played play(const Run *run, int32_t finding, int64_t index, int64_t length)
{
    const Stretch stretch = stretch_of(run, finding, index, length);
    return run->findings.game->simulation->play(&stretch);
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

static void prepare(Run *run)
{
    Findings *const findings = &run->findings;
    const Simulation *const simulation = findings->game->simulation;
    run->prepared = allocate(simulation->prepared_size);
    run->block_size = simulation->block_rounds;
    for (int32_t i = 0; i < findings->count; i++) {
        findings->at[i].system = findings->options->plan.systems.at[i];
        const Stretch stretch = stretch_of(run, i, 0, 0);
        const Expectation expected = simulation->prepare(&stretch, run->prepared);
        findings->at[i].exact = expected.exact;
        findings->off_full_shoe = expected.off_full_shoe;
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
                           .count = plan->systems.count,
                           .unit = game_has(game, TRAIT_CHIPS) ? (double)plan->bet : 1};
    run->setup = options->setup;
    run->setup.bankroll = BOTTOMLESS;
    prepare(run);
    for (int32_t i = 0; i < findings->count && plan->trips > 0; i++) {
        run->setup.bankroll = options->setup.bankroll;
        run->block_size = max64(1, min64(USUAL_BLOCK_ROUNDS / plan->rounds, MOST_TRIPS_IN_BLOCK));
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
    free(run->prepared);
    free(run);
}
