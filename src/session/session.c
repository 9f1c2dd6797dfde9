#include "parts.h"

#include <stdlib.h>

/* Said at the first roll past them, and not again when that roll is read back from a save. */
static void note_end_of_stacked_dice(Session *session)
{
    const int32_t stacked = session_setup(session)->dice.count;
    if (session->rolls++ == stacked && stacked > 0 && session->listener.hear != NULL)
        phrase_then(&session->notice,
                    _("The stacked dice have run out: the rolls are now random."));
}

static void hear(void *context, Action action, const Events *events)
{
    Session *const session = context;
    session->is_peeking = false;
    if (action.verb == VERB_DICE)
        note_end_of_stacked_dice(session);
    if (action.verb == VERB_DEAL)
        session->tally_at_deal = session->record.tally;
    if (saver_text(session) != NULL)
        journal_write_action(session_game(session), action, saver_text(session));
    session_note_for_recap(session, action, events);
    listener_tell(session->listener, action, events);
}

Listener session_ear(Session *session)
{
    return (Listener){hear, session};
}

static Session *open_unsaved(const Game *game, const Setup *setup)
{
    Session *const session = allocate(sizeof *session);
    record_begin(&session->record, table_open(game, setup), session_ear(session));
    return session;
}

Session *session_start(const Game *game, const Options *options, bool at_terminal, Phrase *error)
{
    const Setup *const setup = &options->setup;
    const bool named = options->save_file[0] != '\0';
    const bool honest = at_terminal && setup->dice.count == 0 && setup->cards.count == 0;
    Session *const session = open_unsaved(game, setup);
    Record *const record = &session->record;
    record->identity = identity_new(honest);
    if (!named && !(honest && options->save))
        return session;
    Saver *const saver =
        saver_open(named ? options->save_file : journal_path_of(record->identity.id).text);
    if (named && !journal_file_create(&saver->journal, error)) {
        saver_close(saver);
        session_close(session);
        return NULL;
    }
    saver->awaits_person = !named;
    journal_write_header(record->table, &record->identity, &saver->journal.text);
    session->saver = saver;
    saver_begin(session);
    return session;
}

Session *session_rewound(const Session *session)
{
    return open_unsaved(session_game(session), session_setup(session));
}

Phrase session_close(Session *session)
{
    const Phrase failure = session->saver != NULL ? saver_end(session) : phrase_empty();
    table_close(session->record.table);
    session_drop_recap(session);
    free(session->history.at);
    free(session->misses.at);
    free(session);
    return failure;
}

void session_listen(Session *session, Listener listener)
{
    session->listener = listener;
}

const Game *session_game(const Session *session)
{
    return session->record.table->game;
}

const Setup *session_setup(const Session *session)
{
    return &session->record.table->setup;
}

const History *session_history(const Session *session)
{
    return &session->history;
}

uint64_t session_action_count(const Session *session)
{
    return session->record.table->actions;
}

int32_t session_turn(const Session *session)
{
    return table_turn(session->record.table);
}

VerbSet session_legal(const Session *session)
{
    const Table *const table = session->record.table;
    return game_legal_for_people(table->game, table->state, &table->setup);
}
