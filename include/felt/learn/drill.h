/* Drills: one question after another, for as long as the player likes. */
#ifndef FELT_LEARN_DRILL_H
#define FELT_LEARN_DRILL_H

#include "felt/base/rng.h"
#include "felt/blackjack/hand.h"
#include "felt/options/options.h"
#include "felt/store/progress.h"

typedef enum DrillId { DRILL_STRATEGY, DRILL_COUNT, DRILL_PAYOUTS, DRILL_ID_COUNT } DrillId;

typedef struct DrillName {
    const char *name;
    const char *title; /* These two are N_() strings. */
    const char *blurb;
    const Game *game; /* Whose house rules it goes by. */
} DrillName;

DrillName drill_named(DrillId id);

/* DRILL_ID_COUNT, with `error` set, if there is none. */
DrillId drill_find(const char *name, Phrase *error);

enum { MOST_SCENE_ACTIONS = 8, COUNTED_ROUNDS = 2, COUNTED_HANDS = 3 };

/* Cards that are shown at once. */
typedef struct Flash {
    int32_t hand_count;
    Hand hands[COUNTED_HANDS];
} Flash;

typedef struct DrillQuestion {
    Phrase text;
    Phrase gist;   /* What it asks, less the details that make no difference. May be empty. */
    VerbSet moves; /* It is answered with one of these; or if there are none, with a number. */
    int32_t action_count;
    Action actions[MOST_SCENE_ACTIONS]; /* What sets a fresh table for it. */
    /* The count drill's cards come before its question. */
    bool is_new_shoe;
    int32_t round_count;
    Flash rounds[COUNTED_ROUNDS]; /* The dealer's hand comes first. */
    int32_t discards;             /* In the tray, where that is to be judged by; else 0. */
    int32_t shoe_size;
} DrillQuestion;

/* The nth showing of its cards, from 0. It has no hands past the last. */
Flash question_flash(const DrillQuestion *question, Dealing dealing, int32_t index);

/* To the half deck. */
double question_decks_in_tray(const DrillQuestion *question);

typedef struct DrillVerdict {
    bool is_right;
    Phrase text;
    Phrase best; /* The right answer, as it is typed. */
} DrillVerdict;

/* So many others come before a question is asked again. */
enum { QUESTIONS_BETWEEN = 2 };

typedef struct Drill {
    DrillId id;
    Setup setup;
    Rng rng;
    Progress progress;
    int64_t asked; /* Answers so far. */
    int64_t right;
    int64_t streak;
    DrillQuestion question;
    Phrase recent[QUESTIONS_BETWEEN]; /* The gists of the last questions. */
    void *own;
} Drill;

/* NULL, with `error` set, if the options do not make a table. */
Drill *drill_open(DrillId id, const Options *options, Phrase *error);
void drill_close(Drill *drill);

/* These bring the next question. They are false, and change nothing but the verdict's text, for
 * what is no answer. */
bool drill_answer_move(Drill *drill, Verb move, DrillVerdict *verdict);
bool drill_answer_words(Drill *drill, const Words *words, DrillVerdict *verdict);

/* "18 right of 20." */
Phrase drill_score_text(const Drill *drill);

void drill_question_json(const Drill *drill, Json *json);

/* A hand is mastered by this many right answers running. */
enum { MASTERING_STREAK = 2 };

typedef struct Mastery {
    int32_t mastered;
    int32_t hands;
} Mastery;

Mastery progress_mastery(const Progress *progress);

/* A line for each of the hands that are missed most, and not mastered since. Returns how many. */
int32_t progress_most_missed(const Progress *progress, int32_t most, Buffer *out);

/* What is done, how the drills have gone, and the most-missed hands, in sentences. */
void progress_report(const Progress *progress, Buffer *out);

#endif
