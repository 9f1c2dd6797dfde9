#include "felt/blackjack/duel_player.h"

#include <assert.h>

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
    const DuelValues values = duel_solve(view, context->memory);
    return values.hit > values.stand + SAME_VALUE ? VERB_HIT : VERB_STAND;
}

void duel_advise(const DuelView *view, int32_t seat, void **memory, Advice *advice)
{
    const DuelValues values = duel_solve(view, memory);
    *advice = (Advice){.exact = !view->hole, .tolerance = view->hole ? 0.02 : SAME_VALUE};
    advice_add(advice, action_by(seat, VERB_STAND), values.stand);
    advice_add(advice, action_by(seat, VERB_HIT), values.hit);
}
