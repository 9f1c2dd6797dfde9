/* Casino craps: one to six seats bet on the same dice. */
#ifndef FELT_CRAPS_CASINO_H
#define FELT_CRAPS_CASINO_H

#include "felt/craps/bets.h"
#include "felt/game/bank.h"
#include "felt/systems/system.h"

enum { SPOT_WORDS = SPOT_COUNT / 64 + 1, UNDO_DEPTH = 256 };

typedef struct SpotSet {
    uint64_t words[SPOT_WORDS];
} SpotSet;

static inline bool spots_have(SpotSet set, Spot spot)
{
    return set.words[spot / 64] >> (spot % 64) & 1;
}

static inline void spots_add(SpotSet *set, Spot spot)
{
    set->words[spot / 64] |= UINT64_C(1) << (spot % 64);
}

static inline void spots_remove(SpotSet *set, Spot spot)
{
    set->words[spot / 64] &= ~(UINT64_C(1) << (spot % 64));
}

static inline void spots_join(SpotSet *set, SpotSet more)
{
    for (int32_t word = 0; word < SPOT_WORDS; word++)
        set->words[word] |= more.words[word];
}

static inline void spots_keep(SpotSet *set, const SpotSet *kept)
{
    for (int32_t word = 0; word < SPOT_WORDS; word++)
        set->words[word] &= kept->words[word];
}

/* The first in the set from `from` on, or NO_SPOT. */
static inline Spot spots_next(const SpotSet *set, Spot from)
{
    for (uint32_t word = from / 64, skipped = from % 64; word < SPOT_WORDS; word++, skipped = 0)
        if (set->words[word] >> skipped != 0)
            return (Spot)(word * 64 + skipped +
                          (uint32_t)__builtin_ctzll(set->words[word] >> skipped));
    return NO_SPOT;
}

typedef enum Working { WORK_AUTO, WORK_ON, WORK_OFF, WORK_COUNT } Working;

/* What a spot held before a change, or how it was called to work. NO_SPOT is the seat's own `work`.
 */
typedef struct Change {
    Spot spot;
    bool starts_step;
    bool is_working_call;
    Money before;
} Change;

typedef struct CrapsSeat {
    SpotSet up;
    SpotSet came_down; /* On the last roll. */
    SpotSet stayed_up; /* Through it. */
    Money staked;
    Working working;
    SpotSet called_on; /* These two outrank `working`. */
    SpotSet called_off;
    Spot place_winner; /* On the last roll, or NO_SPOT. */
    Money stakes[SPOT_COUNT];
    /* No judging of a change reads what follows, so a dry run copies only as far as this. */
    int32_t change_count;
    SpotSet decided;          /* On the last roll, whether or not they came down. */
    Totals marks[SPOT_COUNT]; /* Of the side bets. */
    SpotSet sevened_out;      /* What `rebet` puts back, and how much. */
    Money sevened_out_stakes[SPOT_COUNT];
    Money last_stakes[SPOT_COUNT]; /* Of the bets that were decided. */
    Money last_gains[SPOT_COUNT];
    Change changes[UNDO_DEPTH];
    uint32_t alterations; /* It moves whenever a bet, or how one works, really changes. */
} CrapsSeat;

/* WORK_AUTO if the spot has no call of its own. */
static inline Working seat_working_call(const CrapsSeat *own, Spot spot)
{
    return spots_have(own->called_on, spot)    ? WORK_ON
           : spots_have(own->called_off, spot) ? WORK_OFF
                                               : WORK_AUTO;
}

static inline bool seat_has_line_bet(const CrapsSeat *own)
{
    return own->stakes[SPOT_PASS] + own->stakes[SPOT_DONT_PASS] > 0;
}

typedef struct CasinoCraps {
    Bank bank;
    CrapsRules rules;
    int32_t point;
    int32_t shooter;
    bool shooter_has_rolled;
    bool rolling;
    Dice dice;
    RollResult result;
    CrapsSeat seats[MAX_SEATS];
    SystemSeat systems[MAX_SEATS]; /* The rules never touch these: see system.h. */
} CasinoCraps;

void casino_craps_start(CasinoCraps *craps, const Setup *setup);
Refusal casino_craps_check(const CasinoCraps *craps, Action action);
Refusal casino_craps_apply(CasinoCraps *craps, Action action, Events *events);
VerbSet casino_craps_legal(const CasinoCraps *craps);

/* The seat that is betting; in a tournament, NO_SEAT once all have bet. */
int32_t casino_craps_turn(const CasinoCraps *craps);

/* A tournament's seats bet in turn on this many last rolls. */
enum { ROLLS_BET_IN_TURN = 3 };

static inline bool casino_craps_bets_in_turn(const CasinoCraps *craps)
{
    return bank_is_tournament(&craps->bank) &&
           tournament_left(&craps->bank.tournament) <= ROLLS_BET_IN_TURN;
}

/* Whether a tournament's next roll waits for this seat's pass or don't pass bet. */
bool casino_craps_owes_line_bet(const CasinoCraps *craps, int32_t seat);

/* Only whether the table waits for an action of this sort, and has its seat. */
Refusal casino_craps_check_turn(const CasinoCraps *craps, const Action *action);

static inline Need casino_craps_need(const CasinoCraps *craps)
{
    return craps->rolling ? NEED_DICE : NEED_PLAYER;
}

/* Staked or not. */
static inline Money casino_craps_chips(const CasinoCraps *craps, int32_t seat)
{
    return craps->bank.bankrolls[seat] + craps->seats[seat].staked;
}

static inline Action craps_bet(int32_t seat, Spot spot, Money amount)
{
    return action_with_chips(seat, VERB_BET, (int32_t)spot, amount);
}

/* An amount of TAKE_ALL takes the whole bet down. */
#define TAKE_ALL INT64_MAX

static inline Action craps_take(int32_t seat, Spot spot, Money amount)
{
    return action_with_chips(seat, VERB_TAKE, (int32_t)spot, amount);
}

/* The most spots that one call can change. */
enum { LONGEST_CALL = SPOT_COUNT };

/* Whether more may go on this spot now, whatever the amount. */
Refusal casino_craps_check_spot(const CasinoCraps *craps, int32_t seat, Spot spot);

/* The least and the most that the seat may have on a spot. */
Money casino_craps_least(const CasinoCraps *craps, Spot spot);
Money casino_craps_most(const CasinoCraps *craps, int32_t seat, Spot spot);

/* What to add for one `chip`: raised to the minimum and to a stake that pays evenly, and lowered
 * to the limit and the bankroll if that leaves a legal bet. */
Money casino_craps_offer(const CasinoCraps *craps, int32_t seat, Spot spot, Money chip);

/* Whether the seat's bet on this spot works on the next roll. */
bool casino_craps_is_working(const CasinoCraps *craps, int32_t seat, Spot spot);

/* What these dice would win or lose the seat. */
Money casino_craps_preview(const CasinoCraps *craps, int32_t seat, Dice dice);

/* "3-4-5x odds · field 12 pays 2:1" */
Phrase casino_craps_rules_text(const CasinoCraps *craps);

/* Over the ways to roll one total. */
typedef struct GainRange {
    Money least;
    Money most;
} GainRange;

GainRange casino_craps_preview_total(const CasinoCraps *craps, int32_t seat, int32_t total);

extern const Game CASINO_CRAPS_GAME;

#endif
