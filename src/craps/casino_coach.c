/* What each bet that can be made now is worth. */
#include "rules/casino_parts.h"
#include "words/words.h"

#include <string.h>

_Static_assert(SPOT_COUNT + 1 <= MAX_ADVISED, "the coach weighs every bet, and the roll");

/* The line, the come bets, and placing the 6 or the 8 all pass as sound. */
static const double SOUND_EDGE = 0.016;

static void add_bet(const CasinoCraps *craps, Action bet, Advice *advice)
{
    const Spot spot = (Spot)bet.choice;
    advice_add(advice, bet, -bet_edge(spot, craps->point, &craps->rules));
}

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
            add_bet(craps, bet, advice);
    }
}

void casino_craps_new_bets(const void *state, int32_t seat, Advice *bets)
{
    const CasinoCraps *const craps = state;
    const CrapsSeat *const own = &craps->seats[seat];
    Money before[SPOT_COUNT + 1]; /* The last is NO_SPOT's. */
    memcpy(before, own->stakes, sizeof own->stakes);
    for (int32_t i = own->change_count - 1; i >= 0; i--)
        before[own->changes[i].spot] = own->changes[i].before;
    *bets = (Advice){.exact = true, .tolerance = SOUND_EDGE};
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (own->stakes[spot] > before[spot])
            add_bet(craps, craps_bet(seat, spot, own->stakes[spot] - before[spot]), bets);
}

bool casino_craps_advise(const void *state, const Mind *mind, Advice *advice)
{
    (void)mind;
    const CasinoCraps *const craps = state;
    *advice = (Advice){.exact = true, .tolerance = SOUND_EDGE};
    add_bets(craps, true, advice);
    advice_add(advice, action_by(craps->bank.betting, VERB_ROLL), 0);
    add_bets(craps, false, advice);
    advice_sort(advice);
    advice->sentence = casino_craps_advice_text(advice);
    return true;
}
