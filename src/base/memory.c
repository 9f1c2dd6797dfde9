#include "felt/base/common.h"

#include <stdio.h>
#include <stdlib.h>

static void *checked(void *memory)
{
    if (memory == NULL) {
        fputs("felt: out of memory\n", stderr);
        abort(); /* The handler of this signal gives the terminal back. */
    }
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

void *grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 16;
    return checked(realloc(items, *capacity * item_size));
}
