/* Changes one line of the settings file. */
#include "felt/options/quoting.h"
#include "felt/store/replace.h"
#include "felt/store/settings.h"
#include "pairs.h"

#include <stdlib.h>
#include <string.h>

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
        pair_clean_name(&pair);
        if (options_find(pair.name, USE_SETTINGS, NULL) != option)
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
