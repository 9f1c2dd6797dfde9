/* The round with hole cards. Best play would have to weigh bluffs, so this is an estimate: the
 * opponent is taken to play by their own total, each possible hole card is weighed by how well it
 * explains their moves so far, and our draws are taken before the rest of theirs. */
#include "duel_search.h"

#include <math.h>

typedef struct Estimate {
    DuelSearch *search;
    const DuelView *view;
    double likelihood[VALUE_TEN + 1];
} Estimate;

/* Never 0 or 1: people surprise. */
static double chance_of_hit(Points points)
{
    static const double by_margin[] = {0.99, 0.9, 0.8, 0.65, 0.4, 0.1, 0.02};
    const int32_t usual_stand = points_are_soft(points) ? 18 : 16;
    return by_margin[clamp32(points_total(points) - usual_stand + 4, 0, COUNT_OF(by_margin) - 1)];
}

static double likelihood_of(const DuelView *view, int32_t hole)
{
    Points points = points_plus(points_plus((Points){0}, hole), card_value(view->theirs.cards[1]));
    double likelihood = 1;
    for (int32_t i = 2; i < view->theirs.count; i++) {
        likelihood *= chance_of_hit(points);
        points = points_plus(points, card_value(view->theirs.cards[i]));
    }
    return view->they_stood ? likelihood * (1 - chance_of_hit(points)) : likelihood;
}

static double play_theirs(Counts *deck, int32_t mine, Points theirs, int32_t count)
{
    if (count == DUEL_CARD_LIMIT || deck->total == 0 || chance_of_hit(theirs) < 0.5)
        return duel_compare(mine, points_total(theirs));
    double sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t copies = deck->of[value];
        if (copies == 0)
            continue;
        counts_change(deck, value, -1);
        sum += copies * play_theirs(deck, mine, points_plus(theirs, value), count + 1);
        counts_change(deck, value, 1);
    }
    return sum / deck->total;
}

/* Values are weighted by the likelihood, and divided by its sum only at the end. */
static double stand_value(const Estimate *estimate, Points mine)
{
    Counts *const unseen = &estimate->search->unseen;
    const DuelView *const view = estimate->view;
    double sum = 0;
    for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++) {
        const int32_t copies = unseen->of[hole];
        if (copies == 0)
            continue;
        counts_change(unseen, hole, -1);
        sum += copies * estimate->likelihood[hole] *
               play_theirs(unseen, points_total(mine), points_plus(view->theirs.points, hole),
                           view->they_stood ? DUEL_CARD_LIMIT : view->theirs.count);
        counts_change(unseen, hole, 1);
    }
    return sum / unseen->total;
}

static double hit_value(const Estimate *estimate, const Side *me);

static double best_value(const Estimate *estimate, const Side *me)
{
    DuelSearch *const search = estimate->search;
    if (me->count == DUEL_CARD_LIMIT || search->unseen.total == 1 ||
        points_total(me->points) >= BLACKJACK)
        return stand_value(estimate, me->points);
    Remembered *const entry = &search->memo[0][0][side_pair_index(me)][0];
    if (entry->search != search->number)
        *entry = (Remembered){search->number,
                              fmax(stand_value(estimate, me->points), hit_value(estimate, me))};
    return entry->value;
}

static double hit_value(const Estimate *estimate, const Side *me)
{
    Counts *const unseen = &estimate->search->unseen;
    double sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t copies = unseen->of[value];
        if (copies == 0)
            continue;
        const Side next = side_plus(*me, value);
        counts_change(unseen, value, -1);
        sum += copies * best_value(estimate, &next);
        counts_change(unseen, value, 1);
    }
    return sum / unseen->total;
}

DuelValues duel_estimate(DuelSearch *search, const DuelView *view)
{
    Estimate estimate = {.search = search, .view = view};
    for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++)
        estimate.likelihood[hole] = likelihood_of(view, hole);
    /* A player who has not looked at their own card gets the mean over what it may be. */
    const bool unknown = view->mine.cards[0] == CARD_HIDDEN;
    DuelValues sum = {0};
    double weight = 0;
    for (int32_t own = unknown ? VALUE_ACE : 0; own <= (unknown ? VALUE_TEN : 0); own++) {
        const int32_t copies = unknown ? view->unseen.of[own] : 1;
        if (copies == 0)
            continue;
        search->number++;
        search->unseen = view->unseen;
        counts_change(&search->unseen, own, -unknown);
        const Side me = {.points = points_plus(view->mine.points, own), .count = view->mine.count};
        sum.stand += copies * stand_value(&estimate, me.points);
        sum.hit += copies * hit_value(&estimate, &me);
        for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++)
            weight +=
                copies * estimate.likelihood[hole] * search->unseen.of[hole] / search->unseen.total;
    }
    return (DuelValues){sum.stand / weight, sum.hit / weight};
}
