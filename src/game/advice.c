#include "felt/game/advice.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>

void advice_add(Advice *advice, Action action, double value)
{
    assert(advice->count < MAX_ADVISED);
    advice->at[advice->count] = (Advised){.action = action, .value = value};
    if (value > advice->at[advice->best].value + SAME_VALUE)
        advice->best = advice->count;
    advice->count++;
}

void advice_add_telling(Advice *advice, Action action, double chance, const char *covers)
{
    if (advice_find(advice, action) != NULL)
        return;
    assert(advice->covers_count < MOST_TELLING);
    advice_add(advice, action, chance);
    snprintf(advice->covers[advice->covers_count], COVERS_SIZE, "%s", covers);
    advice->at[advice->count - 1].covers = ++advice->covers_count;
}

const char *advice_covers(const Advice *advice, const Advised *choice)
{
    return choice->covers > 0 ? advice->covers[choice->covers - 1] : "";
}

const Advised *advice_find(const Advice *advice, Action action)
{
    for (const Advised *choice = advice->at; choice < advice->at + advice->count; choice++)
        if (choice->action.verb == action.verb && choice->action.choice == action.choice &&
            (!advice->are_chances || choice->action.amount == action.amount))
            return choice;
    return NULL;
}

void advice_suggest(Advice *advice, Action action, const char *why)
{
    advice->suggests = true;
    advice->suggested = action;
    advice->sentence = sentences(why, advice->sentence.text);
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

Phrase chance_of_winning_text(double chance)
{
    const bool is_certain = chance < SAME_VALUE || chance > 1 - SAME_VALUE;
    const int32_t percent = (int32_t)lround(100 * chance);
    return phrase("%d%%", is_certain ? percent : clamp32(percent, 1, 99));
}

Phrase teaching_text(const char *situation, Verb move, const char *because)
{
    /* TRANSLATORS: "On 13 against a 6, stand, because the dealer busts 42% of the time." */
    return phrase(_("On %1$s, %2$s, because %3$s."), situation, verb_label(move), because);
}
