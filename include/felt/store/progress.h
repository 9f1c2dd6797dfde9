/* The file of each player's progress, which docs/files.md describes. */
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
