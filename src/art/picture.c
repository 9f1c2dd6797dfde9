/* The reader of one template: a frame of art, and perhaps a second frame that colours it. */
#include "felt/art/art.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>

typedef struct Parser {
    Picture *picture;
    int32_t frames_done;
    bool in_frame;
    int32_t row;
} Parser;

static bool is_edge(const char *line)
{
    return line[0] == '+' && strspn(line, "+-") == strlen(line);
}

static bool read_edge(Parser *parser, const char *line, Phrase *problem)
{
    const Picture *const picture = parser->picture;
    if ((int32_t)strlen(line) != picture->columns + 2)
        return fail_with(problem,
                         PLURAL("The frame must be %1$d column wide inside, not %2$d.",
                                "The frame must be %1$d columns wide inside, not %2$d.",
                                picture->columns),
                         picture->columns, max32(0, (int32_t)strlen(line) - 2));
    if (parser->in_frame && parser->row < picture->rows)
        return fail_with(problem,
                         PLURAL("The frame must have %1$d row, not %2$d.",
                                "The frame must have %1$d rows, not %2$d.", picture->rows),
                         picture->rows, parser->row);
    if (parser->frames_done == 2)
        return fail_with(problem, _("A template has at most two frames: the art and its colours."));
    parser->frames_done += parser->in_frame;
    parser->in_frame = !parser->in_frame;
    parser->row = 0;
    return true;
}

static bool read_cell(const Parser *parser, Rune rune, PictureCell *cell, Phrase *problem)
{
    if (parser->frames_done == 0) {
        *cell = (PictureCell){rune, NO_PAINT};
        return rune_width(rune) == 1 || fail_with(problem, _("%s is not one column wide."),
                                                  quoted(rune_text(rune).text).text);
    }
    if (rune == ' ' || rune == '.')
        return true;
    cell->paint = (char)rune;
    return (rune < 0x80 && strchr(PAINT_LETTERS, (int32_t)(rune | 0x20)) != NULL) ||
           fail_with(problem, _("%1$s is not a colour: use one of the letters %2$s, or a space."),
                     quoted(rune_text(rune).text).text, PAINT_LETTERS);
}

static bool read_row(Parser *parser, char *line, Phrase *problem)
{
    const Picture *const picture = parser->picture;
    const size_t length = strlen(line);
    if (!text_is_printable(line))
        return fail_with(problem,
                         _("The line holds a tab, a control character or text that is not UTF-8."));
    if (!parser->in_frame)
        return fail_with(problem, _("Expected a frame's top edge, %s, or a # comment."),
                         phrase("+%.*s+", picture->columns,
                                "------------------------------------------------------------")
                             .text);
    if (length < 2 || line[0] != '|' || line[length - 1] != '|')
        return fail_with(problem, _("A row of the frame must start and end with |."));
    if (parser->row == picture->rows)
        return fail_with(problem,
                         PLURAL("The frame must have %d row, and this is one more.",
                                "The frame must have %d rows, and this is one more.",
                                picture->rows),
                         picture->rows);
    line[length - 1] = '\0';
    const char *next = line + 1;
    if (text_width(next) != picture->columns)
        return fail_with(problem,
                         PLURAL("The row must be %1$d column wide between the bars, not %2$d.",
                                "The row must be %1$d columns wide between the bars, not %2$d.",
                                picture->columns),
                         picture->columns, text_width(next));
    PictureCell *const cells = picture->cells + (ptrdiff_t)parser->row++ * picture->columns;
    for (int32_t column = 0; column < picture->columns; column++)
        if (!read_cell(parser, text_next(&next), &cells[column], problem))
            return false;
    return true;
}

static bool read_frames(Reader *reader, Picture *picture, Phrase *problem)
{
    Parser parser = {.picture = picture};
    for (ReadResult result = reader_next(reader); result != READ_END;
         result = reader_next(reader)) {
        if (result != READ_LINE)
            return fail_with(problem, "%s", reader_problem(reader, result).text);
        char *const line = trim(reader->line);
        char *const last_bar = strrchr(line, line[0] == '+' ? '+' : '|');
        cut_comment(line[0] != '#' && last_bar != NULL ? last_bar : line);
        if (trim(line)[0] == '\0')
            continue;
        if (!(is_edge(line) ? read_edge(&parser, line, problem) : read_row(&parser, line, problem)))
            return false;
    }
    if (parser.in_frame)
        return fail_with(problem, _("The frame has no bottom edge."));
    return parser.frames_done > 0 || fail_with(problem, _("The template holds no frame."));
}

bool picture_read(Reader *reader, const char *name, int32_t rows, int32_t columns, Picture *picture,
                  Phrase *error)
{
    *picture =
        (Picture){rows, columns, allocate((size_t)rows * (size_t)columns * sizeof(PictureCell))};
    Phrase problem;
    if (read_frames(reader, picture, &problem))
        return true;
    picture_free(picture);
    return reader_fail(reader, name, problem.text, error);
}

void picture_free(Picture *picture)
{
    free(picture->cells);
    *picture = (Picture){0};
}
