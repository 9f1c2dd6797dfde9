#include "felt/options/quoting.h"
#include "felt/registry/registry.h"

#include "felt/base/text.h"
#include "felt/options/scripts.h"
#include "lists.h"

#include <string.h>
#include <unistd.h>

#define BLANKS " \t"

/* Each is an opening mark and those that may close it. Editors and input methods curl quotes. */
static const char *const QUOTES[] = {"\"\"", "''", "“”\"", "””",   "„“”",
                                     "‘’",   "«»", "「」", "＂＂", NULL};
static const char *const BRACKETS[] = {"[]", "()", "{}", NULL};

static Rune first_rune(const char *text)
{
    return text_next(&text);
}

static const char *past_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

/* Moves past an opening mark, and returns those that close it. NULL if there is none. */
static const char *take_opening(const char **text, const char *const *pairs)
{
    for (; *pairs != NULL; pairs++) {
        const char *closers = *pairs;
        if (text_next(&closers) == first_rune(*text)) {
            text_next(text);
            return closers;
        }
    }
    return NULL;
}

/* Returns what follows the closing quote, or NULL. Within quotes, a doubled quote is one. */
static const char *copy_quoted(const char *text, Buffer *out)
{
    const char *const closers = take_opening(&text, QUOTES);
    while (closers != NULL && *text != '\0') {
        const char *const start = text;
        const Rune rune = text_next(&text);
        const bool closes = text_has(closers, rune);
        if (closes && first_rune(text) != rune)
            return past_blanks(text);
        buffer_put(out, start, (size_t)(text - start));
        if (closes)
            text_next(&text);
    }
    return NULL;
}

static bool ends_item(const char *text, const char *stops)
{
    return *text == '\0' || *text == '#' || text_has(stops, first_rune(text));
}

/* As Ann;Bo, "Ann and "Ann" "Bo" are, but not O'Neil or Ann "Ace" Lee. */
static bool is_doubtful(const char *name)
{
    int32_t quotes = 0;
    for (const char *next = name; *next != '\0';)
        quotes += text_has("\"“”„«»「」＂", text_next(&next));
    return (quotes != 0 && quotes != 2) || text_has(name, ';') || text_has(name, L'；') ||
           strstr(name, "' '") != NULL || (name[0] == '[' && ends_item(name + 1, "\"'"));
}

static const char *take_bare(const char *text, const char *stops, Unquoted *result)
{
    const char *end = text;
    while (*end != '\0' && !text_has(stops, first_rune(end)) &&
           !(strchr(BLANKS, *end) != NULL && end[1] == '#'))
        text_next(&end);
    result->is_doubtful |= is_doubtful(phrase("%.*s", (int32_t)(end - text), text).text);
    size_t length = (size_t)(end - text);
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL)
        length--;
    buffer_put(&result->value, text, length);
    return past_blanks(end);
}

/* Quotes count only round a whole item: in "Ace" Ann they are part of the name. */
static const char *take_item(const char *text, const char *stops, Unquoted *result)
{
    Buffer inside = {0};
    const char *const after = copy_quoted(past_blanks(text), &inside);
    const bool is_quoted = after != NULL && ends_item(after, stops);
    if (is_quoted)
        buffer_put(&result->value, buffer_text(&inside), inside.length);
    buffer_free(&inside);
    return is_quoted ? after : take_bare(text, stops, result);
}

static Unquoted read_items(const char *text, const char *separators, const char *closers)
{
    const Phrase stops = phrase("%s%s", separators, closers);
    Unquoted result = {.comment = text};
    for (;;) {
        result.comment = take_item(result.comment, stops.text, &result);
        if (!text_has(separators, first_rune(result.comment)))
            return result;
        text_next(&result.comment);
        buffer_add(&result.value, ",");
    }
}

/* Likewise, brackets count only round the whole list. */
static bool read_bracketed(const char *text, Unquoted *result)
{
    const char *const closers = take_opening(&text, BRACKETS);
    if (closers == NULL)
        return false;
    *result = read_items(text, NAME_SEPARATORS, closers);
    const bool closed = text_has(closers, text_next(&result->comment));
    result->comment = past_blanks(result->comment);
    if (closed && ends_item(result->comment, ""))
        return true;
    buffer_free(&result->value);
    return false;
}

Unquoted unquote(const char *text, bool is_list)
{
    Unquoted result = {.comment = text};
    if (text[0] != '#' && !(is_list && read_bracketed(text, &result)))
        result = read_items(text, is_list ? NAME_SEPARATORS : "", "");
    result.is_doubtful &= is_list;
    return result;
}

Unquoted unquote_value(const char *name, const char *text)
{
    const bool is_whole =
        strchr(text, '#') != NULL &&
        (word_is(name, "strategy")
             ? script_exists(registry_with_systems(), text)
             : word_is(name, "assets") && access(path_as_typed(text).text, F_OK) == 0);
    if (!is_whole)
        return unquote(text, word_is(name, "players"));
    Unquoted result = {.comment = ""};
    buffer_add(&result.value, "%s", text);
    return result;
}

Phrase doubt_about_names(const char *text)
{
    return phrase(_("players: %s is unclear: write Ann,Bo, or put the whole list in quotes."),
                  quoted(text).text);
}

void quote_if_needed(const char *value, bool is_list, Buffer *out)
{
    Unquoted bare = unquote(value, is_list);
    const bool stays_bare = strchr(value, '#') == NULL && !bare.is_doubtful &&
                            strcmp(buffer_text(&bare.value), value) == 0;
    buffer_free(&bare.value);
    buffer_add(out, "%s", stays_bare ? "" : "\"");
    for (; *value != '\0'; value++)
        buffer_add(out, "%s%c", *value == '"' && !stays_bare ? "\"" : "", *value);
    buffer_add(out, "%s", stays_bare ? "" : "\"");
}
