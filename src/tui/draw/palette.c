#include "palette.h"

#include "tui/curses_api.h"

#include <stdlib.h>

enum { OWN = -1 }; /* The terminal's own colour. */

typedef struct ToneColors {
    int16_t felt;
    int16_t basic; /* Of eight. Their green is too bright to read on, so that felt is black. */
    bool bold;
} ToneColors;

static const ToneColors COLORS_OF[TONE_COUNT] = {
    [TONE_SCREEN] = {233, COLOR_BLACK, false},    [TONE_PANEL] = {235, COLOR_BLACK, false},
    [TONE_RAIL] = {52, COLOR_BLACK, false},       [TONE_FELT] = {22, COLOR_BLACK, false},
    [TONE_BAND] = {28, COLOR_BLACK, false},       [TONE_CARD] = {231, COLOR_WHITE, false},
    [TONE_CARD_EDGE] = {248, COLOR_BLACK, false}, [TONE_FOCUS] = {220, COLOR_YELLOW, false},
    [TONE_BUTTON] = {237, COLOR_BLACK, false},    [TONE_WIN] = {25, COLOR_BLUE, false},
    [TONE_LOSS] = {124, COLOR_RED, false},        [TONE_PUSH] = {238, COLOR_BLACK, false},
    [TONE_TEXT] = {253, COLOR_WHITE, false},      [TONE_BRIGHT] = {231, COLOR_WHITE, false},
    [TONE_STRONG] = {231, COLOR_WHITE, true},     [TONE_DIM] = {246, COLOR_WHITE, false},
    [TONE_GOLD] = {221, COLOR_YELLOW, true},      [TONE_GOOD] = {120, COLOR_GREEN, true},
    [TONE_BAD] = {210, COLOR_RED, true},          [TONE_PRINT] = {151, COLOR_GREEN, false},
    [TONE_LINE] = {65, COLOR_GREEN, false},       [TONE_ON_COLOR] = {231, COLOR_WHITE, true},
    [TONE_SPADES] = {16, COLOR_BLACK, false},     [TONE_HEARTS] = {160, COLOR_RED, false},
    [TONE_CLUBS] = {16, COLOR_BLACK, false},      [TONE_DIAMONDS] = {160, COLOR_RED, false},
    [TONE_BLACK] = {16, COLOR_BLACK, false},      [TONE_RED] = {160, COLOR_RED, false},
    [TONE_BLUE] = {25, COLOR_BLUE, false},        [TONE_YELLOW] = {220, COLOR_YELLOW, false},
    [TONE_OCHRE] = {130, COLOR_BLACK, false},     [TONE_GREEN] = {28, COLOR_GREEN, false},
    [TONE_PURPLE] = {91, COLOR_MAGENTA, false},
};

void palette_start(Palette *palette, const Preferences *preferences)
{
    *palette = (Palette){0};
    if (!preferences->color || !has_colors() || start_color() != OK || COLORS < 8)
        return;
    const bool has_own = use_default_colors() == OK;
    /* Direct-colour terminals number their colours in another way, but keep the first eight. */
    palette->colors = COLORS == 256 ? 256 : 8;
    for (Tone tone = 0; tone < TONE_COUNT; tone++) {
        const ToneColors *const colors = &COLORS_OF[tone];
        palette->numbers[tone] = (int16_t)(palette->colors == 256 ? colors->felt : colors->basic);
    }
    (void)has_own;
}

static int16_t pair_for(Palette *palette, Tone ink, Tone paper)
{
    /* Tones of one colour share a pair: eight-colour terminals have only 64. */
    for (Tone i = 0; i < TONE_COUNT; i++)
        for (Tone p = 0; p < TONE_COUNT; p++)
            if (palette->pairs[i][p] != 0 && palette->numbers[i] == palette->numbers[ink] &&
                palette->numbers[p] == palette->numbers[paper])
                return palette->pairs[i][p];
    if (palette->pair_count + 1 >= COLOR_PAIRS)
        return 0;
    init_pair(++palette->pair_count, palette->numbers[ink], palette->numbers[paper]);
    return palette->pair_count;
}

Style palette_style(Palette *palette, Tone ink, Tone paper)
{
    if (palette->colors == 0)
        return (Style){(COLORS_OF[ink].bold ? A_BOLD : 0) | (paper == TONE_FOCUS ? A_REVERSE : 0),
                       0};
    if (paper == TONE_FOCUS && ink >= TONE_TEXT)
        ink = TONE_BLACK; /* Nothing else can be read on the highlight. */
    if (palette->pairs[ink][paper] == 0)
        palette->pairs[ink][paper] = pair_for(palette, ink, paper);
    /* Leaving bold resets and resends every colour, so where colour can stress a thing, it does. */
    const bool bold = COLORS_OF[ink].bold &&
                      (palette->colors < 256 || ink == TONE_STRONG || ink == TONE_ON_COLOR);
    return (Style){bold ? A_BOLD : 0, palette->pairs[ink][paper]};
}
