/* A bet at casino blackjack, as it is typed, saved and named. */
#include "words.h"

#include "felt/base/text.h"

#include <string.h>

bool casino_blackjack_read_arguments(const Words *words, Action *action, Phrase *error)
{
    if (words->count > 1)
        return fail_with(error, _("'bet' takes one amount, but %s follows it."),
                         quoted(words->at[1]).text);
    return money_parse(words->at[0], &action->amount, error);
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
