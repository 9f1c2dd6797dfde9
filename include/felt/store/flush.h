/* Forcing files to the disk, on a thread that lives only while there are some to force. */
#ifndef FELT_STORE_FLUSH_H
#define FELT_STORE_FLUSH_H

#include "felt/base/phrase.h"

/* Has the file, and its name in its folder, forced to the disk. Never waits for that. */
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
