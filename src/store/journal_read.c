#include "felt/store/journal.h"

#include "felt/base/text.h"
#include "felt/options/options.h"
#include "felt/options/scripts.h"
#include "felt/registry/registry.h"
#include "felt/table/notation.h"
#include "pairs.h"
#include "script_block.h"

#include <stdlib.h>
#include <string.h>

typedef struct Header {
    int32_t format; /* 0 until its line is read. */
    const Game *game;
    Identity identity;
    Options options;
    ScriptBlock block;
    bool seen[]; /* For each option. */
} Header;

static bool read_option(Header *header, Pair pair, Phrase *problem)
{
    const Option *const option = options_find(pair.name, USE_JOURNAL, header->game);
    if (option == NULL && header->format > JOURNAL_FIRST_FORMAT)
        return fail_with(problem,
                         _("%s is not a rule of this table, unless it is from a newer felt."),
                         quoted(pair.name).text);
    /* A saved game holds the text of any other system, and has no file read. */
    if (option != NULL && option_names_systems(option) && !word_is(pair.value, "auto") &&
        !word_in(pair.value, scripts_shipped().text))
        return fail_with(problem, _("%s is not a system that comes with felt."),
                         quoted(pair.value).text);
    if (!options_assign(&header->options, pair.name, pair.value, USE_JOURNAL, header->game, "",
                        problem) ||
        option == NULL)
        return false;
    if (option->frozen != NULL && header->format == JOURNAL_FIRST_FORMAT)
        return fail_with(problem, _("%1$s is no line of format %2$d."), quoted(pair.name).text,
                         header->format);
    bool *const seen = &header->seen[option - option_at(0)];
    if (*seen)
        return fail_with(problem, _("%s is given twice."), quoted(pair.name).text);
    *seen = true;
    return true;
}

static bool read_fact(Header *header, Pair pair, Phrase *problem)
{
    if (pair.value == NULL)
        return fail_with(problem,
                         _("%s is no line of a header: expected 'name = value' or 'begin'."),
                         quoted(pair.name).text);
    if (!word_is(pair.name, "players")) { /* A name may hold a '#'. */
        cut_comment(pair.value);
        trim(pair.value);
    }
    if (header->game == NULL) {
        header->game = word_is(pair.name, "table") ? registry_by_id(pair.value) : NULL;
        return header->game != NULL ||
               fail_with(problem, _("Expected 'table =' and a table that felt has."));
    }
    if (word_is(pair.name, "id")) {
        if (!identity_is_valid(pair.value))
            return fail_with(problem, _("%s is not a game's id."), quoted(pair.value).text);
        memcpy(header->identity.id, pair.value, strlen(pair.value) + 1);
        return true;
    }
    if (word_is(pair.name, "counted")) {
        header->identity.counted = word_is(pair.value, "yes");
        return word_in(pair.value, "yes no") ||
               fail_with(problem, _("'counted' must be yes or no."));
    }
    return read_option(header, pair, problem);
}

/* Only a frozen value may stand in for a missing line: a default would make another game. */
static bool finish_header(Header *header, Phrase *problem)
{
    if (header->game == NULL || header->identity.id[0] == '\0' || !header->options.setup.has_seed)
        return fail_with(problem, _("The header lacks its table, its id or its seed."));
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (header->seen[i] || option->kind == OPTION_DICE || option->kind == OPTION_CARDS ||
            (option_names_systems(option) && header->options.setup.systems.count > 0) ||
            !option_applies(option, USE_JOURNAL, header->game))
            continue;
        if (option->frozen == NULL)
            return fail_with(problem, _("The header lacks '%s'."), option_key(option));
        if (!option_read(option, option->frozen, &header->options, problem))
            return false;
    }
    return options_settle(&header->options, header->game, problem);
}

static bool end_block(Header *header, Phrase *problem)
{
    Systems *const systems = &header->options.setup.systems;
    if (systems->count == MAX_SEATS)
        return fail_with(problem, _("A table has %d seats at most."), MAX_SEATS);
    return script_block_end(&header->block, header->game, &systems->at[systems->count++], problem);
}

static bool read_header(Reader *reader, Header *header, Phrase *problem)
{
    for (;;) {
        const ReadResult result = reader_next(reader);
        if (result != READ_LINE)
            return fail_with(problem, "%s", reader_problem(reader, result).text);
        if (script_block_goes_on(&header->block, reader))
            continue;
        if (header->block.is_open && !end_block(header, problem))
            return false;
        if (header->format > JOURNAL_FIRST_FORMAT && script_block_begins(&header->block, reader))
            continue;
        char *const line = trim(reader->line);
        Pair pair;
        if (line[0] == '\0' || line[0] == '#')
            continue;
        if (header->format == 0) {
            header->format = read_format_line(
                line, "felt-journal", JOURNAL_FORMAT,
                _("This is not a saved game of felt: it should start with 'felt-journal 1'."),
                problem);
            if (header->format == 0)
                return false;
        } else if (pair_split(line, &pair) && word_is(pair.name, "begin")) {
            return finish_header(header, problem);
        } else if (!read_fact(header, pair, problem)) {
            return false;
        }
    }
}

Table *journal_read_header(Reader *reader, const char *name, Identity *identity, Phrase *error)
{
    Header *const header = allocate(sizeof *header + (size_t)option_count() * sizeof(bool));
    options_init(&header->options);
    Table *table = NULL;
    if (read_header(reader, header, error))
        table = table_open(header->game, &header->options.setup);
    else
        reader_fail(reader, name, error->text, error);
    *identity = header->identity;
    buffer_free(&header->block.text);
    free(header);
    return table;
}

static bool read_checkpoint(const Table *table, const Words *words, Phrase *problem)
{
    bool agrees = words->count == table->setup.seats.count + 1 &&
                  table->game->rules.need(table->state) == NEED_PLAYER;
    for (int32_t seat = 0; agrees && seat < table->setup.seats.count; seat++) {
        int64_t score = 0;
        agrees = parse_integer(words->at[seat + 1], 0, INT64_MAX, &score) &&
                 score == table->game->rules.score(table->state, seat);
    }
    return agrees ||
           fail_with(problem, _("This checkpoint does not agree with the moves before it."));
}

static bool read_grade(const Table *table, const Words *words, Tally *grades, Phrase *problem)
{
    int64_t seat = 0;
    int64_t cost = 0;
    if (words->count != 3 || !parse_integer(words->at[1], 1, table->setup.seats.count, &seat) ||
        !parse_integer(words->at[2], 0, LARGEST_TALLY, &cost))
        return fail_with(problem, _("This '%s' line cannot be read."), "grade");
    tally_grade(&grades->seats[seat - 1], cost);
    return true;
}

static bool read_record(Table *table, Tally *grades, ScriptBlock *block, char *line,
                        Phrase *problem)
{
    cut_comment(line);
    const Words words = words_split(line);
    if (words.count == 0)
        return true;
    if (word_is(words.at[0], "check"))
        return read_checkpoint(table, &words, problem);
    if (word_is(words.at[0], "grade"))
        return read_grade(table, &words, grades, problem);
    Action action;
    if (!notation_read_record(table, &words, &action, problem))
        return false;
    if (block->is_open && action.verb != VERB_SYSTEM)
        return fail_with(problem, _("No seat takes up the system before this line."));
    if (block->is_open && !script_block_end(block, table->game, &action.script, problem))
        return false;
    const Refusal refusal = table_repeat(table, action);
    return !refused(refusal) || fail_with(problem, "%s", refusal_text(refusal).text);
}

static bool read_actions(Reader *reader, const char *name, Table *table, Tally *grades,
                         ScriptBlock *block, int64_t *whole_length, Phrase *error)
{
    for (;;) {
        const ReadResult result = reader_next(reader);
        /* A cut line may read as a whole one, as "bet pass 1" does for "bet pass 10". Every move
         * ends with a checkpoint, so an editor that drops the last newline loses nothing. */
        const bool is_cut = (result == READ_LINE || result == READ_NOT_TEXT) &&
                            !reader->line_ended && !reader->skipping;
        if (result == READ_END || is_cut) {
            *whole_length = block->is_open ? block->start
                            : is_cut       ? reader->line_start
                                           : reader->consumed;
            return true;
        }
        if (result != READ_LINE)
            return reader_fail(reader, name, reader_problem(reader, result).text, error);
        if (block->is_open ? script_block_goes_on(block, reader)
                           : script_block_begins(block, reader))
            continue;
        if (!read_record(table, grades, block, reader->line, error))
            return reader_fail(reader, name,
                               phrase(_("The saved game is damaged. %s"), error->text).text, error);
    }
}

bool journal_read_actions(Reader *reader, const char *name, Table *table, Tally *grades,
                          int64_t *whole_length, Phrase *error)
{
    ScriptBlock block = {0};
    const bool is_read = read_actions(reader, name, table, grades, &block, whole_length, error);
    buffer_free(&block.text);
    return is_read;
}
