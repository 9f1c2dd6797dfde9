#include "felt/base/money.h"

#include "felt/base/numbers.h"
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

/* `text` without its "$" or "dollars". */
static Phrase without_unit(const char *text)
{
    static const char *const units[] = {" dollars", " dollar", " bucks", "美元", "元", "块", "$"};
    Phrase plain = text_plain(text);
    char *const number = trim(plain.text);
    const size_t length = strlen(number);
    for (int32_t i = 0; i < COUNT_OF(units); i++)
        if (length > strlen(units[i]) && word_is(number + length - strlen(units[i]), units[i]))
            number[length - strlen(units[i])] = '\0';
    const size_t before = strcspn(number, "$0123456789");
    return phrase("%.*s%s", (int32_t)before, number, number + before + (number[before] == '$'));
}

bool money_parse(const char *text, Money *amount, Phrase *error)
{
    Money cents = 0;
    const NumberReading reading = typed_hundredths(without_unit(text).text, &cents);
    if (reading == NUMBER_IS_TOO_LARGE || llabs(cents) / DOLLAR > MONEY_LIMIT / DOLLAR)
        return fail_with(error, _("%1$s is too large: no amount may pass %2$s."), quoted(text).text,
                         money_text(MONEY_LIMIT).text);
    if (reading == NUMBER_IS_NONE)
        return fail_with(error, _("%s is not an amount: give whole dollars, such as 25 or $1,000."),
                         quoted(text).text);
    *amount = cents;
    return true;
}
