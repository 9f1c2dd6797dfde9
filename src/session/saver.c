/* What a session writes, and when: the journal at each move, and the rest at quiet moments. */
#include "felt/base/text.h"
#include "felt/store/flush.h"
#include "parts.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LAZY_BYTES = 1 << 12 };

Saver *saver_open(const char *path)
{
    Saver *const saver = allocate(sizeof *saver);
    saver->journal.path = path_of("%s", path);
    saver->journal.file = -1;
    return saver;
}

void saver_close(Saver *saver)
{
    journal_file_close(&saver->journal);
    free(saver);
}

Buffer *saver_text(const Session *session)
{
    Saver *const saver = session->saver;
    return saver != NULL && saver->journal.text.length <= JOURNAL_SIZE_LIMIT ? &saver->journal.text
                                                                             : NULL;
}

static void note_saving(Session *session, bool works, const char *reason)
{
    if (works == session->saver->is_failing)
        session->notice =
            works ? phrase("%s", _("Saving works again, and nothing was lost."))
                  : phrase(_("This game is not being saved, but you can play on. %s"), reason);
    session->saver->is_failing = !works;
}

static bool write_journal(Session *session)
{
    Saver *const saver = session->saver;
    JournalFile *const journal = &saver->journal;
    saver->awaits_person = saver->awaits_person && journal->text.length < LAZY_BYTES;
    if (saver->awaits_person)
        return false;
    const bool saved = journal_file_write(journal, &saver->journal_failure);
    note_saving(session, saved, saver->journal_failure.text);
    if (saved && journal->set_aside.text[0] != '\0') {
        session->notice =
            phrase(_("Something else changed this game's file. That version is now %s."),
                   text_safe(path_name(journal->set_aside.text)).text);
        journal->set_aside.text[0] = '\0';
    }
    return saved;
}

static Result present_result(const Session *session)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Result result = result_of(&session->record, session->saver->journal.path.text);
    result.tally = *session_tally_for(session, NO_SEAT);
    result.played = (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
    result.order = max64(result.played, session->saver->order + 1);
    result.length = (int64_t)session->saver->journal.written;
    return result;
}

static bool store_result(const Session *session, Phrase *error)
{
    Saver *const saver = session->saver;
    const Result result = present_result(session);
    /* An older copy that is only looked at does not take the newer one's place in Continue. */
    if (!saver->has_moved && result_is_behind(session->record.identity.id, &result))
        return true;
    saver->order = result.order;
    return result_publish(session->record.identity.id, &result, error);
}

static void write_results(Session *session)
{
    Saver *const saver = session->saver;
    Phrase error;
    if (!session->record.identity.counted || store_result(session, &error)) {
        saver->results_failure = phrase_empty();
        return;
    }
    const Phrase failure =
        phrase(_("The game is saved, but its statistics are not. %s"), error.text);
    if (phrase_is_empty(&saver->results_failure))
        session->notice = failure;
    saver->results_failure = failure;
}

void session_rest(Session *session)
{
    Saver *const saver = session->saver;
    if (saver == NULL)
        return;
    const bool saved = write_journal(session);
    const bool has_changed = saver->journal.has_changed;
    saver->journal.has_changed = false;
    if (saved && (has_changed || !phrase_is_empty(&saver->results_failure)))
        write_results(session);
    if (has_changed)
        flush_soon(path_resolved(saver->journal.path.text).text);
    session_keep_misses(session);
}

Saving session_saving(const Session *session)
{
    if (session->saver == NULL)
        return SAVING_OFF;
    return session->saver->is_failing ? SAVING_FAILS : SAVING_WORKS;
}

Phrase session_take_notice(Session *session)
{
    const Phrase notice = session->notice;
    session->notice.text[0] = '\0';
    return notice;
}

void saver_begin(Session *session)
{
    Saver *const saver = session->saver;
    Result last;
    saver->order =
        session->record.identity.counted && result_find_last_played(&last) ? last.order : 0;
    saver->journal.has_changed = !saver->awaits_person;
    session_rest(session);
}

void saver_end_move(Session *session)
{
    Saver *const saver = session->saver;
    if (saver_text(session) == NULL)
        return;
    journal_write_checkpoint(session->record.table, &saver->journal.text);
    saver->has_moved = true;
    /* The first move does not wait for a quiet moment: a kill must leave this game the latest. */
    if (write_journal(session) && !saver->is_listed) {
        saver->is_listed = true;
        session_rest(session);
    }
}

/* A file without a whole header is no saved game, and would only be in the way. */
static void remove_if_headless(const JournalFile *journal)
{
    static const char last_line[] = "\nbegin";
    const char *const text = buffer_text(&journal->text);
    const char *const end = strstr(text, last_line);
    if (journal->file >= 0 && end != NULL && text + journal->written < end + strlen(last_line))
        unlink(path_resolved(journal->path.text).text);
}

Phrase saver_end(Session *session)
{
    Saver *const saver = session->saver;
    session_rest(session);
    const bool is_short = saver->is_failing && saver->journal.written < saver->journal.text.length;
    const Phrase failure = is_short ? phrase(_("This game could not be saved in full. %s"),
                                             saver->journal_failure.text)
                                    : saver->results_failure;
    if (is_short)
        remove_if_headless(&saver->journal);
    saver_close(saver);
    session->saver = NULL;
    return failure;
}
