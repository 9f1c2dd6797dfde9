/* From the search of hands to the values of a decision. */
#include "hand_search.h"

#include <math.h>

double search_move(Solver *solver, Holding holding, Verb verb, int32_t most_hands)
{
    switch (verb) {
    case VERB_HIT: return search_hit(solver, holding);
    case VERB_DOUBLE: return search_double(solver, holding.points);
    case VERB_SPLIT: return search_split(solver, holding.points.hard / 2, most_hands);
    case VERB_SURRENDER: return search_surrender(solver);
    default: return search_stand(solver, holding.points);
    }
}

static double insurance_value(const Counts *unseen)
{
    return (3.0 * unseen->of[VALUE_TEN] / unseen->total - 1) / 2;
}

/* A seat with a hand to spare can also pay for a double, or for insurance. */
static double value_of_playing_on(Solver *solver, const TableView *view)
{
    const VerbSet moves = casino_blackjack_moves(&view->rules, &view->hand);
    const Verb last = view->hands_to_spare > 0 ? VERB_SPLIT : VERB_STAND;
    double best = -INFINITY;
    for (Verb verb = VERB_HIT; verb <= last; verb++)
        if (verbs_have(moves, verb))
            best = fmax(best, search_move(solver, (Holding){.points = view->hand.points}, verb,
                                          view->hands_to_spare + 1));
    const bool may_insure = view->up == VALUE_ACE && view->hands_to_spare > 0;
    return best - (1 - search_in_play(solver)) +
           (may_insure ? fmax(0, insurance_value(&view->unseen)) : 0);
}

MoveValues solver_values(Solver *solver, const TableView *view)
{
    MoveValues values = {.exact = true};
    if (verbs_have(view->legal, VERB_INSURE)) {
        values.of[VERB_INSURE] = insurance_value(&view->unseen);
        return values;
    }
    search_begin(solver, &view->rules, view->up, &view->unseen, &view->reserve);
    if (verbs_have(view->legal, VERB_DECLINE)) {
        values.of[VERB_SURRENDER] = -0.5;
        values.of[VERB_DECLINE] = value_of_playing_on(solver, view);
        values.exact = !solver->ran_dry;
        return values;
    }
    for (Verb verb = VERB_HIT; verb <= VERB_SURRENDER; verb++)
        if (verbs_have(view->legal, verb))
            values.of[verb] = search_move(solver, (Holding){.points = view->hand.points}, verb,
                                          view->hands_to_spare + 1) /
                              search_in_play(solver);
    values.dealer_bust = search_dealer_bust(solver, view->hand.points) / search_in_play(solver);
    values.exact = !solver->ran_dry;
    return values;
}
