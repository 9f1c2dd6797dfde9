/* What each bet that can be made now is worth. */
#include "rules/casino_parts.h"
#include "words/coach_words.h"

#include <string.h>

_Static_assert(SPOT_COUNT + 1 <= MAX_ADVISED, "the coach weighs every bet, and the roll");

/* The line, the come bets, and placing the 6 or the 8 all pass as sound. */
static const double SOUND_EDGE = 0.016;

/* It is the spot's whole stake that the table rounds. */
static double value_at(const CasinoCraps *craps, Spot spot, Money stake)
{
    return -bet_edge_at(spot, stake, craps->point, &craps->rules);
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
            advice_add(advice, bet,
                       value_at(craps, spot, craps->seats[seat].stakes[spot] + bet.amount));
    }
}

static Phrase cheaper_way_among(const CasinoCraps *craps, int32_t seat, SpotSet spots)
{
    CheaperWay way;
    return find_cheaper_way(craps, seat, spots, &way) ? cheaper_way_text(&way) : phrase_empty();
}

/* The bets that hold more than `before`, each with what the difference cost. */
static void weigh_raised(const CasinoCraps *craps, int32_t seat, const Money *before, Advice *bets)
{
    const CrapsRules *const rules = &craps->rules;
    SpotSet raised = {0};
    *bets = (Advice){.exact = true, .tolerance = SOUND_EDGE};
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money stake = craps->seats[seat].stakes[spot];
        if (stake <= before[spot])
            continue;
        const Money paid = bet_outlay(spot, stake, rules) - bet_outlay(spot, before[spot], rules);
        advice_add(bets, craps_bet(seat, spot, paid), value_at(craps, spot, stake));
        spots_add(&raised, spot);
    }
    bets->sentence = cheaper_way_among(craps, seat, raised);
}

void casino_craps_new_bets(const void *state, int32_t seat, Advice *bets)
{
    const CasinoCraps *const craps = state;
    const CrapsSeat *const own = &craps->seats[seat];
    Money before[SPOT_COUNT];
    memcpy(before, own->stakes, sizeof before);
    for (int32_t i = own->change_count - 1; i >= 0; i--)
        if (own->changes[i].spot != NO_SPOT && !own->changes[i].is_working_call)
            before[own->changes[i].spot] = own->changes[i].before;
    weigh_raised(craps, seat, before, bets);
}

void casino_craps_bets_of_move(const void *state, Action move, Advice *bets)
{
    const CasinoCraps *const craps = state;
    CasinoCraps after = *craps;
    /* These put back what the coach has already had its say on. */
    const bool repeats =
        move.verb == VERB_UNDO || move.verb == VERB_AGAIN || move.verb == VERB_REBET;
    if (repeats || refused(casino_craps_apply(&after, move, NULL)))
        *bets = (Advice){0};
    else
        weigh_raised(&after, move.seat, craps->seats[move.seat].stakes, bets);
}

bool casino_craps_advise(const void *state, const SolverContext *context, Advice *advice)
{
    (void)context;
    const CasinoCraps *const craps = state;
    const int32_t seat = craps->bank.betting;
    const CrapsSeat *const own = &craps->seats[seat];
    const bool coming_out = craps->point == POINT_OFF;
    const bool on_the_line = own->stakes[SPOT_PASS] + own->stakes[SPOT_DONT_PASS] > 0;
    /* To bet nothing costs nothing, but is no advice to one who has come to play. */
    const bool roll_comes_last = coming_out && !on_the_line;
    *advice = (Advice){.exact = true, .tolerance = SOUND_EDGE};
    add_bets(craps, true, advice);
    if (!roll_comes_last)
        advice_add(advice, action_by(seat, VERB_ROLL), 0);
    add_bets(craps, false, advice);
    advice_sort(advice);
    if (roll_comes_last)
        advice->at[advice->count++] = (Advised){action_by(seat, VERB_ROLL), 0};
    advice->sentence = cheaper_way_among(craps, seat, own->up);
    if (phrase_is_empty(&advice->sentence))
        advice->sentence = casino_craps_advice_text(advice, coming_out && on_the_line);
    return true;
}
