/* The colour of each role in each theme. */
#ifndef FELT_TUI_KIT_THEMES_H
#define FELT_TUI_KIT_THEMES_H

#include "palette.h"

enum { OWN_COLOR = -1 }; /* The terminal's own. */

/* `colors` is 8 or 256. */
int16_t theme_color(Theme theme, Tone tone, int32_t colors);

/* Whether the role is stressed, which is all that is left of it without colour. */
bool tone_is_bold(Tone tone);

#endif
