#include "felt/store/progress.h"
#include "parts.h"

#include <string.h>

void session_note_miss(Session *session, int32_t seat, const Grade *grade)
{
    Misses *const misses = &session->misses;
    if (grade->cost == 0 || grade->topic[0] == '\0' || session->saver == NULL ||
        !session->record.identity.counted)
        return;
    misses->at = grow(misses->at, &misses->capacity, misses->count + 1, sizeof(Miss));
    misses->at[misses->count].seat = seat;
    memcpy(misses->at[misses->count++].topic, grade->topic, sizeof grade->topic);
}

void session_keep_misses(Session *session)
{
    Misses *const misses = &session->misses;
    for (size_t i = 0; i < misses->count; i++) {
        Progress progress =
            progress_open(session_setup(session)->seats.at[misses->at[i].seat].given, true);
        progress_note(&progress, TOPIC_HAND, misses->at[i].topic, false);
        progress_save(&progress);
        if (progress.has_told && !misses->has_failed && phrase_is_empty(&session->notice))
            session->notice = progress.problem;
        misses->has_failed |= progress.has_told;
        progress_close(&progress);
    }
    misses->count = 0;
}
