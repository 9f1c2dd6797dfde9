/* Bets as players type them. */
#include "felt/base/text.h"
#include "words.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_NAME_WORDS = 3 };

/* Only the letters count, so that "don't pass", "dont-pass" and "DontPass" are one name. */
static void add_letters(char letters[32], const char *word)
{
    size_t length = strlen(letters);
    while (*word != '\0' && length < 31) {
        const Rune rune = text_next(&word);
        if (rune != '-' && rune != '_' && rune != '\'' && rune != L'’')
            letters[length++] = (char)(rune < 0x80 ? rune : '?');
    }
    letters[length] = '\0';
}

/* The first spot whose token has these letters, or NO_SPOT. */
static Spot spot_with_letters(const char *letters)
{
    static const struct {
        const char *names;
        Spot spot;
    } aliases[] = {{"passline line", SPOT_PASS},     {"passodds", SPOT_ODDS},
                   {"dontpassodds", SPOT_DONT_ODDS}, {"yo", SPOT_ELEVEN},
                   {"c&e cande", SPOT_CE},           {"whirl", SPOT_WORLD},
                   {"hardway", SPOT_HARD_4}};
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        char own[32] = "";
        if (strncasecmp(BETS[spot].token, letters, 1) != 0)
            continue;
        add_letters(own, BETS[spot].token);
        if (word_is(letters, own))
            return spot;
    }
    for (int32_t i = 0; i < COUNT_OF(aliases); i++)
        if (word_in(letters, aliases[i].names))
            return aliases[i].spot;
    return NO_SPOT;
}

/* The spot that shares its token with `named` and has the number typed, or NO_SPOT. */
static Spot numbered_spot(Spot named, const char *typed)
{
    int64_t number = 0;
    if (!parse_integer(typed, 1, HIGHEST_BET_NUMBER, &number))
        return NO_SPOT;
    /* A hop's faces may come in either order. */
    if (BETS[named].family == FAMILY_HOP && number / 10 > number % 10)
        number = number % 10 * 10 + number / 10;
    return spot_of_token(BETS[named].token, (int32_t)number);
}

static void explain_unknown(const char *typed, Phrase *error)
{
    Suggestion suggestion = {.typed = typed};
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        suggestion_consider(&suggestion, BETS[spot].token);
    /* TRANSLATORS: the second is a sentence that starts with a space, or nothing. */
    fail_with(error, _("%1$s is not a bet.%2$s 'help' lists them."), quoted(typed).text,
              suggestion_text(&suggestion, "").text);
}

static Phrase number_wanted(const Bet *bet)
{
    if (bet->family == FAMILY_HOP)
        return phrase(_("'%s' must be followed by two faces, as 23."), bet->token);
    Totals numbers = 0;
    for (int32_t number = 2; number <= HIGHEST_TOTAL; number++)
        numbers |= spot_of_token(bet->token, number) != NO_SPOT ? TOTAL(number) : 0;
    return phrase(bet->travels != NO_FAMILY
                      ? _("'%1$s' must be followed by %2$s. For an amount, write it with its $.")
                      : _("'%1$s' must be followed by %2$s."),
                  bet->token, totals_text(numbers, _("or")).text);
}

/* Reads a bet's name from the start of `words`. Returns how many it used, or 0. A number after
 * "come" is its box only if `numbered_come`, and it has no dollar sign. */
static int32_t read_name(const Words *words, bool numbered_come, Spot *spot, Phrase *error)
{
    Spot named = NO_SPOT;
    int32_t used = 0;
    char letters[32] = "";
    for (int32_t i = 0; i < min32(words->count, LONGEST_NAME_WORDS) &&
                        strchr("0123456789$-", words->at[i][0]) == NULL;
         i++) {
        add_letters(letters, words->at[i]);
        const Spot longer = spot_with_letters(letters);
        named = longer != NO_SPOT ? longer : named;
        used = longer != NO_SPOT ? i + 1 : used;
    }
    if (named == NO_SPOT) {
        explain_unknown(words->at[0], error);
        return 0;
    }
    const Spot bare = spot_of_token(BETS[named].token, 0);
    const char *const next = used < words->count ? words->at[used] : "";
    const bool numbered = bare == NO_SPOT || (BETS[bare].travels != NO_FAMILY && numbered_come &&
                                              next[0] != '\0' && next[0] != '$');
    *spot = numbered ? numbered_spot(named, next) : bare;
    if (*spot != NO_SPOT)
        return used + numbered;
    *error = number_wanted(&BETS[bare != NO_SPOT ? bare : named]);
    return 0;
}

bool casino_craps_read_arguments(const Words *words, Action *action, Phrase *error)
{
    if (action->verb == VERB_WORK)
        return casino_craps_read_record(words, action, error);
    const bool takes = action->verb == VERB_TAKE;
    Spot spot = NO_SPOT;
    int32_t used = read_name(words, takes, &spot, error);
    if (!takes && used > 0 &&
        used + 2 == words->count) /* As "come 6 10", which the rules explain. */
        used = read_name(words, true, &spot, error);
    if (used == 0)
        return false;
    action->choice = (int32_t)spot;
    action->amount = TAKE_ALL;
    if (used + 1 < words->count)
        return fail_with(error, _("%s is one word too many."), quoted(words->at[used + 1]).text);
    if (used == words->count)
        return takes ||
               fail_with(error, _("The amount is missing: say 'bet %s 10'."), bet_token(spot).text);
    return money_parse(words->at[used], &action->amount, error);
}
