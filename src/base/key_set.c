#include "felt/base/key_set.h"

#include "felt/base/rng.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLOTS = 256 };

static uint64_t hash_of(const char *key, size_t length)
{
    uint64_t hash = length;
    for (size_t done = 0; done < length; done += sizeof hash) {
        uint64_t word = 0;
        if (length - done >= sizeof word)
            memcpy(&word, key + done, sizeof word);
        else
            for (size_t i = done; i < length; i++)
                word = word << 8 | (uint8_t)key[i];
        hash ^= word;
        hash = splitmix64(&hash);
    }
    return hash;
}

static size_t start_of(const KeySet *set, int32_t number)
{
    return number > 0 ? set->ends[number - 1] : 0;
}

const void *key_set_at(const KeySet *set, int32_t number)
{
    return set->bytes.bytes + start_of(set, number);
}

/* The key's own, or the empty one that it would take. */
static int32_t *slot_of(const KeySet *set, const void *key, size_t length)
{
    for (size_t place = hash_of(key, length);; place++) {
        int32_t *const slot = &set->slots[place & (set->slot_count - 1)];
        const int32_t number = *slot - 1;
        if (number == NO_KEY || (set->ends[number] - start_of(set, number) == length &&
                                 memcmp(key_set_at(set, number), key, length) == 0))
            return slot;
    }
}

int32_t key_set_find(const KeySet *set, const void *key, size_t length)
{
    return set->count > 0 ? *slot_of(set, key, length) - 1 : NO_KEY;
}

static void widen(KeySet *set)
{
    free(set->slots);
    set->slot_count = set->slot_count > 0 ? 4 * set->slot_count : FIRST_SLOTS;
    set->slots = allocate(set->slot_count * sizeof *set->slots);
    for (int32_t i = 0; i < set->count; i++)
        *slot_of(set, key_set_at(set, i), set->ends[i] - start_of(set, i)) = i + 1;
}

int32_t key_set_add(KeySet *set, const void *key, size_t length, int32_t most)
{
    if (2 * (size_t)set->count >= set->slot_count)
        widen(set);
    int32_t *const slot = slot_of(set, key, length);
    if (*slot == 0 && set->count < most) {
        buffer_put(&set->bytes, key, length);
        set->ends = grow(set->ends, &set->capacity, (size_t)set->count + 1, sizeof *set->ends);
        set->ends[set->count] = set->bytes.length;
        *slot = ++set->count;
    }
    return *slot - 1;
}

void key_set_free(KeySet *set)
{
    buffer_free(&set->bytes);
    free(set->ends);
    free(set->slots);
    *set = (KeySet){0};
}
