/* The value of an expression at the table. */
#include "program.h"

static int64_t fail(const Machine *machine, SystemStatus fault)
{
    SystemSeat *const system = &machine->craps->systems[machine->seat];
    if (system->status == SYSTEM_PLAYS)
        system->status = fault;
    return 0;
}

bool resolve_target(const Machine *machine, const BetRef *bet, Target *target)
{
    *target = bet->target;
    for (int32_t i = 0; i < bet->number_count; i++) {
        const int64_t number = evaluate(machine, bet->numbers[i]);
        if (target->family == FAMILY_HOP) {
            *target = target_spot(hop_of(number));
            return target->spot != NO_SPOT;
        }
        if (number < 2 || number > HIGHEST_TOTAL)
            return false;
        target->numbers |= TOTAL(number);
    }
    return true;
}

/* In cents, or for OP_COUNT in bets. */
static int64_t read_spot(const CrapsSeat *own, Operation reading, Spot spot)
{
    switch (reading) {
    case OP_STAKE: return own->stakes[spot];
    case OP_WON: return max64(own->last_gains[spot], 0);
    case OP_LOST: return max64(-own->last_gains[spot], 0);
    default: return BETS[spot].travels == NO_FAMILY;
    }
}

static int64_t read_bet(const Machine *machine, Operation reading, const BetRef *bet)
{
    const CrapsSeat *const own = &machine->craps->seats[machine->seat];
    const SpotSet *const present =
        reading == OP_WON || reading == OP_LOST ? &own->decided : &own->up;
    Target target;
    if (!resolve_target(machine, bet, &target))
        return 0;
    const SpotSet named = bet->number_count > 0 ? target_spots(target) : bet->spots;
    int64_t sum = 0;
    for (Spot spot = 0; (spot = spots_next(present, spot)) != NO_SPOT; spot++)
        sum += spots_have(named, spot) ? read_spot(own, reading, spot) : 0;
    return reading == OP_COUNT ? sum : sum / DOLLAR;
}

static int64_t read_leaf(const Machine *machine, const Node *node)
{
    const CasinoCraps *const craps = machine->craps;
    const SystemSeat *const system = &craps->systems[machine->seat];
    const Money bankroll = craps->bank.bankrolls[machine->seat];
    switch (node->operation) {
    case OP_NUMBER: return node->value;
    case OP_VARIABLE: return system->variables[node->value];
    case OP_LOOP_NUMBER: return machine->loop_number;
    case OP_UNIT: return system->unit / DOLLAR;
    case OP_MINIMUM: return craps->bank.minimum / DOLLAR;
    case OP_MAXIMUM: return craps->bank.maximum / DOLLAR;
    case OP_POINT: return craps->point;
    case OP_ROLLED: return dice_total(craps->dice);
    case OP_SEVEN_OUT: return craps->result == ROLL_SEVEN_OUT;
    case OP_POINT_MADE: return craps->result == ROLL_POINT_MADE;
    case OP_PROFIT: return (casino_craps_chips(craps, machine->seat) - system->brought) / DOLLAR;
    case OP_BANKROLL: return bankroll / DOLLAR;
    default: return read_bet(machine, node->operation, &machine->program->bets[node->value]);
    }
}

static int64_t combine(const Machine *machine, Operation operation, int64_t left, int64_t right)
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
            return fail(machine, SYSTEM_DIVIDED_BY_ZERO);
        overflows = left == INT64_MIN && right == -1;
        result = overflows ? 0 : left / right;
    }
    return overflows ? fail(machine, SYSTEM_OVERFLOWED) : result;
}

int64_t evaluate(const Machine *machine, int32_t index)
{
    const Node *const node = &machine->program->nodes[index];
    if (node->operation < OP_NOT)
        return read_leaf(machine, node);
    const int64_t left = evaluate(machine, node->left);
    switch (node->operation) {
    case OP_NOT: return left == 0;
    case OP_OR: return left != 0 || evaluate(machine, node->right) != 0;
    case OP_AND: return left != 0 && evaluate(machine, node->right) != 0;
    default: return combine(machine, node->operation, left, evaluate(machine, node->right));
    }
}
