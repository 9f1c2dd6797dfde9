#include "felt/base/console.h"

#include "felt/base/text.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool locale_is_ascii;
static bool ascii_wanted;
static bool output_failed;

const char *asked_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int32_t i = 0; i < COUNT_OF(variables); i++) {
        const char *const value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0')
            return value;
    }
    return "";
}

void console_start(void)
{
    const char *const asked = asked_locale("LC_CTYPE");
    /* Over ssh, the client's locale is often not installed on the host. */
    if (setlocale(LC_CTYPE, "") == NULL && (strstr(asked, "UTF") || strstr(asked, "utf")))
        setlocale(LC_CTYPE, "C.UTF-8");
    /* A script that names no locale gets its players' names back as it gave them. */
    locale_is_ascii = !console_is_utf8() && (asked[0] != '\0' || isatty(STDOUT_FILENO));
}

bool console_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

void console_assume_utf8(void)
{
    if (!console_is_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
}

void console_use_ascii(bool wanted)
{
    ascii_wanted = wanted;
}

void console_keep_utf8(void)
{
    ascii_wanted = false;
    locale_is_ascii = false;
}

bool console_is_ascii(void)
{
    return ascii_wanted || locale_is_ascii;
}

static void put(FILE *stream, const char *text)
{
    if (!console_is_ascii()) {
        fputs(text, stream);
        return;
    }
    for (Rune rune = text_next(&text); rune != 0; rune = text_next(&text))
        for (int32_t column = rune_width(rune); column > 0; column--)
            fputc(rune_to_ascii(rune), stream);
}

bool console_write(Buffer *buffer)
{
    if (!output_failed) {
        put(stdout, buffer_text(buffer));
        output_failed = fflush(stdout) != 0 || ferror(stdout);
        if (output_failed)
            console_warn(phrase(_("The output cannot be written: %s."), strerror(errno)).text);
    }
    buffer_clear(buffer);
    return !output_failed;
}

ExitStatus console_finish(Buffer *buffer)
{
    const bool written = console_write(buffer);
    buffer_free(buffer);
    return written ? STATUS_OK : STATUS_FAILED;
}

void console_warn(const char *message)
{
    put(stderr, phrase("felt: %s", message).text);
    fputc('\n', stderr);
}

void console_warn_lines(const char *messages)
{
    while (*messages != '\0')
        console_warn(text_wrap(&messages, PHRASE_SIZE).text);
}

ExitStatus console_error(ExitStatus status, const char *message)
{
    console_warn(message);
    return status;
}

int64_t clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
