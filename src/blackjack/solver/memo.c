#include "memo.h"

#include <assert.h>
#include <string.h>

void memo_clear(Memo *memo)
{
    memo->count = 0;
    memset(memo->slots, 0, sizeof memo->slots);
}

MemoEntry *memo_entry(Memo *memo, CardSet key)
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
