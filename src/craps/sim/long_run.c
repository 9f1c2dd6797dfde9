#include "long_run.h"

#include "felt/base/rng.h"

#include <stdlib.h>

enum { MOST_EFFECTS = 1 << 14 };

static bool is_long_run(const Batch *batches, int32_t count)
{
    const StepTable *const table = batches->prepared;
    return count == LANES && batches[LANES - 1].length == USUAL_BLOCK_ROUNDS &&
           batches->setup->bankroll == BOTTOMLESS && table->coverage == COVERS_ALL &&
           table->first_others == NULL && table->patterns.count < MOST_PATTERNS &&
           table->effect_set.count <= MOST_EFFECTS;
}

/* Each lane counts apart, so that none waits on another's count. */
typedef struct LongRuns {
    uint8_t outcomes[LANES][LONGEST_LEG];
    uint32_t positions[LANES];
    uint32_t times[][LANES]; /* For each effect. */
} LongRuns;

static void play_leg(const StepTable *table, LongRuns *runs, Played *played)
{
    const uint32_t *const steps = table->steps;
    const Effect *const effects = table->effects;
    const uint32_t width = (uint32_t)table->width;
    const int32_t bits = table->position_bits;
    uint32_t positions[LANES];
    Money gains[LANES] = {0};
    for (int32_t lane = 0; lane < LANES; lane++)
        positions[lane] = runs->positions[lane];
    for (int32_t roll = 0; roll < LONGEST_LEG; roll++)
#pragma GCC unroll 4
        for (int32_t lane = 0; lane < LANES; lane++) {
            const uint32_t step =
                steps[positions[lane] * width + table->columns[runs->outcomes[lane][roll]]];
            positions[lane] = step & ((UINT32_C(1) << bits) - 1);
            runs->times[step >> bits][lane]++;
            gains[lane] += effects[step >> bits].gain;
        }
    for (int32_t lane = 0; lane < LANES; lane++) {
        runs->positions[lane] = positions[lane];
        moments_add_cycle(&played[lane].moments, LONGEST_LEG, (double)gains[lane]);
    }
}

bool play_long_run(const Batch *batches, int32_t count, Played *played)
{
    if (!is_long_run(batches, count))
        return false;
    const StepTable *const table = batches->prepared;
    int64_t *const patterns = batches->counters + first_pattern_counter(table->script);
    LongRuns *const runs =
        allocate(sizeof *runs + (size_t)table->effect_set.count * sizeof *runs->times);
    Rng rngs[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        rngs[lane] = rng_seeded(batches[lane].seed);
        played[lane] = (Played){0};
        patterns[table->opening.pattern]++;
    }
    for (int64_t rolls = 0; batch_goes_on(batches, rolls); rolls += LONGEST_LEG) {
        for (int32_t lane = 0; lane < LANES; lane++)
            rng_fill_below(&rngs[lane], DICE_OUTCOMES, runs->outcomes[lane], LONGEST_LEG);
        play_leg(table, runs, played);
    }
    for (int32_t lane = 0; lane < LANES; lane++) {
        for (int32_t effect = 0; effect < table->effect_set.count; effect++) {
            patterns[table->effects[effect].pattern] += runs->times[effect][lane];
            played[lane].path.wagered += table->effects[effect].wagered * runs->times[effect][lane];
        }
        played[lane].bets = played[lane].path.wagered;
    }
    free(runs);
    return true;
}
