#include "moments.h"

#include "felt/base/rng.h"
#include "tui/kit/pixels.h"
#include "tui/kit/widgets.h"

enum { CELLS_A_SPARKLE = 22, CELLS_A_SCRAP = 14 };

/* Only bare felt takes one. */
static bool is_bare(Canvas canvas, int32_t row, int32_t column)
{
    const ScreenCell *const cell = canvas_cell(canvas, row, column);
    return cell != NULL && cell->runes[0] == ' ' && cell->paper == TONE_FELT;
}

void draw_sparkles(Canvas canvas, Rect area, double progress)
{
    static const Rune glints[] = {L'·', '+', L'★', '*'};
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < area.rows * area.columns / CELLS_A_SPARKLE; i++) {
        const int32_t row =
            area.row + between(area.rows / 2, (int32_t)rng_below(&rng, (uint32_t)area.rows),
                               ease_out(progress));
        const int32_t column =
            area.column + between(area.columns / 2,
                                  (int32_t)rng_below(&rng, (uint32_t)area.columns),
                                  ease_out(progress));
        if (is_bare(canvas, row, column))
            canvas_rune(canvas, row, column, i % 3 == 0 ? TONE_BRIGHT : TONE_GOLD,
                        glints[(i + between(0, 3, progress)) % COUNT_OF(glints)]);
    }
}

void draw_confetti(Canvas canvas, Tone winner, double progress)
{
    const Tone tones[] = {winner, TONE_GOLD, winner, TONE_BRIGHT, TONE_PRINT_RED};
    Rng rng = rng_seeded(2);
    for (int32_t i = 0; i < canvas.rows * canvas.columns / CELLS_A_SCRAP; i++) {
        const int32_t end = (int32_t)rng_below(&rng, 2 * (uint32_t)canvas.rows);
        const int32_t y = between(end - 2 * canvas.rows - i % 9, end, ease_out(progress));
        const int32_t x = (int32_t)rng_below(&rng, (uint32_t)canvas.columns) + (y + i) / 4 % 2;
        const Tone tone = tones[i % COUNT_OF(tones)];
        if (y < 0 || !is_bare(canvas, y / 2, x))
            continue;
        if (canvas_is_solid(canvas))
            canvas_rune(canvas, y / 2, x, tone,
                        (const Rune[]){L'▘', L'▝', L'▖', L'▗'}[y % 2 * 2 + i % 2]);
        else if (i % 3 == 0)
            canvas_rune(canvas, y / 2, x, tone, i % 2 == 0 ? '*' : '+');
    }
}
