/* Events say what an action did. They are data: each game words them, once, for every front end.
 * No event holds a card that lies face down, nor anything worked out from one. */
#ifndef FELT_GAME_EVENT_H
#define FELT_GAME_EVENT_H

#include "felt/base/json.h"
#include "felt/game/setup.h"

#include <assert.h>

typedef enum EventKind {
    EVENT_ROLLED,     /* dice; `number` is the point that was on */
    EVENT_POINT,      /* `number` became the point */
    EVENT_SHOOTER,    /* the dice passed to `seat` */
    EVENT_SHUFFLED,   /* `number` cards */
    EVENT_ROUND,      /* round `number` starts */
    EVENT_DEALT,      /* one of the opening cards */
    EVENT_DREW,       /* a later card, which makes the total `number` */
    EVENT_REVEALED,   /* a face-down card turned, which makes the total `number` */
    EVENT_STOOD,      /* on the total `number` */
    EVENT_BUST,       /* with the total `number` */
    EVENT_FIVE_CARDS, /* and so must stop */
    EVENT_DECK_OUT,
    EVENT_JUDGED, /* `seat` won a round of totals `number` and `other`; NO_SEAT for a tie */
    EVENT_SCORE,  /* `number` to `other` */
    EVENT_WON,    /* At a casino table these three have a `stake`, and the gain as `amount`. */
    EVENT_LOST,
    EVENT_PUSHED,
    EVENT_CALL,   /* by the stickman, of the dice */
    EVENT_BET,    /* `amount` more on `spot`, which now holds `stake` */
    EVENT_TAKEN,  /* likewise */
    EVENT_MOVED,  /* from `spot` to the box `number` */
    EVENT_MARKED, /* `number` on the side bet `spot` */
    EVENT_WORK,
    EVENT_SPOT_WORK,    /* `spot` was called to work in the way `number` */
    EVENT_KIND_WORK,    /* likewise, every number of its kind */
    EVENT_UNCHANGED,    /* a call found all as it asked */
    EVENT_UNEVEN,       /* `stake` on `spot` does not pay evenly, as multiples of `amount` do */
    EVENT_SYSTEM,       /* `script` bets for the seat from now on; NULL if none does */
    EVENT_SYSTEM_ENDED, /* at the line `number`, for the reason `other` */
    EVENT_SEAT,
    EVENT_REBUY,
    EVENT_STAKED,      /* `amount` on a hand; 0 for a seat that sits out */
    EVENT_SIDE_SET,    /* the standing side bet is now `amount` */
    EVENT_SIDE_STAKED, /* `amount` on it; 0 for a seat that cannot cover it */
    EVENT_NATURAL,
    EVENT_PEEKED, /* and found no natural */
    EVENT_INSURED,
    EVENT_DECLINED,
    EVENT_PLAYED_ON, /* declined an early surrender */
    EVENT_DOUBLED,
    EVENT_SPLIT,
    EVENT_SURRENDERED,
    EVENT_DISCARDS_SHUFFLED,
    EVENT_SPARE_DECK,
    EVENT_DONE,       /* with betting */
    EVENT_OUT,        /* of a tournament, with `amount` */
    EVENT_EXTRA,      /* the leaders are level, and play the extra round `number` */
    EVENT_MATCH_OVER, /* `seat` won; or NO_SEAT, and `other` has a bit for each seat that lost */
    EVENT_REMATCH,
    EVENT_KIND_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    int32_t seat;
    int32_t hand; /* From 1 once a seat has split, else 0. */
    int32_t spot;
    int32_t number;
    int32_t other;
    Card card;
    Dice dice;
    bool is_side; /* Of a side bet on the cards: its money counts, but it is no hand won or lost. */
    Money amount;
    Money stake;
    const Script *script;
} Event;

/* For one action. A game whose events multiply by seats and bets asserts that they fit. */
enum { MAX_EVENTS = 112 * MAX_SEATS };

typedef struct Events {
    Event at[MAX_EVENTS];
    int32_t count;
} Events;

static inline void events_add(Events *events, Event event)
{
    assert(events->count < MAX_EVENTS);
    events->at[events->count++] = event;
}

/* The simulator wants no events, and passes NULL. As a macro, this then does not even build one. */
#define emit(events, ...) ((events) != NULL ? events_add(events, __VA_ARGS__) : (void)0)

static inline bool event_is_result(const Event *event)
{
    return event->kind == EVENT_WON || event->kind == EVENT_LOST || event->kind == EVENT_PUSHED;
}

/* Of a result: 1 for a win, -1 for a loss and 0 for a push. */
static inline int32_t event_result_sign(const Event *event)
{
    return (event->kind == EVENT_WON) - (event->kind == EVENT_LOST);
}

/* Writes the type and the fields that this kind of event has. `spot_token` may be NULL. */
void event_json(const Event *event, Phrase (*spot_token)(int32_t spot), Json *json);

void dice_json(Dice dice, Json *json);

#endif
