#include "shell.h"

#include <sys/wait.h>

static Buffer out;
static Buffer err;

static const char *keep(Buffer *buffer, const char *path)
{
    buffer_clear(buffer);
    buffer_add(buffer, "%s", read_file(path));
    return buffer_text(buffer);
}

Outcome shell(const char *format, ...)
{
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    write_file(".command", command);
    const int status = system("sh .command </dev/null >.out 2>.err");
    return (Outcome){WEXITSTATUS(status), keep(&out, ".out"), keep(&err, ".err")};
}

const char *lines(const char *arguments, const char *commands)
{
    write_file(".in", commands);
    const Outcome outcome = shell("tr ';' '\\n' <.in | felt %s", arguments);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    return outcome.out;
}

const char *last_state(const char *text)
{
    const char *last = "";
    for (text = strstr(text, "\"state\""); text != NULL; text = strstr(text + 1, "\"state\""))
        last = text;
    assert_string_not_equal(last, "");
    return last;
}

double json_number(const char *text, const char *key)
{
    const Phrase label = phrase("\"%s\": ", key);
    const char *found = strstr(text, label.text);
    assert_has(text, label.text);
    return found != NULL ? strtod(found + strlen(label.text), NULL) : NAN;
}
