/* The reader of one painted template. */
#include "felt/art/painting.h"

#include "felt/base/text.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>

enum { CLEAR_LETTER = '.', LETTER_COUNT = 0x7f };

typedef struct Parser {
    Painting *painting;
    uint8_t legend[LETTER_COUNT]; /* PIGMENT_CLEAR for a letter that it lacks. */
    int32_t row;
    int32_t letters; /* In each row, as the first has shown. */
} Parser;

static Phrase first_letter(const char *text)
{
    return quoted(rune_text(text_next(&text)).text);
}

static bool read_legend(Parser *parser, char *line, Phrase *problem)
{
    const Rune letter = (uint8_t)line[0];
    const char *const color = trim(line + 1);
    int64_t pigment = PIGMENT_SUIT;
    if (letter == CLEAR_LETTER)
        return fail_with(problem, _("A dot is always clear, and cannot be given a colour."));
    if (parser->legend[letter] != PIGMENT_CLEAR)
        return fail_with(problem, _("%s is in the legend twice."), first_letter(line).text);
    if (!word_is(color, "suit") && !parse_integer(color, FIRST_PIGMENT, LAST_PIGMENT, &pigment))
        return fail_with(problem,
                         _("%1$s is not a colour: use a number from %2$d to %3$d, or %4$s."),
                         quoted(color).text, FIRST_PIGMENT, LAST_PIGMENT, "'suit'");
    parser->legend[letter] = (uint8_t)pigment;
    return true;
}

static bool check_width(Parser *parser, int32_t letters, Phrase *problem)
{
    const int32_t dots = parser->painting->dots;
    if (parser->row > 0)
        return letters == parser->letters ||
               fail_with(problem, _("The row must be as wide as the first: %1$d, not %2$d."),
                         parser->letters, letters);
    parser->letters = letters;
    return letters == dots || letters == dots / DOTS_PER_PIXEL ||
           fail_with(problem,
                     _("The width of a row must be %1$d, or %2$d in half pixels, not %3$d."),
                     dots / DOTS_PER_PIXEL, dots, letters);
}

static bool read_row(Parser *parser, const char *line, Phrase *problem)
{
    const Painting *const painting = parser->painting;
    if (parser->row == painting->rows)
        return fail_with(problem,
                         PLURAL("The picture must have %d row, and this is one more.",
                                "The picture must have %d rows, and this is one more.",
                                painting->rows),
                         painting->rows);
    if (!check_width(parser, (int32_t)strlen(line), problem))
        return false;
    uint8_t *const pigments = painting->pigments + (ptrdiff_t)parser->row++ * painting->dots;
    for (int32_t dot = 0; dot < painting->dots; dot++) {
        const char *const letter = &line[dot * parser->letters / painting->dots];
        pigments[dot] = parser->legend[(uint8_t)*letter];
        if (pigments[dot] == PIGMENT_CLEAR && *letter != CLEAR_LETTER)
            return fail_with(problem, _("%s is not in the legend."), first_letter(letter).text);
    }
    return true;
}

static bool read_line(Parser *parser, char *line, Phrase *problem)
{
    for (const char *next = line; *next != '\0'; next++)
        if ((uint8_t)*next >= LETTER_COUNT || (*next < ' ' && *next != '\t'))
            return fail_with(problem, _("Outside a comment, only printable ASCII may be used."));
    if (line[1] == ' ' || line[1] == '\t')
        return parser->row == 0 ? read_legend(parser, line, problem)
                                : fail_with(problem, _("The legend must come before the picture."));
    if (strpbrk(line, " \t") != NULL)
        return fail_with(problem, _("Expected one letter and its colour, or a row with no blanks "
                                    "in it. A clear pixel is a dot."));
    return read_row(parser, line, problem);
}

static bool read_lines(Reader *reader, Painting *painting, Phrase *problem)
{
    Parser parser = {.painting = painting};
    for (ReadResult result = reader_next(reader); result != READ_END;
         result = reader_next(reader)) {
        if (result != READ_LINE)
            return fail_with(problem, "%s", reader_problem(reader, result).text);
        cut_comment(reader->line);
        char *const line = trim(reader->line);
        if (line[0] != '\0' && !read_line(&parser, line, problem))
            return false;
    }
    return parser.row == painting->rows ||
           fail_with(problem,
                     PLURAL("The picture must have %1$d row, not %2$d.",
                            "The picture must have %1$d rows, not %2$d.", painting->rows),
                     painting->rows, parser.row);
}

bool painting_read(Reader *reader, const char *name, int32_t rows, int32_t columns,
                   Painting *painting, Phrase *error)
{
    const int32_t dots = columns * DOTS_PER_PIXEL;
    *painting = (Painting){rows, dots, allocate((size_t)rows * (size_t)dots)};
    Phrase problem;
    if (read_lines(reader, painting, &problem))
        return true;
    painting_free(painting);
    return reader_fail(reader, name, problem.text, error);
}

void painting_free(Painting *painting)
{
    free(painting->pigments);
    *painting = (Painting){0};
}
