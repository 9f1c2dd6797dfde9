#include "felt/store/result_file.h"

#include "felt/base/console.h"
#include "felt/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SUMMARY_NAME_WIDTH = 24 };

bool result_has_rematch(const Result *result)
{
    return tally_match_count(&result->tally.seats[0]) > (result->over ? 1 : 0);
}

static Phrase matches_won_text(const Result *result, const Seats *seats)
{
    const SeatTally *const tallies = result->tally.seats;
    if (seats->count == 2)
        return phrase(_("%1$s : %2$s in matches, %3$s v %4$s"),
                      grouped(tallies[0].matches_won).text, grouped(tallies[1].matches_won).text,
                      seats->at[0].name, seats->at[1].name);
    Phrase list = phrase_empty();
    for (int32_t seat = 0; seat < seats->count; seat++)
        phrase_item(
            &list,
            phrase("%s %s", seats->at[seat].name, grouped(tallies[seat].matches_won).text).text);
    /* TRANSLATORS: a list such as "Ann 2, Bo 1, Cy 0". */
    return phrase(_("matches: %s"), list.text);
}

static Phrase present_score(const Result *result)
{
    Phrase score = phrase_empty();
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        phrase_add(&score, "%s%" PRId64, seat > 0 ? " : " : "", result->standing.scores[seat]);
    return score;
}

static Phrase rematches_text(const Result *result, const Seats *seats)
{
    const int64_t drawn = matches_without_winner(result->tally.seats, seats->count);
    Phrase text = matches_won_text(result, seats);
    if (drawn > 0)
        /* TRANSLATORS: the score in matches, then a number of matches. */
        text = phrase(PLURAL("%1$s; %2$s drawn", "%1$s; %2$s drawn", drawn), text.text,
                      grouped(drawn).text);
    if (result->over)
        return text;
    if (!result->has_standing || result->is_tournament)
        return phrase(_("%s; another under way"), text.text);
    /* TRANSLATORS: the score in matches, then the score of the match that is being played. */
    return phrase(_("%1$s; %2$s in this one"), text.text, present_score(result).text);
}

Phrase result_summary(const Result *result)
{
    if (!result->has_standing && !result_has_rematch(result))
        return result->summary;
    Setup setup = {.seats = result->seats};
    seats_tell_apart(&setup.seats, game_has(result->game, TRAIT_CHIPS), console_is_ascii());
    seats_shorten(&setup.seats, SUMMARY_NAME_WIDTH);
    if (result_has_rematch(result))
        return rematches_text(result, &setup.seats);
    return result->game->words.summary(&result->standing, &(Voice){&setup, MEDIUM_SCREEN, NO_SEAT});
}

int32_t compare_players(const Seat *one, const Seat *other)
{
    const int32_t by_name = strcasecmp(one->given, other->given);
    return by_name != 0 ? by_name : strcmp(one->rival_id, other->rival_id);
}

bool group_places(const Seats *group, const Seats *seats, int32_t places[MAX_SEATS])
{
    for (int32_t seat = 0; seat < seats->count; seat++) {
        places[seat] = 0;
        while (places[seat] < group->count &&
               !seat_is_same_player(&group->at[places[seat]], &seats->at[seat]))
            places[seat]++;
        if (places[seat] == group->count)
            return false;
    }
    return seats->count == group->count;
}

/* Reading. */

static bool read_table(void *game, Pair pair)
{
    *(const Game **)game = registry_by_id(pair.value);
    return true;
}

static bool read_players(void *seats, Pair pair)
{
    Phrase unused;
    return seats_parse(pair.value, seats, &unused);
}

static bool read_summary(void *summary, Pair pair)
{
    *(Phrase *)summary = text_safe(pair.value);
    return true;
}

static bool read_escaped_path(void *member, Pair pair)
{
    char *const path = memset(member, 0, sizeof(Path));
    const char *text = pair.value;
    for (int32_t i = 0; *text != '\0' && i < PATH_SIZE - 1; i++) {
        const bool escaped = text[0] == '%' && text[1] != '\0' && text[2] != '\0';
        path[i] = (char)(escaped ? strtol(phrase("%.2s", text + 1).text, NULL, 16) : *text);
        text += escaped ? 3 : 1;
    }
    return true;
}

/* "FIELD = SEAT VALUE" */
static bool read_seat_figure(void *seats, Pair pair)
{
    const Words words = words_split(pair.value);
    const TallyField *field = TALLY_FIELDS;
    while (field->name != NULL && !word_is(pair.name, field->name))
        field++;
    int64_t seat = 0;
    int64_t value = 0;
    if (field->name == NULL || words.count != 2 ||
        !parse_integer(words.at[0], 1, MAX_SEATS, &seat) ||
        !parse_integer(words.at[1], -LARGEST_TALLY, LARGEST_TALLY, &value))
        return false;
    tally_set((SeatTally *)seats + seat - 1, field, value);
    return true;
}

/* That, or "rolled = TOTAL COUNT", or "score = SEAT VALUE". */
static bool read_figure(void *record, Pair pair)
{
    Result *const result = record;
    const bool is_roll = word_is(pair.name, "rolled");
    const bool is_score = word_is(pair.name, "score");
    if (!is_roll && !is_score)
        return read_seat_figure(result->tally.seats, pair);
    const Words words = words_split(pair.value);
    int64_t index = 0;
    int64_t value = 0;
    if (words.count != 2 ||
        !parse_integer(words.at[0], 1, is_roll ? HIGHEST_TOTAL : MAX_SEATS, &index) ||
        !parse_integer(words.at[1], 0, is_roll ? JOURNAL_SIZE_LIMIT : LARGEST_TALLY, &value))
        return false;
    if (is_roll)
        result->tally.rolls[index] = value;
    else
        result->standing.scores[index - 1] = value;
    result->has_standing |= is_score;
    return true;
}

/* "match = SEAT ORDER", or "match = SEAT+SEAT ORDER" for a draw. */
static bool read_match(void *record, Pair pair)
{
    Result *const result = record;
    MatchLog *const log = &result->tally.matches;
    const Words words = words_split(pair.value);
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

static bool check_result(const void *record, Phrase *problem)
{
    const Result *const result = record;
    return (result->game != NULL && result->seats.count > 0 &&
            (!result->is_tournament || game_has(result->game, TRAIT_TOURNAMENT))) ||
           fail_with(problem, _("The table or the players are missing."));
}

static const RecordField RESULT_FIELDS[] = {
    {"table", read_table, offsetof(Result, game)},
    {"players", read_players, offsetof(Result, seats)},
    {"summary", read_summary, offsetof(Result, summary)},
    {"journal", read_escaped_path, offsetof(Result, journal)},
    RECORD_FIELD("played", Result, played),
    RECORD_FIELD("order", Result, order),
    RECORD_FIELD("length", Result, length),
    RECORD_FIELD("detail", Result, standing.detail),
    RECORD_FIELD("over", Result, over),
    RECORD_FIELD("tournament", Result, is_tournament),
    {"match", read_match, 0},
    {NULL, read_figure, 0},
};

static const RecordField SNAPSHOT_FIELDS[] = {
    RECORD_FIELD("until", TallySnapshot, played),
    {NULL, read_seat_figure, offsetof(TallySnapshot, seats)},
};

static const RecordFormat RESULT_FORMAT = {
    .fields = RESULT_FIELDS,
    .last_line = "end",
    .first_word = "felt-results",
    .version = 3,
    .if_foreign = N_("This is not a file of results: it should start with 'felt-results 3'."),
    .if_damaged = N_("This line of the results cannot be read."),
    .size_limit = 1 << 20,
    .item_fields = SNAPSHOT_FIELDS,
    .item_size = sizeof(TallySnapshot),
    .items_offset = offsetof(Result, snapshots),
    .check = check_result,
};

RecordOutcome result_file_read_whole(const char *folder, const char *name, Result *result)
{
    *result = (Result){.journal = journal_path_of(name)};
    snprintf(result->name, sizeof result->name, "%s", name);
    const RecordOutcome outcome =
        read_newest_record(path_in_state(folder, name).text, &RESULT_FORMAT, result);
    result->order = max64(result->order, result->played);
    return outcome;
}

RecordOutcome result_file_read(const char *folder, const char *name, Result *result)
{
    const RecordOutcome outcome = result_file_read_whole(folder, name, result);
    free(result->snapshots.at);
    result->snapshots = (RecordItems){0};
    return outcome;
}

void result_file_visit(const char *folder, const char *name, ResultVisitor *visit, void *context,
                       Buffer *problems)
{
    if (!game_id_is_valid(name))
        return; /* A draft that is being written, or that a kill left behind. */
    Result result;
    const RecordOutcome outcome = result_file_read_whole(folder, name, &result);
    if (outcome.status == RECORD_OK)
        visit(context, &result);
    else if (problems != NULL)
        buffer_line(problems, "%s", outcome.message.text);
    free(result.snapshots.at);
}

void result_files_visit(const char *folder, ResultVisitor *visit, void *context, Buffer *problems)
{
    Buffer names = list_newest(path_in_state(folder, "").text, problems);
    for (const char *name = NULL; (name = next_name(&names, name)) != NULL;)
        result_file_visit(folder, name, visit, context, problems);
    buffer_free(&names);
}

/* Writing. */

/* A file's name may hold any byte, a newline too. */
static void write_escaped(const char *text, Buffer *out)
{
    for (; *text != '\0'; text++)
        if (*text > ' ' && *text <= '~' && *text != '%')
            buffer_put(out, text, 1);
        else
            buffer_add(out, "%%%02x", (uint8_t)*text);
}

/* No sum is written that the reader would refuse. */
static void write_seat(const SeatTally *seats, int32_t seat, Buffer *out)
{
    for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++) {
        const int64_t value = tally_get(&seats[seat], field);
        if (value != 0)
            buffer_add(out, "%s = %d %" PRId64 "\n", field->name, seat + 1,
                       clamp64(value, -LARGEST_TALLY, LARGEST_TALLY));
    }
}

static void write_tally(const Tally *tally, int32_t seat_count, Buffer *out)
{
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        if (tally->rolls[total] != 0)
            buffer_add(out, "rolled = %d %" PRId64 "\n", total, tally->rolls[total]);
    for (int32_t seat = 0; seat < seat_count; seat++)
        write_seat(tally->seats, seat, out);
}

static int64_t readable(int64_t figure)
{
    return clamp64(figure, 0, LARGEST_TALLY);
}

static void write_match(uint32_t leaders, int64_t order, Buffer *out)
{
    const char *before = "match = ";
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        if (leaders >> seat & 1) {
            buffer_add(out, "%s%d", before, seat + 1);
            before = "+";
        }
    buffer_add(out, " %" PRId64 "\n", readable(order));
}

bool result_file_write(Update *update, const char *name, const Result *result, Phrase *error)
{
    Buffer lines = {0};
    buffer_add(&lines,
               "table = %s\nplayers = %s\nplayed = %" PRId64 "\nover = %s\ndetail = %" PRId64 "\n",
               result->game->id, seats_list(&result->seats).text, readable(result->played),
               result->over ? "yes" : "no", readable(result->standing.detail));
    if (result->is_tournament)
        buffer_line(&lines, "tournament = yes");
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        buffer_add(&lines, "score = %d %" PRId64 "\n", seat + 1,
                   readable(result->standing.scores[seat]));
    if (strcmp(result->journal.text, journal_path_of(name).text) != 0) {
        buffer_add(&lines, "journal = ");
        write_escaped(result->journal.text, &lines);
        buffer_add(&lines, "\n");
    }
    if (result->length > 0)
        buffer_add(&lines, "order = %" PRId64 "\nlength = %" PRId64 "\n", readable(result->order),
                   result->length);
    write_tally(&result->tally, result->seats.count, &lines);
    for (int32_t i = 0; i < result->tally.matches.count; i++)
        write_match(result->tally.matches.leaders[i], result->match_orders[i], &lines);
    const TallySnapshot *const snapshots = result->snapshots.at;
    for (size_t i = 0; i < result->snapshots.count; i++) {
        buffer_add(&lines, "until = %" PRId64 "\n", readable(snapshots[i].played));
        for (int32_t seat = 0; seat < result->seats.count; seat++)
            write_seat(snapshots[i].seats, seat, &lines);
    }
    return update_end_record(update, &RESULT_FORMAT, &lines, error);
}
