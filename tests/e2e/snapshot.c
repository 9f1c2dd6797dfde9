#include "snapshot.h"

typedef struct Pen {
    char ink[16];
    char paper[16];
} Pen;

static void name_color(char *name, size_t size, const VTermColor *color, const char *marks)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color))
        snprintf(name, size, "-%s", marks);
    else if (VTERM_COLOR_IS_INDEXED(color))
        snprintf(name, size, "%d%s", color->indexed.idx, marks);
    else
        snprintf(name, size, "#%02x%02x%02x%s", color->rgb.red, color->rgb.green, color->rgb.blue,
                 marks);
}

/* The ink that curses leaves on a blank depends on how it chose to clear it, so it is ignored. */
static Pen pen_at(VTermPos at, Pen before)
{
    const VTermScreenCell cell = term_cell(at);
    const bool is_blank = cell.chars[0] == 0 || cell.chars[0] == ' ';
    if (cell.chars[0] == UINT32_MAX) /* The right half of a wide character. */
        return before;
    char marks[4];
    snprintf(marks, sizeof marks, "%s%s%s", cell.attrs.bold ? "b" : "",
             cell.attrs.reverse ? "r" : "", cell.attrs.underline ? "u" : "");
    Pen pen = before;
    name_color(pen.paper, sizeof pen.paper, &cell.bg, "");
    if (!is_blank || cell.attrs.reverse || cell.attrs.underline)
        name_color(pen.ink, sizeof pen.ink, &cell.fg, marks);
    else if (strpbrk(before.ink, "ru") != NULL)
        name_color(pen.ink, sizeof pen.ink, &(VTermColor){.type = VTERM_COLOR_DEFAULT_FG}, "");
    return pen;
}

static void add_colors(Buffer *out, int row)
{
    Pen before = {0};
    buffer_add(out, "%2d", row + 1);
    for (VTermPos at = {.row = row}; at.col < term.columns;) {
        const Pen pen = pen_at(at, before);
        const int start = at.col;
        for (at.col++; at.col < term.columns; at.col++) {
            const Pen next = pen_at(at, pen);
            if (strcmp(next.ink, pen.ink) != 0 || strcmp(next.paper, pen.paper) != 0)
                break;
        }
        buffer_add(out, " %d:%s", at.col - start, strcmp(pen.ink, before.ink) != 0 ? pen.ink : "");
        if (strcmp(pen.paper, before.paper) != 0)
            buffer_add(out, "/%s", pen.paper);
        before = pen;
    }
    buffer_add(out, "\n");
}

void snapshot_add_rows(Buffer *out, int first, int count)
{
    const char *line = term_screen();
    for (int row = 0; row < first + count; row++, line += strcspn(line, "\n") + 1) {
        int length = (int)strcspn(line, "\n");
        while (length > 0 && line[length - 1] == ' ')
            length--;
        if (row >= first)
            buffer_add(out, "%.*s\n", length, line);
    }
}

void snapshot_take(Buffer *out)
{
    buffer_clear(out);
    snapshot_add_rows(out, 0, term.rows);
    buffer_add(out, "-- colours\n");
    for (int row = 0; row < term.rows; row++)
        add_colors(out, row);
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(term.vterm), &cursor);
    buffer_add(out, "-- cursor %s at row %d, column %d\n", term.cursor_visible ? "shown" : "hidden",
               cursor.row + 1, cursor.col + 1);
}
