/* Writing a report as columns, speech or JSON. */
#include "csv.h"
#include "felt/base/console.h"
#include "felt/base/json.h"
#include "felt/base/text.h"
#include "felt/report/report.h"

#include <stdlib.h>
#include <string.h>

/* Text for people, as it is being written. */
typedef struct Printout {
    Buffer text;
    const char *heading_mark;
    const ReportPart *heading; /* It waits for something to come under it. */
} Printout;

static Buffer *under_heading(Printout *out)
{
    if (out->heading != NULL && out->text.length > 0)
        buffer_add(&out->text, "\n");
    if (out->heading != NULL && out->heading->text != NULL)
        buffer_line(&out->text, "%s%s", out->heading_mark, out->heading->text);
    out->heading = NULL;
    return &out->text;
}

static void write_line(Printout *out, const char *text)
{
    buffer_add(under_heading(out), "%s%s", text, text[strlen(text) - 1] == '\n' ? "" : "\n");
}

static bool overhangs(const ReportPart *cell, const char *text)
{
    return cell->kind == PART_TEXT && cell->figure.is_fixed &&
           text_width(text) > abs(cell->figure.width);
}

static bool ends_table(const ReportPart *part)
{
    return part->kind <= PART_SHOWN;
}

/* Returns whether any column has a heading. */
static bool measure_table(const ReportPart *part, int32_t widths[MAX_CELLS])
{
    bool has_headings = false;
    for (; !ends_table(part); part++) {
        const ReportRow row = report_cells(part);
        for (int32_t i = 0; i < row.count; i++) {
            const Figure *const figure = &row.cells[i]->figure;
            const Phrase text = report_cell_text(row.cells[i], false);
            widths[i] = max32(widths[i], max32(abs(figure->width), text_width(figure->label)));
            if (!overhangs(row.cells[i], text.text))
                widths[i] = max32(widths[i], text_width(text.text));
            has_headings = has_headings || figure->label[0] != '\0';
        }
    }
    return has_headings;
}

/* A second space sets off text that follows a number, and an estimate, which has a space inside. */
static int32_t space_before(const ReportRow *row, int32_t i)
{
    if (i == 0)
        return row->cells[0]->figure.is_flush ? 0 : 2;
    return 1 + (row->cells[i]->kind == PART_ESTIMATE ||
                (row->cells[i]->figure.width < 0 && row->cells[i - 1]->figure.width >= 0));
}

static void write_row(const ReportRow *row, const int32_t *widths, bool as_headings, Buffer *out)
{
    int32_t spaces = 0; /* Owed, so that no line ends with any. */
    for (int32_t i = 0; i < row->count; i++) {
        const ReportPart *const cell = row->cells[i];
        const Phrase text =
            as_headings ? phrase("%s", cell->figure.label) : report_cell_text(cell, false);
        const int32_t padding = widths[i] - text_width(text.text);
        spaces += space_before(row, i) + (cell->figure.width < 0 ? 0 : padding);
        if (!phrase_is_empty(&text)) {
            buffer_add(out, "%*s%s%s", spaces, "", text.text, padding < 0 ? "\n" : "");
            spaces = 0;
        }
        if (cell->figure.width < 0)
            spaces += padding < 0 ? space_before(row, i) + widths[i] : padding;
    }
    buffer_add(out, "\n");
}

/* Returns its last part. */
static const ReportPart *write_table(const ReportPart *first, Buffer *out)
{
    int32_t widths[MAX_CELLS] = {0};
    const bool has_headings = measure_table(first, widths);
    const ReportPart *part = first;
    for (; !ends_table(part); part++) {
        const ReportRow row = report_cells(part);
        if (part == first && has_headings)
            write_row(&row, widths, true, out);
        if (row.count > 0)
            write_row(&row, widths, false, out);
    }
    return part - 1;
}

static void write_columns(const ReportPart *part, Printout *out)
{
    for (; part->kind != PART_NONE; part++)
        switch (part->kind) {
        case PART_HEADING: out->heading = part; break;
        case PART_LINE: write_line(out, part->text); break;
        case PART_PARAGRAPH:
        case PART_SHOWN: buffer_add_wrapped(under_heading(out), part->text); break;
        case PART_ROW: part = write_table(part, under_heading(out)); break;
        default: break;
        }
}

/* printf will not do, since a sentence may leave a cell out. */
static Phrase row_sentence(const ReportPart *part)
{
    const ReportRow row = report_cells(part);
    Phrase sentence = phrase_empty();
    for (const char *at = part->text; *at != '\0'; at++) {
        const int32_t cell = at[0] == '%' ? at[1] - '1' : -1;
        if (cell >= 0 && cell < row.count && strncmp(at + 2, "$s", 2) == 0) {
            phrase_add(&sentence, "%s", report_cell_text(row.cells[cell], true).text);
            at += strlen("1$s");
        } else {
            phrase_add(&sentence, "%c", *at);
        }
    }
    return sentence;
}

static void write_speech(const ReportPart *part, bool of_background, Printout *out)
{
    for (; part->kind != PART_NONE; part++)
        switch (part->is_background == of_background ? part->kind : PART_NONE) {
        case PART_HEADING: out->heading = part; break;
        case PART_LINE:
        case PART_PARAGRAPH:
        case PART_SAID: write_line(out, part->text); break;
        case PART_ROW:
            if (part->text != NULL)
                write_line(out, row_sentence(part).text);
            break;
        default: break;
        }
}

static void write_json_figure(const ReportPart *part, Json *json)
{
    const char *const key = part->key[0] != '\0' ? part->key : NULL;
    switch (part->kind) {
    case PART_TEXT: json_string(json, key, part->token); break;
    case PART_FLAG: json_bool(json, key, part->whole != 0); break;
    case PART_COUNT:
    case PART_MONEY: json_integer(json, key, part->whole); break;
    case PART_RANGE:
        json_integer(json, key, part->whole);
        json_integer(json, phrase("%s_at_most", part->key).text, part->most);
        break;
    default: json_real(json, key, part->number.value); break;
    }
}

/* Writes what an object or an array holds, and returns the part that ends it. */
static const ReportPart *write_json(const ReportPart *part, bool is_array, Json *json)
{
    bool is_in_row = false;
    for (; part->kind != PART_END && part->kind != PART_NONE; part++)
        if (is_array && (part->kind == PART_ROW || part->kind == PART_RECORD)) {
            if (is_in_row)
                json_object_end(json);
            json_object(json, NULL);
            is_in_row = true;
        } else if (part->kind == PART_OBJECT) {
            json_object(json, part->key);
            part = write_json(part + 1, false, json);
            json_object_end(json);
        } else if (part->kind == PART_ARRAY) {
            json_array(json, part->key);
            part = write_json(part + 1, true, json);
            json_array_end(json);
        } else if (part->key != NULL) {
            write_json_figure(part, json);
        }
    if (is_in_row)
        json_object_end(json);
    return part;
}

void report_write(Report *report, ReportStyle style, Buffer *out)
{
    Printout printout = {.heading_mark = style == REPORT_PAGED ? "# " : ""};
    report_gap(report); /* So that even an empty report has parts. */
    if (style == REPORT_JSON) {
        Json json = {.out = &printout.text};
        json_object(&json, NULL);
        write_json(report->parts, false, &json);
        json_line_end(&json);
    } else if (style == REPORT_CSV) {
        write_csv(report, &printout.text);
    } else if (style == REPORT_PLAIN) {
        write_speech(report->parts, false, &printout);
        write_speech(report->parts, true, &printout);
        make_speakable(&printout.text);
    } else {
        write_columns(report->parts, &printout);
    }
    buffer_add(out, "%s", buffer_text(&printout.text));
    buffer_free(&printout.text);
    report_free(report);
}

ExitStatus report_print(Report *report, ReportStyle style)
{
    Buffer out = {0};
    report_write(report, style, &out);
    return console_finish(&out);
}
