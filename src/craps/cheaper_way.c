#include "cheaper_way.h"

/* A smaller fall in the edge is not worth a word to the dealer. */
static const double WORTH_CHANGING = 0.001;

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
           bet_outlay(to, there + stake, rules) - bet_outlay(to, there, rules) <=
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

bool find_cheaper_way(const CasinoCraps *craps, int32_t seat, SpotSet among, CheaperWay *way)
{
    *way = (CheaperWay){0};
    for (Spot spot = 0; (spot = spots_next(&among, spot)) != NO_SPOT; spot++) {
        const Family family = BETS[spot].family;
        if (family != FAMILY_PLACE && family != FAMILY_BUY && family != FAMILY_BIG)
            continue;
        const CheaperWay other = cheapest_way(craps, seat, spot);
        if (saving(&other) > saving(way) + SAME_VALUE)
            *way = other;
    }
    return saving(way) > 0;
}
