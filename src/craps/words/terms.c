#include "terms.h"

#include "felt/base/numbers.h"
#include "felt/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

void terms_drop(Terms *terms, int32_t index, int32_t count)
{
    terms->count -= count;
    memmove(terms->at + index, terms->at + index + count,
            (size_t)(terms->count - index) * sizeof(Term));
}

bool term_is(const Terms *terms, int32_t index, TermKind kind)
{
    return index >= 0 && index < terms->count && terms->at[index].kind == kind;
}

bool terms_have(const Terms *terms, int32_t index, const char *list)
{
    return term_is(terms, index, TERM_WORD) && word_in(terms->at[index].text, list);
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
    const bool has_suffix = text[length] != '\0' && strchr("$kKM", text[length]) != NULL &&
                            (text[length] == '$' || !isalpha((uint8_t)text[length + 1]));
    return length + has_suffix;
}

static const char *read_number(const char *text, size_t length, Term *term)
{
    snprintf(term->text, sizeof term->text, "%.*s", (int32_t)length, text);
    term->kind = strchr(term->text, '$') != NULL ? TERM_MONEY : TERM_NUMBER;
    if (!typed_integer(term->text, 0, INT32_MAX, &term->number))
        term->number = NO_NUMBER;
    return text + length;
}

/* Apostrophes are dropped, so that "don't" and "dont" are one word. */
static const char *read_word(const char *text, Term *term)
{
    do {
        const size_t length = strlen(term->text);
        if (*text != '\'' && length + 1 < sizeof term->text)
            term->text[length] = (char)((uint8_t)*text < 0x80 ? tolower(*text) : *text);
        text++;
    } while (*text != '\0' && strchr("0123456789$,&/-_.! \t", *text) == NULL);
    return text;
}

bool terms_add(Terms *terms, const char *word, int32_t index)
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
        *term = (Term){.number = NO_NUMBER, .word = index};
        if (digits > 0) {
            text = read_number(text, digits, term);
        } else if (strchr(",&/", *text) != NULL) {
            *term = (Term){TERM_AND, "and", NO_NUMBER, false, index};
            text++;
        } else {
            text = read_word(text, term);
        }
    }
    return true;
}

void terms_join_spelt(Terms *terms, int32_t index)
{
    SpeltNumber number = {0};
    Term *const term = &terms->at[index];
    if (!spelt_number_add(&number, term->text))
        return;
    while (index + 1 < terms->count && spelt_number_add(&number, term[1].text))
        terms_drop(terms, index + 1, 1);
    term->kind = TERM_NUMBER;
    term->number = number.value;
    term->is_spelt = true;
    snprintf(term->text, TERM_SIZE, "%" PRId64, number.value);
}

static void note_amount_word(Terms *terms, int32_t index)
{
    static const struct {
        const char *words;
        Term term;
    } amounts[] = {{"dollar buck", {TERM_MONEY, "1", 1, true, 0}},
                   {"nickel", {TERM_MONEY, "5", 5, true, 0}},
                   {"quarter", {TERM_MONEY, "25", 25, true, 0}},
                   {"single", {TERM_TIMES, "1", 1, true, 0}},
                   {"double", {TERM_TIMES, "2", 2, true, 0}},
                   {"triple", {TERM_TIMES, "3", 3, true, 0}},
                   {"full max maximum", {TERM_FULL, "full", NO_NUMBER, true, 0}},
                   {"and n", {TERM_AND, "and", NO_NUMBER, true, 0}}};
    for (int32_t i = 0; i < COUNT_OF(amounts); i++)
        if (terms_have(terms, index, amounts[i].words)) {
            const int32_t word = terms->at[index].word;
            terms->at[index] = amounts[i].term;
            terms->at[index].word = word;
        }
}

bool terms_read(const Words *words, Terms *terms)
{
    terms->count = 0;
    for (int32_t i = 0; i < words->count; i++)
        if (!terms_add(terms, words->at[i], i))
            return false;
    for (int32_t i = 0; i < terms->count; i++) {
        Term *const term = &terms->at[i];
        if (terms_have(terms, i, "$") && term_is(terms, i + 1, TERM_NUMBER)) {
            terms_drop(terms, i, 1);
            term->kind = TERM_MONEY;
        }
        terms_join_spelt(terms, i);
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
