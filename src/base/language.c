#include "felt/base/language.h"

#include "felt/base/assets.h"
#include "felt/base/console.h"
#include "felt/base/words.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *catalogue;
    const char *names;    /* The first parts of the locales that it serves, */
    const char *excepted; /* unless this is their second. */
} LANGUAGES[] = {[LANGUAGE_ENGLISH] = {NULL, "en C POSIX", ""},
                 [LANGUAGE_CHINESE] = {"zh_CN.mo", "zh", "Hant TW HK MO"}};

static Language in_use = LANGUAGE_ENGLISH;

Language language_in_use(void)
{
    return in_use;
}

Language language_of_locale(const char *locale)
{
    Phrase name = phrase("%.*s", (int32_t)strcspn(locale, ".@:"), locale);
    char *rest = name.text;
    const char *const first = strsep(&rest, "_-");
    const char *const second = rest != NULL ? strsep(&rest, "_-") : "";
    for (int32_t i = LANGUAGE_ENGLISH; i < COUNT_OF(LANGUAGES); i++)
        if (word_in(first, LANGUAGES[i].names) && !word_in(second, LANGUAGES[i].excepted))
            return (Language)i;
    return LANGUAGE_AUTO;
}

/* As gettext would choose, but without needing the locale to have been generated. */
static Language language_of_environment(void)
{
    for (const char *list = getenv("LANGUAGE"); list != NULL; list = strchr(list, ':')) {
        list += list[0] == ':';
        if (language_of_locale(list) != LANGUAGE_AUTO)
            return language_of_locale(list);
    }
    const Language asked = language_of_locale(asked_locale("LC_MESSAGES"));
    return asked != LANGUAGE_AUTO ? asked : LANGUAGE_ENGLISH;
}

/* Returns NULL, or what stands in the way. */
static const char *switch_to(Language language)
{
    const char *const terminal = getenv("TERM");
    const char *const catalogue = asset_text(LANGUAGES[language].catalogue);
    if (console_is_ascii())
        return _("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8, and no --ascii.");
    if (isatty(STDOUT_FILENO) && terminal != NULL && strncmp(terminal, "linux", 5) == 0)
        return _("The Linux console has no Chinese characters.");
    if (catalogue[0] == '\0')
        return _("It was built without msgfmt, and so without its translations.");
    console_assume_utf8();
    messages_use(catalogue);
    return NULL;
}

Phrase language_use(Language language)
{
    const Language chosen = language != LANGUAGE_AUTO ? language : language_of_environment();
    messages_use(NULL);
    const char *const obstacle = chosen != LANGUAGE_ENGLISH ? switch_to(chosen) : NULL;
    in_use = obstacle == NULL ? chosen : LANGUAGE_ENGLISH;
    return obstacle != NULL && language != LANGUAGE_AUTO
               ? phrase(_("felt stays in English. %s"), obstacle)
               : phrase_empty();
}
