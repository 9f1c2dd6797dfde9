/* The long searches at the end of a tournament, done on a worker so that no key waits for them. */
#ifndef FELT_SESSION_THINKER_H
#define FELT_SESSION_THINKER_H

#include "felt/table/grade.h"
#include "felt/table/table.h"

/* On one position: the move of a computer that is on turn, or else the coach's advice. */
typedef struct Thought {
    bool has_move;
    Action move;
    bool has_advice;
    Advice advice;
} Thought;

/* As table_advise, with chances in order and the bets that people have made. It does not use the
 * worker. */
bool advise_in_full(Table *table, int32_t viewer, Advice *advice);

typedef struct Thinker Thinker;

/* `keep` is given each grade, in order and on the caller's thread. */
Thinker *thinker_open(const Table *table, GradeKeeper *keep, void *context);

/* Finishes the grades first. Takes NULL too. */
void thinker_close(Thinker *thinker);

/* For an action that is about to be played. One that will be refused gets no grade. */
void thinker_grade(Thinker *thinker, const Table *table, Action action);

/* Hands over the grades that are ready. False while some are left. */
bool thinker_keep_grades(Thinker *thinker);

/* Good until the next call; or NULL, to be asked again soon. Grades go first. */
const Thought *thinker_ask(Thinker *thinker, const Table *table);

#endif
