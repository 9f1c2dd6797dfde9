#include "felt/line/line.h"

#include "queries.h"

ExitStatus line_replay(const Session *saved, const Options *options)
{
    const History *const history = session_history(saved);
    Session *const session = session_rewound(saved);
    Reply reply;
    reply_open(&reply, session, options->json);
    reply_welcome(&reply, _("A replay of %1$s, seed %2$s."));
    bool written = reply_send(&reply);
    for (size_t i = 0; i < history->count && written; i++) {
        if (session_repeat(session, history->at[i]) && options->json)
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
