/* An exhaustive search of the round, with every card face up. */
#include "duel_search.h"

#include <math.h>

static int32_t triple_index(const Side *side)
{
    const int32_t *const drawn = side->drawn;
    return drawn[2] * (drawn[2] + 1) * (drawn[2] + 2) / 6 + drawn[1] * (drawn[1] + 1) / 2 +
           drawn[0];
}

static bool is_finished(const Side *side)
{
    return side->stood || side->count == DUEL_CARD_LIMIT || points_total(side->points) >= BLACKJACK;
}

static double best_value(DuelSearch *search, int32_t seat, const Side *me, const Side *them);

/* For `me`, who has just decided. */
static double value_after(DuelSearch *search, int32_t seat, const Side *me, const Side *them)
{
    if (search->unseen.total > 0 && !is_finished(them))
        return -best_value(search, 1 - seat, them, me);
    if (search->unseen.total > 0 && !is_finished(me))
        return best_value(search, seat, me, them);
    return duel_compare(points_total(me->points), points_total(them->points));
}

static double stand_value(DuelSearch *search, int32_t seat, const Side *me, const Side *them)
{
    Side standing = *me;
    standing.stood = true;
    return value_after(search, seat, &standing, them);
}

static double hit_value(DuelSearch *search, int32_t seat, const Side *me, const Side *them)
{
    double sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t copies = search->unseen.of[value];
        if (copies == 0)
            continue;
        const Side next = side_plus(*me, value);
        counts_change(&search->unseen, value, -1);
        sum += copies * value_after(search, seat, &next, them);
        counts_change(&search->unseen, value, 1);
    }
    return sum / search->unseen.total;
}

static double best_value(DuelSearch *search, int32_t seat, const Side *me, const Side *them)
{
    Remembered *const entry =
        &search->memo[seat][them->stood][side_pair_index(me)][triple_index(them)];
    if (entry->search != search->number) {
        const double stand = stand_value(search, seat, me, them);
        *entry = (Remembered){search->number,
                              stand == 1 ? 1 : fmax(stand, hit_value(search, seat, me, them))};
    }
    return entry->value;
}

DuelValues duel_solve(const DuelView *view, void **memory)
{
    if (*memory == NULL)
        *memory = allocate(sizeof(DuelSearch));
    DuelSearch *const search = *memory;
    search->number++;
    search->unseen = view->unseen;
    if (view->hole)
        return duel_estimate(search, view);
    const Side me = {.points = view->mine.points, .count = view->mine.count};
    const Side them = {
        .points = view->theirs.points, .count = view->theirs.count, .stood = view->they_stood};
    return (DuelValues){stand_value(search, 0, &me, &them),
                        is_finished(&me) ? (double)NAN : hit_value(search, 0, &me, &them)};
}
