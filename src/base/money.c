#include "felt/base/money.h"

#include "felt/base/text.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>

Phrase money_text(Money amount)
{
    const Money size = llabs(amount);
    Phrase text = phrase("%s$%s", amount < 0 ? "-" : "", grouped(size / DOLLAR).text);
    if (size % DOLLAR != 0)
        phrase_add(&text, ".%02" PRId64, size % DOLLAR);
    return text;
}

Phrase money_signed(Money amount)
{
    return phrase("%s%s", amount > 0 ? "+" : "", money_text(amount).text);
}

Phrase money_within(Money amount, bool with_sign, int32_t width)
{
    static const char *const units[] = {"", "k", "M", "B", "T"};
    const char *const sign = amount < 0 ? "-" : with_sign && amount > 0 ? "+" : "";
    Phrase text = phrase("%s%s", sign, money_text(llabs(amount)).text);
    int64_t tenths = llabs(amount) / 10;
    int32_t unit = 0;
    if (text_width(text.text) > width && tenths >= 10)
        text = phrase("%s$%s", sign, grouped(tenths / 10).text);
    if (text_width(text.text) <= width || tenths < 10000)
        return text;
    for (; tenths >= 10000 && unit < COUNT_OF(units) - 1; tenths /= 1000)
        unit++;
    text = phrase("%s$%" PRId64 ".%" PRId64 "%s", sign, tenths / 10, tenths % 10, units[unit]);
    if (text_width(text.text) > width || tenths % 10 == 0)
        text = phrase("%s$%" PRId64 "%s", sign, tenths / 10, units[unit]);
    return text;
}

/* Cuts ".5" or ".50" off `digits`. */
static bool take_cents(char *digits, Money *cents)
{
    char *const point = strchr(digits, '.');
    if (point == NULL)
        return true;
    *point = '\0';
    const size_t places = strlen(point + 1);
    if (places > 2 || strspn(point + 1, "0123456789") != places ||
        !parse_integer(point + 1, 0, 99, cents))
        return false;
    *cents *= places == 1 ? 10 : 1;
    return true;
}

bool money_parse(const char *text, Money *amount, Phrase *error)
{
    const char *start = text + (text[0] == '$');
    const bool negative = *start == '-';
    start += negative || *start == '+';
    start += *start == '$' && text[0] != '$';
    Phrase digits = phrase("%s", start);
    const size_t length = strlen(digits.text);
    if (length > 0 && digits.text[length - 1] == '$')
        digits.text[length - 1] = '\0';

    Money cents = 0;
    uint64_t dollars = 0;
    const bool has_form = take_cents(digits.text, &cents);
    const bool is_number = has_form && parse_unsigned(digits.text, &dollars);
    const bool overflows = !is_number && strspn(digits.text, "0123456789,") > 19;
    if (overflows || (is_number && dollars > MONEY_LIMIT / DOLLAR))
        return fail_with(error, _("%1$s is too large: no amount may pass %2$s."), quoted(text).text,
                         money_text(MONEY_LIMIT).text);
    if (!is_number)
        return fail_with(error, _("%s is not an amount: give whole dollars, such as 25 or $1,000."),
                         quoted(text).text);
    *amount = ((Money)dollars * DOLLAR + cents) * (negative ? -1 : 1);
    return true;
}
