#include "felt/report/report.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ReportPart *add(Report *report, PartKind kind, Figure figure)
{
    report->parts = grow(report->parts, &report->capacity, report->count + 2, sizeof(ReportPart));
    ReportPart *const part = &report->parts[report->count++];
    part[0] =
        (ReportPart){kind, figure, copy_text(figure.key), .is_background = report->is_background};
    part[1] = (ReportPart){.kind = PART_NONE};
    return part;
}

void report_free(Report *report)
{
    for (size_t i = 0; i < report->count; i++) {
        free(report->parts[i].key);
        free(report->parts[i].text);
        free(report->parts[i].token);
    }
    free(report->parts);
    *report = (Report){0};
}

void report_words(Report *report, PartKind kind, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)max32(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    va_end(arguments);
    if (size == 1)
        return;
    va_start(arguments, format);
    vsnprintf(add(report, kind, KEY(NULL))->text = allocate(size), size, format, arguments);
    va_end(arguments);
}

void report_heading(Report *report, const char *text)
{
    add(report, PART_HEADING, KEY(NULL))->text = copy_text(text);
}

void report_gap(Report *report)
{
    report_heading(report, NULL);
}

void report_row_if(Report *report, bool is_for_people, const char *sentence)
{
    add(report, is_for_people ? PART_ROW : PART_RECORD, KEY(NULL))->text = copy_text(sentence);
}

void report_row(Report *report, const char *sentence)
{
    report_row_if(report, true, sentence);
}

void report_record(Report *report)
{
    report_row_if(report, false, NULL);
}

void report_object(Report *report, const char *key)
{
    add(report, PART_OBJECT, KEY(key));
}

void report_array(Report *report, const char *key)
{
    add(report, PART_ARRAY, KEY(key));
}

void report_end(Report *report)
{
    add(report, PART_END, KEY(NULL));
}

void report_name(Report *report, Figure figure, const char *token, const char *label)
{
    ReportPart *const part = add(report, PART_TEXT, figure);
    part->token = copy_text(token);
    part->text = copy_text(label);
}

void report_text(Report *report, Figure figure, const char *text)
{
    report_name(report, figure, text, text);
}

static ReportPart *add_whole(Report *report, PartKind kind, Figure figure, int64_t whole)
{
    ReportPart *const part = add(report, kind, figure);
    part->whole = whole;
    part->number.value = (double)whole;
    return part;
}

void report_flag(Report *report, Figure figure, bool flag)
{
    add_whole(report, PART_FLAG, figure, flag);
}

void report_count(Report *report, Figure figure, int64_t count)
{
    add_whole(report, PART_COUNT, figure, count);
}

void report_range(Report *report, Figure figure, int64_t least, int64_t most)
{
    add_whole(report, PART_RANGE, figure, least)->most = most;
}

void report_money(Report *report, Figure figure, Money amount)
{
    add_whole(report, PART_MONEY, figure, amount);
}

void report_real(Report *report, Figure figure, double real)
{
    add(report, PART_REAL, figure)->number.value = real + 0.0; /* Adding zero turns -0 into 0. */
}

void report_share(Report *report, Figure figure, double share)
{
    add(report, PART_SHARE, figure)->number.value = share;
}

void report_estimate(Report *report, Figure figure, Estimate gain)
{
    add(report, PART_ESTIMATE, figure)->number = gain;
}

Phrase range_text(int64_t least, int64_t most)
{
    return least == most
               ? grouped(least)
               : phrase(C_("range", "%1$s to %2$s"), grouped(least).text, grouped(most).text);
}

Phrase bar_text(int64_t length)
{
    Phrase bar = phrase_empty();
    for (int64_t i = 0; i < length; i++)
        phrase_add(&bar, "■");
    return bar;
}

ReportRow report_cells(const ReportPart *row)
{
    ReportRow found = {0};
    for (const ReportPart *part = row + 1; row->kind == PART_ROW && part->kind >= PART_OBJECT;
         part++)
        if (part->figure.label != NULL && found.count < MAX_CELLS)
            found.cells[found.count++] = part;
    return found;
}

Phrase report_cell_text(const ReportPart *cell, bool is_grouped)
{
    const Figure *const figure = &cell->figure;
    const Estimate number = cell->number;
    if (isnan(number.value))
        return phrase("-");
    switch (cell->kind) {
    case PART_TEXT: return phrase("%s", cell->text);
    case PART_RANGE: return range_text(cell->whole, cell->most);
    case PART_MONEY:
        return money_within(cell->whole, figure->is_signed,
                            figure->is_fixed ? figure->width : INT32_MAX);
    case PART_REAL: return phrase(figure->form, number.value);
    case PART_SHARE: return phrase(figure->form, 100 * number.value);
    case PART_ESTIMATE:
        return phrase("%s%s%s", gain_cell(number).text, number.error == 0 ? "" : " ",
                      margin_cell(number).text);
    default: return is_grouped ? grouped(cell->whole) : phrase("%" PRId64, cell->whole);
    }
}
