/* Sessions that start from a saved game. */
#include "saver.h"
#include "shelves.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static void remember(void *context, Action action, const Events *events)
{
    (void)events;
    History *const history = context;
    history->at = grow(history->at, &history->capacity, history->count + 1, sizeof action);
    history->at[history->count++] = action;
}

static Session *load(Reader *reader, const char *name, bool keep_history, int64_t *length,
                     Phrase *error)
{
    Identity identity;
    Table *const table = journal_read_header(reader, name, &identity, error);
    if (table == NULL)
        return NULL;
    Session *const session = session_of(table, identity);
    if (keep_history)
        table->front_end = (Listener){remember, &session->history};
    if (journal_read_actions(reader, name, table, &session->tally, length, error))
        return session;
    session_close(session);
    return NULL;
}

static Session *load_to_read(Reader *reader, const char *name, bool keep_history, Phrase *error)
{
    int64_t length = 0;
    Session *const session = load(reader, name, keep_history, &length, error);
    if (session != NULL)
        table_supply_chance(session->table);
    return session;
}

static Session *load_file(const char *path, bool keep_history, Phrase *error)
{
    const int32_t file = open_regular_file(path, O_RDONLY, error);
    if (file < 0)
        return NULL;
    Reader *const reader = reader_of_file(file, JOURNAL_SIZE_LIMIT);
    Session *const session =
        journal_file_fits(path, error) ? load_to_read(reader, path, keep_history, error) : NULL;
    free(reader);
    close(file);
    return session;
}

Session *session_read(Reader *reader, const char *name, Phrase *error)
{
    return load_to_read(reader, name, true, error);
}

Session *session_watch(const char *path, Phrase *error)
{
    return load_file(path, true, error);
}

Session *session_inspect(const char *path, Phrase *error)
{
    return load_file(path, false, error);
}

static Session *load_journal(JournalFile *journal, bool keep_history, Phrase *error)
{
    if (!journal_file_reopen(journal, error))
        return NULL;
    int64_t length = 0;
    Reader *const reader = reader_of_memory(buffer_text(&journal->text), journal->text.length);
    Session *const session = load(reader, journal->path.text, keep_history, &length, error);
    free(reader);
    if (session != NULL)
        journal_file_cut(journal, (size_t)length);
    return session;
}

/* If the writing stopped in mid-move, the seed gives the rest: leaving dodges no roll. */
static void complete_move(Session *session)
{
    if (session->table->game->need(session->table->state) == NEED_PLAYER)
        return;
    table_supply_chance(session->table);
    journal_write_checkpoint(session->table, &session->saver->journal.text);
}

Session *session_resume(const char *path, bool keep_history, Phrase *error)
{
    Saver *const saver = saver_open(path);
    Session *const session = load_journal(&saver->journal, keep_history, error);
    if (session == NULL) {
        saver_close(saver);
        return NULL;
    }
    session->saver = saver;
    complete_move(session);
    saver_begin(session);
    return session;
}
