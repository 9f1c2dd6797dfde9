#include "felt/store/journal.h"

#include "felt/base/record.h"
#include "felt/base/text.h"
#include "felt/options/options.h"
#include "felt/registry/registry.h"
#include "felt/store/files.h"
#include "felt/table/notation.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FIRST_FORMAT = 1 };

static const RecordFormat JOURNAL = {
    .first_word = "felt-journal",
    .version = 3,
    .if_foreign = N_("This is not a saved game of felt: it should start with 'felt-journal 1'."),
};

/* A betting system is saved as this word and its name, and then each of its lines after a bar. */
#define SYSTEM_OPENING "system "

bool game_id_is_valid(const char *id)
{
    const size_t length = strlen(id);
    return length > 0 && length < GAME_ID_SIZE &&
           strspn(id, "0123456789-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ") == length;
}

Path journal_path_of(const char *id)
{
    return path_in_state("games", phrase("%s.felt", id).text);
}

bool journal_fits(const char *path, Phrase *error)
{
    return path_size(path) <= JOURNAL_SIZE_LIMIT ||
           fail_with(error, _("%1$s: This is too large to be a saved game: the limit is %2$d MB."),
                     text_safe(path).text, JOURNAL_SIZE_LIMIT >> 20);
}

static void add_to_tally(void *context, Action action, const Events *events)
{
    SavedGame *const saved = context;
    tally_add(&saved->tally, saved->table->setup.seats.count, events);
    if (action.verb == VERB_DEAL)
        saved->tally_at_deal = saved->tally;
}

static void open_table(SavedGame *saved, const Game *game, const Setup *setup, Listener listener)
{
    saved->table = table_open(game, setup);
    saved->table->recorder = (Listener){add_to_tally, saved};
    saved->table->front_end = listener;
}

Phrase game_id_draw(void)
{
    const time_t now = time(NULL);
    struct tm utc;
    Phrase id = phrase_empty();
    strftime(id.text, GAME_ID_SIZE, "%Y%m%d-%H%M%S", gmtime_r(&now, &utc));
    phrase_add(&id, "-%08" PRIx64, rng_fresh_seed());
    return id;
}

void saved_game_start(SavedGame *saved, const Game *game, const Setup *setup, Listener listener)
{
    snprintf(saved->id, GAME_ID_SIZE, "%.*s", GAME_ID_SIZE - 1, game_id_draw().text);
    open_table(saved, game, setup, listener);
}

const Tally *saved_game_public_tally(const SavedGame *saved)
{
    return game_has_secret(saved->table->game, saved->table->state) ? &saved->tally_at_deal
                                                                    : &saved->tally;
}

/* Writing. */

/* A NULL script is "auto", which has no lines. */
static void write_system(const Script *script, Buffer *out)
{
    buffer_add(out, SYSTEM_OPENING "%s\n", script != NULL ? script->name : "auto");
    for (const char *line = script != NULL ? script->text : ""; *line != '\0';) {
        const int32_t length = (int32_t)strcspn(line, "\n") + 1;
        buffer_add(out, "|%.*s", length, line);
        line += length;
    }
}

static bool has_line(const Option *option, const Game *game, const Options *options)
{
    const bool is_empty = (option->kind == OPTION_DICE && options->setup.dice.count == 0) ||
                          (option->kind == OPTION_CARDS && options->setup.cards.count == 0) ||
                          (option->kind == OPTION_SEAT_SYSTEMS && options->setup.systems.count > 0);
    return option_applies(option, USE_JOURNAL, game) && !is_empty &&
           !option_is_frozen(option, options);
}

void journal_write_header(const SavedGame *saved, Buffer *out)
{
    const Table *const table = saved->table;
    Options *const options = allocate(sizeof *options);
    options_adopt(options, table->game, &table->setup);
    buffer_add(out, "%s %d\ntable = %s\nid = %s\ncounted = %s\n", JOURNAL.first_word,
               JOURNAL.version, table->game->id, saved->id, saved->counted ? "yes" : "no");
    if (saved->challenge.kind[0] != '\0')
        buffer_line(out, "challenge = %s %s", saved->challenge.kind, saved->challenge.name);
    for (int32_t i = 0; i < option_count(); i++) {
        if (!has_line(option_at(i), table->game, options))
            continue;
        buffer_add(out, "%s = ", option_key(option_at(i)));
        option_write(option_at(i), options, out);
        buffer_add(out, "\n");
    }
    for (int32_t i = 0; i < table->setup.systems.count && game_has_systems(table->game); i++)
        write_system(table->setup.systems.at[i], out);
    buffer_add(out, "begin\n");
    free(options);
}

void journal_write_action(const Game *game, Action action, Buffer *out)
{
    if (action.script != NULL)
        write_system(action.script, out);
    notation_write_record(game, action, out);
}

void journal_write_grade(int32_t seat, int64_t cost, Buffer *out)
{
    buffer_add(out, "grade %d %" PRId64 "\n", seat + 1, cost);
}

void journal_write_checkpoint(const Table *table, Buffer *out)
{
    buffer_add(out, "check");
    for (int32_t seat = 0; seat < table->setup.seats.count; seat++)
        buffer_add(out, " %" PRId64, table->game->rules.score(table->state, seat));
    buffer_add(out, "\n");
}

/* Reading. */

typedef struct JournalReading {
    Reader *reader;
    SavedGame *saved;
    int32_t format; /* 0 until its line is read. */
    const Game *game;
    Options options;
    bool is_in_system;
    int64_t system_start; /* In bytes from the start of the file. */
    Phrase system_name;
    Buffer system_text;
    bool seen[]; /* For each option. */
} JournalReading;

/* These two take the reader's line if it is theirs. */
static bool begins_system(JournalReading *reading)
{
    const char *const line = reading->reader->line;
    if (!starts_with(line, SYSTEM_OPENING))
        return false;
    reading->is_in_system = true;
    reading->system_start = reading->reader->line_start;
    reading->system_name = phrase("%s", line + strlen(SYSTEM_OPENING));
    buffer_clear(&reading->system_text);
    return true;
}

static bool continues_system(JournalReading *reading)
{
    if (!reading->is_in_system || reading->reader->line[0] != '|')
        return false;
    if (reading->system_text.length <= SCRIPT_SIZE_LIMIT) /* Past it, end_system refuses. */
        buffer_line(&reading->system_text, "%s", reading->reader->line + 1);
    return true;
}

static bool end_system(JournalReading *reading, const Script **script, Phrase *problem)
{
    const char *const name = reading->system_name.text;
    reading->is_in_system = false;
    *script = NULL;
    if (reading->game == NULL || !game_has_systems(reading->game))
        return fail_with(problem, _("This table has no betting systems."));
    if (reading->system_text.length == 0 && word_is(name, "auto"))
        return true;
    *script = script_of_text(reading->saved->scripts, reading->game, name,
                             buffer_text(&reading->system_text), problem);
    return *script != NULL;
}

static bool read_option(JournalReading *reading, Pair pair, Phrase *problem)
{
    const Option *const option = options_find(pair.name, USE_JOURNAL, reading->game);
    if (option == NULL && reading->format > FIRST_FORMAT)
        return fail_with(problem,
                         _("%s is not a rule of this table, unless it is from a newer felt."),
                         quoted(pair.name).text);
    /* A saved game holds the text of any other system, and has no file read. */
    if (option != NULL && option_names_systems(option) && !word_is(pair.value, "auto") &&
        !word_in(pair.value, scripts_shipped(reading->game).text))
        return fail_with(problem, _("%s is not a system that comes with felt."),
                         quoted(pair.value).text);
    if (!options_assign(&reading->options, pair.name, pair.value, USE_JOURNAL, reading->game, "",
                        problem) ||
        option == NULL)
        return false;
    if (option->frozen != NULL && reading->format == FIRST_FORMAT)
        return fail_with(problem, _("%1$s is no line of format %2$d."), quoted(pair.name).text,
                         reading->format);
    bool *const seen = &reading->seen[option_index(option)];
    if (*seen)
        return fail_with(problem, _("%s is given twice."), quoted(pair.name).text);
    *seen = true;
    return true;
}

static bool read_challenge(Challenge *challenge, char *value, Phrase *problem)
{
    _Static_assert((int32_t)GAME_ID_SIZE <= CHALLENGE_WORD_SIZE, "the words are checked as ids");
    const Words words = words_split(value);
    if (words.count != 2 || !game_id_is_valid(words.at[0]) || !game_id_is_valid(words.at[1]))
        return fail_with(problem, _("This '%s' line cannot be read."), "challenge");
    memcpy(challenge->kind, words.at[0], strlen(words.at[0]) + 1);
    memcpy(challenge->name, words.at[1], strlen(words.at[1]) + 1);
    return true;
}

static bool read_header_line(JournalReading *reading, Pair pair, Phrase *problem)
{
    if (pair.value == NULL)
        return fail_with(problem,
                         _("%s is no line of a header: expected 'name = value' or 'begin'."),
                         quoted(pair.name).text);
    if (!word_is(pair.name, "players")) { /* A name may hold a '#'. */
        cut_comment(pair.value);
        trim(pair.value);
    }
    if (reading->game == NULL) {
        reading->game = word_is(pair.name, "table") ? registry_by_id(pair.value) : NULL;
        return reading->game != NULL ||
               fail_with(problem, _("Expected 'table =' and a table that felt has."));
    }
    if (word_is(pair.name, "id")) {
        if (!game_id_is_valid(pair.value))
            return fail_with(problem, _("%s is not a game's id."), quoted(pair.value).text);
        memcpy(reading->saved->id, pair.value, strlen(pair.value) + 1);
        return true;
    }
    if (word_is(pair.name, "counted")) {
        reading->saved->counted = word_is(pair.value, "yes");
        return word_in(pair.value, "yes no") ||
               fail_with(problem, _("'counted' must be yes or no."));
    }
    if (word_is(pair.name, "challenge"))
        return read_challenge(&reading->saved->challenge, pair.value, problem);
    return read_option(reading, pair, problem);
}

/* Only a frozen value may stand in for a missing line: a default would make another game. */
static bool finish_header(JournalReading *reading, Phrase *problem)
{
    if (reading->game == NULL || reading->saved->id[0] == '\0' || !reading->options.setup.has_seed)
        return fail_with(problem, _("The header lacks its table, its id or its seed."));
    reading->options.setup.seed_is_drawn = true;
    for (int32_t i = 0; i < option_count(); i++) {
        const Option *const option = option_at(i);
        if (reading->seen[i] || option->kind == OPTION_DICE || option->kind == OPTION_CARDS ||
            (option_names_systems(option) &&
             options_systems(&reading->options, reading->game)->count > 0) ||
            !option_applies(option, USE_JOURNAL, reading->game))
            continue;
        if (option->frozen == NULL)
            return fail_with(problem, _("The header lacks '%s'."), option_key(option));
        if (!option_read(option, option->frozen, &reading->options, problem))
            return false;
    }
    return options_settle(&reading->options, reading->game, problem);
}

static bool end_header_system(JournalReading *reading, Phrase *problem)
{
    if (reading->game == NULL)
        return fail_with(problem, _("Expected 'table =' and a table that felt has."));
    Systems *const systems = options_systems(&reading->options, reading->game);
    if (systems->count == MAX_SEATS)
        return fail_with(problem, _("A table has %d seats at most."), MAX_SEATS);
    return end_system(reading, &systems->at[systems->count++], problem);
}

static bool read_header(JournalReading *reading, Phrase *problem)
{
    ReadResult result;
    while ((result = reader_next(reading->reader)) == READ_LINE) {
        if (continues_system(reading))
            continue;
        if (reading->is_in_system && !end_header_system(reading, problem))
            return false;
        if (reading->format > FIRST_FORMAT && begins_system(reading))
            continue;
        char *const line = trim(reading->reader->line);
        Pair pair;
        if (reading->format == 0) {
            if (line[0] != '\0' && line[0] != '#' &&
                record_read_version(line, &JOURNAL, &reading->format, problem) != RECORD_OK)
                return false;
        } else if (pair_split(line, &pair)) {
            if (word_is(pair.name, "begin"))
                return finish_header(reading, problem);
            if (!read_header_line(reading, pair, problem))
                return false;
        }
    }
    return fail_with(problem, "%s", reader_problem(reading->reader, result).text);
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
        !parse_integer(words->at[2], -1, LARGEST_TALLY, &cost))
        return fail_with(problem, _("This '%s' line cannot be read."), "grade");
    tally_grade(&grades->seats[seat - 1], cost);
    return true;
}

static bool read_move_line(JournalReading *reading, char *line, Phrase *problem)
{
    Table *const table = reading->saved->table;
    cut_comment(line);
    const Words words = words_split(line);
    if (words.count == 0)
        return true;
    if (word_is(words.at[0], "check"))
        return read_checkpoint(table, &words, problem);
    if (word_is(words.at[0], "grade"))
        return read_grade(table, &words, &reading->saved->tally, problem);
    Action action;
    if (!notation_read_record(table, &words, &action, problem))
        return false;
    if (reading->is_in_system && action.verb != VERB_SYSTEM)
        return fail_with(problem, _("No seat takes up the system before this line."));
    if (reading->is_in_system && !end_system(reading, &action.script, problem))
        return false;
    const Refusal refusal = table_replay(table, action);
    return !refused(refusal) || fail_with(problem, "%s", refusal_text(refusal).text);
}

static bool read_moves(JournalReading *reading, Phrase *problem)
{
    Reader *const reader = reading->reader;
    for (;;) {
        const ReadResult result = reader_next(reader);
        /* A cut line may read as a whole one, as "bet pass 1" does for "bet pass 10". Every move
         * ends with a checkpoint, so an editor that drops the last newline loses nothing. */
        const bool is_cut = (result == READ_LINE || result == READ_NOT_TEXT) &&
                            !reader->line_ended && !reader->skipping;
        if (result == READ_END || is_cut) {
            reading->saved->length = reading->is_in_system ? reading->system_start
                                     : is_cut              ? reader->line_start
                                                           : reader->consumed;
            return true;
        }
        if (result != READ_LINE)
            return fail_with(problem, "%s", reader_problem(reader, result).text);
        if (reading->is_in_system ? continues_system(reading) : begins_system(reading))
            continue;
        if (!read_move_line(reading, reader->line, problem)) {
            *problem = phrase(_("The saved game is damaged. %s"), problem->text);
            return false;
        }
    }
}

bool saved_game_read(SavedGame *saved, Reader *reader, const char *name, Listener listener,
                     Phrase *error)
{
    JournalReading *const reading =
        allocate(sizeof *reading + (size_t)option_count() * sizeof(bool));
    reading->reader = reader;
    reading->saved = saved;
    options_init(&reading->options, saved->scripts);
    Phrase problem;
    if (read_header(reading, &problem)) {
        open_table(saved, reading->game, &reading->options.setup, listener);
        if (!read_moves(reading, &problem)) {
            table_close(saved->table);
            saved->table = NULL;
        }
    }
    buffer_free(&reading->system_text);
    free(reading);
    return saved->table != NULL || reader_fail(reader, name, problem.text, error);
}

bool saved_game_load(SavedGame *saved, const char *path, Listener listener, Phrase *error)
{
    const int32_t file = open_regular_file(path, O_RDONLY, error);
    if (file < 0)
        return false;
    Reader *const reader = reader_of_file(file, JOURNAL_SIZE_LIMIT);
    const bool loaded =
        journal_fits(path, error) && saved_game_read(saved, reader, path, listener, error);
    free(reader);
    close(file);
    return loaded;
}
