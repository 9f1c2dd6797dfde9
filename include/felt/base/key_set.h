/* A set of keys, each some bytes, numbered in the order in which they came. Zeroed, it is empty. */
#ifndef FELT_BASE_KEY_SET_H
#define FELT_BASE_KEY_SET_H

#include "felt/base/phrase.h"

enum { NO_KEY = -1 };

typedef struct KeySet {
    int32_t count;
    Buffer bytes;
    size_t *ends; /* Of each key, in `bytes`. */
    size_t capacity;
    int32_t *slots; /* Each is a key's number plus one, or 0. */
    size_t slot_count;
} KeySet;

int32_t key_set_find(const KeySet *set, const void *key, size_t length);

/* The key's number. NO_KEY if it is new, and the set holds `most` already. */
int32_t key_set_add(KeySet *set, const void *key, size_t length, int32_t most);

/* Good until the next key is added. */
const void *key_set_at(const KeySet *set, int32_t number);

void key_set_free(KeySet *set);

#endif
