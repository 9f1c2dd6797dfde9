/* Cards, drawn with no terminal and read back dot by dot. */
#include "support.h"
#include "tui/blackjack/cards.h"

#include <wchar.h>

enum { ROWS = 22, COLUMNS = 60 };

typedef enum Look { LOOK_PIXELS, LOOK_ASCII, LOOK_NO_COLOR, LOOK_COUNT } Look;

static Display display;

static Canvas bare_felt(Look look, Theme theme)
{
    Phrase error;
    if (display.art == NULL)
        display.art = art_load("", &error);
    display.glyphs = look == LOOK_ASCII ? GLYPHS_ASCII : GLYPHS_ALL;
    display.palette.colors = look == LOOK_NO_COLOR ? 0 : 256;
    for (Tone tone = 0; tone < TONE_COUNT; tone++)
        display.palette.numbers[tone] = theme_color(theme, tone, 256);
    surface_resize(&display.surface, ROWS, COLUMNS);
    const Canvas canvas = {&display, {0, 0, ROWS, COLUMNS}, 0, 0, ROWS, COLUMNS, TONE_UNDER};
    canvas_clear(canvas_on(canvas, TONE_FELT));
    return canvas;
}

/* Text counts as bare card. */
static Tone dot_at(int y, int dot)
{
    static const wchar_t quarters[] = L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const ScreenCell *cell = surface_at(&display.surface, y / 2, dot / 2);
    const wchar_t *shape = wcschr(quarters, (wchar_t)cell->runes[0]);
    if (shape == NULL || (!cell->is_art && cell->paper != TONE_FELT))
        return TONE_CARD;
    return (shape - quarters) >> (y % 2 * 2 + dot % 2) & 1 ? cell->ink : cell->paper;
}

static bool counted[2 * ROWS][2 * COLUMNS];

/* The dots of this tone that are joined to this one. */
static int patch_at(int y, int dot, Tone tone)
{
    if (y < 0 || dot < 0 || y >= 2 * ROWS || dot >= 2 * COLUMNS || counted[y][dot] ||
        dot_at(y, dot) != tone)
        return 0;
    counted[y][dot] = true;
    return 1 + patch_at(y - 1, dot, tone) + patch_at(y + 1, dot, tone) +
           patch_at(y, dot - 1, tone) + patch_at(y, dot + 1, tone);
}

/* `*area` is the dots of every pip so far, which must not differ; 1 for a character. */
static int count_pips(CardSize size, Suit suit, int *area)
{
    const int first_dot = size == CARD_HUGE ? 12 : 0; /* Past its painted rank. */
    const char *symbol = suit_symbol(suit);
    const Rune pip = text_next(&symbol);
    const Rune shown = display.glyphs == GLYPHS_ASCII ? (Rune)rune_to_ascii(pip) : pip;
    int count = 0;
    memset(counted, 0, sizeof counted);
    for (int y = 0; y < 2 * ROWS; y++)
        for (int dot = first_dot; dot < 2 * COLUMNS; dot++) {
            const ScreenCell *cell = surface_at(&display.surface, y / 2, dot / 2);
            const bool is_character =
                y % 2 + dot % 2 == 0 && cell->runes[0] == shown && cell->paper == TONE_CARD;
            const int dots = is_character ? 1 : patch_at(y, dot, TONE_SPADES + suit);
            if (dots > 0 && *area > 0)
                assert_int_equal(dots, *area);
            *area = dots > 0 ? dots : *area;
            count += dots > 0;
        }
    return count;
}

TEST(every_number_card_of_a_size_has_its_count_of_the_same_pip)
{
    for (Look look = 0; look < LOOK_COUNT; look++)
        for (CardSize size = look == LOOK_PIXELS ? CARD_NORMAL : CARD_COMPACT; size <= CARD_HUGE;
             size++)
            for (Suit suit = 0; suit < SUIT_COUNT; suit++)
                for (int rank = 2, area = 0; rank <= RANK_TEN; rank++) {
                    draw_card(bare_felt(look, THEME_FELT), 0, 0, size, card_of(rank, suit));
                    const int pips =
                        count_pips(look == LOOK_PIXELS ? size : CARD_NORMAL, suit, &area);
                    if (pips != rank)
                        fail_msg("look %d, size %d, suit %d: a %d has %d pips", look, size, suit,
                                 rank, pips);
                }
}

/* The white of a card, from the middle of its left margin. */
static int white_of(Rect card)
{
    return patch_at(2 * card.row + card.rows + 1, 2 * card.column + 1, TONE_CARD);
}

TEST(neighbours_never_merge_when_they_touch_overlap_or_step)
{
    static const Theme themes[] = {THEME_FELT, THEME_CONTRAST, THEME_FOUR_COLOR};
    for (int i = 0; i < COUNT_OF(themes); i++)
        for (CardSize size = CARD_SMALL; size <= CARD_HUGE; size++)
            for (int row = 0; row <= (size == CARD_COMPACT ? 1 : 2); row++)
                for (int step = card_strip(size); step <= card_shape(bare_felt(0, 0), size).columns;
                     step++) {
                    const Canvas felt = bare_felt(LOOK_PIXELS, themes[i]);
                    draw_card(felt, 1, 0, size, card_of(2, SUIT_HEARTS));
                    draw_card(felt, row, step, size, card_of(3, SUIT_HEARTS));
                    memset(counted, 0, sizeof counted);
                    assert_true(white_of(card_area(felt, size, 1, 0)) > 0);
                    if (white_of(card_area(felt, size, row, step)) == 0)
                        fail_msg("size %d merges at row %d, column %d", size, row, step);
                }
}

TEST(the_index_of_a_covered_card_can_be_read)
{
    for (Look look = 0; look < LOOK_COUNT; look++)
        for (CardSize size = CARD_SMALL; size < CARD_HUGE; size++) {
            const Canvas felt = bare_felt(look, THEME_FELT);
            const int row = look == LOOK_PIXELS && size == CARD_COMPACT ? 0 : 1;
            const int step = card_strip(size);
            draw_card(felt, 0, 0, size, card_of(RANK_TEN, SUIT_HEARTS));
            draw_card(felt, 0, step, size, card_of(9, SUIT_SPADES));
            draw_card(felt, 0, 2 * step, size, card_of(2, SUIT_CLUBS));
            assert_int_equal(canvas_cell(felt, row, 1)->runes[0], '1');
            assert_int_equal(canvas_cell(felt, row, 2)->runes[0], '0');
            assert_int_equal(canvas_cell(felt, row, step + 1)->runes[0], '9');
            assert_int_equal(canvas_cell(felt, row, step + 2)->runes[0],
                             look == LOOK_ASCII ? 'S' : L'♠');
        }
}
