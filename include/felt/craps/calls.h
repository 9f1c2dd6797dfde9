/* The calls of casino craps. Each is one plain Action, which these make and take apart. The rules
 * judge whatever is made here, so a reader need not know which combinations make sense. */
#ifndef FELT_CRAPS_CALLS_H
#define FELT_CRAPS_CALLS_H

#include "felt/craps/casino.h"

typedef enum BetGroup {
    GROUP_SPOT,    /* One `spot`. */
    GROUP_NUMBERS, /* A `family` on `numbers`, each getting the amount; with none, on them all. */
    GROUP_PUT,     /* Straight to the come boxes of `numbers`, each getting the amount. */
    GROUP_INSIDE,  /* These six share out a total. */
    GROUP_OUTSIDE,
    GROUP_ACROSS,
    GROUP_HARDWAYS,
    GROUP_HI_LO,
    GROUP_HORN_HIGH, /* `numbers` has the high one: 2, 3, 11 or 12. */
    GROUP_ALL_ODDS,  /* Behind every flat bet that can take them. */
    GROUP_WINNER,    /* The place bet that has just won. */
    GROUP_COUNT
} BetGroup;

static inline bool group_shares_a_total(BetGroup group)
{
    return group >= GROUP_INSIDE && group <= GROUP_HORN_HIGH;
}

/* What a call is about. The members that its group does not use are 0. */
typedef struct Target {
    BetGroup group;
    Spot spot;
    Family family; /* Not FAMILY_HOP, whose numbers are not totals. */
    Totals numbers;
} Target;

Target target_spot(Spot spot);
Target target_numbers(Family family, Totals numbers);
Target target_put(Totals numbers);

/* For a group that needs nothing more said. */
Target target_group(BetGroup group);

typedef enum AmountForm { AMOUNT_MONEY, AMOUNT_FULL, AMOUNT_TIMES, AMOUNT_UP_TO } AmountForm;

/* `full` and a multiple are for odds, and say what they are brought to. A press adds its money,
 * or so many units, or goes up to the money; and with none it doubles. */
typedef struct Amount {
    AmountForm form;
    int64_t value; /* Cents, or TAKE_ALL; 0 for full odds; or the multiple of the flat bet. */
} Amount;

static inline Amount amount_of(Money money)
{
    return (Amount){AMOUNT_MONEY, money};
}

static inline Amount amount_full(void)
{
    return (Amount){AMOUNT_FULL, 0};
}

static inline Amount amount_times(int64_t multiple)
{
    return (Amount){AMOUNT_TIMES, multiple};
}

/* `verb` is VERB_BET, VERB_MAKE, VERB_TAKE or VERB_PRESS. For one spot and a sum of money, this
 * gives the same as craps_bet and craps_take. `down` and `rebet` are action_by(seat, VERB_DOWN or
 * VERB_REBET). */
Action craps_call(int32_t seat, Verb verb, Target target, Amount amount);

/* "press 6" is the spot SPOT_PLACE_6, and "press" alone is GROUP_WINNER. */
Action craps_press(int32_t seat, Target target);

Action craps_full_odds(int32_t seat);

/* The seat's own `work`; and that for a spot, or for GROUP_NUMBERS. */
Action craps_work(int32_t seat, Working working);
Action craps_work_on(int32_t seat, Target target, Working working);

/* The target of a `work` is GROUP_NUMBERS, even for one spot. */
Target call_target(Action call);
Amount call_amount(Action call);

/* Of a VERB_WORK. */
bool call_is_for_whole_seat(Action work);
Working call_working(Action work);

/* Every spot that it may be about, at any table. */
SpotSet target_spots(Target target);

/* Whether a spot can be called on and off by itself. */
bool spot_takes_working_call(Spot spot);

/* A spot's stake, or its working call, before and after. */
typedef struct CallStep {
    Spot spot; /* NO_SPOT for the seat's own `work`. */
    bool is_working_call;
    Working working; /* After a working call. */
    Money before;
    Money after;
} CallStep;

/* All that a call would do, in order. It has no steps if all is already as called. */
typedef struct CallPlan {
    int32_t count;
    Money cost; /* To the bankroll, with any commission; less than 0 if chips come back. */
    CallStep steps[LONGEST_CALL];
} CallPlan;

/* Works out a bet, make, take, press, down, rebet, again or work, and changes nothing. It refuses
 * just what casino_craps_apply would, and the plan is then empty. */
Refusal casino_craps_plan(const CasinoCraps *craps, Action call, CallPlan *plan);

/* Enough for the odds of both sides on every total. */
enum { MOST_MEMBERS = 2 * HIGHEST_TOTAL };

/* The spots that a call is about, in the order in which it goes through them. */
typedef struct Members {
    int32_t count;
    bool are_named; /* One by one, so that none may be passed over for being empty. */
    Spot at[MOST_MEMBERS];
} Members;

/* It passes over a spot that does not exist. */
void members_add(Members *members, Spot spot);

/* Those that the target names whatever is on the table. A group leaves out the place bet on
 * `without`, which may be POINT_OFF. */
void target_members(Target target, int32_t without, Members *members);

/* One member's share, in a group that shares out a total. */
Money group_share(Target target, Spot spot);

/* One round of shares of a group that shares out a total, in dollars and cents: $22 for inside. It
 * leaves out the number `without`, which may be POINT_OFF. */
Money group_unit(Target target, int32_t without);

enum { MOST_COMPLETIONS = 48 };

typedef struct Completions {
    const char *at[MOST_COMPLETIONS];
    int32_t count;
} Completions;

/* The words of calls, at a table with these rules, that begin with `start`. */
Completions craps_completions(const char *start, const CrapsRules *rules);

#endif
