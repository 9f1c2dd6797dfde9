/* The names of bets, and what they do in plain words. */
#include "felt/base/text.h"
#include "felt/craps/bets.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_NAME_WORDS = 3 };

Phrase bet_name(Spot spot)
{
    const Bet *const bet = &BETS[spot];
    return bet->number != 0 ? phrase("%s %d", bet->word, bet->number) : phrase("%s", bet->word);
}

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

/* The first spot whose word has these letters, or NO_SPOT. */
static Spot spot_with_letters(const char *letters)
{
    static const struct {
        const char *names;
        Spot spot;
    } aliases[] = {{"passline line", SPOT_PASS},     {"passodds", SPOT_ODDS},
                   {"dontpassodds", SPOT_DONT_ODDS}, {"yo", SPOT_ELEVEN},
                   {"c&e cande", SPOT_CE},           {"whirl", SPOT_WORLD},
                   {"hardway", SPOT_HARD_4}};
    for (Spot spot = 0; spot <= SPOT_HOP; spot++) {
        char own[32] = "";
        if (strncasecmp(BETS[spot].word, letters, 1) != 0)
            continue;
        add_letters(own, BETS[spot].word);
        if (word_is(letters, own))
            return spot;
    }
    for (int32_t i = 0; i < COUNT_OF(aliases); i++)
        if (word_in(letters, aliases[i].names))
            return aliases[i].spot;
    return NO_SPOT;
}

static Spot find_spot(const char *word, int64_t number)
{
    /* A hop's faces may come in either order. */
    if (strcmp(word, "hop") == 0 && number / 10 > number % 10)
        number = number % 10 * 10 + number / 10;
    Spot spot = 0;
    while (spot < SPOT_COUNT && (BETS[spot].number != number || strcmp(BETS[spot].word, word) != 0))
        spot++;
    return spot;
}

static void explain_unknown(const char *typed, Phrase *error)
{
    Suggestion suggestion = {.typed = typed};
    for (Spot spot = 0; spot <= SPOT_HOP; spot++)
        suggestion_consider(&suggestion, BETS[spot].word);
    fail_with(error, "%s is not a bet.%s 'help' lists them.", quoted(typed).text,
              suggestion_text(&suggestion, "").text);
}

static void explain_number(const char *word, Phrase *error)
{
    Phrase numbers = phrase_empty();
    int32_t count = 0;
    for (int32_t number = 2; number <= HIGHEST_TOTAL; number++)
        count += find_spot(word, number) != NO_SPOT;
    for (int32_t number = 2, index = 0; number <= HIGHEST_TOTAL; number++)
        if (find_spot(word, number) != NO_SPOT)
            phrase_list(&numbers, phrase("%d", number).text, index++, count, "or");
    fail_with(error, "'%s' must be followed by %s.", word,
              strcmp(word, "hop") == 0 ? "two faces, as 23" : numbers.text);
}

int32_t bet_parse(const Words *words, bool numbered_come, Spot *spot, Phrase *error)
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
    const char *const word = BETS[named].word;
    *spot = find_spot(word, 0);
    const bool is_come = *spot == SPOT_COME || *spot == SPOT_DONT_COME;
    if (*spot != NO_SPOT &&
        !(is_come && numbered_come && used < words->count && words->at[used][0] != '$'))
        return used;
    int64_t number = 0;
    *spot = used < words->count && parse_integer(words->at[used], 1, 66, &number)
                ? find_spot(word, number)
                : NO_SPOT;
    if (*spot != NO_SPOT)
        return used + 1;
    explain_number(word, error);
    if (is_come)
        phrase_add(error, " For an amount, write it with its $.");
    return 0;
}

static Phrase totals_text(Totals totals, const char *last)
{
    Phrase text = phrase_empty();
    for (int32_t total = 2, index = 0; total <= HIGHEST_TOTAL; total++)
        if (totals & TOTAL(total))
            phrase_list(&text, phrase("%d", total).text, index++, __builtin_popcount(totals), last);
    return text;
}

static Totals winning_totals(const Bet *bet)
{
    Totals totals = 0;
    for (int32_t i = 0; i < MAX_PAYOUTS; i++)
        totals |= bet->pays[i].ratio.win > 0 ? bet->pays[i].on : 0;
    return totals;
}

Phrase bet_how_text(Spot spot, int32_t point)
{
    const Bet *const bet = &BETS[spot_in_force(spot, point)];
    const Phrase wins = totals_text(winning_totals(bet), "or");
    const bool dont = bet->flags & IS_DONT;
    switch (bet->kind) {
    case BET_LINE:
        return phrase("%s wins, %s loses; else %s", wins.text, totals_text(bet->loses, "or").text,
                      dont ? "wins if 7 beats that number" : "that number must repeat before 7");
    case BET_FIRE: return phrase("wins if this shooter makes 4, 5 or 6 different points");
    case BET_COLLECT:
        return phrase("wins if every total %s comes before a 7",
                      spot == SPOT_ALL
                          ? "from 2 to 12"
                          : phrase("of %s", totals_text(bet->pays[0].on, "and").text).text);
    case BET_FACES:
        if (bet->flags & ONE_ROLL)
            return phrase("wins if the next roll is %d + %d", bet->faces.first, bet->faces.second);
        return phrase("wins if %d + %d comes before a 7 or any other %d", bet->faces.first,
                      bet->faces.second, bet->number);
    default: break;
    }
    if (bet->loses == 0)
        return phrase("wins with the %s bet, once there is a point", BETS[spot_flat(spot)].word);
    if (bet->flags & ONE_ROLL)
        return phrase("wins if the next roll is %s", wins.text);
    return phrase("wins if %s comes before %s", wins.text, totals_text(bet->loses, "or").text);
}

Phrase bet_pays_text(Spot spot, int32_t point, int32_t field_twelve)
{
    spot = spot_in_force(spot, point);
    const Bet *const bet = &BETS[spot];
    if (bet->pays[0].ratio.per == 0)
        return phrase("true odds");
    Phrase text = phrase("%d:%d", bet->pays[0].ratio.win, bet->pays[0].ratio.per);
    for (int32_t i = 1; i < MAX_PAYOUTS && bet->pays[i].ratio.per > 0; i++) {
        const Ratio ratio = bet_ratio(spot, i, field_twelve);
        const Phrase totals = totals_text(bet->pays[i].on, "or");
        if (bet->kind == BET_FIRE)
            phrase_add(&text, ", %d:%d", ratio.win, ratio.per);
        else if (ratio.win == 0)
            phrase_add(&text, ", push on %s", totals.text);
        else
            phrase_add(&text, ", %d:%d on %s", ratio.win, ratio.per, totals.text);
    }
    if (bet->flags & (FEE_ON_STAKE | FEE_ON_WIN))
        phrase_add(&text, " less %d%% of the %s", FEE_PERCENT,
                   bet->flags & FEE_ON_STAKE ? "stake" : "win");
    return text;
}
