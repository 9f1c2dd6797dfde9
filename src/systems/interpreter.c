/* Runs a system's rules for a seat, and says what came of it. */
#include "felt/base/text.h"
#include "program.h"

#include <string.h>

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
        result = overflows ? 0 : left / right;
    }
    return overflows ? fail(run, SYSTEM_OVERFLOWED) : result;
}

static const Program *program_of(const Interpreter *run)
{
    return run->system->script->program;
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
    default: break;
    }
    const int64_t left = system_evaluate(run, expression->left);
    switch (expression->operation) {
    case OP_NOT: return left == 0;
    case OP_OR: return left != 0 || system_evaluate(run, right) != 0;
    case OP_AND: return left != 0 && system_evaluate(run, right) != 0;
    default: return combine(run, expression->operation, left, system_evaluate(run, right));
    }
}

static void perform(const Interpreter *run, const Statement *statement)
{
    SystemSeat *const system = run->system;
    if (statement->call != NULL) {
        program_of(run)->dialect->make_call(run, statement->call);
    } else if (statement->value != NULL) {
        const int64_t value = system_evaluate(run, statement->value);
        if (system_bets(system) && value != system->variables[statement->variable]) {
            system->variables[statement->variable] = value;
            system->last.changed = run->rule;
        }
    } else {
        program_of(run)->dialect->quit(run);
        system->status = SYSTEM_HAS_QUIT;
    }
}

static void follow_rule(Interpreter *run, const SystemRule *rule)
{
    for (int32_t turn = 0; turn < rule->number_count && system_bets(run->system); turn++) {
        run->loop_number = rule->numbers[turn];
        if (rule->condition != NULL && system_evaluate(run, rule->condition) == 0)
            continue;
        run->system->last.rules[run->rule].fired++;
        for (const Statement *statement = rule->statements;
             statement != NULL && system_bets(run->system); statement = statement->next)
            perform(run, statement);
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
    if (script != NULL)
        memcpy(system->variables, system_facts(script)->initial_values, sizeof system->variables);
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
    for (run->rule = 0; run->rule < program->facts.rule_count && system_bets(system); run->rule++) {
        system->last_line = program->facts.rule_lines[run->rule];
        follow_rule(run, program->rules[run->rule]);
    }
    if (!system_bets(system))
        emit(run->events, (Event){.kind = EVENT_SYSTEM_ENDED,
                                  .seat = run->seat,
                                  .number = system->last_line,
                                  .other = (int32_t)system->status,
                                  .script = system->script});
}

const char *system_end_form(SystemStatus status)
{
    return status == SYSTEM_HAS_QUIT     ? N_("Line %d quits.")
           : status == SYSTEM_OVERFLOWED ? N_("Line %d makes a number too large to hold.")
                                         : N_("Line %d divides by zero.");
}

static Phrase system_end_text(SystemStatus status, int32_t line)
{
    return phrase(_(system_end_form(status)), line);
}

Phrase describe_system(const Event *event, const char *name)
{
    if (event->script == NULL)
        return phrase(_("%s takes the betting over again"), name);
    if (event->kind == EVENT_SYSTEM)
        return phrase(_("%1$s lets %2$s do the betting"), name, event->script->name);
    /* TRANSLATORS: a player, a betting system, and a sentence such as "Line 4 quits." */
    return phrase(_("%1$s's system %2$s bets no more. %3$s"), name, event->script->name,
                  system_end_text((SystemStatus)event->other, event->number).text);
}

int32_t system_fired_line(const SystemSeat *system)
{
    const int32_t rule =
        system->last.moved_chips != NO_RULE ? system->last.moved_chips : system->last.changed;
    return system_bets(system) && rule != NO_RULE ? system_facts(system->script)->rule_lines[rule]
                                                  : 0;
}

/* Where the whole rule does not fit, what it does matters more than when. */
Phrase system_news(const SystemSeat *system, int32_t columns)
{
    if (system->script != NULL && system->status != SYSTEM_PLAYS)
        return system_end_text(system->status, system->last_line);
    const int32_t line = system_fired_line(system);
    if (line == 0)
        return phrase_empty();
    /* TRANSLATORS: %2$s is that line of a betting system. */
    const char *const form = _("Line %1$d: %2$s");
    Phrase rule = script_line(system->script, line);
    char *const colon = strchr(rule.text, ':');
    const Phrase whole = phrase(form, line, rule.text);
    return text_clipped(text_width(whole.text) <= columns || colon == NULL
                            ? whole.text
                            : phrase(form, line, trim(colon + 1)).text,
                        columns);
}
