/* What a game gives the runner of drills: one question after another, and a verdict on each answer.
 */
#ifndef FELT_GAME_DRILL_H
#define FELT_GAME_DRILL_H

#include "felt/base/rng.h"
#include "felt/game/game.h"
#include "felt/game/progress.h"

enum { MOST_SCENE_ACTIONS = 10 };

typedef struct DrillQuestion {
    Phrase text;
    Phrase gist;   /* What it asks, less the details that make no difference. May be empty. */
    Phrase brief;  /* It in a few words, for a list of misses. */
    VerbSet moves; /* It is answered with one of these; or if there are none, with a number. */
    int32_t action_count;
    Action actions[MOST_SCENE_ACTIONS]; /* What sets a fresh table for it. */
} DrillQuestion;

typedef struct DrillVerdict {
    bool is_right;
    Phrase text;
    Phrase best;       /* The right answer, as it is typed. */
    Phrase best_label; /* And as people read it. */
} DrillVerdict;

/* So many others come before a question is asked again. */
enum { QUESTIONS_BETWEEN = 2 };

typedef struct Drill {
    const DrillKind *kind;
    const Game *game; /* Whose house rules it goes by. */
    Setup setup;
    Rng rng;
    Progress progress;
    int64_t asked; /* Answers so far. */
    int64_t right;
    DrillQuestion question;
    Phrase recent[QUESTIONS_BETWEEN]; /* The gists of the last questions. */
    void *own;
} Drill;

struct DrillKind {
    const char *name;
    const char *title; /* These three are N_() strings. */
    const char *blurb;
    const char *if_no_number; /* What to say to an answer that should have been one. */
    size_t own_size;
    void (*ask)(Drill *drill);
    DrillVerdict (*judge)(Drill *drill, int64_t answer); /* A Verb, or a number in hundredths. */
    void (*question_json)(const Drill *drill, Json *json);

    /* The rest may be NULL. */
    void (*begin)(Drill *drill);
    void (*end)(Drill *drill);
    void (*tell_scene)(const Drill *drill, Buffer *out); /* What line mode says before asking. */
    Phrase (*mastery)(const Progress *progress); /* A sentence on how much has been learnt. */
    void (*tell_misses)(const Progress *progress, Buffer *out);
};

static inline int32_t drill_pick(Drill *drill, int32_t count)
{
    return (int32_t)rng_below(&drill->rng, (uint32_t)count);
}

static inline void question_add_action(DrillQuestion *question, Action action)
{
    question->actions[question->action_count++] = action;
}

#endif
