/* Runs a system's rules for a seat. */
#include "program.h"

#include <string.h>

enum { EFFORT_OF_CALL = 100 };

static int64_t fail(const Interpreter *run, SystemStatus fault)
{
    if (run->system->status == SYSTEM_PLAYS)
        run->system->status = fault;
    return 0;
}

static int64_t combine(const Interpreter *run, Operation operation, int64_t left, int64_t right)
{
    int64_t result = 0;
    bool overflows = false;
    switch (operation) {
    case OP_EQUAL: return left == right;
    case OP_UNEQUAL: return left != right;
    case OP_LESS: return left < right;
    case OP_AT_MOST: return left <= right;
    case OP_MORE: return left > right;
    case OP_AT_LEAST: return left >= right;
    case OP_MIN: return min64(left, right);
    case OP_MAX: return max64(left, right);
    case OP_ADD: overflows = __builtin_add_overflow(left, right, &result); break;
    case OP_SUBTRACT: overflows = __builtin_sub_overflow(left, right, &result); break;
    case OP_MULTIPLY: overflows = __builtin_mul_overflow(left, right, &result); break;
    default:
        if (right == 0)
            return fail(run, SYSTEM_DIVIDED_BY_ZERO);
        overflows = left == INT64_MIN && right == -1;
        result = overflows ? 0 : operation == OP_DIVIDE ? left / right : left % right;
    }
    return overflows ? fail(run, SYSTEM_OVERFLOWED) : result;
}

static const Program *program_of(const Interpreter *run)
{
    return run->system->script->program;
}

/* In cents. */
static Money read_chips(const Interpreter *run, const Expression *reading)
{
    return program_of(run)->dialect->read(run, (int32_t)reading->value, NULL) - run->system->loan;
}

/* The reading turns from below `dollars` to not below at some number of chips. */
static void note_turning_point(SystemRun *last, Money chips, int64_t dollars)
{
    const int64_t whole = clamp64(dollars, -STAKE_LIMIT, STAKE_LIMIT);
    const Money turn = whole * DOLLAR - (whole > 0 ? 0 : DOLLAR - 1);
    if (chips < turn)
        last->room_above = min64(last->room_above, turn - 1 - chips);
    else
        last->room_below = min64(last->room_below, chips - turn);
}

static void note_comparison(const Interpreter *run, const Expression *comparison, int64_t left,
                            int64_t right)
{
    const Operation sign = comparison->operation;
    const bool is_left = comparison->left->operation == OP_CHIPS;
    const Money chips = read_chips(run, is_left ? comparison->left : comparison->right);
    const int64_t other = min64(is_left ? right : left, INT64_MAX - 1);
    const bool is_of_order = sign != OP_EQUAL && sign != OP_UNEQUAL;
    const bool turns_at_other = (sign == OP_LESS || sign == OP_AT_LEAST) == is_left;
    if (!is_of_order || turns_at_other)
        note_turning_point(&run->system->last, chips, other);
    if (!is_of_order || !turns_at_other)
        note_turning_point(&run->system->last, chips, other + 1);
}

static int64_t evaluate_pair(const Interpreter *run, const Expression *pair, int64_t left)
{
    const int64_t right = system_evaluate(run, pair->right);
    if (pair->operation >= OP_EQUAL && pair->operation <= OP_AT_LEAST &&
        (pair->left->operation == OP_CHIPS || pair->right->operation == OP_CHIPS))
        note_comparison(run, pair, left, right);
    return combine(run, pair->operation, left, right);
}

static bool is_among(const Interpreter *run, int64_t value, const Expression *list)
{
    while (list != NULL && system_evaluate(run, list->left) != value)
        list = list->right;
    return list != NULL;
}

int64_t system_evaluate(const Interpreter *run, const Expression *expression)
{
    const Expression *const right = expression->right;
    switch (expression->operation) {
    case OP_NUMBER: return expression->value;
    case OP_VARIABLE: return run->system->variables[expression->value];
    case OP_LOOP_NUMBER: return run->loop_number;
    case OP_READING:
        return program_of(run)->dialect->read(run, (int32_t)expression->value, expression->bet);
    case OP_CHIPS: return read_chips(run, expression) / DOLLAR;
    default: break;
    }
    const int64_t left = system_evaluate(run, expression->left);
    switch (expression->operation) {
    case OP_NOT: return left == 0;
    case OP_OR: return left != 0 || system_evaluate(run, right) != 0;
    case OP_AND: return left != 0 && system_evaluate(run, right) != 0;
    case OP_IN: return is_among(run, left, right);
    default: return evaluate_pair(run, expression, left);
    }
}

static void perform(const Interpreter *run, const Statement *statement)
{
    SystemSeat *const system = run->system;
    if (statement->call != NULL) {
        system->last.effort += EFFORT_OF_CALL;
        program_of(run)->dialect->make_call(run, statement->call);
    } else if (statement->value != NULL) {
        const int64_t value = system_evaluate(run, statement->value);
        if (system_bets(system) && value != system->variables[statement->variable]) {
            system->variables[statement->variable] = value;
            system->last.changed = run->rule;
        }
    } else {
        if (program_of(run)->dialect->quit != NULL)
            program_of(run)->dialect->quit(run);
        system->status = SYSTEM_HAS_QUIT;
    }
}

static void follow_rules(Interpreter *run, int32_t first, int32_t end);

/* Returns whether its condition held. */
static bool follow_rule(Interpreter *run, int32_t index)
{
    SystemSeat *const system = run->system;
    const SystemRule *const rule = program_of(run)->rules[index];
    bool has_held = false;
    for (int32_t turn = 0; turn < max32(rule->number_count, 1) && system_bets(system); turn++) {
        run->rule = index;
        system->last_line = program_of(run)->facts.rule_lines[index];
        system->last.effort += rule->size;
        if (rule->number_count > 0)
            run->loop_number = rule->numbers[turn];
        if (rule->condition != NULL && system_evaluate(run, rule->condition) == 0)
            continue;
        has_held = true;
        system->last.rules[index].fired++;
        for (const Statement *statement = rule->statements;
             statement != NULL && system_bets(system); statement = statement->next)
            perform(run, statement);
        follow_rules(run, index + 1, rule->end);
    }
    return has_held;
}

static void follow_rules(Interpreter *run, int32_t first, int32_t end)
{
    SystemRule *const *const rules = program_of(run)->rules;
    bool has_held = false;
    for (int32_t index = first; index < end; index = rules[index]->end)
        if (!rules[index]->is_else || !has_held)
            has_held = follow_rule(run, index);
}

static void start_variables(const Interpreter *run)
{
    SystemSeat *const system = run->system;
    const Program *const program = program_of(run);
    system->has_begun = true;
    for (int32_t i = 0; i < program->facts.variable_count && system_bets(system); i++) {
        system->last_line = program->facts.variable_lines[i];
        system->variables[i] = system_evaluate(run, program->starts[i]);
    }
}

void system_begin(SystemSeat *system, const Script *script, Money unit, Money chips)
{
    *system = (SystemSeat){.script = script,
                           .is_computer = system->is_computer,
                           .is_due = true,
                           .unit = unit,
                           .brought = chips,
                           .last = {.moved_chips = NO_RULE, .changed = NO_RULE}};
    const Program *const program = script != NULL ? script->program : NULL;
    for (int32_t i = 0; program != NULL && i < program->facts.variable_count; i++)
        if (program->starts[i]->operation == OP_NUMBER) /* The rest wait for a table to read. */
            system->variables[i] = program->starts[i]->value;
}

void system_run(Interpreter *run, Money staked)
{
    SystemSeat *const system = run->system;
    SystemRun *const last = &system->last;
    const Program *const program = program_of(run);
    system->is_due = false;
    memset(last->rules, 0, (size_t)program->facts.rule_count * sizeof *last->rules);
    last->moved_chips = last->changed = NO_RULE;
    last->lacked_chips = false;
    last->most_staked = staked;
    last->room_below = last->room_above = STAKE_LIMIT * DOLLAR;
    last->effort = 0;
    if (!system->has_begun)
        start_variables(run);
    follow_rules(run, 0, program->facts.rule_count);
    if (!system_bets(system))
        emit(run->events, (Event){.kind = EVENT_SYSTEM_ENDED,
                                  .seat = run->seat,
                                  .number = system->last_line,
                                  .other = (int32_t)system->status,
                                  .script = system->script});
}

Refusal system_check(const SystemSeat *system, Action action)
{
    if (action.verb == VERB_CONSULT)
        return accept_if(system_is_waiting(system),
                         N_("No system is waiting to bet for this seat."));
    if (system->is_computer)
        return refuse(N_("The computer bets for that seat."));
    return accept_if(action.script != NULL || system->script != NULL,
                     N_("No system is betting for this seat."));
}
