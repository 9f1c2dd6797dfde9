/* Drawing names a role; the palette turns it into what this terminal can show. */
#ifndef FELT_TUI_KIT_PALETTE_H
#define FELT_TUI_KIT_PALETTE_H

#include "felt/options/options.h"

typedef enum Tone {
    /* Backgrounds. */
    TONE_SCREEN,
    TONE_PANEL,
    TONE_RAIL,
    TONE_FELT,
    TONE_BAND, /* A second shade of felt. */
    TONE_CARD,
    TONE_CARD_EDGE,
    TONE_FOCUS,
    TONE_BUTTON,
    TONE_WIN,
    TONE_LOSS,
    TONE_PUSH,
    /* Text. */
    TONE_TEXT,
    TONE_BRIGHT,
    TONE_STRONG,
    TONE_DIM,
    TONE_GOLD,
    TONE_GOOD,
    TONE_BAD,
    TONE_PRINT, /* What is printed on the felt. */
    TONE_LINE,
    TONE_ON_COLOR,
    /* On cards, in the order of Suit. */
    TONE_SPADES,
    TONE_HEARTS,
    TONE_CLUBS,
    TONE_DIAMONDS,
    TONE_BLACK,
    TONE_RED,
    TONE_BLUE,
    TONE_YELLOW,
    TONE_OCHRE, /* Yellow for thin strokes, which must be darker to be seen on white. */
    TONE_GREEN,
    TONE_PURPLE,
    TONE_COUNT
} Tone;

typedef struct Palette {
    int32_t colors; /* 0, 8 or 256. */
    bool own_background;
    int16_t numbers[TONE_COUNT];
    int16_t pair_count;
    int16_t pairs[TONE_COUNT][TONE_COUNT];
} Palette;

typedef struct Style {
    uint32_t attributes;
    int16_t pair;
} Style;

void palette_start(Palette *palette, const Preferences *preferences);
Style palette_style(Palette *palette, Tone ink, Tone paper);

#endif
