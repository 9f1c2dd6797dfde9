/* What the coach says at casino craps. */
#include "coach_words.h"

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

Phrase cheaper_way_text(const CheaperWay *way)
{
    return phrase(cheaper_way_form(way), BETS[way->held.spot].number,
                  money_text(way->instead.stake).text, 100 * way->instead.edge,
                  100 * way->held.edge);
}

Phrase casino_craps_advice_text(const Advice *sorted, bool awaits_point)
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
