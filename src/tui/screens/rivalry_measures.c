/* The figures that a rivalry's page sets side by side. */
#include "rivalry_parts.h"

#include <math.h>

typedef struct Figure {
    Phrase text;
    double size;
} Figure;

static Figure rounds_won(const Rivalry *rivalry, int32_t seat)
{
    const int64_t won = rivalry->rivals[seat].tally.won;
    return (Figure){grouped(won), (double)won};
}

static Figure present_streak(const Rivalry *rivalry, int32_t seat)
{
    const Streak streak = rivalry->rivals[seat].present;
    return (Figure){streak_text(streak), (double)streak.least};
}

static Figure best_streak(const Rivalry *rivalry, int32_t seat)
{
    const Streak streak = rivalry->rivals[seat].best;
    return (Figure){streak_text(streak), (double)streak.least};
}

static Figure accuracy(const Rivalry *rivalry, int32_t seat)
{
    const SeatTally *const tally = &rivalry->rivals[seat].tally;
    return (Figure){accuracy_text(tally),
                    tally->decisions > 0 ? 1 - (double)tally->mistakes / (double)tally->decisions
                                         : 0};
}

/* The bars are drawn to the scale of the largest figure, or of `least_full` if that is more. */
static void add_measure(Measures *measures, const Rivalry *rivalry, const char *label,
                        Figure (*figure_of)(const Rivalry *rivalry, int32_t seat),
                        double least_full)
{
    Measure *const measure = &measures->at[measures->count++];
    double full = least_full;
    measure->label = label;
    for (int32_t seat = 0; seat < rivalry->count; seat++)
        full = fmax(full, figure_of(rivalry, seat).size);
    for (int32_t seat = 0; seat < rivalry->count; seat++) {
        const Figure figure = figure_of(rivalry, seat);
        measure->texts[seat] = figure.text;
        measure->shares[seat] = fmax(0, figure.size / full);
    }
}

Measures measures_of_rivalry(const Rivalry *rivalry)
{
    double longest = 1;
    for (int32_t seat = 0; seat < rivalry->count; seat++)
        longest = fmax(longest, best_streak(rivalry, seat).size);
    Measures measures = {0};
    add_measure(&measures, rivalry, C_("column", "rounds"), rounds_won, 1);
    add_measure(&measures, rivalry, C_("column", "streak now"), present_streak, longest);
    add_measure(&measures, rivalry, C_("column", "best streak"), best_streak, longest);
    if (game_has(rivalry->game, TRAIT_CARDS))
        add_measure(&measures, rivalry, C_("column", "accuracy"), accuracy, 1);
    return measures;
}
