#include "felt/base/words.h"

#include "felt/base/text.h"

#include <string.h>

#define WHITE_SPACE " \t\r\n"

enum { LONGEST_COMPARED = 32 };

/* The bytes of the blank that starts `text`. Text pasted from the web brings no-break spaces. */
static size_t blank_length(const char *text)
{
    if (text[0] == ' ' || text[0] == '\t')
        return 1;
    return text[0] == '\xc2' && text[1] == '\xa0' ? 2 : 0;
}

static char *skip_blanks(char *text)
{
    while (blank_length(text) > 0)
        text += blank_length(text);
    return text;
}

char *trim(char *text)
{
    text = skip_blanks(text);
    char *end = text;
    for (char *next = text; *next != '\0'; next = skip_blanks(next))
        end = ++next;
    *end = '\0';
    return text;
}

void cut_comment(char *text)
{
    for (char *mark = strchr(text, '#'); mark != NULL; mark = strchr(mark + 1, '#'))
        if (mark == text || mark[-1] == ' ' || mark[-1] == '\t') {
            *mark = '\0';
            return;
        }
}

Words words_split(char *text)
{
    Words words = {0};
    for (text = skip_blanks(text); *text != '\0';) {
        words.at[words.count++] = text;
        if (words.count == MAX_WORDS)
            break;
        while (*text != '\0' && blank_length(text) == 0)
            text++;
        char *const next = skip_blanks(text);
        *text = '\0';
        text = next;
    }
    return words;
}

Words words_after(const Words *words, int32_t skipped)
{
    Words rest = {.typed = words->typed != NULL ? words->typed + skipped : NULL};
    for (int32_t i = skipped; i < words->count; i++)
        rest.at[rest.count++] = words->at[i];
    return rest;
}

Phrase words_joined(const Words *words)
{
    Phrase text = phrase_empty();
    for (int32_t i = 0; i < words->count; i++)
        phrase_add(&text, "%s%s", i > 0 ? " " : "", words->at[i]);
    return text;
}

static Phrase typed_range(const Words *words, int32_t first, int32_t last)
{
    const char *const start = words->typed[first].start;
    const TypedWord end = words->typed[last];
    return phrase("%.*s", (int32_t)(end.start - start) + end.length, start);
}

Phrase word_as_typed(const Words *words, int32_t index)
{
    return words->typed != NULL ? typed_range(words, index, index) : phrase("%s", words->at[index]);
}

Phrase words_as_typed(const Words *words)
{
    return words->count > 0 && words->typed != NULL ? typed_range(words, 0, words->count - 1)
                                                    : words_joined(words);
}

Phrase words_typed_after(const Words *words, int32_t index)
{
    const Words rest = words_after(words, index + 1);
    if (words->typed == NULL)
        return words_joined(&rest);
    const TypedWord word = words->typed[index];
    const char *const end = word.start + word.length;
    Phrase text = phrase("%s", end + text_span(end, " \t"));
    return phrase("%s", trim(text.text));
}

static int32_t ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool word_is(const char *word, const char *other)
{
    while (*word != '\0' && ascii_lower(*word) == ascii_lower(*other)) {
        word++;
        other++;
    }
    return *word == '\0' && *other == '\0';
}

bool word_in(const char *word, const char *list)
{
    while (*list != '\0') {
        const size_t length = strcspn(list, " ");
        size_t same = 0;
        while (same < length && ascii_lower(word[same]) == ascii_lower(list[same]))
            same++;
        if (same == length && word[same] == '\0')
            return true;
        list += length + (list[length] == ' ');
    }
    return false;
}

static Phrase take_item(const char **list, size_t length)
{
    Phrase item = phrase("%.*s", (int32_t)min64((int64_t)length, PHRASE_SIZE), *list);
    *list += length;
    if (text_next(list) == 0)
        *list = NULL;
    return phrase("%s", trim(item.text));
}

Phrase list_next(const char **list)
{
    return take_item(list, strcspn(*list, ","));
}

Phrase typed_list_next(const char **list)
{
    return take_item(list, text_span_before(*list, ","));
}

Phrase typed_item_next(const char **list)
{
    const char *const start = *list + text_span(*list, WHITE_SPACE);
    const size_t length = text_span_before(start, ",;" WHITE_SPACE);
    *list = start + length + text_span(start + length, WHITE_SPACE);
    if (text_span(*list, ",;") > 0)
        text_next(list);
    if ((*list)[text_span(*list, WHITE_SPACE)] == '\0')
        *list = NULL;
    return phrase("%.*s", (int32_t)min64((int64_t)length, PHRASE_SIZE), start);
}

bool parse_unsigned(const char *text, uint64_t *number)
{
    uint64_t value = 0;
    int32_t digits = 0; /* Since the last separator: "1,00" is a mistake, not a hundred. */
    bool separated = false;
    for (; *text != '\0'; text++) {
        if (*text == ',' || *text == '_') {
            if (digits == 0 || digits > 3 || (separated && digits != 3) || value == 0)
                return false;
            separated = true;
            digits = 0;
            continue;
        }
        const uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
        digits++;
    }
    *number = value;
    return separated ? digits == 3 : digits > 0;
}

bool parse_integer(const char *text, int64_t low, int64_t high, int64_t *number)
{
    const bool negative = text[0] == '-';
    uint64_t size = 0;
    if (!parse_unsigned(text + negative, &size) || size > INT64_MAX)
        return false;
    const int64_t value = negative ? -(int64_t)size : (int64_t)size;
    if (value < low || value > high)
        return false;
    *number = value;
    return true;
}

/* Edits between two words, where swapping neighbours is one edit. */
static int32_t edit_distance(const char *a, const char *b)
{
    const int32_t rows = (int32_t)strnlen(a, LONGEST_COMPARED);
    const int32_t columns = (int32_t)strnlen(b, LONGEST_COMPARED);
    int32_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int32_t i = 0; i <= rows; i++)
        for (int32_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                min32(min32(cost[i - 1][j], cost[i][j - 1]) + 1,
                      cost[i - 1][j - 1] + (ascii_lower(a[i - 1]) != ascii_lower(b[j - 1])));
            if (i > 1 && j > 1 && ascii_lower(a[i - 1]) == ascii_lower(b[j - 2]) &&
                ascii_lower(a[i - 2]) == ascii_lower(b[j - 1]))
                cost[i][j] = min32(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}

void suggestion_consider(Suggestion *suggestion, const char *known)
{
    const size_t typed_length = strlen(suggestion->typed);
    const bool is_prefix =
        typed_length >= 3 && strncmp(suggestion->typed, known, typed_length) == 0;
    const int32_t distance = is_prefix ? 1 : edit_distance(suggestion->typed, known);
    const int32_t allowed = typed_length < 2 ? 0 : typed_length <= 4 ? 1 : 2;
    if (distance <= allowed && (suggestion->best == NULL || distance < suggestion->distance)) {
        suggestion->best = known;
        suggestion->distance = distance;
    }
}

Phrase suggestion_text(const Suggestion *suggestion, const char *prefix)
{
    if (suggestion->best == NULL)
        return phrase_empty();
    const Phrase name = phrase("%s%s", prefix, suggestion->best);
    /* TRANSLATORS: It follows a sentence, and begins with the space that parts them. */
    return phrase(_(" Did you mean '%s'?"), name.text);
}
