/* Sessions that start from a saved game. */
#include "parts.h"

#include <stdlib.h>

static void remember(void *context, Action action, const Events *events)
{
    (void)events;
    History *const history = context;
    history->at = grow(history->at, &history->capacity, history->count + 1, sizeof action);
    history->at[history->count++] = action;
}

static Session *open_empty(bool keep_history)
{
    Session *const session = allocate(sizeof *session);
    if (keep_history)
        session_listen(session, (Listener){remember, &session->history});
    return session;
}

/* If the writing stopped in mid-move, the seed gives the rest: leaving dodges no roll. */
static Session *finish_loading(Session *session, bool loaded)
{
    if (!loaded) {
        session_close(session);
        return NULL;
    }
    Table *const table = session->record.table;
    const bool is_cut = table->game->rules.need(table->state) != NEED_PLAYER;
    table_supply_chance(table);
    if (is_cut && session->saver != NULL)
        journal_write_checkpoint(table, &session->saver->journal.text);
    return session;
}

Session *session_read(Reader *reader, const char *name, Phrase *error)
{
    Session *const session = open_empty(true);
    return finish_loading(session,
                          record_read(&session->record, reader, name, session_ear(session), error));
}

Session *session_watch(const char *path, Phrase *error)
{
    Session *const session = open_empty(true);
    return finish_loading(session,
                          record_load(&session->record, path, session_ear(session), error));
}

static bool read_journal(Session *session, JournalFile *journal, Phrase *error)
{
    Reader *const reader = reader_of_memory(buffer_text(&journal->text), journal->text.length);
    const bool loaded =
        record_read(&session->record, reader, journal->path.text, session_ear(session), error);
    free(reader);
    return loaded;
}

Session *session_resume(const char *path, bool keep_history, Phrase *error)
{
    Session *const session = open_empty(keep_history);
    Saver *const saver = saver_open(path);
    JournalFile *const journal = &saver->journal;
    if (!journal_file_reopen(journal, error) || !read_journal(session, journal, error)) {
        saver_close(saver);
        return finish_loading(session, false);
    }
    journal_file_cut(journal, (size_t)session->record.length);
    session->saver = saver;
    saver_begin(finish_loading(session, true));
    return session;
}
