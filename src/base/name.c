#include "felt/base/name.h"

#include "felt/base/text.h"
#include "felt/base/words.h"

#include <wctype.h>

/* Unicode's spaces, and those of no width, which come along with pasted text. */
static bool is_space(Rune rune)
{
    return rune == ' ' || rune == '\t' || rune == 0xa0 || (rune >= 0x2000 && rune <= 0x200b) ||
           rune == 0x202f || rune == 0x205f || rune == 0x2060 || rune == 0x3000 || rune == 0xfeff;
}

Phrase name_trimmed(const char *name)
{
    const char *start = name;
    const char *end = name;
    while (*name != '\0')
        if (!is_space(text_next(&name)))
            end = name;
        else if (start == end)
            start = end = name;
    return phrase("%.*s", (int32_t)(end - start), start);
}

/* ASCII letters are left to word_is, because a Turkish locale would not lower I to i. */
static Phrase folded(const char *name)
{
    Phrase result = phrase_empty();
    bool after_space = false;
    while (*name != '\0') {
        const Rune rune = rune_narrowed(text_next(&name));
        if (!is_space(rune))
            phrase_add(&result, "%s%s", after_space && !phrase_is_empty(&result) ? " " : "",
                       rune_text(rune < 0x80 ? rune : (Rune)towlower((wint_t)rune)).text);
        after_space = is_space(rune);
    }
    return result;
}

bool name_is(const char *name, const char *other)
{
    return word_is(folded(name).text, folded(other).text);
}
