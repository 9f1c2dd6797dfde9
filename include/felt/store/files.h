/* Files on the disk: their paths, their bytes, and forcing them to stay there. */
#ifndef FELT_STORE_FILES_H
#define FELT_STORE_FILES_H

#include "felt/base/home.h"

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

/* Sixteen hex digits that stand for any text in a file's name. Stored names depend on them. */
Phrase hashed_name(const char *text);

/* A player's own file in a folder of the state. */
Path path_of_player(const char *folder, const char *name);

/* Makes the folders that lead to `path`. */
bool make_parents(const char *path, Phrase *error);

/* Adds the whole file to an empty `text`. Sets `errno` if it fails, as it does past `limit`. */
bool read_bytes(int32_t file, size_t limit, Buffer *text);

/* Returns how many it could write, and leaves `errno` set if that is not all. */
size_t write_bytes(int32_t file, const char *bytes, size_t length);

/* "PATH: what errno says." Returns false. */
bool fail_on_file(const char *path, Phrase *error);

/* Has the file, and its name in its folder, forced to the disk. Never waits: that is done on a
 * thread that lives only while there is such work. */
void flush_soon(const char *path);

/* Work that waits for the disk. It returns false, with `errno` set, if it fails. */
typedef bool FlushWork(const char *path);

/* Has `work` done on that thread, and then closes `held` unless it is negative. */
void flush_by(FlushWork *work, const char *path, int32_t held);

/* For such work. It is no failure that a file has gone, or is of a kind that cannot be forced. */
bool force_file(int32_t file);
bool force_path(const char *path);

/* Waits for all that has been asked for. Returns what failed, once; usually nothing. */
Phrase flush_finish(void);

#endif
