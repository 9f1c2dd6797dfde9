#include "plan.h"

#include <math.h>

enum { ROUNDS_A_DECK = 10 };

/* Sums over all rounds, in base bets. */
typedef struct BetSums {
    Sample gains;
    double bets;
    double bets_squared;
    double bets_to_the_fourth;
} BetSums;

static BetSums bet_sums(CountSums sums, const Bettor *bettor)
{
    BetSums all = {0};
    for (int32_t count = sums.bounds.lowest; count <= sums.bounds.highest; count++) {
        const Sample flat = count_sample(sums, count, count);
        const double bet = (double)bettor_bet(bettor, count) / (double)bettor->base;
        samples_add(&all.gains, &(Sample){flat.count, bet * flat.sum, bet * bet * flat.squares});
        all.bets += bet * flat.count;
        all.bets_squared += bet * bet * flat.count;
        all.bets_to_the_fourth += bet * bet * bet * bet * flat.count;
    }
    return all;
}

static LongRun long_run_at(const Summary *summary, double mean, double variance)
{
    const double risk = ((const PlayPlan *)summary->prepared)->counting.risk;
    const double n0 = mean > 0 ? variance / (mean * mean) : (double)NAN;
    /* Each time that so many chips are added, the risk falls by a factor of e. */
    const double cushion = mean > 0 ? variance / (2 * mean) * (double)summary->bet : (double)NAN;
    return (LongRun){n0, 1e6 / n0, mean > 0 ? exp(-(double)summary->bankroll / cushion) : 1,
                     risk > 0 ? -log(risk) * cushion : (double)NAN};
}

/* The standard error of the mean of some power of the bet, from the sums of it and of its square.
 */
static double ramp_error(const Worth *worth, double sum, double squares)
{
    return sqrt(fmax(squares / worth->rounds - pow(sum / worth->rounds, 2), 0) / worth->shoes);
}

/* The variance errs by how often the large bets came, and by how their hands fell. */
static Estimate deviation_of(const Worth *worth, BetSums all, double variance)
{
    enum { KURTOSIS_OF_A_ROUND = 4 };
    const double error =
        hypot(ramp_error(worth, all.bets_squared, all.bets_to_the_fourth) * worth->rounds,
              sqrt((KURTOSIS_OF_A_ROUND - 1) * all.bets_to_the_fourth)) /
        all.bets_squared;
    return estimate_from((Estimate){sqrt(variance), .error = sqrt(variance) * error / 2},
                         worth->shoes);
}

static CountSums sums_of(const Summary *summary)
{
    return (CountSums){summary->counters, ((const PlayPlan *)summary->prepared)->bounds};
}

Worth worth_of(const Summary *summary, const Bettor *bettor)
{
    const PlayPlan *const plan = summary->prepared;
    const BetSums all = bet_sums(sums_of(summary), bettor);
    const double rounds = all.gains.count;
    const Estimate sampled = estimate_from(estimate_of_mean(all.gains), all.bets > 0 ? rounds : 0);
    const double variance = all.gains.squares / rounds - sampled.value * sampled.value;
    Worth worth = {*bettor, rounds, rounds / (ROUNDS_A_DECK * plan->fresh.rules.decks),
                   .mean = isnan(summary->exact) ? sampled : (Estimate){.value = summary->exact}};
    worth.deviation = deviation_of(&worth, all, variance);
    worth.average_bet = estimate_from(
        (Estimate){all.bets / rounds, .error = ramp_error(&worth, all.bets, all.bets_squared)},
        worth.shoes);
    const double margin = estimate_margin(worth.mean);
    worth.likely = long_run_at(summary, worth.mean.value, variance);
    worth.worst = long_run_at(summary, worth.mean.value - margin, variance);
    worth.best = long_run_at(summary, worth.mean.value + margin, variance);
    return worth;
}

void worth_of_spread(const Summary *summary, void *worth)
{
    const PlayPlan *const plan = summary->prepared;
    Bettor bettor = plan->bettor;
    bettor.ramp = best_ramp(sums_of(summary), plan->counting.spread);
    *(Worth *)worth = worth_of(summary, &bettor);
}

/* SCORE goes by the square of the mean, so it is known to a tenth once the mean is to a twentieth.
 * A loss that is known as well needs no more rounds either. */
double counting_sureness(const Summary *summary)
{
    enum { ERRORS_IN_MEAN = 20 };
    const Worth worth = worth_of(summary, &((const PlayPlan *)summary->prepared)->bettor);
    return isnan(summary->exact)
               ? fmax(0, pow(worth.mean.value / worth.mean.error / ERRORS_IN_MEAN, 2))
               : worth.rounds / USUAL_ROUNDS;
}

int64_t roughly(double number)
{
    const double step = pow(10, fmax(floor(log10(number)) - 1, 0));
    return llround(fmin(round(number / step) * step, 1e18));
}
