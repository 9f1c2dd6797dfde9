/* Forcing files to the disk, on a thread that lives only while there are some to force. */
#ifndef FELT_STORE_FLUSH_H
#define FELT_STORE_FLUSH_H

#include "felt/base/phrase.h"

/* Has the file, and its name in its folder, forced to the disk. Never waits for that. */
void flush_soon(const char *path);

/* Waits for all that has been asked for. Returns what failed, once; usually nothing. */
Phrase flush_finish(void);

#endif
