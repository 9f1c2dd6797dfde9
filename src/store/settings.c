#include "felt/store/settings.h"

#include "felt/base/text.h"
#include "felt/options/quoting.h"
#include "felt/store/paths.h"
#include "pairs.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_PROBLEMS = 20 };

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

static bool apply_pair(Pair pair, int64_t line, Options *options, int64_t bound_at[HOTKEY_COUNT],
                       Phrase *problem)
{
    if (strncasecmp(pair.name, "key-", 4) == 0) {
        const Phrase keys = text_plain(pair.value != NULL ? pair.value : "");
        const Hotkey hotkey = keymap_bind(&options->preferences.keymap, pair.name,
                                          pair.value != NULL ? keys.text : NULL, problem);
        if (hotkey != HOTKEY_NONE)
            bound_at[hotkey] = line;
        return hotkey != HOTKEY_NONE;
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

static bool apply_line(Reader *reader, Options *options, int64_t bound_at[HOTKEY_COUNT],
                       Phrase *problem)
{
    Pair pair;
    if (!pair_split(reader->line, &pair))
        return true;
    pair_clean_name(&pair);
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
static void undo_clashes(const char *name, Keymap *keymap, int64_t bound_at[HOTKEY_COUNT],
                         Buffer *problems)
{
    for (int32_t hotkey = HOTKEY_COUNT - 1; hotkey >= 0; hotkey--) {
        Phrase problem;
        if (bound_at[hotkey] == 0 || !keymap_undo_clash(keymap, (Hotkey)hotkey, &problem))
            continue;
        add_problem(problems, name, bound_at[hotkey], &problem);
        bound_at[hotkey] = 0;
        hotkey = HOTKEY_COUNT;
    }
}

void settings_read(Reader *reader, const char *name, Options *options, Buffer *problems)
{
    int64_t bound_at[HOTKEY_COUNT] = {0};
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
