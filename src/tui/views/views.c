#include "tui/table/view.h"

static const View *const VIEWS[] = {
    &DUEL_VIEW,
    &CRAPS_VIEW,
    &CASINO_BLACKJACK_VIEW,
    &CASINO_CRAPS_VIEW,
};

const View *view_of(const Game *game)
{
    int32_t index = 0;
    while (index < COUNT_OF(VIEWS) - 1 && VIEWS[index]->game != game)
        index++;
    return VIEWS[index];
}
