/* The solver of a head-to-head round, and the computer players.
 *
 * With every card face up the search is exhaustive. With hole cards, best play would have to weigh
 * bluffs, so it is an estimate: the opponent is taken to play by their own total, each possible
 * hole card is weighed by how well it explains their moves so far, and our draws are taken before
 * the rest of theirs. */
#include "felt/blackjack/duel_player.h"

#include <assert.h>
#include <math.h>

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

typedef struct DuelSearch {
    uint64_t number; /* Entries from earlier searches are stale, and so need no clearing. */
    Counts unseen;
    const DuelView *view;
    double likelihood[VALUE_TEN + 1]; /* Of the opponent's moves so far, for each hole card. */
    DuelMemoEntry memo[2][2][PAIR_SETS][TRIPLE_SETS];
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
static double estimated_stand(DuelSearch *search, Points mine)
{
    Counts *const unseen = &search->unseen;
    const DuelView *const view = search->view;
    double sum = 0;
    for (int32_t hole = VALUE_ACE; hole <= VALUE_TEN; hole++) {
        const int32_t copies = unseen->of[hole];
        if (copies == 0)
            continue;
        counts_change(unseen, hole, -1);
        sum += copies * search->likelihood[hole] *
               play_theirs(unseen, points_total(mine), points_plus(view->theirs.points, hole),
                           view->they_stood ? DUEL_CARD_LIMIT : view->theirs.count);
        counts_change(unseen, hole, 1);
    }
    return sum / unseen->total;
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
    return hole ? estimated_stand(search, me->points)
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
        sum.stand += copies * estimated_stand(search, me.points);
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

Verb duel_choose(const DuelView *view, Skill skill, const SolverContext *context)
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
        return duel_choose(&view, seat->skill, context);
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
    return duel_choose(&view, seat->skill, context);
}

void duel_advise(const DuelView *view, int32_t seat, void **memory, Advice *advice)
{
    const DuelValues values = duel_solve(view, memory);
    *advice = (Advice){.exact = !view->hole, .tolerance = view->hole ? 0.02 : SAME_VALUE};
    advice_add(advice, action_by(seat, VERB_STAND), values.stand);
    advice_add(advice, action_by(seat, VERB_HIT), values.hit);
}
