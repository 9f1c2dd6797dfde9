/* The text of a saved game. docs/files.md describes the format. */
#ifndef FELT_STORE_JOURNAL_H
#define FELT_STORE_JOURNAL_H

#include "felt/base/reader.h"
#include "felt/table/table.h"
#include "felt/table/tally.h"

/* A game is saved in the first format, which every felt opens, unless it departs from the frozen
 * value of a house rule, or starts with a betting system. */
enum { JOURNAL_FIRST_FORMAT = 1, JOURNAL_FORMAT = 2 };
enum { JOURNAL_SIZE_LIMIT = 128 << 20, GAME_ID_SIZE = 48 };

/* What a journal's header says besides the options. */
typedef struct Identity {
    char id[GAME_ID_SIZE];
    bool counted; /* In the statistics. */
} Identity;

Identity identity_new(bool counted);

/* An id names files, so it may hold only letters, digits and hyphens. */
bool identity_is_valid(const char *id);

void journal_write_header(const Table *table, const Identity *identity, Buffer *out);

void journal_write_action(const Game *game, Action action, Buffer *out);

/* The coach's grade of the move, so that loading need not ask the solver again. */
void journal_write_grade(int32_t seat, int64_t cost, Buffer *out);

/* Ends a move with the scores, which show up damage to the lines before. */
void journal_write_checkpoint(const Table *table, Buffer *out);

/* Reads the header, and opens a table from it. NULL, with `error` set, if it cannot. */
Table *journal_read_header(Reader *reader, const char *name, Identity *identity, Phrase *error);

/* Plays the rest through `table`. `whole_length` is the bytes before a half-written last line. */
bool journal_read_actions(Reader *reader, const char *name, Table *table, Tally *grades,
                          int64_t *whole_length, Phrase *error);

#endif
