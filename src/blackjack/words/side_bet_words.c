/* Side bets in words: on the felt, in the log, from the coach and in a report. */
#include "felt/blackjack/side_bets.h"
#include "felt/report/report.h"

Phrase side_bet_placard(const HouseRules *rules)
{
    const CardSideBet *const bet = side_bet_of(rules);
    int32_t pays[MAX_PAY_LINES];
    int32_t count = 0;
    for (int32_t i = 0; i < MAX_PAY_LINES && bet->lines[i].pays > 0; i++)
        if (count == 0 || pays[count - 1] != bet->lines[i].pays)
            pays[count++] = bet->lines[i].pays;
    Phrase list = phrase_empty();
    for (int32_t i = 0; i < count; i++)
        phrase_list(&list, phrase("%d", pays[i]).text, i, count, _("or"));
    /* TRANSLATORS: a side bet's name, and a list such as "25, 12 or 6". */
    return phrase(_("%1$s pays %2$s to 1 · house edge %3$.2f%%"), _(bet->label), list.text,
                  100 * side_bet_full_edge(rules));
}

static Phrase full_cost(const HouseRules *rules)
{
    return phrase(_("Off a full shoe, the %1$s side bet loses %2$s in every $100."),
                  _(side_bet_of(rules)->label), in_hundred(side_bet_full_edge(rules)).text);
}

void side_bet_explain(const HouseRules *rules, Buffer *out)
{
    const CardSideBet *const bet = side_bet_of(rules);
    if (rules->side_bet == SIDE_BET_OFF)
        return;
    buffer_line(out, "%s", _(bet->subject));
    for (int32_t i = 0; i < MAX_PAY_LINES && bet->lines[i].pays > 0; i++)
        buffer_line(out, _("It pays %1$d to 1 for %2$s."), bet->lines[i].pays,
                    _(bet->lines[i].label));
    buffer_line(out, "%s", full_cost(rules).text);
}

void side_bet_report(const HouseRules *rules, Report *report)
{
    if (rules->side_bet == SIDE_BET_OFF)
        return;
    report_object(report, "side_bet");
    report_text(report, KEY("bet"), side_bet_of(rules)->token);
    report_real(report, KEY("house_edge"), side_bet_full_edge(rules));
    report_end(report);
    report_line(report, "%s", full_cost(rules).text);
}

void side_bet_add_outlook(const CasinoBlackjack *seen, Phrase *outlook)
{
    /* With fewer, the discards would be shuffled in before the cards were out. */
    const int32_t opening_cards = 2 * seen->bank.seat_count + 1;
    if (seen->rules.side_bet == SIDE_BET_OFF ||
        (!seen->shuffle_due && seen->shoe.left < opening_cards))
        return;
    const CardSideBet *const bet = side_bet_of(&seen->rules);
    const double edge =
        seen->shuffle_due ? side_bet_full_edge(&seen->rules) : side_bet_edge(bet, &seen->shoe);
    phrase_then(outlook, phrase(edge < 0 ? _("%1$s now wins %2$s in every $100.")
                                         : _("%1$s now loses %2$s in every $100."),
                                _(bet->label), in_hundred(edge).text)
                             .text);
}

Phrase side_bet_describe(const Event *event, const Voice *voice)
{
    const HouseRules rules = casino_blackjack_rules(voice->setup);
    const CardSideBet *const bet = side_bet_of(&rules);
    const char *const name = voice_name(voice, event->seat);
    const Phrase amount = money_text(abs64(event->amount));
    switch (event->kind) {
    case EVENT_SIDE_SET:
        return event->amount == 0
                   ? phrase(_("%s will make no side bet"), name)
                   : phrase(_("%1$s will bet %2$s on %3$s"), name, amount.text, _(bet->label));
    case EVENT_SIDE_STAKED:
        if (event->amount == 0)
            return phrase(_("%s has too little left for the side bet"), name);
        return voice->medium == MEDIUM_SPEECH
                   ? phrase(_("%1$s bets %2$s on %3$s"), name, amount.text, _(bet->label))
                   : phrase_empty();
    case EVENT_WON:
        return phrase(_("%1$s wins %2$s on the side bet, with %3$s"), name, amount.text,
                      _(bet->lines[event->number].label));
    default: return phrase(_("%1$s loses %2$s on the side bet"), name, amount.text);
    }
}
