#include "felt/base/text.h"

#include <string.h>
#include <wchar.h>

enum { SAFE_LENGTH = 500, QUOTED_LENGTH = 40 };

int32_t utf8_length(uint8_t lead)
{
    if (lead < 0xc2 || lead > 0xf4)
        return 1;
    return lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
}

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

Rune text_next(const char **text)
{
    static const Rune smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *const bytes = *text;
    const uint8_t lead = (uint8_t)bytes[0];
    if (lead == 0)
        return 0;
    (*text)++;
    const int32_t length = utf8_length(lead);
    if (length == 1)
        return lead < 0x80 ? lead : RUNE_INVALID;
    Rune rune = lead & (0xffU >> (length + 1));
    for (int32_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i]))
            return RUNE_INVALID;
        rune = rune << 6 | ((uint8_t)bytes[i] & 0x3fU);
    }
    if (rune < smallest[length] || rune >= RUNE_INVALID || (rune >= 0xd800 && rune < 0xe000))
        return RUNE_INVALID;
    *text = bytes + length;
    return rune;
}

Phrase rune_text(Rune rune)
{
    static const uint8_t leads[] = {0, 0, 0xc0, 0xe0, 0xf0};
    const int32_t length = rune < 0x80 ? 1 : rune < 0x800 ? 2 : rune < 0x10000 ? 3 : 4;
    Phrase result;
    result.text[length] = '\0';
    for (int32_t i = length - 1; i > 0; i--, rune >>= 6)
        result.text[i] = (char)(0x80 | (rune & 0x3f));
    result.text[0] = (char)(leads[length] | rune);
    return result;
}

bool rune_is_printable(Rune rune)
{
    const bool control = rune < 0x20 || (rune >= 0x7f && rune < 0xa0);
    const bool breaks_or_reorders =
        (rune >= 0x2028 && rune <= 0x202e) || (rune >= 0x2066 && rune <= 0x2069);
    return !control && !breaks_or_reorders && rune != RUNE_INVALID;
}

int32_t rune_width(Rune rune)
{
    if (rune < 0x300)
        return 1;
    const int32_t width = wcwidth((wchar_t)rune);
    return width < 0 ? 1 : width; /* Unknown to the locale, so shown as one stand-in. */
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text))
        width += rune_width(rune);
    return width;
}

char rune_to_ascii(Rune rune)
{
    static const char latin1[] = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    static const char *const stand_ins[] = {
        "-─━–—−·", "|│┃║",    "+├┤┬┴┼┌┐└┘╔╗╚╝",
        ".╭╮░",    "'╰╯’‘",   ">▸►→",
        "<◂◄←",    "^↑▲",     "v↓▼",
        "S♠",      "H♥",      "D♦",
        "C♣",      "O●",      "o○",
        "*•★",     "#█▓▒■▪▀", "_▄▁",
        "~…±",     "=═≡",     "\"“”",
        "x✓",
    };
    if (rune < 0x80)
        return (char)rune;
    if (rune >= 0xc0 && rune <= 0xff)
        return latin1[rune - 0xc0];
    for (int32_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (text_has(stand_ins[i] + 1, rune))
            return stand_ins[i][0];
    return '?';
}

Rune rune_narrowed(Rune rune)
{
    if (rune >= 0xff01 && rune <= 0xff5e)
        return rune - 0xff01 + '!';
    return rune == 0x3000 ? ' ' : rune == 0x3002 ? '.' : rune;
}

Rune rune_plain(Rune rune)
{
    if (rune < 0x80)
        return rune;
    return text_has("\u00a0\u2009\u202f", rune) ? ' '
           : text_has("−‐‑‒–—―﹣", rune)        ? '-'
           : text_has("’‘", rune)               ? '\''
           : rune == L'、'                      ? ','
                                                : rune_narrowed(rune);
}

Phrase text_plain(const char *text)
{
    if (text_is_ascii(text))
        return phrase("%s", text);
    Phrase plain = phrase_empty();
    for (const char *start = text; *text != '\0' && text - start < PHRASE_SIZE;) {
        const char *const from = text;
        const Rune rune = rune_plain(text_next(&text));
        if (rune < 0x80)
            phrase_add(&plain, "%c", (char)rune);
        else
            phrase_add(&plain, "%.*s", (int32_t)(text - from), from);
    }
    return plain;
}

static size_t span(const char *text, const char *marks, bool is_wanted)
{
    const char *end = text;
    for (const char *next = text;
         *next != '\0' && text_has(marks, rune_plain(text_next(&next))) == is_wanted;)
        end = next;
    return (size_t)(end - text);
}

size_t text_span(const char *text, const char *marks)
{
    return span(text, marks, true);
}

size_t text_span_before(const char *text, const char *marks)
{
    return span(text, marks, false);
}

Phrase text_in_ascii(const char *text)
{
    Phrase result = phrase_empty();
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text))
        for (int32_t column = rune_width(rune); column > 0; column--)
            phrase_add(&result, "%c", rune_to_ascii(rune));
    return result;
}

bool text_has(const char *text, Rune rune)
{
    while (*text != '\0')
        if (text_next(&text) == rune)
            return true;
    return false;
}

bool text_is_ascii(const char *text)
{
    while (*text != '\0' && (uint8_t)*text < 0x80)
        text++;
    return *text == '\0';
}

bool text_is_printable(const char *text)
{
    while (*text != '\0')
        if (!rune_is_printable(text_next(&text)))
            return false;
    return true;
}

void text_drop_last(char *text)
{
    size_t end = strlen(text);
    while (end > 0 && is_continuation(text[--end])) {
    }
    text[end] = '\0';
}

/* The bytes of `text` that fit in `width` columns, up to a newline. */
static int32_t bytes_within(const char *text, int32_t width)
{
    const char *end = text;
    for (const char *next = text; *next != '\0' && *next != '\n'; end = next) {
        width -= rune_width(text_next(&next));
        if (width < 0)
            break;
    }
    return (int32_t)(end - text);
}

Phrase text_clipped(const char *text, int32_t width)
{
    if (text_width(text) <= width)
        return phrase("%s", text);
    return width < 1 ? phrase_empty() : phrase("%.*s…", bytes_within(text, width - 1), text);
}

Phrase text_padded(const char *text, int32_t width)
{
    Phrase result = text_clipped(text, width);
    phrase_add(&result, "%*s", max32(0, width - text_width(result.text)), "");
    return result;
}

/* Chinese breaks between any two characters, but not inside its punctuation. */
static bool may_break(Rune before, Rune after)
{
    return after == ' ' ||
           ((rune_width(before) == 2 || rune_width(after) == 2) && before != ' ' &&
            !text_has("，。、：；？！）”,.%)", after) && !text_has("（“($", before));
}

Phrase text_wrap(const char **text, int32_t width)
{
    const char *const start = *text;
    int32_t length = bytes_within(start, max32(width, 2));
    if (start[length] != '\0' && start[length] != '\n') {
        const char *const end = start + length;
        const char *next = start;
        for (Rune before = text_next(&next); next <= end;) {
            const char *const place = next;
            const Rune after = text_next(&next);
            if (may_break(before, after))
                length = (int32_t)(place - start);
            before = after;
        }
    }
    *text = start + length + (start[length] == ' ' || start[length] == '\n');
    return phrase("%.*s", length, start);
}

static Phrase escaped(const char *text, size_t limit)
{
    Phrase result = phrase_empty();
    while (*text != '\0' && strlen(result.text) < limit) {
        const char *start = text;
        if (rune_is_printable(text_next(&text)))
            phrase_add(&result, "%.*s", (int32_t)(text - start), start);
        else
            while (start < text)
                phrase_add(&result, "\\x%02x", (uint8_t)*start++);
    }
    if (*text != '\0')
        phrase_add(&result, "...");
    return result;
}

Phrase text_safe(const char *text)
{
    return escaped(text, SAFE_LENGTH);
}

Phrase quoted(const char *text)
{
    return phrase(C_("what was typed", "'%s'"), escaped(text, QUOTED_LENGTH).text);
}

void buffer_add_wrapped(Buffer *buffer, const char *text)
{
    enum { LINE_COLUMNS = 79 };
    while (*text != '\0')
        buffer_line(buffer, "%s", text_wrap(&text, LINE_COLUMNS).text);
}
