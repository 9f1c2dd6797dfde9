#include "saver.h"

#include "felt/base/text.h"
#include "felt/store/journal_file.h"
#include "felt/store/progress.h"
#include "felt/store/results.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A game that only computers have moved in is not written until its journal is this long. */
enum { LAZY_BYTES = 1 << 12 };

typedef struct Miss {
    int32_t seat;
    char topic[TOPIC_KEY_SIZE];
} Miss;

struct Saver {
    SavedGame *saved;
    Phrase *notice;
    JournalFile journal;
    /* A table that is only looked at leaves no file, and displaces no unfinished game. */
    bool awaits_person;
    bool has_moved; /* Since it was opened. */
    bool is_listed; /* Continue has been pointed to it, or that has been tried. */
    bool is_failing;
    int64_t order; /* The highest that any game is known to have. */
    Phrase journal_failure;
    Phrase results_failure;
    Miss *misses;
    size_t miss_count;
    size_t miss_capacity;
    bool has_lost_misses; /* That is told once. */
};

static bool has_room(const Saver *saver)
{
    return saver != NULL && saver->journal.text.length <= JOURNAL_SIZE_LIMIT;
}

void saver_add_action(Saver *saver, Action action)
{
    if (has_room(saver))
        journal_write_action(saver->saved->table->game, action, &saver->journal.text);
}

void saver_add_grade(Saver *saver, const Grade *grade)
{
    if (has_room(saver))
        journal_write_grade(grade->seat, grade->cost, &saver->journal.text);
    if (saver == NULL || !saver->saved->counted || !grade_is_mistake(grade) ||
        grade->topic[0] == '\0')
        return;
    saver->misses = grow(saver->misses, &saver->miss_capacity, saver->miss_count + 1, sizeof(Miss));
    saver->misses[saver->miss_count].seat = grade->seat;
    memcpy(saver->misses[saver->miss_count++].topic, grade->topic, sizeof grade->topic);
}

static void keep_misses(Saver *saver)
{
    for (size_t i = 0; i < saver->miss_count; i++) {
        const Miss *const miss = &saver->misses[i];
        Progress progress =
            progress_open(saver->saved->table->setup.seats.at[miss->seat].given, true);
        progress_note(&progress, TOPIC_HAND, miss->topic, false);
        progress_save(&progress);
        if (progress.has_told && !saver->has_lost_misses && phrase_is_empty(saver->notice))
            *saver->notice = progress.problem;
        saver->has_lost_misses |= progress.has_told;
        progress_close(&progress);
    }
    saver->miss_count = 0;
}

static void note_saving(Saver *saver, bool works, const char *reason)
{
    if (works == saver->is_failing)
        *saver->notice =
            works ? phrase("%s", _("Saving works again, and nothing was lost."))
                  : phrase(_("This game is not being saved, but you can play on. %s"), reason);
    saver->is_failing = !works;
}

static bool write_journal(Saver *saver)
{
    JournalFile *const journal = &saver->journal;
    saver->awaits_person = saver->awaits_person && journal->text.length < LAZY_BYTES;
    if (saver->awaits_person)
        return false;
    const bool saved = journal_file_write(journal, &saver->journal_failure);
    note_saving(saver, saved, saver->journal_failure.text);
    if (saved && journal->set_aside.text[0] != '\0') {
        *saver->notice =
            phrase(_("Something else changed this game's file. That version is now %s."),
                   text_safe(path_name(journal->set_aside.text)).text);
        journal->set_aside.text[0] = '\0';
    }
    return saved;
}

static Result present_result(const Saver *saver)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Result result = result_of_game(saver->saved, saver->journal.path.text);
    result.tally = *saved_game_public_tally(saver->saved);
    result.played = (int64_t)now.tv_sec * MICROSECONDS + now.tv_nsec / 1000;
    result.order = max64(result.played, saver->order + 1);
    result.length = (int64_t)saver->journal.written;
    return result;
}

static bool store_result(Saver *saver, Phrase *error)
{
    const Result result = present_result(saver);
    /* An older copy that is only looked at does not take the newer one's place in Continue. */
    if (!saver->has_moved && result_is_behind(saver->saved->id, &result))
        return true;
    saver->order = result.order;
    return result_publish(saver->saved->id, &result, error);
}

static void write_results(Saver *saver)
{
    Phrase error;
    if (!saver->saved->counted || store_result(saver, &error)) {
        saver->results_failure = phrase_empty();
        return;
    }
    const Phrase failure =
        phrase(_("The game is saved, but its statistics are not. %s"), error.text);
    if (phrase_is_empty(&saver->results_failure))
        *saver->notice = failure;
    saver->results_failure = failure;
}

void saver_rest(Saver *saver)
{
    if (saver == NULL)
        return;
    const bool saved = write_journal(saver);
    const bool has_changed = saver->journal.has_changed;
    saver->journal.has_changed = false;
    if (saved && (has_changed || !phrase_is_empty(&saver->results_failure)))
        write_results(saver);
    if (has_changed)
        flush_soon(path_resolved(saver->journal.path.text).text);
    keep_misses(saver);
}

Saving saver_state(const Saver *saver)
{
    if (saver == NULL)
        return SAVING_OFF;
    return saver->is_failing ? SAVING_FAILS : SAVING_WORKS;
}

void saver_end_move(Saver *saver, bool is_by_person)
{
    if (!has_room(saver))
        return;
    journal_write_checkpoint(saver->saved->table, &saver->journal.text);
    saver->has_moved = true;
    saver->awaits_person = saver->awaits_person && !is_by_person;
    /* The first move does not wait for a quiet moment: a kill must leave this game the latest. */
    if (write_journal(saver) && !saver->is_listed) {
        saver->is_listed = true;
        saver_rest(saver);
    }
}

/* Opening and closing. */

static Saver *new_saver(SavedGame *saved, const char *path, Phrase *notice)
{
    Saver *const saver = allocate(sizeof *saver);
    *saver = (Saver){saved, notice, .journal = {.path = path_of("%s", path), .file = -1}};
    return saver;
}

static void free_saver(Saver *saver)
{
    journal_file_close(&saver->journal);
    free(saver->misses);
    free(saver);
}

static void begin_saving(Saver *saver)
{
    Result last;
    saver->order = saver->saved->counted && result_find_last_played(&last) ? last.order : 0;
    saver->journal.has_changed = !saver->awaits_person;
    saver_rest(saver);
}

Saver *saver_start(SavedGame *saved, const char *path, Phrase *notice, Phrase *error)
{
    Saver *const saver =
        new_saver(saved, path != NULL ? path : journal_path_of(saved->id).text, notice);
    /* Another copy of felt may want a challenge's id too, so its file is taken at once. */
    const bool is_challenge = saved->challenge.kind[0] != '\0';
    const bool is_taken = is_challenge && make_parents(saver->journal.path.text, error) &&
                          !journal_file_create(&saver->journal, error) &&
                          access(saver->journal.path.text, F_OK) == 0;
    if (is_taken || (path != NULL && !journal_file_create(&saver->journal, error))) {
        free_saver(saver);
        return NULL;
    }
    journal_write_header(saved, &saver->journal.text);
    saver->awaits_person = path == NULL && (!is_challenge || write_journal(saver));
    begin_saving(saver);
    return saver;
}

static bool read_journal(Saver *saver, Listener listener, Phrase *error)
{
    const JournalFile *const journal = &saver->journal;
    Reader *const reader = reader_of_memory(buffer_text(&journal->text), journal->text.length);
    const bool is_read = saved_game_read(saver->saved, reader, journal->path.text, listener, error);
    free(reader);
    return is_read;
}

Saver *saver_resume(SavedGame *saved, const char *path, Listener listener, Phrase *notice,
                    Phrase *error)
{
    Saver *const saver = new_saver(saved, path, notice);
    if (!journal_file_reopen(&saver->journal, error) || !read_journal(saver, listener, error)) {
        free_saver(saver);
        return NULL;
    }
    journal_file_cut(&saver->journal, (size_t)saved->length);
    return saver;
}

void saver_go_on(Saver *saver)
{
    Table *const table = saver->saved->table;
    if (table->game->rules.need(table->state) != NEED_PLAYER) {
        table_supply_chance(table);
        journal_write_checkpoint(table, &saver->journal.text);
    }
    begin_saving(saver);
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

Phrase saver_close(Saver *saver)
{
    if (saver == NULL)
        return phrase_empty();
    saver_rest(saver);
    const bool is_short = saver->is_failing && saver->journal.written < saver->journal.text.length;
    const Phrase failure = is_short ? phrase(_("This game could not be saved in full. %s"),
                                             saver->journal_failure.text)
                                    : saver->results_failure;
    if (is_short)
        remove_if_headless(&saver->journal);
    free_saver(saver);
    return failure;
}
