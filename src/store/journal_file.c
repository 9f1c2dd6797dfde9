#include "felt/store/journal_file.h"

#include "felt/base/text.h"
#include "felt/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

void journal_file_let_go(JournalFile *journal)
{
    if (journal->file >= 0)
        close(journal->file);
    journal->file = -1;
}

bool journal_file_hold(JournalFile *journal, int32_t file, Phrase *error)
{
    journal->file = file;
    if (file < 0)
        return false;
    fstat(file, &journal->opened);
    /* A file system without locks is no reason not to play. */
    if (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    journal_file_let_go(journal);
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
        return journal_file_hold(journal, file, error);
    if (errno != EEXIST)
        return fail_on_file(path, error);
    return fail_with(
        error,
        _("%s: This file exists, and felt never overwrites one. Choose another name, or go "
          "on with it by 'felt resume'."),
        text_safe(path).text);
}

bool journal_file_fits(const char *path, Phrase *error)
{
    return path_size(path) <= JOURNAL_SIZE_LIMIT ||
           fail_with(error, _("%1$s: This is too large to be a saved game: the limit is %2$d MB."),
                     text_safe(path).text, JOURNAL_SIZE_LIMIT >> 20);
}

static bool read_text(JournalFile *journal, Phrase *error)
{
    char chunk[READ_CHUNK];
    ssize_t length = 0;
    while (journal->text.length <= JOURNAL_SIZE_LIMIT &&
           (length = read(journal->file, chunk, sizeof chunk)) > 0)
        buffer_put(&journal->text, chunk, (size_t)length);
    journal->written = journal->text.length;
    return length >= 0 || fail_on_file(journal->path.text, error);
}

bool journal_file_reopen(JournalFile *journal, Phrase *error)
{
    const char *const path = journal->path.text;
    const int32_t writable = open_regular_file(path, O_RDWR | O_APPEND, error);
    const int32_t file = writable >= 0 ? writable : open_regular_file(path, O_RDONLY, error);
    const bool is_read = journal_file_hold(journal, file, error) &&
                         journal_file_fits(path, error) && read_text(journal, error);
    if (writable < 0)
        journal_file_let_go(journal);
    return is_read;
}

void journal_file_cut(JournalFile *journal, size_t length)
{
    if (length < journal->written && ftruncate(journal->file, (off_t)length) != 0)
        journal_file_let_go(journal);
    journal->text.length = journal->fitting = journal->written = length;
    journal->text.bytes[length] = '\0';
    if (strchr("\r\n", journal->text.bytes[length - 1]) == NULL)
        buffer_put(&journal->text, "\n", 1);
}

void journal_file_close(JournalFile *journal)
{
    journal_file_let_go(journal);
    buffer_free(&journal->text);
}
