/* Classic craps in the simulator. */
#include "beyond_play.h"

#include "felt/craps/classic.h"
#include "felt/game/chance.h"

#include <math.h>

static Played play_craps(const Batch *batch)
{
    Craps craps;
    Chance chance;
    craps_start(&craps, batch->setup);
    craps.round_limit = NO_ROUND_LIMIT;
    chance_start(&chance, batch->setup, batch->seed);
    while (batch_goes_on(batch, craps.games)) {
        craps_apply(&craps, action_by(0, VERB_PLAY), NULL);
        while (craps_need(&craps) == NEED_DICE)
            craps_apply(&craps, action_of_dice(chance_roll(&chance)), NULL);
    }
    return (Played){
        .moments = moments_of_rounds(craps.games, (double)craps.wins[0], (double)craps.wins[0])};
}

static Preparation prepare_craps(const Batch *batch)
{
    (void)batch;
    return (Preparation){.exact = point_win_chance(USUAL_BOXES, POINT_OFF), .off_full_shoe = NAN};
}

const Simulation CRAPS_SIMULATION = {UNIT_GAME, USUAL_ROUNDS, USUAL_BLOCK_ROUNDS,
                                     .prepare = prepare_craps, .play = play_craps};
