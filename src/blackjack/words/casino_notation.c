/* A bet at casino blackjack, as it is typed, saved and named. */
#include "words.h"

#include "felt/base/text.h"

#include <string.h>

static bool read_amount(const CasinoBlackjack *game, const Words *words, Money *amount,
                        Phrase *error)
{
    const Bank *const bank = &game->bank;
    const Money bankroll = whole_dollars(bank->bankrolls[bank->betting]);
    const Words rest = words_after(words, 1);
    const Phrase text = words_joined(&rest);
    if (word_in(text.text, "max maximum min minimum half")) {
        *amount = word_is(text.text, "half") ? whole_dollars(bankroll / 2)
                  : word_in(text.text, "min minimum")
                      ? bank->minimum
                      : max64(bank->minimum, min64(bankroll, bank->maximum));
        return true;
    }
    if (money_parse(text.text, amount, error))
        return true;
    if (rest.count == 1)
        return money_parse(words_as_typed(&rest).text, amount, error);
    return fail_with(error, _("%1$s takes one amount, but %2$s follows it."),
                     quoted(word_as_typed(words, 0).text).text,
                     quoted(word_as_typed(words, 2).text).text);
}

CallReading casino_blackjack_read_saying(const void *state, const Words *words, Action *action,
                                         Phrase *error)
{
    static const struct {
        const char *first;
        const char *second;
        Verb verb;
    } sayings[] = {{"double", "down", VERB_DOUBLE},   {"hit", "me", VERB_HIT},
                   {"even", "money", VERB_INSURE},    {"take", "insurance", VERB_INSURE},
                   {"no", "insurance", VERB_DECLINE}, {"play", "on", VERB_DECLINE}};
    for (int32_t i = 0; i < COUNT_OF(sayings); i++)
        if (words->count == 2 && word_is(words->at[0], sayings[i].first) &&
            word_is(words->at[1], sayings[i].second)) {
            action->verb = sayings[i].verb;
            return CALL_IS_READ;
        }
    if (words->count == 1 || !word_in(words->at[0], "bet deal"))
        return CALL_IS_NONE;
    if (!read_amount(state, words, &action->amount, error))
        return CALL_IS_BAD;
    /* A deal's amount is a bet to make first. One of nothing is left to be refused as a bet. */
    action->verb = word_is(words->at[0], "deal") && action->amount != 0 ? VERB_DEAL : VERB_BET;
    return CALL_IS_READ;
}

Phrase casino_blackjack_write_record(Action action)
{
    return phrase("$%" PRId64, action.amount / DOLLAR);
}

bool casino_blackjack_read_record(const Words *words, Action *action, Phrase *error)
{
    int64_t dollars = 0;
    const bool is_amount = words->count == 1 && words->at[0][0] == '$' &&
                           parse_integer(words->at[0] + 1, 1, STAKE_LIMIT / DOLLAR, &dollars);
    action->amount = dollars * DOLLAR;
    /* Writing it again rules out the other spellings, such as $1,000 and $05. */
    return (is_amount && strcmp(words->at[0], casino_blackjack_write_record(*action).text) == 0) ||
           fail_with(error, _("This '%s' line cannot be read."), verb_token(VERB_BET));
}

Phrase casino_blackjack_spot_token(int32_t spot)
{
    return phrase("%s", spot == STAKE_INSURANCE ? "insurance" : "hand");
}

Phrase casino_blackjack_spot_label(int32_t spot)
{
    return phrase("%s", spot == STAKE_INSURANCE ? C_("bet", "insurance") : C_("bet", "hand"));
}
