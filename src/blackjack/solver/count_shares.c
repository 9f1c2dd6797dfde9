/* The running count after so many cards is taken to be normal, with the mean and the variance of
 * drawing them from the shoe. Rounds start equally often at every depth before the cut card. */
#include "count_shares.h"

#include <math.h>

enum { DEPTHS = 24, SHOWN_CARDS = 3, CARDS_IN_ROUND = 5, DEVIATIONS = 5 };

static void add_depth(CountShares *shares, const HouseRules *rules, const Counting *counting,
                      int32_t shown, int32_t dealt, double share)
{
    const int32_t size = rules->decks * DECK_SIZE;
    const int32_t left = size - dealt - SHOWN_CARDS;
    if (left <= 0)
        return;
    const double mean = -(double)shown * dealt / (size - SHOWN_CARDS);
    const Counts deck = counts_of_decks(1);
    double squares = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        squares += deck.of[value] * count_tag(value) * count_tag(value);
    const double deviation =
        sqrt(squares / DECK_SIZE * dealt * left / (size - SHOWN_CARDS - 1)) + 1e-3;
    const int32_t reach = (int32_t)(DEVIATIONS * deviation + fabs(mean));
    for (int32_t running = -reach; running <= reach; running++) {
        const double chance = (erf((running + 0.5 - mean) / deviation / M_SQRT2) -
                               erf((running - 0.5 - mean) / deviation / M_SQRT2)) /
                              2;
        const int32_t before = true_count_of(running, size - dealt);
        const double bets =
            share * chance *
            (counting->ramp_length > 0
                 ? (double)counting->ramp[clamp32(before, 1, counting->ramp_length) - 1]
                 : 1);
        const int32_t place = place_of_count(true_count_of(running + shown, left));
        shares->bets[place] += bets;
        shares->richness[place] += bets * (running + shown) * DECK_SIZE / left;
    }
}

CountShares count_shares(const HouseRules *rules, const Counting *counting, int32_t shown)
{
    const int32_t cut = rules->decks * DECK_SIZE * rules->penetration / 100;
    CountShares shares = {0};
    /* Every shoe has a round off the top, and those that follow are spread evenly. */
    const double top = 1 / (1 + fmax(0, cut - CARDS_IN_ROUND / 2.0) / CARDS_IN_ROUND);
    add_depth(&shares, rules, counting, shown, 0, top);
    for (int32_t i = 0; i < DEPTHS && top < 1; i++)
        add_depth(&shares, rules, counting, shown,
                  CARDS_IN_ROUND / 2 + (cut - CARDS_IN_ROUND / 2) * (2 * i + 1) / (2 * DEPTHS),
                  (1 - top) / DEPTHS);
    for (int32_t i = 0; i < INDEXED_COUNTS; i++)
        if (shares.bets[i] > 0)
            shares.richness[i] /= shares.bets[i];
    return shares;
}
