/* Reading, changing and replacing a small file, safe from other copies of felt, a kill and a power
 * cut. The new text is a draft beside the file until it is on the disk, and only then takes the
 * file's place. Readers take the draft meanwhile, so that nobody waits for the disk. A draft that a
 * kill left behind is used if it reaches its `end` line, and else deleted. */
#ifndef FELT_STORE_REPLACE_H
#define FELT_STORE_REPLACE_H

#include "felt/base/record.h"
#include "felt/store/files.h"

/* Reads the newest version of the file, as record_read does. */
RecordOutcome read_newest_record(const char *path, const RecordFormat *format, void *record);

/* The same where a file that is not there is no fault. A failure may leave `record` part filled. */
bool read_optional_record(const char *path, const RecordFormat *format, void *record,
                          Phrase *error);

/* For a player's own file: takes the `name` line, which is only for people, and no other. */
RecordFieldReader skip_player_name;

/* Adds the newest version to `text`. A file that is not there is empty. */
bool read_newest(const char *path, Buffer *text, Phrase *error);

/* The name of each file in the folder, even if it is only a draft so far, each with its NUL. A
 * folder that is there and cannot be read adds a line to `problems`, unless that is NULL. */
Buffer list_newest(const char *folder, Buffer *problems);

/* The name after `name` in such a list, or the first after NULL. NULL past the last. */
const char *next_name(const Buffer *names, const char *name);

typedef struct Update {
    Path path; /* With a link followed. */
    bool is_linked;
    int32_t lock; /* Negative if the update could not begin, */
    Phrase error; /* and why. */
} Update;

/* Until update_end, no other felt changes this file, so what is read of it stays true. Updates
 * must not overlap. */
Update update_begin(const char *path);

/* Replaces the file with `text`, or leaves it as it is for NULL. Fails if it could not begin. */
bool update_end(Update *update, const Buffer *text, Phrase *error);

/* Leaves the file as it is, and does not mind if the update could not begin. */
void update_cancel(Update *update);

/* As update_end, for a record: `lines` go between its format's first and last lines, and are freed.
 */
bool update_end_record(Update *update, const RecordFormat *format, Buffer *lines, Phrase *error);

#endif
