#include "felt/line/line.h"

#include "queries.h"

ExitStatus line_replay(const Session *saved, const Options *options)
{
    const History *const history = session_history(saved);
    Session *const session = session_rewound(saved);
    Reply reply;
    reply_open(&reply, session, options);
    /* A program gets no events beyond the game's unless it asks for them. */
    session_set_coach(session, options->json ? options->preferences.coach : COACH_MISTAKES);
    reply_welcome(&reply, _("A replay of %1$s, seed %2$s."));
    bool written = reply_send(&reply);
    for (size_t i = 0; i < history->count && written; i++) {
        const bool ends_move = session_repeat(session, history->at[i]);
        if (ends_move)
            query_remarks(&reply, true);
        if (ends_move && options->json)
            written = reply_send(&reply);
        written &= reply_drain(&reply);
    }
    if (!options->json) {
        query_show(&reply);
        written = reply_send(&reply);
    }
    reply_close(&reply);
    session_close(session);
    return written ? STATUS_OK : STATUS_FAILED;
}
