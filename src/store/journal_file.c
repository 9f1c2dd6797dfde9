#include "felt/store/journal_file.h"

#include "felt/base/text.h"
#include "felt/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* Closes the file, and keeps the text. */
static void release_file(JournalFile *journal)
{
    if (journal->file >= 0)
        close(journal->file);
    journal->file = -1;
}

/* Takes `file` over and locks it. A negative one fails, and leaves `error` as it is. */
static bool hold_file(JournalFile *journal, int32_t file, Phrase *error)
{
    journal->file = file;
    if (file < 0)
        return false;
    fstat(file, &journal->opened);
    /* A file system without locks is no reason not to play. */
    if (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    release_file(journal);
    return fail_with(error, _("%s: This game is open in another copy of felt."),
                     text_safe(journal->path.text).text);
}

bool journal_file_create(JournalFile *journal, Phrase *error)
{
    const char *const path = journal->path.text;
    const int32_t file =
        open(path_resolved(path).text, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC,
             S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
    journal->written = 0;
    if (file >= 0)
        return hold_file(journal, file, error);
    if (errno != EEXIST)
        return fail_on_file(path, error);
    return fail_with(
        error,
        _("%s: This file exists, and felt never overwrites one. Choose another name, or go "
          "on with it by 'felt resume'."),
        text_safe(path).text);
}

bool journal_file_reopen(JournalFile *journal, Phrase *error)
{
    const char *const path = journal->path.text;
    const int32_t writable = open_regular_file(path, O_RDWR | O_APPEND, error);
    const int32_t file = writable >= 0 ? writable : open_regular_file(path, O_RDONLY, error);
    const bool is_read =
        hold_file(journal, file, error) && journal_fits(path, error) &&
        (read_bytes(file, JOURNAL_SIZE_LIMIT, &journal->text) || fail_on_file(path, error));
    journal->written = journal->text.length;
    if (writable < 0)
        release_file(journal);
    return is_read;
}

void journal_file_cut(JournalFile *journal, size_t length)
{
    if (length < journal->written && ftruncate(journal->file, (off_t)length) != 0)
        release_file(journal);
    journal->text.length = journal->fitting = journal->written = length;
    journal->text.bytes[length] = '\0';
    if (strchr("\r\n", journal->text.bytes[length - 1]) == NULL)
        buffer_put(&journal->text, "\n", 1);
}

void journal_file_close(JournalFile *journal)
{
    release_file(journal);
    buffer_free(&journal->text);
}

/* Keeping the file equal to the text, whatever other programs do to it. */

/* False once the file has been removed, replaced, cut or added to by another program. */
static bool is_in_place(const JournalFile *journal)
{
    struct stat named;
    return stat(journal->path.text, &named) == 0 && named.st_dev == journal->opened.st_dev &&
           named.st_ino == journal->opened.st_ino && (size_t)named.st_size == journal->written;
}

/* Whether the file holds nothing but the start of the text, which then counts as written. */
static bool is_earlier_copy(JournalFile *journal)
{
    Buffer held = {0};
    const bool is_start = read_bytes(journal->file, journal->fitting, &held) &&
                          memcmp(buffer_text(&journal->text), buffer_text(&held), held.length) == 0;
    journal->written = is_start ? held.length : 0;
    buffer_free(&held);
    return is_start;
}

/* It may be the same game as played on elsewhere, so it is kept. */
static bool set_aside(JournalFile *journal, Phrase *error)
{
    const Path path = path_resolved(journal->path.text);
    Path aside = path_of("%s.other-XXXXXX", path.text);
    release_file(journal);
    const int32_t file = mkstemp(aside.text);
    if (file < 0)
        return fail_on_file(path.text, error);
    close(file);
    if (rename(path.text, aside.text) == 0) {
        journal->set_aside = aside;
        return true;
    }
    fail_on_file(path.text, error);
    unlink(aside.text);
    return false;
}

/* Takes up whatever now has the journal's name. */
static bool open_again(JournalFile *journal, Phrase *error)
{
    const char *const path = journal->path.text;
    const int32_t file = open_regular_file(path, O_RDWR | O_APPEND, error);
    if (file < 0 && (errno == ENOENT || errno == ENOTDIR))
        return make_parents(path, error) && journal_file_create(journal, error);
    return hold_file(journal, file, error) &&
           (is_earlier_copy(journal) ||
            (set_aside(journal, error) && journal_file_create(journal, error)));
}

bool journal_file_write(JournalFile *journal, Phrase *error)
{
    const bool fits = journal->text.length <= JOURNAL_SIZE_LIMIT;
    journal->fitting = fits ? journal->text.length : journal->fitting;
    if (journal->file >= 0 && !is_in_place(journal)) {
        release_file(journal);
        journal->written = 0;
        journal->has_changed = true;
    }
    if (journal->file < 0 && !open_again(journal, error))
        return false;
    const size_t done = write_bytes(journal->file, journal->text.bytes + journal->written,
                                    journal->fitting - journal->written);
    journal->written += done;
    journal->has_changed |= done > 0;
    if (journal->written < journal->fitting)
        return fail_on_file(journal->path.text, error);
    return fits ||
           fail_with(error, _("A saved game cannot grow past %d MB."), JOURNAL_SIZE_LIMIT >> 20);
}
