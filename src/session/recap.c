#include "felt/session/recap.h"

#include "felt/registry/recaps.h"
#include "parts.h"

#include <stdlib.h>

const RecapKind *session_recap_kind(const Session *session)
{
    return recap_kind_of(session_game(session));
}

void session_drop_recap(Session *session)
{
    if (session->recap != NULL)
        session->recap_kind->release(session->recap);
    free(session->recap);
    session->recap = NULL;
}

void session_note_for_recap(Session *session, Action action, const Events *events)
{
    const RecapKind *const kind = session->recap_kind = session_recap_kind(session);
    if (kind == NULL)
        return;
    if (action.verb == VERB_REMATCH)
        session_drop_recap(session);
    if (session->recap == NULL)
        session->recap = allocate(kind->size);
    kind->hear(session->recap, session->record.table->state, action, events);
}

const void *session_recap(const Session *session)
{
    return game_is_over(session_game(session), session->record.table->state) ? session->recap
                                                                             : NULL;
}

bool session_work_on_recap(Session *session)
{
    return session_recap(session) == NULL || session->recap_kind->work == NULL ||
           session->recap_kind->work(session->recap);
}
