#include "felt/session/record_before.h"

#include "parts.h"

/* A game that is new, unsaved or uncounted has an id too, under which nothing is stored. */
GroupRecord session_earlier_record(const Session *session)
{
    return group_record(session_game(session), &session_setup(session)->seats,
                        session->record.identity.id);
}
