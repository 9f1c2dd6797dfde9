#include "landmarks.h"

#include <stdlib.h>

/* Someone alone keeps the dice, so a seven-out ends a hand too. */
static bool ends_hand(const Event *event)
{
    return event->kind == EVENT_SHOOTER ||
           (event->kind == EVENT_ROLLED && event->number != 0 && dice_total(event->dice) == 7);
}

uint8_t *landmarks_find(const Session *session, int64_t move_count)
{
    const Game *const game = session_game(session);
    const History *const history = session_history(session);
    uint8_t *const landmarks = allocate((size_t)move_count + 1);
    void *const state = allocate(game->rules.state_size);
    game->rules.start(state, session_setup(session));
    for (size_t i = 0, move = 0; i < history->count; i++) {
        Events events;
        events.count = 0;
        game->rules.apply(state, history->at[i], &events);
        move += !verb_is_chance(history->at[i].verb);
        if (history->at[i].verb == VERB_DICE)
            landmarks[move] |= LANDMARK_ROLL;
        for (int32_t event = 0; event < events.count; event++)
            if (ends_hand(&events.at[event]))
                landmarks[move] |= LANDMARK_HAND;
    }
    free(state);
    return landmarks;
}

int64_t landmarks_next(const uint8_t *landmarks, int64_t move_count, int64_t move, int32_t way,
                       Landmark kind)
{
    do
        move += way;
    while (move > 0 && move < move_count && !(landmarks[move] & kind));
    return max64(0, min64(move, move_count));
}
