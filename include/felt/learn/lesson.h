/* Lessons: the files of assets/lessons, and the runner that takes a player through one at a real
 * table. */
#ifndef FELT_LEARN_LESSON_H
#define FELT_LEARN_LESSON_H

#include "felt/session/session.h"
#include "felt/store/progress.h"

typedef struct LessonInfo {
    char name[TOPIC_KEY_SIZE];
    Phrase title;
    const Game *game;
} LessonInfo;

int32_t lesson_count(void);
LessonInfo lesson_at(int32_t index);

/* Its index, or -1 with `error` set. */
int32_t lesson_find(const char *name, Phrase *error);

bool lesson_is_done(const Progress *progress, int32_t index);

/* The first from `from` on that is not done, at this table or with NULL at any; or -1. */
int32_t lesson_next(const Progress *progress, const Game *game, int32_t from);

/* The one to offer to someone at this table: the next, or the first again; or -1. */
int32_t lesson_to_offer(const Game *game, const char *name);

bool lessons_are_begun(const Game *game, const char *name);

/* The name that lessons and drills are kept under: the first person's. */
const char *learner_name(const Seats *seats);

typedef enum StepKind {
    STEP_TELLS,
    STEP_SHOWS, /* The player is shown the move to make. */
    STEP_ASKS,  /* The player is to find it. */
    STEP_FINISHED,
} StepKind;

typedef struct LessonStep {
    StepKind kind;
    int32_t number; /* From 1. */
    Phrase text;
    Phrase command;
    Action move;
    Phrase chips; /* What the text takes the player to have, which the tests check; or nothing. */
    bool is_told; /* For a front end that says each step once. */
} LessonStep;

enum { MOST_LEARNT = 3 };

/* What a lesson has taught, in sentences. */
typedef struct Learnt {
    Phrase at[MOST_LEARNT];
    int32_t count;
} Learnt;

typedef struct Lesson {
    int32_t index;
    int32_t step_count;
    LessonStep step;
    Session *session; /* It is not saved, and whoever plays at it closes it. */
    Progress progress;
    Phrase chart_hint; /* How to open the chart here. */
    Learnt learnt;
    struct WrittenStep *written_steps;
} Lesson;

Lesson *lesson_open(int32_t index, const char *name, const Options *options,
                    const char *chart_hint);
void lesson_close(Lesson *lesson);

/* Whether the action is the step's move. If not, `why` says so, and the move is shown from then on.
 * A `lenient` judge takes any amount on the right spot. The caller then plays `step.move`. */
bool lesson_accepts(Lesson *lesson, Action action, bool lenient, Phrase *why);

/* Once the step has been read, or its move has been played. */
void lesson_advance(Lesson *lesson);

#endif
