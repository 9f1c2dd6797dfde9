#include "felt/base/rng.h"

#include <sys/random.h>
#include <unistd.h>

enum { PIECE_BITS = 16, PIECE_VALUES = 1 << PIECE_BITS, PIECES_IN_WORD = 64 / PIECE_BITS };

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

static void swap_items(uint16_t *first, uint32_t distance)
{
    const uint16_t kept = first[0];
    first[0] = first[distance];
    first[distance] = kept;
}

void rng_shuffle(Rng *rng, uint16_t *items, int32_t size, int32_t count)
{
    for (int32_t done = 0; done < count;) {
        /* A word at a time, until a piece comes near to being rejected. */
        Rng own = *rng;
        while (own.unused_pieces == 0 && done + PIECES_IN_WORD <= count) {
            own.unused_bits = rng_next(&own);
            for (own.unused_pieces = PIECES_IN_WORD; own.unused_pieces > 0; own.unused_pieces--) {
                const uint32_t bound = (uint32_t)(size - done);
                const uint32_t scaled = (uint32_t)(own.unused_bits % PIECE_VALUES) * bound;
                if (scaled % PIECE_VALUES < bound)
                    break;
                swap_items(&items[done++], scaled >> PIECE_BITS);
                own.unused_bits >>= PIECE_BITS;
            }
        }
        *rng = own;
        if (done < count) {
            swap_items(&items[done], rng_below(rng, (uint32_t)(size - done)));
            done++;
        }
    }
}
