/* The trophies that a player has been given, in trophies/NAME.HASH, each with the second that it
 * was earned. The copy of felt that adds one announces it, so a kill can lose only the
 * announcement.
 *
 *   felt-trophies 1
 *   name = Ann
 *   trophy = first-cup 1798214800
 *   end
 */
#ifndef FELT_STORE_AWARDS_H
#define FELT_STORE_AWARDS_H

#include "felt/base/record.h"

typedef struct Award {
    Phrase token;
    int64_t earned_at; /* Seconds since 1970. */
} Award;

/* A file that is not there has none, as has one that cannot be read. The caller frees the items. */
bool awards_load(const char *name, RecordItems *awards, Phrase *error);
const Award *award_find(const RecordItems *awards, const char *token);

/* Adds them to the file as it now is, and takes out of `fresh` those that it had already. So of two
 * copies of felt, only one is left with any. A file that cannot be read is never written. */
bool awards_add(const char *name, RecordItems *fresh, Phrase *error);

void award_append(RecordItems *awards, const Award *award);

#endif
