/* A file of the rolls that a player has kept. It is read a little at a time, and so more than once.
 */
#ifndef FELT_OPTIONS_ROLL_FILE_H
#define FELT_OPTIONS_ROLL_FILE_H

#include "felt/game/setup.h"

enum { ROLL_FILE_LIMIT_MB = 100 };

typedef struct RollFile RollFile;

typedef struct RollCounts {
    int64_t rolls;
    int64_t of_total[HIGHEST_TOTAL + 1];
    bool has_faces; /* Else they are drawn from the seed. */
} RollCounts;

/* Checks all of it. NULL, with the line and the cause, unless it has just one reading. */
RollFile *roll_file_open(const char *path, Phrase *error);
RollCounts roll_file_counts(const RollFile *file);

/* The first must come before any of the second, which gives the next rolls as for dice_outcome. */
void roll_file_rewind(RollFile *file, uint64_t seed);
int32_t roll_file_read(void *file, uint8_t *outcomes, int32_t most);

void roll_file_close(RollFile *file);

/* Makes its first rolls a table's stacked dice. Adds a line to `notes` for each thing to be said.
 */
bool roll_file_stack(const char *path, Setup *setup, Buffer *notes, Phrase *error);

const char *drawn_faces_text(void);

#endif
