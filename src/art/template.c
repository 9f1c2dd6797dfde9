/* The readers of the two kinds of template. A picture is a frame of line art, and perhaps a second
 * frame that colours it. A painting is a legend of colours, and a letter for each pixel. */
#include "felt/art/art.h"
#include "felt/base/words.h"

#include <string.h>

typedef bool TemplateLineReader(void *parser, char *line, Phrase *problem);

static bool read_lines(Reader *reader, const char *name, TemplateLineReader *read_line,
                       void *parser, Phrase *error)
{
    for (ReadResult result; (result = reader_next(reader)) != READ_END;) {
        Phrase problem;
        if (result != READ_LINE)
            return reader_fail(reader, name, reader_problem(reader, result).text, error);
        if (!read_line(parser, trim(reader->line), &problem))
            return reader_fail(reader, name, problem.text, error);
    }
    return true;
}

/* After "when NAME ROW" come rows that take the place of others, from that one down. */
typedef struct Variant {
    bool has_begun;
    bool is_wanted;
} Variant;

static const char WHEN[] = "when ";

static bool read_when(char *line, const char *wanted, int32_t rows, Variant *variant, int32_t *row,
                      Phrase *problem)
{
    char *const name = trim(line + strlen(WHEN));
    char *const blank = strchr(name, ' ');
    int64_t first = 0;
    if (blank == NULL || !parse_integer(trim(blank), 1, rows, &first))
        return fail_with(problem, _("Expected a name and a row of the picture above, as in %s."),
                         "'when smug 3'");
    *blank = '\0';
    *variant = (Variant){true, wanted != NULL && word_is(name, wanted)};
    *row = (int32_t)first - 1;
    return true;
}

static bool check_most_columns(int32_t columns, Phrase *problem)
{
    return (columns >= 1 && columns <= WIDEST_TEMPLATE) ||
           fail_with(problem, _("The width must be from 1 to %d."), WIDEST_TEMPLATE);
}

typedef struct FrameParser {
    Picture *picture;
    TemplateForm form;
    Variant variant;
    int32_t frames_done;
    bool in_frame;
    int32_t row;
} FrameParser;

static bool is_edge(const char *line)
{
    return line[0] == '+' && strspn(line, "+-") == strlen(line);
}

static bool read_edge(FrameParser *parser, const char *line, Phrase *problem)
{
    Picture *const picture = parser->picture;
    if (picture->columns == 0) {
        picture->columns = (int32_t)strlen(line) - 2;
        if (!check_most_columns(picture->columns, problem))
            return false;
    } else if (parser->form.rows == 0 && parser->frames_done == 0) {
        picture->rows = max32(1, parser->row);
    }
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
    parser->variant.has_begun = false;
    parser->row = 0;
    return true;
}

static bool read_cell(const FrameParser *parser, Rune rune, PictureCell *cell, Phrase *problem)
{
    if (parser->frames_done == 0 || parser->variant.has_begun) {
        if (parser->frames_done == 0)
            *cell = (PictureCell){rune, NO_PAINT};
        else if (parser->variant.is_wanted)
            cell->rune = rune;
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

static bool read_frame_row(FrameParser *parser, char *line, Phrase *problem)
{
    Picture *const picture = parser->picture;
    const size_t length = strlen(line);
    if (!text_is_printable(line))
        return fail_with(problem,
                         _("The line holds a tab, a control character or text that is not UTF-8."));
    if (!parser->in_frame && !parser->variant.has_begun)
        return fail_with(problem, _("Expected a frame's top edge, %s, or a # comment."),
                         phrase("+%.*s+", max32(3, picture->columns),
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

static bool read_picture_line(void *context, char *line, Phrase *problem)
{
    FrameParser *const parser = context;
    char *const last_bar = strrchr(line, line[0] == '+' ? '+' : '|');
    cut_comment(line[0] != '#' && last_bar != NULL ? last_bar : line);
    if (trim(line)[0] == '\0')
        return true;
    if (starts_with(line, WHEN) && parser->frames_done > 0 && !parser->in_frame)
        return read_when(line, parser->form.variant, parser->picture->rows, &parser->variant,
                         &parser->row, problem);
    return is_edge(line) ? read_edge(parser, line, problem) : read_frame_row(parser, line, problem);
}

bool picture_read(Reader *reader, const char *name, TemplateForm form, Picture *picture,
                  Phrase *error)
{
    picture->rows = form.rows > 0 ? form.rows : MOST_FRAME_ROWS;
    picture->columns = form.columns;
    FrameParser parser = {.picture = picture, .form = form};
    if (!read_lines(reader, name, read_picture_line, &parser, error))
        return false;
    if (parser.in_frame)
        return reader_fail(reader, name, _("The frame has no bottom edge."), error);
    return parser.frames_done > 0 ||
           reader_fail(reader, name, _("The template holds no frame."), error);
}

enum { CLEAR_LETTER = '.', LETTER_COUNT = 0x7f };

typedef struct PixelParser {
    Painting *painting;
    TemplateForm form;
    Variant variant;
    uint8_t legend[LETTER_COUNT]; /* PIGMENT_CLEAR for a letter that it lacks. */
    int32_t row;
    int32_t letters; /* In each row, as the first has shown. */
} PixelParser;

static Phrase first_letter(const char *text)
{
    return quoted(rune_text(text_next(&text)).text);
}

static bool read_legend(PixelParser *parser, char *line, Phrase *problem)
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

static bool check_width(PixelParser *parser, int32_t letters, Phrase *problem)
{
    if (parser->painting->dots == 0) {
        parser->painting->dots = letters * DOTS_PER_PIXEL;
        if (!check_most_columns(letters, problem))
            return false;
    }
    const int32_t dots = parser->painting->dots;
    if (parser->letters > 0)
        return letters == parser->letters ||
               fail_with(problem, _("The row must be as wide as the first: %1$d, not %2$d."),
                         parser->letters, letters);
    parser->letters = letters;
    return letters == dots || letters == dots / DOTS_PER_PIXEL ||
           fail_with(problem,
                     _("The width of a row must be %1$d, or %2$d in half pixels, not %3$d."),
                     dots / DOTS_PER_PIXEL, dots, letters);
}

static bool read_pixel_row(PixelParser *parser, const char *line, Phrase *problem)
{
    Painting *const painting = parser->painting;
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
        const uint8_t pigment = parser->legend[(uint8_t)*letter];
        if (pigment == PIGMENT_CLEAR && *letter != CLEAR_LETTER)
            return fail_with(problem, _("%s is not in the legend."), first_letter(letter).text);
        if (!parser->variant.has_begun || (parser->variant.is_wanted && pigment != PIGMENT_CLEAR))
            pigments[dot] = pigment;
    }
    return true;
}

static const char WIDTH[] = "width ";

static bool read_width(PixelParser *parser, char *line, Phrase *problem)
{
    int64_t columns = 0;
    if (!parse_integer(trim(line + strlen(WIDTH)), 1, WIDEST_TEMPLATE, &columns))
        return check_most_columns(0, problem);
    parser->painting->dots = (int32_t)columns * DOTS_PER_PIXEL;
    return true;
}

/* The picture ends at its first variant, or with its text. */
static bool end_rows(PixelParser *parser, Phrase *problem)
{
    Painting *const painting = parser->painting;
    if (parser->variant.has_begun)
        return true;
    if (parser->form.rows == 0)
        painting->rows = max32(1, parser->row);
    return parser->row == painting->rows ||
           fail_with(problem,
                     PLURAL("The picture must have %1$d row, not %2$d.",
                            "The picture must have %1$d rows, not %2$d.", painting->rows),
                     painting->rows, parser->row);
}

static bool read_painting_line(void *context, char *line, Phrase *problem)
{
    PixelParser *const parser = context;
    cut_comment(line);
    if (trim(line)[0] == '\0')
        return true;
    for (const char *next = line; *next != '\0'; next++)
        if ((uint8_t)*next >= LETTER_COUNT || (*next < ' ' && *next != '\t'))
            return fail_with(problem, _("Outside a comment, only printable ASCII may be used."));
    if (line[1] == ' ' || line[1] == '\t')
        return parser->letters == 0
                   ? read_legend(parser, line, problem)
                   : fail_with(problem, _("The legend must come before the picture."));
    if (starts_with(line, WIDTH) && parser->painting->dots == 0)
        return read_width(parser, line, problem);
    if (starts_with(line, WHEN))
        return end_rows(parser, problem) &&
               read_when(line, parser->form.variant, parser->painting->rows, &parser->variant,
                         &parser->row, problem);
    if (strpbrk(line, " \t") != NULL)
        return fail_with(problem, _("Expected one letter and its colour, or a row with no blanks "
                                    "in it. A clear pixel is a dot."));
    return read_pixel_row(parser, line, problem);
}

bool painting_read(Reader *reader, const char *name, TemplateForm form, Painting *painting,
                   Phrase *error)
{
    painting->rows = form.rows > 0 ? form.rows : MOST_PAINTING_ROWS;
    painting->dots = form.columns * DOTS_PER_PIXEL;
    PixelParser parser = {.painting = painting, .form = form};
    Phrase problem;
    return read_lines(reader, name, read_painting_line, &parser, error) &&
           (end_rows(&parser, &problem) || reader_fail(reader, name, problem.text, error));
}
