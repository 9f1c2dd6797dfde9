/* Rolls in a table with a header, as a spreadsheet saves them. */
#include "felt/base/words.h"
#include "roll_text.h"

#include <ctype.h>
#include <string.h>

enum { MOST_COLUMNS = 64 };

typedef struct Cells {
    const char *at[MOST_COLUMNS];
    int32_t count;
} Cells;

/* A separator within quotes or brackets parts nothing. */
static void split_cells(char *line, char separator, Cells *cells)
{
    cells->count = 0;
    for (bool goes_on = true; goes_on && cells->count < MOST_COLUMNS;) {
        char *const start = line + (separator == ' ' ? strspn(line, " \t") : 0);
        bool is_quoted = false;
        bool is_bracketed = false;
        for (line = start;
             *line != '\0' && (is_quoted || is_bracketed ||
                               (*line != separator && (separator != ' ' || *line != '\t')));
             line++) {
            is_quoted ^= *line == '"';
            is_bracketed = line > start + 1 ? is_bracketed && *line != ']' && *line != ')'
                                            : is_bracketed || *line == '[' || *line == '(';
        }
        goes_on = *line != '\0';
        *line++ = '\0';
        cells->at[cells->count++] = trim(start);
    }
}

static const char *cell_at(const Cells *cells, int32_t column)
{
    return column != NO_COLUMN && column < cells->count ? cells->at[column] : "";
}

static Phrase letters_in(const char *heading)
{
    Phrase letters = phrase_empty();
    for (; *heading != '\0'; heading++)
        if (isalnum((uint8_t)*heading) || (uint8_t)*heading >= 0x80 || *heading == '#')
            phrase_add(&letters, "%c", *heading);
    return letters;
}

/* False for a heading that is not known. */
static bool note_heading(RollColumns *columns, int32_t column, const char *heading)
{
    const Phrase name = letters_in(heading);
    const bool is_any_die = word_in(name.text, "die face 骰子");
    int32_t *const role =
        word_in(name.text, "die1 dice1 d1 dieone diea face1 first firstdie 1stdie left leftdie red "
                           "reddie 骰子1 骰子一") ||
                (is_any_die && columns->first == NO_COLUMN)
            ? &columns->first
        : word_in(name.text, "die2 dice2 d2 dietwo dieb face2 second seconddie 2nddie right "
                             "rightdie green greendie 骰子2 骰子二") ||
                is_any_die
            ? &columns->second
        : word_in(name.text, "dice faces pair dicefaces dicerolled") ? &columns->both
        : word_in(name.text, "total totals sum rolltotal dicetotal dicesum 点数 总点数 合计 总和")
            ? &columns->total
        : word_in(name.text, "result results outcome rolled diceroll value 结果") &&
                columns->both == NO_COLUMN
            ? &columns->both
        : word_in(name.text, "roll rolls throw throws") ? &columns->roll
                                                        : NULL;
    if (role != NULL && *role == NO_COLUMN)
        *role = column;
    return role != NULL;
}

/* "Die 1 Die 2" is two headings. */
static void join_numbers(char *line)
{
    for (char *at = line; (at = strchr(at, ' ')) != NULL; at++)
        if (at > line && isalpha((uint8_t)at[-1]) && (at[1] == '1' || at[1] == '2'))
            *at = '_';
}

bool read_roll_header(const char *line, RollColumns *columns)
{
    Phrase text = phrase("%s", line);
    const char *const separators = "\t;|, ";
    const char *separator = separators;
    Cells cells;
    while (*separator != ' ' && strchr(line, *separator) == NULL)
        separator++;
    if (*separator == ' ')
        join_numbers(text.text);
    split_cells(*separator == ' ' ? trim(text.text) : text.text, *separator, &cells);
    *columns = (RollColumns){*separator, cells.count, NO_COLUMN, NO_COLUMN,
                             NO_COLUMN,  NO_COLUMN,   NO_COLUMN};
    bool are_all_known = true;
    for (int32_t i = 0; i < cells.count; i++)
        are_all_known &= note_heading(columns, i, cells.at[i]) ||
                         word_in(letters_in(cells.at[i]).text, "# n no");
    if (columns->second == NO_COLUMN || columns->first == NO_COLUMN) {
        columns->both = columns->both != NO_COLUMN ? columns->both : columns->first;
        columns->first = columns->second = NO_COLUMN;
    }
    /* Words with blanks between them are more often a title. */
    const bool is_sure = columns->first != NO_COLUMN || columns->total != NO_COLUMN;
    return *separator == ' ' ? are_all_known && (is_sure || cells.count == 1)
                             : is_sure || columns->both != NO_COLUMN || columns->roll != NO_COLUMN;
}

/* 0 if it is not one. A spreadsheet may have quoted it, or given it decimals. */
static int32_t small_number(const char *cell)
{
    cell += strspn(cell, "\"' ");
    const size_t digits = strspn(cell, "0123456789");
    const char *rest = cell + digits;
    if (*rest == '.' || (*rest == ',' && rest[1] == '0'))
        rest += 1 + strspn(rest + 1, "0");
    return digits < 1 || digits > 2 || rest[strspn(rest, "\" ")] != '\0' ? 0
           : digits == 1                                                 ? cell[0] - '0'
                         : 10 * (cell[0] - '0') + cell[1] - '0';
}

static bool read_pair(const char *cell, Dice *dice)
{
    static const char marks[] = "\"'[]() ,;-+/:xX&";
    const int32_t number = small_number(cell);
    const char *const first = cell + strspn(cell, "\"'[( ");
    const char *const second = *first != '\0' ? first + 1 + strspn(first + 1, marks) : first;
    *dice = number > 0 ? (Dice){(uint8_t)(number / 10), (uint8_t)(number % 10)}
                       : (Dice){(uint8_t)(*first - '0'), (uint8_t)(*second - '0')};
    return dice_are_valid(*dice) &&
           (number > 0 || second[1 + strspn(second + 1, "\"']) ")] == '\0');
}

void settle_roll_columns(char *first_row, RollColumns *columns)
{
    Cells cells;
    split_cells(first_row, columns->separator, &cells);
    const char *const both = cell_at(&cells, columns->both);
    if (columns->total != NO_COLUMN && !read_pair(both, &(Dice){0}) &&
        !isdigit((uint8_t)both[strspn(both, "\"[(")]))
        columns->both = NO_COLUMN; /* It has words, such as "win". */
    if (columns->both == NO_COLUMN &&
        (columns->total == NO_COLUMN || read_pair(cell_at(&cells, columns->roll), &(Dice){0})))
        columns->both = columns->roll;
}

static void refuse_cell(RollSink *sink, RollWay way, const char *cell)
{
    sink->refuse(sink->context, way, cell, strlen(cell));
}

static void read_total_cell(const char *cell, RollSink *sink)
{
    const int32_t total = small_number(cell);
    if (total >= 2 && total <= HIGHEST_TOTAL)
        sink->take(sink->context, AS_TOTALS, total);
    else
        refuse_cell(sink, AS_TOTALS, cell);
}

static bool is_empty(const char *cell)
{
    return cell[strspn(cell, "\" ")] == '\0';
}

void read_roll_row(char *line, const RollColumns *columns, RollSink *sink)
{
    Cells cells;
    split_cells(line, columns->separator, &cells);
    const bool has_two = columns->first != NO_COLUMN;
    const char *const first = cell_at(&cells, has_two ? columns->first : columns->both);
    const char *const second = cell_at(&cells, columns->second);
    const char *const total = cell_at(&cells, columns->total);
    Dice dice = {(uint8_t)small_number(first), (uint8_t)small_number(second)};
    if (is_empty(first) && is_empty(second) && is_empty(total))
        return;
    const char *const surplus = cell_at(&cells, columns->count);
    if (small_number(surplus) > 0) { /* The header is not this row's. */
        refuse_cell(sink, AS_FACES, surplus);
        refuse_cell(sink, AS_TOTALS, surplus);
        return;
    }
    if (has_two ? !dice_are_valid(dice) : !read_pair(first, &dice))
        refuse_cell(sink, AS_FACES, has_two ? phrase("%s %s", first, second).text : first);
    else if (!is_empty(total) && small_number(total) != dice_total(dice))
        sink->disagree(sink->context, dice, total);
    else
        sink->take(sink->context, AS_FACES, dice_index(dice));
    if (!has_two && (columns->both == NO_COLUMN || columns->total == NO_COLUMN))
        read_total_cell(columns->both != NO_COLUMN ? first : total, sink);
}
