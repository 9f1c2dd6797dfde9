/* All that decides how the first seat goes on, as a few bytes. */
#ifndef FELT_CRAPS_SYSTEMS_POSITION_H
#define FELT_CRAPS_SYSTEMS_POSITION_H

#include "felt/craps/system.h"

/* A number takes ten bytes at most, and a spot five numbers. */
typedef struct Position {
    size_t length;
    uint8_t bytes[10 * (5 * SPOT_COUNT + MOST_VARIABLES + 16)];
} Position;

void position_pack(const CasinoCraps *craps, Position *position);

/* Leaves the bankroll as it is. */
void position_unpack(const uint8_t *bytes, CasinoCraps *craps);

#endif
