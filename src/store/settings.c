#include "felt/store/settings.h"

#include "felt/base/text.h"
#include "felt/options/quoting.h"
#include "felt/store/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_PROBLEMS = 20 };

static Path path_of_settings(void)
{
    return path_in_config("config");
}

/* As pair_split. People copy names from the command line, dashes and all. */
static bool split_setting(char *line, Pair *pair)
{
    if (!pair_split(line, pair))
        return false;
    /* The plain form is never the longer. */
    snprintf(pair->name, strlen(pair->name) + 1, "%s", text_plain(pair->name).text);
    pair->name += strspn(pair->name, "-");
    for (char *mark = strchr(pair->name, '_'); mark != NULL; mark = strchr(mark, '_'))
        *mark = '-';
    return true;
}

static bool apply_assets(const char *value, Options *options, Phrase *problem)
{
    const Path folder = path_as_typed(value);
    struct stat facts = {.st_mode = S_IFDIR};
    if (value[0] != '\0' && stat(folder.text, &facts) != 0)
        return fail_with(problem, _("assets: There is no folder %s."), quoted(folder.text).text);
    if (!S_ISDIR(facts.st_mode))
        return fail_with(problem, _("assets: %s is a file, not a folder of templates."),
                         quoted(folder.text).text);
    return options_assign(options, "assets", folder.text, USE_SETTINGS, NULL, "", problem);
}

static bool apply_pair(Pair pair, int64_t line, Options *options, int64_t bound_at[MAX_HOTKEYS],
                       Phrase *problem)
{
    if (strncasecmp(pair.name, "key-", 4) == 0) {
        const Phrase keys = text_plain(pair.value != NULL ? pair.value : "");
        const int32_t row = keymap_bind(&options->preferences.keymap, pair.name,
                                        pair.value != NULL ? keys.text : NULL, problem);
        if (row != 0)
            bound_at[row] = line;
        return row != 0;
    }
    if (pair.value != NULL && word_is(pair.name, "assets"))
        return apply_assets(pair.value, options, problem);
    const char *name = pair.name;
    const char *value = pair.value;
    options_expand_shorthand(&name, &value);
    if (!options_assign(options, name, value, USE_SETTINGS, NULL, "", problem))
        return false;
    options_note_line(options, name, line);
    return true;
}

static bool apply_line(Reader *reader, Options *options, int64_t bound_at[MAX_HOTKEYS],
                       Phrase *problem)
{
    Pair pair;
    if (!split_setting(reader->line, &pair))
        return true;
    const char *const text = pair.value != NULL ? pair.value : "";
    Unquoted read = unquote_value(pair.name, text);
    pair.value = text[0] != '\0' && text[0] != '#' ? read.value.bytes : NULL;
    const bool applied = read.is_doubtful
                             ? fail_with(problem, "%s", doubt_about_names(text).text)
                             : apply_pair(pair, reader->line_number, options, bound_at, problem);
    buffer_free(&read.value);
    return applied;
}

static void add_problem(Buffer *problems, const char *name, int64_t line, const Phrase *problem)
{
    buffer_add(problems, "%s:%" PRId64 ": %s\n", text_safe(name).text, line, problem->text);
}

/* Only once the whole file is read, so that two hotkeys may swap their keys. Undoing one clash may
 * make another, so the search then starts again. */
static void undo_clashes(const char *name, Keymap *keymap, int64_t bound_at[MAX_HOTKEYS],
                         Buffer *problems)
{
    for (int32_t row = MAX_HOTKEYS - 1; row > 0; row--) {
        Phrase problem;
        if (bound_at[row] == 0 || !keymap_undo_clash(keymap, row, &problem))
            continue;
        add_problem(problems, name, bound_at[row], &problem);
        bound_at[row] = 0;
        row = MAX_HOTKEYS;
    }
}

void settings_read(Reader *reader, const char *name, Options *options, Buffer *problems)
{
    int64_t bound_at[MAX_HOTKEYS] = {0};
    int32_t count = 0;
    for (ReadResult result = reader_next(reader); result != READ_END;
         result = reader_next(reader)) {
        Phrase problem = reader_problem(reader, result);
        if (result == READ_LINE && apply_line(reader, options, bound_at, &problem))
            continue;
        reader_fail(reader, name,
                    count < MOST_PROBLEMS ? problem.text : _("More bad lines follow."), &problem);
        if (count++ <= MOST_PROBLEMS)
            buffer_add(problems, "%s\n", problem.text);
        if (result != READ_LINE && result != READ_TOO_LONG && result != READ_NOT_TEXT)
            break;
    }
    undo_clashes(name, &options->preferences.keymap, bound_at, problems);
}

static void restore_default(const char *name, Options *options)
{
    const Option *const option = options_find(name, USE_SETTINGS, NULL);
    Phrase unused;
    option_read(option, option->initial, options, &unused);
}

void settings_judge_limits(Options *options, Buffer *problems)
{
    const LimitLines lines = options->limit_lines;
    const int64_t line = max64(lines.minimum, lines.maximum);
    if (line == 0 || options->setup.minimum <= options->setup.maximum)
        return;
    const Phrase note =
        phrase(lines.minimum > 0 && lines.maximum > 0
                   ? _("min, %1$s, is above max, %2$s, so neither is used.")
                   : _("min, %1$s, is above max, %2$s, so this line is not used."),
               money_text(options->setup.minimum).text, money_text(options->setup.maximum).text);
    add_problem(problems, path_of_settings().text, line, &note);
    if (lines.minimum > 0)
        restore_default("min", options);
    if (lines.maximum > 0)
        restore_default("max", options);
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

/* Changing one line of the file. */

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
        if (result != READ_LINE || !split_setting(reader->line, &pair) ||
            options_find(pair.name, USE_SETTINGS, NULL) != option)
            continue;
        splice->end = (size_t)reader->consumed - reader->line_ended;
        splice->start = splice->end - length;
        Unquoted read =
            unquote(pair.value != NULL ? pair.value : "", option->kind == OPTION_PLAYERS);
        splice->comment = phrase("%s", read.comment);
        buffer_free(&read.value);
    }
    const bool readable =
        result == READ_END || reader_fail(reader, path, reader_problem(reader, result).text, error);
    free(reader);
    return readable;
}

static void write_changed(const Buffer *old, const Splice *splice, const Option *option,
                          const char *value, Buffer *out)
{
    const char *const bytes = buffer_text(old);
    const char *const ending = strstr(bytes, "\r\n") != NULL ? "\r\n" : "\n";
    const bool appends = splice->start == old->length;
    buffer_put(out, bytes, splice->start);
    if (appends && old->length > 0 && bytes[old->length - 1] != '\n')
        buffer_add(out, "%s", ending);
    buffer_add(out, "%s = ", option_key(option));
    quote_if_needed(value, option->kind == OPTION_PLAYERS, out);
    buffer_add(out, "%s%s%s", phrase_is_empty(&splice->comment) ? "" : "  ", splice->comment.text,
               appends ? ending : "");
    buffer_put(out, bytes + splice->end, old->length - splice->end);
}

bool settings_store(const Option *option, const Options *options, Phrase *error)
{
    Update update = update_begin(path_of_settings().text);
    Buffer old = {0};
    Buffer value = {0};
    Buffer changed = {0};
    bool stored = read_newest(update.path.text, &old, error);
    Splice splice = {.start = old.length, .end = old.length};
    stored = stored && find_line(&old, update.path.text, option, &splice, error);
    if (stored) {
        option_write(option, options, &value);
        write_changed(&old, &splice, option, buffer_text(&value), &changed);
    }
    stored = update_end(&update, stored ? &changed : NULL, error) && stored;
    buffer_free(&old);
    buffer_free(&value);
    buffer_free(&changed);
    return stored;
}
