/* A folder of assets/ whose files are records of one kind. */
#ifndef FELT_BASE_RECORD_FOLDER_H
#define FELT_BASE_RECORD_FOLDER_H

#include "felt/base/record.h"

typedef struct RecordFolder {
    const char *path; /* "rivals/" */
    RecordFormat format;
    size_t record_size;
    void (*take_name)(void *record, const char *name); /* Its file's, without the ending. */
} RecordFolder;

/* The records, in the build's order. They are read at the first call, which is for the main thread,
 * and never change or go. */
const RecordItems *record_folder_items(const RecordFolder *folder);

#endif
