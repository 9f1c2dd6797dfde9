/* What each drill gives the one that runs them. */
#ifndef FELT_LEARN_DRILLS_H
#define FELT_LEARN_DRILLS_H

#include "felt/learn/drill.h"

typedef struct DrillKind {
    DrillName name;
    size_t own_size;
    void (*begin)(Drill *drill); /* This and `end` may be NULL. */
    void (*end)(Drill *drill);
    void (*ask)(Drill *drill);
    DrillVerdict (*judge)(Drill *drill, int64_t answer); /* A Verb, or a number in hundredths. */
    void (*question_json)(const Drill *drill, Json *json);
} DrillKind;

extern const DrillKind STRATEGY_DRILL;
extern const DrillKind COUNT_DRILL;
extern const DrillKind PAYOUTS_DRILL;

static inline int32_t drill_pick(Drill *drill, int32_t count)
{
    return (int32_t)rng_below(&drill->rng, (uint32_t)count);
}

static inline void question_add_action(DrillQuestion *question, Action action)
{
    question->actions[question->action_count++] = action;
}

#endif
