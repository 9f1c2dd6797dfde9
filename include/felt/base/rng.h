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

uint64_t rng_next(Rng *rng);

/* An unbiased number below `bound`, which is 1 to 65,536. One word serves four calls. */
uint32_t rng_below(Rng *rng, uint32_t bound);

/* The same as so many calls of rng_below, with a `bound` of up to 256. */
void rng_fill_below(Rng *rng, uint32_t bound, uint8_t *numbers, int32_t count);

/* The first `count` steps of a Fisher-Yates shuffle, each by one call of rng_below. */
void rng_shuffle(Rng *rng, uint16_t *items, int32_t size, int32_t count);

#endif
