#include "felt/craps/ledger.h"

/* The spot on which this bet would have been made. */
static Spot origin_of(Spot spot)
{
    switch (BETS[spot].family) {
    case FAMILY_COME: return SPOT_COME;
    case FAMILY_DONT_COME: return SPOT_DONT_COME;
    case FAMILY_COME_ODDS: return SPOT_ODDS;
    case FAMILY_DONT_COME_ODDS: return SPOT_DONT_ODDS;
    default: return spot;
    }
}

static double fresh_edge(Ledger *ledger, Spot spot, Money stake, const CrapsRules *rules)
{
    KnownEdge *const known = &ledger->edges[spot];
    if (known->stake != stake)
        *known = (KnownEdge){stake, bet_edge_at(spot, stake, POINT_OFF, rules)};
    return known->edge;
}

static void add_result(Ledger *ledger, const CasinoCraps *craps, const Event *event)
{
    SeatLedger *const own = &ledger->seats[event->seat];
    const Spot spot = origin_of((Spot)event->spot);
    BetResults *const bet = &own->bets[spot];
    bet->won += event->kind == EVENT_WON;
    bet->lost += event->kind == EVENT_LOST;
    bet->wagered += event->stake;
    bet->net += event->amount;
    own->wagered += event->stake;
    own->net += event->amount;
    if (!(BETS[spot].flags & IS_ODDS))
        own->expected_loss += (double)bet_outlay(spot, event->stake, &craps->rules) *
                              fresh_edge(ledger, spot, event->stake, &craps->rules);
}

/* Chips that join a line bet late, or leave it early, have not had its whole edge. */
static void add_late_change(Ledger *ledger, const CasinoCraps *craps, const Event *event)
{
    const Spot spot = (Spot)event->spot;
    const Spot origin = origin_of(spot);
    if (BETS[origin].kind != BET_LINE)
        return;
    const double more =
        bet_edge(spot, craps->point, &craps->rules) - bet_edge(origin, POINT_OFF, &craps->rules);
    ledger->seats[event->seat].expected_loss +=
        (double)event->amount * (event->kind == EVENT_BET ? more : -more);
}

static void add_roll(Ledger *ledger, const CasinoCraps *craps, const Event *event)
{
    const RollResult result =
        roll_result(craps_boxes(&craps->rules), event->number, dice_total(event->dice));
    ledger->rolls++;
    ledger->points_made += result == ROLL_POINT_MADE;
    ledger->longest_hand = max64(ledger->longest_hand, ledger->hand + 1);
    ledger->hand = result == ROLL_SEVEN_OUT ? 0 : ledger->hand + 1;
}

void ledger_add(Ledger *ledger, const CasinoCraps *craps, const Events *events)
{
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if (event->kind == EVENT_ROLLED)
            add_roll(ledger, craps, event);
        else if (event_is_result(event))
            add_result(ledger, craps, event);
        else if (event->kind == EVENT_BET || event->kind == EVENT_TAKEN)
            add_late_change(ledger, craps, event);
}
