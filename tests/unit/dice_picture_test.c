/* What the dice, the shooter's hand and the banners leave on a surface. */
#include "test.h"
#include "tui/craps/dice.h"
#include "tui/kit/banner.h"

enum { MOST_DOTS = 400, SKIN = 223, SKIN_SHADE = 180, WHITE = 231, GAP_AND_SHADOW = 4 };

static Display display;

static Canvas bare_felt(int rows, int columns, Glyphs glyphs)
{
    Phrase error;
    display.art = display.art != NULL ? display.art : art_load("", &error);
    display.glyphs = glyphs;
    display.palette.colors = 256;
    for (Tone tone = 0; tone < TONE_COUNT; tone++)
        display.palette.numbers[tone] = theme_color(THEME_FELT, tone, 256);
    surface_resize(&display.surface, rows, columns);
    const Canvas canvas = {&display, {0, 0, rows, columns}, 0, 0, rows, columns, TONE_FELT};
    canvas_clear(canvas);
    return canvas_on(canvas, TONE_UNDER);
}

/* A dot is half a pixel wide. A letter counts as ink in all four of its cell's. */
static Tone dot_at(int y, int dot)
{
    static const wchar_t quarters[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const ScreenCell *cell = surface_at(&display.surface, y / 2, dot / 2);
    int shape = 0;
    while (shape < 15 && (Rune)quarters[shape] != cell->runes[0])
        shape++;
    return shape >> (y % 2 * 2 + dot % 2) & 1 ? cell->ink : cell->paper;
}

static bool seen[MOST_DOTS][MOST_DOTS];

typedef struct Blot {
    int top, bottom, left, right, dots;
} Blot;

static void spread(Blot *blot, int y, int dot)
{
    if (seen[y][dot] || (dot_at(y, dot) != TONE_BLACK && dot_at(y, dot) != TONE_RED))
        return;
    seen[y][dot] = true;
    *blot = (Blot){min32(blot->top, y), max32(blot->bottom, y + 1), min32(blot->left, dot),
                   max32(blot->right, dot + 1), blot->dots + 1};
    for (int i = 0; i < 9; i++)
        spread(blot, y + i / 3 - 1, dot + i % 3 - 1);
}

/* Each must be as wide as high, round if it has the pixels, and like the others. */
static int count_pips(void)
{
    int count = 0;
    int dots = 0;
    memset(seen, 0, sizeof seen);
    for (int y = 1; y < 2 * display.surface.rows - 1; y++)
        for (int dot = 1; dot < 2 * display.surface.columns - 1; dot++) {
            Blot pip = {y, y, dot, dot, 0};
            spread(&pip, y, dot);
            const int height = pip.bottom - pip.top;
            if (pip.dots == 0)
                continue;
            assert_int_equal(pip.right - pip.left, 2 * height);
            assert_true(height <= 2 || pip.dots < 2 * height * height);
            assert_true(count++ == 0 || pip.dots == dots);
            dots = pip.dots;
        }
    return count;
}

TEST(resting_dice_show_exactly_their_pips_at_every_size)
{
    for (int rows = 5; rows <= 20; rows++)
        for (int look = 0; look < 4 * DIE_FACES; look++) {
            const int face = 1 + look % DIE_FACES;
            const Roll roll = {{2, 2, rows, 4 * rows + 2}, 1, {face, face}, look};
            draw_roll(bare_felt(rows + 4, 4 * rows + 6, GLYPHS_ALL), &roll, 1);
            assert_int_equal(count_pips(), 2 * face);
        }
}

TEST(the_last_frame_of_a_tumble_differs_from_rest_only_at_the_edges)
{
    static bool was_pip[MOST_DOTS][MOST_DOTS];
    for (int look = 0; look < 96; look++) {
        const int rows = 7 + look % 14;
        const Roll roll = {{2, 2, rows, 4 * rows + 2}, 1, {2 + look % 5, 6}, look};
        int pips = 0;
        int changed = 0;
        for (int rests = 0; rests < 2; rests++) {
            draw_roll(bare_felt(rows + 4, 4 * rows + 6, GLYPHS_ALL), &roll, rests ? 1 : 0.99);
            for (int y = 0; y < 2 * display.surface.rows; y++)
                for (int dot = 0; dot < 2 * display.surface.columns; dot++) {
                    const bool is_pip = dot_at(y, dot) == TONE_BLACK;
                    pips += rests && is_pip;
                    changed += rests && is_pip != was_pip[y][dot];
                    was_pip[y][dot] = is_pip;
                }
        }
        assert_in_range(changed, 0, pips / 4);
    }
}

/* In dots, from the first to the last that has one of two colours. */
static int width_of(int one, int other)
{
    int left = MOST_DOTS;
    int right = 0;
    for (int y = 0; y < 2 * display.surface.rows; y++)
        for (int dot = 0; dot < 2 * display.surface.columns; dot++)
            if (dot_at(y, dot) == tone_of_color(one) || dot_at(y, dot) == tone_of_color(other)) {
                left = min32(left, dot);
                right = max32(right, dot + 1);
            }
    return max32(0, right - left);
}

TEST(the_hand_is_wider_than_its_two_dice_and_goes_away)
{
    static const int sizes[][3] = {{19, 53, 5}, {19, 53, 9}, {25, 93, 13}, {48, 160, 19}};
    for (int look = 0; look < 20; look++) {
        const int *size = sizes[look % 4];
        const Roll roll = {{5, 2, size[2], 4 * size[2]}, 1, {3, 4}, look, tone_of_seat(1)};
        Canvas felt = bare_felt(size[0], size[1], GLYPHS_ALL);
        draw_roll(felt, &roll, 0.28);
        const int hand = width_of(SKIN, SKIN_SHADE);
        assert_in_range(width_of(WHITE, WHITE), 30, hand);
        bool has_cuff = false;
        for (int dot = 0; dot < 2 * size[1]; dot++)
            has_cuff |= dot_at(2 * size[0] - 1, dot) == roll.sleeve;
        assert_true(has_cuff);
        canvas_clear(canvas_on(felt, TONE_FELT));
        draw_roll(felt, &roll, 1);
        assert_true(hand >= 2 * (dice_room(felt, size[2], 4 * size[2]).columns - GAP_AND_SHADOW));
        assert_int_equal(width_of(SKIN, SKIN_SHADE), 0);
    }
}

TEST(a_banner_keeps_a_margin_round_its_text)
{
    static const char *const titles[] = {"WINNER!", "NATURAL!", "SEVEN OUT", "CRAPS", "7", "过线"};
    for (int i = 0; i < 2 * COUNT_OF(titles); i++)
        for (int rows = 3; rows <= 7; rows++)
            for (int columns = 8; columns <= 90; columns++) {
                const Banner banner = {BANNER_BAND,          titles[i / 2], .mark = "*",
                                       .paper = TONE_YELLOW, .scale = 2,    .ink = TONE_BLACK};
                banner_draw(&banner, bare_felt(rows, columns, i % 2 ? GLYPHS_ASCII : GLYPHS_ALL),
                            1);
                int inked = 0;
                for (int y = 0; y < 2 * rows; y++)
                    for (int dot = 0; dot < 2 * columns; dot++)
                        if (dot_at(y, dot) == TONE_BLACK) {
                            assert_in_range(y, 1, 2 * rows - 2);
                            assert_in_range(dot, 2, 2 * columns - 3);
                            inked++;
                        } else {
                            assert_int_not_equal(dot_at(y, dot), TONE_UNDER);
                        }
                assert_true(inked > 0);
            }
}
