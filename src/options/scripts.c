#include "felt/options/scripts.h"

#include "felt/base/assets.h"
#include "felt/base/name.h"
#include "felt/base/reader.h"
#include "felt/base/text.h"
#include "felt/registry/registry.h"
#include "felt/systems/system.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SHIPPED_FOLDER "systems/"
#define SUFFIX ".txt"

enum { NAME_COLUMNS = 40 };

static void list_add(ScriptList *list, const Script *script)
{
    list->at = grow(list->at, &list->capacity, (size_t)list->count + 1, sizeof(const Script *));
    list->at[list->count++] = script;
}

/* Within the assets. */
static Phrase shipped_folder(const Game *game)
{
    return phrase(SHIPPED_FOLDER "%s/", game->family->name);
}

static Phrase bare_name(const char *path)
{
    Phrase name = phrase("%s", path_name(path));
    char *const dot = strrchr(name.text, '.');
    if (dot != NULL && dot != name.text && word_is(dot, SUFFIX))
        *dot = '\0';
    return text_clipped(text_safe(name.text).text, NAME_COLUMNS);
}

/* A character for a character, so that a fault's column is the editor's. */
static void add_printable_line(Buffer *text, const char *line)
{
    for (Rune rune; (rune = text_next(&line)) != 0;)
        buffer_add(text, "%s",
                   rune_text(rune == '\t'              ? ' '
                             : rune_is_printable(rune) ? rune
                                                       : '?')
                       .text);
    buffer_add(text, "\n");
}

static Phrase before_comment(const char *line)
{
    return phrase("%.*s", (int32_t)text_span_before(line, "#"), line);
}

static bool read_text(Reader *reader, const char *file, Buffer *text, Phrase *error)
{
    reader->size_limit = SCRIPT_SIZE_LIMIT;
    for (ReadResult result; (result = reader_next(reader)) != READ_END;) {
        if (reader->is_not_utf8 && text_has(before_comment(reader->line).text, RUNE_INVALID))
            return reader_fail(reader, file, "", error);
        if (result == READ_TOO_LONG ||
            (result == READ_LINE && strlen(reader->line) > SCRIPT_LINE_LIMIT))
            return reader_fail(reader, file, long_line_text(SCRIPT_LINE_LIMIT).text, error);
        if (result != READ_LINE)
            return reader_fail(reader, file, reader_problem(reader, result).text, error);
        add_printable_line(text, reader->line);
        if (text->length > SCRIPT_SIZE_LIMIT)
            return reader_fail(reader, file, reader_problem(reader, READ_TOO_LARGE).text, error);
    }
    return true;
}

static const Script *fail_at(const char *file, const ScriptFault *fault, Phrase *error)
{
    fail_with(error, "%s:%d:%d: %s", text_safe(file).text, fault->line, fault->column,
              fault->reason.text);
    return NULL;
}

/* NULL if no other game can play this text. */
static const Game *other_game_for(const Game *game, const char *text)
{
    const Game *other = NULL;
    for (int32_t i = 0; (other = registry_with_systems_at(i)) != NULL; i++) {
        const void *const program =
            other != game ? other->systems.compile(text, &(ScriptFault){0}) : NULL;
        if (program != NULL) {
            system_free(program);
            break;
        }
    }
    return other;
}

/* NULL on a fault. Otherwise `fault` has any warning. */
static const void *compile(const Game *game, const char *text, ScriptFault *fault)
{
    const void *const program = game->systems.compile(text, fault);
    const Game *const other = program == NULL ? other_game_for(game, text) : NULL;
    if (other != NULL)
        fault->reason =
            sentences(phrase(_("As it stands, this system is for %s."), _(other->title)).text,
                      fault->reason.text);
    return program;
}

static bool is_same_script(const Script *script, const Script *other)
{
    return script->game == other->game && strcmp(script->name, other->name) == 0 &&
           strcmp(script->source, other->source) == 0 && strcmp(script->text, other->text) == 0;
}

static Phrase shipped_file(const Game *game, const char *name)
{
    return phrase("%s%s" SUFFIX, shipped_folder(game).text, name);
}

/* `wanted` has only its source, name, text and game. */
static const Script *keep(ScriptCache *cache, Script wanted, const char *file, Phrase *error)
{
    for (int32_t i = 0; i < cache->kept.count; i++)
        if (is_same_script(cache->kept.at[i], &wanted))
            return cache->kept.at[i];
    wanted.program = compile(wanted.game, wanted.text, &wanted.warning);
    if (wanted.program == NULL)
        return fail_at(file, &wanted.warning, error);
    Script *const script = allocate(sizeof *script);
    *script = wanted;
    script->source = copy_text(wanted.source);
    script->name = copy_text(wanted.name);
    script->text = copy_text(wanted.text);
    script->is_shipped =
        strcmp(wanted.text, asset_text(shipped_file(wanted.game, wanted.source).text)) == 0;
    list_add(&cache->kept, script);
    return script;
}

/* Takes the reader over. */
static const Script *read_script(ScriptCache *cache, const Game *game, const char *source,
                                 const char *file, Reader *reader, Phrase *error)
{
    Buffer text = {0};
    const Script *const script =
        read_text(reader, file, &text, error)
            ? keep(cache,
                   (Script){source, bare_name(source).text, buffer_text(&text), .game = game}, file,
                   error)
            : NULL;
    buffer_free(&text);
    free(reader);
    return script;
}

const Script *script_of_text(ScriptCache *cache, const Game *game, const char *name,
                             const char *text, Phrase *error)
{
    return read_script(cache, game, name, name, reader_of_memory(text, strlen(text)), error);
}

const Script *script_variant(ScriptCache *cache, const Script *script, const char *name,
                             const char *text, Phrase *error)
{
    return keep(cache, (Script){script->source, name, text, .game = script->game}, script->source,
                error);
}

static const Script *load(ScriptCache *cache, const Game *game, const char *source,
                          const char *path, Phrase *error)
{
    const int32_t file = open_regular_file(path, O_RDONLY, error);
    if (file < 0)
        return NULL;
    const Script *const script =
        read_script(cache, game, source, path, reader_of_file(file, SCRIPT_SIZE_LIMIT), error);
    close(file);
    return script != NULL && script->warning.line > 0 ? fail_at(path, &script->warning, error)
                                                      : script;
}

Phrase scripts_shipped(const Game *game)
{
    Phrase names = phrase_empty();
    const Phrase folder = game != NULL ? shipped_folder(game) : phrase(SHIPPED_FOLDER);
    const Asset *asset;
    for (int32_t i = 0; (asset = asset_at(folder.text, i)) != NULL; i++)
        if (!word_in(asset_stem(asset).text, names.text))
            phrase_add(&names, "%s%s", i > 0 ? " " : "", asset_stem(asset).text);
    return names;
}

Path scripts_folder(void)
{
    return path_in_config("systems");
}

static void fail_unknown(const Game *game, const char *source, Phrase *error)
{
    if (source[0] != '\0' && access(source, F_OK) == 0) {
        fail_with(error, _("%1$s is not a system's name. For the file, give ./%2$s."),
                  quoted(source).text, text_safe(source).text);
        return;
    }
    Phrase names = scripts_shipped(game);
    Suggestion suggestion = {.typed = source};
    char *rest = NULL;
    for (const char *name = strtok_r(names.text, " ", &rest); name != NULL;
         name = strtok_r(NULL, " ", &rest))
        if (strlen(source) > 3 && strstr(name, source) != NULL && suggestion.best == NULL)
            suggestion.best = name;
        else
            suggestion_consider(&suggestion, name);
    /* TRANSLATORS: %2$s is nothing, or a space and the sentence "Did you mean...". */
    fail_with(error, _("%1$s is not a betting system.%2$s 'felt systems%3$s' lists them."),
              quoted(source).text, suggestion_text(&suggestion, "").text,
              game == registry_with_systems() ? "" : phrase(" --game %s", game->family->name).text);
}

static int is_system_file(const struct dirent *entry)
{
    const char *const dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot != NULL && word_is(dot, SUFFIX);
}

static const Asset *shipped_named(const Game *game, const char *source)
{
    const Phrase name = shipped_file(game, text_plain(source).text);
    for (const Asset *asset = ASSETS; asset->name != NULL; asset++)
        if (word_is(asset->name, name.text))
            return asset;
    return NULL;
}

/* The file that a path or a name stands for; empty if a name stands for none. */
static Path file_named(const char *source)
{
    if (strchr(source, '/') != NULL)
        return path_as_typed(source);
    const Path folder = scripts_folder();
    for (int32_t bare = 1; bare >= 0 && source[0] != '\0'; bare--) {
        const Path path = path_of("%s/%s%s", folder.text, source, bare ? SUFFIX : "");
        if (access(path.text, F_OK) == 0)
            return path;
    }
    Path path = {""};
    struct dirent **files = NULL;
    for (int32_t i = scandir(folder.text, &files, is_system_file, alphasort) - 1; i >= 0; i--) {
        if (name_is(files[i]->d_name, phrase("%s" SUFFIX, source).text))
            path = path_of("%s/%s", folder.text, files[i]->d_name);
        free(files[i]);
    }
    free(files);
    return path;
}

bool script_exists(const Game *game, const char *source)
{
    return shipped_named(game, source) != NULL || access(file_named(source).text, F_OK) == 0;
}

const Script *script_find(ScriptCache *cache, const Game *game, const char *source, Phrase *error)
{
    const Asset *const shipped = shipped_named(game, source);
    if (shipped != NULL)
        return script_of_text(cache, game, bare_name(shipped->name).text, shipped->text, error);
    const Path path = file_named(source);
    if (path.text[0] != '\0')
        return load(cache, game, source, path.text, error);
    fail_unknown(game, source, error);
    return NULL;
}

static bool is_for_some_game(ScriptCache *cache, const char *name)
{
    for (int32_t i = 0; registry_with_systems_at(i) != NULL; i++)
        if (load(cache, registry_with_systems_at(i), name, file_named(name).text, &(Phrase){0}) !=
            NULL)
            return true;
    return false;
}

static void list_own(ScriptCache *cache, const Game *game, const char *file, ScriptList *list,
                     Buffer *problems)
{
    Phrase name = phrase("%s", file);
    Phrase error;
    name.text[strlen(file) - strlen(SUFFIX)] = '\0';
    if (strcmp(path_name(file_named(name.text).text), file) != 0) /* As a.TXT is beside a.txt. */
        name = phrase("%s", file);
    const Script *const script = script_find(cache, game, name.text, &error);
    if (script == NULL) {
        if (!is_for_some_game(cache, name.text))
            buffer_line(problems, "%s", error.text);
    } else if (word_in(name.text, scripts_shipped(game).text) || word_in(name.text, "auto off") ||
               strchr(file, ',') != NULL) {
        buffer_line(problems, _("%s needs another name: that one is felt's own, or holds a comma."),
                    text_safe(path_of("%s/%s", scripts_folder().text, file).text).text);
    } else {
        list_add(list, script);
    }
}

ScriptList scripts_list(ScriptCache *cache, const Game *game, Buffer *problems)
{
    ScriptList list = {0};
    Phrase unused;
    const Asset *asset;
    for (int32_t i = 0; (asset = asset_at(shipped_folder(game).text, i)) != NULL; i++)
        list_add(&list, script_find(cache, game, asset_stem(asset).text, &unused));
    struct dirent **files = NULL;
    const int32_t count = scandir(scripts_folder().text, &files, is_system_file, alphasort);
    for (int32_t i = 0; i < count; i++) {
        list_own(cache, game, files[i]->d_name, &list, problems);
        free(files[i]);
    }
    free(files);
    return list;
}

void script_cache_free(ScriptCache *cache)
{
    for (int32_t i = 0; i < cache->kept.count; i++) {
        const Script *const script = cache->kept.at[i];
        system_free(script->program);
        free((void *)script->source);
        free((void *)script->name);
        free((void *)script->text);
        free((void *)script);
    }
    free(cache->kept.at);
}
