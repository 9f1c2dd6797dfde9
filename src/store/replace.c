#include "felt/store/replace.h"

#include "felt/base/words.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SIZE_LIMIT = 1 << 20, LOCK_PATIENCE_MS = 3000 };

/* A draft gets this ending once it is written whole. Until then, mkstemp's letters follow. */
#define DRAFT ".new-felt"

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static Path draft_of(const char *path)
{
    return path_of("%s" DRAFT, path);
}

static Path without_draft(const char *draft)
{
    return path_of("%.*s", (int32_t)(strlen(draft) - strlen(DRAFT)), draft);
}

/* The lock is on the folder, since each version is another file. It is never held across an fsync,
 * so only a felt that has been suspended keeps it for long. Closing it unlocks. */
static int32_t lock_folder(const char *folder)
{
    const int32_t lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (int32_t waited = 0; lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0; waited++) {
        if (errno != EWOULDBLOCK)
            break; /* A file system without locks is no reason not to save. */
        if (waited == LOCK_PATIENCE_MS) {
            close(lock);
            errno = EBUSY;
            return -1;
        }
        poll(NULL, 0, 1);
    }
    return lock;
}

/* Reading. */

/* A power cut leaves a file short, or with runs of zeros. All but the settings can show that they
 * are whole, by their last line. */
static bool is_sealed(const Buffer *text)
{
    return strlen(buffer_text(text)) == text->length && ends_with(buffer_text(text), "\nend\n");
}

/* A draft counts if it is sealed, or while its writer lives to hold a lock on it. */
static int32_t open_draft(const char *path)
{
    const int32_t file = open(draft_of(path).text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return -1;
    Buffer text = {0};
    const bool counts = read_bytes(file, SIZE_LIMIT, &text) &&
                        (is_sealed(&text) || flock(file, LOCK_SH | LOCK_NB) != 0);
    buffer_free(&text);
    if (!counts)
        close(file);
    return counts ? file : -1;
}

static int32_t open_newest(const char *path, Phrase *error)
{
    const int32_t draft = open_draft(path_followed(path).text);
    return draft >= 0 ? draft : open_regular_file(path, O_RDONLY, error);
}

RecordOutcome read_newest_record(const char *path, const RecordFormat *format, void *record)
{
    Phrase error;
    const int32_t file = open_newest(path, &error);
    if (file < 0)
        return (RecordOutcome){
            errno == ENOENT || errno == ENOTDIR ? RECORD_MISSING : RECORD_UNREADABLE, 0, error};
    Reader *const reader = reader_of_file(file, format->size_limit);
    const RecordOutcome outcome = record_read(reader, path, format, record);
    free(reader);
    close(file);
    return outcome;
}

bool read_optional_record(const char *path, const RecordFormat *format, void *record, Phrase *error)
{
    const RecordOutcome outcome = read_newest_record(path, format, record);
    *error = outcome.message;
    return outcome.status == RECORD_OK || outcome.status == RECORD_MISSING;
}

bool skip_player_name(void *record, Pair pair)
{
    (void)record;
    return word_is(pair.name, "name");
}

bool read_newest(const char *path, Buffer *text, Phrase *error)
{
    const int32_t file = open_newest(path, error);
    if (file < 0)
        return errno == ENOENT;
    const bool is_read = read_bytes(file, SIZE_LIMIT, text) || fail_on_file(path, error);
    close(file);
    return is_read;
}

static void add_name(Buffer *names, const char *name)
{
    buffer_put(names, name, strlen(name) + 1);
}

static bool read_folder(const char *folder, Buffer *names)
{
    DIR *const listing = opendir(folder);
    if (listing == NULL)
        return false;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
        add_name(names, entry->d_name);
    closedir(listing);
    return true;
}

const char *next_name(const Buffer *names, const char *name)
{
    const size_t at = name != NULL ? (size_t)(name - names->bytes) + strlen(name) + 1 : 0;
    return at < names->length ? names->bytes + at : NULL;
}

static bool has_name(const Buffer *names, const char *name)
{
    const char *other = next_name(names, NULL);
    while (other != NULL && strcmp(other, name) != 0)
        other = next_name(names, other);
    return other != NULL;
}

static bool is_only_a_draft(const char *folder, const Buffer *names, const char *name)
{
    if (has_name(names, name))
        return false;
    Phrase unused;
    const int32_t file = open_newest(path_of("%s/%s", folder, name).text, &unused);
    return file >= 0 && close(file) == 0;
}

Buffer list_newest(const char *folder, Buffer *problems)
{
    Buffer names = {0};
    Buffer newest = {0};
    Phrase error;
    const int32_t lock = lock_folder(folder); /* Else a rename could hide a file. */
    if (!read_folder(folder, &names) && errno != ENOENT && errno != ENOTDIR && problems != NULL &&
        !fail_on_file(folder, &error))
        buffer_line(problems, "%s", error.text);
    if (lock >= 0)
        close(lock);
    for (const char *name = NULL; (name = next_name(&names, name)) != NULL;)
        if (!ends_with(name, DRAFT))
            add_name(&newest, name);
        else if (is_only_a_draft(folder, &names, without_draft(name).text))
            add_name(&newest, without_draft(name).text);
    buffer_free(&names);
    return newest;
}

/* The work in the background. */

static bool is_named(int32_t file, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && stat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* If a newer draft has come meanwhile, its own writer sees to that one. */
static bool commit_draft(const char *path)
{
    const Path draft = draft_of(path);
    const Path folder = path_folder(path);
    const int32_t file = open_draft(path);
    if (file < 0)
        return true;
    const int32_t lock = force_file(file) ? lock_folder(folder.text) : -1;
    const bool is_done =
        lock >= 0 && (!is_named(file, draft.text) || rename(draft.text, path) == 0);
    const bool has_gone = !is_done && errno == ENOENT;
    if (lock >= 0)
        close(lock);
    close(file);
    return is_done ? force_path(folder.text) : has_gone;
}

/* Earlier versions of felt wrote NAME.new-XXXXXX. A capital tells that from "config.new-backup". */
static bool is_partial(const char *name)
{
    return fnmatch("*" DRAFT ".??????", name, 0) == 0 ||
           (fnmatch("*.new-??????", name, 0) == 0 && fnmatch("*.new-*[[:upper:]]*", name, 0) == 0);
}

static void clear_leftover(const char *path)
{
    const int32_t draft = ends_with(path, DRAFT) ? open_draft(without_draft(path).text) : -1;
    if (draft >= 0) {
        close(draft);
        flush_by(commit_draft, without_draft(path).text, -1);
    } else if (ends_with(path, DRAFT) || is_partial(path_name(path))) {
        unlink(path);
    }
}

/* Deals with what a kill has left under the paths that begin with `start`. */
static bool clear_leftovers(const char *start)
{
    const Path folder = path_folder(start);
    const int32_t lock = lock_folder(folder.text);
    Buffer names = {0};
    if (lock < 0)
        return true;
    read_folder(folder.text, &names);
    for (const char *name = NULL; (name = next_name(&names, name)) != NULL;)
        if (starts_with(name, path_name(start)))
            clear_leftover(path_of("%s/%s", folder.text, name).text);
    buffer_free(&names);
    close(lock);
    return true;
}

/* Once in a run, for each folder. One that a link leads to is not felt's own, so there only this
 * file's drafts are looked at. */
static void clear_leftovers_soon(const Update *update)
{
    static Buffer cleared;
    const Path start = update->is_linked ? path_of("%s.new-", update->path.text)
                                         : path_of("%s/", path_folder(update->path.text).text);
    if (has_name(&cleared, start.text))
        return;
    add_name(&cleared, start.text);
    flush_by(clear_leftovers, start.text, -1);
}

/* Writing. */

Update update_begin(const char *path)
{
    Update update = {.path = path_followed(path), .lock = -1};
    update.is_linked = strcmp(update.path.text, path) != 0;
    if (make_parents(update.path.text, &update.error) &&
        (update.lock = lock_folder(path_folder(update.path.text).text)) < 0)
        fail_on_file(update.path.text, &update.error);
    return update;
}

/* The new file keeps the old one's permissions. Nothing but a file can be replaced. */
static bool take_mode(int32_t file, const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT;
    fchmod(file, old.st_mode);
    errno = EISDIR;
    return !S_ISDIR(old.st_mode);
}

static bool write_draft(const char *path, const Buffer *text, Phrase *error)
{
    Path partial = path_of("%s" DRAFT ".XXXXXX", path);
    const int32_t file = mkstemp(partial.text);
    if (file < 0)
        return fail_on_file(path, error);
    flock(file, LOCK_EX | LOCK_NB);
    const bool is_written = take_mode(file, path) &&
                            write_bytes(file, text->bytes, text->length) == text->length &&
                            rename(partial.text, draft_of(path).text) == 0;
    if (!is_written) {
        fail_on_file(path, error);
        unlink(partial.text);
    }
    /* Thousands of sealed drafts may be waiting, when the index is made again. */
    const bool stays_open = is_written && !is_sealed(text);
    if (!stays_open)
        close(file);
    if (is_written)
        flush_by(commit_draft, path, stays_open ? file : -1);
    return is_written;
}

bool update_end(Update *update, const Buffer *text, Phrase *error)
{
    if (update->lock < 0)
        return fail_with(error, "%s", update->error.text);
    clear_leftovers_soon(update);
    const bool is_written = text == NULL || write_draft(update->path.text, text, error);
    close(update->lock);
    return is_written;
}

void update_cancel(Update *update)
{
    update_end(update, NULL, &(Phrase){0});
}

bool update_end_record(Update *update, const RecordFormat *format, Buffer *lines, Phrase *error)
{
    Buffer text = {0};
    if (format->first_word != NULL)
        buffer_line(&text, "%s %d", format->first_word, format->version);
    buffer_line(&text, "%s%s", buffer_text(lines), format->last_line);
    const bool is_written = update_end(update, &text, error);
    buffer_free(&text);
    buffer_free(lines);
    return is_written;
}
