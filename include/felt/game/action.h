/* Actions, the only way to change a game, and the refusals that may answer them. */
#ifndef FELT_GAME_ACTION_H
#define FELT_GAME_ACTION_H

#include "felt/game/setup.h"

typedef enum Verb {
    /* The table supplies these when the rules ask for them. */
    VERB_DICE,
    VERB_CARD,
    VERB_SHUFFLE,
    VERB_REVEAL,
    /* Anyone at the table may say these. */
    VERB_ROLL,
    VERB_PLAY,
    VERB_DEAL,
    VERB_REMATCH,
    VERB_SEAT,
    /* These belong to one seat. */
    VERB_HIT,
    VERB_STAND,
    VERB_DOUBLE,
    VERB_SPLIT,
    VERB_SURRENDER,
    VERB_INSURE,
    VERB_DECLINE,
    VERB_DONE, /* With betting, where seats bet in turn. */
    VERB_BET,
    VERB_TAKE,
    VERB_WORK,
    VERB_UNDO,
    VERB_AGAIN,
    VERB_REBUY,
    VERB_MAKE,
    VERB_PRESS,
    VERB_DOWN,
    VERB_REBET,
    VERB_SIDE,    /* Sets a standing side bet. */
    VERB_SYSTEM,  /* Hands the seat to `script`, or takes it back. */
    VERB_CONSULT, /* Runs the rules of its system once. Nobody types this. */
    VERB_COUNT
} Verb;

typedef uint32_t VerbSet;

/* Those that belong to one seat. */
#define SEAT_VERBS (~(VerbSet)0 << VERB_HIT)

static inline VerbSet verb_bit(Verb verb)
{
    return UINT32_C(1) << verb;
}

static inline bool verbs_have(VerbSet verbs, Verb verb)
{
    return (verbs & verb_bit(verb)) != 0;
}

static inline bool verb_is_chance(Verb verb)
{
    return verb <= VERB_REVEAL;
}

static inline bool verb_has_seat(Verb verb)
{
    return verb >= VERB_HIT;
}

static inline bool verb_has_arguments(Verb verb)
{
    return verb == VERB_SEAT || verb == VERB_BET || verb == VERB_TAKE || verb == VERB_WORK ||
           verb == VERB_MAKE || verb == VERB_PRESS || verb == VERB_SIDE;
}

/* The word for it in commands and saved games. */
const char *verb_token(Verb verb);

/* The word for people, as the coach lists it: "hit". */
const char *verb_label(Verb verb);

/* "hit, stand or double" */
Phrase verbs_text(VerbSet verbs);

typedef struct Action {
    Verb verb;
    int32_t seat;
    int32_t choice; /* The spot of a bet, the seat to turn to, or a call as calls.h packs it. */
    Card card;
    Dice dice;
    Money amount;
    const Script *script;
} Action;

static inline Action action_by(int32_t seat, Verb verb)
{
    return (Action){.verb = verb, .seat = seat};
}

static inline Action action_of_dice(Dice dice)
{
    Action action = action_by(0, VERB_DICE);
    action.dice = dice;
    return action;
}

static inline Action action_of_card(Card card)
{
    Action action = action_by(0, VERB_CARD);
    action.card = card;
    return action;
}

static inline Action action_with_chips(int32_t seat, Verb verb, int32_t choice, Money amount)
{
    Action action = action_by(seat, verb);
    action.choice = choice;
    action.amount = amount;
    return action;
}

/* What a game waits for. */
typedef enum Need {
    NEED_DICE = VERB_DICE,
    NEED_CARD = VERB_CARD,
    NEED_SHUFFLE = VERB_SHUFFLE,
    NEED_REVEAL = VERB_REVEAL,
    NEED_PLAYER,
} Need;

/* `reason` is an N_() sentence, in which "{}" stands for `limit`; NULL for an accepted action. */
typedef struct Refusal {
    const char *reason;
    Money limit;
    Money second_limit;
} Refusal;

static inline Refusal refuse(const char *reason)
{
    return (Refusal){reason, 0, 0};
}

static inline Refusal refuse_at(const char *reason, Money limit)
{
    return (Refusal){reason, limit, 0};
}

/* For a reason with two sums, "{1}" and "{2}". */
static inline Refusal refuse_between(const char *reason, Money first, Money second)
{
    return (Refusal){reason, first, second};
}

static inline Refusal accepted(void)
{
    return (Refusal){0};
}

static inline Refusal accept_if(bool condition, const char *reason)
{
    return refuse(condition ? NULL : reason);
}

static inline bool refused(Refusal refusal)
{
    return refusal.reason != NULL;
}

/* The reason, translated and with its limit filled in. */
Phrase refusal_text(Refusal refusal);

/* Judges an action of the table's, or any action while the game waits for one of those. `shoe` is
 * NULL at a dice table. */
Refusal chance_check(Need need, const Shoe *shoe, const Action *action);

#endif
