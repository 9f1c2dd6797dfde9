/* Reading, changing and replacing a small file, safe from other copies of felt, a kill and a power
 * cut. The new text is a draft beside the file until it is on the disk, and only then takes the
 * file's place. Readers take the draft meanwhile, so that nobody waits for the disk. */
#ifndef FELT_STORE_REPLACE_H
#define FELT_STORE_REPLACE_H

#include "felt/store/paths.h"

/* Opens the newest version of the file for reading. Fails as open_regular_file does. */
int32_t open_newest(const char *path, Phrase *error);

/* Adds that version to `text`. A file that is not there is empty. */
bool read_newest(const char *path, Buffer *text, Phrase *error);

/* Visits the name of each file in the folder, even if it is only a draft so far. False, with
 * `errno` set, if the folder cannot be read. */
bool list_newest(const char *folder, void (*visit)(void *context, const char *name), void *context);

typedef struct Update {
    Path path; /* With a link followed. */
    bool is_linked;
    int32_t lock; /* Negative if the update could not begin, */
    Phrase error; /* and why. */
} Update;

/* Until update_end, no other felt changes this file, so what is read of it stays true. Updates
 * must not overlap. */
Update update_begin(const char *path);

/* Replaces the file with `text`, or leaves it as it is for NULL. Also reports a failure to begin.
 */
bool update_end(Update *update, const Buffer *text, Phrase *error);

/* An update that does not depend on what the file held. */
bool replace_file(const char *path, const Buffer *text, Phrase *error);

#endif
