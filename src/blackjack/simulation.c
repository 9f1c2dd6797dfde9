/* Head-to-head blackjack in the simulator. */
#include "beyond_play.h"

#include "felt/blackjack/duel.h"
#include "felt/table/table.h"

#include <math.h>

enum { MATCH_ROUNDS = 5, USUAL_DUEL_ROUNDS = 100000, DUEL_BLOCK_ROUNDS = 1000 };

static Played play_duel(const Batch *batch)
{
    Setup setup = *batch->setup;
    setup.seed = batch->seed;
    Table *const table = table_open(&DUEL_GAME, &setup);
    Duel *const duel = table->state;
    if (duel->first_to == NO_POINT_LIMIT)
        duel->round_limit = MATCH_ROUNDS;
    Played played = {0};
    while (batch_goes_on(batch, (int64_t)played.moments.rounds)) {
        if (duel->phase == DUEL_OVER)
            table_play(table, action_by(NO_SEAT, VERB_REMATCH));
        Action move = action_by(NO_SEAT, VERB_DEAL);
        while (!refused(table_play(table, move)) && table_computer_move(table, &move)) {
        }
        moments_add_cycle(&played.moments, 1,
                          duel_compare(hand_total(&duel->hands[0]), hand_total(&duel->hands[1])));
    }
    table_close(table);
    return played;
}

static Preparation prepare_duel(const Batch *batch)
{
    const Seat *const seats = batch->setup->seats.at;
    return (Preparation){.exact = seats[0].skill == seats[1].skill ? 0 : (double)NAN,
                         .off_full_shoe = NAN};
}

static Phrase duel_conditions(const Batch *batch, bool is_spoken)
{
    (void)is_spoken;
    const int32_t target = duel_rules(batch->setup).first_to;
    return target != NO_POINT_LIMIT ? phrase(_("Each match is first to %s."), grouped(target).text)
                                    : phrase_empty();
}

const Simulation DUEL_SIMULATION = {UNIT_ROUND,        USUAL_DUEL_ROUNDS,
                                    DUEL_BLOCK_ROUNDS, .prepare = prepare_duel,
                                    .play = play_duel, .conditions = duel_conditions};
