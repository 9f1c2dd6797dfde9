#include "felt/store/session.h"

#include "felt/base/text.h"
#include "felt/store/results.h"
#include "felt/table/notation.h"
#include "journal_file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LAZY_BYTES = 1 << 12, MOST_UNWRITTEN = 1 << 22 };

struct Saver {
    JournalFile journal;
    /* A table that is only looked at leaves no file, and displaces no unfinished game. */
    bool awaits_person;
    bool results_failing;
};

static void record(void *context, Action action, const Events *events)
{
    Session *const session = context;
    tally_add(&session->tally, session->table->setup.seats.count, events);
    if (action.verb == VERB_DEAL)
        session->tally_at_deal = session->tally;
    if (session->saver != NULL)
        notation_write_record(session->table->game, action, &session->saver->journal.unwritten);
}

static void remember(void *context, Action action, const Events *events)
{
    (void)events;
    History *const history = context;
    history->at = grow(history->at, &history->capacity, history->count + 1, sizeof action);
    history->at[history->count++] = action;
}

static Session *session_of(Table *table, Identity identity)
{
    Session *const session = allocate(sizeof *session);
    session->table = table;
    session->identity = identity;
    table->recorder = (Listener){record, session};
    return session;
}

static Saver *saver_for(const char *path)
{
    Saver *const saver = allocate(sizeof *saver);
    saver->journal = (JournalFile){.path = path_of("%s", path), .file = -1};
    return saver;
}

static void drop_saver(Saver **saver)
{
    if (*saver != NULL)
        journal_file_close(&(*saver)->journal);
    free(*saver);
    *saver = NULL;
}

static void note_saving(Session *session, bool works, const char *reason)
{
    if (works == session->unsaved)
        session->notice =
            works ? phrase("Saving works again, and nothing was lost.")
                  : phrase("This game is not being saved, but you can play on. %s", reason);
    session->unsaved = !works;
}

static void store_result(Session *session)
{
    const Table *const table = session->table;
    Setup setup = table->setup;
    seats_shorten(&setup.seats, 24);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const Path *const journal = &session->saver->journal.path;
    const Path usual = journal_path_of(session->identity.id);
    Result result = {
        .game = table->game,
        .seats = table->setup.seats,
        .played = (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000,
        .over = game_is_over(table->game, table->state),
        .summary =
            table->game->summary(table->state, &(Voice){&setup, CARD_SYMBOL, NO_SEAT, false}),
        .journal = strcmp(journal->text, usual.text) == 0 ? usual : path_resolved(journal->text),
        .tally =
            game_has_secret(table->game, table->state) ? session->tally_at_deal : session->tally,
    };
    memcpy(result.id, session->identity.id, sizeof result.id);
    Phrase error;
    const bool stored = result_store(&result, &error);
    if (!stored && !session->saver->results_failing)
        session->notice = phrase("The game is saved, but its statistics are not. %s", error.text);
    session->saver->results_failing = !stored;
}

static void save(Session *session)
{
    Saver *const saver = session->saver;
    JournalFile *const journal = &saver->journal;
    if (saver->awaits_person && journal->unwritten.length < LAZY_BYTES)
        return;
    saver->awaits_person = false;
    Phrase error;
    const bool open = journal->file >= 0 || (make_parents(journal->path.text, &error) &&
                                             journal_file_create(journal, &error));
    const bool saved = open && journal_file_flush(journal, &error);
    note_saving(session, saved, saved ? "" : error.text);
    if (saved && session->identity.counted)
        store_result(session);
    if (!saved && journal->unwritten.length > MOST_UNWRITTEN)
        drop_saver(&session->saver);
}

static void end_move(Session *session)
{
    if (session->saver == NULL)
        return;
    journal_write_checkpoint(session->table, &session->saver->journal.unwritten);
    save(session);
}

Session *session_start(const Game *game, const Options *options, bool at_terminal, Phrase *error)
{
    const Setup *const setup = &options->setup;
    const bool named = options->save_file[0] != '\0';
    const bool honest = at_terminal && setup->dice.count == 0 && setup->cards.count == 0;
    Session *const session = session_of(table_open(game, setup), identity_new(honest));
    if (!named && !(honest && options->save))
        return session;
    session->saver =
        saver_for(named ? options->save_file : journal_path_of(session->identity.id).text);
    session->saver->awaits_person = !named;
    if (named && !journal_file_create(&session->saver->journal, error)) {
        session_close(session);
        return NULL;
    }
    journal_write_header(session->table, &session->identity, &session->saver->journal.unwritten);
    save(session);
    return session;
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

Session *session_read(Reader *reader, const char *name, Phrase *error)
{
    int64_t length = 0;
    Session *const session = load(reader, name, true, &length, error);
    if (session != NULL)
        table_supply_chance(session->table);
    return session;
}

static Reader *reader_of_journal(int32_t file, const char *path, Phrase *error)
{
    if (lseek(file, 0, SEEK_END) <= JOURNAL_SIZE_LIMIT && lseek(file, 0, SEEK_SET) == 0)
        return reader_of_file(file, JOURNAL_SIZE_LIMIT);
    fail(error, "%s: This is too large to be a saved game: the limit is %d MB.",
         text_safe(path).text, JOURNAL_SIZE_LIMIT >> 20);
    return NULL;
}

Session *session_watch(const char *path, Phrase *error)
{
    const int32_t file = open_regular_file(path, O_RDONLY, error);
    if (file < 0)
        return NULL;
    Reader *const reader = reader_of_journal(file, path, error);
    Session *const session = reader != NULL ? session_read(reader, path, error) : NULL;
    free(reader);
    close(file);
    return session;
}

Session *session_resume(const char *path, bool keep_history, Phrase *error)
{
    Saver *saver = saver_for(path);
    bool writable = false;
    int64_t length = 0;
    Reader *const reader = journal_file_reopen(&saver->journal, &writable, error)
                               ? reader_of_journal(saver->journal.file, path, error)
                               : NULL;
    Session *const session =
        reader != NULL ? load(reader, path, keep_history, &length, error) : NULL;
    free(reader);
    if (session == NULL) {
        drop_saver(&saver);
        return NULL;
    }
    session->saver = saver;
    if (!writable || !journal_file_cut(&saver->journal, length, error)) {
        note_saving(session, false, error->text);
        drop_saver(&session->saver);
    }
    /* If the writing stopped in mid-move, the seed gives the rest: leaving dodges no roll. */
    const bool in_mid_move = session->table->game->need(session->table->state) != NEED_PLAYER;
    table_supply_chance(session->table);
    if (in_mid_move)
        end_move(session);
    else if (session->saver != NULL)
        save(session);
    return session;
}

void session_close(Session *session)
{
    drop_saver(&session->saver);
    table_close(session->table);
    free(session->history.at);
    free(session);
}

static void record_grade(Session *session, int32_t seat, int64_t cost)
{
    tally_grade(&session->tally.seats[seat], cost);
    if (session->saver != NULL)
        journal_write_grade(seat, cost, &session->saver->journal.unwritten);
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
    if (grade.cost > 0 && grade.cost > session->mistakes[action.seat].cost)
        session->mistakes[action.seat] = grade;
    if (session->saver != NULL)
        session->saver->awaits_person = false;
    end_move(session);
    return refusal;
}

bool session_play_computer(Session *session)
{
    Action action;
    if (!table_computer_move(session->table, &action) ||
        refused(table_play(session->table, action)))
        return false;
    end_move(session);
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
