#include "quick_bets.h"

/* A place bet's share of a call, and that of the 6 or the 8. */
enum { SHARE = 5 * DOLLAR, SIX_EIGHT_SHARE = 6 * DOLLAR, YO = 11 };

typedef struct UsualCall {
    Key key;
    const char *label;
    Verb verb;
    Target target;
} UsualCall;

/* Each keeps its place and its key, whether or not it can be made. */
static const UsualCall USUAL_CALLS[QUICK_BET_COUNT] = {
    {'1', N_("Pass line"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_PASS}},
    {'2', N_("Full odds"), VERB_BET, {.group = GROUP_ALL_ODDS}},
    {'3', N_("Inside"), VERB_BET, {.group = GROUP_INSIDE}},
    {'4', N_("Outside"), VERB_BET, {.group = GROUP_OUTSIDE}},
    {'5', N_("Across"), VERB_BET, {.group = GROUP_ACROSS}},
    {'6',
     N_("6 and 8"),
     VERB_BET,
     {.group = GROUP_NUMBERS, .family = FAMILY_PLACE, .numbers = TOTAL(6) | TOTAL(8)}},
    {'7', N_("Come"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_COME}},
    {'8', N_("Field"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_FIELD}},
    {'9', N_("Hardways"), VERB_BET, {.group = GROUP_HARDWAYS}},
    {'0', N_("Horn high yo"), VERB_BET, {.group = GROUP_HORN_HIGH, .numbers = TOTAL(YO)}},
    {'h', N_("Hi-lo"), VERB_BET, {.group = GROUP_HI_LO}},
    {'n', N_("Don't pass"), VERB_BET, {.group = GROUP_SPOT, .spot = SPOT_DONT_PASS}},
    {'p', N_("Press"), VERB_PRESS, {.group = GROUP_WINNER}},
    {'d', N_("Down"), VERB_DOWN, {0}},
    {'s', N_("Rebet"), VERB_REBET, {0}},
};

Money quick_size_stake(const CasinoCraps *craps, int32_t size)
{
    static const int32_t minimums[QUICK_SIZE_COUNT] = {1, 2, 3, 4, 5, 10, 20};
    return min64(craps->bank.minimum * minimums[size], craps->bank.maximum);
}

/* A call of `shares`: a place bet has $5 for each, and a proposition $1. */
static Action call_of(const CasinoCraps *craps, const UsualCall *usual, Money stake, int64_t shares)
{
    const int32_t seat = craps->bank.betting;
    const Target target = usual->target;
    if (usual->verb != VERB_BET)
        return usual->verb == VERB_PRESS ? craps_press(seat, target) : action_by(seat, usual->verb);
    if (target.group == GROUP_ALL_ODDS)
        return craps_full_odds(seat);
    const Money amount = target.group == GROUP_SPOT      ? stake
                         : target.group == GROUP_NUMBERS ? shares * SIX_EIGHT_SHARE
                                                         : shares * group_unit(target, POINT_OFF);
    return craps_call(seat, VERB_BET, target, amount_of(amount));
}

static QuickBet priced(const CasinoCraps *craps, const UsualCall *usual, Action call)
{
    CallPlan plan;
    const bool is_refused = refused(casino_craps_plan(craps, call, &plan));
    return (QuickBet){usual->key, _(usual->label), call, is_refused, is_refused ? 0 : plan.cost};
}

QuickBet quick_bet(const CasinoCraps *craps, int32_t index, int32_t size)
{
    const UsualCall *const usual = &USUAL_CALLS[index];
    const bool is_proposition =
        usual->target.group >= GROUP_HARDWAYS && usual->target.group <= GROUP_HORN_HIGH;
    QuickBet bet = {.is_refused = true};
    for (; size >= 0 && bet.is_refused; size--) {
        const Money stake = quick_size_stake(craps, size);
        bet = priced(craps, usual, call_of(craps, usual, stake, (stake + SHARE - 1) / SHARE));
    }
    /* These go below the table's minimum. */
    return bet.is_refused && is_proposition ? priced(craps, usual, call_of(craps, usual, 0, 1))
                                            : bet;
}
