/* All that decides how the first seat goes on, as bytes. */
#ifndef FELT_CRAPS_SIM_POSITION_H
#define FELT_CRAPS_SIM_POSITION_H

#include "felt/craps/system.h"

/* A number takes ten bytes at most, and a spot five numbers. */
typedef struct PackedPosition {
    size_t length;
    uint8_t bytes[10 * (5 * SPOT_COUNT + MOST_VARIABLES + 16)];
} PackedPosition;

/* Of a seat that has made its bets. */
void position_pack(const CasinoCraps *craps, PackedPosition *position);

/* Puts the seat into that position, with `chips` in all, staked or not. */
void position_restore(const uint8_t *bytes, Money chips, CasinoCraps *craps);

#endif
