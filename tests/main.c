/* Runs the tests of the file named by the first argument; the second may name one test. */
#include "test.h"

#include "felt/options/scripts.h"
#include "felt/store/files.h"

#include <locale.h>
#include <unistd.h>

static struct CMUnitTest *tests;
static const char **files;
ScriptCache test_scripts;
static int test_count;
static Phrase home;
static Buffer file_text;

static int enter_home(void **state)
{
    (void)state;
    home = phrase("%s/felt-test-XXXXXX", getenv("TMPDIR") != NULL ? getenv("TMPDIR") : "/tmp");
    return mkdtemp(home.text) == NULL || chdir(home.text) != 0 || setenv("HOME", home.text, 1) != 0;
}

void (*test_clean_up)(void);

static int leave_home(void **state)
{
    (void)state;
    if (test_clean_up != NULL)
        test_clean_up();
    flush_finish(); /* Or its thread may still be renaming files in there. */
    return chdir("/") != 0 || system(phrase("rm -rf '%s'", home.text).text) != 0;
}

void test_register(const char *file, const char *name, CMUnitTestFunction function, void *state)
{
    static size_t test_capacity, file_capacity;
    tests = grow(tests, &test_capacity, (size_t)test_count + 1, sizeof *tests);
    files = grow(files, &file_capacity, (size_t)test_count + 1, sizeof *files);
    files[test_count] = strrchr(file, '/') + 1;
    tests[test_count++] = (struct CMUnitTest){name, function, enter_home, leave_home, state};
}

const char *test_home(void)
{
    return home.text;
}

void check_text(const char *text, const char *part, int wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "\"%s\" should%s be in:\n%.6000s\n", part, wanted ? "" : " not", text);
    _fail(file, line);
}

void check_near(double value, double expected, double tolerance, const char *file, int line)
{
    if (fabs(value - expected) <= tolerance)
        return;
    fprintf(stderr, "%.12g is not within %g of %.12g\n", value, tolerance, expected);
    _fail(file, line);
}

int count_of_text(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part))
        count++;
    return count;
}

void write_file(const char *path, const char *text)
{
    assert_int_equal(system(phrase("mkdir -p \"$(dirname '%s')\"", path).text), 0);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

const char *read_file(const char *path)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    buffer_clear(&file_text);
    char chunk[4096];
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_put(&file_text, chunk, length);
    fclose(file);
    return buffer_text(&file_text);
}

int main(int argc, char **argv)
{
    static const char *const unwanted[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "NO_COLOR",
                                           "ESCDELAY", "LANGUAGE"};
    for (int i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("LC_ALL", "C.UTF-8", 1);
    setlocale(LC_CTYPE, "");
    Buffer path = {0};
    buffer_add(&path, "%s:%s", getenv("FELT_BUILD"), getenv("PATH"));
    setenv("PATH", buffer_text(&path), 1);
    buffer_free(&path);
    int chosen = 0;
    for (int i = 0; i < test_count && argc > 1; i++)
        if (strcmp(files[i], argv[1]) == 0 && (argc < 3 || strcmp(tests[i].name, argv[2]) == 0)) {
            const struct CMUnitTest test = tests[i];
            tests[i] = tests[chosen];
            tests[chosen++] = test;
        }
    if (chosen == 0)
        fputs("No test has that file and name.\n", stderr);
    return chosen == 0 || _cmocka_run_group_tests(argv[1], tests, (size_t)chosen, NULL, NULL) != 0;
}
