#include "pairs.h"

#include "felt/base/text.h"
#include "felt/base/words.h"

#include <stdio.h>
#include <string.h>

bool pair_split(char *line, Pair *pair)
{
    line = trim(line);
    if (line[0] == '\0' || text_span(line, "#") > 0)
        return false;
    char *const end = line + text_span_before(line, "=: \t");
    char *value = end + text_span(end, " \t");
    const bool has_sign = text_span(value, "=:") > 0;
    value = has_sign ? trim(value + utf8_length((uint8_t)*value)) : value;
    *pair = (Pair){line, has_sign || *value != '\0' ? value : NULL};
    *end = '\0';
    pair->name = trim(line);
    return true;
}

void pair_clean_name(Pair *pair)
{
    /* The plain form is never the longer. */
    snprintf(pair->name, strlen(pair->name) + 1, "%s", text_plain(pair->name).text);
    pair->name += strspn(pair->name, "-");
    for (char *mark = strchr(pair->name, '_'); mark != NULL; mark = strchr(mark, '_'))
        *mark = '-';
}

int32_t read_format_line(char *line, const char *format, int32_t newest, const char *if_other,
                         Phrase *problem)
{
    cut_comment(line);
    const Words words = words_split(line);
    int64_t version = 0;
    if (words.count != 2 || !word_is(words.at[0], format) ||
        !parse_integer(words.at[1], 1, INT64_MAX, &version))
        *problem = phrase("%s", if_other);
    else if (version > newest)
        *problem = phrase(_("This has format %1$s, from a newer felt. This one reads up to %2$d."),
                          phrase("%" PRId64, version).text, newest);
    return version <= newest ? (int32_t)version : 0;
}
