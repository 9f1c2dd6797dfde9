/* The arithmetic of a way of counting. */
#include "felt/blackjack/counting.h"

#include <math.h>
#include <stdlib.h>

enum { RANKS = DECK_SIZE / SUIT_COUNT };

double balanced_tag(const CountingSystem *system, int32_t value)
{
    return (system->tags[value] - (double)tags_of_deck(system) / DECK_SIZE) / HALVES;
}

double counting_level(const CountingSystem *system)
{
    static const double hi_lo_squares = 10;
    static const double largest_share = 1.5; /* So that no shifted shoe runs out of a card. */
    double squares = 0;
    double largest = 0;
    for (int32_t rank = 1; rank <= RANKS; rank++) {
        const double tag = balanced_tag(system, min32(rank, VALUE_TEN));
        squares += tag * tag;
        largest = fmax(largest, fabs(tag));
    }
    return exp2(
        fmax(round(log2(squares / hi_lo_squares) / 2), ceil(log2(largest / largest_share))));
}

int32_t counting_step(const CountingSystem *system)
{
    int32_t step = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        for (int32_t other = abs(system->tags[value]); other != 0;) {
            const int32_t rest = step % other;
            step = other;
            other = rest;
        }
    return step;
}

static double unseen_in_middle(const HouseRules *rules)
{
    return rules->decks * DECK_SIZE * (1 - rules->penetration / 200.0);
}

double count_at_richness(const HouseRules *rules, double at)
{
    const double deck = (double)tags_of_deck(&rules->counting) / HALVES;
    return deck == 0 ? at : deck + (at - deck) * unseen_in_middle(rules) / DECK_SIZE;
}

/* A true count stands for all up to the next, but a running count only for itself and its half. */
double richness_at_count(const HouseRules *rules, int32_t count, int32_t width)
{
    const int32_t deck_tags = tags_of_deck(&rules->counting);
    const int32_t gap = counting_step(&rules->counting) % HALVES == 0 ? HALVES : 1;
    return deck_tags == 0 ? count + width / 2.0
                          : richness_of(deck_tags, HALVES * count + (HALVES * width - gap) / 2.0,
                                        unseen_in_middle(rules));
}

double counting_correlation(const CountingSystem *system, const double effects[VALUE_TEN + 1])
{
    double sum = 0;
    double squares = 0;
    double products = 0;
    double tag_squares = 0;
    for (int32_t rank = 1; rank <= RANKS; rank++) {
        const double effect = effects[min32(rank, VALUE_TEN)];
        const double tag = balanced_tag(system, min32(rank, VALUE_TEN));
        sum += effect;
        squares += effect * effect;
        products += effect * tag;
        tag_squares += tag * tag;
    }
    return products / sqrt((squares - sum * sum / RANKS) * tag_squares);
}
