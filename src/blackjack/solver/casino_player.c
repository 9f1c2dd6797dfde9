#include "felt/blackjack/casino_player.h"

#include <assert.h>
#include <stdlib.h>

typedef struct Memory {
    Solver *solver;
    Chart chart;
    /* Each is worked out when first needed, to keep pauses short. */
    bool has_column[VALUE_TEN + 1];
} Memory;

static Memory *remembered(void **memory)
{
    if (*memory == NULL) {
        *memory = allocate(sizeof(Memory));
        ((Memory *)*memory)->solver = solver_new();
    }
    return *memory;
}

void casino_blackjack_forget(void *memory)
{
    free(((Memory *)memory)->solver);
    free(memory);
}

static inline bool is_concealed(const CasinoBlackjack *game)
{
    return game->hole_shown || game->dealer.count < 2 || game->dealer.cards[1] == CARD_HIDDEN;
}

HiLo casino_blackjack_count(const CasinoBlackjack *seen)
{
    assert(is_concealed(seen));
    /* A whole shoe counts zero, so what has been seen is the opposite of what has not. */
    const Counts unseen = counts_of_shoe(&seen->shoe);
    int32_t running = unseen.of[VALUE_ACE] + unseen.of[VALUE_TEN];
    for (int32_t value = 2; value <= 6; value++)
        running -= unseen.of[value];
    if (running == 0 || (seen->shuffle_due && seen->phase <= ROUND_SHUFFLING))
        return (HiLo){0};
    return (HiLo){running, (double)running * DECK_SIZE / unseen.total};
}

TableView casino_blackjack_view(const CasinoBlackjack *seen)
{
    assert(is_concealed(seen));
    const BlackjackSeat *const seat = &seen->seats[seen->turn];
    const BetHand *const own = &seat->hands[seen->hand];
    const Shoe discards = casino_blackjack_discards(seen);
    return (TableView){
        .rules = seen->rules,
        .hand = own->hand,
        .up = card_value(seen->dealer.cards[0]),
        .legal = casino_blackjack_legal(seen),
        .hands_to_spare = (int32_t)min64(seen->rules.split_hands - seat->hand_count,
                                         seen->bank.bankrolls[seen->turn] / own->bet),
        .unseen = counts_of_shoe(&seen->shoe),
        .reserve = discards.left > 0 ? counts_of_shoe(&discards) : counts_of_decks(1),
    };
}

/* A beginner's rules of thumb. */
static Verb choose_simply(const TableView *view)
{
    const int32_t total = hand_total(&view->hand);
    const bool weak_dealer = view->up >= 2 && view->up <= 6;
    if (verbs_have(view->legal, VERB_DECLINE))
        return VERB_DECLINE;
    if (total == 11 && verbs_have(view->legal, VERB_DOUBLE))
        return VERB_DOUBLE;
    return total < (weak_dealer && !points_are_soft(view->hand.points) ? 12 : 16) ? VERB_HIT
                                                                                  : VERB_STAND;
}

static Verb choose_by_chart(const TableView *view, void **memory)
{
    if (verbs_have(view->legal, VERB_DECLINE))
        return VERB_DECLINE;
    Memory *const known = remembered(memory);
    if (!known->has_column[view->up])
        solver_chart_column(known->solver, &view->rules, view->up, &known->chart);
    known->has_column[view->up] = true;
    return chart_move(&known->chart, view->up, &view->hand, view->legal);
}

Verb casino_blackjack_choose(const TableView *view, Skill skill, void **memory)
{
    if (skill == SKILL_PERFECT) {
        Advice advice;
        casino_blackjack_advise(view, 0, memory, &advice);
        return advice.at[advice.best].action.verb;
    }
    return skill == SKILL_EASY ? choose_simply(view) : choose_by_chart(view, memory);
}

void casino_blackjack_advise(const TableView *view, int32_t seat, void **memory, Advice *advice)
{
    static const Verb moves[] = {VERB_STAND,     VERB_HIT,     VERB_DOUBLE, VERB_SPLIT,
                                 VERB_SURRENDER, VERB_DECLINE, VERB_INSURE};
    const MoveValues values = solver_values(remembered(memory)->solver, view);
    *advice = (Advice){.exact = values.exact, .tolerance = SAME_VALUE};
    for (int32_t i = 0; i < COUNT_OF(moves); i++)
        if (verbs_have(view->legal, moves[i]))
            advice_add(advice, action_by(seat, moves[i]), values.of[moves[i]]);
}

void casino_blackjack_compare_chart(const TableView *view, void **memory, Advice *advice)
{
    const Verb verb = choose_by_chart(view, memory);
    for (int32_t i = 0; i < advice->count; i++)
        if (advice->at[i].action.verb == verb)
            advice->charted = i;
    const Advised *const best = &advice->at[advice->best];
    advice->chart_differs = best->value - advice->at[advice->charted].value > advice->tolerance;
}
