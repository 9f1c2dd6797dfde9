#include "felt/art/help_page.h"

#include "felt/base/assets.h"

#include <string.h>

void help_page(const char *name, Buffer *out)
{
    for (const char *text = asset_text(phrase("help/%s.txt", name).text); *text != '\0';) {
        const Phrase line = phrase("%.*s", (int32_t)strcspn(text, "\n"), text);
        buffer_line(out, "%s", _(line.text));
        text += strlen(line.text) + 1;
    }
}
