/* Counting cards. Tags and running counts are in halves. */
#ifndef FELT_BLACKJACK_COUNTING_H
#define FELT_BLACKJACK_COUNTING_H

#include "felt/blackjack/hand.h"

enum { HALVES = 2, LARGEST_TAG = 10 };

/* Of so many cards. */
static inline int32_t tags_of(const CountingSystem *system, const Counts *cards)
{
    int32_t sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        sum += system->tags[value] * cards->of[value];
    return sum;
}

/* 0 for a balanced count. */
static inline int32_t tags_of_deck(const CountingSystem *system)
{
    int32_t sum = (SUIT_COUNT - 1) * system->tags[VALUE_TEN];
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        sum += system->tags[value];
    return SUIT_COUNT * sum;
}

/* It starts so as to end at a deck's tags, once every card has been seen. */
static inline int32_t running_count(const CountingSystem *system, const Counts *unseen)
{
    return tags_of_deck(system) - tags_of(system, unseen);
}

/* The count that is bet and played by, rounded down: the true count, or where a deck's tags do not
 * balance, the running count. What is added first makes the division round down. */
static inline int32_t betting_count_of(int32_t deck_tags, int32_t running, int32_t unseen)
{
    enum { HIGHEST = LARGEST_TAG * DECK_SIZE, FAR = 2 * LARGEST_TAG * MAX_SHOE };
    const int32_t cards = max32(unseen, 1);
    return deck_tags != 0 ? (running + HALVES * FAR) / HALVES - FAR
                          : (running * (DECK_SIZE / HALVES) + HIGHEST * cards) / cards - HIGHEST;
}

static inline int32_t betting_count(const CountingSystem *system, const Counts *unseen)
{
    return betting_count_of(tags_of_deck(system), running_count(system, unseen), unseen->total);
}

/* Richness is the true count unrounded, with any count's tags shifted so that they balance. */
static inline double richness_of(int32_t deck_tags, double running, double unseen)
{
    return ((running - deck_tags) * DECK_SIZE / unseen + deck_tags) / HALVES;
}

static inline double richness(const CountingSystem *system, const Counts *unseen)
{
    return richness_of(tags_of_deck(system), running_count(system, unseen), unseen->total);
}

/* A card's tag after that shift, in wholes. */
double balanced_tag(const CountingSystem *system, int32_t value);

/* About how many of this count's points make one of Hi-Lo's: a power of two. */
double counting_level(const CountingSystem *system);

/* In halves: every running count is a multiple of it. */
int32_t counting_step(const CountingSystem *system);

/* These two go between a richness and the betting count, in the middle of the part of the shoe that
 * is dealt. The second is for all the counts from `count` up to `count + width`. */
double count_at_richness(const HouseRules *rules, double at);
double richness_at_count(const HouseRules *rules, int32_t count, int32_t width);

/* Of the tags and these effects of removing a card, over the thirteen ranks. */
double counting_correlation(const CountingSystem *system, const double effects[VALUE_TEN + 1]);

/* The --counting option. A row's settings are its tags. */
extern const Preset NAMED_COUNTS[];
bool counting_read(const char *text, void *system, Phrase *error);
Phrase counting_write(const void *system);

/* "Hi-Lo"; or for tags with no name, "Custom". */
const char *counting_name(const CountingSystem *system);

/* "Hi-Lo true count" or "KO running count" */
Phrase betting_count_name(const CountingSystem *system);

/* "+3" or "-2.5" */
Phrase halves_text(int32_t halves);

/* The cards that have one tag, as "2 to 6" or "tens and aces"; nothing if none has. */
Phrase cards_tagged(const CountingSystem *system, int32_t tag);

/* "+1 for 2 to 6; -1 for tens and aces" */
Phrase tags_text(const CountingSystem *system);

/* What `felt odds --removal` adds. `expected` is the value of this shoe. */
void report_removal(Report *report, const HouseRules *rules, const Counts *shoe, double expected);

#endif
