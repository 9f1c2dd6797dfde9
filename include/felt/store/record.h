/* A game with all that is stored of it: read from its journal, and written to its results. */
#ifndef FELT_STORE_RECORD_H
#define FELT_STORE_RECORD_H

#include "felt/store/journal.h"
#include "felt/store/results.h"

/* It must stay where it is while its table is open. */
typedef struct Record {
    Table *table;
    Identity identity;
    Tally tally;
    int64_t length; /* Of the whole lines that were read. */
} Record;

/* Takes a table at its start. `listener` hears each action once it has been tallied. */
void record_begin(Record *record, Table *table, Listener listener);

/* These open a table and play the journal through it. On failure they leave none open. */
bool record_read(Record *record, Reader *reader, const char *name, Listener listener,
                 Phrase *error);
bool record_load(Record *record, const char *path, Listener listener, Phrase *error);

/* Where a game is saved unless --save names a file. */
Path journal_path_of(const char *id);

/* How the game stands. Its times and its length are left to the caller. */
Result result_of(const Record *record, const char *journal);

/* Whether the statistics hold more of this game than `result` does, as for an older copy. */
bool result_is_behind(const char *id, const Result *result);

/* Enters it in the index and the statistics, as its table's latest game. */
bool result_publish(const char *id, const Result *result, Phrase *error);

#endif
