#include "felt/base/rng.h"

#include <sys/random.h>
#include <unistd.h>

enum { PIECE_BITS = 16, PIECE_VALUES = 1 << PIECE_BITS, PIECES_IN_WORD = 64 / PIECE_BITS };

static uint64_t rotate_left(uint64_t word, int32_t bits)
{
    return (word << bits) | (word >> (64 - bits));
}

uint64_t splitmix64(uint64_t *state)
{
    uint64_t word = *state += UINT64_C(0x9e3779b97f4a7c15);
    word = (word ^ (word >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ (word >> 27)) * UINT64_C(0x94d049bb133111eb);
    return word ^ (word >> 31);
}

Rng rng_seeded(uint64_t seed)
{
    Rng rng = {0};
    for (int32_t i = 0; i < COUNT_OF(rng.state); i++)
        rng.state[i] = splitmix64(&seed);
    return rng;
}

uint64_t rng_fresh_seed(void)
{
    uint32_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0)
        give_up(_("The system has no random numbers to give. Give a seed with --seed."));
    return seed;
}

uint64_t rng_stream_seed(uint64_t seed, uint64_t index)
{
    /* Mixed twice, so that neighbouring seeds share no stream. */
    uint64_t mixed = splitmix64(&seed) ^ index;
    return splitmix64(&mixed);
}

uint64_t rng_next(Rng *rng)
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

static uint32_t next_piece(Rng *rng)
{
    if (rng->unused_pieces == 0) {
        rng->unused_bits = rng_next(rng);
        rng->unused_pieces = PIECES_IN_WORD;
    }
    const uint32_t piece = (uint32_t)(rng->unused_bits % PIECE_VALUES);
    rng->unused_bits >>= PIECE_BITS;
    rng->unused_pieces--;
    return piece;
}

uint32_t rng_below(Rng *rng, uint32_t bound)
{
    /* Lemire's rejection method. The first test spares nearly every call the division. */
    for (;;) {
        const uint32_t scaled = next_piece(rng) * bound;
        const uint32_t fraction = scaled % PIECE_VALUES;
        if (fraction >= bound || fraction >= PIECE_VALUES % bound)
            return scaled >> PIECE_BITS;
    }
}

void rng_fill_below(Rng *rng, uint32_t bound, uint8_t *numbers, int32_t count)
{
    const uint32_t rejected = PIECE_VALUES % bound;
    int32_t done = 0;
    while (done < count && rng->unused_pieces > 0)
        numbers[done++] = (uint8_t)rng_below(rng, bound);
    Rng own = *rng;
    while (done + PIECES_IN_WORD <= count) {
        const uint64_t word = rng_next(&own);
        for (int32_t piece = 0; piece < PIECES_IN_WORD; piece++) {
            const uint32_t scaled = (uint32_t)(word >> piece * PIECE_BITS) % PIECE_VALUES * bound;
            numbers[done] = (uint8_t)(scaled >> PIECE_BITS);
            done += scaled % PIECE_VALUES >= rejected;
        }
    }
    *rng = own;
    while (done < count)
        numbers[done++] = (uint8_t)rng_below(rng, bound);
}

void rng_fill_falling(Rng *rng, uint32_t bound, uint16_t *numbers, int32_t count)
{
    Rng own = *rng;
    for (int32_t done = 0; done < count;) {
        /* A whole word at a time, where no piece of it comes near to being rejected. */
        if (own.unused_pieces == 0 && done + PIECES_IN_WORD <= count) {
            const uint64_t word = rng_next(&own);
            bool is_doubtful = false;
            for (int32_t piece = 0; piece < PIECES_IN_WORD; piece++) {
                const uint32_t scaled = (uint32_t)(word >> piece * PIECE_BITS) % PIECE_VALUES *
                                        (bound - (uint32_t)(done + piece));
                numbers[done + piece] = (uint16_t)(scaled >> PIECE_BITS);
                is_doubtful |= scaled % PIECE_VALUES < bound;
            }
            if (!is_doubtful) {
                done += PIECES_IN_WORD;
                continue;
            }
            own.unused_bits = word;
            own.unused_pieces = PIECES_IN_WORD;
        }
        *rng = own;
        numbers[done] = (uint16_t)rng_below(rng, bound - (uint32_t)done);
        own = *rng;
        done++;
    }
    *rng = own;
}
