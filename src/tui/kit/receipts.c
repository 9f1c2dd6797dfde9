#include "receipts.h"

#include "terminal.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE_MS = 2000 };

int64_t receipts_ask(Receipts *receipts, int64_t now)
{
    receipts->received = receipts_seen(receipts, now);
    receipts->asked_at = now;
    if (receipts->answers)
        terminal_ask_receipt();
    else
        receipts->received++;
    return ++receipts->asked;
}

void receipts_note(Receipts *receipts)
{
    receipts->answers = true;
    receipts->received = min64(receipts->received + 1, receipts->asked);
}

int64_t receipts_seen(const Receipts *receipts, int64_t now)
{
    return now < receipts->asked_at + PATIENCE_MS ? receipts->received : receipts->asked;
}

int64_t receipts_waits_until(const Receipts *receipts, int32_t owed, int64_t now)
{
    return receipts->asked - receipts_seen(receipts, now) >= owed ? receipts->asked_at + PATIENCE_MS
                                                                  : 0;
}

void clicks_forget(Clicks *clicks)
{
    while (clicks->count > 0)
        free(clicks->frames[--clicks->count].hotspots);
}

bool clicks_differ(const Clicks *clicks, const Display *display)
{
    if (clicks->count == 0)
        return true;
    const SentFrame *const last = &clicks->frames[clicks->count - 1];
    return last->count != display->hotspot_count ||
           (last->count > 0 &&
            memcmp(last->hotspots, display->hotspots, (size_t)last->count * sizeof(Hotspot)) != 0);
}

void clicks_note_frame(Clicks *clicks, const Display *display, int64_t number)
{
    if (clicks->count == KEPT_FRAMES) {
        free(clicks->frames[0].hotspots);
        memmove(clicks->frames, clicks->frames + 1, (size_t)--clicks->count * sizeof(SentFrame));
    }
    const int32_t count = display->hotspot_count;
    Hotspot *const copy = allocate((size_t)(count + 1) * sizeof *copy);
    for (int32_t i = 0; i < count; i++)
        copy[i] = display->hotspots[i];
    clicks->frames[clicks->count++] = (SentFrame){number, copy, count};
}

/* What was drawn last lies on top. */
static Hotspot hit(const Hotspot *hotspots, int32_t count, const Press *press)
{
    while (count-- > 0)
        if (rect_holds(hotspots[count].area, press->row, press->column, 1))
            return hotspots[count];
    return (Hotspot){.target = NO_TARGET, .hotkey = HOTKEY_NONE, .key = KEY_IS_CLICK};
}

bool clicks_resolve(const Clicks *clicks, const Display *display, int64_t seen, Press *press)
{
    int32_t on_view = clicks->count - 1;
    while (on_view >= 0 && clicks->frames[on_view].number > seen)
        on_view--;
    if (on_view < 0)
        return false;
    const Hotspot then =
        hit(clicks->frames[on_view].hotspots, clicks->frames[on_view].count, press);
    const Hotspot now = hit(display->hotspots, display->hotspot_count, press);
    press->target = now.target;
    if (press->key == KEY_IS_CLICK) {
        press->hotkey = now.hotkey;
        press->key = now.key;
    }
    return then.target == now.target && then.hotkey == now.hotkey && then.key == now.key;
}
