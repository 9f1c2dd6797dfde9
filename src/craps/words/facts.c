/* Single facts about the two tables, for one who cannot look. */
#include "felt/craps/classic.h"
#include "words.h"

static void tell_point(int32_t point, Buffer *out)
{
    buffer_add(out, "%s\n",
               point == POINT_OFF ? _("Coming out.") : phrase(_("The point is %d."), point).text);
}

void craps_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out)
{
    const int32_t point = ((const Craps *)seen)->point;
    (void)voice;
    if (fact == FACT_POINT)
        tell_point(point, out);
    if (fact == FACT_NEXT_ROLL)
        buffer_add(out, "%s\n",
                   point == POINT_OFF
                       ? _("A roll of 7 or 11 wins, 2, 3 or 12 loses, and any other is the point.")
                       : phrase(_("A roll of %d wins, and 7 loses."), point).text);
}

static Phrase gain_text(Money gain)
{
    if (gain == 0)
        return phrase("%s", _("breaks even"));
    /* TRANSLATORS: These follow "A roll of 6". */
    return phrase(gain > 0 ? _("wins %s") : _("loses %s"), money_text(max64(gain, -gain)).text);
}

/* Totals that do the same share a sentence. */
static void tell_next_roll(const CasinoCraps *craps, Buffer *out)
{
    GainRange gains[HIGHEST_TOTAL + 1];
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        gains[total] = casino_craps_preview_total(craps, craps->bank.betting, total);
    Totals told = 0;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const GainRange gain = gains[total];
        Totals alike = 0;
        for (int32_t other = total; other <= HIGHEST_TOTAL; other++)
            alike |= (Totals)((gains[other].least == gain.least && gains[other].most == gain.most)
                              << other);
        if ((alike & told) != 0 || (gain.least == 0 && gain.most == 0))
            continue;
        told |= alike;
        const Phrase totals = totals_text(alike, _("or"));
        buffer_add(out, "%s\n",
                   gain.least != gain.most
                       ? phrase(_("A roll of %1$s %2$s at worst, and %3$s at best."), totals.text,
                                gain_text(gain.least).text, gain_text(gain.most).text)
                             .text
                       : phrase(gain.least > 0 ? _("A roll of %1$s wins %2$s.")
                                               : _("A roll of %1$s loses %2$s."),
                                totals.text, money_text(max64(gain.least, -gain.least)).text)
                             .text);
    }
    if (told == 0)
        buffer_line(out, _("The next roll wins and loses nothing."));
}

void casino_craps_tell(const void *seen, const Voice *voice, Fact fact, Buffer *out)
{
    const CasinoCraps *const craps = seen;
    const int32_t seat = craps->bank.betting;
    if (fact == FACT_POINT)
        tell_point(craps->point, out);
    if (fact == FACT_NEXT_ROLL)
        tell_next_roll(craps, out);
    if (fact != FACT_BETS)
        return;
    buffer_add(out, _("%1$s has %2$s staked."), voice_name(voice, seat),
               money_text(craps->seats[seat].staked).text);
    casino_craps_show_bets(craps, seat, out);
}

Phrase casino_craps_explain_bet(const void *state, const Words *name)
{
    const CasinoCraps *const craps = state;
    Phrase text = phrase("bet");
    Action action = action_by(craps->bank.betting, VERB_BET);
    Phrase error;
    for (int32_t i = 0; i < name->count; i++)
        phrase_add(&text, " %s", name->at[i]);
    if (word_in(name->at[0], "inside outside across"))
        return phrase("%s", _("These are place bets on several numbers: inside is 5, 6, 8 and 9, "
                              "outside is 4, 5, 9 and 10, and across is every box."));
    if (word_is(name->at[0], "put"))
        return phrase("%s", _("A put bet is a come bet set straight on a number. It may take odds, "
                              "but gives up the come-out's wins on 7 and 11."));
    if (word_is(name->at[0], "hi-lo"))
        return phrase("%s",
                      _("Hi-lo is half on the 2 and half on the 12, for the next roll only."));
    if (word_is(name->at[0], "hardways") && name->count == 1)
        return phrase(
            "%s",
            _("Hardways is equal bets on hard 4, 6, 8 and 10. Each wins if its number comes as a "
              "pair, before a 7 or that number any other way. For its price, type help hard 8."));
    /* A family of bets is explained by one of them. */
    static const char *const members[] = {"", "6", "2 4"};
    for (int32_t try = 0; try < COUNT_OF(members); try++) {
        Phrase call = phrase("%s %s $30", text.text, members[try]);
        const Words words = words_split(call.text);
        if (casino_craps_read_call(&words, &action, &error) != CALL_IS_READ || action.choice < 0 ||
            action.choice >= SPOT_COUNT)
            continue;
        const Spot spot = (Spot)action.choice;
        return sentences(bet_how_text(spot, craps->point, &craps->rules).text,
                         phrase(_("Pays %1$s. House edge %2$.2f%%."),
                                bet_pays_text(spot, craps->point, &craps->rules).text,
                                100 * bet_edge(spot, craps->point, &craps->rules))
                             .text);
    }
    return phrase_empty();
}

static Phrase odds_rule_text(const CrapsRules *rules)
{
    if (rules->odds_multiple != ODDS_345)
        return rules->odds_multiple == 1
                   ? phrase("%s", _("Odds may be as much as the bet."))
                   : phrase(_("Odds may be as much as %d times the bet."), rules->odds_multiple);
    return sentences(
        _("Odds may be 3 times the bet on 4 and 10, 4 times on 5 and 9, and 5 times on 6 and 8."),
        rules->crapless
            ? _("On 2 and 12 they may be as much as the bet, and on 3 and 11 twice as much.")
            : "");
}

void casino_craps_explain_rules(const Setup *setup, Buffer *out)
{
    CasinoCraps craps;
    casino_craps_start(&craps, setup);
    const CrapsRules *const rules = &craps.rules;
    if (rules->crapless)
        buffer_line(
            out, _("This table is crapless: a come-out 7 wins, and every other total is a point."));
    buffer_add(out, "%s\n%s\n%s\n%s\n%s\n%s\n",
               _("A pass bet wins and loses with the shooter. Once there is a point you may back "
                 "it with odds, which have no house edge."),
               odds_rule_text(rules).text,
               rules->crapless ? _("The other main bets are come, place, buy, field and hardways.")
                               : _("The other main bets are don't pass, come, don't come, place, "
                                   "buy, lay, field and hardways."),
               phrase(_("The table's minimum is %1$s, and its maximum %2$s."),
                      money_text(craps.bank.minimum).text, money_text(craps.bank.maximum).text)
                   .text,
               phrase(_("A 12 in the field pays %d to 1."), rules->field_twelve).text,
               rules->commission_up_front ? _("Commission is paid up front.")
                                          : _("Commission is paid only on a win."));
    if (rules->whole_dollars)
        buffer_line(out, _("Wins are paid in whole dollars, and the house keeps the cents."));
}
