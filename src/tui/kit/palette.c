#include "palette.h"

#include "curses_api.h"
#include "themes.h"

#include <string.h>

/* Without extended colours a cell has one byte for its pair, whatever COLOR_PAIRS says. */
#if defined(NCURSES_EXT_COLORS) && NCURSES_EXT_COLORS
enum { MOST_PAIRS = INT16_MAX };
#else
enum { MOST_PAIRS = 256 };
#endif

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

/* xterm's colours from 16 are a cube of six steps a side, and then 24 greys. */
enum { CUBE = 16, SIDE = 6, GREYS = 232 };

/* The red, green or blue in a colour, for a `weight` of 36, 6 or 1. */
static int32_t level_of(int32_t color, int32_t weight)
{
    const int32_t step = max32(0, color - CUBE) / weight % SIDE;
    return color >= GREYS ? 8 + 10 * (color - GREYS) : step > 0 ? 55 + 40 * step : 0;
}

static int32_t color_distance(int32_t one, int32_t other)
{
    int32_t distance = 0;
    for (int32_t weight = 1; weight <= SIDE * SIDE && one != other; weight *= SIDE) {
        const int32_t gap = level_of(one, weight) - level_of(other, weight);
        distance += gap * gap;
    }
    return distance;
}

static int16_t nearest_pair(const Palette *palette, int32_t ink, int32_t paper)
{
    int16_t nearest = 0;
    int32_t least = INT32_MAX;
    for (int32_t pair = 1; pair <= palette->pair_count; pair++) {
        int16_t its_ink = 0;
        int16_t its_paper = 0;
        pair_content((int16_t)pair, &its_ink, &its_paper);
        const int32_t distance = color_distance(ink, its_ink) + color_distance(paper, its_paper);
        if (distance < least) {
            least = distance;
            nearest = (int16_t)pair;
        }
    }
    return nearest;
}

/* Art leaves the last few pairs to text, which must keep its own colours to be read. */
static int16_t pair_for(Palette *palette, int32_t ink, int32_t paper, bool is_art)
{
    int16_t *const pair = &palette->pairs[paper + 1][ink + 1];
    if (*pair != 0)
        return *pair;
    const int32_t most = min32(COLOR_PAIRS, MOST_PAIRS);
    if (palette->pair_count + 1 >= (is_art ? most - most / 8 : most)) {
        palette->ran_out = true;
        return nearest_pair(palette, ink, paper);
    }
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
    return (Style){bold ? A_BOLD : 0, pair_for(palette, palette_color(palette, ink),
                                               palette_color(palette, paper), is_art)};
}

int32_t palette_distance(const Palette *palette, Tone one, Tone other)
{
    return color_distance(palette_color(palette, one), palette_color(palette, other));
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
