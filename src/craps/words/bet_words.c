/* The names of bets, and what they do in plain words. */
#include "words.h"

static Phrase with_number(const char *form, const Bet *bet)
{
    return bet->family == FAMILY_HOP ? phrase(form, bet->faces.first, bet->faces.second)
                                     : phrase(form, bet->number);
}

Phrase bet_label(Spot spot)
{
    return with_number(_(BETS[spot].label), &BETS[spot]);
}

Phrase bet_heading(Spot spot)
{
    return with_number(_(BETS[spot].heading), &BETS[spot]);
}

Phrase totals_text(Totals totals, const char *last)
{
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < totals_count(totals); i++)
        phrase_list(&text, phrase("%d", totals_at(totals, i)).text, i, totals_count(totals), last);
    return text;
}

static Totals winning_totals(const Bet *bet)
{
    Totals totals = 0;
    for (int32_t i = 0; i < MAX_PAYOUTS; i++)
        totals |= bet->pays[i].ratio.win > 0 ? bet->pays[i].on : 0;
    return totals;
}

Phrase bet_how_text(Spot spot, int32_t point, const CrapsRules *rules)
{
    const Bet *const bet = &BETS[spot_in_force(spot, point)];
    const Phrase name = bet_heading(spot);
    const Phrase wins =
        totals_text(winning_totals(bet), bet->kind == BET_COLLECT ? _("and") : _("or"));
    const Phrase loses = totals_text(bet->loses, _("or"));
    switch (bet->kind) {
    case BET_LINE:
        if (rules->crapless)
            return phrase(_("%s: 7 wins; any other number must repeat before 7."), name.text);
        return phrase(
            bet->flags & IS_DONT
                ? _("%1$s: %2$s wins, %3$s loses; else wins if 7 beats that number.")
                : _("%1$s: %2$s wins, %3$s loses; else that number must repeat before 7."),
            name.text, wins.text, loses.text);
    case BET_FIRE:
        return phrase(_("%s: wins if this shooter makes 4, 5 or 6 different points."), name.text);
    case BET_COLLECT:
        if (spot == SPOT_ALL)
            return phrase(_("%s: wins if every total from 2 to 12 comes before a 7."), name.text);
        return phrase(_("%1$s: wins if every total of %2$s comes before a 7."), name.text,
                      wins.text);
    case BET_FACES:
        if (bet->flags & ONE_ROLL)
            return phrase(_("%1$s: wins if the next roll is %2$d + %3$d."), name.text,
                          bet->faces.first, bet->faces.second);
        return phrase(_("%1$s: wins if %2$d + %3$d comes before a 7 or any other %4$d."), name.text,
                      bet->faces.first, bet->faces.second, bet->number);
    default: break;
    }
    if (bet->twin != NO_FAMILY)
        return phrase(_("%1$s: wins with the %2$s bet, once there is a point."), name.text,
                      bet_label(bet->partner).text);
    if (bet->flags & ONE_ROLL)
        return phrase(_("%1$s: wins if the next roll is %2$s."), name.text, wins.text);
    return phrase(_("%1$s: wins if %2$s comes before %3$s."), name.text, wins.text, loses.text);
}

static Phrase payout_text(Spot spot, int32_t payout, const CrapsRules *rules)
{
    const Ratio ratio = bet_ratio(spot, payout, rules);
    const Phrase totals = totals_text(BETS[spot].pays[payout].on, _("or"));
    if (payout == 0 || phrase_is_empty(&totals))
        return phrase("%d:%d", ratio.win, ratio.per);
    if (ratio.win == 0)
        return phrase(_("push on %s"), totals.text);
    return phrase(_("%1$d:%2$d on %3$s"), ratio.win, ratio.per, totals.text);
}

static const char *commission_form(const Bet *bet, const CrapsRules *rules)
{
    if (rules->commission_up_front)
        return bet->flags & FEE_ON_STAKE ? _("%1$s, %2$d%% of the stake up front")
                                         : _("%1$s, %2$d%% of the win up front");
    return bet->flags & FEE_ON_STAKE ? _("%1$s less %2$d%% of the stake")
                                     : _("%1$s less %2$d%% of the win");
}

Phrase bet_pays_text(Spot spot, int32_t point, const CrapsRules *rules)
{
    spot = spot_in_force(spot, point);
    const Bet *const bet = &BETS[spot];
    if (bet->pays[0].ratio.per == 0)
        return phrase(_("true odds"));
    Phrase list = payout_text(spot, 0, rules);
    for (int32_t i = 1; i < MAX_PAYOUTS && bet->pays[i].ratio.per > 0; i++)
        phrase_item(&list, payout_text(spot, i, rules).text);
    if (!(bet->flags & (FEE_ON_STAKE | FEE_ON_WIN)))
        return list;
    const Phrase terms = phrase(commission_form(bet, rules), list.text, FEE_PERCENT);
    /* TRANSLATORS: a payout with its commission, and the least that the commission can be. */
    return rules->whole_dollars ? phrase(_("%1$s (min %2$s)"), terms.text, money_text(DOLLAR).text)
                                : terms;
}
