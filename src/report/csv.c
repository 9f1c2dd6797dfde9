#include "csv.h"

#include "felt/base/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct SheetCell {
    size_t row;
    size_t column;
    ReportPart part;
} SheetCell;

/* Rows need not have the same figures, so all are gathered before any is written. */
typedef struct Sheet {
    Phrase *columns;
    size_t column_count;
    size_t column_capacity;
    SheetCell *cells; /* By row. */
    size_t cell_count;
    size_t cell_capacity;
    size_t row_count;
} Sheet;

static size_t column_named(Sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->column_count; i++)
        if (strcmp(sheet->columns[i].text, name) == 0)
            return i;
    sheet->columns =
        grow(sheet->columns, &sheet->column_capacity, sheet->column_count + 1, sizeof(Phrase));
    sheet->columns[sheet->column_count] = phrase("%s", name);
    return sheet->column_count++;
}

static void add_sheet_cell(Sheet *sheet, const char *name, ReportPart part)
{
    sheet->cells =
        grow(sheet->cells, &sheet->cell_capacity, sheet->cell_count + 1, sizeof(SheetCell));
    sheet->cells[sheet->cell_count++] =
        (SheetCell){sheet->row_count - 1, column_named(sheet, name), part};
}

static bool opens(const ReportPart *part)
{
    return part->kind == PART_OBJECT || part->kind == PART_ARRAY;
}

static bool closes(const ReportPart *part)
{
    return part->kind == PART_END || part->kind == PART_NONE;
}

static bool starts_row(const ReportPart *part)
{
    return part->kind == PART_ROW || part->kind == PART_RECORD;
}

/* The next part that is not within this one. */
static const ReportPart *part_after(const ReportPart *part)
{
    if (!opens(part))
        return part + 1;
    for (part++; !closes(part);)
        part = part_after(part);
    return part + (part->kind == PART_END);
}

/* An object's figures are named after it. Of an array only the items with headings fit in a row. */
static void gather_figures(Sheet *sheet, const ReportPart *part, const char *prefix)
{
    const char *const name = part->figure.column != NULL ? part->figure.column : part->key;
    if (opens(part)) {
        for (const ReportPart *item = part + 1; !closes(item); item = part_after(item))
            if (part->kind == PART_OBJECT)
                gather_figures(sheet, item, phrase("%s%s_", prefix, name).text);
            else if (item->key != NULL && item->key[0] == '\0' && item->figure.label != NULL)
                add_sheet_cell(sheet, item->figure.label, *item);
    } else if (name != NULL) {
        add_sheet_cell(sheet, phrase("%s%s", prefix, name).text, *part);
        if (part->kind == PART_RANGE)
            add_sheet_cell(sheet, phrase("%s%s_at_most", prefix, name).text,
                           (ReportPart){PART_COUNT, .whole = part->most});
    }
}

static void gather_rows(Sheet *sheet, const ReportPart *list)
{
    bool is_in_row = false;
    for (const ReportPart *part = list + 1; !closes(part); part = part_after(part))
        if (starts_row(part)) {
            sheet->row_count++;
            is_in_row = true;
        } else if (is_in_row) {
            gather_figures(sheet, part, "");
        } else if (opens(part)) {
            gather_rows(sheet, part);
        } else if (part->figure.column != NULL) {
            column_named(sheet, part->figure.column);
        }
}

/* A spreadsheet takes what follows an apostrophe as text. */
static void write_csv_text(const char *text, Buffer *out)
{
    const char *const quote = strpbrk(text, ",;\"\t\r\n") != NULL ? "\"" : "";
    buffer_add(out, "%s%s", quote, strspn(text, "=+-@\t\r") > 0 ? "'" : "");
    for (const char *at = text; *at != '\0'; at++)
        buffer_add(out, "%c%s", *at, *at == '"' ? "\"" : "");
    buffer_add(out, "%s", quote);
}

static void write_csv_cell(const ReportPart *part, Buffer *out)
{
    switch (part->kind) {
    case PART_TEXT: write_csv_text(part->token != NULL ? part->token : "", out); break;
    case PART_FLAG: buffer_add(out, "%s", part->whole != 0 ? "true" : "false"); break;
    case PART_COUNT:
    case PART_RANGE:
    case PART_MONEY: buffer_add(out, "%" PRId64, part->whole); break;
    default:
        if (isfinite(part->number.value))
            buffer_add(out, "%.12g", part->number.value);
        break;
    }
}

static void write_sheet(const Sheet *sheet, Buffer *out)
{
    for (size_t column = 0; column < sheet->column_count; column++) {
        write_csv_text(sheet->columns[column].text, out);
        buffer_add(out, "%c", column + 1 < sheet->column_count ? ',' : '\n');
    }
    for (size_t first = 0, end = 0; first < sheet->cell_count; first = end) {
        while (end < sheet->cell_count && sheet->cells[end].row == sheet->cells[first].row)
            end++;
        for (size_t column = 0; column < sheet->column_count; column++) {
            size_t at = first;
            while (at < end && sheet->cells[at].column != column)
                at++;
            if (at < end)
                write_csv_cell(&sheet->cells[at].part, out);
            buffer_add(out, "%c", column + 1 < sheet->column_count ? ',' : '\n');
        }
    }
}

void write_csv(const Report *report, Buffer *out)
{
    Sheet sheet = {0};
    for (const ReportPart *part = report->parts; !closes(part); part = part_after(part))
        if (opens(part) && report->main_table != NULL && word_in(part->key, report->main_table))
            gather_rows(&sheet, part);
    if (sheet.column_count == 0) {
        sheet.row_count = 1;
        for (const ReportPart *part = report->parts; !closes(part); part = part_after(part))
            gather_figures(&sheet, part, "");
    }
    write_sheet(&sheet, out);
    free(sheet.columns);
    free(sheet.cells);
}
