/* The solver of a head-to-head round, and the computer players.
 *
 * With every card face up the search is exhaustive. With hole cards, best play would have to weigh
 * bluffs, so it is an estimate: the opponent is taken to play by their own total, each possible
 * hole card is weighed by how well it explains their moves so far, and our draws are taken before
 * the rest of theirs. */
#include "felt/blackjack/duel_player.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* A hand draws at most three cards: these many sets of up to two, and of up to three, values. */
enum { PAIR_SETS = 66, TRIPLE_SETS = 286 };

typedef struct SearchedHand {
    Points points;
    int32_t count;
    bool stood;
    int32_t drawn[3]; /* Since the search began, rising, with zeros first. */
} SearchedHand;

typedef struct DuelMemoEntry {
    uint64_t search;
    double value;
} DuelMemoEntry;

/* The opponent's unknown cards are the hole card and three draws at most: these many sets. */
enum { MOST_UNKNOWN = 4, UNKNOWN_SETS = 1001 };

/* A set of unknown cards with which the opponent's hand may end. */
typedef struct FinishedHand {
    double weight; /* The hole card's likelihood, summed over the orders that end so. */
    int32_t total;
    int32_t count;
    /* Each is a value * MOST_UNKNOWN + how many like it come before it; or 0, for no card. */
    uint8_t cards[MOST_UNKNOWN];
} FinishedHand;

typedef struct FinishedHands {
    int32_t most_cards; /* Fewer than MOST_UNKNOWN if the deck runs out. */
    int32_t count;
    int16_t places[UNKNOWN_SETS]; /* In `at`, from 1; or 0 for a set that is not listed. */
    FinishedHand at[UNKNOWN_SETS];
} FinishedHands;

typedef struct DuelSearch {
    uint64_t number; /* Entries from earlier searches are stale, and so need no clearing. */
    Counts unseen;
    const DuelView *view;
    double likelihood[VALUE_TEN + 1]; /* Of the opponent's moves so far, for each hole card. */
    DuelMemoEntry memo[2][2][PAIR_SETS][TRIPLE_SETS];
    DuelMemoEntry stands[TRIPLE_SETS];
    /* By most_cards. Our draws change only their chances, so each is listed once a decision. */
    FinishedHands finished[MOST_UNKNOWN + 1];
} DuelSearch;

static SearchedHand with_card(SearchedHand hand, int32_t value)
{
    const int32_t middle = hand.drawn[1];
    const int32_t high = hand.drawn[2];
    return (SearchedHand){points_plus(hand.points, value),
                          hand.count + 1,
                          false,
                          {min32(value, middle), clamp32(value, middle, high), max32(value, high)}};
}

static int32_t pair_index(const SearchedHand *hand)
{
    return hand->drawn[2] * (hand->drawn[2] + 1) / 2 + hand->drawn[1];
}

static int32_t triple_index(const SearchedHand *hand)
{
    const int32_t *const drawn = hand->drawn;
    return drawn[2] * (drawn[2] + 1) * (drawn[2] + 2) / 6 + drawn[1] * (drawn[1] + 1) / 2 +
           drawn[0];
}

/* Never 0 or 1: people surprise. */
static double chance_of_hit(Points points)
{
    static const double by_margin[] = {0.99, 0.9, 0.8, 0.65, 0.4, 0.1, 0.02};
    const int32_t usual_stand = points_are_soft(points) ? 18 : 16;
    return by_margin[clamp32(points_total(points) - usual_stand + 4, 0, COUNT_OF(by_margin) - 1)];
}

static double likelihood_of(const DuelView *view, int32_t hole)
{
    Points points = points_of_two(hole, card_value(view->theirs.cards[1]));
    double likelihood = 1;
    for (int32_t i = 2; i < view->theirs.count; i++) {
        likelihood *= chance_of_hit(points);
        points = points_plus(points, card_value(view->theirs.cards[i]));
    }
    return view->they_stood ? likelihood * (1 - chance_of_hit(points)) : likelihood;
}

static void add_finished(FinishedHands *list, const SearchedHand *hand, int32_t hole, double weight)
{
    const int32_t *const drawn = hand->drawn;
    const int32_t values[MOST_UNKNOWN] = {min32(hole, drawn[0]), clamp32(hole, drawn[0], drawn[1]),
                                          clamp32(hole, drawn[1], drawn[2]), max32(hole, drawn[2])};
    const SearchedHand lowest = {.drawn = {values[0], values[1], values[2]}};
    const int32_t top = values[3];
    int16_t *const place =
        &list->places[top * (top + 1) * (top + 2) * (top + 3) / 24 + triple_index(&lowest)];
    if (*place == 0) {
        FinishedHand *const added = &list->at[list->count++];
        *place = (int16_t)list->count;
        *added = (FinishedHand){.total = points_total(hand->points)};
        for (int32_t i = 0; i < MOST_UNKNOWN; i++) {
            const bool repeats = i > 0 && values[i] == values[i - 1];
            if (values[i] != 0)
                added->cards[i] =
                    (uint8_t)(repeats ? added->cards[i - 1] + 1 : values[i] * MOST_UNKNOWN);
            added->count += values[i] != 0;
        }
    }
    list->at[*place - 1].weight += weight;
}

static void list_finished(const DuelSearch *search, FinishedHands *list, const SearchedHand *hand,
                          int32_t hole)
{
    const DuelView *const view = search->view;
    if (view->they_stood || hand->count == DUEL_CARD_LIMIT ||
        1 + hand->count - view->theirs.count >= list->most_cards ||
        chance_of_hit(hand->points) < 0.5) {
        add_finished(list, hand, hole, search->likelihood[hole]);
        return;
    }
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        if (view->unseen.of[value] > 0) {
            const SearchedHand next = with_card(*hand, value);
            list_finished(search, list, &next, hole);
        }
}

static const FinishedHands *finished_hands(DuelSearch *search)
{
    const Hand *const theirs = &search->view->theirs;
    const int32_t most_cards = min32(search->unseen.total, MOST_UNKNOWN);
    FinishedHands *const list = &search->finished[most_cards];
    if (list->count > 0)
        return list;
    list->most_cards = most_cards;
    memset(list->places, 0, sizeof list->places);
    for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++) {
        const SearchedHand hand = {points_plus(theirs->points, hole), .count = theirs->count};
        if (search->view->unseen.of[hole] > 0)
            list_finished(search, list, &hand, hole);
    }
    return list;
}

static double value_against(const FinishedHands *list, const Counts *unseen, int32_t mine)
{
    double copies[(VALUE_TEN + 1) * MOST_UNKNOWN] = {1};
    double per_order[MOST_UNKNOWN + 1] = {1};
    for (int32_t before = 0; before < MOST_UNKNOWN; before++) {
        per_order[before + 1] = per_order[before] / max32(unseen->total - before, 1);
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            copies[value * MOST_UNKNOWN + before] = unseen->of[value] - before;
    }
    double sum = 0;
    for (const FinishedHand *hand = list->at; hand < list->at + list->count; hand++)
        sum += duel_compare(mine, hand->total) * hand->weight * per_order[hand->count] *
               (copies[hand->cards[0]] * copies[hand->cards[1]]) *
               (copies[hand->cards[2]] * copies[hand->cards[3]]);
    return unseen->total > 0 ? sum : (double)NAN;
}

/* Values are weighted by the likelihood, and divided by its sum only at the end. */
static double estimated_stand(DuelSearch *search, const SearchedHand *me)
{
    DuelMemoEntry *const entry = &search->stands[triple_index(me)];
    if (entry->search != search->number)
        *entry =
            (DuelMemoEntry){search->number, value_against(finished_hands(search), &search->unseen,
                                                          points_total(me->points))};
    return entry->value;
}

static bool is_finished(const SearchedHand *hand)
{
    return hand->stood || hand->count == DUEL_CARD_LIMIT || points_total(hand->points) >= BLACKJACK;
}

static double best_value(DuelSearch *search, int32_t seat, const SearchedHand *me,
                         const SearchedHand *them);

/* For `me`, who has just decided. */
static double value_after(DuelSearch *search, int32_t seat, const SearchedHand *me,
                          const SearchedHand *them)
{
    const bool hole = search->view->hole;
    const bool has_cards = search->unseen.total > hole;
    if (has_cards && !is_finished(them))
        return -best_value(search, 1 - seat, them, me);
    if (has_cards && !is_finished(me))
        return best_value(search, seat, me, them);
    return hole ? estimated_stand(search, me)
                : duel_compare(points_total(me->points), points_total(them->points));
}

static double stand_value(DuelSearch *search, int32_t seat, const SearchedHand *me,
                          const SearchedHand *them)
{
    SearchedHand standing = *me;
    standing.stood = true;
    return value_after(search, seat, &standing, them);
}

static double hit_value(DuelSearch *search, int32_t seat, const SearchedHand *me,
                        const SearchedHand *them)
{
    double sum = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t copies = search->unseen.of[value];
        if (copies == 0)
            continue;
        const SearchedHand next = with_card(*me, value);
        counts_change(&search->unseen, value, -1);
        sum += copies * value_after(search, seat, &next, them);
        counts_change(&search->unseen, value, 1);
    }
    return sum / search->unseen.total;
}

static double best_value(DuelSearch *search, int32_t seat, const SearchedHand *me,
                         const SearchedHand *them)
{
    DuelMemoEntry *const entry =
        &search->memo[seat][them->stood][pair_index(me)][triple_index(them)];
    if (entry->search != search->number) {
        const double stand = stand_value(search, seat, me, them);
        *entry = (DuelMemoEntry){search->number,
                                 stand == 1 ? 1 : fmax(stand, hit_value(search, seat, me, them))};
    }
    return entry->value;
}

static DuelValues estimate(DuelSearch *search, const DuelView *view)
{
    const SearchedHand them = {.stood = true}; /* Their draws are left to estimated_stand. */
    for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++)
        search->likelihood[hole] = likelihood_of(view, hole);
    for (int32_t i = 0; i < COUNT_OF(search->finished); i++)
        search->finished[i].count = 0;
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
        const SearchedHand me = {.points = points_plus(view->mine.points, own),
                                 .count = view->mine.count};
        sum.stand += copies * estimated_stand(search, &me);
        sum.hit += copies * hit_value(search, 0, &me, &them);
        for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++)
            weight +=
                copies * search->likelihood[hole] * search->unseen.of[hole] / search->unseen.total;
    }
    return (DuelValues){sum.stand / weight, sum.hit / weight};
}

DuelValues duel_solve(const DuelView *view, void **memory)
{
    if (*memory == NULL)
        *memory = allocate(sizeof(DuelSearch));
    DuelSearch *const search = *memory;
    search->number++;
    search->view = view;
    search->unseen = view->unseen;
    if (view->hole)
        return estimate(search, view);
    const SearchedHand me = {.points = view->mine.points, .count = view->mine.count};
    const SearchedHand them = {
        .points = view->theirs.points, .count = view->theirs.count, .stood = view->they_stood};
    return (DuelValues){stand_value(search, 0, &me, &them),
                        is_finished(&me) ? (double)NAN : hit_value(search, 0, &me, &them)};
}

DuelView duel_view(const Duel *seen)
{
    const int32_t them = 1 - seen->turn;
    assert(!seen->hole || seen->hands[them].cards[0] == CARD_HIDDEN);
    return (DuelView){seen->hands[seen->turn], seen->hands[them], seen->stood[them], seen->hole,
                      counts_of_shoe(&seen->deck)};
}

/* Minds only its own cards, and stops somewhere between 13 and 18 as the mood takes it. */
static bool easy_hits(const DuelView *view, uint64_t random_bits)
{
    return hand_total(&view->mine) < 13 + (int32_t)(random_bits % 6);
}

static bool normal_hits_against(const DuelView *view, int32_t theirs, bool they_are_finished)
{
    const int32_t mine = hand_total(&view->mine);
    const bool soft = points_are_soft(view->mine.points);
    if (theirs > BLACKJACK)
        return false;
    if (mine < theirs)
        return true;
    if (they_are_finished)
        return mine == theirs && (mine <= 14 || (soft && mine <= 17));
    return mine <= (soft ? 17 : mine == theirs ? 15 : 14);
}

static bool normal_hits(const DuelView *view)
{
    const int32_t theirs = hand_total(&view->theirs);
    const bool finished = view->they_stood || view->theirs.count == DUEL_CARD_LIMIT;
    if (!view->hole)
        return normal_hits_against(view, theirs, finished || theirs >= BLACKJACK);
    /* Each card that could be in the hole gets a vote. */
    int32_t votes = 0;
    for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++)
        if (normal_hits_against(view, points_total(points_plus(view->theirs.points, hole)),
                                finished))
            votes += view->unseen.of[hole];
    return hand_total(&view->mine) < 12 ||
           (hand_total(&view->mine) < 18 && 2 * votes > view->unseen.total);
}

static Verb choose_by_skill(const DuelView *view, Skill skill, const SolverContext *context)
{
    if (skill != SKILL_PERFECT)
        return (skill == SKILL_EASY ? easy_hits(view, context->random_bits) : normal_hits(view))
                   ? VERB_HIT
                   : VERB_STAND;
    const DuelValues values = duel_solve(view, context->cache);
    return values.hit > values.stand + SAME_VALUE ? VERB_HIT : VERB_STAND;
}

static bool is_late(const Duel *seen, const Habit *habit)
{
    enum { USUAL_ROUND_CARDS = 5 };
    if (seen->first_to != NO_POINT_LIMIT)
        return duel_has_match_point(seen, 0) || duel_has_match_point(seen, 1);
    return seen->round_limit != NO_ROUND_LIMIT
               ? habit_is_late(habit, seen->round - 1, seen->round_limit)
               : seen->deck.left < habit->late * USUAL_ROUND_CARDS;
}

/* False if the rule has nothing to say of this hand. No habit draws against a hand seen to be bust.
 */
static bool rule_decides(HabitRule rule, const DuelView *view, bool *hits)
{
    enum { SAFE_BELOW = 12, COPIES_BELOW = 19 };
    const int32_t mine = hand_total(&view->mine);
    *hits = rule.way != WAY_STAND && !hand_is_bust(&view->theirs) && mine < BLACKJACK;
    switch (rule.way) {
    case WAY_STAND: return mine >= rule.number && !points_are_soft(view->mine.points);
    case WAY_HIT: return mine < rule.number;
    case WAY_COPY: return view->mine.count < view->theirs.count && mine < COPIES_BELOW;
    case WAY_GUESS:
        *hits &=
            mine < SAFE_BELOW ||
            normal_hits_against(view, points_total(points_plus(view->theirs.points, rule.number)),
                                view->they_stood || view->theirs.count == DUEL_CARD_LIMIT);
        return view->hole;
    default: return false;
    }
}

Verb duel_computer_move(const Duel *seen, const SolverContext *context)
{
    const Seat *const seat = &context->setup->seats.at[seen->turn];
    const DuelView view = duel_view(seen);
    if (seat->rival == NULL)
        return choose_by_skill(&view, seat->skill, context);
    const Habit *const habit = &seat->rival->habit;
    const HabitView match = {.leads = seen->scores[seen->turn] > seen->scores[1 - seen->turn],
                             .is_late = is_late(seen, habit),
                             .has_last = seen->round > 1,
                             .last_gain = (seen->last_winner == seen->turn) -
                                          (seen->last_winner == 1 - seen->turn)};
    for (int32_t i = 0; i < habit->plays.count; i++) {
        bool hits = false;
        if (!habit_applies(habit->plays.at[i], &match))
            continue;
        if (habit->plays.at[i].way == WAY_SKILL)
            break;
        if (rule_decides(habit->plays.at[i], &view, &hits))
            return hits ? VERB_HIT : VERB_STAND;
    }
    return choose_by_skill(&view, seat->skill, context);
}

void duel_advise(const DuelView *view, int32_t seat, void **memory, Advice *advice)
{
    const DuelValues values = duel_solve(view, memory);
    *advice = (Advice){.exact = !view->hole, .tolerance = view->hole ? 0.02 : SAME_VALUE};
    advice_add(advice, action_by(seat, VERB_STAND), values.stand);
    advice_add(advice, action_by(seat, VERB_HIT), values.hit);
}
