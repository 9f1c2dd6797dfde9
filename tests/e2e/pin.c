#include "pin.h"

#include <sys/stat.h>
#include <unistd.h>

static bool is_rewriting(void)
{
    const char *mode = getenv("FELT_PIN");
    return mode != NULL && strcmp(mode, "rewrite") == 0;
}

Phrase pin_path(const char *file)
{
    return phrase("%s/tests/screens/%s", getenv("FELT_SOURCE"), file);
}

void pin_enter_home(const char *name)
{
    const Phrase home = phrase("%s/%s", test_home(), name);
    if (mkdir(home.text, 0700) != 0)
        fail_msg("%s cannot be made: do two scenes have one name?\n", home.text);
    assert_int_equal(chdir(home.text), 0);
    setenv("HOME", home.text, 1);
}

static bool holds(const char *path, const char *text)
{
    return access(path, F_OK) == 0 && strcmp(read_file(path), text) == 0;
}

bool pin_accepts(const char *file, const char *text)
{
    return is_rewriting() || holds(pin_path(file).text, text);
}

void pin_text(Pins *pins, const char *file, const char *text)
{
    const Phrase path = pin_path(file);
    if (holds(path.text, text))
        return;
    write_file(is_rewriting() ? path.text : ".now", text);
    if (is_rewriting())
        return;
    pins->differing++;
    fputs(shell("diff -uN -L 'tests/screens/%s' -L now '%s' .now", file, path.text).out, stderr);
}
