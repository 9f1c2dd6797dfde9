/* The end of a round, in the print's place: between the dealer's cards and the players'. */
#include "casino_blackjack.h"
#include "tui/kit/banner.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"

#include <math.h>

enum { EMBLEM_PIXELS = 5, EMBLEM_GAP = 3, LARGEST_SCALE = 2 };

typedef struct Look {
    const char *words;
    Tone ink;
    Tone paper;       /* Where there is only a row for the words. */
    const char *mark; /* On each side of that row. */
    const char *emblem[EMBLEM_PIXELS];
} Look;

/* clang-format off */
static const Look LOOKS[MOMENT_COUNT] = {
    [MOMENT_NATURAL] = {N_("BLACKJACK!"), TONE_GOLD, TONE_FOCUS, "★★★",
                        {"..#..", "#####", ".###.", ".#.#.", "#...#"}},
    [MOMENT_DEALER_BUSTS] = {N_("DEALER BUSTS"), TONE_GOOD, TONE_WIN, "★",
                             {"#.#.#", ".###.", "##.##", ".###.", "#.#.#"}},
    [MOMENT_WIN] = {N_("WINNER"), TONE_BRIGHT, TONE_WIN, "▲",
                    {"..#..", ".###.", "#.#.#", "..#..", "..#.."}},
    [MOMENT_PUSH] = {N_("PUSH"), TONE_PRINT, TONE_PUSH, "=",
                     {".....", "#####", ".....", "#####", "....."}},
    [MOMENT_BUST] = {N_("BUST"), TONE_PRINT_RED, TONE_LOSS, "X",
                     {"#...#", ".#.#.", "..#..", ".#.#.", "#...#"}},
    [MOMENT_SURRENDER] = {N_("SURRENDER"), TONE_PRINT, TONE_PUSH, "~",
                          {"#####", "#####", "#####", "#....", "#...."}},
    [MOMENT_DEALER_NATURAL] = {N_("DEALER HAS 21"), TONE_BAD, TONE_LOSS, "!",
                               {"..#..", ".###.", "#####", "#.#.#", ".###."}},
    [MOMENT_LOSS] = {N_("DEALER WINS"), TONE_BAD, TONE_LOSS, "▼",
                     {"..#..", "..#..", "#.#.#", ".###.", "..#.."}},
};
/* clang-format on */

static void draw_in_one_row(Canvas print, const Look *look)
{
    const Phrase line = phrase("  %s  %s  %s  ", look->mark, _(look->words), look->mark);
    canvas_centred(canvas_on(print, look->paper), (print.rows - 1) / 2, TONE_ON_COLOR, line.text);
}

/* False if the font cannot show the words here. */
static bool draw_in_font(Canvas print, const Look *look, int32_t scale, int32_t shift)
{
    const int32_t width = large_width(print, _(look->words), scale);
    const int32_t spare = 2 * print.rows - EMBLEM_PIXELS * scale;
    if (width == 0 || width > print.columns || spare < 1)
        return false;
    const int32_t y = (spare + 1) / 2;
    const int32_t x = (print.columns - width) / 2 + shift;
    const int32_t reach = (EMBLEM_PIXELS + EMBLEM_GAP) * scale;
    const Sprite emblem = {look->emblem, EMBLEM_PIXELS, "#", &look->ink};
    if (canvas_is_solid(print) && scale > 1)
        draw_large(print, y + 1, x + 1, palette_shaded(&print.display->palette, TONE_FELT),
                   _(look->words), scale);
    draw_large(print, y, x, look->ink, _(look->words), scale);
    if (width + 2 * reach <= print.columns) {
        pixels_sprite(print, y, x - reach, emblem, scale);
        pixels_sprite(print, y, x + width + EMBLEM_GAP * scale, emblem, scale);
    }
    return true;
}

static void draw_words(const Felt *felt, double progress)
{
    enum { SHAKES = 3, SHAKE_COLUMNS = 3 };
    const Moment moment = felt->outcome.moment;
    const Canvas print = canvas_part(felt->canvas, felt->layout.print);
    /* A bust shudders; anything else opens from the middle. */
    const bool shudders = moment == MOMENT_BUST;
    const int32_t shift =
        shudders ? between(0, SHAKE_COLUMNS, sin(progress * SHAKES * 2 * M_PI) * (1 - progress))
                 : 0;
    const int32_t closed =
        shudders ? 0 : between(print.columns / 2, 0, ease_out(fmin(1, 2 * progress)));
    Canvas opening = print;
    opening.clip =
        canvas_part(print, (Rect){0, closed, print.rows, print.columns - 2 * closed}).clip;
    for (int32_t scale = LARGEST_SCALE; scale > 0; scale--)
        if (draw_in_font(opening, &LOOKS[moment], scale, shift))
            return;
    if (print.rows > 0)
        draw_in_one_row(opening, &LOOKS[moment]);
}

/* They keep below the words. */
static void draw_glints_round(const Felt *felt, const HandPlace *place, double progress)
{
    const Rect cards = place->cards;
    const int32_t top = felt->layout.print.row + felt->layout.print.rows;
    const Canvas below = canvas_part(
        felt->canvas, (Rect){top, 0, felt->canvas.rows - top - 1, felt->canvas.columns});
    draw_sparkles(below,
                  (Rect){cards.row - top - 2, cards.column - 2 * cards.rows, cards.rows + 4,
                         cards.columns + 4 * cards.rows},
                  progress);
}

static void draw_celebration(const Felt *felt, double progress)
{
    const Rect print = felt->layout.print;
    const Moment moment = felt->outcome.moment;
    if (moment == MOMENT_NATURAL)
        draw_confetti(canvas_part(felt->canvas, (Rect){0, 0, print.row, felt->canvas.columns}),
                      tone_of_seat(felt->outcome.seat), progress);
    if (moment == MOMENT_DEALER_BUSTS)
        draw_sparkles(felt->canvas, (Rect){0, 0, print.row, felt->canvas.columns}, progress);
    for (int32_t seat = 0; seat < felt->game->bank.seat_count; seat++)
        for (int32_t i = 0; i < felt->game->seats[seat].hand_count; i++)
            if (felt->game->seats[seat].hands[i].gain > 0)
                draw_glints_round(felt, &felt->layout.hands[seat][i], progress);
}

void draw_moment(const Felt *felt)
{
    const double progress = settling_progress(felt->scene);
    if (felt->outcome.moment == MOMENT_NONE || progress <= 0)
        return;
    draw_words(felt, progress);
    if (felt->outcome.hands > 0 && !felt->layout.is_list)
        draw_celebration(felt, progress);
}
