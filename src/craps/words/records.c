/* Calls in a saved game, which have one form each: "work on", "bet place 6 $12", "take field",
 * "make inside $44", "bet place 6,8 $12", "bet odds 2x", "press winner", "press place 6 =$18",
 * "work lay every off". */
#include "felt/craps/calls.h"
#include "words.h"

#include <string.h>

static const char *const GROUP_TOKENS[GROUP_COUNT] = {[GROUP_PUT] = "put",
                                                      [GROUP_INSIDE] = "inside",
                                                      [GROUP_OUTSIDE] = "outside",
                                                      [GROUP_ACROSS] = "across",
                                                      [GROUP_HARDWAYS] = "hardways",
                                                      [GROUP_HI_LO] = "hi-lo",
                                                      [GROUP_HORN_HIGH] = "horn-high",
                                                      [GROUP_ALL_ODDS] = "all-odds",
                                                      [GROUP_WINNER] = "winner"};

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

Spot spot_of_token(const char *token, const char *digits)
{
    int64_t number = 0;
    if (digits[0] != '\0' && !parse_integer(digits, 1, HIGHEST_BET_NUMBER, &number))
        return NO_SPOT;
    Spot spot = 0;
    while (spot < SPOT_COUNT && (BETS[spot].number != number || !word_is(token, BETS[spot].token)))
        spot++;
    return spot;
}

static const char *family_token(Family family)
{
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (BETS[spot].family == family)
            return BETS[spot].token;
    return "";
}

static Phrase target_token(Target target)
{
    if (target.group == GROUP_SPOT)
        return bet_token(target.spot);
    const bool is_family = target.group == GROUP_NUMBERS;
    Phrase text =
        phrase("%s", is_family ? family_token(target.family) : GROUP_TOKENS[target.group]);
    if (is_family && target.numbers == 0)
        phrase_add(&text, " every");
    for (int32_t i = 0; i < totals_count(target.numbers); i++)
        phrase_add(&text, "%s%d", i == 0 ? " " : ",", totals_at(target.numbers, i));
    return text;
}

Phrase casino_craps_write_record(Action action)
{
    if (action.verb == VERB_WORK && call_is_for_whole_seat(action))
        return phrase("%s", working_token(call_working(action)));
    const Amount amount = call_amount(action);
    Phrase text = target_token(call_target(action));
    if (action.verb == VERB_PRESS && amount.form == AMOUNT_MONEY && amount.value == 0)
        return text;
    if (action.verb == VERB_WORK)
        phrase_add(&text, " %s", working_token(call_working(action)));
    else if (amount.form == AMOUNT_FULL)
        phrase_add(&text, " full");
    else if (amount.form == AMOUNT_TIMES)
        phrase_add(&text, " %" PRId64 "x", amount.value);
    else if (amount.form == AMOUNT_UP_TO)
        phrase_add(&text, " =$%" PRId64, amount.value / DOLLAR);
    else if (amount.value != TAKE_ALL)
        phrase_add(&text, " $%" PRId64, amount.value / DOLLAR);
    return text;
}

/* "6,8". A hop's faces are no total, and give none. */
static Totals read_totals(const char *word)
{
    Totals totals = 0;
    while (*word != '\0') {
        const size_t length = strcspn(word, ",");
        int64_t total = 0;
        if (parse_integer(phrase("%.*s", (int32_t)length, word).text, 2, HIGHEST_TOTAL, &total))
            totals |= TOTAL(total);
        word += length + (word[length] == ',');
    }
    return totals;
}

static bool read_target(const char *name, const char *numbers, Target *target)
{
    *target = target_spot(spot_of_token(name, numbers));
    if (target->spot != NO_SPOT)
        return true;
    const Totals totals = read_totals(numbers);
    for (BetGroup group = GROUP_PUT; group < GROUP_COUNT; group++) {
        const bool has_numbers = group == GROUP_PUT || group == GROUP_HORN_HIGH;
        *target = (Target){.group = group, .numbers = has_numbers ? totals : 0};
        if (word_is(name, GROUP_TOKENS[group]))
            return true;
    }
    for (Family family = FAMILY_COME; family < FAMILY_HOP && totals_count(totals) != 1; family++) {
        *target = target_numbers(family, totals);
        if (word_is(name, family_token(family)))
            return true;
    }
    return false;
}

/* Odds can be more than anyone may type. */
static bool read_amount(const char *word, Verb verb, Amount *amount)
{
    const size_t length = strlen(word);
    int64_t number = 0;
    if (word[0] == '$' && parse_integer(word + 1, verb != VERB_MAKE, STAKE_LIMIT / DOLLAR, &number))
        *amount = amount_of(number * DOLLAR);
    else if (verb == VERB_PRESS && strncmp(word, "=$", 2) == 0 &&
             parse_integer(word + 2, 0, STAKE_LIMIT / DOLLAR, &number))
        *amount = (Amount){AMOUNT_UP_TO, number * DOLLAR};
    else if (word_is(word, "full"))
        *amount = amount_full();
    else if (length > 1 && word[length - 1] == 'x' &&
             parse_integer(phrase("%.*s", (int32_t)length - 1, word).text, 1, INT32_MAX, &number))
        *amount = amount_times(number);
    else
        return false;
    return true;
}

static bool read_working(const char *word, Working *working)
{
    for (*working = 0; *working < WORK_COUNT; ++*working)
        if (word_is(word, working_token(*working)))
            return true;
    return false;
}

static bool read_call(const Words *words, Action *action)
{
    const Verb verb = action->verb;
    const char *const last = words->at[words->count - 1];
    Working working = WORK_AUTO;
    Amount amount = amount_of(verb == VERB_PRESS ? 0 : TAKE_ALL);
    const bool has_ending =
        verb == VERB_WORK ? read_working(last, &working) : read_amount(last, verb, &amount);
    const int32_t name_words = words->count - has_ending;
    Target target;
    if (!has_ending && verb != VERB_TAKE && verb != VERB_PRESS)
        return false;
    if (verb == VERB_WORK && name_words == 0) {
        *action = craps_work(action->seat, working);
        return true;
    }
    const char *const numbers = name_words == 2 ? words->at[1] : "";
    if (name_words < 1 || name_words > 2 || !read_target(words->at[0], numbers, &target))
        return false;
    *action = verb == VERB_WORK ? craps_work_on(action->seat, target, working)
                                : craps_call(action->seat, verb, target, amount);
    const Phrase name = phrase("%s%s%s", words->at[0], name_words == 2 ? " " : "", numbers);
    return word_is(name.text, target_token(target).text);
}

bool casino_craps_read_record(const Words *words, Action *action, Phrase *error)
{
    const Verb verb = action->verb;
    return (words->count > 0 && read_call(words, action)) ||
           fail_with(error, _("This '%s' line cannot be read."), verb_token(verb));
}
