/* What may be seen. */
#include "parts.h"

#include <math.h>

/* Advice, a grade or a remark would tell a face-down card to whoever else is looking. */
static bool is_veiled(const Session *session, int32_t viewer)
{
    const Table *const table = session->record.table;
    return viewer == NO_SEAT && game_has_secret(table->game, table->state);
}

int32_t session_viewer(const Session *session)
{
    return session->is_public ? NO_SEAT : seats_only_person(&session_setup(session)->seats);
}

void session_make_public(Session *session)
{
    session->is_public = true;
}

const void *session_seen(const Session *session)
{
    return table_seen(session->record.table, session_viewer(session));
}

bool session_peek(Session *session, Secret *secret)
{
    session->is_peeking = game_secret(session_game(session), session->record.table->state, secret);
    return session->is_peeking;
}

void session_look_away(Session *session)
{
    session->is_peeking = false;
}

bool session_is_peeking(const Session *session)
{
    return session->is_peeking;
}

bool session_needs_peek(const Session *session)
{
    return !session->is_peeking && is_veiled(session, session_viewer(session));
}

bool session_advise(Session *session, Advice *advice)
{
    return table_advise(session->record.table,
                        session_needs_peek(session) ? NO_SEAT : session_turn(session), advice);
}

Phrase session_count_outlook(Session *session)
{
    Table *const table = session->record.table;
    return table->game->coach.count_outlook(
        session_seen(session), &(SolverContext){&table->setup, &table->solver_cache, 0});
}

double session_open_margin(Session *session)
{
    Advice advice;
    if (!table_advise(session->record.table, NO_SEAT, &advice) || advice.count < 2)
        return INFINITY;
    advice_sort(&advice);
    return advice.at[0].value - advice.at[1].value;
}

const Tally *session_tally_for(const Session *session, int32_t viewer)
{
    return is_veiled(session, viewer) ? &session->tally_at_deal : &session->record.tally;
}

const Tally *session_tally(const Session *session)
{
    return session_tally_for(session, session_viewer(session));
}

bool session_take_remark(Session *session, Grade *grade)
{
    if (is_veiled(session, session_viewer(session)))
        return false;
    for (Grade *own = session->remarks; own < session->remarks + MAX_SEATS; own++)
        if (!phrase_is_empty(&own->remark)) {
            *grade = *own;
            *own = (Grade){0};
            return true;
        }
    return false;
}
