/* Classic craps in the simulator. The rules work out each roll at each point once. */
#include "craps/tables.h"
#include "felt/craps/classic.h"
#include "felt/game/chance.h"

#include <math.h>
#include <stdlib.h>

typedef struct ClassicStep {
    uint16_t next_row;
    uint8_t games;
    uint8_t wins;
} ClassicStep;

static Preparation prepare(const Batch *batch)
{
    (void)batch;
    ClassicStep *const steps = allocate(sizeof *steps * (HIGHEST_TOTAL + 1) * DICE_OUTCOMES);
    for (int32_t point = 0; point <= HIGHEST_TOTAL; point++)
        for (int32_t outcome = 0; outcome < DICE_OUTCOMES; outcome++) {
            Craps craps = {.seat_count = 1, .point = point};
            craps_apply(&craps, action_by(0, VERB_ROLL), NULL);
            craps_apply(&craps, action_of_dice(dice_outcome(outcome)), NULL);
            steps[point * DICE_OUTCOMES + outcome] =
                (ClassicStep){(uint16_t)(craps.point * DICE_OUTCOMES), (uint8_t)craps.games,
                              (uint8_t)craps.wins[0]};
        }
    return (Preparation){steps, point_win_chance(USUAL_BOXES, POINT_OFF), .off_full_shoe = NAN};
}

static Played play(const Batch *batch)
{
    const ClassicStep *const steps = batch->prepared;
    Chance chance;
    int64_t games = 0;
    int64_t wins = 0;
    chance_start(&chance, batch->setup, batch->seed);
    for (size_t row = 0; batch_goes_on(batch, games);) {
        /* No more rolls than there are games left, so that none can be one too many. */
        const int32_t leg = (int32_t)min64(batch->length - games, LONGEST_LEG);
        uint8_t outcomes[LONGEST_LEG];
        chance_roll_many(&chance, outcomes, leg);
        for (int32_t roll = 0; roll < leg; roll++) {
            const ClassicStep *const step = &steps[row + outcomes[roll]];
            row = step->next_row;
            games += step->games;
            wins += step->wins;
        }
    }
    return (Played){.moments = moments_of_rounds(games, (double)wins, (double)wins)};
}

const Simulation CRAPS_SIMULATION = {UNIT_GAME,          USUAL_ROUNDS,    USUAL_BLOCK_ROUNDS,
                                     .prepare = prepare, .release = free, .play = play};
