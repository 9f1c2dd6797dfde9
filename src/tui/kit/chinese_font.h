/* The Chinese that is printed large on the felt. */
#ifndef FELT_TUI_KIT_CHINESE_FONT_H
#define FELT_TUI_KIT_CHINESE_FONT_H

#include "felt/base/text.h"

enum { CHINESE_FONT_ROWS = 10 };

/* Rows parted by '/', with '#' for ink. NULL if the font lacks the character. */
const char *chinese_glyph(Rune character);

#endif
