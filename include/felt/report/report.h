/* A report: sentences, figures and tables, in the order that they are read. A builder fills it once
 * and knows no medium. report_write then gives it as columns, as speech, as JSON or as CSV. */
#ifndef FELT_REPORT_REPORT_H
#define FELT_REPORT_REPORT_H

#include "felt/report/estimate.h"

/* Where a figure appears. One with a label is the next cell of the present row. */
typedef struct Figure {
    const char *key;    /* NULL keeps it out of JSON. It is empty for an item of an array. */
    const char *label;  /* Its column's heading, which may be empty. NULL keeps it from people. */
    int32_t width;      /* The column's least. As in printf, a negative one aligns to the left. */
    const char *form;   /* Of a real or a share, as "%+.6f" or "%.1f%%". */
    bool is_flush;      /* Its table is not indented. */
    bool is_signed;     /* Money has its plus sign. */
    bool is_fixed;      /* Wider money is shortened, and a wider name gets a line of its own. */
    const char *column; /* Its name in CSV, if that is not its key. */
} Figure;

#define KEY(name) ((Figure){.key = (name)})
#define CSV_ONLY(name) ((Figure){.column = (name)})
#define COLUMN(key, label, ...) ((Figure){key, label, .width = __VA_ARGS__})

typedef enum PartKind {
    PART_NONE, /* After the last. */
    PART_HEADING,
    PART_LINE,
    PART_PARAGRAPH,
    PART_SHOWN,
    PART_SAID,
    PART_ROW,
    PART_RECORD,
    PART_OBJECT, /* From here on they may come within a row. */
    PART_ARRAY,
    PART_END,
    PART_TEXT,
    PART_FLAG,
    PART_COUNT,
    PART_RANGE,
    PART_MONEY,
    PART_REAL,
    PART_SHARE,
    PART_ESTIMATE,
} PartKind;

typedef struct ReportPart {
    PartKind kind;
    Figure figure;
    char *key; /* These three are copies, which the report owns. */
    char *text;
    char *token;
    Estimate number; /* Of any figure but text. A range has its least. */
    int64_t whole;   /* The same exactly, where it is whole. */
    int64_t most;
    bool is_background;
} ReportPart;

/* A zeroed one is empty. */
typedef struct Report {
    ReportPart *parts;
    size_t count;
    size_t capacity;
    bool is_background; /* Set it while adding what a listener should hear after the result. */
    /* The keys, parted by spaces, of the outermost arrays or objects whose rows CSV has. Without
     * any, it has the report's own figures as one row. */
    const char *main_table;
} Report;

void report_free(Report *report);

/* Words for people. A final newline is optional, and empty text adds nothing. */
void report_words(Report *report, PartKind kind, const char *format, ...) PRINTF_LIKE(3);
#define report_line(report, ...) report_words(report, PART_LINE, __VA_ARGS__)
#define report_paragraph(report, ...) report_words(report, PART_PARAGRAPH, __VA_ARGS__)

/* A paragraph for the eye alone, and a sentence for the ear alone. */
#define report_show(report, ...) report_words(report, PART_SHOWN, __VA_ARGS__)
#define report_say(report, ...) report_words(report, PART_SAID, __VA_ARGS__)

/* A blank line and a heading, or only the line. Both are left out if nothing comes under them. */
void report_heading(Report *report, const char *text);
void report_gap(Report *report);

/* Rows that follow each other are a table, and in an array each is an object of JSON. A row is
 * heard as `sentence`, in which %2$s is its second cell. With NULL it is not heard. */
void report_row(Report *report, const char *sentence);

/* A record is a row that only JSON has. The second starts a record unless it is for people. */
void report_record(Report *report);
void report_row_if(Report *report, bool is_for_people, const char *sentence);

/* The nesting of JSON, within the outermost object. People see nothing of it. */
void report_object(Report *report, const char *key);
void report_array(Report *report, const char *key);
void report_end(Report *report);

/* Before the main table's first row, this gives CSV a column even if no row has that figure. */
#define report_column(report, name) report_text(report, CSV_ONLY(name), "")

void report_text(Report *report, Figure figure, const char *text);

/* JSON has the token, and people the label. */
void report_name(Report *report, Figure figure, const char *token, const char *label);
void report_flag(Report *report, Figure figure, bool flag);
void report_count(Report *report, Figure figure, int64_t count);

/* A count that is known only to lie between two. JSON has KEY and KEY_at_most. */
void report_range(Report *report, Figure figure, int64_t least, int64_t most);
void report_money(Report *report, Figure figure, Money amount);

/* NaN is a dash, or null. People get a share as a percentage. */
void report_real(Report *report, Figure figure, double real);
void report_share(Report *report, Figure figure, double share);

/* A gain in cents, with its margin. */
void report_estimate(Report *report, Figure figure, Estimate gain);

/* "3", or "1 to 3". */
Phrase range_text(int64_t least, int64_t most);

/* A bar of a chart, for a cell of text. */
Phrase bar_text(int64_t length);

enum { MAX_CELLS = 12 };

typedef struct ReportRow {
    const ReportPart *cells[MAX_CELLS];
    int32_t count;
} ReportRow;

/* None, for a part that starts no row. */
ReportRow report_cells(const ReportPart *row);

/* Thousands are grouped everywhere but in columns. */
Phrase report_cell_text(const ReportPart *cell, bool is_grouped);

typedef enum ReportStyle {
    REPORT_PRINTED,
    REPORT_PAGED, /* The same columns for the screen's pager, whose headings start with "# ". */
    REPORT_PLAIN, /* Sentences, for a screen reader. */
    REPORT_JSON,
    REPORT_CSV,
} ReportStyle;

static inline ReportStyle report_style(bool is_json, bool is_plain)
{
    return is_json ? REPORT_JSON : is_plain ? REPORT_PLAIN : REPORT_PRINTED;
}

/* Each of these frees the report. The second writes it to standard output. */
void report_write(Report *report, ReportStyle style, Buffer *out);
ExitStatus report_print(Report *report, ReportStyle style);

/* Rewrites whole lines for --plain. Signs that a speech synthesiser skips or misreads become words,
 * and each line ends as a sentence, since without a stop it runs on into the next. */
void make_speakable(Buffer *text);

#endif
