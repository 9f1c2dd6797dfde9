/* Watching the dice: they roll by themselves, at a pace that can be followed, until a key. */
#include "felt/base/console.h"
#include "table_screen.h"

/* How long a roll lies still, in milliseconds. It must be read even where nothing moves. */
enum { ROLL_MS = 1100, RESULT_MS = 2000, LEAST_MS = 900 };

static void set_watching(TableScreen *table, bool is_on)
{
    table->watching.is_on = table->screen.takes_any_key = is_on;
    table->computer_due = NEVER;
    table->tells_news = true;
}

void watching_begin(TableScreen *table)
{
    table->watching = (Watching){.watch = watch_begin(table->session), .began_at = clock_ms()};
    table->is_new_here = false;
    set_watching(table, true);
    table->computer_due = 0; /* What lies there has been seen already. */
}

static int64_t stop(TableScreen *table, Phrase reason)
{
    set_watching(table, false);
    table_say(table, TONE_TEXT, reason.text);
    return NEVER;
}

int64_t watching_roll_on(TableScreen *table, int64_t now)
{
    const Playback *const playback = &table->playback;
    const Phrase obstacle = watch_obstacle(&table->watching.watch, table->session);
    if (!phrase_is_empty(&obstacle))
        return stop(table, obstacle);
    if (table->computer_due == NEVER)
        table->computer_due =
            now +
            max64(LEAST_MS, at_speed(playback->speed,
                                     log_news_is_result(&playback->log) ? RESULT_MS : ROLL_MS));
    if (now < table->computer_due)
        return table->computer_due;
    table->computer_due = NEVER;
    table_say(table, TONE_TEXT, "");
    const Refusal refusal = watch_roll(table->session);
    return refused(refusal) ? stop(table, refusal_text(refusal)) : now;
}

bool watching_takes_press(TableScreen *table, Press press)
{
    const Watching *const watching = &table->watching;
    if (!watching->is_on)
        return false;
    /* The key that began it may bounce, or still be down. */
    const bool is_echo =
        press.held || (press_is_second_tap(press) && clock_ms() - watching->began_at < GLANCE_MS);
    if (press.key == KEY_IS_POINTING || is_echo)
        return true;
    set_watching(table, false);
    table->timing.committed = table->timing.pressed = true; /* A second tap does nothing either. */
    if (watching->closes_table)
        screen_close(&table->screen);
    return true;
}
