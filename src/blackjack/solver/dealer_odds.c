#include "dealer_odds.h"

#include <assert.h>
#include <string.h>

/* Marks on the keys of the scratch table, which keep stems and groups apart from hands. */
#define STEM_KEY ((CardSet)1 << 60)
#define GROUP_KEY ((CardSet)2 << 60)

static Points points_of(CardSet drawn, int32_t up, int32_t *length)
{
    Points points = points_plus((Points){0}, up);
    *length = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        for (int32_t i = 0; i < card_set_count(drawn, value); i++, ++*length)
            points = points_plus(points, value);
    return points;
}

static uint16_t stem_of(DealerList *list, CardSet cards, Memo *scratch)
{
    if (cards == 0)
        return 0;
    MemoEntry *const entry = memo_entry(scratch, cards | STEM_KEY);
    if (!entry->known) {
        int32_t value = 2;
        while (card_set_count(cards, value) == 0)
            value++;
        const uint16_t parent = stem_of(list, cards - card_set_of(value), scratch);
        assert(list->stem_count < MOST_DEALER_STEMS);
        entry->known = (uint32_t)list->stem_count++;
        list->stems[entry->known] = (DealerStem){
            parent, (uint16_t)(value * MOST_DEALER_DRAWS + card_set_count(cards, value) - 1)};
    }
    return (uint16_t)entry->known;
}

static uint16_t group_of(DealerList *list, DealerGroup group, Memo *scratch)
{
    MemoEntry *const entry =
        memo_entry(scratch, GROUP_KEY | (CardSet)(group.total << 8 | group.shape));
    if (!entry->known) {
        assert(list->group_count < MOST_DEALER_GROUPS);
        list->groups[list->group_count++] = group;
        entry->known = (uint32_t)list->group_count;
    }
    return (uint16_t)(entry->known - 1);
}

static uint8_t shape_of(DealerList *list, int32_t aces, int32_t length)
{
    int32_t shape = 0;
    while (shape < list->shape_count &&
           (list->shapes[shape].aces != aces || list->shapes[shape].length != length))
        shape++;
    assert(shape < MOST_DEALER_SHAPES);
    list->shapes[shape] = (DealerShape){(uint8_t)aces, (uint8_t)length};
    list->shape_count = max32(list->shape_count, shape + 1);
    return (uint8_t)shape;
}

static void add_hand(DealerList *list, const MemoEntry *entry, Memo *scratch)
{
    int32_t length = 0;
    const Points points = points_of(entry->key, list->up, &length);
    const int32_t total = points_total(points);
    const int32_t aces = card_set_count(entry->key, VALUE_ACE);
    if (dealer_draws(points, list->hits_soft_17) || (length == 1 && total == BLACKJACK))
        return;
    assert(list->hand_count < MOST_DEALER_HANDS);
    const uint16_t stem = stem_of(list, entry->key - (CardSet)aces, scratch);
    const DealerGroup group = {shape_of(list, aces, length), (uint8_t)(total - DEALER_STANDS), 0};
    list->hands[list->hand_count++] =
        (DealerHand){entry->values[0], stem, group_of(list, group, scratch)};
}

/* So that each sum is made in one run. */
static void sort_hands(DealerList *list)
{
    const DealerList unsorted = *list;
    uint16_t next[MOST_DEALER_GROUPS] = {0};
    for (int32_t i = 0; i < list->hand_count; i++)
        next[list->hands[i].group]++;
    for (int32_t i = 0, end = 0; i < list->group_count; i++) {
        end += next[i];
        next[i] = (uint16_t)(end - next[i]);
        list->groups[i].end = (uint16_t)end;
    }
    for (int32_t i = 0; i < list->hand_count; i++)
        list->hands[next[unsorted.hands[i].group]++] = unsorted.hands[i];
}

void dealer_list_make(DealerList *list, int32_t up, bool hits_soft_17, Memo *scratch)
{
    *list = (DealerList){.up = up, .hits_soft_17 = hits_soft_17, .stem_count = 1};
    memo_clear(scratch);
    memo_entry(scratch, 0)->values[0] = 1;
    /* Shorter sets come first, so each has all its orders counted before it is extended. */
    for (int32_t i = 0; i < scratch->count; i++) {
        MemoEntry *const entry = &scratch->entries[i];
        int32_t length = 0;
        const Points points = points_of(entry->key, up, &length);
        const bool draws = dealer_draws(points, hits_soft_17);

        for (int32_t value = VALUE_ACE; draws && value <= min32(VALUE_TEN, BLACKJACK - points.hard);
             value++)
            memo_entry(scratch, entry->key + card_set_of(value))->values[0] += entry->values[0];
    }
    for (int32_t i = 0, sets = scratch->count; i < sets; i++)
        add_hand(list, &scratch->entries[i], scratch);
    sort_hands(list);
}

/* For a shoe so thin that the dealer may empty it. */
typedef struct ThinShoe {
    bool hits_soft_17;
    Counts left;
    double from_reserve[DEALER_STANDS][2]; /* The chance of being here, dry. */
    double *odds;
} ThinShoe;

static void draw_thin(ThinShoe *thin, Points points, int32_t cards, double chance)
{
    if (!dealer_draws(points, thin->hits_soft_17)) {
        const int32_t total = points_total(points);
        if (total <= BLACKJACK)
            thin->odds[cards == 2 && total == BLACKJACK ? DEALER_NATURAL : total - DEALER_STANDS] +=
                chance;
        return;
    }
    if (thin->left.total == 0)
        thin->from_reserve[points.hard][points_are_soft(points)] += chance;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        if (thin->left.of[value] == 0)
            continue;
        const double share = (double)thin->left.of[value] / thin->left.total;
        counts_change(&thin->left, value, -1);
        draw_thin(thin, points_plus(points, value), cards + 1, chance * share);
        counts_change(&thin->left, value, 1);
    }
}

static bool thin_odds(const DealerList *list, const Counts *shoe, const Counts *reserve,
                      double odds[DEALER_OUTCOMES])
{
    ThinShoe thin = {.hits_soft_17 = list->hits_soft_17, .left = *shoe, .odds = odds};
    bool enough = true;
    memset(odds, 0, DEALER_OUTCOMES * sizeof *odds);
    draw_thin(&thin, points_plus((Points){0}, list->up), 1, 1);
    for (int32_t hard = 1; hard < DEALER_STANDS; hard++)
        for (int32_t ace = 0; ace < 2; ace++)
            for (int32_t value = VALUE_ACE; value <= VALUE_TEN && thin.from_reserve[hard][ace] > 0;
                 value++) {
                enough = false;
                draw_thin(&thin, points_plus((Points){hard, ace * SOFT_BONUS}, value),
                          MAX_HAND_CARDS,
                          thin.from_reserve[hard][ace] * reserve->of[value] / reserve->total);
            }
    return enough;
}

/* A number for each of the shoes that are summed together. */
typedef struct PerShoe {
    double of[SHOES_IN_SUM];
} PerShoe;

/* The ways to draw each stem's cards in one order. */
static void count_ways(const DealerList *list, const Counts *shoes, PerShoe *ways)
{
    PerShoe left[(VALUE_TEN + 1) * MOST_DEALER_DRAWS];
    for (int32_t value = 2; value <= VALUE_TEN; value++)
        for (int32_t copies = 0; copies * value < BLACKJACK; copies++)
            for (int32_t shoe = 0; shoe < SHOES_IN_SUM; shoe++)
                left[value * MOST_DEALER_DRAWS + copies].of[shoe] = shoes[shoe].of[value] - copies;
    for (int32_t shoe = 0; shoe < SHOES_IN_SUM; shoe++)
        ways[0].of[shoe] = 1;
    for (int32_t i = 1; i < list->stem_count; i++) {
        const PerShoe parent = ways[list->stems[i].parent];
        const PerShoe card = left[list->stems[i].card];
        for (int32_t shoe = 0; shoe < SHOES_IN_SUM; shoe++)
            // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): parents come
            // first.
            ways[i].of[shoe] = parent.of[shoe] * card.of[shoe];
    }
}

void dealer_sum(const DealerList *list, const Counts shoes[SHOES_IN_SUM],
                DealerSums sums[SHOES_IN_SUM])
{
    PerShoe ways[MOST_DEALER_STEMS];
    count_ways(list, shoes, ways);
    for (int32_t shoe = 0; shoe < SHOES_IN_SUM; shoe++) {
        memset(sums[shoe].of_shape, 0, (size_t)list->shape_count * sizeof sums->of_shape[0]);
        sums[shoe].pips = list->up;
        for (int32_t value = 2; value <= VALUE_TEN; value++)
            sums[shoe].pips += value * shoes[shoe].of[value];
    }
    const DealerHand *hand = list->hands;
    for (const DealerGroup *group = list->groups; group < list->groups + list->group_count;
         group++) {
        const DealerHand *const end = list->hands + group->end;
        PerShoe sum = {0};
        for (; hand != end; hand++)
            for (int32_t shoe = 0; shoe < SHOES_IN_SUM; shoe++)
                // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): all are set.
                sum.of[shoe] += hand->orders * ways[hand->stem].of[shoe];
        for (int32_t shoe = 0; shoe < SHOES_IN_SUM; shoe++)
            sums[shoe].of_shape[group->shape][group->total] = sum.of[shoe];
    }
}

bool dealer_odds(const DealerList *list, const DealerSums *sums, const Counts *shoe,
                 const Counts *reserve, double odds[DEALER_OUTCOMES])
{
    if (sums->pips + shoe->of[VALUE_ACE] < DEALER_STANDS)
        return thin_odds(list, shoe, reserve, odds);
    double ace_ways[MOST_DEALER_DRAWS + 1] = {1};
    double per_length[MOST_DEALER_DRAWS + 1] = {1};
    for (int32_t i = 0; i < min32(MOST_DEALER_DRAWS, shoe->total); i++) {
        ace_ways[i + 1] = ace_ways[i] * (shoe->of[VALUE_ACE] - i);
        per_length[i + 1] = per_length[i] * (1.0 / (shoe->total - i));
    }
    double totals[DEALER_OUTCOMES] = {0};
    for (int32_t i = 0; i < list->shape_count; i++) {
        const double weight = ace_ways[list->shapes[i].aces] * per_length[list->shapes[i].length];
        for (int32_t total = 0; total < DEALER_OUTCOMES; total++)
            totals[total] += weight * sums->of_shape[i][total];
    }
    memcpy(odds, totals, sizeof totals);
    odds[DEALER_NATURAL] = counts_naturals(shoe, list->up) * per_length[1];
    return true;
}
