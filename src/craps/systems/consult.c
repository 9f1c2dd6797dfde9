/* One pass through a system's rules. Its calls go to the table as anybody's do. */
#include "program.h"

#include <string.h>

/* So that a small bankroll and a huge bet cannot keep the table waiting. */
enum { MOST_REBUYS_A_ROLL = 100 };

void system_begin(CasinoCraps *craps, int32_t seat, const Script *script)
{
    SystemSeat *const system = &craps->systems[seat];
    *system = (SystemSeat){.script = script,
                           .is_computer = system->is_computer,
                           .is_due = true,
                           .unit = craps->bank.minimum,
                           .brought = casino_craps_chips(craps, seat),
                           .last = {.moved_chips = NO_RULE, .changed = NO_RULE}};
    if (script != NULL)
        memcpy(system->variables, system_facts(script)->initial_values, sizeof system->variables);
}

static bool would_do_with_more_chips(CasinoCraps *craps, Action call)
{
    const Money loan = LONGEST_CALL * STAKE_LIMIT;
    craps->bank.bankrolls[call.seat] += loan;
    const bool would = !refused(casino_craps_check(craps, call));
    craps->bank.bankrolls[call.seat] -= loan;
    return would;
}

/* Of the call that was just made. To raise a bet that has won is a press, and is meant. */
static bool has_added(const CrapsSeat *own, Action call)
{
    if (call.verb != VERB_BET || call_amount(call).form != AMOUNT_MONEY)
        return false;
    for (const Change *change = &own->changes[own->change_count - 1];; change--) {
        if (change->before > 0 && spots_have(own->stayed_up, change->spot) &&
            !spots_have(own->decided, change->spot))
            return true;
        if (change->starts_step)
            return false;
    }
}

/* A call that changes nothing is not told, and nor are those that find no room left. */
static void make_call(const Machine *machine, int32_t rule, Action call, Events *events)
{
    CasinoCraps *const craps = machine->craps;
    const CrapsSeat *const own = &craps->seats[machine->seat];
    SystemRun *const run = &craps->systems[machine->seat].last;
    const bool is_told = events != NULL && events->count + 2 * LONGEST_CALL < MAX_EVENTS;
    const int32_t told = is_told ? events->count : 0;
    const uint32_t alterations = own->alterations;
    call.seat = machine->seat;
    if (refused(casino_craps_apply(craps, call, is_told ? events : NULL))) {
        run->rules[rule].refused++;
        run->lacked_chips |= own->staked == 0 && would_do_with_more_chips(craps, call);
    } else if (own->alterations != alterations) {
        run->moved_chips = run->changed = rule;
        if (run->rules[rule].added < UINT8_MAX && has_added(own, call))
            run->rules[rule].added++;
        run->most_staked = max64(run->most_staked, own->staked);
    } else if (is_told) {
        events->count = told;
    }
}

/* Past STAKE_LIMIT every amount is refused alike. */
static Amount amount_in(const Machine *machine, const Statement *statement)
{
    if (statement->value == NO_NODE)
        return statement->form == AMOUNT_FULL ? amount_full() : amount_of(TAKE_ALL);
    const int64_t value =
        max64(-1, min64(evaluate(machine, statement->value), STAKE_LIMIT / DOLLAR));
    return statement->form == AMOUNT_TIMES ? amount_times(value) : amount_of(value * DOLLAR);
}

static Action call_in(const Machine *machine, const Statement *statement)
{
    const Verb verb = statement->call.verb;
    Target target;
    if (statement->kind == STATEMENT_FIXED_CALL)
        return statement->call;
    if (!resolve_target(machine, &machine->program->bets[statement->bet], &target))
        return craps_bet(0, NO_SPOT, 0);
    return verb == VERB_WORK    ? craps_work_on(0, target, statement->working)
           : verb == VERB_PRESS ? craps_press(0, target)
                                : craps_call(0, verb, target, amount_in(machine, statement));
}

static void quit(const Machine *machine, int32_t rule, Events *events)
{
    const CrapsSeat *const own = &machine->craps->seats[machine->seat];
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        const Action take = craps_take(machine->seat, spot, TAKE_ALL);
        if (!refused(casino_craps_check(machine->craps, take)))
            make_call(machine, rule, take, events);
    }
    machine->craps->systems[machine->seat].status = SYSTEM_HAS_QUIT;
}

static void perform(const Machine *machine, int32_t rule, const Statement *statement,
                    Events *events)
{
    SystemSeat *const system = &machine->craps->systems[machine->seat];
    if (statement->kind == STATEMENT_QUIT) {
        quit(machine, rule, events);
    } else if (statement->kind == STATEMENT_SET) {
        const int64_t value = evaluate(machine, statement->value);
        if (system_bets(system) && value != system->variables[statement->variable]) {
            system->variables[statement->variable] = value;
            system->last.changed = rule;
        }
    } else {
        const Action call = call_in(machine, statement);
        if (system_bets(system))
            make_call(machine, rule, call, events);
    }
}

static void follow_rule(Machine *machine, int32_t index, Events *events)
{
    const Rule *const rule = &machine->program->rules[index];
    const Statement *const statements = machine->program->statements + rule->first_statement;
    SystemSeat *const system = &machine->craps->systems[machine->seat];
    for (int32_t turn = 0; turn < rule->number_count && system_bets(system); turn++) {
        machine->loop_number = rule->numbers[turn];
        if (rule->condition != NO_NODE && evaluate(machine, rule->condition) == 0)
            continue;
        system->last.rules[index].fired++;
        for (int32_t i = 0; i < rule->statement_count && system_bets(system); i++)
            perform(machine, index, &statements[i], events);
    }
}

void system_consult(CasinoCraps *craps, int32_t seat, Events *events)
{
    SystemSeat *const system = &craps->systems[seat];
    Machine machine = {system->script->program, craps, seat, 0};
    const SystemFacts *const facts = &machine.program->facts;
    system->is_due = false;
    system->last = (SystemRun){
        .moved_chips = NO_RULE, .changed = NO_RULE, .most_staked = craps->seats[seat].staked};
    for (int32_t rule = 0; rule < facts->rule_count && system_bets(system); rule++) {
        system->last_line = facts->rule_lines[rule];
        follow_rule(&machine, rule, events);
    }
    system->last.lacked_chips &= craps->seats[seat].staked == 0 && system_bets(system);
    if (!system_bets(system))
        emit(events, (Event){.kind = EVENT_SYSTEM_ENDED,
                             .seat = seat,
                             .number = system->last_line,
                             .other = (int32_t)system->status,
                             .script = system->script});
}

bool system_needs_chips(const CasinoCraps *craps, int32_t seat)
{
    const SystemSeat *const system = &craps->systems[seat];
    if (!system->is_computer || !system_bets(system) || !system->is_due ||
        craps->seats[seat].staked > 0 || system->rebuys >= MOST_REBUYS_A_ROLL)
        return false;
    CasinoCraps rehearsal = *craps;
    system_consult(&rehearsal, seat, NULL);
    return rehearsal.systems[seat].last.lacked_chips;
}
