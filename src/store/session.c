#include "felt/store/session.h"

#include "felt/table/notation.h"
#include "saver.h"
#include "shelves.h"

#include <stdlib.h>

static void record(void *context, Action action, const Events *events)
{
    Session *const session = context;
    tally_add(&session->tally, session->table->setup.seats.count, events);
    if (action.verb == VERB_DEAL)
        session->tally_at_deal = session->tally;
    if (saver_text(session) != NULL)
        notation_write_record(session->table->game, action, saver_text(session));
}

Session *session_of(Table *table, Identity identity)
{
    Session *const session = allocate(sizeof *session);
    session->table = table;
    session->identity = identity;
    table->recorder = (Listener){record, session};
    return session;
}

Session *session_start(const Game *game, const Options *options, bool at_terminal, Phrase *error)
{
    const Setup *const setup = &options->setup;
    const bool named = options->save_file[0] != '\0';
    const bool honest = at_terminal && setup->dice.count == 0 && setup->cards.count == 0;
    Session *const session = session_of(table_open(game, setup), identity_new(honest));
    if (!named && !(honest && options->save))
        return session;
    Saver *const saver =
        saver_open(named ? options->save_file : journal_path_of(session->identity.id).text);
    if (named && !journal_file_create(&saver->journal, error)) {
        saver_close(saver);
        session_close(session);
        return NULL;
    }
    saver->awaits_person = !named;
    journal_write_header(session->table, &session->identity, &saver->journal.text);
    session->saver = saver;
    saver_begin(session);
    return session;
}

Phrase session_close(Session *session)
{
    const Phrase failure = session->saver != NULL ? saver_end(session) : phrase_empty();
    table_close(session->table);
    free(session->history.at);
    free(session);
    return failure;
}

static void record_grade(Session *session, int32_t seat, int64_t cost)
{
    tally_grade(&session->tally.seats[seat], cost);
    if (saver_text(session) != NULL)
        journal_write_grade(seat, cost, saver_text(session));
}

/* A roll is never refused at a table that takes bets back, so this can come first. */
static void grade_before_roll(Session *session)
{
    const Seats *const seats = &session->table->setup.seats;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        int64_t costs[MAX_ADVISED];
        const int32_t count =
            seats->at[seat].skill == SKILL_PERSON ? grade_new_bets(session->table, seat, costs) : 0;
        for (int32_t i = 0; i < count; i++)
            record_grade(session, seat, costs[i]);
    }
}

Refusal session_play(Session *session, Action action)
{
    const Seats *const seats = &session->table->setup.seats;
    if (verb_has_seat(action.verb) && action.seat >= 0 &&
        seats->at[action.seat].skill != SKILL_PERSON)
        return refuse("The computer plays for that seat.");
    if (session->grades && action.verb == VERB_ROLL)
        grade_before_roll(session);
    const Grade grade = session->grades ? grade_action(session->table, action) : (Grade){0};
    const Refusal refusal = table_play(session->table, action);
    if (refused(refusal))
        return refusal;
    if (grade.counts)
        record_grade(session, action.seat, grade.cost);
    if (!phrase_is_empty(&grade.remark) && grade.cost >= session->mistakes[action.seat].cost)
        session->mistakes[action.seat] = grade;
    if (session->saver != NULL)
        session->saver->awaits_person = false;
    saver_end_move(session);
    return refusal;
}

bool session_play_computer(Session *session)
{
    Action action;
    if (!table_computer_move(session->table, &action) ||
        refused(table_play(session->table, action)))
        return false;
    saver_end_move(session);
    return true;
}

Phrase session_take_remark(Session *session, int32_t seat)
{
    const Phrase remark = session->mistakes[seat].remark;
    session->mistakes[seat] = (Grade){0};
    return remark;
}

Phrase session_take_notice(Session *session)
{
    const Phrase notice = session->notice;
    session->notice.text[0] = '\0';
    return notice;
}
