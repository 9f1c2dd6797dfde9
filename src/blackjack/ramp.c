#include "felt/blackjack/ramp.h"

#include "felt/base/numbers.h"
#include "felt/base/text.h"
#include "felt/base/words.h"

#include <string.h>

enum { FARTHEST_COUNT = 9999, WIDEST_SPREAD = 1000 };

Money ramp_step_bet(const Ramp *ramp, int32_t step, Money base)
{
    Money bet = ramp->amounts[step];
    if (!ramp->is_in_dollars && __builtin_mul_overflow(bet, base / DOLLAR, &bet))
        return STAKE_LIMIT;
    return whole_dollars(bet);
}

Money bettor_bet(const Bettor *bettor, int32_t count)
{
    int32_t step = bettor->ramp.length - 1;
    while (step > 0 && bettor->ramp.counts[step] > count)
        step--;
    return step < 0 ? bettor->base
                    : min64(ramp_step_bet(&bettor->ramp, step, bettor->base), bettor->maximum);
}

Phrase counts_text(int32_t from, int32_t below)
{
    if (below == INT32_MAX)
        return from == INT32_MIN ? phrase("%s", _("any count")) : phrase(_("%+d or more"), from);
    if (from == INT32_MIN || from == below - 1)
        return phrase(from == INT32_MIN ? _("%+d or less") : "%+d", below - 1);
    return phrase(_("%1$s to %2$s"), phrase("%+d", from).text, phrase("%+d", below - 1).text);
}

Phrase ramp_step_text(const Ramp *ramp, int32_t step)
{
    return counts_text(step > 0 ? ramp->counts[step] : INT32_MIN,
                       step + 1 < ramp->length ? ramp->counts[step + 1] : INT32_MAX);
}

/* What has been read of a ramp so far. */
typedef struct RampReading {
    Ramp ramp;
    bool has_counts;
    bool has_base_bets;
    int64_t count; /* Of the last item. */
    int32_t items;
} RampReading;

/* Among pairs, the comma of $1,000 parts nothing. */
static Phrase next_item(const char **list, bool has_counts)
{
    Phrase item = typed_item_next(list);
    for (const char *rest = *list; has_counts && rest != NULL; *list = rest) {
        const Phrase more = typed_item_next(&rest);
        const bool groups = strlen(more.text) == 3 && strspn(more.text, "0123456789") == 3;
        if (!groups && more.text[0] != ':' &&
            strchr(item.text, ':') != item.text + strlen(item.text) - 1)
            break;
        phrase_add(&item, "%s", more.text);
    }
    return item;
}

static bool read_count(RampReading *reading, Phrase *item, const char **bet, Phrase *error)
{
    char *const colon = strchr(item->text, ':');
    int64_t count = reading->items + 1;
    *bet = colon != NULL ? colon + 1 : item->text;
    if (reading->has_counts &&
        (colon == NULL ||
         !typed_integer(phrase("%.*s", (int32_t)(colon - item->text), item->text).text,
                        -FARTHEST_COUNT, FARTHEST_COUNT, &count)))
        return fail_with(error, _("%s is not a whole count, a colon and a bet."),
                         quoted(item->text).text);
    if (reading->items++ > 0 && count <= reading->count)
        return fail_with(error, _("The counts must rise, but %1$+d comes after %2$+d."),
                         (int32_t)count, (int32_t)reading->count);
    reading->count = count;
    return true;
}

static bool read_step(RampReading *reading, Phrase item, Phrase *error)
{
    Ramp *const ramp = &reading->ramp;
    const char *bet = NULL;
    int64_t amount = 0;
    if (!read_count(reading, &item, &bet, error))
        return false;
    const bool is_in_dollars = bet[0] == '$';
    if (typed_hundredths(bet + is_in_dollars, &amount) != NUMBER_IS_READ || amount < 0 ||
        amount > MONEY_LIMIT)
        return fail_with(error, _("%s is not a number of base bets or of dollars."),
                         quoted(bet).text);
    ramp->is_in_dollars |= is_in_dollars && amount > 0;
    reading->has_base_bets |= !is_in_dollars && amount > 0;
    if (ramp->is_in_dollars && reading->has_base_bets)
        return fail_with(error, _("Some of these bets are in dollars, and some could be dollars or "
                                  "base bets: give a $ to all or to none."));
    if (ramp->length > 0 && amount == ramp->amounts[ramp->length - 1])
        return true;
    if (ramp->length == MOST_RAMP_STEPS || reading->count > FARTHEST_COUNT)
        return fail_with(error, _("A ramp has at most %d steps."), MOST_RAMP_STEPS);
    ramp->counts[ramp->length] = (int16_t)reading->count;
    ramp->amounts[ramp->length++] = amount;
    return true;
}

static bool read_steps(const char *list, Ramp *ramp, Phrase *error)
{
    RampReading reading = {.has_counts = strchr(list, ':') != NULL};
    while (list != NULL)
        if (!read_step(&reading, next_item(&list, reading.has_counts), error))
            return false;
    if (!reading.has_base_bets && !reading.ramp.is_in_dollars)
        return fail_with(
            error, _("This ramp never bets. A shell drops dollars that are not in single quotes."));
    *ramp = reading.ramp;
    return true;
}

bool ramp_read(const char *text, void *ramp, Phrase *error)
{
    Phrase plain = text_plain(text);
    if (word_is(trim(plain.text), "off") || word_is(trim(plain.text), _("off"))) {
        *(Ramp *)ramp = (Ramp){0};
        return true;
    }
    if (read_steps(trim(plain.text), ramp, error))
        return true;
    phrase_then(error,
                phrase(_("These work: %1$s and %2$s."), "-1:0,0:1,2:4,4:12", "'0:$10,2:$40'").text);
    return false;
}

Phrase ramp_write(const void *ramp)
{
    const Ramp *const steps = ramp;
    Phrase text = phrase("%s", steps->length == 0 ? "off" : "");
    for (int32_t i = 0; i < steps->length; i++)
        phrase_add(&text, "%s%d:%s%.12g", i > 0 ? "," : "", steps->counts[i],
                   steps->is_in_dollars ? "$" : "", (double)steps->amounts[i] / WHOLE_BET);
    return text;
}

/* 1-12, 1:12 or 1 to 12; and a bare 12 is from 1. */
bool spread_read(const char *text, void *spread, Phrase *error)
{
    const Phrase plain = text_plain(text);
    const size_t first = strcspn(plain.text, "-:t.,到至");
    const char *const second = plain.text + first + strspn(plain.text + first, "-:to.,到至 ");
    const bool is_bare = plain.text[first] == '\0';
    int64_t least = 1;
    int64_t most = 0;
    const bool is_fraction = plain.text[first] == '.' && plain.text[first + 1] != '.';
    if (is_fraction ||
        (!is_bare && !typed_integer(phrase("%.*s", (int32_t)first, plain.text).text, 0,
                                    WIDEST_SPREAD, &least)) ||
        !typed_integer(is_bare ? plain.text : second, max64(least, 1), WIDEST_SPREAD, &most))
        return fail_with(
            error,
            _("%1$s is not a spread: give the least and then the most whole base bets, "
              "up to %2$s, as 1-12 or 0-12."),
            quoted(text).text, grouped(WIDEST_SPREAD).text);
    *(Spread *)spread = (Spread){(int32_t)least, (int32_t)most};
    return true;
}

Phrase spread_write(const void *spread)
{
    return phrase("%d-%d", ((const Spread *)spread)->least, ((const Spread *)spread)->most);
}
