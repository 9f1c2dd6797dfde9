#include "peek.h"

#include "felt/base/console.h"

/* These are for people, not for show, so the speed leaves them alone. */
enum { WARNING_MS = 1200, LIFTED_MS = 1800, LIFTED_WITH_COACH_MS = 5000, NAME_COLUMNS = 20 };

bool peek_is_possible(const TableScreen *table)
{
    return game_has_secret(table->playback.view->game, table->playback.state) &&
           seats_count_people(&table->playback.setup->seats) > 1;
}

/* `form` takes the name of whoever must look away, and then of whoever looks. */
static void tell(TableScreen *table, const char *form)
{
    const Seats *const seats = &table->playback.setup->seats;
    const int32_t turn = session_turn(table->session);
    table_say(table, TONE_GOLD,
              phrase(form, text_clipped(seats->at[1 - turn].name, NAME_COLUMNS).text,
                     text_clipped(seats->at[turn].name, NAME_COLUMNS).text)
                  .text);
}

void peek_begin(TableScreen *table)
{
    if (!peek_is_possible(table)) {
        table_say(table, TONE_BAD, _("There is no card of yours to peek at."));
        return;
    }
    table->peek.stage = PEEK_WARNING;
    table->peek_due = clock_ms() + WARNING_MS;
    tell(table, _("%1$s, look away: %2$s is about to peek."));
}

static void lift(TableScreen *table, int64_t now)
{
    const bool has_coach = table->screen.app->options.preferences.coach == COACH_ALWAYS;
    Secret secret = {CARD_HIDDEN, 0};
    session_peek(table->session, &secret);
    table->peek = (Peek){PEEK_LIFTED, secret.card};
    table->peek_due = now + (has_coach ? LIFTED_WITH_COACH_MS : LIFTED_MS);
    table->sight.passed_at = 0; /* Whoever has looked knows whose turn it is. */
    tell(table, _("%1$s, keep looking away: %2$s is peeking."));
}

int64_t peek_advance(TableScreen *table, int64_t now)
{
    if (table->peek.stage == PEEK_WARNING && now >= table->peek_due) {
        lift(table, now);
    } else if (table->peek.stage == PEEK_LIFTED && now >= table->peek_due) {
        peek_end(table);
        tell(table, _("%1$s may look again: %2$s's card is down."));
    }
    return table->peek.stage == PEEK_NONE ? NEVER : table->peek_due;
}

bool peek_end(TableScreen *table)
{
    const bool was_peeking = table->peek.stage != PEEK_NONE;
    table->peek = (Peek){0};
    session_look_away(table->session);
    return was_peeking;
}
