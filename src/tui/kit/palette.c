#include "palette.h"

#include "curses_api.h"
#include "themes.h"

#include <string.h>

void palette_start(Palette *palette, const Preferences *preferences)
{
    if (palette->pair_count > 0)
        palette_forget_pairs(palette);
    palette->colors = 0;
    palette->own_background = false;
    memset(palette->numbers, 0, sizeof palette->numbers);
    if (!preferences->color || !has_colors() || start_color() != OK || COLORS < 8)
        return;
    const bool has_own = use_default_colors() == OK;
    const Theme theme =
        preferences->theme == THEME_TERMINAL && !has_own ? THEME_FELT : preferences->theme;
    /* Direct-colour terminals number their colours in another way, but keep the first eight. */
    palette->colors = COLORS == 256 ? 256 : 8;
    palette->own_background = theme == THEME_TERMINAL;
    for (Tone tone = 0; tone < TONE_COUNT; tone++)
        palette->numbers[tone] = theme_color(theme, tone, palette->colors);
}

void palette_forget_pairs(Palette *palette)
{
    memset(palette->pairs, 0, sizeof palette->pairs);
    palette->pair_count = 0;
    palette->ran_out = false;
}

int32_t palette_color(const Palette *palette, Tone tone)
{
    return tone >= TONE_XTERM ? (int32_t)(tone - TONE_XTERM) : palette->numbers[tone];
}

static int16_t pair_for(Palette *palette, int32_t ink, int32_t paper)
{
    int16_t *const pair = &palette->pairs[paper + 1][ink + 1];
    if (*pair != 0)
        return *pair;
    palette->ran_out |= palette->pair_count + 1 >= min32(COLOR_PAIRS, INT16_MAX);
    if (palette->ran_out)
        return 0;
    *pair = (int16_t)++palette->pair_count;
    init_pair(*pair, (int16_t)ink, (int16_t)paper);
    return *pair;
}

Style palette_style(Palette *palette, Tone ink, Tone paper, bool is_art)
{
    if (palette->colors == 0)
        return (Style){(tone_is_bold(ink) ? A_BOLD : 0) | (paper == TONE_FOCUS ? A_REVERSE : 0), 0};
    if (paper == TONE_FOCUS && ink >= TONE_TEXT && !is_art)
        ink = TONE_BLACK; /* Nothing else can be read on the highlight. */
    /* Leaving bold resets and resends every colour, so where colour can stress a thing, it does. */
    const bool is_suit = ink >= TONE_SPADES && ink <= TONE_DIAMONDS;
    const bool bold =
        !is_art && (palette->colors == 256 ? ink == TONE_STRONG || is_suit : tone_is_bold(ink));
    return (Style){bold ? A_BOLD : 0,
                   pair_for(palette, palette_color(palette, ink), palette_color(palette, paper))};
}

/* xterm's colours from 16 are a cube of six steps a side, and then 24 greys. */
enum { CUBE = 16, SIDE = 6, GREYS = 232 };

/* The red, green or blue in a colour, for a `weight` of 36, 6 or 1. */
static int32_t level_of(int32_t color, int32_t weight)
{
    const int32_t step = max32(0, color - CUBE) / weight % SIDE;
    return color >= GREYS ? 8 + 10 * (color - GREYS) : step > 0 ? 55 + 40 * step : 0;
}

int32_t palette_distance(const Palette *palette, Tone one, Tone other)
{
    int32_t distance = 0;
    for (int32_t weight = 1; weight <= SIDE * SIDE && one != other; weight *= SIDE) {
        const int32_t gap = level_of(palette_color(palette, one), weight) -
                            level_of(palette_color(palette, other), weight);
        distance += gap * gap;
    }
    return distance;
}

Tone palette_shaded(const Palette *palette, Tone tone)
{
    enum { WHITE = 231, PALE_SHADE = 249, DARK_SHADE = 233 };
    const int32_t color = palette_color(palette, tone);
    if (color == WHITE || color >= GREYS)
        return tone_of_color(color == WHITE ? PALE_SHADE : max32(GREYS, color - 6));
    int32_t darker = 0;
    for (int32_t weight = 1; weight <= SIDE * SIDE && color > CUBE; weight *= SIDE)
        darker += max32(0, (color - CUBE) / weight % SIDE - 1) * weight;
    return tone_of_color(darker > 0 ? CUBE + darker : color > CUBE ? DARK_SHADE : CUBE);
}
