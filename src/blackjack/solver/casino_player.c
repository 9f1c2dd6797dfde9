#include "felt/blackjack/casino_player.h"
#include "last_round_memory.h"

#include <assert.h>
#include <stdlib.h>

typedef struct PlayerCache {
    Solver *solver;
    LastRoundMemory *last_round;
    Chart chart;
    /* Each is worked out when first needed, to keep pauses short. */
    bool has_column[VALUE_TEN + 1];
    Indexes indexes;
    bool has_indexes[VALUE_TEN + 1];
    Ranking *ranking;
} PlayerCache;

static PlayerCache *player_cache(void **cache)
{
    if (*cache == NULL) {
        *cache = allocate(sizeof(PlayerCache));
        ((PlayerCache *)*cache)->solver = solver_new();
    }
    return *cache;
}

LastRoundMemory *last_round_memory(void **cache)
{
    PlayerCache *const known = player_cache(cache);
    if (known->last_round == NULL)
        known->last_round = allocate(sizeof(LastRoundMemory));
    return known->last_round;
}

void casino_blackjack_free_cache(void *cache)
{
    free(((PlayerCache *)cache)->last_round);
    free(((PlayerCache *)cache)->ranking);
    free(((PlayerCache *)cache)->solver);
    free(cache);
}

/* What would be shuffled if the shoe ran out. */
static Counts reserve_of(const CasinoBlackjack *seen)
{
    const Shoe discards = casino_blackjack_discards(seen);
    return discards.left > 0 ? counts_of_shoe(&discards) : counts_of_decks(1);
}

Counts casino_blackjack_unseen(const CasinoBlackjack *seen)
{
    assert(seen->hole_shown || seen->dealer.count < 2 || seen->dealer.cards[1] == CARD_HIDDEN);
    if (seen->shuffle_due && seen->phase <= ROUND_SHUFFLING)
        return counts_of_decks(seen->rules.decks);
    const Counts unseen = counts_of_shoe(&seen->shoe);
    return unseen.total > 0 ? unseen : reserve_of(seen);
}

ShoeValue casino_blackjack_shoe_value(const HouseRules *rules, const Counts *shoe, void **cache)
{
    return solver_chart(player_cache(cache)->solver, rules, shoe, &(Chart){0}, false);
}

TableView casino_blackjack_view(const CasinoBlackjack *seen)
{
    const BlackjackSeat *const seat = &seen->seats[seen->turn];
    const BetHand *const own = &seat->hands[seen->hand];
    return (TableView){
        .rules = seen->rules,
        .hand = own->hand,
        .up = casino_blackjack_up(seen),
        .legal = casino_blackjack_legal(seen),
        .hands_to_spare = (int32_t)min64(seen->rules.split_hands - seat->hand_count,
                                         seen->bank.bankrolls[seen->turn] / own->bet),
        .unseen = casino_blackjack_unseen(seen),
        .reserve = reserve_of(seen),
    };
}

TableView casino_blackjack_fresh_view(const HouseRules *rules, const Hand *hand, int32_t up)
{
    const Counts full = counts_of_decks(rules->decks);
    TableView view = {
        *rules, *hand, up, casino_blackjack_moves(rules, hand), rules->split_hands - 1, full, full};
    counts_change(&view.unseen, up, -1);
    for (int32_t i = 0; i < hand->count; i++)
        counts_change(&view.unseen, card_value(hand->cards[i]), -1);
    return view;
}

void chart_of_beginner(Chart *chart)
{
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++) {
        for (ChartPart part = CHART_HARD; part <= CHART_SOFT; part++)
            for (int32_t total = 0; total <= BLACKJACK; total++) {
                const bool fears_bust = part == CHART_HARD && up >= 2 && up <= 6;
                const uint8_t move = total < (fears_bust ? 12 : 16) ? VERB_HIT : VERB_STAND;
                chart->cells[up][part][total] = (ChartCell){total == 11 ? VERB_DOUBLE : move, move};
            }
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            chart->cells[up][CHART_PAIRS][value] =
                chart_by_total(chart, up, points_of_two(value, value));
    }
}

static Verb choose_as_beginner(const TableView *view)
{
    Chart chart;
    chart_of_beginner(&chart);
    return chart_move(&chart, view->up, &view->hand, view->legal);
}

const Chart *casino_blackjack_chart(const HouseRules *rules, int32_t up, void **cache)
{
    PlayerCache *const known = player_cache(cache);
    const Counts full = counts_of_decks(rules->decks);
    if (!known->has_column[up])
        solver_chart_column(known->solver, rules, &full, up, &known->chart, NULL);
    known->has_column[up] = true;
    return &known->chart;
}

const Ranking *casino_blackjack_ranking(const Setup *setup, void **cache)
{
    const HouseRules rules = casino_blackjack_rules(setup);
    const Bettor bettor = bettor_of(setup, setup->minimum);
    PlayerCache *const known = player_cache(cache);
    if (known->ranking == NULL)
        known->ranking = ranking_new(&rules, &bettor, blackjack_options(&setup->own).counting.top);
    return known->ranking;
}

static Verb choose_by_chart(const TableView *view, void **cache)
{
    if (verbs_have(view->legal, VERB_INSURE))
        return VERB_DECLINE;
    return chart_move(casino_blackjack_chart(&view->rules, view->up, cache), view->up, &view->hand,
                      view->legal);
}

static Verb choose_by_count(const TableView *view, const Indexes *indexes, int32_t count)
{
    return indexes_move(indexes, view->up, &view->hand, view->legal, count);
}

/* Those that this decision needs are filled. */
static const Indexes *indexes_for(const TableView *view, void **cache)
{
    PlayerCache *const known = player_cache(cache);
    if (verbs_have(view->legal, VERB_INSURE)) {
        known->indexes.insurance = indexes_insurance(&view->rules);
    } else if (!known->has_indexes[view->up]) {
        indexes_find(known->solver, &view->rules, view->up, &known->indexes);
        known->has_indexes[view->up] = true;
    }
    return &known->indexes;
}

CountedMove casino_blackjack_counted_move(const TableView *view, void **cache)
{
    const Indexes *const indexes = indexes_for(view, cache);
    const int32_t count = betting_count(&view->rules.counting, &view->unseen);
    CountedMove move = {choose_by_chart(view, cache), choose_by_count(view, indexes, count), count,
                        count};
    /* The nearest count at which the move becomes the chart's again. */
    for (int32_t step = 1; move.counted != move.charted && step <= LARGEST_TAG * MAX_SHOE; step++) {
        const bool is_below = choose_by_count(view, indexes, count - step) == move.charted;
        if (is_below || choose_by_count(view, indexes, count + step) == move.charted) {
            move.index = is_below ? count - step + 1 : count + step;
            break;
        }
    }
    return move;
}

Verb casino_blackjack_choose(const TableView *view, Skill skill, void **cache)
{
    if (skill == SKILL_PERFECT) {
        Advice advice;
        casino_blackjack_advise(view, 0, cache, &advice);
        return advice.at[advice.best].action.verb;
    }
    return skill == SKILL_EASY ? choose_as_beginner(view) : choose_by_chart(view, cache);
}

void casino_blackjack_advise(const TableView *view, int32_t seat, void **cache, Advice *advice)
{
    static const Verb moves[] = {VERB_STAND,     VERB_HIT,     VERB_DOUBLE, VERB_SPLIT,
                                 VERB_SURRENDER, VERB_DECLINE, VERB_INSURE};
    const MoveValues values = solver_values(player_cache(cache)->solver, view);
    *advice =
        (Advice){.exact = values.exact, .dealer_bust = values.dealer_bust, .tolerance = SAME_VALUE};
    for (int32_t i = 0; i < COUNT_OF(moves); i++)
        if (verbs_have(view->legal, moves[i]))
            advice_add(advice, action_by(seat, moves[i]), values.of[moves[i]]);
}
