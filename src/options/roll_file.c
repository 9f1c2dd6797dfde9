#include "felt/options/roll_file.h"

#include "felt/base/reader.h"
#include "felt/base/rng.h"
#include "felt/base/text.h"
#include "felt/base/words.h"
#include "roll_text.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SIZE_LIMIT = ROLL_FILE_LIMIT_MB << 20, LINES_BEFORE_HEADER = 50, ENOUGH_FAULTS = 1000 };

/* What one way of reading the file comes to. */
typedef struct RollReading {
    RollCounts counts;
    int64_t faults;
    int64_t first_line; /* These two are of the first fault. */
    Phrase problem;
} RollReading;

struct RollFile {
    int32_t descriptor;
    Reader *reader;
    RollSink sink;
    int64_t last_title; /* The lines as far as this one have no rolls. */
    bool is_table;
    RollColumns columns;
    Phrase header;
    bool is_in_comment; /* Of a line that comes in parts; */
    bool is_in_quotes;  /* of a cell that goes on over several lines. */
    RollReading readings[ROLL_WAYS];
    RollWay way;
    Rng rng;
    int32_t taken; /* Of the present line's rolls. */
    int32_t count;
    uint8_t outcomes[LINE_LIMIT];
};

static void count_roll(void *context, RollWay way, int32_t value)
{
    RollCounts *const counts = &((RollFile *)context)->readings[way].counts;
    counts->rolls++;
    counts->of_total[way == AS_FACES ? dice_total(dice_outcome(value)) : value]++;
}

/* NULL for any but the first. */
static Phrase *note_fault(RollFile *file, RollWay way)
{
    RollReading *const reading = &file->readings[way];
    if (reading->faults++ > 0)
        return NULL;
    reading->first_line = file->reader->line_number;
    return &reading->problem;
}

static void note_bad_roll(void *context, RollWay way, const char *text, size_t length)
{
    Phrase *const problem = note_fault(context, way);
    if (problem != NULL)
        *problem = phrase(way == AS_FACES
                              ? _("%s is not a roll: give both faces, from 1 to 6, as 34 or 3-4.")
                              : _("%s is not a total from 2 to 12, as the other rolls are."),
                          quoted(phrase("%.*s", (int32_t)length, text).text).text);
}

static void note_bad_total(void *context, Dice dice, const char *total)
{
    Phrase *const problem = note_fault(context, AS_FACES);
    if (problem != NULL)
        *problem = phrase(_("The faces %1$d and %2$d make %3$d, but the total is %4$s."),
                          dice.first, dice.second, dice_total(dice), quoted(total).text);
}

/* Never within "[3, 4]", and at a blank only where there is no comma to be had. */
static bool may_part(const char *line, size_t length, char next)
{
    const char before = line[length - 2];
    return next == ',' || next == ';'
               ? before != '[' && before != '(' && (before != ' ' || line[length - 3] != '[')
               : next == ' ' && length > LINE_LIMIT - PHRASE_SIZE;
}

/* In place, since no character grows. The dice of Unicode become their numbers. */
static void make_plain(char *line)
{
    char *end = line;
    for (const char *next = line, *start = line; *next != '\0'; start = next) {
        const Rune rune = (uint8_t)*next < 0x80 ? (Rune)*next++ : rune_plain(text_next(&next));
        if (rune < 0x80 || (rune >= L'⚀' && rune <= L'⚅'))
            *end++ = (char)(rune < 0x80 ? rune : '1' + (rune - L'⚀'));
        else
            end = (char *)memmove(end, start, (size_t)(next - start)) + (next - start);
    }
    *end = '\0';
}

static void start_over(RollFile *file)
{
    lseek(file->descriptor, 0, SEEK_SET);
    free(file->reader);
    file->reader = reader_of_file(file->descriptor, SIZE_LIMIT);
    file->reader->may_part = may_part;
    file->is_in_comment = file->is_in_quotes = false;
    file->taken = file->count = 0;
}

/* A row may start with a spreadsheet's #N/A. */
static bool is_comment_row(const RollFile *file, const char *mark)
{
    const char *const line = file->reader->line;
    return mark == line + strspn(line, " \t\"") &&
           (!isupper((uint8_t)mark[1]) || strchr(line, file->columns.separator) == NULL);
}

/* Leaves the reader's line plain. In a table only a whole line is a comment, since a note may hold
 * a '#'. */
static ReadResult next_line(RollFile *file)
{
    const ReadResult result = reader_next(file->reader);
    char *const line = file->reader->line;
    if (result != READ_LINE)
        return result;
    make_plain(line);
    char *const comment = file->is_in_comment ? line : strchr(line, '#');
    const bool has_comment = comment != NULL && (!file->is_table || is_comment_row(file, comment));
    if (has_comment)
        *comment = '\0';
    file->is_in_comment = has_comment && !file->reader->line_ended;
    return result;
}

static void read_line(RollFile *file)
{
    char *const line = file->reader->line;
    const bool continues_cell = file->is_in_quotes;
    if (file->reader->line_number <= file->last_title)
        return;
    if (!file->is_table) {
        read_roll_list(line, &file->sink);
        return;
    }
    for (const char *quote = line; (quote = strchr(quote, '"')) != NULL; quote++)
        file->is_in_quotes = !file->is_in_quotes;
    if (!continues_cell && strcmp(line, file->header.text) != 0)
        read_roll_row(line, &file->columns, &file->sink);
}

static bool has_words(const char *line)
{
    for (; *line != '\0'; line++)
        if ((isalpha((uint8_t)*line) && tolower(*line) != 'x') || (uint8_t)*line >= 0x80)
            return true;
    return false;
}

static bool has_fault(const RollFile *file)
{
    return file->readings[AS_FACES].faults > 0 && file->readings[AS_TOTALS].faults > 0;
}

/* A title may have a date or a table's number, but a line with more rolls than words is data. */
static bool is_title(RollFile *file)
{
    memset(file->readings, 0, sizeof file->readings);
    read_roll_list(file->reader->line, &file->sink);
    const RollReading *const faces = &file->readings[AS_FACES];
    const RollReading *const totals = &file->readings[AS_TOTALS];
    return faces->counts.rolls + totals->counts.rolls + faces->faults == 0 ||
           (has_words(file->reader->line) && !isdigit((uint8_t)*trim(file->reader->line)) &&
            faces->counts.rolls <= faces->faults && totals->counts.rolls <= totals->faults);
}

/* Finds the header, if there is one, and where the rolls begin. A header may start with '#'. */
static void find_start(RollFile *file)
{
    bool are_all_titles = true;
    RollColumns columns;
    start_over(file);
    for (int32_t seen = 0; seen < LINES_BEFORE_HEADER && reader_next(file->reader) == READ_LINE;) {
        char *const line = file->reader->line;
        make_plain(line);
        if ((line[0] != '#' || strchr(",;\t", line[1]) != NULL) &&
            read_roll_header(line, &columns)) {
            file->columns = columns;
            file->header = phrase("%s", line);
            file->is_table = columns.count > 1;
            file->last_title = file->reader->line_number;
            continue;
        }
        if (!file->is_table ||
            (strchr(line, '#') != NULL && is_comment_row(file, strchr(line, '#'))))
            line[strcspn(line, "#")] = '\0';
        if (file->is_table && strpbrk(line, "0123456789") != NULL) {
            settle_roll_columns(line, &file->columns);
            return;
        }
        seen += line[0] != '\0';
        const bool is_one = is_title(file);
        are_all_titles &= is_one;
        if (are_all_titles || file->is_table) /* Under a header, it is a row of units or a rule. */
            file->last_title = file->reader->line_number;
        if (!is_one && !has_fault(file))
            return;
    }
}

/* The header may rule out one of the ways. */
static bool is_possible(const RollFile *file, RollWay way)
{
    const RollColumns *const columns = &file->columns;
    if (phrase_is_empty(&file->header))
        return true;
    const bool has_faces = columns->first != NO_COLUMN || columns->both != NO_COLUMN;
    return way == AS_FACES
               ? has_faces || columns->total == NO_COLUMN
               : !has_faces || (columns->first == NO_COLUMN && columns->total == NO_COLUMN);
}

/* Where both ways fail, the one with fewer faults is what was meant. */
static bool choose_way(RollFile *file, const char *name, Phrase *error)
{
    enum { FEWEST_PARTED = 3 }; /* Totals would hardly come in twos, and all be so low, so often. */
    const RollReading *const faces = &file->readings[AS_FACES];
    const RollReading *const totals = &file->readings[AS_TOTALS];
    const bool has_choice = is_possible(file, AS_FACES) && is_possible(file, AS_TOTALS);
    file->way = (has_choice ? faces->faults <= totals->faults : is_possible(file, AS_FACES))
                    ? AS_FACES
                    : AS_TOTALS;
    RollReading *const chosen = &file->readings[file->way];
    chosen->counts.has_faces = file->way == AS_FACES;
    if (chosen->faults > 0)
        return fail_with(error, "%s:%" PRId64 ": %s", name, chosen->first_line,
                         chosen->problem.text);
    if (chosen->counts.rolls == 0)
        return fail_with(error, _("%s has no rolls. Write both faces of each, as 34 or 3-4."),
                         name);
    if (!has_choice || faces->faults + totals->faults > 0 ||
        (file->sink.has_parted_faces && faces->counts.rolls >= FEWEST_PARTED))
        return true;
    return fail_with(
        error,
        file->sink.has_parted_faces
            ? _("%s can be read two ways: 3 4 may be the faces of one roll, or two totals. Write "
                "faces as 3-4, or put the header 'total' above totals.")
            : _("%s can be read two ways: 11 and 12 may be the faces 1-1 and 1-2, or the totals "
                "eleven and twelve. Write faces as 1-2, or put the header 'total' above totals."),
        name);
}

static bool check_rolls(RollFile *file, const char *path, Phrase *error)
{
    ReadResult result = READ_LINE;
    file->sink = (RollSink){count_roll, note_bad_roll, note_bad_total, file, false};
    find_start(file);
    memset(file->readings, 0, sizeof file->readings);
    file->sink.has_parted_faces = false;
    start_over(file);
    while (min64(file->readings[AS_FACES].faults, file->readings[AS_TOTALS].faults) <
               ENOUGH_FAULTS &&
           (result = next_line(file)) == READ_LINE)
        read_line(file);
    if (result != READ_LINE && result != READ_END)
        return reader_fail(file->reader, path, reader_problem(file->reader, result).text, error);
    if (file->is_in_quotes)
        return reader_fail(file->reader, path, _("A quotation mark is never closed."), error);
    return choose_way(file, text_safe(path).text, error);
}

RollFile *roll_file_open(const char *path, Phrase *error)
{
    const int32_t descriptor = open_regular_file(path, O_RDONLY, error);
    if (descriptor < 0)
        return NULL;
    RollFile *const file = allocate(sizeof *file);
    file->descriptor = descriptor;
    if (lseek(descriptor, 0, SEEK_END) > SIZE_LIMIT)
        fail_with(error, _("%1$s is too large for a file of rolls: the limit is %2$d MB."),
                  text_safe(path).text, ROLL_FILE_LIMIT_MB);
    else if (check_rolls(file, path, error))
        return file;
    roll_file_close(file);
    return NULL;
}

RollCounts roll_file_counts(const RollFile *file)
{
    return file->readings[file->way].counts;
}

static int32_t draw_faces(Rng *rng, int32_t total)
{
    const int32_t first =
        max32(1, total - DIE_FACES) + (int32_t)rng_below(rng, (uint32_t)dice_ways(total));
    return dice_index((Dice){(uint8_t)first, (uint8_t)(total - first)});
}

static void keep_roll(void *context, RollWay way, int32_t value)
{
    RollFile *const file = context;
    if (way == file->way)
        file->outcomes[file->count++] =
            (uint8_t)(way == AS_FACES ? value : draw_faces(&file->rng, value));
}

void roll_file_rewind(RollFile *file, uint64_t seed)
{
    start_over(file);
    file->sink.take = keep_roll;
    file->rng = rng_seeded(rng_stream_seed(seed, UINT64_MAX));
}

int32_t roll_file_read(void *rolls, uint8_t *outcomes, int32_t most)
{
    RollFile *const file = rolls;
    int32_t done = 0;
    while (done < most) {
        if (file->taken < file->count) {
            outcomes[done++] = file->outcomes[file->taken++];
            continue;
        }
        file->taken = file->count = 0;
        if (next_line(file) != READ_LINE)
            break;
        read_line(file);
    }
    return done;
}

void roll_file_close(RollFile *file)
{
    close(file->descriptor);
    free(file->reader);
    free(file);
}

const char *drawn_faces_text(void)
{
    return _("The file has only totals, so their faces are drawn from the seed, in the right "
             "proportions.");
}

bool roll_file_stack(const char *path, Setup *setup, Buffer *notes, Phrase *error)
{
    if (setup->dice.count > 0)
        return fail_with(error, _("--%1$s and --%2$s contradict each other: give only one."),
                         "dice", "dice-file");
    RollFile *const file = roll_file_open(path, error);
    if (file == NULL)
        return false;
    const RollCounts counts = roll_file_counts(file);
    roll_file_rewind(file, setup->seed);
    for (uint8_t outcome;
         setup->dice.count < MAX_STACKED_ROLLS && roll_file_read(file, &outcome, 1) > 0;)
        setup->dice.at[setup->dice.count++] = dice_outcome(outcome);
    roll_file_close(file);
    if (!counts.has_faces)
        buffer_line(notes, "%s", drawn_faces_text());
    if (counts.rolls > MAX_STACKED_ROLLS)
        buffer_line(
            notes,
            _("A table takes the first %1$s of these %2$s rolls. 'felt sim' plays them all."),
            grouped(MAX_STACKED_ROLLS).text, grouped(counts.rolls).text);
    return true;
}
