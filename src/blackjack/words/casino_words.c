/* Casino blackjack's results, house rules and events in words. */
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

Phrase house_rules_headline(const HouseRules *rules, Initial initial)
{
    static const char *const pays[][2] = {
        [INITIAL_SMALL] = {N_("blackjack pays 6 to 5"), N_("blackjack pays 3 to 2")},
        [INITIAL_CAPITAL] = {N_("Blackjack pays 6 to 5"), N_("Blackjack pays 3 to 2")}};
    return phrase("%s · %s", _(pays[initial][rules->natural_tenths == PAYS_3_TO_2]),
                  rules->hits_soft_17 ? _("dealer hits soft 17") : _("dealer stands on all 17s"));
}

Phrase house_rules_options(const HouseRules *rules, Initial initial)
{
    static const char *const doubling[][2] = {
        [INITIAL_SMALL] = {N_("no double after split"), N_("double after split")},
        [INITIAL_CAPITAL] = {N_("No double after split"), N_("Double after split")}};
    return phrase("%s · %s · %s", _(doubling[initial][rules->double_after_split]),
                  rules->surrender ? _("late surrender") : _("no surrender"),
                  phrase(_("split to %d"), rules->split_hands).text);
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
