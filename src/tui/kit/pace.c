#include "pace.h"

#include "terminal.h"

enum { PATIENCE_MS = 2000 };

int64_t pace_ask(Pace *pace, int64_t now)
{
    pace->received = pace_seen(pace, now);
    pace->asked_at = now;
    if (pace->answers)
        terminal_ask_receipt();
    else
        pace->received++;
    return ++pace->asked;
}

void pace_note_receipt(Pace *pace)
{
    pace->answers = true;
    pace->received = min64(pace->received + 1, pace->asked);
}

int64_t pace_seen(const Pace *pace, int64_t now)
{
    return now < pace->asked_at + PATIENCE_MS ? pace->received : pace->asked;
}

int64_t pace_waits_until(const Pace *pace, int32_t owed, int64_t now)
{
    return pace->asked - pace_seen(pace, now) >= owed ? pace->asked_at + PATIENCE_MS : 0;
}
