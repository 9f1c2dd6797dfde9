#include "felt/blackjack/duel_player.h"

DuelView duel_view(const Duel *seen)
{
    const int32_t them = 1 - seen->turn;
    return (DuelView){seen->hands[seen->turn], seen->hands[them], seen->stood[them], seen->hole,
                      counts_of_shoe(&seen->deck)};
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

Verb duel_choose(const DuelView *view, Skill skill, const Mind *mind)
{
    if (skill != SKILL_PERFECT)
        return (skill == SKILL_EASY ? easy_hits(view, mind->whim) : normal_hits(view)) ? VERB_HIT
                                                                                       : VERB_STAND;
    const DuelValues values = duel_solve(view, mind->memory);
    return values.hit > values.stand + SAME_VALUE ? VERB_HIT : VERB_STAND;
}

static Phrase reason_for(const DuelView *view, DuelValues values)
{
    const bool hits = values.hit > values.stand + SAME_VALUE;
    const char *const move = hits ? "Hit" : "Stand";
    if (view->mine.cards[0] == CARD_HIDDEN)
        return phrase("%s, on what you show. Peek first, for advice that knows your card.", move);
    const double bust = 100 * counts_bust_chance(&view->unseen, view->mine.points);
    const bool certain = !view->hole; /* An estimate rests on a guess at how the other plays. */
    if (!certain && hand_is_bust(&view->mine))
        return phrase("%s: you are bust, and can win only if the other busts by more.", move);
    if (certain && !hits && values.hit < -1 + SAME_VALUE)
        return phrase("Nothing can save this round: hit or stand, it is lost.");
    if (certain && !hits && values.stand > 1 - SAME_VALUE)
        return phrase("Stand: the round is already yours.");
    if (certain && hits && values.stand < -1 + SAME_VALUE)
        return phrase("Hit: standing is sure to lose, so a card is your only chance.");
    if (hits && bust == 0)
        return phrase("Hit: no card can bust you, and a better total may come.");
    return phrase(hits ? "Hit: a card busts you %.0f%% of the time, but standing does worse."
                       : "Stand: a card busts you %.0f%% of the time, and gains too little.",
                  bust);
}

void duel_advise(const DuelView *view, int32_t seat, void **memory, Advice *advice)
{
    const DuelValues values = duel_solve(view, memory);
    *advice = (Advice){.exact = !view->hole,
                       .tolerance = view->hole ? 0.02 : SAME_VALUE,
                       .sentence = reason_for(view, values)};
    advice_add(advice, action_by(seat, VERB_STAND), values.stand);
    advice_add(advice, action_by(seat, VERB_HIT), values.hit);
}
