/* Casino blackjack's results, house rules and events in words. */
#include "felt/base/text.h"
#include "words.h"

const char *hand_result_token(HandResult result)
{
    static const char *const tokens[] = {"open", "bust", "surrendered", "lost",
                                         "push", "won",  "blackjack"};
    return tokens[result];
}

const char *hand_result_label(HandResult result)
{
    switch (result) {
    case RESULT_BUST: return C_("hand", "bust");
    case RESULT_SURRENDERED: return C_("hand", "surrendered");
    case RESULT_LOST: return C_("hand", "lost");
    case RESULT_PUSHED: return C_("hand", "push");
    case RESULT_WON: return C_("hand", "won");
    case RESULT_NATURAL: return C_("hand", "blackjack");
    default: return C_("hand", "open");
    }
}

const char *payout_ratio(const HouseRules *rules)
{
    return rules->natural_tenths == PAYS_3_TO_2   ? "3:2"
           : rules->natural_tenths == PAYS_6_TO_5 ? "6:5"
                                                  : "1:1";
}

Phrase house_rules_headline(const HouseRules *rules, Initial initial)
{
    const char *const ratio = payout_ratio(rules);
    const Phrase pays = phrase(initial == INITIAL_SMALL ? _("blackjack pays %1$c to %2$c")
                                                        : _("Blackjack pays %1$c to %2$c"),
                               ratio[0], ratio[2]);
    return phrase("%s · %s", pays.text,
                  rules->hits_soft_17 ? _("dealer hits soft 17") : _("dealer stands on all 17s"));
}

static void add_rule(Phrase *rules, bool holds, const char *text)
{
    if (holds)
        phrase_add(rules, "%s%s", phrase_is_empty(rules) ? "" : " · ", text);
}

Phrase house_rules_options(const HouseRules *rules, Initial initial)
{
    static const char *const doubling[][2] = {
        [INITIAL_SMALL] = {N_("no double after split"), N_("double after split")},
        [INITIAL_CAPITAL] = {N_("No double after split"), N_("Double after split")}};
    Phrase text = phrase("%s", _(doubling[initial][rules->double_after_split]));
    add_rule(&text, rules->least_double != DOUBLE_ANY,
             phrase(_("double on %d to 11"), rules->least_double).text);
    add_rule(&text, true,
             rules->early_surrender ? _("early surrender")
             : rules->surrender     ? _("late surrender")
                                    : _("no surrender"));
    add_rule(&text, true, phrase(_("split to %d"), rules->split_hands).text);
    add_rule(&text, rules->resplit_aces, _("resplit aces"));
    add_rule(&text, rules->hit_split_aces, _("hit split aces"));
    add_rule(&text, !rules->peeks, _("no hole card"));
    return text;
}

/* The short forms are those that players write in any language, and the table's help explains. */
Phrase house_rules_within(const HouseRules *rules, int32_t columns)
{
    Phrase text = house_rules_options(rules, INITIAL_SMALL);
    if (text_width(text.text) <= columns)
        return text;
    text = phrase("%s", rules->double_after_split ? "DAS" : "NDAS");
    add_rule(&text, rules->least_double != DOUBLE_ANY, phrase("D%d-11", rules->least_double).text);
    add_rule(&text, true, rules->early_surrender ? "ES" : rules->surrender ? "LS" : "NS");
    add_rule(&text, true, phrase("SP%d", rules->split_hands).text);
    add_rule(&text, rules->resplit_aces, "RSA");
    add_rule(&text, rules->hit_split_aces, "HSA");
    add_rule(&text, !rules->peeks, _("no hole card"));
    return text;
}

Phrase casino_blackjack_describe(const Event *event, const Voice *voice)
{
    const Phrase owner = hand_owner(event, voice);
    const char *const name = owner.text;
    const Phrase amount = money_text(event->amount < 0 ? -event->amount : event->amount);
    const bool insurance = event->spot == STAKE_INSURANCE;
    switch (event->kind) {
    case EVENT_ROUND: return phrase(_("Round %d"), event->number);
    case EVENT_BET:
        return voice->medium == MEDIUM_SPEECH ? phrase(_("%1$s will bet %2$s"), name, amount.text)
                                              : phrase_empty();
    case EVENT_STAKED:
        return event->amount > 0 ? phrase(_("%1$s bets %2$s"), name, amount.text)
                                 : phrase(_("%s sits out"), name);
    case EVENT_DISCARDS_SHUFFLED:
        return phrase(PLURAL("The shoe is empty: %d discard shuffled",
                             "The shoe is empty: %d discards shuffled", event->number),
                      event->number);
    case EVENT_SPARE_DECK: return phrase(_("Every card is out: a spare deck finishes the round"));
    case EVENT_NATURAL: return phrase(_("%s has blackjack"), name);
    case EVENT_PEEKED: return phrase(_("Dealer peeks: no blackjack"));
    case EVENT_INSURED: return phrase(_("%1$s insures for %2$s"), name, amount.text);
    case EVENT_DECLINED: return phrase(_("%s declines insurance"), name);
    case EVENT_PLAYED_ON: return phrase(_("%s plays on"), name);
    case EVENT_DOUBLED: return phrase(_("%s doubles"), name);
    case EVENT_SPLIT: return phrase(_("%s splits"), name);
    case EVENT_SURRENDERED: return phrase(_("%s surrenders"), name);
    case EVENT_WON:
        return phrase(insurance ? _("%1$s wins %2$s on insurance") : _("%1$s wins %2$s"), name,
                      amount.text);
    case EVENT_LOST:
        return phrase(insurance ? _("%1$s loses %2$s on insurance") : _("%1$s loses %2$s"), name,
                      amount.text);
    case EVENT_PUSHED: return phrase(_("%s pushes"), name);
    default: return describe_cards(event, voice);
    }
}
