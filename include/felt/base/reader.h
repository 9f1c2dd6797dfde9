/* The one line reader, for commands and for every kind of file. It works in bounded memory, and
 * takes LF, CRLF or CR, a byte-order mark, and a last line without an ending. */
#ifndef FELT_BASE_READER_H
#define FELT_BASE_READER_H

#include "felt/base/phrase.h"

enum { LINE_LIMIT = 65536, READ_CHUNK = 16384 };

typedef enum ReadResult {
    READ_LINE,
    READ_END,
    READ_TOO_LONG, /* The next read skips the rest of this line. */
    READ_NOT_TEXT, /* The line holds a NUL byte. */
    READ_UTF16,
    READ_TOO_LARGE, /* The input has passed its size limit. */
    READ_FAILED,
} ReadResult;

typedef struct Reader {
    int64_t line_number;
    bool line_ended;    /* False for a last line that has no ending. */
    bool is_not_utf8;   /* It may still be of use, if only its comment is not. */
    int64_t line_start; /* In bytes from the start of the input. */
    /* May be NULL. A long line then comes in parts, each ended before a byte that this allows. Only
     * the last has `line_ended`. */
    bool (*may_part)(const char *line, size_t length, char next);

    int32_t file; /* Negative when reading from memory. */
    int32_t error_number;
    int64_t size_limit;
    int64_t consumed;
    const char *next;
    const char *end;
    bool skipping;
    bool is_parted;
    bool after_return;
    /* Last, and never cleared: start-up opens dozens of readers. */
    char line[LINE_LIMIT + 1];
    char chunk[READ_CHUNK];
} Reader;

/* Both are released with free(). The file or the memory stays the caller's. */
Reader *reader_of_file(int32_t file, int64_t size_limit);
Reader *reader_of_memory(const char *bytes, size_t length);

ReadResult reader_next(Reader *reader);

/* The sentence that explains a result other than READ_LINE and READ_END. */
Phrase reader_problem(const Reader *reader, ReadResult result);

/* The sentence for READ_TOO_LONG, where the limit is not LINE_LIMIT. */
Phrase long_line_text(int32_t limit);

/* Sets `error` to "NAME:LINE: problem" and returns false. If the line is not UTF-8, that is taken
 * to be the cause. */
bool reader_fail(const Reader *reader, const char *name, const char *problem, Phrase *error);

/* Opens a regular file. A device or a pipe could block or never end, so it fails with ENOTSUP.
 * Returns -1 and sets `errno` and `error` on failure. */
int32_t open_regular_file(const char *path, int32_t flags, Phrase *error);

#endif
