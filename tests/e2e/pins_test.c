/* Each scene and each transcript is a test. FELT_PART=1/4 takes every fourth, so that meson can run
 * the parts side by side. */
#include "scene.h"
#include "transcript.h"

#include <glob.h>

static void check(void **state)
{
    Pins pins = {0};
    char *source = *state;
    setenv("TZ", "UTC", 1);
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (strchr(source, '|') != NULL)
        pin_scene(&pins, source);
    else
        pin_transcript(&pins, source);
    if (pins.differing > 0)
        fail_msg("It differs. If that is meant, ./run pin rewrites it.\n");
}

static void add_test(const char *source)
{
    static long seen;
    const char *prefix = getenv("FELT_SCENE");
    char *parts = getenv("FELT_PART");
    const long part = parts != NULL ? strtol(parts, &parts, 10) : 1;
    const long count = parts != NULL ? strtol(parts + 1, NULL, 10) : 1;
    if ((prefix == NULL || strncmp(source, prefix, strlen(prefix)) == 0) &&
        seen++ % count == part - 1)
        test_register(__FILE__, strndup(source, strcspn(source, " |")), check, strdup(source));
}

__attribute__((constructor)) static void add_tests(void)
{
    FILE *scenes = fopen(pin_path("scenes.txt").text, "r");
    for (char line[4096]; scenes != NULL && fgets(line, sizeof line, scenes) != NULL;) {
        line[strcspn(line, "\n")] = '\0';
        if (line[0] != '\0' && line[0] != '#')
            add_test(line);
    }
    if (scenes != NULL)
        fclose(scenes);
    glob_t found = {0};
    glob(pin_path("transcripts/*.txt").text, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        add_test(strrchr(found.gl_pathv[i], '/') + 1);
    globfree(&found);
}
