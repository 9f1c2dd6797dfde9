/* Blackjack's drills, and the figures that its lessons quote. */
#ifndef FELT_BLACKJACK_LEARNING_H
#define FELT_BLACKJACK_LEARNING_H

#include "felt/blackjack/hand.h"
#include "felt/blackjack/options.h"
#include "felt/game/drill.h"

extern const DrillKind STRATEGY_DRILL;
extern const DrillKind COUNT_DRILL;
extern const DrillKind INDEX_DRILL;

/* A hand is mastered by this many right answers running. */
enum { MASTERING_STREAK = 2 };

typedef struct Mastery {
    int32_t mastered;
    int32_t hands;
} Mastery;

Mastery progress_mastery(const Progress *progress);

enum { COUNTED_ROUNDS = 2, COUNTED_HANDS = 3 };

/* Cards that are shown at once. */
typedef struct Flash {
    int32_t hand_count;
    Hand hands[COUNTED_HANDS];
} Flash;

/* What the count drill shows before it asks. */
typedef struct CountQuestion {
    bool is_new_shoe;
    int32_t running_before; /* The count before these rounds, in halves. */
    int32_t round_count;
    Flash rounds[COUNTED_ROUNDS]; /* The dealer's hand comes first. */
    int32_t discards;             /* In the tray, where that is to be judged by; else 0. */
    int32_t shoe_size;
} CountQuestion;

const CountQuestion *count_question(const Drill *drill);

/* The nth showing of its cards, from 0. It has no hands past the last. */
Flash question_flash(const CountQuestion *question, Dealing dealing, int32_t index);

/* To the half deck. */
double question_decks_in_tray(const CountQuestion *question);

/* As GameCoach.figure. */
Phrase casino_blackjack_figure(const void *seen, const Setup *setup, const Words *words);

#endif
