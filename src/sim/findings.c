/* Playing the blocks and summing them; and the means, errors, percentiles and histograms. */
#include "findings.h"

#include "felt/base/rng.h"
#include "felt/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIPS_IN_BLOCK = 1024 };

typedef struct BlockResult {
    int64_t trips;
    Sums sums[MAX_COMPARED];
    int64_t counters[]; /* Each system's, one after another. */
} BlockResult;

void run_open(Run *run, const Game *game, const Options *options, const atomic_bool *stop)
{
    *run = (Run){game, options, stop, .count = max32(options->plan.systems.count, 1)};
}

static Money floor_of(const SimPlan *plan, Money bankroll)
{
    return plan->loss_limit > 0 ? bankroll - plan->loss_limit : INT64_MIN;
}

static Money ceiling_of(const SimPlan *plan, Money bankroll)
{
    return plan->win_goal > 0 ? bankroll + plan->win_goal : INT64_MAX;
}

/* A trip that shooters end is seldom longer than this. */
static int64_t usual_length(const SimPlan *plan, int64_t length)
{
    enum { ROLLS_A_SHOOTER = 10, SPARE_ROLLS = 20 };
    return plan->shooters > 0
               ? min64(length, (int64_t)ROLLS_A_SHOOTER * plan->shooters + SPARE_ROLLS)
               : length;
}

static void prepare_block(void *context, int64_t system, void *result)
{
    (void)result;
    Run *const run = context;
    const SimPlan *const plan = &run->options->plan;
    const Setup *const setup = &run->options->setup;
    const bool asks_for_goal = run->options->dice_file[0] == '\0';
    run->at[system] = run->game->simulation->prepare(
        &(Batch){setup, .script = plan->systems.at[system], .bet = plan->bet, .stop = run->stop,
                 .floor = floor_of(plan, setup->bankroll),
                 .ceiling = asks_for_goal ? ceiling_of(plan, setup->bankroll) : INT64_MAX,
                 .shooters = plan->shooters,
                 .planned_rounds =
                     min64(usual_length(plan, plan->rounds), INT32_MAX) * max64(plan->trips, 1),
                 .progress = &run->progress[system]});
    atomic_store(&run->progress[system], 1000);
}

static bool merge_nothing(void *context, const void *result)
{
    (void)context, (void)result;
    return true;
}

static double share_prepared(void *context)
{
    const Run *const run = context;
    double share = 0;
    for (int32_t i = 0; i < run->count; i++)
        share += atomic_load(&run->progress[i]) / 1000.0 / run->count;
    return share;
}

Work run_preparation(Run *run)
{
    return (Work){run->count, 1, run, prepare_block, merge_nothing, share_prepared};
}

void run_close(Run *run)
{
    for (int32_t i = 0; i < run->count; i++)
        if (run->at[i].prepared != NULL)
            run->game->simulation->release(run->at[i].prepared);
}

static void moments_add(Moments *all, const Moments *more)
{
    *all = (Moments){all->cycles + more->cycles,
                     all->rounds + more->rounds,
                     all->gain + more->gain,
                     all->rounds_squared + more->rounds_squared,
                     all->gain_squared + more->gain_squared,
                     all->gain_by_rounds + more->gain_by_rounds};
}

static void sum_batch(Sums *sums, const Played *played)
{
    moments_add(&sums->within, &played->moments);
    sample_add(&sums->wagered, (double)played->path.wagered);
    sums->bets += (double)played->bets;
    sample_add(&sums->drawdowns, (double)played->path.drawdown);
    sums->worst_drawdown = max64(sums->worst_drawdown, played->path.drawdown);
    sums->endings[played->ending]++;
    sums->fault = played->fault;
    sums->fault_line = played->fault_line;
}

static void sum_visit(Sums *sums, const Played *played)
{
    /* A sum that is exactly even may be off in its last digits. */
    static const double least_gain = 1e-6;
    const double settled = played->moments.gain + played->unsettled;
    moments_add_cycle(&sums->moments, played->moments.rounds, played->moments.gain);
    moments_add_cycle(&sums->settled, played->moments.rounds, settled);
    sums->settled_ahead += settled > least_gain;
}

static void keep_finals(Finding *finding, int64_t trip, const Played *played)
{
    if (finding->finals != NULL)
        finding->finals[trip] = played->path.chips;
    finding->settled_finals[trip] = played->path.chips + llround(played->unsettled);
}

/* Every system gets the same seeds, and so in batches of one length the same dice. */
static Batch batch_at(Findings *findings, int32_t system, int64_t index)
{
    const Run *const run = findings->run;
    const SimPlan *const plan = &run->options->plan;
    const bool needs_visits = run->at[system].needs_visits;
    const Setup *const setup = needs_visits ? &run->options->setup : &findings->setup;
    const Money bankroll = setup->bankroll;
    const int64_t part = needs_visits ? USUAL_TRIP_ROUNDS : run->game->simulation->block_rounds;
    const bool is_trip = findings->planned_trips > 0;
    return (Batch){setup,
                   run->at[system].prepared,
                   findings->at[system].script,
                   plan->bet,
                   rng_stream_seed(findings->setup.seed, (uint64_t)index),
                   is_trip ? findings->length : min64(part, findings->length - index * part),
                   run->stop,
                   floor_of(plan, bankroll),
                   ceiling_of(plan, bankroll),
                   .curve = is_trip && index < CURVES ? findings->at[system].curves[index] : NULL,
                   .curve_length = usual_length(plan, findings->length),
                   .shooters = plan->shooters,
                   .read_rolls = findings->rolls != NULL ? roll_file_read : NULL,
                   .roll_source = findings->rolls};
}

static int32_t lanes_of(const Run *run)
{
    return run->game->simulation->play_together != NULL ? LANES : 1;
}

static void play_batches(Findings *findings, int32_t system, int64_t first, int64_t end, Sums *sums,
                         int64_t *counters)
{
    const Simulation *const simulation = findings->run->game->simulation;
    if (findings->rolls != NULL)
        roll_file_rewind(findings->rolls, findings->setup.seed);
    for (; first < end && sums->fault == NULL; first += lanes_of(findings->run)) {
        const int32_t count = (int32_t)min64(lanes_of(findings->run), end - first);
        Batch batches[LANES];
        Played played[LANES];
        for (int32_t lane = 0; lane < count; lane++) {
            batches[lane] = batch_at(findings, system, first + lane);
            batches[lane].counters = counters;
        }
        if (simulation->play_together != NULL)
            simulation->play_together(batches, count, played);
        else
            played[0] = simulation->play(batches);
        for (int32_t lane = 0; lane < count && sums->fault == NULL; lane++) {
            sum_batch(sums, &played[lane]);
            if (findings->planned_trips > 0 || findings->run->at[system].needs_visits)
                sum_visit(sums, &played[lane]);
            else
                sums->settled = sums->moments = sums->within;
            if (findings->planned_trips > 0)
                keep_finals(&findings->at[system], first + lane, &played[lane]);
        }
    }
}

/* Where a long run is played as visits, each block has those that begin within it. */
static int64_t own_batch(const Findings *findings, int32_t system, int64_t batch)
{
    if (findings->planned_trips > 0 || !findings->run->at[system].needs_visits)
        return batch;
    const int64_t rounds =
        min64(batch * findings->run->game->simulation->block_rounds, findings->length);
    return (rounds + USUAL_TRIP_ROUNDS - 1) / USUAL_TRIP_ROUNDS;
}

static size_t result_size(const Run *run)
{
    size_t size = sizeof(BlockResult);
    for (int32_t i = 0; i < run->count; i++)
        size += (size_t)run->at[i].counter_count * sizeof(int64_t);
    return size;
}

static void run_block(void *context, int64_t block, void *slot)
{
    Findings *const findings = context;
    const Run *const run = findings->run;
    const int64_t first = block * findings->block_size;
    const int64_t end = min64(first + findings->block_size, findings->batch_count);
    BlockResult *const result = memset(slot, 0, result_size(run));
    int64_t *counters = result->counters;
    result->trips = findings->planned_trips > 0 ? end - first : 0;
    for (int32_t i = 0; i < run->count; counters += run->at[i++].counter_count)
        play_batches(findings, i, own_batch(findings, i, first), own_batch(findings, i, end),
                     &result->sums[i], counters);
}

static void sums_add(Sums *all, const Sums *more)
{
    moments_add(&all->moments, &more->moments);
    moments_add(&all->settled, &more->settled);
    moments_add(&all->within, &more->within);
    samples_add(&all->wagered, &more->wagered);
    all->bets += more->bets;
    samples_add(&all->drawdowns, &more->drawdowns);
    all->worst_drawdown = max64(all->worst_drawdown, more->worst_drawdown);
    all->settled_ahead += more->settled_ahead;
    for (Ending ending = 0; ending < ENDING_COUNT; ending++)
        all->endings[ending] += more->endings[ending];
    all->fault = more->fault;
    all->fault_line = more->fault_line;
}

bool findings_are_sound(const Findings *findings, Phrase *error)
{
    for (const Finding *at = findings->at; at < findings->at + findings->run->count; at++)
        if (at->sums.fault != NULL)
            return fail_with(error, "%s:%d: %s", text_safe(at->script->source).text,
                             at->sums.fault_line,
                             phrase(_(at->sums.fault), at->sums.fault_line).text);
    return true;
}

Summary findings_summary(const Findings *findings)
{
    const Run *const run = findings->run;
    return (Summary){
        run->at[0].prepared,          findings->at[0].counters,          run->options->plan.bet,
        run->options->setup.bankroll, run->options->plan.rounds_an_hour, run->at[0].exact};
}

static double sureness(void *context)
{
    const Findings *const findings = context;
    const Summary summary = findings_summary(findings);
    return findings->ends_when_sure ? findings->run->game->simulation->sureness(&summary) : 0;
}

static bool merge_block(void *context, const void *slot)
{
    Findings *const findings = context;
    const BlockResult *const result = slot;
    const int64_t *counter = result->counters;
    Phrase unused;
    findings->trips += result->trips;
    for (int32_t i = 0; i < findings->run->count; i++) {
        sums_add(&findings->at[i].sums, &result->sums[i]);
        for (int32_t each = 0; each < findings->run->at[i].counter_count; each++)
            findings->at[i].counters[each] += *counter++;
    }
    return findings_are_sound(findings, &unused) && sureness(findings) < 1;
}

Findings *findings_open(const Run *run, int64_t trips, int64_t length)
{
    Findings *const findings = allocate(sizeof *findings);
    findings->run = run;
    findings->setup = run->options->setup;
    findings->planned_trips = trips;
    findings->length = length;
    const int64_t part = run->game->simulation->block_rounds;
    findings->batch_count = trips > 0 ? trips : (length + part - 1) / part;
    findings->block_size =
        trips > 0 ? clamp64(USUAL_BLOCK_ROUNDS / usual_length(&run->options->plan, length), 1,
                            MOST_TRIPS_IN_BLOCK)
                  : lanes_of(run);
    if (trips == 0)
        findings->setup.bankroll = BOTTOMLESS;
    for (int32_t i = 0; i < run->count; i++) {
        findings->at[i].script = run->options->plan.systems.at[i];
        findings->at[i].counters = allocate((size_t)run->at[i].counter_count * sizeof(int64_t));
        /* Nothing else shows face values, and sorting them is slow. */
        if (run->options->json || run->options->dice_file[0] != '\0')
            findings->at[i].finals = allocate((size_t)trips * sizeof(Money));
        findings->at[i].settled_finals = allocate((size_t)trips * sizeof(Money));
    }
    return findings;
}

Findings *findings_open_planned(const Run *run)
{
    const SimPlan *const plan = &run->options->plan;
    Findings *const findings = findings_open(run, plan->trips, plan->rounds);
    findings->ends_when_sure = plan->ends_when_sure;
    return findings;
}

Work findings_work(Findings *findings)
{
    return (Work){(findings->batch_count + findings->block_size - 1) / findings->block_size,
                  result_size(findings->run),
                  findings,
                  run_block,
                  merge_block,
                  sureness};
}

static int compare_money(const void *a, const void *b)
{
    return (*(const Money *)a > *(const Money *)b) - (*(const Money *)a < *(const Money *)b);
}

void findings_sort(Findings *findings)
{
    const size_t trips = (size_t)findings->trips;
    for (int32_t i = 0; i < findings->run->count; i++) {
        if (findings->at[i].finals != NULL)
            qsort(findings->at[i].finals, trips, sizeof(Money), compare_money);
        qsort(findings->at[i].settled_finals, trips, sizeof(Money), compare_money);
    }
}

void findings_close(Findings *findings)
{
    for (int32_t i = 0; i < findings->run->count; i++) {
        free(findings->at[i].counters);
        free(findings->at[i].finals);
        free(findings->at[i].settled_finals);
    }
    free(findings);
}

const int32_t PERCENTILES[PERCENTILE_COUNT] = {5, 25, 50, 75, 95};

/* How far the gains of the cycles are from their shares of the whole, as a sum of squares. */
static double scatter(const Moments *sums)
{
    const double mean = sums->gain / sums->rounds;
    return fmax(0, sums->gain_squared - 2 * mean * sums->gain_by_rounds +
                       mean * mean * sums->rounds_squared);
}

/* Visits that stop at a goal may all end alike, until a rare one is ruined. The swings within them
 * show that risk, and so are the least scatter that is believed. */
Estimate findings_mean(const Findings *findings, int32_t system, const Moments *moments)
{
    const Sums *const sums = &findings->at[system].sums;
    const Run *const run = findings->run;
    const double unit = game_has(run->game, TRAIT_CHIPS) ? (double)run->options->plan.bet : 1;
    const double cycles = moments->cycles;
    if (moments->rounds == 0)
        return (Estimate){NAN, .error = NAN};
    const double squares = fmax(scatter(moments) * cycles / (cycles - 1), scatter(&sums->within));
    return (Estimate){moments->gain / moments->rounds / unit,
                      cycles < 2 ? (double)NAN : sqrt(squares) / moments->rounds / unit,
                      run->at[system].never_gains};
}

Estimate findings_best_mean(const Findings *findings, int32_t system)
{
    const Sums *const sums = &findings->at[system].sums;
    const double exact = findings->run->at[system].exact;
    return isnan(exact)
               ? estimate_from(findings_mean(findings, system, &sums->settled), sums->within.cycles)
               : (Estimate){.value = exact};
}

Estimate findings_visit_gain(const Findings *findings, int32_t system)
{
    const Sums *const sums = &findings->at[system].sums;
    const Moments *const visits = &sums->settled;
    Estimate gain = estimate_of_mean((Sample){visits->cycles, visits->gain, visits->gain_squared});
    gain.error = fmax(gain.error, sqrt(scatter(&sums->within)) / visits->cycles);
    gain.never_gains = findings->run->at[system].never_gains;
    return estimate_from(gain, fmax(visits->cycles, sums->within.cycles));
}

Money finals_percentile(const Money *finals, int64_t count, int32_t percent)
{
    return finals[max64(0, (count * percent + 99) / 100 - 1)];
}

/* From the finals that lie a margin to either side in rank. NaN if there are none so far out. */
double finals_percentile_error(const Money *finals, int64_t count, int32_t percent)
{
    const double share = percent / 100.0;
    const double rank = share * (double)count;
    const double reach = MARGIN_ERRORS * sqrt(rank * (1 - share));
    if (rank - reach < 1 || rank + reach >= (double)count)
        return NAN;
    const Money at = finals_percentile(finals, count, percent);
    return (double)max64(at - finals[(int64_t)(rank - reach) - 1],
                         finals[(int64_t)(rank + reach)] - at) /
           MARGIN_ERRORS;
}

double finals_share_from(const Money *finals, int64_t count, Money least)
{
    int64_t low = 0;
    for (int64_t high = count; low < high;) {
        const int64_t middle = low + (high - low) / 2;
        if (finals[middle] < least)
            low = middle + 1;
        else
            high = middle;
    }
    return (double)(count - low) / (double)count;
}

Bins bins_between(Money low, Money high)
{
    Money width = DOLLAR;
    for (int32_t step = 0; high / width - low / width >= MOST_BINS; step++)
        width = step % 3 == 1 ? width * 5 / 2 : width * 2;
    return (Bins){low / width * width, width, (int32_t)(high / width - low / width) + 1};
}

double bin_share(const Money *finals, int64_t count, Bins bins, int32_t bin)
{
    const Money from = bins.from + bin * bins.width;
    return finals_share_from(finals, count, from) -
           (bin + 1 < bins.count ? finals_share_from(finals, count, from + bins.width) : 0);
}

RuleUses findings_rule_uses(const Findings *findings, int32_t system)
{
    const Run *const run = findings->run;
    RuleUses uses = {0};
    if (findings->at[system].script != NULL)
        uses.count = run->game->simulation->rule_uses(run->at[system].prepared,
                                                      findings->at[system].counters, uses.at);
    return uses;
}

Flaw rule_flaw(const RuleUse *use)
{
    enum { FIRINGS_TO_AN_ADDITION = 10 };
    if (use->fired == 0)
        return (Flaw){"never-fired", phrase(_("Line %d never fired in this run."), use->line)};
    if (use->calls > 0 && use->refused == use->fired * use->calls)
        return (Flaw){
            "always-refused",
            phrase(
                _("Line %d was always refused: check its amount, and when that bet may be made."),
                use->line)};
    if (use->added * FIRINGS_TO_AN_ADDITION > use->fired)
        return (Flaw){"keeps-adding", phrase(_("Line %d keeps adding to a bet that is up. To hold "
                                               "a bet at one amount, say 'make'."),
                                             use->line)};
    return (Flaw){0};
}
