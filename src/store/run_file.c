#include "felt/store/run_file.h"

#include "felt/store/journal.h"
#include "felt/store/replace.h"

#include <string.h>

enum { LONGEST_RUN_ID = 28 }; /* The attempt's number must fit after it. */

static bool read_stars(void *member, Pair pair)
{
    StopStars *const stars = member;
    *stars = (StopStars){0};
    for (const char *digit = pair.value; *digit != '\0'; digit++) {
        if (*digit == ' ')
            continue;
        if (*digit < '1' || *digit > '3' || stars->count == MOST_STOPS)
            return false;
        stars->at[stars->count++] = *digit - '0';
    }
    return true;
}

static bool check_runs(const void *record, Phrase *problem)
{
    const Runs *const runs = record;
    return (runs->number > 0 && runs->number < INT32_MAX && runs->attempts < INT32_MAX &&
            game_id_is_valid(runs->id.text) && strlen(runs->id.text) <= LONGEST_RUN_ID &&
            runs->lives <= RUN_LIVES && (runs->lives > 0 || runs->is_over) &&
            runs->won.count <= runs->attempts && runs->best.stops <= MOST_STOPS &&
            runs->best.stars <= 3 * runs->best.stops && runs->best.attempts < INT32_MAX) ||
           fail_with(problem, _("These lines do not describe a run."));
}

static const RecordField RUNS_FIELDS[] = {
    RECORD_FIELD("run", Runs, number),
    RECORD_FIELD("id", Runs, id),
    RECORD_FIELD("lives", Runs, lives),
    RECORD_FIELD("attempts", Runs, attempts),
    {"stars", read_stars, offsetof(Runs, won)},
    RECORD_FIELD("over", Runs, is_over),
    RECORD_FIELD("best-stops", Runs, best.stops),
    RECORD_FIELD("best-stars", Runs, best.stars),
    RECORD_FIELD("best-attempts", Runs, best.attempts),
    {"most-stars", read_stars, offsetof(Runs, most_stars)},
    RECORD_FIELD("completed", Runs, completed),
    RECORD_FIELD("completed-unhurt", Runs, completed_unhurt),
    {NULL, skip_player_name, 0},
};

static const RecordFormat RUNS_FORMAT = {
    .fields = RUNS_FIELDS,
    .last_line = "end",
    .first_word = "felt-tour",
    .version = 1,
    .if_foreign = N_("This is not a file of the Tour."),
    .size_limit = 1 << 16,
    .check = check_runs,
};

int32_t stars_in_all(const StopStars *stars)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < stars->count; i++)
        sum += stars->at[i];
    return sum;
}

bool runs_read(const char *player, Runs *runs, Phrase *error)
{
    *runs = (Runs){0};
    const bool is_read =
        read_optional_record(path_of_player("tour", player).text, &RUNS_FORMAT, runs, error);
    if (!is_read || runs->number == 0)
        *runs = (Runs){.lives = RUN_LIVES};
    return is_read;
}

static void write_stars(Buffer *lines, const char *name, const StopStars *stars)
{
    buffer_add(lines, "%s =", name);
    for (int32_t i = 0; i < stars->count; i++)
        buffer_add(lines, " %d", stars->at[i]);
    buffer_add(lines, "\n");
}

static Buffer lines_of(const char *player, const Runs *runs)
{
    Buffer lines = {0};
    buffer_line(&lines,
                "name = %s\nrun = %" PRId64 "\nid = %s\nlives = %" PRId64 "\nattempts = %" PRId64,
                player, runs->number, runs->id.text, runs->lives, runs->attempts);
    write_stars(&lines, "stars", &runs->won);
    buffer_line(
        &lines,
        "over = %s\nbest-stops = %" PRId64 "\nbest-stars = %" PRId64 "\nbest-attempts = %" PRId64,
        runs->is_over ? "yes" : "no", runs->best.stops, runs->best.stars, runs->best.attempts);
    write_stars(&lines, "most-stars", &runs->most_stars);
    buffer_line(&lines, "completed = %" PRId64 "\ncompleted-unhurt = %" PRId64, runs->completed,
                runs->completed_unhurt);
    return lines;
}

static bool is_further(const Runs *runs, const Runs *other)
{
    if (runs->number != other->number)
        return runs->number > other->number;
    return runs->is_over != other->is_over ? runs->is_over : runs->attempts > other->attempts;
}

bool runs_store(const char *player, Runs *runs, Phrase *error)
{
    Update update = update_begin(path_of_player("tour", player).text);
    Runs stored;
    const bool is_read = runs_read(player, &stored, error);
    if (is_read && is_further(runs, &stored)) {
        Buffer lines = lines_of(player, runs);
        return update_end_record(&update, &RUNS_FORMAT, &lines, error);
    }
    if (is_read)
        *runs = stored;
    update_cancel(&update);
    return is_read;
}
