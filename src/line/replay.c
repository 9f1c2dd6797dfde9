#include "felt/line/line.h"

#include "queries.h"

ExitStatus line_replay(const Session *saved, const Options *options)
{
    const History *const history = &saved->history;
    Table *const table = table_open(saved->table->game, &saved->table->setup);
    Reply reply;
    reply_open(&reply, table, options->json);
    if (!options->json)
        reply_note(
            &reply, "welcome",
            phrase("A replay of %s, seed %" PRIu64 ".", table->game->title, table->setup.seed)
                .text);
    bool written = reply_send(&reply);
    for (size_t i = 0; i < history->count && written; i++) {
        table_repeat(table, history->at[i]);
        if (options->json && table->game->need(table->state) == NEED_PLAYER)
            written = reply_send(&reply);
        written &= reply_drain(&reply);
    }
    if (!options->json) {
        query_answer(&reply, table, "show");
        written = reply_send(&reply);
    }
    reply_close(&reply, table);
    table_close(table);
    return written ? STATUS_OK : STATUS_FAILED;
}
