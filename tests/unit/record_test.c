/* The one reader of records. */
#include "felt/store/replace.h"
#include "test.h"

#include <stdlib.h>

typedef struct Stop {
    Phrase name;
    int64_t prize;
    bool is_last;
} Stop;

typedef struct Tour {
    Phrase title;
    RecordItems stops;
    int skipped;
} Tour;

static const RecordField TOUR_FIELDS[] = {RECORD_FIELD("title", Tour, title), {0}};
static const RecordField STOP_FIELDS[] = {
    RECORD_FIELD("stop", Stop, name),
    RECORD_FIELD("prize", Stop, prize),
    RECORD_FIELD("last", Stop, is_last),
    {0},
};

static const RecordFormat TOUR = {
    .fields = TOUR_FIELDS,
    .last_line = "end",
    .first_word = "felt-tour",
    .version = 2,
    .if_foreign = "This is no tour.",
    .item_fields = STOP_FIELDS,
    .item_size = sizeof(Stop),
    .items_offset = offsetof(Tour, stops),
};

static Tour tour;

static RecordOutcome read_tour(const RecordFormat *format, const char *text)
{
    free(tour.stops.at);
    tour = (Tour){0};
    Reader *reader = reader_of_memory(text, strlen(text));
    const RecordOutcome outcome = record_read(reader, "tour", format, &tour);
    free(reader);
    return outcome;
}

TEST(a_table_of_fields_reads_a_record_and_its_items)
{
    const char *text = "felt-tour 1\r\n# A comment.\nTitle: The Strip\n\nstop = Reno\nprize = 50\n"
                       "stop = Vegas\nlast\nend\nnever read\n";
    assert_int_equal(read_tour(&TOUR, text).status, RECORD_OK);
    const Stop *stops = tour.stops.at;
    assert_string_equal(tour.title.text, "The Strip");
    assert_int_equal(tour.stops.count, 2);
    assert_true(stops[0].prize == 50 && !stops[0].is_last);
    assert_true(stops[1].prize == 0 && stops[1].is_last);
    assert_string_equal(stops[1].name.text, "Vegas");
}

TEST(each_failure_has_its_reason_and_its_line)
{
    const struct {
        const char *text;
        RecordStatus status;
        int line;
        const char *says;
    } cases[] = {
        {"", RECORD_DAMAGED, 1, "ends too early"},
        {"felt-lobby 1\nend\n", RECORD_FOREIGN, 1, "no tour"},
        {"felt-tour 3\nend\n", RECORD_NEWER, 1, "format 3, from a newer felt"},
        {"felt-tour 2\nstop = Reno\n", RECORD_DAMAGED, 2, "ends too early"},
        {"felt-tour 2\n\ncolour = red\nend\n", RECORD_DAMAGED, 3, "'colour' makes no sense"},
        {"felt-tour 2\nprize = 5\nend\n", RECORD_DAMAGED, 2, "'prize'"},
        {"felt-tour 2\nstop = Reno\nprize = -5\nend\n", RECORD_DAMAGED, 3, "'prize'"},
        {"felt-tour 2\nstop = Reno\nprize\nend\n", RECORD_DAMAGED, 3, "'prize'"},
        {"felt-tour 2\nstop = Reno\nlast = maybe\nend\n", RECORD_DAMAGED, 3, "'last'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const RecordOutcome outcome = read_tour(&TOUR, cases[i].text);
        assert_int_equal(outcome.status, cases[i].status);
        assert_int_equal(outcome.line, cases[i].line);
        assert_has(outcome.message.text, phrase("tour:%d: ", cases[i].line).text);
        assert_has(outcome.message.text, cases[i].says);
    }
}

static void count_skipped(void *record, const char *name, const Phrase *problem)
{
    assert_has(problem->text, name);
    ((Tour *)record)->skipped++;
}

TEST(a_format_may_skip_bad_lines_and_do_without_a_first_or_last_one)
{
    const RecordFormat loose = {.fields = TOUR_FIELDS, .skip = count_skipped};
    assert_int_equal(read_tour(&loose, "colour = red\ntitle = Reno\nsize").status, RECORD_OK);
    assert_string_equal(tour.title.text, "Reno");
    assert_int_equal(tour.skipped, 2);
}

TEST(a_missing_file_is_told_from_one_that_cannot_be_opened)
{
    const char *source = getenv("FELT_SOURCE");
    assert_int_equal(read_newest_record(path_of("%s/no-tour", source).text, &TOUR, &tour).status,
                     RECORD_MISSING);
    assert_int_equal(read_newest_record(source, &TOUR, &tour).status, RECORD_UNREADABLE);
}

TEST(the_hash_in_stored_names_stays_the_same)
{
    assert_string_equal(hashed_name("ann").text, "e6f79d19051ffcb8");
}
