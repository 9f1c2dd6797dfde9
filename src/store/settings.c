#include "felt/store/settings.h"

#include "felt/store/paths.h"
#include "pairs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { MOST_PROBLEMS = 20 };

/* Takes the quotes or the comment off a value. Returns the comment, or "". */
static Phrase clean_value(Pair *pair)
{
    char *const value = pair->value;
    if (value == NULL)
        return phrase_empty();
    char *const closing = value[0] == '"' || value[0] == '\'' ? strchr(value + 1, value[0]) : NULL;
    char *const tail = closing != NULL ? closing + 1 : value;
    const Phrase before = phrase("%s", tail);
    cut_comment(tail);
    const size_t kept = strlen(tail);
    if (closing != NULL && trim(tail)[0] == '\0') {
        *closing = '\0';
        pair->value = value + 1;
    } else {
        pair->value = trim(value)[0] != '\0' ? value : NULL;
    }
    return phrase("%s", kept < strlen(before.text) ? before.text + kept : "");
}

/* People copy names from the command line, dashes and all. */
static void clean_name(Pair *pair)
{
    pair->name += strspn(pair->name, "-");
    for (char *mark = strchr(pair->name, '_'); mark != NULL; mark = strchr(mark, '_'))
        *mark = '-';
}

/* Where things were set that can be judged only once the whole file is read. */
typedef struct Lines {
    int64_t hotkeys[HOTKEY_COUNT];
    int64_t limit; /* The last of min and max. */
} Lines;

static bool apply_assets(const char *value, Options *options, Phrase *problem)
{
    const char *const home = getenv("HOME");
    const bool from_home = home != NULL && strncmp(value, "~/", 2) == 0;
    const Path folder = path_of("%s%s", from_home ? home : "", value + from_home);
    if (value[0] != '\0' && access(folder.text, F_OK) != 0)
        return fail(problem, "assets: There is no folder %s.", quoted(folder.text).text);
    return options_assign(options, "assets", folder.text, USE_SETTINGS, NULL, "", problem);
}

static bool apply_line(Reader *reader, Options *options, Lines *lines, Phrase *problem)
{
    Pair pair;
    if (!pair_split(reader->line, &pair))
        return true;
    clean_name(&pair);
    clean_value(&pair);
    if (strncasecmp(pair.name, "key-", 4) == 0) {
        const Hotkey hotkey =
            keymap_bind(&options->preferences.keymap, pair.name, pair.value, problem);
        if (hotkey != HOTKEY_NONE)
            lines->hotkeys[hotkey] = reader->line_number;
        return hotkey != HOTKEY_NONE;
    }
    if (pair.value != NULL && word_is(pair.name, "assets"))
        return apply_assets(pair.value, options, problem);
    if (word_in(pair.name, "min max"))
        lines->limit = reader->line_number;
    return options_assign(options, pair.name, pair.value, USE_SETTINGS, NULL, "", problem);
}

/* Only once the whole file is read, so that two hotkeys may swap their keys. Undoing one clash may
 * make another, so the search then starts again. */
static void undo_clashes(const char *name, Keymap *keymap, int64_t bound_at[HOTKEY_COUNT],
                         Buffer *problems)
{
    for (int32_t hotkey = HOTKEY_COUNT - 1; hotkey >= 0; hotkey--) {
        Phrase problem;
        if (bound_at[hotkey] == 0 || !keymap_undo_clash(keymap, (Hotkey)hotkey, &problem))
            continue;
        buffer_add(problems, "%s:%" PRId64 ": %s\n", text_safe(name).text, bound_at[hotkey],
                   problem.text);
        bound_at[hotkey] = 0;
        hotkey = HOTKEY_COUNT;
    }
}

void settings_read(Reader *reader, const char *name, Options *options, Buffer *problems)
{
    Lines lines = {0};
    const Money minimum = options->setup.minimum;
    const Money maximum = options->setup.maximum;
    int32_t count = 0;
    for (ReadResult result = reader_next(reader); result != READ_END;
         result = reader_next(reader)) {
        Phrase problem = reader_problem(reader, result);
        if (result == READ_LINE && apply_line(reader, options, &lines, &problem))
            continue;
        reader_fail(reader, name, count < MOST_PROBLEMS ? problem.text : "More bad lines follow.",
                    &problem);
        if (count++ <= MOST_PROBLEMS)
            buffer_add(problems, "%s\n", problem.text);
        if (result != READ_LINE && result != READ_TOO_LONG && result != READ_NOT_TEXT)
            break;
    }
    undo_clashes(name, &options->preferences.keymap, lines.hotkeys, problems);
    if (options->setup.minimum > options->setup.maximum) {
        buffer_add(problems, "%s:%" PRId64 ": min, %s, is above max, %s, so neither is used.\n",
                   text_safe(name).text, lines.limit, money_text(options->setup.minimum).text,
                   money_text(options->setup.maximum).text);
        options->setup.minimum = minimum;
        options->setup.maximum = maximum;
    }
}

void settings_load(Options *options, Buffer *problems)
{
    const Path path = path_of_settings();
    Phrase error;
    const int32_t file = open_regular_file(path.text, O_RDONLY, &error);
    if (file < 0) {
        if (errno != ENOENT && errno != ENOTDIR)
            buffer_add(problems, "%s\n", error.text);
        return;
    }
    Reader *const reader = reader_of_file(file, SETTINGS_SIZE_LIMIT);
    settings_read(reader, path.text, options, problems);
    free(reader);
    close(file);
}

static bool read_whole(const char *path, Buffer *content, Phrase *error)
{
    const int32_t file = open_regular_file(path, O_RDONLY, error);
    if (file < 0)
        return errno == ENOENT;
    char chunk[READ_CHUNK];
    ssize_t length = 0;
    while (content->length <= SETTINGS_SIZE_LIMIT && (length = read(file, chunk, sizeof chunk)) > 0)
        buffer_put(content, chunk, (size_t)length);
    if (length > 0)
        errno = EFBIG;
    const bool whole = length == 0 || fail_on_file(path, error);
    close(file);
    return whole;
}

/* The bytes that a new setting replaces. */
typedef struct Splice {
    size_t start;
    size_t end;
    Phrase comment;
} Splice;

/* Finds the option's last line, which is the one that counts. */
static bool find_line(const Buffer *old, const char *path, const Option *option, Splice *splice,
                      Phrase *error)
{
    Reader *const reader = reader_of_memory(buffer_text(old), old->length);
    ReadResult result = reader_next(reader);
    for (; result != READ_END && result != READ_UTF16; result = reader_next(reader)) {
        const size_t length = strlen(reader->line);
        Pair pair;
        if (result != READ_LINE || !pair_split(reader->line, &pair))
            continue;
        clean_name(&pair);
        if (options_find(pair.name, USE_SETTINGS, NULL) != option)
            continue;
        splice->end = (size_t)reader->consumed - reader->line_ended;
        splice->start = splice->end - length;
        splice->comment = clean_value(&pair);
    }
    const bool readable =
        result == READ_END || reader_fail(reader, path, reader_problem(reader, result).text, error);
    free(reader);
    return readable;
}

static void write_changed(const Buffer *old, const Splice *splice, const char *name,
                          const char *value, Buffer *out)
{
    const char *const bytes = buffer_text(old);
    const char *const ending = strstr(bytes, "\r\n") != NULL ? "\r\n" : "\n";
    const bool appends = splice->start == old->length;
    const char *const quote = strchr(value, '#') == NULL   ? ""
                              : strchr(value, '"') == NULL ? "\""
                                                           : "'";
    buffer_put(out, bytes, splice->start);
    if (appends && old->length > 0 && bytes[old->length - 1] != '\n')
        buffer_add(out, "%s", ending);
    buffer_add(out, "%s = %s%s%s%s%s%s", name, quote, value, quote,
               phrase_is_empty(&splice->comment) ? "" : "  ", splice->comment.text,
               appends ? ending : "");
    buffer_put(out, bytes + splice->end, old->length - splice->end);
}

bool settings_store(const Option *option, const Options *options, Phrase *error)
{
    /* A settings file that is a link, into a folder of dotfiles say, stays one. */
    const Path path = path_resolved(path_of_settings().text);
    Buffer old = {0};
    Buffer changed = {0};
    bool stored = read_whole(path.text, &old, error);
    Splice splice = {.start = old.length, .end = old.length};
    stored = stored && find_line(&old, path.text, option, &splice, error);
    if (stored) {
        write_changed(&old, &splice, option_key(option), option_text(option, options).text,
                      &changed);
        stored = replace_file(path.text, &changed, true, error);
    }
    buffer_free(&old);
    buffer_free(&changed);
    return stored;
}
