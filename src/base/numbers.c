#include "felt/base/numbers.h"

#include "felt/base/text.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { NOT_A_NUMERAL = -1, TEN = 10, HUNDRED = 100, THOUSAND = 1000, MYRIAD = 10000 };
enum { MILLION = 1000000, LARGEST_SPELT = 1000000000 };

static int64_t word_value(const char *word)
{
    static const char *const small[] = {"zero",    "one",     "two",       "three",    "four",
                                        "five",    "six",     "seven",     "eight",    "nine",
                                        "ten",     "eleven",  "twelve",    "thirteen", "fourteen",
                                        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"};
    static const char *const tens[] = {"twenty", "thirty",  "forty",  "fifty",
                                       "sixty",  "seventy", "eighty", "ninety"};
    for (int32_t i = 0; i < COUNT_OF(small); i++)
        if (word_is(word, small[i]))
            return i;
    for (int32_t i = 0; i < COUNT_OF(tens); i++)
        if (word_is(word, tens[i]))
            return (int64_t)TEN * (i + 2);
    return word_is(word, "hundred")    ? HUNDRED
           : word_is(word, "thousand") ? THOUSAND
           : word_is(word, "million")  ? MILLION
                                       : NOT_A_NUMERAL;
}

bool spelt_number_add(SpeltNumber *number, const char *word)
{
    const int64_t next = word_value(word);
    const int64_t last = number->last;
    if (next == NOT_A_NUMERAL || (number->is_begun && next == 0) || number->value >= LARGEST_SPELT)
        return false;
    if (!number->is_begun || (next < HUNDRED && (last >= HUNDRED || (last >= 20 && next < TEN))))
        number->value += next;
    else if (next >= HUNDRED && last < next) /* It multiplies only the part that is below it. */
        number->value += number->value % next * (next - 1);
    else
        return false;
    number->last = next;
    number->is_begun = true;
    return true;
}

/* "a hundred and twenty-five" */
static bool read_english(char *text, int64_t *value)
{
    SpeltNumber number = {0};
    for (const char *word; (word = strsep(&text, " -")) != NULL;) {
        const bool joins =
            number.is_begun ? word_is(word, "and") && number.last >= HUNDRED : word_is(word, "a");
        if (!(joins && text != NULL) && word[0] != '\0' && !spelt_number_add(&number, word))
            return false;
    }
    *value = number.value;
    return number.is_begun;
}

static int32_t numeral_value(Rune rune)
{
    static const struct {
        Rune sign;
        int32_t value;
    } numerals[] = {{L'零', 0}, {L'一', 1},   {L'二', 2},       {L'两', 2},        {L'三', 3},
                    {L'四', 4}, {L'五', 5},   {L'六', 6},       {L'七', 7},        {L'八', 8},
                    {L'九', 9}, {L'十', TEN}, {L'百', HUNDRED}, {L'千', THOUSAND}, {L'万', MYRIAD}};
    for (int32_t i = 0; i < COUNT_OF(numerals); i++)
        if (rune == numerals[i].sign)
            return numerals[i].value;
    return NOT_A_NUMERAL;
}

bool take_chinese_number(const char **text, int64_t *number)
{
    const char *end = *text;
    int32_t sum = 0;
    int32_t digit = 0;
    int32_t last_unit = INT32_MAX;
    int32_t last_place = 1; /* A last digit is one place below its unit: 一百五 is 150. */
    for (const char *next = end;; end = next) {
        const int32_t value = numeral_value(text_next(&next));
        /* After a digit, another begins the next number, as in 对子六五块. */
        if (value == NOT_A_NUMERAL || (value < TEN && digit > 0))
            break;
        if (value < TEN) {
            digit = value;
            last_place = value == 0 ? 1 : last_place;
            continue;
        }
        if (value == MYRIAD && sum < MYRIAD && sum + digit > 0)
            sum = (sum + digit) * MYRIAD;
        else if (value < last_unit && (digit > 0 || value == TEN))
            sum += max32(digit, 1) * value;
        else
            return false;
        digit = 0;
        last_unit = value;
        last_place = value / TEN;
    }
    const bool has_numerals = end > *text;
    *number = sum + digit * last_place;
    *text = end;
    return has_numerals;
}

/* How many places a suffix moves the point; NOT_A_NUMERAL if it is no suffix. */
static int32_t suffix_places(const char *suffix)
{
    static const struct {
        const char *words;
        int32_t places;
    } suffixes[] = {{"k thousand 千", 3}, {"万", 4}, {"m million", 6}, {"亿", 8}, {"b billion", 9}};
    int64_t exponent = 0;
    if ((suffix[0] == 'e' || suffix[0] == 'E') && parse_integer(suffix + 1, 0, 99, &exponent))
        return (int32_t)exponent;
    suffix += suffix[0] == ' ';
    for (int32_t i = 0; i < COUNT_OF(suffixes); i++)
        if (word_in(suffix, suffixes[i].words))
            return suffixes[i].places;
    return suffix[0] == '\0' ? 0 : NOT_A_NUMERAL;
}

/* Digit by digit, because a double would round. */
static NumberReading read_digits(const char *text, int64_t *hundredths)
{
    const size_t length = strspn(text, DIGITS ",_");
    const bool has_point = text[length] == '.';
    const char *const decimals = text + length + has_point;
    const int32_t decimal_count = (int32_t)strspn(decimals, DIGITS);
    const int32_t shift = suffix_places(decimals + decimal_count);
    uint64_t value = 0;
    if (!parse_unsigned(phrase("%.*s", (int32_t)length, text).text, &value))
        return strspn(text, DIGITS ",") > 19 ? NUMBER_IS_TOO_LARGE : NUMBER_IS_NONE;
    /* This refuses 1.000 too, which is a thousand to half the world. */
    if (shift == NOT_A_NUMERAL || decimal_count > shift + 2 || (has_point && decimal_count == 0))
        return NUMBER_IS_NONE;
    for (int32_t place = 0; place < shift + 2; place++) {
        if (value >= INT64_MAX / TEN)
            return NUMBER_IS_TOO_LARGE;
        value = value * TEN + (place < decimal_count ? (uint64_t)(decimals[place] - '0') : 0);
    }
    *hundredths = (int64_t)value;
    return NUMBER_IS_READ;
}

/* Cuts a sign off the start of `*text`, and returns 1 or -1. */
static int32_t take_sign(char **text)
{
    static const struct {
        const char *word;
        int32_t sign;
    } signs[] = {{"-", -1}, {"minus ", -1}, {"negative ", -1}, {"负", -1},
                 {"+", 1},  {"plus ", 1},   {"正", 1}};
    for (int32_t i = 0; i < COUNT_OF(signs); i++)
        if (strncasecmp(*text, signs[i].word, strlen(signs[i].word)) == 0) {
            *text = trim(*text + strlen(signs[i].word));
            return signs[i].sign;
        }
    return 1;
}

NumberReading typed_hundredths(const char *text, int64_t *hundredths)
{
    Phrase plain = text_plain(text);
    char *size = trim(plain.text);
    const int32_t sign = take_sign(&size);
    const char *rest = size;
    int64_t value = 0;
    NumberReading reading = read_digits(size, &value);
    if (reading == NUMBER_IS_NONE &&
        (take_chinese_number(&rest, &value) ? *rest == '\0' : read_english(size, &value))) {
        reading = NUMBER_IS_READ;
        value *= HUNDRED;
    }
    if (reading == NUMBER_IS_READ)
        *hundredths = sign * value;
    return reading;
}

bool typed_integer(const char *text, int64_t low, int64_t high, int64_t *number)
{
    int64_t hundredths = 0;
    if (typed_hundredths(text, &hundredths) != NUMBER_IS_READ || hundredths % HUNDRED != 0 ||
        hundredths / HUNDRED < low || hundredths / HUNDRED > high)
        return false;
    *number = hundredths / HUNDRED;
    return true;
}
