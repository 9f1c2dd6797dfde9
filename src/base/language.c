#include "felt/base/language.h"

#include "felt/base/console.h"
#include "felt/base/words.h"

#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *catalogue;
    const char *locales; /* That it serves. */
} LANGUAGES[] = {[LANGUAGE_ENGLISH] = {NULL, "en C POSIX"},
                 [LANGUAGE_CHINESE] = {"zh_CN", "zh zh_CN zh_SG zh_Hans zh-CN"}};

static Language in_use = LANGUAGE_ENGLISH;

Language language_in_use(void)
{
    return in_use;
}

static Language language_of(const char *locale)
{
    const Phrase name = phrase("%.*s", (int32_t)strcspn(locale, ".@:"), locale);
    for (int32_t i = LANGUAGE_ENGLISH; i < COUNT_OF(LANGUAGES); i++)
        if (word_in(name.text, LANGUAGES[i].locales))
            return (Language)i;
    return strncmp(locale, "en_", 3) == 0 ? LANGUAGE_ENGLISH : LANGUAGE_AUTO;
}

/* As gettext would choose, but without needing the locale to have been generated. */
static Language language_of_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (const char *list = getenv("LANGUAGE"); list != NULL; list = strchr(list, ':')) {
        list += list[0] == ':';
        if (language_of(list) != LANGUAGE_AUTO)
            return language_of(list);
    }
    for (int32_t i = 0; i < COUNT_OF(variables); i++) {
        const char *const value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0')
            return language_of(value) != LANGUAGE_AUTO ? language_of(value) : LANGUAGE_ENGLISH;
    }
    return LANGUAGE_ENGLISH;
}

/* Before it is installed, the program has its catalogues beside it. */
static void bind_catalogues(void)
{
    char program[PATH_MAX] = {0};
    const bool is_known = readlink("/proc/self/exe", program, sizeof program - 1) > 0;
    const Phrase built = phrase("%s/assets/po", dirname(program));
    bindtextdomain("felt", is_known && access(built.text, R_OK) == 0 ? built.text : FELT_LOCALEDIR);
}

static const char *switch_to(Language language)
{
    const char *const terminal = getenv("TERM");
    if (console_is_ascii())
        return _("Chinese needs a UTF-8 locale, such as LANG=C.UTF-8, and no --ascii.");
    if (isatty(STDOUT_FILENO) && terminal != NULL && strncmp(terminal, "linux", 5) == 0)
        return _("The Linux console has no Chinese characters.");
    if (!console_is_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
    setenv("LANGUAGE", LANGUAGES[language].catalogue, 1);
    bind_catalogues();
    /* gettext ignores LANGUAGE in the plain C locale. */
    const char *const locales[] = {"C.UTF-8", "", "en_US.UTF-8"};
    for (int32_t i = 0; i < COUNT_OF(locales); i++)
        if (setlocale(LC_MESSAGES, locales[i]) != NULL && strcmp(_("Dealer"), "Dealer") != 0)
            return NULL;
    setlocale(LC_MESSAGES, "C");
    return _("The translation is not installed, or this C library needs a locale to be generated "
             "first.");
}

Phrase language_use(Language language)
{
    static Language usual; /* Kept, since a switch changes the environment. */
    if (usual == LANGUAGE_AUTO)
        usual = language_of_environment();
    const Language chosen = language != LANGUAGE_AUTO ? language : usual;
    setlocale(LC_MESSAGES, "C");
    const char *const obstacle = chosen != LANGUAGE_ENGLISH ? switch_to(chosen) : NULL;
    in_use = obstacle == NULL ? chosen : LANGUAGE_ENGLISH;
    return obstacle != NULL && language != LANGUAGE_AUTO
               ? phrase(_("felt stays in English. %s"), obstacle)
               : phrase_empty();
}
