#include "felt/game/advice.h"

#include <assert.h>

void advice_add(Advice *advice, Action action, double value)
{
    assert(advice->count < MAX_ADVISED);
    advice->at[advice->count] = (Advised){action, value};
    if (value > advice->at[advice->best].value + SAME_VALUE)
        advice->best = advice->count;
    advice->count++;
}

void advice_sort(Advice *advice)
{
    for (int32_t i = 1; i < advice->count; i++) {
        const Advised choice = advice->at[i];
        int32_t place = i;
        for (; place > 0 && choice.value > advice->at[place - 1].value + SAME_VALUE; place--)
            advice->at[place] = advice->at[place - 1];
        advice->at[place] = choice;
    }
    advice->best = 0;
}

Phrase teaching_text(const char *situation, Verb move, const char *because)
{
    /* TRANSLATORS: "On 13 against a 6, stand, because the dealer busts 42% of the time." */
    return phrase(_("On %1$s, %2$s, because %3$s."), situation, verb_label(move), because);
}
