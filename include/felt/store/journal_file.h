/* The file that a journal is written to. It is locked while it is open. The whole text stays in
 * memory too, so that it can be written again whatever becomes of the file. */
#ifndef FELT_STORE_JOURNAL_FILE_H
#define FELT_STORE_JOURNAL_FILE_H

#include "felt/store/files.h"

#include <sys/stat.h>

typedef struct JournalFile {
    Path path;
    int32_t file;       /* Negative while it is not open. */
    struct stat opened; /* To tell it from another file of the same name. */
    Buffer text;
    size_t fitting; /* The whole moves of `text` that the size limit allows. */
    size_t written;
    bool has_changed; /* Set by each write, for the owner to clear. */
    Path set_aside;   /* Where a file that stood in the way was put, likewise. */
} JournalFile;

/* Never overwrites. */
bool journal_file_create(JournalFile *journal, Phrase *error);

/* Locks it and reads it into `text`, for going on with. It may be one that cannot be written. */
bool journal_file_reopen(JournalFile *journal, Phrase *error);

/* Cuts it to its whole lines, ready for more. */
void journal_file_cut(JournalFile *journal, size_t length);

/* Makes the file at `path` hold all of `text`. What cannot be written is tried the next time. */
bool journal_file_write(JournalFile *journal, Phrase *error);

void journal_file_close(JournalFile *journal);

#endif
