#include "themes.h"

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
    [TONE_PRINT_RED] = {203, RED},    [TONE_PRINT_FAINT] = {71, GREEN},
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
    [TONE_FELT] = {23, BLACK},       [TONE_BAND] = {24, BLACK},
    [TONE_CHIP_GREEN] = {117, CYAN}, [TONE_PRINT_RED] = {215, YELLOW},
    [TONE_PRINT_FAINT] = {73, CYAN}, [TONE_LINE] = {109, CYAN},
    [TONE_PRINT] = {152, CYAN},      [TONE_HEARTS] = {166, RED},
    [TONE_DIAMONDS] = {27, BLUE},    [TONE_CLUBS] = {29, MAGENTA},
    [TONE_GOOD] = {117, CYAN},       [TONE_BAD] = {214, YELLOW},
    [TONE_WIN] = {27, BLUE},         [TONE_LOSS] = {130, RED},
    [TONE_RED] = {166, RED},         [TONE_BLUE] = {27, BLUE},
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

bool tone_is_bold(Tone tone)
{
    return tone == TONE_STRONG || tone == TONE_ON_COLOR || tone == TONE_GOLD || tone == TONE_GOOD ||
           tone == TONE_BAD;
}
