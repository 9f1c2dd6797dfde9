#include "felt/registry/recaps.h"

#include "felt/blackjack/duel_recap.h"
#include "felt/craps/classic_recap.h"

const RecapKind *recap_kind_of(const Game *game)
{
    return game == &DUEL_GAME ? &DUEL_RECAP : game == &CRAPS_GAME ? &CRAPS_RECAP : NULL;
}
