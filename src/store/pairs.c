#include "pairs.h"

#include "felt/base/words.h"

#include <string.h>

bool pair_split(char *line, Pair *pair)
{
    line = trim(line);
    if (line[0] == '\0' || line[0] == '#')
        return false;
    char *const end = line + strcspn(line, "=: \t");
    char *value = trim(end);
    const bool has_sign = *value == '=' || *value == ':';
    value = has_sign ? trim(value + 1) : value;
    *pair = (Pair){line, has_sign || *value != '\0' ? value : NULL};
    *end = '\0';
    pair->name = trim(line);
    return true;
}

bool check_format_line(char *line, const char *format, int32_t newest, const char *what,
                       Phrase *problem)
{
    cut_comment(line);
    const Words words = words_split(line);
    int64_t version = 0;
    if (words.count != 2 || !word_is(words.at[0], format) ||
        !parse_integer(words.at[1], 1, INT64_MAX, &version))
        return fail_with(problem, "This is not %s: it should start with '%s %d'.", what, format,
                         newest);
    return version <= newest ||
           fail_with(problem,
                     "This has format %" PRId64 ", from a newer felt. This one reads up to %d.",
                     version, newest);
}
