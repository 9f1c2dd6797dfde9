#include "felt/base/columns.h"

#include "felt/base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct Cell {
    Phrase text;
    int32_t column;
    bool ends_row;
} Cell;

/* Start with {.ends_row = true}. */
static bool next_cell(const char **rows, Cell *cell)
{
    const size_t length = strcspn(*rows, "\t\n");
    if ((*rows)[length] == '\0')
        return false;
    *cell = (Cell){phrase("%.*s", (int32_t)length, *rows),
                   cell->ends_row ? 0 : min32(cell->column + 1, MAX_COLUMNS - 1),
                   (*rows)[length] == '\n'};
    *rows += length + 1;
    return true;
}

void columns_finish(Columns *columns, Buffer *out)
{
    int32_t widest[MAX_COLUMNS] = {0};
    const char *rows = buffer_text(&columns->rows);
    for (Cell cell = {.ends_row = true}; next_cell(&rows, &cell);)
        if (cell.column > 0 || !cell.ends_row)
            widest[cell.column] = max32(widest[cell.column], text_width(cell.text.text));
    rows = buffer_text(&columns->rows);
    for (Cell cell = {.ends_row = true}; next_cell(&rows, &cell);) {
        const int32_t least = columns->widths[cell.column];
        const int32_t gap = max32(abs(least), widest[cell.column]) - text_width(cell.text.text);
        buffer_add(out, "%s%*s%s%*s%s", cell.column == 0 ? "  " : " ",
                   least < 0 ? 0 : max32(gap, 0), "", cell.text.text,
                   least < 0 && !cell.ends_row ? gap : 0, "", cell.ends_row ? "\n" : "");
    }
    buffer_free(&columns->rows);
}
