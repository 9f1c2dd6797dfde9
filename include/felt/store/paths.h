/* Where felt keeps its files. */
#ifndef FELT_STORE_PATHS_H
#define FELT_STORE_PATHS_H

#include "felt/base/home.h"

Path path_of_settings(void);

/* The folder that holds `path`. */
Path path_folder(const char *path);

/* Where `path` leads if it is a link, even to a file that has yet to be made. */
Path path_followed(const char *path);

/* The same, with the links among its folders followed too. */
Path path_resolved(const char *path);

/* When it last changed, in microseconds since 1970; 0 if it is not there. */
int64_t path_changed(const char *path);

/* In bytes; 0 if it is not there. */
int64_t path_size(const char *path);

/* Makes the folders that lead to `path`. */
bool make_parents(const char *path, Phrase *error);

/* Returns how many it could write, and leaves `errno` set if that is not all. */
size_t write_bytes(int32_t file, const char *bytes, size_t length);

/* "PATH: what errno says." Returns false. */
bool fail_on_file(const char *path, Phrase *error);

#endif
