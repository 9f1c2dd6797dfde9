#include "felt/game/script.h"

#include "felt/base/words.h"

#include <string.h>

Phrase script_line(const Script *script, int32_t number)
{
    const char *line = script->text;
    for (; number > 1 && *line != '\0'; number--)
        line += strcspn(line, "\n") + 1;
    Phrase text = phrase("%.*s", (int32_t)strcspn(line, "#\n"), line);
    return phrase("%s", trim(text.text));
}

Phrase script_summary(const Script *script)
{
    const char *const start = script->text + strspn(script->text, "# ");
    const Phrase text =
        phrase("%.*s", script->text[0] == '#' ? (int32_t)strcspn(start, "\n") : 0, start);
    return script->is_shipped ? phrase("%s", _(text.text)) : text;
}
