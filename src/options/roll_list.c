/* Rolls that are simply listed: 34, 3-4, [3, 4], "3 4" between commas, or totals. */
#include "roll_text.h"

#include <string.h>

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool is_face(const char *at)
{
    return at[0] >= '1' && at[0] <= '6' && !is_digit(at[1]);
}

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

static const char *past_blanks(const char *at)
{
    while (is_blank(*at))
        at++;
    return at;
}

/* The end of the line counts as one. */
static bool is_boundary(char letter)
{
    return !is_digit(letter) && strchr(",;|\"'[](){}", letter) != NULL;
}

static void take_faces(RollSink *sink, char first, char second)
{
    sink->take(sink->context, AS_FACES,
               dice_index((Dice){(uint8_t)(first - '0'), (uint8_t)(second - '0')}));
}

/* Two faces, with blanks or one of `marks` between them. Returns the second, or NULL. */
static const char *second_face(const char *first, const char *marks, bool needs_mark)
{
    if (!is_face(first))
        return NULL;
    const char *const mark = past_blanks(first + 1);
    const bool has_mark = *mark != '\0' && !is_digit(*mark) && strchr(marks, *mark) != NULL;
    const char *const second = past_blanks(mark + has_mark);
    return (has_mark || !needs_mark) && is_face(second) ? second : NULL;
}

/* "3-4" or "[3, 4]", which cannot be totals. Returns its end, or NULL. */
static const char *read_marked_pair(const char *at, RollSink *sink)
{
    const bool is_bracketed = *at == '[' || *at == '(';
    const char *const first = is_bracketed ? past_blanks(at + 1) : at;
    const char *const second = second_face(first, is_bracketed ? ",;-" : "-+/:xX&", !is_bracketed);
    const char *const end = second == NULL ? NULL : is_bracketed ? past_blanks(second + 1) : second;
    if (end == NULL ||
        (is_bracketed ? *end != ']' && *end != ')' : !is_blank(end[1]) && !is_boundary(end[1])))
        return NULL;
    take_faces(sink, *first, *second);
    sink->refuse(sink->context, AS_TOTALS, at, (size_t)(end + 1 - at));
    return end + 1;
}

static void read_as_total(const char *at, size_t length, RollSink *sink)
{
    const int32_t total = length == 1 ? at[0] - '0' : 10 * (at[0] - '0') + at[1] - '0';
    if (length <= 2 && is_digit(at[0]) && is_digit(at[length - 1]) && total >= 2 &&
        total <= HIGHEST_TOTAL)
        sink->take(sink->context, AS_TOTALS, total);
    else
        sink->refuse(sink->context, AS_TOTALS, at, length);
}

/* "3 4" alone between commas, or "3,4" alone on its line. Returns its end, or NULL. */
static const char *read_parted_pair(const char *at, bool starts_line, RollSink *sink)
{
    const char *const second = second_face(at, starts_line ? ",;" : "", false);
    if (second == NULL)
        return NULL;
    const char *const after = past_blanks(second + 1);
    const bool has_comma = past_blanks(at + 1) != second;
    if (has_comma ? after[strspn(after, ",; ")] != '\0' : !is_boundary(*after))
        return NULL;
    sink->has_parted_faces = true;
    take_faces(sink, *at, *second);
    read_as_total(at, 1, sink);
    read_as_total(second, 1, sink);
    return after;
}

static const char *read_word(const char *at, RollSink *sink)
{
    size_t length = 1;
    while (!is_blank(at[length]) && !is_boundary(at[length]))
        length++;
    if (length == 2 && at[0] >= '1' && at[0] <= '6' && is_face(at + 1))
        take_faces(sink, at[0], at[1]);
    else
        sink->refuse(sink->context, AS_FACES, at, length);
    read_as_total(at, length, sink);
    return at + length;
}

void read_roll_list(const char *line, RollSink *sink)
{
    bool follows_boundary = true;
    for (const char *start = past_blanks(line), *at = start; *at != '\0'; at = past_blanks(at)) {
        const char *end = read_marked_pair(at, sink);
        if (end == NULL && follows_boundary)
            end = read_parted_pair(at, at == start, sink);
        follows_boundary = end == NULL && is_boundary(*at);
        at = end != NULL ? end : follows_boundary ? at + 1 : read_word(at, sink);
    }
}
