#include "felt/blackjack/duel_player.h"

DuelView duel_view(const Duel *duel, int32_t viewer)
{
    const int32_t me = duel->turn;
    const int32_t them = 1 - me;
    DuelView view = {
        .mine = duel_hand_seen(duel, me, viewer),
        .theirs = duel_hand_seen(duel, them, NO_SEAT),
        .they_stood = duel->stood[them],
        .hole = duel->hole,
        .unseen = counts_of_shoe(&duel->deck),
    };
    if (view.mine.cards[0] == CARD_HIDDEN)
        counts_change(&view.unseen, card_value(duel->hands[me].cards[0]), 1);
    if (view.theirs.cards[0] == CARD_HIDDEN)
        counts_change(&view.unseen, card_value(duel->hands[them].cards[0]), 1);
    return view;
}

/* Minds only its own cards, and stops somewhere between 13 and 18 as the mood takes it. */
static bool easy_hits(const DuelView *view, uint64_t whim)
{
    return hand_total(&view->mine) < 13 + (int32_t)(whim % 6);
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
    const bool finished =
        view->they_stood || view->theirs.count == DUEL_CARD_LIMIT || theirs >= BLACKJACK;
    return normal_hits_against(view, theirs, finished);
}

Verb duel_choose(const DuelView *view, Skill skill, uint64_t whim)
{
    const bool hits = skill == SKILL_EASY ? easy_hits(view, whim) : normal_hits(view);
    return hits ? VERB_HIT : VERB_STAND;
}
