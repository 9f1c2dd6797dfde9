/* What each bet that can be made now is worth. */
#include "casino_parts.h"

static void add_bets(const CasinoCraps *craps, bool odds, Advice *advice)
{
    const int32_t seat = craps->bank.betting;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (((BETS[spot].flags & IS_ODDS) != 0) != odds ||
            refused(casino_craps_check_spot(craps, seat, spot)))
            continue;
        const Action bet = craps_bet(
            seat, spot, casino_craps_offer(craps, seat, spot, odds ? MONEY_LIMIT * 200 : DOLLAR));
        if (!refused(casino_craps_check(craps, bet)))
            advice_add(advice, bet, bet_name(spot).text,
                       -bet_edge(spot, craps->point, craps->field_twelve));
    }
}

bool casino_craps_advise(const void *state, const Mind *mind, int32_t viewer, Advice *advice)
{
    (void)mind;
    (void)viewer;
    const CasinoCraps *const craps = state;
    /* The line, the come bets, and placing the 6 or the 8 all pass as sound. */
    *advice = (Advice){.exact = true, .tolerance = 0.016};
    add_bets(craps, true, advice);
    const int32_t roll = advice->count;
    advice_add(advice, action_by(craps->bank.betting, VERB_ROLL), "roll", 0);
    add_bets(craps, false, advice);
    advice_sort(advice);
    if (roll > 0)
        advice->sentence = phrase("Take %s: odds are the one bet on which the house has no edge.",
                                  advice->at[0].label);
    else if (advice->count > 1)
        advice->sentence =
            phrase("Every bet costs you on average. The cheapest is %s: $%.2f in $100.",
                   advice->at[1].label, -100 * advice->at[1].value);
    else
        advice->sentence = phrase("This seat can make no bet now.");
    return true;
}
