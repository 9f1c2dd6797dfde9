/* The running count after so many cards is taken to be normal, with the mean and the variance of
 * drawing them from the shoe. Rounds start equally often at every depth before the cut card. */
#include "count_shares.h"

#include <math.h>

enum { DEPTHS = 24, SHOWN_CARDS = 3, CARDS_IN_ROUND = 5, DEVIATIONS = 5 };

/* The rounds that start after `dealt` cards, which are `share` of all. */
typedef struct Depth {
    int32_t dealt;
    double share;
} Depth;

/* Of one card's tag. */
static double variance_of(const CountingSystem *system)
{
    const Counts deck = counts_of_decks(1);
    double squares = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        squares += deck.of[value] * pow(HALVES * balanced_tag(system, value), 2);
    return squares / DECK_SIZE;
}

static void add_depth(CountShares *shares, const HouseRules *rules, const Bettor *bettor,
                      int32_t shown, Depth depth)
{
    const CountRange range = indexed_counts(rules);
    const int32_t deck = tags_of_deck(&rules->counting);
    const int32_t step = counting_step(&rules->counting);
    const int32_t others = rules->decks * DECK_SIZE - SHOWN_CARDS;
    const int32_t left = others - depth.dealt;
    if (left <= 0)
        return;
    const double mean =
        deck * (1 - rules->decks) + (double)(deck * rules->decks - shown) * depth.dealt / others;
    const double deviation =
        sqrt(variance_of(&rules->counting) * depth.dealt * left / (others - 1)) + 1e-3;
    const int32_t farthest = HALVES * LARGEST_TAG * left;
    for (int32_t running = step * (int32_t)floor((mean - DEVIATIONS * deviation) / step);
         running <= mean + DEVIATIONS * deviation; running += step) {
        const double chance = (erf((running + step / 2.0 - mean) / deviation / M_SQRT2) -
                               erf((running - step / 2.0 - mean) / deviation / M_SQRT2)) /
                              2;
        const int32_t before = betting_count_of(deck, running, left + SHOWN_CARDS);
        const double bets =
            depth.share * chance * (double)bettor_bet(bettor, before) / (double)bettor->base;
        const int32_t now =
            deck == 0 ? clamp32(running + shown, -farthest, farthest) : running + shown;
        const int32_t place = place_of_count(range, betting_count_of(deck, now, left));
        shares->bets[place] += bets;
        shares->richness[place] += bets * richness_of(deck, now, left);
    }
}

CountShares count_shares(const HouseRules *rules, const Bettor *bettor, int32_t shown)
{
    const int32_t cut = rules->decks * DECK_SIZE * rules->penetration / 100;
    CountShares shares = {0};
    /* Every shoe has a round off the top, and those that follow are spread evenly. */
    const double top = 1 / (1 + fmax(0, cut - CARDS_IN_ROUND / 2.0) / CARDS_IN_ROUND);
    add_depth(&shares, rules, bettor, shown, (Depth){0, top});
    for (int32_t i = 0; i < DEPTHS && top < 1; i++)
        add_depth(
            &shares, rules, bettor, shown,
            (Depth){CARDS_IN_ROUND / 2 + (cut - CARDS_IN_ROUND / 2) * (2 * i + 1) / (2 * DEPTHS),
                    (1 - top) / DEPTHS});
    for (int32_t i = 0; i < MOST_PLACES; i++)
        if (shares.bets[i] > 0)
            shares.richness[i] /= shares.bets[i];
    return shares;
}
