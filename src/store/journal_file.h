/* The file that a journal is written to. It is locked while it is open. */
#ifndef FELT_STORE_JOURNAL_FILE_H
#define FELT_STORE_JOURNAL_FILE_H

#include "felt/store/paths.h"

typedef struct JournalFile {
    Path path;
    int32_t file; /* Negative until it is open. */
    int64_t length;
    Buffer unwritten;
} JournalFile;

/* Never overwrites. */
bool journal_file_create(JournalFile *journal, Phrase *error);

/* Opens and locks it for going on with. `writable` is false if it can only be read. */
bool journal_file_reopen(JournalFile *journal, bool *writable, Phrase *error);

/* Cuts it to its whole lines, ready for more. */
bool journal_file_cut(JournalFile *journal, int64_t length, Phrase *error);

/* What cannot be written is kept, and tried again the next time. */
bool journal_file_flush(JournalFile *journal, Phrase *error);

void journal_file_close(JournalFile *journal);

#endif
