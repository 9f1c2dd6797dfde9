#include "felt/base/text.h"
#include "pairs.h"
#include "shelves.h"

#include <stdlib.h>
#include <unistd.h>

enum { RESULT_SIZE_LIMIT = 1 << 16 };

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

/* "rolled = TOTAL COUNT", "score = SEAT VALUE" or "FIELD = SEAT VALUE". */
static bool read_figure(Pair pair, Result *result)
{
    Tally *const tally = &result->tally;
    const Words words = words_split(pair.value);
    const bool is_roll = word_is(pair.name, "rolled");
    const bool is_score = word_is(pair.name, "score");
    int64_t index = 0;
    int64_t value = 0;
    if (words.count != 2 ||
        !parse_integer(words.at[0], 1, is_roll ? HIGHEST_TOTAL : MAX_SEATS, &index) ||
        !parse_integer(words.at[1], is_roll || is_score ? 0 : -LARGEST_TALLY,
                       is_roll ? JOURNAL_SIZE_LIMIT : LARGEST_TALLY, &value))
        return false;
    if (is_roll)
        tally->rolls[index] = value;
    if (is_score)
        result->standing.scores[index - 1] = value;
    result->has_standing |= is_score;
    for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++)
        if (word_is(pair.name, field->name)) {
            tally_set(&tally->seats[index - 1], field, value);
            return true;
        }
    return is_roll || is_score;
}

/* "match = SEAT ORDER", or "match = SEAT+SEAT ORDER" for a draw. */
static bool read_match(char *value, Result *result)
{
    MatchLog *const log = &result->tally.matches;
    const Words words = words_split(value);
    if (words.count != 2 || log->count == MAX_LOGGED_MATCHES)
        return false;
    uint32_t leaders = 0;
    for (const char *next = words.at[0];; next += 2) {
        if (next[0] < '1' || next[0] > '0' + result->seats.count)
            return false;
        leaders |= 1U << (next[0] - '1');
        if (next[1] == '\0')
            break;
        if (next[1] != '+')
            return false;
    }
    log->leaders[log->count] = (uint8_t)leaders;
    return parse_integer(words.at[1], 0, LARGEST_TALLY, &result->match_orders[log->count++]);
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
    else if (word_is(pair.name, "order"))
        return parse_integer(pair.value, 0, LARGEST_TALLY, &result->order);
    else if (word_is(pair.name, "length"))
        return parse_integer(pair.value, 0, INT64_MAX, &result->length);
    else if (word_is(pair.name, "detail"))
        return parse_integer(pair.value, 0, LARGEST_TALLY, &result->standing.detail);
    else if (word_is(pair.name, "match"))
        return read_match(pair.value, result);
    else if (word_is(pair.name, "over"))
        result->over = word_is(pair.value, "yes");
    else if (word_is(pair.name, "summary"))
        result->summary = text_safe(pair.value);
    else if (word_is(pair.name, "journal"))
        result->journal = read_escaped(pair.value);
    else
        return read_figure(pair, result);
    return true;
}

static bool read_result(Reader *reader, Result *result, Phrase *problem)
{
    ReadResult read = reader_next(reader);
    if (read == READ_LINE &&
        read_format_line(reader->line, "felt-results", RESULTS_FORMAT,
                         _("This is not a file of results: it should start with 'felt-results 2'."),
                         problem) == 0)
        return false;
    while (read == READ_LINE) {
        read = reader_next(reader);
        Pair pair;
        if (read != READ_LINE || !pair_split(reader->line, &pair))
            continue;
        if (word_is(pair.name, "end"))
            return (result->game != NULL && result->seats.count > 0) ||
                   fail_with(problem, _("The table or the players are missing."));
        if (!read_pair(pair, result))
            return fail_with(problem, _("This line of the results cannot be read."));
    }
    return fail_with(problem, "%s", reader_problem(reader, read).text);
}

bool result_file_read(const char *folder, const char *name, Result *result, Phrase *error)
{
    const Path path = path_in_state(folder, name);
    const int32_t file = open_newest(path.text, error);
    if (file < 0)
        return false;
    *result = (Result){.journal = journal_path_of(name)};
    Reader *const reader = reader_of_file(file, RESULT_SIZE_LIMIT);
    const bool loaded =
        read_result(reader, result, error) || reader_fail(reader, path.text, error->text, error);
    result->order = max64(result->order, result->played);
    free(reader);
    close(file);
    return loaded;
}
