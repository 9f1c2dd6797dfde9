#include "shelves.h"

#include <string.h>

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
static void write_tally(const Tally *tally, int32_t seat_count, Buffer *out)
{
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        if (tally->rolls[total] != 0)
            buffer_add(out, "rolled = %d %" PRId64 "\n", total, tally->rolls[total]);
    for (int32_t seat = 0; seat < seat_count; seat++)
        for (const TallyField *field = TALLY_FIELDS; field->name != NULL; field++) {
            const int64_t value = tally_get(&tally->seats[seat], field);
            if (value != 0)
                buffer_add(out, "%s = %d %" PRId64 "\n", field->name, seat + 1,
                           max64(-LARGEST_TALLY, min64(value, LARGEST_TALLY)));
        }
}

static int64_t readable(int64_t figure)
{
    return max64(0, min64(figure, LARGEST_TALLY));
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

static void write_result(const char *name, const Result *result, Buffer *out)
{
    buffer_add(out,
               "felt-results %d\ntable = %s\nplayers = %s\nplayed = %" PRId64
               "\nover = %s\ndetail = %" PRId64 "\n",
               RESULTS_FORMAT, result->game->id, seats_list(&result->seats).text,
               readable(result->played), result->over ? "yes" : "no",
               readable(result->standing.detail));
    for (int32_t seat = 0; seat < result->seats.count; seat++)
        buffer_add(out, "score = %d %" PRId64 "\n", seat + 1,
                   readable(result->standing.scores[seat]));
    if (strcmp(result->journal.text, journal_path_of(name).text) != 0) {
        buffer_add(out, "journal = ");
        write_escaped(result->journal.text, out);
        buffer_add(out, "\n");
    }
    if (result->length > 0)
        buffer_add(out, "order = %" PRId64 "\nlength = %" PRId64 "\n", readable(result->order),
                   result->length);
    write_tally(&result->tally, result->seats.count, out);
    for (int32_t i = 0; i < result->tally.matches.count; i++)
        write_match(result->tally.matches.leaders[i], result->match_orders[i], out);
    buffer_add(out, "end\n");
}

bool result_file_write(Update *update, const char *name, const Result *result, Phrase *error)
{
    Buffer text = {0};
    write_result(name, result, &text);
    const bool written = update_end(update, &text, error);
    buffer_free(&text);
    return written;
}
