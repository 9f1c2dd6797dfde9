/* A rival's habit: rules for its bets and its play, of which the first that applies decides. */
#ifndef FELT_GAME_HABIT_H
#define FELT_GAME_HABIT_H

#include "felt/base/money.h"
#include "felt/base/record.h"

typedef enum HabitTime {
    WHEN_ALWAYS,
    WHEN_LEADING,
    WHEN_LATE,
    WHEN_AFTER_WIN,
    WHEN_AFTER_LOSS,
    WHEN_AFTER_TIE,
    WHEN_COUNT,
} HabitTime;

typedef enum HabitWay {
    WAY_SKILL,
    WAY_COPY,
    WAY_MINIMUM, /* From here, only for bets. */
    WAY_MAXIMUM,
    WAY_PERCENT,
    WAY_TIMES,
    WAY_STAND, /* From here, only for play. */
    WAY_HIT,
    WAY_GUESS,
    WAY_COUNT,
} HabitWay;

typedef struct HabitRule {
    HabitWay way;
    int32_t number;
    HabitTime when;
} HabitRule;

enum { MOST_HABIT_RULES = 6 };

typedef struct HabitRules {
    HabitRule at[MOST_HABIT_RULES];
    int32_t count;
} HabitRules;

typedef struct Habit {
    HabitRules bets;
    HabitRules plays;
    int64_t late; /* How many last rounds are late. */
    bool is_never_outbet;
    Phrase spots; /* At a dice table: the token of its main bet, and of any others that it likes. */
} Habit;

/* For the lines "bet" and "play", into HabitRules. */
RecordFieldReader habit_read_bet, habit_read_play;

/* What a habit goes by. All of it is in the open. */
typedef struct HabitView {
    bool leads;
    bool is_late;
    bool has_last;     /* A bet or a round has been decided. */
    int64_t last_gain; /* Only its sign counts. */

    /* The rest is for bets. */
    Money last_stake;
    Money chips;
    Money minimum;
    Money maximum;
} HabitView;

/* A table without an end is taken as one set of this many rounds after another. */
enum { HABIT_SET_ROUNDS = 10 };

/* `length` is 0 at such a table. */
bool habit_is_late(const Habit *habit, int64_t played, int64_t length);

bool habit_applies(HabitRule rule, const HabitView *view);

/* The rule for the next bet, which is the minimum if none applies. */
HabitRule habit_bet_rule(const Habit *habit, const HabitView *view);

/* The nearest legal stake. The table works out WAY_SKILL and WAY_COPY, which give the minimum. */
Money habit_stake(HabitRule rule, const HabitView *view);

#endif
