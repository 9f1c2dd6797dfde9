/* Drawing names a role; the palette turns it into what this terminal can show. */
#ifndef FELT_TUI_KIT_PALETTE_H
#define FELT_TUI_KIT_PALETTE_H

#include "felt/art/room.h"
#include "felt/options/options.h"

typedef enum Tone {
    /* Backgrounds. */
    TONE_SCREEN,
    TONE_PANEL,
    TONE_RAIL,
    TONE_RAIL_EDGE,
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
    TONE_PRINT_RED,
    TONE_PRINT_FAINT,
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
    TONE_CHIP_GREEN,
    TONE_CHIP_BLACK,
    /* Each player's own, as ink or as a background under TONE_BLACK. */
    TONE_SEAT,
    TONE_COUNT = TONE_SEAT + MAX_SEATS,
    TONE_UNDER, /* As a background: whatever has been drawn there. */
    TONE_XTERM, /* And on: the 256 colours by number, for pictures. */
    TONE_LAST = TONE_XTERM + 255
} Tone;

static inline Tone tone_of_seat(int32_t seat)
{
    return (Tone)(TONE_SEAT + seat);
}

static inline Tone tone_of_color(int32_t number)
{
    return (Tone)(TONE_XTERM + number);
}

enum { COLOR_PLACES = 257 }; /* The terminal's own comes first. */

typedef struct Palette {
    int32_t colors; /* 0, 8 or 256. */
    Theme theme;
    int16_t numbers[TONE_COUNT];
    int32_t pair_count;
    bool ran_out; /* Of pairs, since they were last forgotten. */
    int16_t pairs[COLOR_PLACES][COLOR_PLACES];
} Palette;

typedef struct Style {
    uint32_t attributes;
    int16_t pair;
} Style;

void palette_start(Palette *palette, const Preferences *preferences);

/* Changes the felt, or with NULL restores it. Other themes are chosen for their colours, and keep
 * them. */
void palette_dress(Palette *palette, const FeltColors *colors);

/* Makes pairs as they are needed, and gives the nearest once they have run out. Till then art is
 * shown in exactly its colours; text is kept readable. */
Style palette_style(Palette *palette, Tone ink, Tone paper, bool is_art);

/* Frees every pair, so all that is on screen must be shown again. */
void palette_forget_pairs(Palette *palette);

int32_t palette_color(const Palette *palette, Tone tone);

/* How unlike two tones are: 0 for the same colour. */
int32_t palette_distance(const Palette *palette, Tone one, Tone other);

/* The tone of a shadow that falls on this one. */
Tone palette_shaded(const Palette *palette, Tone tone);

/* One step up the ramp of greys, or along each edge of the cube of colours. */
Tone palette_lightened(const Palette *palette, Tone tone);

enum { OWN_COLOR = -1 }; /* The terminal's own. */

/* `colors` is 8 or 256. */
int16_t theme_color(Theme theme, Tone tone, int32_t colors);

#endif
