/* Where the rolls, and the shooters' hands, end among the moves of a saved game. */
#ifndef FELT_TUI_TABLE_LANDMARKS_H
#define FELT_TUI_TABLE_LANDMARKS_H

#include "felt/session/session.h"

typedef enum Landmark { LANDMARK_ROLL = 1, LANDMARK_HAND = 2 } Landmark;

/* For each count of moves, from 0 to `move_count`, those that end there. The caller frees it. */
uint8_t *landmarks_find(const Session *session, int64_t move_count);

/* The nearest after `move`, or before it for a `way` of -1; failing that, the end or the start. */
int64_t landmarks_next(const uint8_t *landmarks, int64_t move_count, int64_t move, int32_t way,
                       Landmark kind);

#endif
