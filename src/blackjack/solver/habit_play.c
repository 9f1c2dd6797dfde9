/* A rival's habit at casino blackjack: its bet, and where it leaves its skill's play. */
#include "felt/blackjack/casino_player.h"

static HabitView view_of(const CasinoBlackjack *seen, const Habit *habit, int32_t seat)
{
    const Bank *const bank = &seen->bank;
    const BlackjackSeat *const own = &seen->seats[seat];
    HabitView view = {
        .leads = bank->seat_count > 1,
        .is_late = habit_is_late(habit, seen->round, bank->tournament.length),
        .has_last = own->hand_count > 0,
        .last_stake = own->hands[0].bet / (own->hands[0].doubled ? 2 : 1),
        .chips = bank->bankrolls[seat],
        .minimum = bank->minimum,
        .maximum = bank->maximum,
    };
    for (int32_t hand = 0; hand < own->hand_count; hand++)
        view.last_gain += own->hands[hand].gain;
    for (int32_t other = 0; other < bank->seat_count; other++)
        view.leads &= other == seat || bank->bankrolls[other] < view.chips;
    return view;
}

Money casino_blackjack_habit_bet(const CasinoBlackjack *seen, const Seats *seats, int32_t seat,
                                 bool *by_skill)
{
    const Habit *const habit = &seats->at[seat].rival->habit;
    const HabitView view = view_of(seen, habit, seat);
    const HabitRule rule = habit_bet_rule(habit, &view);
    Money bets[MAX_SEATS] = {0};
    for (int32_t other = 0; other < seats->count; other++)
        bets[other] = tournament_is_in(&seen->bank.tournament, other)
                          ? casino_blackjack_next_bet(seen, other)
                          : -1;
    const int32_t model = seats_model(seats, seat, bets);
    const bool follows = model != NO_SEAT && (rule.way == WAY_COPY || habit->is_never_outbet);
    *by_skill = rule.way == WAY_SKILL;
    return max64(habit_stake(rule, &view),
                 follows ? min64(bets[model], whole_dollars(view.chips)) : 0);
}

/* Rules with a time are for head to head, where there is no bet to show the habit. */
static Verb move_by_habit(const Habit *habit, Points points, Verb move)
{
    const int32_t total = points_total(points);
    if (move != VERB_HIT && move != VERB_STAND && move != VERB_SURRENDER)
        return move;
    for (const HabitRule *rule = habit->plays.at; rule < habit->plays.at + habit->plays.count;
         rule++) {
        if (rule->when != WHEN_ALWAYS)
            continue;
        if (rule->way == WAY_HIT && total < min32(rule->number, BLACKJACK))
            return VERB_HIT;
        if (rule->way == WAY_STAND && total >= rule->number && !points_are_soft(points))
            return VERB_STAND;
    }
    return move;
}

Verb casino_blackjack_habit_move(const TableView *view, const Seat *seat, Verb by_skill)
{
    if (seat->rival == NULL)
        return by_skill;
    const Verb move = move_by_habit(&seat->rival->habit, view->hand.points, by_skill);
    return verbs_have(view->legal, move)           ? move
           : verbs_have(view->legal, VERB_DECLINE) ? VERB_DECLINE
                                                   : by_skill;
}

static void change_cell(ChartCell *cell, const Habit *habit, Points points)
{
    *cell = (ChartCell){(uint8_t)move_by_habit(habit, points, (Verb)cell->first),
                        (uint8_t)move_by_habit(habit, points, (Verb)cell->otherwise)};
}

void chart_take_habit(Chart *chart, const Habit *habit)
{
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN; up++)
        for (int32_t first = VALUE_ACE; first <= VALUE_TEN; first++) {
            change_cell(&chart->cells[up][CHART_PAIRS][first], habit, points_of_two(first, first));
            for (int32_t second = VALUE_ACE; second <= first; second++) {
                const Points points = points_of_two(first, second);
                change_cell(&chart->cells[up][chart_part_of(points)][points_total(points)], habit,
                            points);
            }
        }
}
