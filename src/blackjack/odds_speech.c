/* The odds of a hand, and the rules behind them, in sentences for a screen reader. */
#include "odds_speech.h"

#include <string.h>

/* "16, from a 10 and a 6"; an up card is only named. */
static Phrase spoken_hand(const Hand *hand)
{
    Phrase cards = phrase_empty();
    for (int32_t i = 0; i < hand->count; i++)
        phrase_list(&cards, up_card_text(card_value(hand->cards[i])), i, hand->count, _("and"));
    /* TRANSLATORS: A hand's total, and its cards. */
    return hand->count > 1 ? phrase(_("%1$s, from %2$s"), hand_total_text(hand).text, cards.text)
                           : cards;
}

void advice_speak(const Question *question, const Position *position, const Advice *advice,
                  Buffer *out)
{
    const int32_t unseen = position->unseen.total;
    buffer_line(out, _("The best move is %s."), verb_label(advice->at[advice->best].action.verb));
    for (int32_t i = 0; i < advice->count; i++)
        buffer_line(out, _("To %1$s is worth %2$+.4f."), verb_label(advice->at[i].action.verb),
                    advice->at[i].value + 0.0);
    buffer_add(
        out, "%s\n%s\n%s\n", phrase(_("You have %s."), spoken_hand(&position->hand).text).text,
        phrase(question->stood ? _("The other hand stands on %s.") : _("You are against %s."),
               spoken_hand(&position->against).text)
            .text,
        phrase(PLURAL("%d card is unseen.", "%d cards are unseen.", unseen), unseen).text);
}

/* The felt's list of rules as a sentence, with commas for its dots. */
static Phrase spoken_list(const char *list)
{
    static const char dot[] = " · ";
    Phrase text = phrase_empty();
    for (const char *end; (end = strstr(list, dot)) != NULL; list = end + strlen(dot))
        phrase_item(&text, phrase("%.*s", (int32_t)(end - list), list).text);
    phrase_item(&text, list);
    return as_sentence(text.text);
}

Phrase house_rules_spoken(const HouseRules *rules)
{
    const Phrase options = house_rules_options(rules, INITIAL_CAPITAL);
    Phrase text = spoken_list(phrase("%s · %s", decks_text(rules->decks).text,
                                     house_rules_headline(rules, INITIAL_SMALL).text)
                                  .text);
    if (!phrase_is_empty(&options))
        phrase_add(&text, "\n%s", spoken_list(options.text).text);
    return text;
}
