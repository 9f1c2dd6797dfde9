#include "bet_names.h"

#include "felt/craps/reading.h"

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

static bool find_name(const char *letters, BetName *name)
{
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        if (has_letters(BETS[spot].token, letters)) {
            *name = (BetName){GROUP_SPOT, spot};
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
