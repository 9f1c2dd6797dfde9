#include "play_log.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RIVALS = 64 };

PlayLog *play_log_of(PlayLogs *logs, const Seat *player)
{
    for (size_t i = 0; i < logs->count; i++)
        if (seat_is_same_player(&logs->at[i].player, player))
            return &logs->at[i];
    logs->at = grow(logs->at, &logs->capacity, logs->count + 1, sizeof(PlayLog));
    logs->at[logs->count] = (PlayLog){.player = *player};
    return &logs->at[logs->count++];
}

static void note_company(PlayLog *log, const Seats *seats, PlayPeriod *period)
{
    for (const Seat *other = seats->at; other < seats->at + seats->count; other++) {
        period->has_perfect |= word_is(seat_token(other).text, skill_name(SKILL_PERFECT));
        if (other->rival_id[0] == '\0')
            continue;
        const int32_t index =
            key_set_add(&log->rivals, other->rival_id, strlen(other->rival_id), MOST_RIVALS);
        period->rivals |= index != NO_KEY ? UINT64_C(1) << index : 0;
    }
}

static void add_periods(PlayLog *log, const Result *result, int32_t seat)
{
    const TallySnapshot *const snapshots = result->snapshots.at;
    PlayPeriod period = {.game = result->game, .is_tournament = result->is_tournament};
    note_company(log, &result->seats, &period);
    for (size_t i = 0; i <= result->snapshots.count; i++) {
        const bool is_last = i == result->snapshots.count;
        period.ended = is_last ? result->played : snapshots[i].played;
        period.before = period.after;
        period.after = is_last ? result->tally.seats[seat] : snapshots[i].seats[seat];
        /* A game that was only looked at again has nothing new. */
        if (i > 0 && memcmp(&period.before, &period.after, sizeof period.after) == 0)
            continue;
        log->periods = grow(log->periods, &log->capacity, log->count + 1, sizeof period);
        log->periods[log->count++] = period;
    }
}

void play_log_add(PlayLog *log, const Result *result)
{
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        if (seat_is_same_player(&result->seats.at[seat], &log->player))
            add_periods(log, result, seat);
}

void play_logs_add(PlayLogs *logs, const Result *result)
{
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        if (result->seats.at[seat].skill == SKILL_PERSON)
            add_periods(play_log_of(logs, &result->seats.at[seat]), result, seat);
}

void play_logs_free(PlayLogs *logs)
{
    for (size_t i = 0; i < logs->count; i++) {
        free(logs->at[i].periods);
        key_set_free(&logs->at[i].rivals);
    }
    free(logs->at);
    *logs = (PlayLogs){0};
}
