/* A player's progress, in progress/NAME.HASH. The hash tells apart names with the same ASCII
 * letters. The numbers are the tries, the misses, and the right answers running.
 *
 *   felt-progress 1
 *   name = Ann
 *   lesson = come-out 1 0 1
 *   drill = strategy 20 2 7
 *   hand = hard-16-T 3 1 2
 *   end
 */
#ifndef FELT_STORE_PROGRESS_H
#define FELT_STORE_PROGRESS_H

#include "felt/game/progress.h"

/* A file that cannot be read is named in `problem`, and is never written. With `is_kept` false the
 * file is read and not written. */
Progress progress_open(const char *name, bool is_kept);
void progress_close(Progress *progress);

/* Adds the unsaved tries to the file as it now is, so that two copies of felt lose none. If that
 * fails, they wait for the next call. */
void progress_save(Progress *progress);

/* Once; usually nothing. */
Phrase progress_take_problem(Progress *progress);

#endif
