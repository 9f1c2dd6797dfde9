#include "casino_coach.h"

#include <string.h>

_Static_assert(SPOT_COUNT + 1 <= MAX_ADVISED, "the coach weighs every bet, and the roll");

/* The line, the come bets, and placing the 6 or the 8 all pass as sound. */
static const double SOUND_EDGE = 0.016;

/* A smaller fall in the edge is not worth a word to the dealer. */
static const double WORTH_CHANGING = 0.001;

typedef struct PricedBet {
    Spot spot;
    Money stake;
    double edge; /* With the table's rounding. */
    double loss; /* On average, in cents. */
} PricedBet;

/* Place, buy and big bets on a number win and lose on the same rolls, and differ only in price. */
typedef struct CheaperWay {
    PricedBet held;
    PricedBet instead;
} CheaperWay;

static PricedBet priced(const CasinoCraps *craps, Spot spot, Money stake)
{
    const double edge = bet_edge_at(spot, stake, craps->point, &craps->rules);
    return (PricedBet){spot, stake, edge, edge * (double)bet_outlay(spot, stake, &craps->rules)};
}

/* With the chips that taking down `held` would free. */
static bool can_change(const CasinoCraps *craps, int32_t seat, PricedBet held, Spot to, Money stake)
{
    const CrapsRules *const rules = &craps->rules;
    const Money there = to == held.spot ? 0 : craps->seats[seat].stakes[to];
    return stake >= casino_craps_least(craps, to) &&
           there + stake <= casino_craps_most(craps, seat, to) &&
           bet_change_cost(to, there, there + stake, rules) <=
               craps->bank.bankrolls[seat] + bet_outlay(held.spot, held.stake, rules);
}

static void consider(const CasinoCraps *craps, int32_t seat, Spot spot, Money stake,
                     CheaperWay *way)
{
    if (!can_change(craps, seat, way->held, spot, stake))
        return;
    const PricedBet other = priced(craps, spot, stake);
    if (other.edge < way->instead.edge - WORTH_CHANGING && other.loss < way->held.loss)
        way->instead = other;
}

/* The same stake bought or placed, or else the nearest that a place bet pays evenly on. */
static CheaperWay cheapest_way(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    const Money stake = craps->seats[seat].stakes[spot];
    const Spot place = spot_at(FAMILY_PLACE, BETS[spot].number);
    const Money unit = bet_even_stake(place, craps->point, &craps->rules);
    const PricedBet held = priced(craps, spot, stake);
    CheaperWay way = {held, held};
    consider(craps, seat, place, stake, &way);
    consider(craps, seat, spot_at(FAMILY_BUY, BETS[spot].number), stake, &way);
    consider(craps, seat, place, stake / unit * unit, &way);
    consider(craps, seat, place, (stake + unit - 1) / unit * unit, &way);
    return way;
}

static double saving(const CheaperWay *way)
{
    return way->held.loss - way->instead.loss;
}

static const char *cheaper_way_form(const CheaperWay *way)
{
    const bool buys = BETS[way->instead.spot].family == FAMILY_BUY;
    /* TRANSLATORS: in these, a number, a stake, and the house edge with and without the change. */
    if (way->instead.spot == way->held.spot)
        return _("Place the %1$d for %2$s, which pays evenly: an edge of %3$.1f%%, not %4$.1f%%.");
    if (BETS[way->held.spot].family == FAMILY_BIG)
        return buys ? _("Buy the %1$d for %2$s, do not bet it big: an edge of %3$.1f%%, not "
                        "%4$.1f%%.")
                    : _("Place the %1$d for %2$s, do not bet it big: an edge of %3$.1f%%, not "
                        "%4$.1f%%.");
    return buys ? _("Buy the %1$d for %2$s, do not place it: an edge of %3$.1f%%, not %4$.1f%%.")
                : _("Place the %1$d for %2$s, do not buy it: an edge of %3$.1f%%, not %4$.1f%%.");
}

/* Of these bets of the seat's, on the one that a change would save most on; or nothing. */
static Phrase cheaper_way_among(const CasinoCraps *craps, int32_t seat, SpotSet spots)
{
    CheaperWay way = {0};
    for (Spot spot = 0; (spot = spots_next(&spots, spot)) != NO_SPOT; spot++) {
        const Family family = BETS[spot].family;
        if (family != FAMILY_PLACE && family != FAMILY_BUY && family != FAMILY_BIG)
            continue;
        const CheaperWay other = cheapest_way(craps, seat, spot);
        if (saving(&other) > saving(&way) + SAME_VALUE)
            way = other;
    }
    if (saving(&way) <= 0)
        return phrase_empty();
    return phrase(cheaper_way_form(&way), BETS[way.held.spot].number,
                  money_text(way.instead.stake).text, 100 * way.instead.edge, 100 * way.held.edge);
}

/* `awaits_point` is for a come-out with the seat's line bet made. */
static Phrase advice_text(const Advice *sorted, bool awaits_point)
{
    if (awaits_point)
        return phrase(_("Your line bet is made: roll, and add odds once there is a point."));
    if (sorted->count == 1)
        return phrase(_("This seat can make no bet now."));
    const Advised *const cheapest = &sorted->at[sorted->at[0].action.verb == VERB_BET ? 0 : 1];
    const Spot spot = (Spot)cheapest->action.choice;
    if (BETS[spot].flags & IS_ODDS)
        return phrase(cheapest->value == 0
                          ? _("Take %s: odds are the one bet on which the house has no edge.")
                          : _("Take %s: odds cost you only what the table rounds off."),
                      bet_label(spot).text);
    return phrase(_("Every bet costs you on average. The cheapest is %1$s: $%2$.2f in $100."),
                  bet_label(spot).text, -100 * cheapest->value);
}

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

/* The bets that hold more than `before`, each with what the difference cost. */
static void weigh_raised(const CasinoCraps *craps, int32_t seat, const Money *before, Advice *bets)
{
    SpotSet raised = {0};
    *bets = (Advice){.exact = true, .tolerance = SOUND_EDGE};
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money stake = craps->seats[seat].stakes[spot];
        /* A tournament demands a line bet, even at a crapless table, where it is a dear one. */
        const bool is_demanded = bank_is_tournament(&craps->bank) && spot == SPOT_PASS;
        if (stake <= before[spot] || is_demanded)
            continue;
        const Money paid = bet_change_cost(spot, before[spot], stake, &craps->rules);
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

void casino_craps_advise(const CasinoCraps *craps, Advice *advice)
{
    const int32_t seat = craps->bank.betting;
    const CrapsSeat *const own = &craps->seats[seat];
    const bool coming_out = craps->point == POINT_OFF;
    const bool on_the_line = seat_has_line_bet(own);
    /* To bet nothing costs nothing, but is no advice to one who has come to play. */
    const bool roll_comes_last = coming_out && !on_the_line;
    *advice = (Advice){.exact = true, .tolerance = SOUND_EDGE};
    add_bets(craps, true, advice);
    if (!roll_comes_last)
        advice_add(advice, action_by(seat, VERB_ROLL), 0);
    add_bets(craps, false, advice);
    advice_sort(advice);
    if (roll_comes_last)
        advice->at[advice->count++] = (Advised){.action = action_by(seat, VERB_ROLL)};
    advice->sentence = cheaper_way_among(craps, seat, own->up);
    if (phrase_is_empty(&advice->sentence))
        advice->sentence = advice_text(advice, coming_out && on_the_line);
}
