#include "scene.h"
#include "transcript.h"

/* One test, so that a FELT_SCENE which matches neither kind is an error. */
TEST(screens_and_transcripts_are_as_pinned)
{
    Pins pins = {0};
    setenv("TZ", "UTC", 1);
    unsetenv("LINES");
    unsetenv("COLUMNS");
    unsetenv("LANGUAGE");
    pin_scenes(&pins);
    pin_transcripts(&pins);
    if (pins.seen == 0)
        fail_msg("No scene or transcript has a name that starts with FELT_SCENE.\n");
    if (pins.differing > 0)
        fail_msg("%d of %d differ. If that is meant, ./run pin rewrites them.\n", pins.differing,
                 pins.seen);
}
