#include "habit_bets.h"

#include "tournament_standings.h"

/* Takes the next bet of a habit's list. A crapless table has pass in place of a don't bet. */
static Spot next_spot(const CasinoCraps *craps, const char **list)
{
    Phrase item = list_next(list);
    const Words words = words_split(item.text);
    const char *const number = words.count > 1 ? words.at[1] : "";
    const Spot spot = words.count > 0 ? spot_of_token(words.at[0], number) : SPOT_PASS;
    if (spot == NO_SPOT)
        give_up(phrase("A rival's line spots has the unknown bet '%s'.", words.at[0]).text);
    return craps->rules.crapless && BETS[spot].flags & IS_DONT ? SPOT_PASS : spot;
}

static HabitView view_of(const CasinoCraps *craps, const Habit *habit, int32_t seat, Spot spot)
{
    const Bank *const bank = &craps->bank;
    const CrapsSeat *const own = &craps->seats[seat];
    bool leads = bank->seat_count > 1;
    for (int32_t other = 0; other < bank->seat_count; other++)
        leads &=
            other == seat || casino_craps_chips(craps, other) < casino_craps_chips(craps, seat);
    return (HabitView){
        .leads = leads,
        .is_late = habit_is_late(habit, craps->systems[seat].rounds, bank->tournament.length),
        .has_last = own->last_stakes[spot] > 0,
        .last_gain = own->last_gains[spot],
        .last_stake = own->last_stakes[spot],
        .chips = casino_craps_chips(craps, seat),
        .minimum = bank->minimum,
        .maximum = bank->maximum,
    };
}

static bool is_legal(const CasinoCraps *craps, Action action, Action *move)
{
    *move = action;
    return action.amount > 0 && !refused(casino_craps_check(craps, action));
}

/* On an empty spot alone, so that it is made once. */
static bool opens(const CasinoCraps *craps, int32_t seat, Spot spot, Money stake, Action *move)
{
    return craps->seats[seat].stakes[spot] == 0 &&
           (!spot_is_line(spot) || craps->point == POINT_OFF) &&
           is_legal(craps, craps_bet(seat, spot, casino_craps_offer(craps, seat, spot, stake)),
                    move);
}

static bool adds(const CasinoCraps *craps, int32_t seat, Spot spot, Money more, Action *move)
{
    return is_legal(craps,
                    craps_bet(seat, spot, whole_dollars(min64(more, craps->bank.bankrolls[seat]))),
                    move);
}

/* Never a bet for one roll, or a level game could only be drawn. */
static bool adds_like(const CasinoCraps *craps, int32_t seat, int32_t model, bool only_line,
                      Action *move)
{
    const CrapsSeat *const theirs = &craps->seats[model];
    for (Spot spot = 0; (spot = spots_next(&theirs->up, spot)) != NO_SPOT; spot++)
        if ((only_line ? spot_is_line(spot) : !(BETS[spot].flags & ONE_ROLL)) &&
            adds(craps, seat, spot, theirs->stakes[spot] - craps->seats[seat].stakes[spot], move))
            return true;
    return false;
}

/* A tournament's line bet stays until there is another to copy, or it would be owed again. */
static bool takes_like(const CasinoCraps *craps, int32_t seat, int32_t model, Action *move)
{
    const CrapsSeat *const own = &craps->seats[seat];
    const CrapsSeat *const theirs = &craps->seats[model];
    const bool keeps_line = bank_is_tournament(&craps->bank) && !seat_has_line_bet(theirs);
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++)
        if (!(keeps_line && spot_is_line(spot)) &&
            is_legal(craps, craps_take(seat, spot, own->stakes[spot] - theirs->stakes[spot]), move))
            return true;
    return false;
}

/* Only a person is followed downwards: two computers might never agree. */
static HabitStep follow(const CasinoCraps *craps, const Seats *seats, int32_t seat, bool copies,
                        Action *move)
{
    Money stakes[MAX_SEATS] = {0};
    for (int32_t other = 0; other < seats->count; other++)
        stakes[other] =
            tournament_is_in(&craps->bank.tournament, other) ? craps->seats[other].staked : -1;
    const int32_t model = seats_model(seats, seat, stakes);
    if (model == NO_SEAT)
        return HABIT_IS_DONE;
    const bool is_person = seats->at[model].skill == SKILL_PERSON;
    const bool owes = casino_craps_owes_line_bet(craps, seat);
    if (owes && casino_craps_owes_line_bet(craps, model)) {
        if (is_person && !casino_craps_bets_in_turn(craps))
            return HABIT_WAITS;
        if (is_legal(craps, standings_matching_bet(craps, seat), move))
            return HABIT_MOVES;
    }
    const Money shortfall = stakes[model] - stakes[seat];
    const bool moves =
        copies ? (is_person && takes_like(craps, seat, model, move)) ||
                     adds_like(craps, seat, model, false, move)
               : shortfall > 0 && (adds_like(craps, seat, model, true, move) ||
                                   (!owes && adds(craps, seat, SPOT_FIELD,
                                                  max64(shortfall, craps->bank.minimum), move)));
    return moves ? HABIT_MOVES : HABIT_IS_DONE;
}

HabitStep craps_habit_step(const CasinoCraps *craps, const Seats *seats, int32_t seat, Action *move)
{
    const Habit *const habit = &seats->at[seat].rival->habit;
    const char *list = habit->spots.text;
    const Spot usual = next_spot(craps, &list);
    const HabitView view = view_of(craps, habit, seat, usual);
    const HabitRule rule = habit_bet_rule(habit, &view);
    if (rule.way == WAY_COPY || habit->is_never_outbet) {
        const HabitStep step = follow(craps, seats, seat, rule.way == WAY_COPY, move);
        if (step != HABIT_IS_DONE || (rule.way == WAY_COPY && seats->count > 1))
            return step;
    }
    if (rule.way == WAY_SKILL && bank_is_tournament(&craps->bank))
        return HABIT_LEAVES_TO_SKILL;
    /* A late bet must be decided in time, and the field takes one roll. */
    const Spot spot = rule.when == WHEN_LATE && rule.way != WAY_SKILL ? SPOT_FIELD : usual;
    if (!spot_is_line(spot) && casino_craps_owes_line_bet(craps, seat))
        return HABIT_IS_DONE;
    bool moves = opens(craps, seat, spot, habit_stake(rule, &view), move);
    while (!moves && list != NULL)
        moves = opens(craps, seat, next_spot(craps, &list), view.minimum, move);
    return moves ? HABIT_MOVES : HABIT_IS_DONE;
}
