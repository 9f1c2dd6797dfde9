/* The recap of a session's latest match. It is gathered from the actions, loaded or played, so it
 * owes nothing to the coach or to saving. */
#ifndef FELT_SESSION_RECAP_H
#define FELT_SESSION_RECAP_H

#include "felt/game/recap.h"
#include "felt/session/session.h"

/* NULL at a table that has no matches. */
const RecapKind *session_recap_kind(const Session *session);

/* The game's own struct. NULL unless a match is over, so it gives no card away. */
const void *session_recap(const Session *session);

/* Does a few milliseconds of its sums. False while some are left. */
bool session_work_on_recap(Session *session);

#endif
