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

static void note_company(PlayLog *log, const Seats *seats, Spell *spell)
{
    for (const Seat *other = seats->at; other < seats->at + seats->count; other++) {
        spell->has_perfect |= word_is(seat_token(other).text, skill_name(SKILL_PERFECT));
        if (other->rival_id[0] == '\0')
            continue;
        const int32_t index =
            key_set_add(&log->rivals, other->rival_id, strlen(other->rival_id), MOST_RIVALS);
        spell->rivals |= index != NO_KEY ? UINT64_C(1) << index : 0;
    }
}

static void add_spells(PlayLog *log, const Result *result, int32_t seat)
{
    const TallySnapshot *const snapshots = result->snapshots.at;
    Spell spell = {.game = result->game, .is_tournament = result->is_tournament};
    note_company(log, &result->seats, &spell);
    for (size_t i = 0; i <= result->snapshots.count; i++) {
        const bool is_last = i == result->snapshots.count;
        spell.ended = is_last ? result->played : snapshots[i].played;
        spell.before = spell.after;
        spell.after = is_last ? result->tally.seats[seat] : snapshots[i].seats[seat];
        /* A game that was only looked at again has nothing new. */
        if (i > 0 && memcmp(&spell.before, &spell.after, sizeof spell.after) == 0)
            continue;
        log->spells = grow(log->spells, &log->capacity, log->count + 1, sizeof spell);
        log->spells[log->count++] = spell;
    }
}

void play_log_add(PlayLog *log, const Result *result)
{
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        if (seat_is_same_player(&result->seats.at[seat], &log->player))
            add_spells(log, result, seat);
}

void play_logs_add(PlayLogs *logs, const Result *result)
{
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        if (result->seats.at[seat].skill == SKILL_PERSON)
            add_spells(play_log_of(logs, &result->seats.at[seat]), result, seat);
}

void play_logs_free(PlayLogs *logs)
{
    for (size_t i = 0; i < logs->count; i++) {
        free(logs->at[i].spells);
        key_set_free(&logs->at[i].rivals);
    }
    free(logs->at);
    *logs = (PlayLogs){0};
}
