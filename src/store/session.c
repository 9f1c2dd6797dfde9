#include "felt/store/session.h"

#include <stdlib.h>

Session *session_start(const Game *game, const Options *options, Phrase *error)
{
    (void)error;
    Session *const session = allocate(sizeof *session);
    session->table = table_open(game, &options->setup);
    return session;
}

void session_close(Session *session)
{
    table_close(session->table);
    free(session);
}

Refusal session_play(Session *session, Action action)
{
    return table_play(session->table, action);
}

bool session_play_computer(Session *session)
{
    Action action;
    return table_computer_move(session->table, &action) &&
           !refused(table_play(session->table, action));
}
