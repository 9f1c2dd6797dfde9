/* Taking notes of a head-to-head match. */
#include "felt/blackjack/duel_recap.h"

#include <stdlib.h>

static void add_round(DuelRecap *recap, const Duel *dealt)
{
    recap->rounds =
        grow(recap->rounds, &recap->capacity, (size_t)recap->count + 1, sizeof *recap->rounds);
    recap->rounds[recap->count++] = (DuelRound){.dealt = *dealt};
}

static void hear(void *context, const void *state, Action action, const Events *events)
{
    DuelRecap *const recap = context;
    const Duel *const duel = state;
    (void)events;
    if (recap->last.phase == DUEL_DEALING && duel->phase != DUEL_DEALING)
        add_round(recap, duel);
    recap->last = *duel;
    if (recap->count == 0)
        return;
    DuelRound *const round = &recap->rounds[recap->count - 1];
    if (action.verb == VERB_HIT || action.verb == VERB_STAND) {
        assert(round->move_count < DUEL_MOST_MOVES);
        round->moves[round->move_count++] = action.verb;
    }
    if (duel_is_judged(duel)) {
        round->hands[0] = duel->hands[0];
        round->hands[1] = duel->hands[1];
        round->winner = duel_round_winner(duel);
    }
}

static void release(void *context)
{
    DuelRecap *const recap = context;
    free(recap->rounds);
    free(recap->solver);
}

static bool work(void *recap)
{
    return duel_recap_weigh(recap);
}

DuelMargin duel_margin(const DuelRecap *recap, int64_t parts)
{
    DuelMargin margin = {.lead = parts * (recap->last.scores[0] - recap->last.scores[1])};
    for (int32_t seat = 0; seat < DUEL_SEATS; seat++)
        margin.costs[seat] = (recap->play[seat].cost * parts + COST_SCALE / 2) / COST_SCALE;
    margin.skill = margin.costs[1] - margin.costs[0];
    margin.luck = margin.lead - margin.skill;
    return margin;
}

const RecapKind DUEL_RECAP = {.size = sizeof(DuelRecap),
                              .hear = hear,
                              .release = release,
                              .work = work,
                              .tell = duel_recap_tell,
                              .json = duel_recap_json};
