#include "journal_file.h"

#include "felt/base/text.h"
#include "felt/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool lock(const JournalFile *journal, Phrase *error)
{
    /* A file system without locks is no reason not to play. */
    return flock(journal->file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           fail(error, "%s: This game is open in another copy of felt.",
                text_safe(journal->path.text).text);
}

bool journal_file_create(JournalFile *journal, Phrase *error)
{
    const char *const path = journal->path.text;
    journal->file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC,
                         S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH);
    if (journal->file >= 0)
        return lock(journal, error);
    if (errno != EEXIST)
        return fail_on_file(path, error);
    return fail(error,
                "%s: This file exists, and felt never overwrites one. Choose another name, or go "
                "on with it by 'felt resume'.",
                text_safe(path).text);
}

bool journal_file_reopen(JournalFile *journal, bool *writable, Phrase *error)
{
    journal->file = open_regular_file(journal->path.text, O_RDWR | O_APPEND, error);
    *writable = journal->file >= 0;
    if (!*writable)
        journal->file = open_regular_file(journal->path.text, O_RDONLY, error);
    return journal->file >= 0 && lock(journal, error);
}

bool journal_file_cut(JournalFile *journal, int64_t length, Phrase *error)
{
    char last = '\n';
    journal->length = length;
    const bool is_longer = lseek(journal->file, 0, SEEK_END) > length;
    if ((is_longer && ftruncate(journal->file, length) != 0) ||
        pread(journal->file, &last, 1, length - 1) != 1)
        return fail_on_file(journal->path.text, error);
    if (last != '\n' && last != '\r')
        buffer_put(&journal->unwritten, "\n", 1);
    return true;
}

bool journal_file_flush(JournalFile *journal, Phrase *error)
{
    const int64_t waiting = (int64_t)journal->unwritten.length;
    if (journal->length + waiting > JOURNAL_SIZE_LIMIT)
        return fail(error, "A saved game cannot grow past %d MB.", JOURNAL_SIZE_LIMIT >> 20);
    const bool whole = write_some(journal->file, &journal->unwritten);
    journal->length += waiting - (int64_t)journal->unwritten.length;
    return whole || fail_on_file(journal->path.text, error);
}

void journal_file_close(JournalFile *journal)
{
    if (journal->file >= 0)
        close(journal->file);
    journal->file = -1;
    buffer_free(&journal->unwritten);
}
