#include "felt/game/advice.h"

#include <stdio.h>

/* Differences below this are rounding. */
static const double SAME_VALUE = 1e-12;

void advice_add(Advice *advice, Action action, const char *label, double value)
{
    if (advice->count == MAX_ADVISED)
        return;
    Advised *const choice = &advice->at[advice->count];
    *choice = (Advised){.action = action, .value = value};
    snprintf(choice->label, sizeof choice->label, "%s", label);
    if (value > advice->at[advice->best].value + SAME_VALUE)
        advice->best = advice->count;
    advice->count++;
}
