#include "pace.h"

#include "terminal.h"

/* Three frames cover the round trip of a quick but distant link. */
enum { MOST_OWED = 3, PATIENCE_MS = 2000 };

int64_t pace_held_until(const Pace *pace, int64_t now)
{
    const int64_t until = pace->asked_at + PATIENCE_MS;
    return pace->answers && pace->owed >= MOST_OWED && now < until ? until : 0;
}

void pace_note_frame(Pace *pace, int64_t now)
{
    if (!pace->answers)
        return;
    pace->owed = now - pace->asked_at < PATIENCE_MS ? pace->owed + 1 : 1;
    pace->asked_at = now;
    terminal_ask_receipt();
}

void pace_note_receipt(Pace *pace)
{
    pace->owed = max32(0, pace->owed - 1);
}
