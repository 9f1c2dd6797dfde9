/* Gives the people at a table the trophies that they earn. It goes by the game's stored results, so
 * a game that is not counted earns none, and a hidden card can have no part in one. */
#ifndef FELT_STATISTICS_TROPHY_WATCH_H
#define FELT_STATISTICS_TROPHY_WATCH_H

#include "felt/base/phrase.h"

typedef struct TrophyWatch TrophyWatch;

/* It reads nothing yet. Closing takes NULL too. */
TrophyWatch *trophy_watch_open(const char *game_id);
void trophy_watch_close(TrophyWatch *watch);

/* For when the results have been written, and all that they hold has been shown. The first calls
 * each read a few of the other games' results, and return false: ask again. Then `news` has a line
 * for each person with a new trophy, which is by then in their file. `problem` is told once. */
bool trophy_watch_check(TrophyWatch *watch, Phrase *news, Phrase *problem);

#endif
