#include "bet_grammar.h"

#include <string.h>
#include <strings.h>

enum { LONGEST_NAME_TERMS = 6 };

/* Besides the tokens. Only the letters count, so "don't pass" and "DontPass" are one name. */
static const struct {
    const char *names;
    BetName name;
} NICKNAMES[] = {
    {"passline line frontline", {GROUP_SPOT, SPOT_PASS}},
    {"dp dpass dont dontpassline donotpass backline", {GROUP_SPOT, SPOT_DONT_PASS}},
    {"dc dcome donotcome", {GROUP_SPOT, SPOT_DONT_COME}},
    {"passodds passlineodds lineodds freeodds", {GROUP_SPOT, SPOT_ODDS}},
    {"dontpassodds layodds dpodds dpassodds", {GROUP_SPOT, SPOT_DONT_ODDS}},
    {"dcodds dcomeodds", {GROUP_SPOT, SPOT_DONT_COME_ODDS_4}},
    {"hardway", {GROUP_SPOT, SPOT_HARD_4}},
    {"hopping", {GROUP_SPOT, SPOT_HOP_11}},
    {"any7 bigred", {GROUP_SPOT, SPOT_ANY_SEVEN}},
    {"craps crapcheck crapscheck", {GROUP_SPOT, SPOT_ANY_CRAPS}},
    {"cande crapsandeleven crapsand11 craps11", {GROUP_SPOT, SPOT_CE}},
    {"aces snakeeyes", {GROUP_SPOT, SPOT_TWO}},
    {"acedeuce aceydeucey", {GROUP_SPOT, SPOT_THREE}},
    {"yo yoleven", {GROUP_SPOT, SPOT_ELEVEN}},
    {"boxcars midnight", {GROUP_SPOT, SPOT_TWELVE}},
    {"whirl", {GROUP_SPOT, SPOT_WORLD}},
    {"allsmall", {GROUP_SPOT, SPOT_SMALL}},
    {"alltall", {GROUP_SPOT, SPOT_TALL}},
    {"put", {GROUP_PUT, NO_SPOT}},
    {"inside", {GROUP_INSIDE, NO_SPOT}},
    {"outside", {GROUP_OUTSIDE, NO_SPOT}},
    {"across acrossboard", {GROUP_ACROSS, NO_SPOT}},
    {"hardways allhardways", {GROUP_HARDWAYS, NO_SPOT}},
    {"hilo highlow hilow", {GROUP_HI_LO, NO_SPOT}},
    {"hornhigh hornhi", {GROUP_HORN_HIGH, NO_SPOT}},
    {"allodds oddsall oddseverything oddseverywhere", {GROUP_ALL_ODDS, NO_SPOT}},
};

static bool has_letters(const char *token, const char *letters)
{
    for (; *token != '\0'; token++)
        if (*token != '-' && *token != *letters++)
            return false;
    return *letters == '\0';
}

/* Of the rows that share a token it takes the lowest number, so that "come" is the come box. */
static bool find_name(const char *letters, BetName *name)
{
    Spot found = NO_SPOT;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (has_letters(BETS[spot].token, letters) &&
            (found == NO_SPOT || BETS[spot].number < BETS[found].number))
            found = spot;
    if (found != NO_SPOT) {
        *name = (BetName){GROUP_SPOT, found};
        return true;
    }
    for (int32_t i = 0; i < COUNT_OF(NICKNAMES); i++)
        if (word_in(letters, NICKNAMES[i].names)) {
            *name = NICKNAMES[i].name;
            return true;
        }
    return false;
}

/* Spelt out, these four are bets by themselves. In digits they could be amounts. */
static const char *letters_of(const Term *term, bool is_first)
{
    static const char *const totals[HIGHEST_TOTAL + 1] = {
        [2] = "two", [3] = "three", [11] = "eleven", [12] = "twelve"};
    const bool is_total = term->kind == TERM_NUMBER && term->is_spelt && is_first &&
                          term->number <= HIGHEST_TOTAL && totals[term->number] != NULL;
    return is_total ? totals[term->number] : term->text;
}

int32_t bet_name_at(const Terms *terms, int32_t index, BetName *name)
{
    Phrase letters = phrase_empty();
    int32_t used = 0;
    for (int32_t i = index; i < min32(terms->count, index + LONGEST_NAME_TERMS); i++) {
        const Term *const term = &terms->at[i];
        /* In "craps 11" the number is an amount. */
        if (term->kind == TERM_NUMBER && i > index && !term->is_spelt && term->number != 7)
            break;
        phrase_add(&letters, "%s", letters_of(term, i == index));
        if (find_name(letters.text, name))
            used = i - index + 1;
    }
    const Term *const next = &terms->at[min32(index + used, MOST_TERMS - 1)];
    const bool is_yo_eleven = used == 1 && terms_have(terms, index, "yo") &&
                              index + 1 < terms->count && next->is_spelt &&
                              next->kind == TERM_NUMBER && next->number == 11;
    return used + is_yo_eleven;
}

bool bet_name_travels(BetName name)
{
    return name.group == GROUP_SPOT && BETS[name.spot].travels != NO_FAMILY;
}

Totals target_allowed_numbers(Target target)
{
    Totals numbers = 0;
    for (int32_t number = 2; number <= HIGHEST_TOTAL; number++)
        if (spot_at(target.group == GROUP_PUT ? FAMILY_COME : target.family, number) != NO_SPOT)
            numbers |= TOTAL(number);
    return target.group == GROUP_HORN_HIGH ? EXTREME_BOXES : numbers;
}

bool target_add_number(Target *target, int64_t number)
{
    const int64_t low = min64(number / 10, number % 10);
    const int64_t high = max64(number / 10, number % 10);
    if (target->family == FAMILY_HOP ? low < 1 || high > DIE_FACES
                                     : number < 2 || number > HIGHEST_TOTAL)
        return false;
    if (target->family == FAMILY_HOP)
        *target = target_spot(spot_at(FAMILY_HOP, (int32_t)(10 * low + high)));
    else
        target->numbers |= TOTAL(number);
    return true;
}

static bool take_variable(Terms *terms, NamedBet *bet)
{
    if (!term_is(terms, 0, TERM_VARIABLE))
        return false;
    bet->variable_words[bet->variable_count++] = terms->at[0].word;
    terms_drop(terms, 0, 1);
    return true;
}

static bool take_total(Terms *terms, NamedBet *bet)
{
    if (!term_is(terms, 0, TERM_NUMBER))
        return take_variable(terms, bet);
    if (!target_add_number(&bet->target, terms->at[0].number) ||
        bet->target.numbers & ~target_allowed_numbers(bet->target))
        return false;
    terms_drop(terms, 0, 1);
    return true;
}

/* "6", or "6 and 8". A comma may also come before the amount. */
static bool take_totals(Terms *terms, Numbering numbering, NamedBet *bet)
{
    while (take_total(terms, bet)) {
        const bool is_joined = term_is(terms, 0, TERM_AND);
        while (term_is(terms, 0, TERM_AND))
            terms_drop(terms, 0, 1);
        if (!is_joined || terms->count <= (numbering == NUMBERS_THEN_AMOUNT))
            return true;
    }
    return false;
}

/* "23", or "2 3", in either order. */
static bool take_faces(Terms *terms, NamedBet *bet)
{
    const Term *const at = terms->at;
    if (!term_is(terms, 0, TERM_NUMBER))
        return take_variable(terms, bet);
    const bool are_apart = term_is(terms, 1, TERM_NUMBER) && at[0].number < 10 &&
                           at[1].number >= 0 && at[1].number < 10;
    if (!target_add_number(&bet->target,
                           are_apart ? 10 * at[0].number + at[1].number : at[0].number))
        return false;
    terms_drop(terms, 0, 1 + are_apart);
    return true;
}

/* "11", or a name such as "yo". */
static bool take_high_one(Terms *terms, Numbering numbering, NamedBet *bet)
{
    BetName high;
    const int32_t used = bet_name_at(terms, 0, &high);
    if (used == 0)
        return take_totals(terms, numbering, bet) &&
               totals_count(bet->target.numbers) + bet->variable_count == 1;
    bet->target.numbers = high.group == GROUP_SPOT ? BETS[high.spot].pays[0].on : 0;
    if (totals_count(bet->target.numbers) != 1 || !(bet->target.numbers & EXTREME_BOXES))
        return false;
    terms_drop(terms, 0, used);
    return true;
}

bool bet_take_numbers(Terms *terms, BetName name, Numbering numbering, NamedBet *bet)
{
    *bet = (NamedBet){.target = target_group(name.group)};
    if (name.group == GROUP_HORN_HIGH)
        return take_high_one(terms, numbering, bet);
    if (name.group != GROUP_SPOT)
        return name.group != GROUP_PUT || take_totals(terms, numbering, bet);
    const Bet *const named = &BETS[name.spot];
    const Family family =
        bet_name_travels(name) && numbering != NO_NUMBERS ? named->travels : named->family;
    bet->target = family == NO_FAMILY ? target_spot(name.spot) : target_numbers(family, 0);
    if (family == NO_FAMILY || numbering == NO_NUMBERS)
        return true;
    return family == FAMILY_HOP ? take_faces(terms, bet) : take_totals(terms, numbering, bet);
}

static const char *const CALL_WORDS[] = {
    "bet",    "make",     "take",  "press",     "down", "rebet", "work", "inside", "outside",
    "across", "hardways", "hi-lo", "horn-high", "put",  "full",  "on",   "off",    "auto"};

static const char *known_word(int32_t index)
{
    return index < COUNT_OF(CALL_WORDS) ? CALL_WORDS[index]
                                        : BETS[index - COUNT_OF(CALL_WORDS)].token;
}

Phrase bet_name_suggestion(const char *typed)
{
    Suggestion suggestion = {.typed = typed};
    /* Sides and numbers differ in their first letter, and a slip seldom falls there. */
    for (int32_t i = 0; i < COUNT_OF(CALL_WORDS) + SPOT_COUNT; i++)
        if (known_word(i)[0] == typed[0])
            suggestion_consider(&suggestion, known_word(i));
    return suggestion_text(&suggestion, "");
}

Phrase call_words(void)
{
    Phrase words = phrase("%s", known_word(0));
    for (int32_t i = 1; i < COUNT_OF(CALL_WORDS) + SPOT_COUNT; i++)
        if (!word_in(known_word(i), words.text))
            phrase_add(&words, " %s", known_word(i));
    return words;
}

Completions craps_completions(const char *start, const CrapsRules *rules)
{
    Completions found = {0};
    for (int32_t i = 0; i < COUNT_OF(CALL_WORDS) + SPOT_COUNT; i++) {
        const int32_t spot = i - COUNT_OF(CALL_WORDS);
        bool is_new = strncasecmp(known_word(i), start, strlen(start)) == 0 &&
                      (spot < 0 || spot_is_offered((Spot)spot, rules));
        for (int32_t earlier = 0; earlier < found.count; earlier++)
            is_new &= strcmp(found.at[earlier], known_word(i)) != 0;
        if (is_new && found.count < MOST_COMPLETIONS)
            found.at[found.count++] = known_word(i);
    }
    return found;
}
