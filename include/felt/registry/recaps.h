/* Which tables have a recap. */
#ifndef FELT_REGISTRY_RECAPS_H
#define FELT_REGISTRY_RECAPS_H

#include "felt/game/recap.h"

/* NULL at a table that has no matches. */
const RecapKind *recap_kind_of(const Game *game);

#endif
