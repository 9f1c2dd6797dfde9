#include "terms.h"

#include "felt/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { HUNDRED = 100, THOUSAND = 1000, LARGEST_SPELT = 1000000000 };

void terms_drop(Terms *terms, int32_t index, int32_t count)
{
    terms->count -= count;
    memmove(terms->at + index, terms->at + index + count,
            (size_t)(terms->count - index) * sizeof(Term));
}

bool terms_have(const Terms *terms, int32_t index, const char *list)
{
    return index >= 0 && index < terms->count && terms->at[index].kind == TERM_WORD &&
           word_in(terms->at[index].text, list);
}

bool terms_drop_words(Terms *terms, const char *list)
{
    const int32_t before = terms->count;
    for (int32_t i = terms->count - 1; i >= 0; i--)
        if (terms_have(terms, i, list))
            terms_drop(terms, i, 1);
    return terms->count < before;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* A comma belongs to a number only before a group of three digits: "6,8" is two numbers. */
static size_t number_length(const char *text, bool may_have_sign)
{
    size_t length = strspn(text, may_have_sign ? "$+-" : "$");
    if (!is_digit(text[length]))
        return 0;
    while (is_digit(text[length]) || (text[length] == '.' && is_digit(text[length + 1])) ||
           ((text[length] == ',' || text[length] == '_') &&
            strspn(text + length + 1, "0123456789") == 3))
        length++;
    return length + (text[length] == '$');
}

static const char *read_number(const char *text, size_t length, Term *term)
{
    snprintf(term->text, sizeof term->text, "%.*s", (int32_t)length, text);
    term->kind = strchr(term->text, '$') != NULL ? TERM_MONEY : TERM_NUMBER;
    if (!parse_integer(term->text, 0, INT32_MAX, &term->number))
        term->number = NO_NUMBER;
    return text + length;
}

/* Apostrophes are dropped, so that "don't" and "dont" are one word. */
static const char *read_word(const char *text, Term *term)
{
    do {
        const Rune rune = text_next(&text);
        const size_t length = strlen(term->text);
        const Phrase letter = rune_text(rune < 0x80 ? (Rune)tolower((int32_t)rune) : rune);
        if (rune != '\'' && rune != L'’' && length + strlen(letter.text) < sizeof term->text)
            memcpy(term->text + length, letter.text, strlen(letter.text) + 1);
    } while (*text != '\0' && strchr("0123456789$,&/-_.! \t", *text) == NULL);
    return text;
}

static bool cut_word(const char *word, Terms *terms)
{
    for (const char *text = word; *text != '\0';) {
        const size_t digits = number_length(text, text == word);
        if (digits == 0 && strchr("-_.! \t", *text) != NULL) {
            text++;
            continue;
        }
        if (terms->count == MOST_TERMS)
            return false;
        Term *const term = &terms->at[terms->count++];
        *term = (Term){.number = NO_NUMBER};
        if (digits > 0) {
            text = read_number(text, digits, term);
        } else if (strchr(",&/", *text) != NULL) {
            *term = (Term){TERM_AND, "and", NO_NUMBER, false};
            text++;
        } else {
            text = read_word(text, term);
        }
    }
    return true;
}

static int64_t spelt_value(const Terms *terms, int32_t index)
{
    static const char *const small[] = {"zero",    "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    for (int32_t i = 0; i < COUNT_OF(small); i++)
        if (terms_have(terms, index, small[i]))
            return i;
    for (int32_t i = 0; i < COUNT_OF(tens); i++)
        if (terms_have(terms, index, tens[i]))
            return INT64_C(10) * (i + 2);
    return terms_have(terms, index, "hundred")    ? HUNDRED
           : terms_have(terms, index, "thousand") ? THOUSAND
                                                  : NO_NUMBER;
}

/* "sixty six" and "two hundred ten" are one number each, but "six twelve" is two. */
static void join_spelt(Terms *terms, int32_t index)
{
    int64_t value = spelt_value(terms, index);
    int64_t last = value;
    for (int64_t next; (next = spelt_value(terms, index + 1)) > 0 && value < LARGEST_SPELT;
         last = next) {
        if (next == HUNDRED && last < HUNDRED)
            value += value % HUNDRED * (HUNDRED - 1);
        else if (next == THOUSAND && last < THOUSAND)
            value *= THOUSAND;
        else if (next < HUNDRED && (last >= HUNDRED || (last >= 20 && next < 10)))
            value += next;
        else
            break;
        terms_drop(terms, index + 1, 1);
    }
    terms->at[index] = (Term){TERM_NUMBER, .number = value, .is_spelt = true};
    snprintf(terms->at[index].text, TERM_SIZE, "%" PRId64, value);
}

static void note_amount_word(Terms *terms, int32_t index)
{
    static const struct {
        const char *words;
        Term term;
    } amounts[] = {{"dollar buck", {TERM_MONEY, "1", 1, true}},
                   {"nickel", {TERM_MONEY, "5", 5, true}},
                   {"quarter", {TERM_MONEY, "25", 25, true}},
                   {"single", {TERM_TIMES, "1", 1, true}},
                   {"double", {TERM_TIMES, "2", 2, true}},
                   {"triple", {TERM_TIMES, "3", 3, true}},
                   {"full max maximum", {TERM_FULL, "full", NO_NUMBER, true}},
                   {"and n", {TERM_AND, "and", NO_NUMBER, true}}};
    for (int32_t i = 0; i < COUNT_OF(amounts); i++)
        if (terms_have(terms, index, amounts[i].words))
            terms->at[index] = amounts[i].term;
}

bool terms_read(const Words *words, Terms *terms)
{
    terms->count = 0;
    for (int32_t i = 0; i < words->count; i++)
        if (!cut_word(words->at[i], terms))
            return false;
    for (int32_t i = 0; i < terms->count; i++) {
        Term *const term = &terms->at[i];
        if (terms_have(terms, i, "$") && i + 1 < terms->count && term[1].kind == TERM_NUMBER) {
            terms_drop(terms, i, 1);
            term->kind = TERM_MONEY;
        }
        if (spelt_value(terms, i) != NO_NUMBER)
            join_spelt(terms, i);
        note_amount_word(terms, i);
        const bool is_money = terms_have(terms, i + 1, "dollar dollars buck bucks");
        if ((term->kind == TERM_NUMBER || (term->kind == TERM_MONEY && is_money)) &&
            (is_money || terms_have(terms, i + 1, "x × times"))) {
            term->kind = is_money ? TERM_MONEY : TERM_TIMES;
            terms_drop(terms, i + 1, 1);
        }
    }
    return true;
}
