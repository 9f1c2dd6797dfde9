/* The recap takes the felt's place once a match is over. */
#include "felt/base/console.h"
#include "table_screen.h"

enum { LINGER_MS = 1200 }; /* How long the last hands lie still. */

static bool comes_by_itself(const TableScreen *table)
{
    return session_recap(table->session) != NULL && table->playback.setup->seats.count > 1 &&
           table->tutor.lesson == NULL && !table->is_challenge;
}

static void show_recap(TableScreen *table, int64_t now)
{
    table->shows_recap = true;
    table->recap.due = NEVER;
    table->recap.strays_until = now + STRAY_MS;
    table->timing.stilled_at = now;
    table->offered.chosen = max32(0, buttons_find(&table->offered, HOTKEY_REMATCH));
}

int64_t recap_wake(TableScreen *table, int64_t now)
{
    RecapState *const recap = &table->recap;
    if (session_recap(table->session) == NULL)
        return NEVER;
    const uint64_t actions = session_action_count(table->session);
    if (recap->ended_at != actions) {
        const bool was_loaded = actions == session_history(table->session)->count;
        const int64_t due = now + at_speed(table->playback.speed, was_loaded ? 0 : LINGER_MS);
        *recap = (RecapState){.ended_at = actions, .due = comes_by_itself(table) ? due : NEVER};
    }
    if (recap->due != NEVER && (now >= recap->due || table->shows_recap))
        show_recap(table, now);
    return session_work_on_recap(table->session) ? recap->due : now;
}

static bool may_be_stray(Key key)
{
    return key_confirms(key) || key == KEY_IS_CLICK || key_horizontal(key) != 0;
}

static bool takes_as_skip(TableScreen *table, Press press)
{
    const int64_t now = clock_ms();
    RecapState *const recap = &table->recap;
    if (recap->ended_at != session_action_count(table->session)) {
        playback_finish(&table->playback);
        table->screen.kind->wake(&table->screen, now);
    } else if (recap->due != NEVER) {
        show_recap(table, now);
    } else if (now >= recap->strays_until) {
        return false;
    } else if (key_horizontal(press.key) == 0) {
        recap->strays_until = max64(recap->strays_until, now + DRUMMING_MS);
        if (press_is_second_tap(press))
            table->screen.app->aside = phrase(
                "%s",
                _("Those presses came so fast that they only skipped ahead. Pause, then press."));
    }
    return true;
}

bool recap_takes_press(TableScreen *table, Press press)
{
    /* At a tournament, Rematch may be on a key that was in use a moment ago. */
    const bool is_habit = table->playback.setup->tournament > 0 && press.key != KEY_IS_NONE &&
                          pressed(&table->screen, press, HOTKEY_REMATCH);
    if (comes_by_itself(table) && (may_be_stray(press.key) || is_habit))
        return takes_as_skip(table, press);
    return table->shows_recap && scroll_press(&table->recap.page, press.key);
}
