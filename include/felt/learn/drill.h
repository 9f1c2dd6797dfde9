/* Drills: one question after another, for as long as the player likes. */
#ifndef FELT_LEARN_DRILL_H
#define FELT_LEARN_DRILL_H

#include "felt/game/drill.h"
#include "felt/options/options.h"
#include "felt/store/progress.h"

/* Those of all the games. */
int32_t drill_count(void);
const DrillKind *drill_at(int32_t index);
const Game *drill_owner(const DrillKind *kind);

/* NULL, with `error` set, if there is none. */
const DrillKind *drill_find(const char *name, Phrase *error);

/* NULL, with `error` set, if the options do not make a table. */
Drill *drill_open(const DrillKind *kind, const Options *options, Phrase *error);
void drill_close(Drill *drill);

/* These bring the next question. They are false, and change nothing but the verdict's text, for
 * what is no answer. */
bool drill_answer_move(Drill *drill, Verb move, DrillVerdict *verdict);
bool drill_answer_words(Drill *drill, const Words *words, DrillVerdict *verdict);

/* "18 right of 20." */
Phrase drill_score_text(const Drill *drill);

void drill_question_json(const Drill *drill, Json *json);

/* What is done, how the drills have gone, and what is missed most, in sentences. */
void progress_report(const Progress *progress, Buffer *out);

#endif
