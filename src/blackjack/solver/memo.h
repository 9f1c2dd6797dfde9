/* A table of values by set of cards, for the casino solver. It is cleared, never shrunk. */
#ifndef FELT_BLACKJACK_MEMO_H
#define FELT_BLACKJACK_MEMO_H

#include "felt/blackjack/hand.h"

#include <assert.h>
#include <string.h>

/* Six bits for the count of each value, and the top four for the caller's own use. */
typedef uint64_t CardSet;

static inline CardSet card_set_of(int32_t value)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): a value is from 1 to 10. */
    return (CardSet)1 << (6 * (value - 1));
}

static inline int32_t card_set_count(CardSet set, int32_t value)
{
    return (int32_t)(set >> (6 * (value - 1)) & 63);
}

/* One up card needs fewer than 50,000 entries: 3,072 hands, and five variants of each of some
 * 8,400 hands after a split, where aces may be hit. */
enum { MEMO_VALUES = 6, MEMO_CAPACITY = 56000, MEMO_SLOT_BITS = 16 };

typedef struct MemoEntry {
    CardSet key;
    uint32_t known; /* A bit for each of the values; none in a new entry. */
    int32_t move;
    double values[MEMO_VALUES];
} MemoEntry;

typedef struct Memo {
    int32_t count;
    uint16_t slots[1 << MEMO_SLOT_BITS]; /* An index from 1, or 0. */
    MemoEntry entries[MEMO_CAPACITY];    /* In the order they came; they never move. */
} Memo;

static inline void memo_clear(Memo *memo)
{
    memo->count = 0;
    memset(memo->slots, 0, sizeof memo->slots);
}

/* Finds the entry, or adds it. */
static inline MemoEntry *memo_entry(Memo *memo, CardSet key)
{
    uint16_t slot = (uint16_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> (64 - MEMO_SLOT_BITS));
    for (; memo->slots[slot] != 0; slot++)
        if (memo->entries[memo->slots[slot] - 1].key == key)
            return &memo->entries[memo->slots[slot] - 1];
    assert(memo->count < MEMO_CAPACITY);
    MemoEntry *const entry = &memo->entries[memo->count++];
    memo->slots[slot] = (uint16_t)memo->count;
    *entry = (MemoEntry){.key = key};
    return entry;
}

#endif
