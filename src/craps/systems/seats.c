/* Seats that systems play. This stands above the rules, which know a system's calls only as they
 * know anybody's. */
#include "craps/habit_bets.h"
#include "craps/tournament_players.h"
#include "felt/craps/system.h"

/* So that a small bankroll and a huge bet cannot keep the table waiting. */
enum { MOST_REBUYS_A_ROLL = 100 };

static void begin(CasinoCraps *craps, int32_t seat, const Script *script)
{
    system_begin(&craps->systems[seat], script, craps->bank.minimum,
                 casino_craps_chips(craps, seat));
}

void craps_systems_start(void *state, const Setup *setup)
{
    CasinoCraps *const craps = state;
    casino_craps_start(craps, setup);
    for (int32_t seat = 0; seat < setup->seats.count; seat++) {
        craps->systems[seat].is_computer = setup->seats.at[seat].skill != SKILL_PERSON;
        begin(craps, seat, setup->seats.at[seat].script);
    }
}

static void consult(CasinoCraps *craps, int32_t seat, Events *events)
{
    SystemSeat *const system = &craps->systems[seat];
    system_run(&(Interpreter){system, craps, seat, .events = events}, craps->seats[seat].staked);
    system->last.lacked_chips &= craps->seats[seat].staked == 0 && system_bets(system);
}

/* A computer's bet may be more than the minimum, so it can be stuck without being broke. */
static bool needs_chips(const CasinoCraps *craps, int32_t seat)
{
    const SystemSeat *const system = &craps->systems[seat];
    if (bank_is_tournament(&craps->bank) || !system->is_computer || !system_is_waiting(system) ||
        craps->seats[seat].staked > 0 || system->rebuys >= MOST_REBUYS_A_ROLL)
        return false;
    CasinoCraps trial = *craps;
    consult(&trial, seat, NULL);
    return trial.systems[seat].last.lacked_chips;
}

/* Of a VERB_REBUY, VERB_SYSTEM or VERB_CONSULT. */
static Refusal check(const CasinoCraps *craps, Action action)
{
    const Refusal refusal = casino_craps_check_turn(craps, &action);
    if (refused(refusal))
        return refusal;
    const SystemSeat *const system = &craps->systems[action.seat];
    if (action.verb == VERB_REBUY)
        return needs_chips(craps, action.seat) ? accepted() : casino_craps_check(craps, action);
    return system_check(system, action);
}

static Refusal apply_by_rules(CasinoCraps *craps, Action action, Events *events)
{
    const Refusal refusal = casino_craps_apply(craps, action, events);
    if (action.verb == VERB_DICE && !refused(refusal))
        for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
            craps->systems[seat].is_due = true;
            craps->systems[seat].rebuys = 0;
            craps->systems[seat].rounds++;
        }
    for (int32_t seat = 0;
         action.verb == VERB_REMATCH && !refused(refusal) && seat < craps->bank.seat_count; seat++)
        begin(craps, seat, craps->systems[seat].script);
    return refusal;
}

Refusal craps_systems_apply(void *state, Action action, Events *events)
{
    CasinoCraps *const craps = state;
    if (action.verb != VERB_REBUY && action.verb != VERB_SYSTEM && action.verb != VERB_CONSULT)
        return apply_by_rules(craps, action, events);
    const Refusal refusal = check(craps, action);
    if (refused(refusal))
        return refusal;
    if (action.verb == VERB_CONSULT) {
        consult(craps, action.seat, events);
    } else if (action.verb == VERB_SYSTEM) {
        begin(craps, action.seat, action.script);
        emit(events, (Event){.kind = EVENT_SYSTEM, .seat = action.seat, .script = action.script});
    } else {
        bank_apply(&craps->bank, &action, events);
        craps->systems[action.seat].brought += craps->bank.buy_in;
        craps->systems[action.seat].rebuys++;
    }
    return accepted();
}

VerbSet craps_systems_legal(const void *state)
{
    const CasinoCraps *const craps = state;
    const int32_t seat = craps->bank.betting;
    const SystemSeat *const system = &craps->systems[seat];
    if (refused(casino_craps_check_turn(craps, &(Action){.verb = VERB_SYSTEM, .seat = seat})))
        return casino_craps_legal(craps);
    return casino_craps_legal(craps) | (system->is_computer ? 0 : verb_bit(VERB_SYSTEM)) |
           (system_is_waiting(system) ? verb_bit(VERB_CONSULT) : 0) |
           (needs_chips(craps, seat) ? verb_bit(VERB_REBUY) : 0);
}

/* A computer without a system bets by its habit or its skill. */
static HabitStep computer_step(const CasinoCraps *craps, int32_t seat, const SolverContext *context,
                               Action *move)
{
    const Seats *const seats = &context->setup->seats;
    const HabitStep step = seats->at[seat].rival != NULL
                               ? craps_habit_step(craps, seats, seat, move)
                               : HABIT_LEAVES_TO_SKILL;
    if (step != HABIT_LEAVES_TO_SKILL)
        return step;
    *move = tournament_player_bet(craps, seat, context);
    return move->amount > 0 && !refused(casino_craps_check(craps, *move)) ? HABIT_MOVES
                                                                          : HABIT_IS_DONE;
}

/* Once a computer or a system has bet, it must pay the line bet that it owes, and pass the turn. */
static bool seat_moves_in_tournament(const CasinoCraps *craps, int32_t seat,
                                     const SolverContext *context, Action *action)
{
    const SystemSeat *const system = &craps->systems[seat];
    const Action done = action_by(seat, VERB_DONE);
    if ((!system->is_computer && !system_bets(system)) ||
        refused(casino_craps_check_turn(craps, &done)))
        return false;
    const HabitStep step =
        system->script != NULL ? HABIT_IS_DONE : computer_step(craps, seat, context, action);
    if (step != HABIT_IS_DONE)
        return step == HABIT_MOVES;
    const bool owes = casino_craps_owes_line_bet(craps, seat);
    *action = owes ? craps_bet(seat, SPOT_PASS, craps->bank.minimum) : done;
    return owes || casino_craps_bets_in_turn(craps);
}

static bool moves_in_tournament(const CasinoCraps *craps, const SolverContext *context,
                                Action *action)
{
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        if (seat_moves_in_tournament(craps, seat, context, action))
            return true;
    *action = action_by(NO_SEAT, VERB_ROLL);
    return tournament_plays_itself(&craps->bank.tournament, &context->setup->seats);
}

/* At an open table, only a rival is a computer without a system. If its file has gone, it bets the
 * minimum on the line. */
static bool rival_moves(const CasinoCraps *craps, const Seats *seats, int32_t seat, Action *action)
{
    if (!craps->systems[seat].is_computer || craps->systems[seat].script != NULL)
        return false;
    *action = action_by(seat, VERB_REBUY);
    if (!refused(check(craps, *action)))
        return true;
    if (seats->at[seat].rival != NULL)
        return craps_habit_step(craps, seats, seat, action) == HABIT_MOVES;
    *action = craps_bet(seat, SPOT_PASS, craps->bank.minimum);
    return craps->point == POINT_OFF && craps->seats[seat].stakes[SPOT_PASS] == 0 &&
           !refused(casino_craps_check(craps, *action));
}

/* People always call for the roll, whoever shoots, so that they have time to bet. */
bool craps_systems_computer(const void *state, const SolverContext *context, Action *action)
{
    const CasinoCraps *const craps = state;
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
        const SystemSeat *const system = &craps->systems[seat];
        if (!system_is_waiting(system) || refused(check(craps, action_by(seat, VERB_CONSULT))))
            continue;
        *action = action_by(seat, VERB_REBUY);
        if (!system->is_computer || refused(check(craps, *action)))
            action->verb = VERB_CONSULT;
        return true;
    }
    if (bank_is_tournament(&craps->bank))
        return moves_in_tournament(craps, context, action);
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        if (rival_moves(craps, &context->setup->seats, seat, action))
            return true;
    return false;
}

const Script *craps_systems_of_seat(const void *state, int32_t seat)
{
    const SystemSeat *const system = &((const CasinoCraps *)state)->systems[seat];
    return system_bets(system) ? system->script : NULL;
}

const SystemSeat *craps_systems_seats(const void *state)
{
    return ((const CasinoCraps *)state)->systems;
}

bool craps_systems_lacks_chips(const void *state, int32_t seat)
{
    const CasinoCraps *const craps = state;
    return craps->systems[seat].last.lacked_chips && craps->seats[seat].staked == 0;
}

const char *craps_systems_usual(const Setup *setup, Skill skill)
{
    return skill == SKILL_EASY                                             ? "pass"
           : skill == SKILL_PERFECT && !casino_craps_rules(setup).crapless ? "dont-pass"
                                                                           : "pass-odds";
}

bool craps_systems_check_rules(const Setup *setup, const Systems *simulated, Phrase *error)
{
    const Systems *const systems = simulated->count > 0 ? simulated : &setup->systems;
    for (int32_t i = 0; i < systems->count && casino_craps_rules(setup).crapless; i++)
        if (systems->at[i] != NULL && systems->at[i]->is_shipped &&
            system_bets_on(systems->at[i], IS_DONT))
            return fail_with(error,
                             _("A crapless table has no don't bets, so the system %1$s cannot be "
                               "played: choose another, such as %2$s."),
                             systems->at[i]->name, "pass-odds");
    return true;
}
