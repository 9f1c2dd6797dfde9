/* Plays a finished match through again, and weighs each deal, decision and card. */
#include "felt/blackjack/duel_player.h"
#include "felt/blackjack/duel_recap.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS_AT_ONCE = 8 };

static bool can_draw(const Duel *duel, int32_t seat)
{
    return duel->deck.left > 0 && !duel->stood[seat] &&
           !duel_hand_must_stop(&duel->hands[seat], false);
}

static DuelValues solve_face_up(DuelRecap *recap, const Duel *duel, int32_t seat)
{
    const DuelView view = {duel->hands[seat], duel->hands[1 - seat], duel->stood[1 - seat], false,
                           counts_of_shoe(&duel->deck)};
    return duel_solve(&view, &recap->solver);
}

/* What the round is worth to `seat`, with every card face up and best play from here. */
static double round_value(DuelRecap *recap, const Duel *duel, int32_t seat)
{
    const int32_t next = can_draw(duel, duel->turn) ? duel->turn : 1 - duel->turn;
    if (!can_draw(duel, next))
        return duel_compare(hand_total(&duel->hands[seat]), hand_total(&duel->hands[1 - seat]));
    const DuelValues values = solve_face_up(recap, duel, next);
    return (next == seat ? 1 : -1) * fmax(values.stand, values.hit);
}

/* Whether the match was won before this round was dealt. */
static bool is_dead(const DuelRecap *recap, int32_t index)
{
    const Duel *const before = index > 0 ? &recap->rounds[index - 1].dealt : NULL;
    if (before == NULL)
        return false;
    const int32_t winner = recap->rounds[index - 1].winner;
    const int32_t lead = before->scores[0] - before->scores[1] + (winner == 0) - (winner == 1);
    return before->first_to == 0 && before->round_limit != NO_ROUND_LIMIT &&
           abs(lead) > before->round_limit - index;
}

/* What went the loser's way, was undone within its round, or came too late, swung nothing. */
static void consider(DuelRecap *recap, const Duel *duel, SwingKind kind, int32_t seat, double gain)
{
    const int32_t gainer = gain > 0 ? seat : 1 - seat;
    const int64_t worth = llround(fabs(gain) * COST_SCALE);
    if (worth == 0 || worth < recap->swing.worth || duel_match_leader(&recap->last) == 1 - gainer ||
        recap->rounds[recap->weighed].winner == 1 - gainer || is_dead(recap, recap->weighed))
        return;
    recap->swing = (Swing){.kind = kind,
                           .round = recap->weighed + 1,
                           .seat = seat,
                           .gainer = gainer,
                           .hand = duel->hands[seat],
                           .against = hand_total(&duel->hands[1 - seat]),
                           .worth = worth};
}

/* As the coach grades it: by what the player could see. */
static void weigh_decision(DuelRecap *recap, const Duel *duel, Verb verb)
{
    Duel seen = *duel;
    DUEL_GAME.rules.conceal(&seen, duel->turn);
    const DuelView view = duel_view(&seen);
    Advice advice;
    duel_advise(&view, duel->turn, &recap->solver, &advice);
    const Advised *const chosen =
        &advice.at[verb == VERB_HIT ? DUEL_ADVISED_HIT : DUEL_ADVISED_STAND];
    const int64_t cost =
        grade_cost(&advice, chosen->action, advice.at[advice.best].value - chosen->value);
    DuelPlay *const play = &recap->play[duel->turn];
    play->decisions++;
    play->mistakes += cost > 0;
    play->cost += cost;
    consider(recap, duel, verb == VERB_HIT ? SWING_HIT : SWING_STAND, duel->turn,
             -(double)cost / COST_SCALE);
}

static void weigh_card(DuelRecap *recap, Duel *duel, const DuelRound *round)
{
    const int32_t seat = duel->turn;
    /* With a hidden card a hand may draw on 21 or more. Then the decision is to blame, not the
     * card. */
    const bool was_open = can_draw(duel, seat);
    const double before = was_open ? solve_face_up(recap, duel, seat).hit : 0;
    duel_apply(duel, action_of_card(round->hands[seat].cards[duel->hands[seat].count]), NULL);
    if (was_open)
        consider(recap, duel, SWING_CARD, seat, round_value(recap, duel, seat) - before);
}

static void weigh_round(DuelRecap *recap, const DuelRound *round)
{
    Duel duel = round->dealt;
    const double dealt = round_value(recap, &duel, 0);
    consider(recap, &duel, SWING_DEAL, dealt > 0 ? 0 : 1, fabs(dealt));
    for (int32_t i = 0; i < round->move_count; i++) {
        weigh_decision(recap, &duel, round->moves[i]);
        duel_apply(&duel, action_by(duel.turn, round->moves[i]), NULL);
        if (round->moves[i] == VERB_HIT)
            weigh_card(recap, &duel, round);
    }
}

bool duel_recap_weigh(DuelRecap *recap)
{
    const int32_t end = min32(recap->count, recap->weighed + ROUNDS_AT_ONCE);
    for (; recap->weighed < end; recap->weighed++)
        weigh_round(recap, &recap->rounds[recap->weighed]);
    return recap->weighed == recap->count;
}
