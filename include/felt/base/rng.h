/* xoshiro256** seeded through splitmix64. Seeds depend on every detail here: none may change. */
#ifndef FELT_BASE_RNG_H
#define FELT_BASE_RNG_H

#include "felt/base/common.h"

typedef struct Rng {
    uint64_t state[4];
    uint64_t unused_bits; /* What rng_below has left of the last word. */
    int32_t unused_pieces;
} Rng;

/* Advances `state` and returns splitmix64's next word. */
uint64_t splitmix64(uint64_t *state);

Rng rng_seeded(uint64_t seed);

/* A seed from the system, short enough to read out. */
uint64_t rng_fresh_seed(void);

/* The seed of the `index`th independent stream that belongs to `seed`. */
uint64_t rng_stream_seed(uint64_t seed, uint64_t index);

static inline uint64_t rotate_left(uint64_t word, int32_t bits)
{
    return (word << bits) | (word >> (64 - bits));
}

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t *const state = rng->state;
    const uint64_t word = rotate_left(state[1] * 5, 7) * 9;
    const uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return word;
}

/* An unbiased number below `bound`, which is 1 to 65,536. One word serves four calls. */
uint32_t rng_below(Rng *rng, uint32_t bound);

/* The same as so many calls of rng_below, with a `bound` of up to 256. */
void rng_fill_below(Rng *rng, uint32_t bound, uint8_t *numbers, int32_t count);

/* The first `count` steps of a Fisher-Yates shuffle, each by one call of rng_below. */
void rng_shuffle(Rng *rng, uint16_t *items, int32_t size, int32_t count);

#endif
