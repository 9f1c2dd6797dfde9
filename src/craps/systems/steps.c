#include "felt/craps/steps.h"

#include <math.h>
#include <string.h>

/* More than any strategy can stake. */
#define AMPLE (INT64_C(1) << 60)

enum { NO_POSITION = -1, MOST_SWEEPS = 100000 };

void steps_restore(const StepTable *table, int32_t position, Money chips, CasinoCraps *craps)
{
    const Position *const known = &table->positions[position];
    CrapsSeat *const own = &craps->seats[0];
    craps->point = known->point;
    craps->bank.bankrolls[0] = chips - table->staked[position];
    own->staked = table->staked[position];
    own->up = known->up;
    memcpy(own->stakes, known->stakes, sizeof own->stakes);
}

/* Adds it if it is new. */
static int32_t position_of(StepTable *table, const CasinoCraps *craps)
{
    const CrapsSeat *const own = &craps->seats[0];
    for (int32_t i = 0; i < table->count; i++)
        if (table->staked[i] == own->staked && table->positions[i].point == craps->point &&
            memcmp(table->positions[i].stakes, own->stakes, sizeof own->stakes) == 0)
            return i;
    if (table->count == MOST_POSITIONS)
        return NO_POSITION;
    Position *const added = &table->positions[table->count];
    *added = (Position){.point = craps->point, .up = own->up};
    memcpy(added->stakes, own->stakes, sizeof own->stakes);
    table->staked[table->count] = own->staked;
    return table->count++;
}

void steps_find(StepTable *table, const Setup *setup, Strategy strategy, Money base)
{
    CasinoCraps craps;
    casino_craps_start(&craps, setup);
    craps.bank.bankrolls[0] = AMPLE;
    table->count = 0;
    if (strategy_bet(strategy, &craps, base))
        position_of(table, &craps);
    for (int32_t from = 0; from < table->count; from++)
        for (int32_t outcome = 0; outcome < DICE_OUTCOMES; outcome++) {
            Step *const step = &table->steps[from][outcome];
            steps_restore(table, from, AMPLE, &craps);
            casino_craps_apply(&craps, action_by(0, VERB_ROLL), NULL);
            casino_craps_apply(&craps, action_of_dice(dice_outcome(outcome)), NULL);
            step->gain = craps.bank.bankrolls[0] + craps.seats[0].staked - AMPLE;
            step->ends_hand = !craps.shooter_has_rolled;
            step->next =
                strategy_bet(strategy, &craps, base) ? position_of(table, &craps) : NO_POSITION;
            if (step->next == NO_POSITION) {
                table->count = 0;
                return;
            }
        }
}

/* Moves the share of time at each position on by a roll. Returns how much has changed. */
static double sweep(const StepTable *table, double *shares)
{
    double next[MOST_POSITIONS] = {0};
    double change = 0;
    for (int32_t from = 0; from < table->count; from++)
        for (int32_t outcome = 0; outcome < DICE_OUTCOMES; outcome++)
            next[table->steps[from][outcome].next] += shares[from] / DICE_OUTCOMES;
    for (int32_t i = 0; i < table->count; i++) {
        change += fabs(next[i] - shares[i]);
        shares[i] = next[i];
    }
    return change;
}

double steps_mean_gain(const StepTable *table)
{
    static const double settled = 1e-14;
    double shares[MOST_POSITIONS] = {1};
    for (int32_t i = 0; i < MOST_SWEEPS && sweep(table, shares) > settled; i++) {
    }
    double gain = table->count > 0 ? 0 : NAN;
    for (int32_t from = 0; from < table->count; from++)
        for (int32_t outcome = 0; outcome < DICE_OUTCOMES; outcome++)
            gain += shares[from] * (double)table->steps[from][outcome].gain / DICE_OUTCOMES;
    return gain;
}
