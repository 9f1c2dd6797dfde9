/* Text that is being put together: a Phrase is short and passed by value, a Buffer grows. */
#ifndef FELT_BASE_PHRASE_H
#define FELT_BASE_PHRASE_H

#include "felt/base/common.h"

#include <inttypes.h>

enum { PHRASE_SIZE = 1024 };

/* Text that does not fit is cut between two characters, and ends in "...". */
typedef struct Phrase {
    char text[PHRASE_SIZE];
} Phrase;

Phrase phrase(const char *format, ...) PRINTF_LIKE(1);
void phrase_add(Phrase *target, const char *format, ...) PRINTF_LIKE(2);

/* Each parts two sentences as their script does: a full-width stop carries its own space. */
void phrase_then(Phrase *target, const char *sentence);
Phrase sentences(const char *first, const char *second);

/* With the language's full stop. */
Phrase as_sentence(const char *text);

/* Adds an item to a list such as "a, b, c". */
void phrase_item(Phrase *target, const char *item);

/* Adds item `index` of `count` to a list such as "a, b or c". */
void phrase_list(Phrase *target, const char *item, int32_t index, int32_t count, const char *last);

/* Sets `error` and returns false, so that a failing check takes one line. */
bool fail_with(Phrase *error, const char *format, ...) PRINTF_LIKE(2);

static inline Phrase phrase_empty(void)
{
    return phrase("%s", "");
}

static inline bool phrase_is_empty(const Phrase *text)
{
    return text->text[0] == '\0';
}

/* 1,234,567 */
Phrase grouped(int64_t number);

/* A zeroed Buffer is empty. */
typedef struct Buffer {
    char *bytes;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_put(Buffer *buffer, const char *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The same, and then a newline. */
void buffer_line(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
const char *buffer_text(const Buffer *buffer);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

#endif
