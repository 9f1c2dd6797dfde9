/* Taking notes of a match of classic craps. */
#include "felt/craps/classic_recap.h"

#include <stdlib.h>

static void add_roll(CrapsRecap *recap, int32_t total)
{
    recap->rolls = grow(recap->rolls, &recap->roll_capacity, recap->roll_count + 1, 1);
    recap->rolls[recap->roll_count++] = (uint8_t)total;
    recap->totals[total]++;
}

static void add_hand(CrapsRecap *recap, int32_t seat, bool won)
{
    const size_t index = recap->hand_count++;
    recap->hands = grow(recap->hands, &recap->hand_capacity, index + 1, sizeof *recap->hands);
    CrapsHand *const hands = recap->hands;
    const size_t first = index > 0 ? hands[index - 1].first + (size_t)hands[index - 1].count : 0;
    hands[index] = (CrapsHand){first, (int32_t)(recap->roll_count - first), seat, won};
    if (hands[index].count > hands[recap->longest].count)
        recap->longest = index;
}

static void hear(void *context, const void *state, Action action, const Events *events)
{
    CrapsRecap *const recap = context;
    recap->last = *(const Craps *)state;
    if (action.verb != VERB_DICE || recap->last.round_limit == NO_ROUND_LIMIT)
        return;
    add_roll(recap, dice_total(action.dice));
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (event_is_result(event))
            add_hand(recap, event->seat, event->kind == EVENT_WON);
}

static void release(void *context)
{
    CrapsRecap *const recap = context;
    free(recap->rolls);
    free(recap->hands);
}

const RecapKind CRAPS_RECAP = {.size = sizeof(CrapsRecap),
                               .hear = hear,
                               .release = release,
                               .tell = craps_recap_tell,
                               .json = craps_recap_json};
