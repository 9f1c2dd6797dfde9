#include "entrants.h"

VerbSet entrant_moves(const HouseRules *rules, Money bet, Money spare)
{
    return verb_bit(VERB_HIT) | (spare >= bet ? verb_bit(VERB_DOUBLE) | verb_bit(VERB_SPLIT) : 0) |
           (rules->surrender || rules->early_surrender ? verb_bit(VERB_SURRENDER) : 0);
}

static Money chips_after(const Entrants *field, int32_t place, int32_t dealer, Payoff payoff)
{
    const Entrant *const own = &field->at[place];
    return own->chips[dealer] + own->bet / 10 * payoff_tenths(&field->draws->rules, payoff);
}

int32_t entrants_rank(const Entrants *field, int32_t place, int32_t dealer, Money chips)
{
    int32_t rank = 0;
    for (int32_t other = 0; other < field->count; other++)
        for (Payoff payoff = 0; payoff < PAYOFF_COUNT && other != place; payoff++) {
            const Money theirs = chips_after(field, other, dealer, payoff);
            rank += (chips > theirs) + (chips >= theirs);
        }
    return rank;
}

/* The seat's share of the win with these chips. `level[n]` is the chance that nobody has more, and
 * that n others have as much. */
static double share_with(const Entrants *field, const Payoffs payoffs[], int32_t place,
                         int32_t dealer, Money chips)
{
    double level[BLACKJACK_SEATS] = {1};
    for (int32_t other = 0; other < field->count; other++) {
        if (other == place)
            continue;
        double less = 0;
        double same = 0;
        for (Payoff payoff = 0; payoff < PAYOFF_COUNT; payoff++) {
            const Money theirs = chips_after(field, other, dealer, payoff);
            if (theirs > chips)
                break;
            *(theirs < chips ? &less : &same) += payoffs[other].of[dealer][payoff];
        }
        if (less + same == 0)
            return 0;
        for (int32_t n = BLACKJACK_SEATS - 1; n >= 0; n--)
            level[n] = level[n] * less + (n > 0 ? level[n - 1] * same : 0);
    }
    double share = level[0];
    for (int32_t n = 1; n < field->count; n++)
        share += level[n] / (n + 1);
    return share;
}

static Payoffs play_for(const Draws *draws, const Payoffs *worth, const Openings *openings)
{
    HandPlan plan;
    double chances[END_COUNT];
    Payoffs payoffs = {0};
    hand_plan_weigh(&plan, draws, worth, openings);
    hand_plan_solve(&plan, draws);
    hand_plan_follow(&plan, draws, openings, chances);
    for (int32_t end = 0; end < END_COUNT; end++)
        if (chances[end] > 0)
            payoffs_add(&payoffs, draws, end, chances[end]);
    return payoffs;
}

void entrants_expect(Entrants *field)
{
    const Draws *const draws = field->draws;
    Payoffs money;
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        for (Payoff payoff = 0; payoff < PAYOFF_COUNT; payoff++)
            money.of[dealer][payoff] = draws->dealer[dealer] * payoff_tenths(&draws->rules, payoff);
    for (Entrant *own = field->at; own < field->at + field->count; own++) {
        own->payoffs = own->bet > 0 ? play_for(draws, &money, &own->openings) : (Payoffs){0};
        for (int32_t dealer = 0; dealer < DEALER_ENDS && own->bet == 0; dealer++)
            own->payoffs.of[dealer][PAYOFF_PUSHES] = 1;
    }
}

static Payoffs play_to_win(const Entrants *field, const Payoffs payoffs[], int32_t place)
{
    if (field->at[place].bet == 0)
        return payoffs[place];
    Payoffs worth = {0};
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        for (Payoff payoff = 0; payoff < PAYOFF_COUNT && field->draws->dealer[dealer] > 0; payoff++)
            worth.of[dealer][payoff] = field->draws->dealer[dealer] *
                                       share_with(field, payoffs, place, dealer,
                                                  chips_after(field, place, dealer, payoff));
    return play_for(field->draws, &worth, &field->at[place].openings);
}

static double chance_of(const Entrants *field, const Payoffs payoffs[], int32_t place)
{
    double chance = 0;
    for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
        for (Payoff payoff = 0; payoff < PAYOFF_COUNT; payoff++) {
            const double weight = field->draws->dealer[dealer] * payoffs[place].of[dealer][payoff];
            if (weight > 0)
                chance += weight * share_with(field, payoffs, place, dealer,
                                              chips_after(field, place, dealer, payoff));
        }
    return chance;
}

static void play_after(const Entrants *field, int32_t place, Payoffs payoffs[BLACKJACK_SEATS])
{
    for (int32_t i = 0; i < field->count; i++)
        payoffs[i] = field->at[i].payoffs;
    for (int32_t i = place + 1; i < field->count; i++)
        payoffs[i] = play_to_win(field, payoffs, i);
}

double entrants_chance_after(const Entrants *field, int32_t place, int32_t asker)
{
    Payoffs payoffs[BLACKJACK_SEATS] = {0};
    play_after(field, place, payoffs);
    return chance_of(field, payoffs, asker);
}

/* The asker or its strongest rival, whichever plays first. */
static int32_t watched_place(const Entrants *field, int32_t asker)
{
    int32_t rival = asker == 0;
    for (int32_t place = 0; place < field->count; place++)
        if (place != asker && chips_after(field, place, DEALER_BUSTS, PAYOFF_WINS) >
                                  chips_after(field, rival, DEALER_BUSTS, PAYOFF_WINS))
            rival = place;
    return field->at[min32(rival, asker)].bet > 0 ? min32(rival, asker) : max32(rival, asker);
}

static bool can_end(const Openings *openings, int32_t end)
{
    for (int32_t i = 0; i < openings->count && verbs_have(openings->moves, VERB_SPLIT); i++)
        if (end == END_SPLIT + openings->at[i].pair - 1)
            return true;
    return end < END_SPLIT;
}

/* To let every seat answer every end of all those before it would take too long, so the later seats
 * answer the ends of one, and know only the chances of the rest. With two seats, nothing is lost.
 */
double entrants_chance(Entrants *field, int32_t asker)
{
    const int32_t watched = watched_place(field, asker);
    Entrant *const own = &field->at[watched];
    Payoffs payoffs[BLACKJACK_SEATS] = {0};
    play_after(field, -1, payoffs);
    if (own->bet == 0)
        return chance_of(field, payoffs, asker);
    for (int32_t place = 0; place < field->count; place++)
        field->at[place].payoffs = payoffs[place];
    HandPlan plan = {0};
    double askers[END_COUNT] = {0};
    for (int32_t end = 0; end < END_COUNT; end++)
        if (can_end(&own->openings, end)) {
            own->payoffs = (Payoffs){0};
            payoffs_add(&own->payoffs, field->draws, end, 1);
            play_after(field, watched, payoffs);
            plan.worth[end] = chance_of(field, payoffs, watched);
            askers[end] = asker == watched ? plan.worth[end] : chance_of(field, payoffs, asker);
        }
    double chances[END_COUNT];
    hand_plan_solve(&plan, field->draws);
    hand_plan_follow(&plan, field->draws, &own->openings, chances);
    double chance = 0;
    for (int32_t end = 0; end < END_COUNT; end++)
        chance += chances[end] * askers[end];
    return chance;
}
