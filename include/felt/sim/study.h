/* A simulation on a thread of its own, whose answer grows surer while a screen shows it. */
#ifndef FELT_SIM_STUDY_H
#define FELT_SIM_STUDY_H

#include "felt/sim/forecast.h"

typedef struct Study Study;

typedef enum StudyStage { STUDY_PREPARES, STUDY_GROWS, STUDY_IS_DONE, STUDY_HAS_FAILED } StudyStage;

/* Makes an answer from a game's own sums. */
typedef void StudyReader(const Summary *summary, void *answer);

/* Its answers are `size` bytes. With a NULL reader they are Forecasts, of trips. */
Study *study_open(StudyReader *read, size_t size);

/* These two never wait for any work. The first drops the last question, and gives `options` a seed
 * if they have none, so that every question has the same cards or dice. */
void study_ask(Study *study, const Game *game, Options *options);

/* It sets `answer` once there is one, and `error` if it has failed. */
StudyStage study_look(Study *study, void *answer, Phrase *error);

/* From 0 to 1, while it prepares. */
double study_share_prepared(Study *study);

/* When a screen should look again; `never` once there will be nothing new. */
static inline int64_t study_next_look(StudyStage stage, int64_t now, int64_t never)
{
    enum { LOOK_EVERY_MS = 60 };
    return stage >= STUDY_IS_DONE ? never : now + LOOK_EVERY_MS / (stage == STUDY_GROWS ? 1 : 4);
}

void study_close(Study *study);

#endif
