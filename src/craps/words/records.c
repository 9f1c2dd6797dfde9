/* Bets in a saved game, which have one form: "work on", "bet place 6 $12", "take field". */
#include "words.h"

const char *working_token(Working working)
{
    static const char *const tokens[WORK_COUNT] = {"auto", "on", "off"};
    return tokens[working];
}

Phrase bet_token(Spot spot)
{
    const Bet *const bet = &BETS[spot];
    return bet->number != 0 ? phrase("%s %d", bet->token, bet->number) : phrase("%s", bet->token);
}

Spot spot_of_token(const char *token, int32_t number)
{
    Spot spot = 0;
    while (spot < SPOT_COUNT && (BETS[spot].number != number || !word_is(token, BETS[spot].token)))
        spot++;
    return spot;
}

Phrase casino_craps_write_record(Action action)
{
    if (action.verb == VERB_WORK)
        return phrase("%s", working_token((Working)action.choice));
    Phrase text = bet_token((Spot)action.choice);
    if (action.amount != TAKE_ALL)
        phrase_add(&text, " $%" PRId64, action.amount / DOLLAR);
    return text;
}

static bool read_bet(const Words *words, Action *action)
{
    const bool has_amount = words->count > 1 && words->at[words->count - 1][0] == '$';
    const int32_t name_words = words->count - has_amount;
    int64_t number = 0;
    int64_t dollars = 0;
    if (name_words == 2
            ? words->at[1][0] == '0' || !parse_integer(words->at[1], 1, HIGHEST_BET_NUMBER, &number)
            : name_words != 1)
        return false;
    /* Odds can be more than anyone may type. */
    if (has_amount ? !parse_integer(words->at[name_words] + 1, 1, STAKE_LIMIT / DOLLAR, &dollars)
                   : action->verb != VERB_TAKE)
        return false;
    action->choice = (int32_t)spot_of_token(words->at[0], (int32_t)number);
    action->amount = has_amount ? dollars * DOLLAR : TAKE_ALL;
    return action->choice != NO_SPOT;
}

bool casino_craps_read_record(const Words *words, Action *action, Phrase *error)
{
    if (action->verb != VERB_WORK)
        return read_bet(words, action) ||
               fail_with(error, _("This '%s' line cannot be read."), verb_token(action->verb));
    for (action->choice = 0; action->choice < WORK_COUNT; action->choice++)
        if (words->count == 1 && word_is(words->at[0], working_token((Working)action->choice)))
            return true;
    return fail_with(error, _("'work' takes one word: on, off or auto."));
}
