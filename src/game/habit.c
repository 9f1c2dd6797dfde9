#include "felt/game/habit.h"

#include "felt/base/words.h"

enum { LARGEST_HABIT_NUMBER = 100 };

/* "WAY [NUMBER] [WHEN]", where the way is one that all share or is from `first` to `last`. */
static bool read_rule(HabitRules *rules, char *text, HabitWay first, HabitWay last)
{
    static const char *const ways[WAY_COUNT] = {"skill",    "copy",      "minimum",
                                                "maximum",  "percent",   "times",
                                                "stand-on", "hit-below", "guess"};
    static const char *const times[WHEN_COUNT] = {"always",    "leading",    "late",
                                                  "after-win", "after-loss", "after-tie"};
    const Words words = words_split(text);
    HabitRule rule = {0};
    while (words.count > 0 && rule.way < WAY_COUNT && !word_is(words.at[0], ways[rule.way]))
        rule.way++;
    const int32_t used = rule.way >= WAY_PERCENT ? 2 : 1;
    int64_t number = 0;
    if (rules->count == MOST_HABIT_RULES || words.count < used || words.count > used + 1 ||
        (rule.way > WAY_COPY && (rule.way < first || rule.way > last)) ||
        (used == 2 && !parse_integer(words.at[1], 1,
                                     rule.way == WAY_GUESS ? 10 : LARGEST_HABIT_NUMBER, &number)))
        return false;
    rule.number = (int32_t)number;
    while (words.count > used && rule.when < WHEN_COUNT &&
           !word_is(words.at[used], times[rule.when]))
        rule.when++;
    rules->at[rules->count++] = rule;
    return rule.when < WHEN_COUNT;
}

bool habit_read_bet(void *member, Pair pair)
{
    return read_rule(member, pair.value, WAY_MINIMUM, WAY_TIMES);
}

bool habit_read_play(void *member, Pair pair)
{
    return read_rule(member, pair.value, WAY_STAND, WAY_GUESS);
}

bool habit_is_late(const Habit *habit, int64_t played, int64_t length)
{
    return (length > 0 ? length - played : HABIT_SET_ROUNDS - played % HABIT_SET_ROUNDS) <=
           habit->late;
}

bool habit_applies(HabitRule rule, const HabitView *view)
{
    switch (rule.when) {
    case WHEN_LEADING: return view->leads;
    case WHEN_LATE: return view->is_late;
    case WHEN_AFTER_WIN: return view->has_last && view->last_gain > 0;
    case WHEN_AFTER_LOSS: return view->has_last && view->last_gain < 0;
    case WHEN_AFTER_TIE: return view->has_last && view->last_gain == 0;
    default: return true;
    }
}

HabitRule habit_bet_rule(const Habit *habit, const HabitView *view)
{
    for (int32_t i = 0; i < habit->bets.count; i++)
        if (habit_applies(habit->bets.at[i], view))
            return habit->bets.at[i];
    return (HabitRule){.way = WAY_MINIMUM};
}

Money habit_stake(HabitRule rule, const HabitView *view)
{
    const Money share = view->chips / 100 * rule.number + view->minimum / 2;
    const Money wanted = rule.way == WAY_MAXIMUM   ? view->maximum
                         : rule.way == WAY_PERCENT ? share - share % view->minimum
                         : rule.way == WAY_TIMES   ? view->last_stake * rule.number
                                                   : view->minimum;
    return max64(view->minimum, whole_dollars(min64(wanted, min64(view->chips, view->maximum))));
}
