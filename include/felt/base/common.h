/* The standard types and the small helpers that every layer uses. */
#ifndef FELT_BASE_COMMON_H
#define FELT_BASE_COMMON_H

#include "felt/base/messages.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef enum ExitStatus { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } ExitStatus;

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* `low` wins when the bounds cross, as they do for an empty list. */
static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high)
{
    return max64(low, min64(value, high));
}

static inline int64_t abs64(int64_t value)
{
    return value < 0 ? -value : value;
}

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The index `step` places on from `index`, round a ring of `count`. */
static inline int32_t ring_step(int32_t index, int32_t step, int32_t count)
{
    return count > 0 ? ((index + step) % count + count) % count : 0;
}

/* Prints the message and ends the program with STATUS_FAILED, from any thread. */
_Noreturn void give_up(const char *message);

/* `restore` runs before that message, which would be lost on the full screen. It must not call
 * `allocate` or `grow`. NULL takes it away. */
void before_giving_up(void (*restore)(void));

/* Zeroed memory, or the end of the program: no caller could go on without it. */
void *allocate(size_t size) __attribute__((malloc, returns_nonnull));

/* The same, not zeroed. */
void *allocate_raw(size_t size) __attribute__((malloc, returns_nonnull));

/* To be freed. NULL gives NULL. */
char *copy_text(const char *text);

/* Returns `items`, moved if need be so that it holds at least `needed` items. */
void *grow(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

#endif
