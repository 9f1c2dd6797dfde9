#include "palette.h"

#include "curses_api.h"

#include <string.h>

/* The colour of each role in each theme. */

/* The first eight colours, which every colour terminal has. */
enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

typedef struct Colors {
    int16_t rich; /* Of 256; 0 leaves the role as the felt theme has it. */
    int16_t basic;
} Colors;

/* The basic green is too bright to read on, so with eight colours the felt is black. */
static const Colors FELT[TONE_COUNT] = {
    [TONE_SCREEN] = {233, BLACK},     [TONE_PANEL] = {235, BLACK},
    [TONE_RAIL] = {94, BLACK},        [TONE_RAIL_EDGE] = {136, BLACK},
    [TONE_PRINT_RED] = {203, RED},    [TONE_PRINT_FAINT] = {114, GREEN},
    [TONE_SEAT] = {81, CYAN},         [TONE_SEAT + 1] = {215, YELLOW},
    [TONE_SEAT + 2] = {213, MAGENTA}, [TONE_SEAT + 3] = {156, GREEN},
    [TONE_SEAT + 4] = {147, WHITE},   [TONE_SEAT + 5] = {229, WHITE},

    [TONE_FELT] = {22, BLACK},        [TONE_BAND] = {28, BLACK},
    [TONE_CARD] = {231, WHITE},       [TONE_CARD_EDGE] = {248, BLACK},
    [TONE_FOCUS] = {220, YELLOW},     [TONE_BUTTON] = {237, BLACK},
    [TONE_WIN] = {25, BLUE},          [TONE_LOSS] = {124, RED},
    [TONE_PUSH] = {238, BLACK},       [TONE_TEXT] = {253, WHITE},
    [TONE_BRIGHT] = {231, WHITE},     [TONE_STRONG] = {231, WHITE},
    [TONE_DIM] = {246, WHITE},        [TONE_GOLD] = {221, YELLOW},
    [TONE_GOOD] = {120, GREEN},       [TONE_BAD] = {210, RED},
    [TONE_PRINT] = {151, GREEN},      [TONE_LINE] = {108, GREEN},
    [TONE_ON_COLOR] = {231, WHITE},   [TONE_SPADES] = {16, BLACK},
    [TONE_HEARTS] = {160, RED},       [TONE_CLUBS] = {16, BLACK},
    [TONE_DIAMONDS] = {160, RED},     [TONE_BLACK] = {16, BLACK},
    [TONE_RED] = {160, RED},          [TONE_BLUE] = {25, BLUE},
    [TONE_YELLOW] = {220, YELLOW},    [TONE_OCHRE] = {130, BLACK},
    [TONE_GREEN] = {28, GREEN},       [TONE_PURPLE] = {91, MAGENTA},
    [TONE_CHIP_GREEN] = {40, GREEN},  [TONE_CHIP_BLACK] = {235, BLUE},
};

#define OWN                                                                                        \
    {                                                                                              \
        OWN_COLOR, OWN_COLOR                                                                       \
    }

/* The few inks that are not the terminal's own are middle tones, for light and dark alike. */
static const Colors TERMINAL[TONE_COUNT] = {
    [TONE_SCREEN] = OWN,
    [TONE_PANEL] = OWN,
    [TONE_RAIL] = OWN,
    [TONE_FELT] = OWN,
    [TONE_BAND] = OWN,
    [TONE_BUTTON] = OWN,
    [TONE_TEXT] = OWN,
    [TONE_BRIGHT] = OWN,
    [TONE_STRONG] = OWN,
    [TONE_PRINT] = OWN,
    [TONE_DIM] = {243, OWN_COLOR},
    [TONE_GOLD] = {130, MAGENTA},
    [TONE_GOOD] = {28, GREEN},
    [TONE_BAD] = {167, RED},
    [TONE_LINE] = {65, GREEN},
    [TONE_RAIL_EDGE] = OWN,
    [TONE_PRINT_RED] = {167, RED},
    [TONE_PRINT_FAINT] = {243, OWN_COLOR},
    [TONE_SEAT] = {32, BLUE},
    [TONE_SEAT + 1] = {166, RED},
    [TONE_SEAT + 2] = {163, MAGENTA},
    [TONE_SEAT + 3] = {64, GREEN},
    [TONE_SEAT + 4] = {99, CYAN},
    [TONE_SEAT + 5] = {136, MAGENTA},
};

static const Colors CONTRAST[TONE_COUNT] = {
    [TONE_SCREEN] = {16, BLACK},       [TONE_PANEL] = {16, BLACK},
    [TONE_CHIP_BLACK] = {240, BLUE},   [TONE_RAIL] = {238, BLACK},
    [TONE_RAIL_EDGE] = {250, BLACK},   [TONE_PRINT_RED] = {217, WHITE},
    [TONE_PRINT_FAINT] = {248, WHITE}, [TONE_FELT] = {16, BLACK},
    [TONE_BAND] = {235, BLACK},        [TONE_CARD_EDGE] = {16, BLACK},
    [TONE_FOCUS] = {226, YELLOW},      [TONE_WIN] = {19, BLUE},
    [TONE_LOSS] = {88, RED},           [TONE_TEXT] = {231, WHITE},
    [TONE_DIM] = {252, WHITE},         [TONE_GOLD] = {226, YELLOW},
    [TONE_GOOD] = {87, CYAN},          [TONE_BAD] = {217, WHITE},
    [TONE_PRINT] = {231, WHITE},       [TONE_LINE] = {248, WHITE},
    [TONE_HEARTS] = {124, RED},        [TONE_DIAMONDS] = {124, RED},
    [TONE_RED] = {124, RED},           [TONE_BLUE] = {19, BLUE},
    [TONE_OCHRE] = {16, BLACK},
};

/* No pair of meanings rests on red against green: the suits are black, orange, blue and a
 * bluish green, and gains and losses are blue and orange. */
static const Colors FOUR_COLOR[TONE_COUNT] = {
    [TONE_FELT] = {23, BLACK},        [TONE_BAND] = {24, BLACK},
    [TONE_CHIP_GREEN] = {117, CYAN},  [TONE_PRINT_RED] = {215, YELLOW},
    [TONE_PRINT_FAINT] = {116, CYAN}, [TONE_LINE] = {109, CYAN},
    [TONE_PRINT] = {152, CYAN},       [TONE_HEARTS] = {166, RED},
    [TONE_DIAMONDS] = {27, BLUE},     [TONE_CLUBS] = {29, MAGENTA},
    [TONE_GOOD] = {117, CYAN},        [TONE_BAD] = {214, YELLOW},
    [TONE_WIN] = {27, BLUE},          [TONE_LOSS] = {130, RED},
    [TONE_RED] = {166, RED},          [TONE_BLUE] = {27, BLUE},
};

int16_t theme_color(Theme theme, Tone tone, int32_t colors)
{
    static const Colors *const themes[] = {[THEME_FELT] = FELT,
                                           [THEME_TERMINAL] = TERMINAL,
                                           [THEME_CONTRAST] = CONTRAST,
                                           [THEME_FOUR_COLOR] = FOUR_COLOR};
    const Colors own = themes[theme][tone].rich != 0 ? themes[theme][tone] : FELT[tone];
    return (int16_t)(colors == 256 ? own.rich : own.basic);
}

/* Whether the role is stressed, which is all that is left of it without colour. */
static bool tone_is_bold(Tone tone)
{
    return tone == TONE_STRONG || tone == TONE_ON_COLOR || tone == TONE_GOLD || tone == TONE_GOOD ||
           tone == TONE_BAD;
}

/* From roles to the pairs of colours that curses takes. */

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
    memset(palette->numbers, 0, sizeof palette->numbers);
    if (!preferences->color || !has_colors() || start_color() != OK || COLORS < 8)
        return;
    const bool has_own = use_default_colors() == OK;
    palette->theme =
        preferences->theme == THEME_TERMINAL && !has_own ? THEME_FELT : preferences->theme;
    /* Direct-colour terminals number their colours in another way, but keep the first eight. */
    palette->colors = COLORS == 256 ? 256 : 8;
    palette_dress(palette, NULL);
}

void palette_dress(Palette *palette, const FeltColors *colors)
{
    int16_t *const numbers = palette->numbers;
    for (Tone tone = 0; tone < TONE_COUNT && palette->colors > 0; tone++)
        numbers[tone] = theme_color(palette->theme, tone, palette->colors);
    if (colors == NULL || palette->theme != THEME_FELT || palette->colors != 256)
        return;
    numbers[TONE_FELT] = colors->felt;
    numbers[TONE_BAND] = colors->band;
    numbers[TONE_PRINT] = colors->print;
    numbers[TONE_PRINT_FAINT] = colors->faint_print;
    numbers[TONE_PRINT_RED] = colors->red_print;
    numbers[TONE_LINE] = colors->line;
    numbers[TONE_RAIL] = colors->rail;
    /* The theme's own are chosen against green, and would sink into a blue or purple felt. */
    enum { BRIGHT_BLUE = 27, BRIGHT_PURPLE = 129 };
    numbers[TONE_BAD] = colors->red_print;
    numbers[TONE_WIN] = BRIGHT_BLUE;
    numbers[TONE_PURPLE] = BRIGHT_PURPLE;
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
    enum { BRIGHTEST = 231, PALE_SHADE = 249, DARK_SHADE = 233 };
    const int32_t color = palette_color(palette, tone);
    if (color == BRIGHTEST || color >= GREYS)
        return tone_of_color(color == BRIGHTEST ? PALE_SHADE : max32(GREYS, color - 6));
    int32_t darker = 0;
    for (int32_t weight = 1; weight <= SIDE * SIDE && color > CUBE; weight *= SIDE)
        darker += max32(0, (color - CUBE) / weight % SIDE - 1) * weight;
    return tone_of_color(darker > 0 ? CUBE + darker : color > CUBE ? DARK_SHADE : CUBE);
}

Tone palette_lightened(const Palette *palette, Tone tone)
{
    enum { LIGHTEST_GREY = 255 };
    int32_t color = palette_color(palette, tone);
    if (color >= GREYS)
        return tone_of_color(min32(color + 5, LIGHTEST_GREY));
    for (int32_t weight = 1; weight <= SIDE * SIDE; weight *= SIDE)
        color += (color - CUBE) / weight % SIDE < SIDE - 1 ? weight : 0;
    return tone_of_color(color);
}
