#include "felt/store/results.h"

#include "felt/base/text.h"
#include "felt/table/registry.h"
#include "pairs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RESULTS_FORMAT = 1, RESULT_SIZE_LIMIT = 1 << 16 };

Path journal_path_of(const char *id)
{
    return path_in_state("games", phrase("%s.felt", id).text);
}

/* A file's name may hold any byte, a newline too. */
static void write_escaped(const char *text, Buffer *out)
{
    for (; *text != '\0'; text++)
        if (*text > ' ' && *text <= '~' && *text != '%')
            buffer_put(out, text, 1);
        else
            buffer_add(out, "%%%02x", (uint8_t)*text);
}

static Path read_escaped(const char *text)
{
    Path path = {0};
    for (int32_t i = 0; *text != '\0' && i < PATH_SIZE - 1; i++) {
        const bool escaped = text[0] == '%' && text[1] != '\0' && text[2] != '\0';
        path.text[i] = (char)(escaped ? strtol(phrase("%.2s", text + 1).text, NULL, 16) : *text);
        text += escaped ? 3 : 1;
    }
    return path;
}

static void write_result(const Result *result, Buffer *out)
{
    buffer_add(out,
               "felt-results %d\ntable = %s\nplayers = %s\nplayed = %" PRId64
               "\nover = %s\nsummary = %s\n",
               RESULTS_FORMAT, result->game->id, seats_list(&result->seats).text, result->played,
               result->over ? "yes" : "no", result->summary.text);
    if (strcmp(result->journal.text, journal_path_of(result->id).text) != 0) {
        buffer_add(out, "journal = ");
        write_escaped(result->journal.text, out);
        buffer_add(out, "\n");
    }
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        if (result->tally.rolls[total] != 0)
            buffer_add(out, "rolled = %d %" PRId64 "\n", total, result->tally.rolls[total]);
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
            if (tally_get(&result->tally.seats[seat], field) != 0)
                buffer_add(out, "%s = %d %" PRId64 "\n", field->name, seat + 1,
                           tally_get(&result->tally.seats[seat], field));
    buffer_add(out, "end\n");
}

static Phrase latest_id(const Game *game)
{
    Phrase id;
    char bytes[GAME_ID_SIZE] = {0};
    const int32_t file = open_regular_file(path_in_state("latest", game->id).text, O_RDONLY, &id);
    const ssize_t length = file >= 0 ? read(file, bytes, sizeof bytes - 1) : 0;
    if (file >= 0)
        close(file);
    return phrase("%.*s", length > 0 ? (int32_t)strcspn(bytes, "\r\n") : 0, bytes);
}

bool result_store(const Result *result, Phrase *error)
{
    Buffer text = {0};
    write_result(result, &text);
    bool stored = replace_file(path_in_state("results", result->id).text, &text, false, error);
    if (stored && strcmp(latest_id(result->game).text, result->id) != 0) {
        buffer_clear(&text);
        buffer_add(&text, "%s\n", result->id);
        stored = replace_file(path_in_state("latest", result->game->id).text, &text, false, error);
    }
    buffer_free(&text);
    return stored;
}

/* "rolled = TOTAL COUNT", or "FIELD = SEAT VALUE". */
static bool read_figure(Pair pair, Tally *tally)
{
    const Words words = words_split(pair.value);
    const bool is_roll = word_is(pair.name, "rolled");
    int64_t index = 0;
    int64_t value = 0;
    if (words.count != 2 ||
        !parse_integer(words.at[0], 1, is_roll ? HIGHEST_TOTAL : MAX_SEATS, &index) ||
        !parse_integer(words.at[1], is_roll ? 0 : -LARGEST_TALLY,
                       is_roll ? JOURNAL_SIZE_LIMIT : LARGEST_TALLY, &value))
        return false;
    if (is_roll)
        tally->rolls[index] = value;
    for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
        if (word_is(pair.name, field->name)) {
            tally_set(&tally->seats[index - 1], field, value);
            return true;
        }
    return is_roll;
}

static bool read_pair(Pair pair, Result *result)
{
    Phrase unused;
    if (pair.value == NULL)
        return false;
    if (word_is(pair.name, "table"))
        result->game = registry_by_id(pair.value);
    else if (word_is(pair.name, "players"))
        return seats_parse(pair.value, &result->seats, &unused);
    else if (word_is(pair.name, "played"))
        return parse_integer(pair.value, 0, LARGEST_TALLY, &result->played);
    else if (word_is(pair.name, "over"))
        result->over = word_is(pair.value, "yes");
    else if (word_is(pair.name, "summary"))
        result->summary = text_safe(pair.value);
    else if (word_is(pair.name, "journal"))
        result->journal = read_escaped(pair.value);
    else
        return read_figure(pair, &result->tally);
    return true;
}

static bool read_result(Reader *reader, Result *result, Phrase *problem)
{
    ReadResult read = reader_next(reader);
    if (read == READ_LINE && !check_format_line(reader->line, "felt-results", RESULTS_FORMAT,
                                                "a file of results", problem))
        return false;
    while (read == READ_LINE) {
        read = reader_next(reader);
        Pair pair;
        if (read != READ_LINE || !pair_split(reader->line, &pair))
            continue;
        if (word_is(pair.name, "end"))
            return (result->game != NULL && result->seats.count > 0) ||
                   fail(problem, "The table or the players are missing.");
        if (!read_pair(pair, result))
            return fail(problem, "This line of the results cannot be read.");
    }
    return fail(problem, "%s", reader_problem(reader, read).text);
}

bool result_load(const char *id, Result *result, Phrase *error)
{
    const Path path = path_in_state("results", id);
    const int32_t file = open_regular_file(path.text, O_RDONLY, error);
    if (file < 0)
        return false;
    *result = (Result){.journal = journal_path_of(id)};
    snprintf(result->id, sizeof result->id, "%.*s", GAME_ID_SIZE - 1, id);
    Reader *const reader = reader_of_file(file, RESULT_SIZE_LIMIT);
    const bool loaded =
        read_result(reader, result, error) || reader_fail(reader, path.text, error->text, error);
    free(reader);
    close(file);
    return loaded;
}

bool result_load_latest(const Game *game, Result *result)
{
    const Phrase id = latest_id(game);
    Phrase unused;
    if (!identity_is_valid(id.text))
        return false;
    if (!result_load(id.text, result, &unused)) {
        /* The journal may be whole, and going on with it writes the results afresh. */
        *result = (Result){.game = game,
                           .summary = phrase("%s", game->title),
                           .journal = journal_path_of(id.text)};
    }
    return access(result->journal.text, F_OK) == 0;
}

bool result_find_resumable(Result *result)
{
    bool found = false;
    for (int32_t i = 0; i < registry_count(); i++) {
        Result other;
        if (result_load_latest(registry_at(i), &other) &&
            (!found ||
             (other.over == result->over ? other.played > result->played : result->over))) {
            *result = other;
            found = true;
        }
    }
    return found;
}

void results_visit(void (*visit)(void *context, const Result *result), void *context,
                   Buffer *problems)
{
    const Path path = path_in_state("results", "");
    DIR *const folder = opendir(path.text);
    Phrase error;
    if (folder == NULL) {
        if (errno != ENOENT && errno != ENOTDIR && !fail_on_file(path.text, &error))
            buffer_add(problems, "%s\n", error.text);
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        Result result;
        if (!identity_is_valid(entry->d_name))
            continue; /* A draft that is being written, or that a kill left behind. */
        if (result_load(entry->d_name, &result, &error))
            visit(context, &result);
        else
            buffer_add(problems, "%s\n", error.text);
    }
    closedir(folder);
}
