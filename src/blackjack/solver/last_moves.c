/* The chance of winning a tournament after each move of its last round. */
#include "entrants.h"
#include "felt/blackjack/tournament_player.h"
#include "last_round_memory.h"

/* A net result is counted in half bets. Four doubled hands bound it, and take seven more bets. */
enum { MOST_NET = 4 * MAX_SPLIT_HANDS, MOST_SPARE = 2 * MAX_SPLIT_HANDS - 1, KEY_BITS = 6 };

/* The seat on turn, which alone is followed through every split, double and resplit. */
typedef struct MoveSearch {
    Entrants field;
    int32_t place;
    Entrant start;
    int32_t pair;
    int32_t ranks[DEALER_ENDS][2 * MOST_NET + 1];
    Memo *memo;
} MoveSearch;

typedef struct HandsSoFar {
    int32_t net[DEALER_ENDS];
    int32_t waiting; /* Split hands that have one card. */
    int32_t count;
    int32_t spare; /* The further bets that the seat can pay for. */
} HandsSoFar;

/* Fixed chances would mislead about a shoe that this round may empty, so the discards are added. */
static Counts cards_to_come(const TableView *view)
{
    enum { FEWEST = 16 };
    Counts cards = view->unseen;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN && view->unseen.total < FEWEST; value++)
        counts_change(&cards, value, max32(view->reserve.of[value], 1));
    return cards;
}

static Entrant entrant_of(const CasinoBlackjack *seen, const Draws *draws, int32_t seat,
                          bool was_offered_surrender)
{
    const BlackjackSeat *const own = &seen->seats[seat];
    const Money bankroll = seen->bank.bankrolls[seat];
    const Money insured = own->insurance_gain == 0 ? own->insurance : 0;
    Entrant entrant = {0};
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        entrant.chips[dealer] =
            bankroll + own->staked + (dealer == DEALER_NATURAL ? 2 * insured : -insured);
    for (const BetHand *hand = own->hands; hand < own->hands + own->hand_count; hand++) {
        if (!hand->finished) {
            entrant.bet = hand->bet;
            entrant.openings = openings_of_hand(&hand->hand);
        } else if (hand->result == RESULT_OPEN) {
            const Payoff *const payoffs =
                draws->payoffs[end_of_hand(draws, hand, own->hand_count > 1)];
            for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
                entrant.chips[dealer] +=
                    hand->bet / 10 * payoff_tenths(&seen->rules, payoffs[dealer]);
        }
    }
    entrant.openings.moves = entrant_moves(&seen->rules, entrant.bet, bankroll) &
                             ~(was_offered_surrender ? verb_bit(VERB_SURRENDER) : 0);
    return entrant;
}

/* Returns the place of the seat on turn. */
static int32_t entrants_of_table(Entrants *field, const CasinoBlackjack *seen, const Draws *draws)
{
    const Tournament *const tournament = &seen->bank.tournament;
    int32_t place = BLACKJACK_SEATS;
    field->draws = draws;
    field->count = 0;
    int32_t seat = tournament->button;
    do {
        place = seat == seen->turn ? field->count : place;
        const bool is_past = seen->phase != ROUND_OFFERING_SURRENDER || field->count <= place;
        field->at[field->count++] = entrant_of(
            seen, draws, seat, is_past && surrender_comes_first(&seen->rules, draws->up));
        seat = tournament_next_in(tournament, seat);
    } while (seat != tournament->button);
    entrants_expect(field);
    return place;
}

/* Insurance and early surrender, which come before anyone plays. */
static double chance_after_offer(const CasinoBlackjack *seen, const Draws *draws, Verb move)
{
    CasinoBlackjack after = *seen;
    BlackjackSeat *const own = &after.seats[seen->turn];
    if (move == VERB_INSURE) {
        own->insurance = own->hands[0].bet / 2;
        own->staked += own->insurance;
        after.bank.bankrolls[seen->turn] -= own->insurance;
    } else if (move == VERB_SURRENDER) {
        own->hands[0].finished = own->hands[0].surrendered = true;
    }
    Entrants field;
    const int32_t place = entrants_of_table(&field, &after, draws);
    return entrants_chance(&field, place);
}

static double chance_when_finished(MoveSearch *search, const HandsSoFar *hands)
{
    Entrant *const own = &search->field.at[search->place];
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        own->chips[dealer] =
            search->start.chips[dealer] + search->start.bet / 2 * hands->net[dealer];
    return entrants_chance_after(&search->field, search->place, search->place);
}

static double chance_from(MoveSearch *search, const HandsSoFar *hands);

/* Plans the hand in play, which is not among the waiting. */
static void plan_hand(MoveSearch *search, const HandsSoFar *hands, VerbSet moves, HandPlan *plan)
{
    const Draws *const draws = search->field.draws;
    *plan = (HandPlan){0};
    for (int32_t end = 0; end <= END_SURRENDERED; end++) {
        const Verb move = end == END_SURRENDERED ? VERB_SURRENDER
                          : end >= END_DOUBLED   ? VERB_DOUBLE
                                                 : VERB_STAND;
        if (!verbs_have(moves, move))
            continue;
        HandsSoFar after = *hands;
        after.spare -= move == VERB_DOUBLE;
        for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
            after.net[dealer] += payoff_tenths(&draws->rules, draws->payoffs[end][dealer]) / 5;
        plan->worth[end] = chance_from(search, &after);
    }
    if (verbs_have(moves, VERB_SPLIT)) {
        HandsSoFar after = *hands;
        after.waiting += 2;
        after.count++;
        after.spare--;
        plan->worth[END_SPLIT + search->pair - 1] = chance_from(search, &after);
    }
    hand_plan_solve(plan, draws);
}

static double chance_of_next_hand(MoveSearch *search, HandsSoFar hands)
{
    const Draws *const draws = search->field.draws;
    const HouseRules *const rules = &draws->rules;
    const bool are_aces = search->pair == VALUE_ACE;
    const bool may_hit = !are_aces || rules->hit_split_aces;
    const bool may_double = may_hit && rules->double_after_split && hands.spare > 0;
    const bool may_split =
        (!are_aces || rules->resplit_aces) && hands.count < rules->split_hands && hands.spare > 0;
    const VerbSet moves = verb_bit(VERB_STAND) | (may_hit ? verb_bit(VERB_HIT) : 0) |
                          (may_double ? verb_bit(VERB_DOUBLE) : 0) |
                          (may_split ? verb_bit(VERB_SPLIT) : 0);
    HandPlan plan;
    hands.waiting--;
    plan_hand(search, &hands, moves, &plan);
    double chance = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const OpeningHand opening = {points_of_two(search->pair, value),
                                     value == search->pair ? value : 0, draws->card[value]};
        chance +=
            opening.chance * hand_plan_move_worth(&plan, draws, &opening,
                                                  hand_plan_move(&plan, draws, &opening, moves));
    }
    return chance;
}

static double chance_from(MoveSearch *search, const HandsSoFar *hands)
{
    const bool is_finished = hands->waiting == 0;
    CardSet key =
        is_finished ? 0 : (CardSet)(hands->waiting << 6 | hands->count << 3 | hands->spare);
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++) {
        const int32_t net = hands->net[dealer] + MOST_NET;
        key = key << KEY_BITS | (CardSet)(is_finished ? search->ranks[dealer][net] : net);
    }
    MemoEntry *const entry = memo_entry(search->memo, key);
    if (!entry->known)
        entry->values[0] =
            is_finished ? chance_when_finished(search, hands) : chance_of_next_hand(search, *hands);
    entry->known = true;
    return entry->values[0];
}

static void plan_turn(const CasinoBlackjack *seen, const TableView *view, const Draws *draws,
                      Memo *memo, HandPlan *plan)
{
    const BlackjackSeat *const seat = &seen->seats[seen->turn];
    MoveSearch search = {.pair = card_value(view->hand.cards[0]), .memo = memo};
    search.place = entrants_of_table(&search.field, seen, draws);
    search.start = search.field.at[search.place];
    search.field.at[search.place].bet = 0;
    entrants_expect(&search.field);
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        for (int32_t net = -MOST_NET; net <= MOST_NET && draws->dealer[dealer] > 0; net++)
            search.ranks[dealer][net + MOST_NET] =
                entrants_rank(&search.field, search.place, dealer,
                              search.start.chips[dealer] + search.start.bet / 2 * net);
    const Money spare = seen->bank.bankrolls[seen->turn] / seat->hands[seen->hand].bet;
    const HandsSoFar hands = {.waiting = seat->hand_count - seen->hand - 1,
                              .count = seat->hand_count,
                              .spare = (int32_t)min64(spare, MOST_SPARE)};
    memo_clear(memo);
    plan_hand(&search, &hands, view->legal, plan);
}

void last_moves_weigh(const CasinoBlackjack *seen, void **cache, Advice *advice)
{
    const TableView view = casino_blackjack_view(seen);
    const Counts cards = cards_to_come(&view);
    const bool is_offer = seen->phase != ROUND_DECIDING;
    Draws draws;
    draws_start(&draws, &seen->rules, &cards, view.up, !is_offer && seen->rules.peeks);
    HandPlan plan;
    if (!is_offer)
        plan_turn(seen, &view, &draws, &last_round_memory(cache)->moves, &plan);
    const OpeningHand opening = openings_of_hand(&view.hand).at[0];
    advice->dealer_bust = draws.dealer[DEALER_BUSTS];
    Verb move = casino_blackjack_choose(&view, SKILL_NORMAL, cache);
    for (VerbSet left = view.legal; left != 0;) {
        advice_add(advice, action_by(seen->turn, move),
                   is_offer ? chance_after_offer(seen, &draws, move)
                            : hand_plan_move_worth(&plan, &draws, &opening, move));
        left &= ~verb_bit(move);
        move = left != 0 ? (Verb)__builtin_ctz(left) : move;
    }
}
