/* How a call is worked out: call_plan.c says what each one means, call_members.c which spots it is
 * about, call_shares.c how a total is shared, and call_rehearsal.c tries the changes. */
#ifndef FELT_CRAPS_CALL_PARTS_H
#define FELT_CRAPS_CALL_PARTS_H

#include "casino_parts.h"
#include "felt/craps/calls.h"

/* Each change is judged as those before it leave the table. */
typedef struct Rehearsal {
    const CasinoCraps *real;
    int32_t seat;
    CallPlan *plan;
    Money credit;
    CasinoCraps table; /* Of the seats, only what judging this one's bets reads is filled in. */
} Rehearsal;

void rehearsal_start(Rehearsal *rehearsal, const CasinoCraps *craps, int32_t seat, CallPlan *plan);

static inline Money rehearsal_stake(const Rehearsal *rehearsal, Spot spot)
{
    return rehearsal->table.seats[rehearsal->seat].stakes[spot];
}

/* Between these two the seat can afford anything, so that a refusal can give the whole cost. */
void rehearsal_lend(Rehearsal *rehearsal);
Refusal rehearsal_collect(Rehearsal *rehearsal);

/* `verb` is VERB_BET, VERB_MAKE or VERB_TAKE. */
Refusal rehearse_chips(Rehearsal *rehearsal, Verb verb, Spot spot, Money amount);
Refusal rehearse_put(Rehearsal *rehearsal, Verb verb, Spot spot, Money amount);
void rehearse_working(Rehearsal *rehearsal, Spot spot, Working working);

/* Enough for the odds of both sides on every total. */
enum { MOST_MEMBERS = 2 * HIGHEST_TOTAL };

typedef struct Members {
    int32_t count;
    bool are_named; /* One by one, so that none may be passed over for being empty. */
    Spot at[MOST_MEMBERS];
} Members;

Refusal call_members(const CasinoCraps *craps, int32_t seat, Target target, Members *members);

bool group_shares_a_total(BetGroup group);

/* The spots of such a group, but for the place bet on `without`. */
Members group_members(Target target, int32_t without);
Refusal rehearse_shares(Rehearsal *rehearsal, Verb verb, Target target, Money total);

/* The odds that a flat bet no longer covers, once it has been reduced; or NO_SPOT. */
static inline Spot uncovered_odds(const CasinoCraps *craps, int32_t seat, Spot flat)
{
    const Spot odds = spot_odds(flat);
    return odds != NO_SPOT && craps->seats[seat].stakes[odds] > casino_craps_most(craps, seat, odds)
               ? odds
               : NO_SPOT;
}

/* For a call whose seat exists, between rolls. */
Refusal call_plan(const CasinoCraps *craps, const Action *call, CallPlan *plan);

/* These are for what has been checked. A plain call is a sum of money bet on or taken from one
 * spot, or the seat's own `work`: it needs no plan, and so no copy of the seat. */
void call_make_plain(CasinoCraps *craps, const Action *call, Events *events);
void call_make_planned(CasinoCraps *craps, const Action *call, const CallPlan *plan,
                       Events *events);
void call_undo(CasinoCraps *craps, int32_t seat, Events *events);

#endif
