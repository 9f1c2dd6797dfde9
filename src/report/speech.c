/* Signs as they are said aloud. */
#include "felt/report/report.h"

#include "felt/base/text.h"

#include <ctype.h>
#include <string.h>

typedef enum SignContext { ANYWHERE, AFTER_DIGIT, BETWEEN_DIGITS } SignContext;

typedef struct Sign {
    const char *written;
    SignContext context;
    const char *spoken;
} Sign;

static const Sign SIGNS[] = {
    /* TRANSLATORS: In these, a sign as it is said aloud, with any spaces that it needs. This one is
     * in a payout or a score, such as "7 to 6". */
    {":", BETWEEN_DIGITS, N_(" to ")},
    {" : ", BETWEEN_DIGITS, N_(" to ")},
    {"3-4-5x", ANYWHERE, N_("3, 4 and 5 times")},
    {"x odds", AFTER_DIGIT, N_(" times odds")},
    {"-$", ANYWHERE, N_("minus $")},
    {"+$", ANYWHERE, N_("plus $")},
    {"(min $", ANYWHERE, N_("(at least $")},
    {" v ", ANYWHERE, N_(" versus ")},
    /* TRANSLATORS: A comma, between the rules of a table. */
    {" · ", ANYWHERE, N_(", ")},
    {"|", ANYWHERE, N_(" or ")},
    {" - ", ANYWHERE, N_(" minus ")},
    {" * ", ANYWHERE, N_(" times ")},
    {" / ", ANYWHERE, N_(" divided by ")},
    {"!=", ANYWHERE, N_(" is not ")},
    {"<=", ANYWHERE, N_(" is at most ")},
    {">=", ANYWHERE, N_(" is at least ")},
    {"<", ANYWHERE, N_(" is less than ")},
    {">", ANYWHERE, N_(" is more than ")},
};

static const Sign *sign_at(const char *line, const char *at)
{
    const bool follows_digit = at > line && isdigit((uint8_t)at[-1]);
    for (const Sign *sign = SIGNS; sign < SIGNS + COUNT_OF(SIGNS); sign++) {
        const size_t length = strlen(sign->written);
        if (strncmp(at, sign->written, length) == 0 &&
            (sign->context == ANYWHERE || follows_digit) &&
            (sign->context != BETWEEN_DIGITS || isdigit((uint8_t)at[length])))
            return sign;
    }
    return NULL;
}

/* Never two spaces running. */
static void add_words(const char *words, size_t length, Buffer *out)
{
    const bool follows_space = out->length == 0 || isspace((uint8_t)out->bytes[out->length - 1]);
    const size_t skipped = follows_space && words[0] == ' ';
    buffer_put(out, words + skipped, length - skipped);
}

static void speak_line(const char *line, const char *end, Buffer *out)
{
    Rune last = '.'; /* Closing quotes and brackets aside. */
    size_t last_at = 0;
    bool is_quoted = false; /* What was typed, or is to be, stays as it is. */
    for (const char *at = line; at < end;) {
        const Sign *const sign = is_quoted ? NULL : sign_at(line, at);
        const char *const start = at;
        const Rune rune = text_next(&at);
        if (text_has("'“”", rune))
            is_quoted =
                rune == L'“' || (rune == '\'' && !is_quoted && (start == line || start[-1] == ' '));
        if (!text_has(" )'\"）”", rune)) {
            last = rune;
            last_at = out->length;
        }
        if (sign != NULL)
            at = start + strlen(sign->written);
        add_words(sign != NULL ? _(sign->spoken) : start,
                  sign != NULL ? strlen(_(sign->spoken)) : (size_t)(at - start), out);
    }
    if (text_has(":：", last) && out->length == last_at + strlen(rune_text(last).text))
        out->length = last_at;
    buffer_add(out, "%s\n", text_has(".?!。？！", last) ? "" : as_sentence("").text);
}

void make_speakable(Buffer *text)
{
    Buffer spoken = {0};
    for (const char *line = buffer_text(text); *line != '\0';) {
        const char *const end = line + strcspn(line, "\n");
        speak_line(line, end, &spoken);
        line = end + (*end == '\n');
    }
    buffer_free(text);
    *text = spoken;
}
