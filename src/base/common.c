#include "felt/base/common.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void (*restore_screen)(void);

void before_giving_up(void (*restore)(void))
{
    restore_screen = restore;
}

void give_up(const char *message)
{
    /* Never unlocked: threads may fail together, and only one may call exit. */
    static pthread_mutex_t leaving = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&leaving);
    if (restore_screen != NULL)
        restore_screen();
    fprintf(stderr, "felt: %s\n", message);
    exit(STATUS_FAILED);
}

static void *checked(void *memory)
{
    if (memory == NULL)
        give_up(_("There is not enough memory to go on."));
    return memory;
}

void *allocate(size_t size)
{
    return checked(calloc(1, size > 0 ? size : 1));
}

void *allocate_raw(size_t size)
{
    return checked(malloc(size));
}

char *copy_text(const char *text)
{
    return text != NULL ? memcpy(allocate_raw(strlen(text) + 1), text, strlen(text) + 1) : NULL;
}

void *grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 16;
    return checked(realloc(items, *capacity * item_size));
}
