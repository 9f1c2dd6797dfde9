/* Each person's play, cut into periods by the snapshots of their games' results. */
#ifndef FELT_STATISTICS_PLAY_LOG_H
#define FELT_STATISTICS_PLAY_LOG_H

#include "felt/base/key_set.h"
#include "felt/store/result_file.h"

/* Play at one game, within one day. */
typedef struct PlayPeriod {
    int64_t ended; /* In microseconds. */
    const Game *game;
    bool is_tournament;
    bool has_perfect; /* Among the others at the table. */
    uint64_t rivals;  /* Likewise: a bit for each of the log's. */
    SeatTally before; /* The game's figures. */
    SeatTally after;
} PlayPeriod;

typedef struct PlayLog {
    Seat player;
    PlayPeriod *periods;
    size_t count;
    size_t capacity;
    KeySet rivals;
} PlayLog;

typedef struct PlayLogs {
    PlayLog *at;
    size_t count;
    size_t capacity;
} PlayLogs;

/* The person's log, which is begun if there is none. */
PlayLog *play_log_of(PlayLogs *logs, const Seat *player);

/* Adds the periods of each person in the game. The second is for one, who may not be in it. */
void play_logs_add(PlayLogs *logs, const Result *result);
void play_log_add(PlayLog *log, const Result *result);
void play_logs_free(PlayLogs *logs);

#endif
