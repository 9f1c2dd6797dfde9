/* Keeping a journal's file equal to its text, whatever other programs do to it. */
#include "felt/store/journal.h"
#include "felt/store/journal_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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
    char chunk[READ_CHUNK];
    size_t same = 0;
    ssize_t length = 0;
    while ((length = read(journal->file, chunk, sizeof chunk)) > 0 &&
           same + (size_t)length <= journal->fitting &&
           memcmp(journal->text.bytes + same, chunk, (size_t)length) == 0)
        same += (size_t)length;
    journal->written = length == 0 ? same : 0;
    return length == 0;
}

/* It may be the same game as played on elsewhere, so it is kept. */
static bool set_aside(JournalFile *journal, Phrase *error)
{
    const Path path = path_resolved(journal->path.text);
    Path aside = path_of("%s.other-XXXXXX", path.text);
    journal_file_let_go(journal);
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
static bool take_up(JournalFile *journal, Phrase *error)
{
    const char *const path = journal->path.text;
    const int32_t file = open_regular_file(path, O_RDWR | O_APPEND, error);
    if (file < 0 && (errno == ENOENT || errno == ENOTDIR))
        return make_parents(path, error) && journal_file_create(journal, error);
    return journal_file_hold(journal, file, error) &&
           (is_earlier_copy(journal) ||
            (set_aside(journal, error) && journal_file_create(journal, error)));
}

bool journal_file_write(JournalFile *journal, Phrase *error)
{
    const bool fits = journal->text.length <= JOURNAL_SIZE_LIMIT;
    journal->fitting = fits ? journal->text.length : journal->fitting;
    if (journal->file >= 0 && !is_in_place(journal)) {
        journal_file_let_go(journal);
        journal->written = 0;
        journal->has_changed = true;
    }
    if (journal->file < 0 && !take_up(journal, error))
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
