#include "hand_ends.h"

enum { STATE_BUST = 0, SOFT_STATES = BLACKJACK + 1, HIGHEST_SOFT = BLACKJACK - SOFT_BONUS };

static int32_t state_of(Points points)
{
    return points.hard > BLACKJACK ? STATE_BUST
                                   : points.hard + (points_are_soft(points) ? SOFT_STATES : 0);
}

int32_t payoff_tenths(const HouseRules *rules, Payoff payoff)
{
    static const int32_t tenths[PAYOFF_COUNT] = {-20, -10, -5, 0, 10, 0, 20};
    return payoff == PAYOFF_NATURAL ? rules->natural_tenths : tenths[payoff];
}

int32_t end_of_hand(const Draws *draws, const BetHand *own, bool was_split)
{
    return own->surrendered                            ? END_SURRENDERED
           : !was_split && hand_is_natural(&own->hand) ? END_NATURAL
                                                       : draws->ends[state_of(own->hand.points)];
}

static Payoff payoff_of(const HouseRules *rules, int32_t end, int32_t dealer)
{
    const bool is_natural = dealer == DEALER_NATURAL;
    if (end == END_NATURAL)
        return is_natural ? PAYOFF_PUSHES : PAYOFF_NATURAL;
    if (end == END_SURRENDERED)
        return is_natural && !rules->early_surrender ? PAYOFF_LOSES : PAYOFF_LOSES_HALF;
    /* A peek ends the round before any second bet is made. */
    const bool is_doubled = end >= END_DOUBLED && !(is_natural && rules->peeks);
    const int32_t total = end % END_DOUBLED;
    const int32_t lead = total == END_BUST || is_natural ? -1
                         : dealer == DEALER_BUSTS        ? 1
                                                         : total - END_17 - dealer;
    return lead == 0  ? PAYOFF_PUSHES
           : lead > 0 ? (is_doubled ? PAYOFF_WINS_TWO : PAYOFF_WINS)
                      : (is_doubled ? PAYOFF_LOSES_TWO : PAYOFF_LOSES);
}

void payoffs_add(Payoffs *payoffs, const Draws *draws, int32_t end, double chance)
{
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        if (end < END_SPLIT)
            payoffs->of[dealer][draws->payoffs[end][dealer]] += chance;
        else
            for (Payoff payoff = 0; payoff < PAYOFF_COUNT; payoff++)
                payoffs->of[dealer][payoff] +=
                    chance * draws->splits[end - END_SPLIT].of[dealer][payoff];
}

static void add_opening(Openings *openings, Points points, int32_t pair, double chance)
{
    OpeningHand *same = openings->at;
    while (same < openings->at + openings->count &&
           (state_of(same->points) != state_of(points) || same->pair != pair))
        same++;
    openings->count += same == openings->at + openings->count;
    *same = (OpeningHand){points, pair, same->chance + chance};
}

Openings openings_of_deal(const Draws *draws)
{
    Openings openings = {0};
    for (int32_t first = VALUE_ACE; first <= VALUE_TEN; first++)
        for (int32_t second = VALUE_ACE; second <= VALUE_TEN; second++)
            add_opening(&openings, points_of_two(first, second), first == second ? first : 0,
                        draws->card[first] * draws->card[second]);
    return openings;
}

Openings openings_of_hand(const Hand *hand)
{
    Openings openings = {0};
    add_opening(&openings, hand->points, hand_is_pair(hand) ? card_value(hand->cards[0]) : 0, 1);
    return openings;
}

void hand_plan_weigh(HandPlan *plan, const Draws *draws, const Payoffs *worth,
                     const Openings *openings)
{
    *plan = (HandPlan){0};
    for (int32_t end = 0; end < END_SPLIT; end++)
        for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
            plan->worth[end] += worth->of[dealer][draws->payoffs[end][dealer]];
    for (int32_t i = 0; i < openings->count && verbs_have(openings->moves, VERB_SPLIT); i++) {
        const int32_t split = openings->at[i].pair - 1;
        for (int32_t dealer = 0; dealer < DEALER_ENDS && split >= 0; dealer++)
            for (Payoff payoff = 0; payoff < PAYOFF_COUNT; payoff++)
                plan->worth[END_SPLIT + split] +=
                    draws->splits[split].of[dealer][payoff] * worth->of[dealer][payoff];
    }
}

static double hit_worth(const HandPlan *plan, const Draws *draws, int32_t state)
{
    double worth = 0;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        worth += draws->card[value] * plan->best[draws->next[state][value]];
    return worth;
}

static void solve_state(HandPlan *plan, const Draws *draws, int32_t state)
{
    const double stand = plan->worth[draws->ends[state]];
    const bool must_stop = draws->ends[state] == END_DOUBLED - 1;
    const double hit = must_stop ? stand : hit_worth(plan, draws, state);
    plan->best[state] = hit > stand + SAME_VALUE ? hit : stand;
}

void hand_plan_solve(HandPlan *plan, const Draws *draws)
{
    plan->best[STATE_BUST] = plan->worth[END_BUST];
    for (int32_t hard = BLACKJACK; hard >= 2; hard--) {
        solve_state(plan, draws, hard);
        if (hard <= HIGHEST_SOFT)
            solve_state(plan, draws, hard + SOFT_STATES);
    }
}

double hand_plan_move_worth(const HandPlan *plan, const Draws *draws, const OpeningHand *opening,
                            Verb move)
{
    const int32_t state = state_of(opening->points);
    double doubled = 0;
    switch (move) {
    case VERB_HIT: return hit_worth(plan, draws, state);
    case VERB_SPLIT: return plan->worth[END_SPLIT + opening->pair - 1];
    case VERB_SURRENDER: return plan->worth[END_SURRENDERED];
    case VERB_DOUBLE:
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            doubled += draws->card[value] *
                       plan->worth[END_DOUBLED + draws->ends[draws->next[state][value]]];
        return doubled;
    default: return plan->worth[draws->ends[state]];
    }
}

Verb hand_plan_move(const HandPlan *plan, const Draws *draws, const OpeningHand *opening,
                    VerbSet moves)
{
    const int32_t total = points_total(opening->points);
    if (total == BLACKJACK)
        return VERB_STAND;
    if (opening->pair == 0)
        moves &= ~verb_bit(VERB_SPLIT);
    if (!rules_allow_double(&draws->rules, total, points_are_soft(opening->points)))
        moves &= ~verb_bit(VERB_DOUBLE);
    Verb best = VERB_STAND;
    double most = hand_plan_move_worth(plan, draws, opening, best);
    for (Verb move = VERB_HIT; move <= VERB_SURRENDER; move++) {
        const double worth =
            verbs_have(moves, move) ? hand_plan_move_worth(plan, draws, opening, move) : most;
        if (worth > most + SAME_VALUE) {
            best = move;
            most = worth;
        }
    }
    return best;
}

static void follow_state(const HandPlan *plan, const Draws *draws, int32_t state,
                         double reached[HAND_STATES], double chances[END_COUNT])
{
    if (plan->best[state] > plan->worth[draws->ends[state]])
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            reached[draws->next[state][value]] += reached[state] * draws->card[value];
    else
        chances[draws->ends[state]] += reached[state];
}

void hand_plan_follow(const HandPlan *plan, const Draws *draws, const Openings *openings,
                      double chances[END_COUNT])
{
    double reached[HAND_STATES] = {0};
    memset(chances, 0, END_COUNT * sizeof *chances);
    for (const OpeningHand *own = openings->at; own < openings->at + openings->count; own++) {
        const int32_t state = state_of(own->points);
        const Verb move = hand_plan_move(plan, draws, own, openings->moves);
        if (points_total(own->points) == BLACKJACK)
            chances[END_NATURAL] += own->chance;
        else if (move == VERB_SURRENDER || move == VERB_SPLIT)
            chances[move == VERB_SPLIT ? END_SPLIT + own->pair - 1 : END_SURRENDERED] +=
                own->chance;
        else if (move == VERB_DOUBLE)
            for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
                chances[END_DOUBLED + draws->ends[draws->next[state][value]]] +=
                    own->chance * draws->card[value];
        else
            reached[state] += own->chance;
    }
    for (int32_t hard = 2; hard <= BLACKJACK; hard++) {
        follow_state(plan, draws, hard, reached, chances);
        if (hard <= HIGHEST_SOFT)
            follow_state(plan, draws, hard + SOFT_STATES, reached, chances);
    }
    chances[END_BUST] += reached[STATE_BUST];
}

/* The dealer's own cards are taken out as they come. */
static void play_dealer(Draws *draws, Counts *unseen, Points points, int32_t cards, double chance)
{
    const int32_t total = points_total(points);
    if (!dealer_draws(points, draws->rules.hits_soft_17) || unseen->total == 0) {
        draws->dealer[total > BLACKJACK                  ? DEALER_BUSTS
                      : total == BLACKJACK && cards == 2 ? DEALER_NATURAL
                                                         : max32(total - DEALER_STANDS, 0)] +=
            chance;
        return;
    }
    const double each = chance / unseen->total;
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
        const int32_t copies = unseen->of[value];
        counts_change(unseen, value, -1);
        if (copies > 0)
            play_dealer(draws, unseen, points_plus(points, value), cards + 1, each * copies);
        counts_change(unseen, value, 1);
    }
}

static void add_two_hands(Payoffs *both, const Payoffs *one, int32_t dealer)
{
    static const Payoff by_net[] = {PAYOFF_LOSES_TWO, PAYOFF_LOSES, PAYOFF_PUSHES, PAYOFF_WINS,
                                    PAYOFF_WINS_TWO};
    for (int32_t first = 1; first <= 3; first++)
        for (int32_t second = 1; second <= 3; second++)
            both->of[dealer][by_net[first + second - 2]] +=
                one->of[dealer][by_net[first]] * one->of[dealer][by_net[second]];
}

static void play_splits(Draws *draws)
{
    HandPlan plan = {0};
    for (int32_t end = 0; end < END_DOUBLED; end++)
        for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
            plan.worth[end] +=
                draws->dealer[dealer] * payoff_tenths(&draws->rules, draws->payoffs[end][dealer]);
    hand_plan_solve(&plan, draws);
    for (int32_t pair = VALUE_ACE; pair <= VALUE_TEN; pair++) {
        Openings openings = {0};
        double chances[END_COUNT] = {0};
        Payoffs one = {0};
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++) {
            const Points points = points_of_two(pair, value);
            if (points_total(points) == BLACKJACK ||
                (pair == VALUE_ACE && !draws->rules.hit_split_aces))
                payoffs_add(&one, draws, draws->ends[state_of(points)], draws->card[value]);
            else
                add_opening(&openings, points, 0, draws->card[value]);
        }
        hand_plan_follow(&plan, draws, &openings, chances);
        for (int32_t end = 0; end < END_DOUBLED; end++)
            payoffs_add(&one, draws, end, chances[end]);
        Payoffs *const both = &draws->splits[pair - 1];
        for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
            if (dealer == DEALER_NATURAL && draws->rules.peeks)
                both->of[dealer][PAYOFF_LOSES] = 1;
            else
                add_two_hands(both, &one, dealer);
    }
}

void draws_start(Draws *draws, const HouseRules *rules, const Counts *unseen, int32_t up,
                 bool has_peeked)
{
    *draws = (Draws){.rules = *rules, .up = up};
    for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
        draws->card[value] = (double)unseen->of[value] / unseen->total;
    for (int32_t state = 1; state < HAND_STATES; state++) {
        const Points points = {state % SOFT_STATES, state > SOFT_STATES ? SOFT_BONUS : 0};
        draws->ends[state] =
            (uint8_t)max32(END_UNDER_17, END_17 + points_total(points) - DEALER_STANDS);
        for (int32_t value = VALUE_ACE; value <= VALUE_TEN; value++)
            draws->next[state][value] = (uint8_t)state_of(points_plus(points, value));
    }
    for (int32_t end = 0; end < END_SPLIT; end++)
        for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
            draws->payoffs[end][dealer] = payoff_of(rules, end, dealer);
    Counts left = *unseen;
    play_dealer(draws, &left, points_plus((Points){0}, up), 1, 1);
    const double no_natural = 1 - draws->dealer[DEALER_NATURAL];
    for (int32_t dealer = 0; dealer < DEALER_ENDS && has_peeked; dealer++)
        draws->dealer[dealer] = dealer == DEALER_NATURAL ? 0 : draws->dealer[dealer] / no_natural;
    play_splits(draws);
}
