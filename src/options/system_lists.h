/* The lists of betting systems that --strategy takes. */
#ifndef FELT_OPTIONS_SYSTEM_LISTS_H
#define FELT_OPTIONS_SYSTEM_LISTS_H

#include "felt/options/options.h"

/* Adds those that are not there already. */
bool read_compared_systems(ScriptCache *cache, const Game *game, const char *list, Systems *systems,
                           Phrase *error);

/* "auto" alone is the empty list. */
bool read_seat_systems(ScriptCache *cache, const Game *game, const char *list, Systems *systems,
                       Phrase *error);
Phrase write_seat_systems(const Systems *systems);
void step_seat_systems(ScriptCache *cache, const Game *game, int32_t step, Systems *systems);

/* Gives each computer seat its script. A list that is too short starts again. */
bool settle_seat_systems(const Game *game, Options *options, Phrase *error);

#endif
