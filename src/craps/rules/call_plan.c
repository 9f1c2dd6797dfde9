/* Works out what a call would do, as changes to single spots, by trying them on a copy of the seat.
 */
#include "betting.h"

#include <stddef.h>
#include <string.h>

/* More than any table allows, and small enough to multiply a stake by. */
enum { ABSURD_MULTIPLE = 1000 };

/* Each change is judged as those before it leave the table. */
typedef struct DryRun {
    const CasinoCraps *real;
    int32_t seat;
    CallPlan *plan;
    Money credit;
    bool puts;         /* Chips may go straight to a come box. */
    CasinoCraps table; /* Of the seats, only what judging this one's bets reads is filled in. */
} DryRun;

static Money dry_run_stake(const DryRun *run, Spot spot)
{
    return run->table.seats[run->seat].stakes[spot];
}

static void dry_run_start(DryRun *run, const CasinoCraps *craps, int32_t seat, CallPlan *plan)
{
    run->real = craps;
    run->seat = seat;
    run->plan = plan;
    run->credit = 0;
    memcpy(&run->table, craps, offsetof(CasinoCraps, seats));
    memcpy(&run->table.seats[seat], &craps->seats[seat], offsetof(CrapsSeat, change_count));
    plan->count = 0;
    plan->cost = 0;
}

/* Then it may make no bet at all, so a refusal must offer it no smaller one. */
static bool is_broke(const DryRun *run)
{
    return bank_is_broke(&run->real->bank, run->seat, run->real->seats[run->seat].staked);
}

/* Until dry_run_collect the seat can afford anything, so that a refusal gives the whole cost. */
static void dry_run_lend(DryRun *run)
{
    run->credit = LONGEST_CALL * STAKE_LIMIT;
    run->table.bank.bankrolls[run->seat] += run->credit;
}

static Refusal dry_run_collect(DryRun *run)
{
    const int32_t seat = run->seat;
    const Bank *const bank = &run->real->bank;
    const Money staked = run->real->seats[seat].staked;
    const Money cost = run->plan->cost;
    run->table.bank.bankrolls[seat] -= run->credit;
    run->credit = 0;
    if (cost > 0 && is_broke(run))
        return bank_check_cover(bank, seat, staked, cost);
    if (cost > bank->bankrolls[seat])
        /* TRANSLATORS: {} is an amount. */
        return refuse_at(N_("This call costs {}, which is more than the seat has."), cost);
    return accepted();
}

static void move_to(DryRun *run, Spot spot, Money stake)
{
    CallPlan *const plan = run->plan;
    const Money *const bankroll = &run->table.bank.bankrolls[run->seat];
    const Money had = *bankroll;
    plan->steps[plan->count++] =
        (CallStep){.spot = spot, .before = dry_run_stake(run, spot), .after = stake};
    set_stake(&run->table, run->seat, spot, stake);
    plan->cost += had - *bankroll;
}

/* A flat bet that is reduced takes with it the odds that it no longer covers. */
static Refusal try_take(DryRun *run, Spot spot, Money amount)
{
    const CasinoCraps *const table = &run->table;
    const Spot odds = spot_odds(spot);
    const Refusal refusal = betting_check_take(table, run->seat, spot, amount);
    if (refused(refusal))
        return refusal;
    move_to(run, spot, max64(0, dry_run_stake(run, spot) - amount));
    if (odds != NO_SPOT && dry_run_stake(run, odds) > casino_craps_most(table, run->seat, odds))
        move_to(run, odds, casino_craps_most(table, run->seat, odds));
    return accepted();
}

/* `verb` is VERB_BET, VERB_MAKE or VERB_TAKE. */
static Refusal try_chips(DryRun *run, Verb verb, Spot spot, Money amount)
{
    const Money held = dry_run_stake(run, spot);
    if (verb == VERB_TAKE)
        return try_take(run, spot, amount);
    if (verb == VERB_MAKE && amount < 0)
        return bank_check_amount(amount, 0);
    if (verb == VERB_MAKE && amount <= held)
        return amount == held ? accepted() : try_take(run, spot, held - amount);
    const Money more = verb == VERB_MAKE ? amount - held : amount;
    const Refusal refusal =
        (run->puts ? betting_check_put : betting_check_bet)(&run->table, run->seat, spot, more);
    if (!refused(refusal))
        move_to(run, spot, held + more);
    return refusal;
}

static void try_working(DryRun *run, Spot spot, Working working)
{
    const Money stake = spot != NO_SPOT ? dry_run_stake(run, spot) : 0;
    run->plan->steps[run->plan->count++] = (CallStep){
        .spot = spot, .is_working_call = true, .working = working, .before = stake, .after = stake};
}

static Refusal numbered_members(const CasinoCraps *craps, Target target, Members *members)
{
    const Totals named = target.numbers;
    if (target.group == GROUP_PUT && named == 0)
        return refuse(N_("A put bet needs its number, as 'put 6 10'."));
    if (target.group == GROUP_NUMBERS &&
        (target.family == NO_FAMILY || target.family >= FAMILY_HOP))
        return refuse(N_("There is no such bet."));
    target.numbers = named != 0 ? named : craps_boxes(&craps->rules);
    target_members(target, POINT_OFF, members);
    members->are_named = named != 0;
    return accept_if(members->count >= totals_count(named),
                     N_("This table has no such bet on that number."));
}

static void add_open_odds(const CasinoCraps *craps, int32_t seat, Members *members)
{
    for (Spot flat = 0; (flat = spots_next(&craps->seats[seat].up, flat)) != NO_SPOT; flat++)
        if (spot_odds(flat) != NO_SPOT && casino_craps_most(craps, seat, spot_odds(flat)) > 0)
            members_add(members, spot_odds(flat));
}

static Refusal list_members(const CasinoCraps *craps, int32_t seat, Target target, Members *members)
{
    members->count = 0;
    members->are_named = target.group == GROUP_SPOT || target.group == GROUP_WINNER;
    switch (target.group) {
    case GROUP_NUMBERS:
    case GROUP_PUT: return numbered_members(craps, target, members);
    case GROUP_ALL_ODDS:
        add_open_odds(craps, seat, members);
        return accept_if(members->count > 0,
                         N_("No bet can take odds now: they go behind a line or come bet that "
                            "has its point."));
    case GROUP_WINNER:
        members_add(members, craps->seats[seat].place_winner);
        return accept_if(members->count > 0,
                         N_("No place bet has just won. Give the number, as 'press 6'."));
    default:
        if (target.group == GROUP_HORN_HIGH &&
            (totals_count(target.numbers) != 1 || !(target.numbers & EXTREME_BOXES)))
            return refuse(N_("A horn is high on two, three, eleven or twelve."));
        target_members(target, POINT_OFF, members);
    }
    return accept_if(members->count > 0, N_("There is no such bet."));
}

static Refusal call_members(const CasinoCraps *craps, int32_t seat, Target target, Members *members)
{
    Refusal refusal = list_members(craps, seat, target, members);
    for (int32_t i = 0; i < members->count && !refused(refusal); i++)
        if (!spot_is_offered(members->at[i], &craps->rules))
            refusal = casino_craps_check_spot(craps, seat, members->at[i]);
    return refusal;
}

/* One way to share a total, and how many units of it may be called. */
typedef struct Sharing {
    Members members;
    Money unit;
    int64_t fewest;
    int64_t most_allowed;
    int64_t most_covered; /* By the bankroll; or, for a take, by what lies above the minimum. */
} Sharing;

static Sharing sharing_of(const DryRun *run, Verb verb, Target target, int32_t without)
{
    const CasinoCraps *const craps = run->real;
    Sharing sharing = {.fewest = 1, INT64_MAX, INT64_MAX};
    target_members(target, without, &sharing.members);
    Money funds = craps->bank.bankrolls[run->seat];
    for (int32_t i = 0; i < sharing.members.count; i++) {
        const Spot spot = sharing.members.at[i];
        const Money share = group_share(target, spot);
        const Money held = dry_run_stake(run, spot);
        const Money kept = verb == VERB_BET ? held : 0;
        const Money least = verb == VERB_TAKE ? 0 : casino_craps_least(craps, spot) - kept;
        const Money most =
            verb == VERB_TAKE ? held : casino_craps_most(craps, run->seat, spot) - kept;
        sharing.unit += share;
        sharing.fewest = max64(sharing.fewest, (least + share - 1) / share);
        sharing.most_allowed = min64(sharing.most_allowed, most / share);
        if (verb == VERB_TAKE)
            sharing.most_covered =
                min64(sharing.most_covered, (held - casino_craps_least(craps, spot)) / share);
        funds += held - kept;
    }
    assert(sharing.unit > 0);
    if (verb != VERB_TAKE)
        sharing.most_covered = funds / sharing.unit;
    return sharing;
}

/* The totals that would do on either side of one that will not; 0 where there is none. */
typedef struct Nearest {
    Money below;
    Money above;
} Nearest;

/* A total that fits every number is never shared without the point, so `whole` rules those out. */
static void find_nearest(const Sharing *sharing, Money whole, Money total, Nearest *nearest)
{
    const Money unit = sharing->unit;
    const int64_t most = min64(sharing->most_allowed, sharing->most_covered);
    int64_t under = min64((total - 1) / unit, most);
    int64_t over = max64(total / unit + 1, sharing->fewest);
    under -= unit != whole && under * unit % whole == 0;
    over += unit != whole && over <= most && over * unit % whole == 0;
    if (under >= sharing->fewest)
        nearest->below = max64(nearest->below, under * unit);
    if (over <= most && (nearest->above == 0 || over * unit < nearest->above))
        nearest->above = over * unit;
}

typedef enum ShareFault {
    FAULT_NONE,
    FAULT_PLACE_SHARES,
    FAULT_EQUAL_SHARES,
    FAULT_FIFTHS,
    FAULT_MINIMUM,
    FAULT_MAXIMUM,
    FAULT_NOT_THERE,
    FAULT_BANKROLL,
    FAULT_COUNT
} ShareFault;

/* With one total that would do, and with two. */
static const char *const REASONS[FAULT_COUNT][2] = {
    /* TRANSLATORS: in these, {}, {1} and {2} are amounts. */
    [FAULT_PLACE_SHARES] = {N_("That does not divide into shares of $5, and $6 on the 6 and 8. The "
                               "nearest total is {}."),
                            N_("That does not divide into shares of $5, and $6 on the 6 and 8. The "
                               "nearest totals are {1} and {2}.")},
    [FAULT_EQUAL_SHARES] =
        {N_("That does not divide into equal shares of whole dollars. The nearest total is {}."),
         N_("That does not divide into equal shares of whole dollars. The nearest totals are {1} "
            "and {2}.")},
    [FAULT_FIFTHS] =
        {N_("That does not divide into fifths of whole dollars. The nearest total is {}."),
         N_("That does not divide into fifths of whole dollars. The nearest totals are {1} and "
            "{2}.")},
    [FAULT_MINIMUM] =
        {N_("That would leave a spot under the minimum. The nearest total is {}."),
         N_("That would leave a spot under the minimum. The nearest totals are {1} and {2}.")},
    [FAULT_MAXIMUM] =
        {N_("That would put a spot over the maximum. The nearest total is {}."),
         N_("That would put a spot over the maximum. The nearest totals are {1} and {2}.")},
    [FAULT_NOT_THERE] =
        {N_("That is more than those spots hold. The nearest total is {}."),
         N_("That is more than those spots hold. The nearest totals are {1} and {2}.")},
    [FAULT_BANKROLL] = {N_("That is more than the seat has. The nearest total is {}."),
                        N_("That is more than the seat has. The nearest totals are {1} and {2}.")},
};

static ShareFault fault_of(const Sharing *sharing, Verb verb, BetGroup group, Money total)
{
    const Money unit = sharing->unit;
    if (total % unit != 0)
        return group <= GROUP_ACROSS      ? FAULT_PLACE_SHARES
               : group == GROUP_HORN_HIGH ? FAULT_FIFTHS
                                          : FAULT_EQUAL_SHARES;
    if (total == 0 && verb == VERB_MAKE)
        return FAULT_NONE;
    if (total / unit < sharing->fewest)
        return FAULT_MINIMUM;
    if (total / unit > sharing->most_allowed)
        return verb == VERB_TAKE ? FAULT_NOT_THERE : FAULT_MAXIMUM;
    return total / unit > sharing->most_covered && verb != VERB_TAKE ? FAULT_BANKROLL : FAULT_NONE;
}

static Refusal refuse_total(const Sharing *whole, const Sharing *part, Verb verb, ShareFault fault,
                            Money total)
{
    Nearest nearest = {0, 0};
    find_nearest(whole, whole->unit, total, &nearest);
    find_nearest(part, whole->unit, total, &nearest);
    if (nearest.below != 0 && nearest.above != 0)
        return refuse_between(REASONS[fault][1], nearest.below, nearest.above);
    if (nearest.below != 0 || nearest.above != 0)
        return refuse_at(REASONS[fault][0], nearest.below + nearest.above);
    if (verb == VERB_TAKE)
        return refuse(N_("Those spots cannot give up that much in whole shares. Leave out the "
                         "amount to take them all down."));
    if (part->fewest > part->most_allowed)
        return refuse(N_("The table's limits leave no room for this call."));
    return refuse_at(N_("This call takes at least {}, which is more than the seat has."),
                     part->fewest * part->unit);
}

static Refusal try_shares(DryRun *run, Verb verb, Target target, Money total)
{
    const Sharing whole = sharing_of(run, verb, target, POINT_OFF);
    const Sharing part = sharing_of(run, verb, target, run->real->point);
    const Sharing *const chosen =
        total % whole.unit != 0 && total % part.unit == 0 ? &part : &whole;
    const ShareFault fault = fault_of(chosen, verb, target.group, total);
    if (fault != FAULT_NONE && verb != VERB_TAKE && is_broke(run))
        return bank_check_cover(&run->real->bank, run->seat, 0, total);
    if (fault != FAULT_NONE)
        return refuse_total(&whole, &part, verb, fault, max64(total, 0));
    Refusal refusal = accepted();
    dry_run_lend(run);
    for (int32_t i = 0; i < chosen->members.count && !refused(refusal); i++) {
        const Spot spot = chosen->members.at[i];
        refusal = try_chips(run, verb, spot, total / chosen->unit * group_share(target, spot));
    }
    return refused(refusal) ? refusal : dry_run_collect(run);
}

static Refusal bring_odds(DryRun *run, Spot odds, Amount amount)
{
    const CasinoCraps *const table = &run->table;
    const int32_t seat = run->seat;
    if (!(BETS[odds].flags & IS_ODDS))
        return refuse(N_("Only odds can be 'full' or a multiple. Give this bet in dollars."));
    const Refusal refusal = casino_craps_check_spot(table, seat, odds);
    if (refused(refusal))
        return refusal;
    if (amount.form == AMOUNT_TIMES && amount.value < 1)
        return refuse(N_("The least multiple is 1x."));
    const Money flat = dry_run_stake(run, BETS[odds].partner);
    const Money affordable = dry_run_stake(run, odds) + whole_dollars(table->bank.bankrolls[seat]);
    const Money stake = amount.form == AMOUNT_TIMES
                            ? flat * min64(amount.value, ABSURD_MULTIPLE)
                            : min64(casino_craps_most(table, seat, odds), affordable);
    return try_chips(run, VERB_MAKE, odds, stake);
}

/* When the chips run out, the bets that come first have their odds. */
static Refusal plan_odds(DryRun *run, const Action *call, const Members *members)
{
    const Amount amount = call_amount(*call);
    Refusal refusal = accept_if(call->verb != VERB_TAKE,
                                N_("'take' takes odds down. To put them up, say 'odds full'."));
    int32_t open = 0;
    Money held = 0;
    if (amount.form == AMOUNT_TIMES)
        dry_run_lend(run);
    for (int32_t i = 0; i < members->count && !refused(refusal); i++) {
        const Spot odds = members->at[i];
        if (!members->are_named && casino_craps_most(run->real, call->seat, odds) == 0)
            continue;
        refusal = bring_odds(run, odds, amount);
        held += dry_run_stake(run, odds);
        open++;
    }
    if (refused(refusal))
        return refusal;
    if (open == 0)
        return refuse(N_("There is no bet for these odds to go behind."));
    if (held == 0)
        return refuse(N_("The seat has no chips left for odds."));
    if (!members->are_named && call->verb == VERB_BET && run->plan->count == 0)
        return refuse(N_("There are no more odds to add."));
    return dry_run_collect(run);
}

/* The least multiple of $5, or of $6 on the 6 and the 8, that meets the minimum. */
static Money unit_of_press(const CasinoCraps *craps, Spot spot)
{
    const Money step = (spot == SPOT_PLACE_6 || spot == SPOT_PLACE_8 ? 6 : 5) * DOLLAR;
    return (craps->bank.minimum + step - 1) / step * step;
}

static Refusal try_press(DryRun *run, Spot spot, Amount by)
{
    if (by.form == AMOUNT_UP_TO)
        return try_chips(run, VERB_MAKE, spot, by.value);
    const Money unit = unit_of_press(run->real, spot);
    if (by.form == AMOUNT_TIMES)
        return try_chips(run, VERB_BET, spot, clamp64(by.value, 0, STAKE_LIMIT / unit) * unit);
    return by.form == AMOUNT_MONEY
               ? try_chips(run, VERB_BET, spot, by.value == 0 ? dry_run_stake(run, spot) : by.value)
               : refuse(N_("There is no such bet."));
}

/* The same amount on each member. */
static Refusal try_each(DryRun *run, const Action *call, const Members *members, Money amount)
{
    const bool presses = call->verb == VERB_PRESS;
    const bool needs_a_bet = presses || (call->verb == VERB_TAKE && amount == TAKE_ALL);
    const char *const nothing =
        presses ? N_("There is no bet there to press.") : N_("There is no bet there to take down.");
    Refusal refusal = accepted();
    for (int32_t i = 0; i < members->count && !refused(refusal); i++) {
        const Spot spot = members->at[i];
        const Money held = dry_run_stake(run, spot);
        if (presses && held == 0)
            refusal = accept_if(!members->are_named, nothing);
        else if (!needs_a_bet || held > 0 || members->are_named)
            refusal = presses ? try_press(run, spot, call_amount(*call))
                              : try_chips(run, call->verb, spot, amount);
    }
    return refused(refusal) ? refusal : accept_if(!needs_a_bet || run->plan->count > 0, nothing);
}

/* The most that the seat could afford on each member, or 0 if the limits would refuse that. */
static Money most_for_each(DryRun *run, const Action *call, const Members *members)
{
    const Money bankroll = run->real->bank.bankrolls[call->seat];
    Money best = 0;
    for (int64_t low = 1, high = call->amount / DOLLAR; low <= high;) {
        const int64_t middle = low + (high - low) / 2;
        dry_run_start(run, run->real, call->seat, run->plan);
        dry_run_lend(run);
        const bool allowed = !refused(try_each(run, call, members, middle * DOLLAR));
        if (allowed && run->plan->cost > bankroll) {
            high = middle - 1;
        } else {
            best = allowed ? middle * DOLLAR : best;
            low = middle + 1;
        }
    }
    return best;
}

static Refusal plan_each(DryRun *run, const Action *call, const Members *members)
{
    if (members->count == 1)
        return try_each(run, call, members, call->amount);
    dry_run_lend(run);
    const Refusal refusal = try_each(run, call, members, call->amount);
    if (refused(refusal))
        return refusal;
    const Refusal cover = dry_run_collect(run);
    if (!refused(cover) || call->verb == VERB_PRESS || is_broke(run) ||
        run->plan->cost <= run->real->bank.bankrolls[call->seat])
        return cover;
    const Money most = most_for_each(run, call, members);
    return most > 0 ? refuse_at(N_("That is more than the seat has. It has enough for {} on each."),
                                most)
                    : cover;
}

/* An amount for a group that shares out a total is that total, as it is for a bet. */
static Refusal plan_press(DryRun *run, const Action *call, const Members *members)
{
    const Target target = call_target(*call);
    const Amount amount = call_amount(*call);
    Money held = 0;
    for (int32_t i = 0; i < members->count; i++)
        held += dry_run_stake(run, members->at[i]);
    if (held == 0 || !group_shares_a_total(target.group) || amount.value == 0 ||
        amount.form == AMOUNT_TIMES)
        return plan_each(run, call, members);
    return try_shares(run, amount.form == AMOUNT_UP_TO ? VERB_MAKE : VERB_BET, target,
                      amount.value);
}

static Refusal plan_chips(DryRun *run, const Action *call)
{
    const Target target = call_target(*call);
    const Amount amount = call_amount(*call);
    Members members;
    const Refusal refusal = call_members(run->real, call->seat, target, &members);
    if (refused(refusal))
        return refusal;
    run->puts = target.group == GROUP_PUT;
    if (call->verb == VERB_PRESS)
        return plan_press(run, call, &members);
    if (amount.form == AMOUNT_FULL || amount.form == AMOUNT_TIMES)
        return plan_odds(run, call, &members);
    if (amount.form != AMOUNT_MONEY)
        return refuse(N_("There is no such bet."));
    if (group_shares_a_total(target.group) && (call->verb != VERB_TAKE || call->amount != TAKE_ALL))
        return try_shares(run, call->verb, target, amount.value);
    return plan_each(run, call, &members);
}

static Refusal plan_work(DryRun *run, const Action *call)
{
    const Working working = call_working(*call);
    const Target target = call_target(*call);
    const char *const wrong_bet =
        N_("Only place, buy, lay, hard, come-odds and dont-come-odds bets are called on and off.");
    if (working >= WORK_COUNT)
        return refuse(N_("Bets work on, off or auto."));
    if (call_is_for_whole_seat(*call)) {
        try_working(run, NO_SPOT, working);
        return accepted();
    }
    if (target.group == GROUP_SPOT || (target.group == GROUP_NUMBERS && target.family == NO_FAMILY))
        return refuse(wrong_bet);
    Members members;
    Refusal refusal = call_members(run->real, call->seat, target, &members);
    for (int32_t i = 0; i < members.count && !refused(refusal); i++) {
        refusal = accept_if(spot_takes_working_call(members.at[i]), wrong_bet);
        try_working(run, members.at[i], working);
    }
    return refusal;
}

static Refusal plan_down(DryRun *run)
{
    const SpotSet *const up = &run->real->seats[run->seat].up;
    for (Spot spot = 0; (spot = spots_next(up, spot)) != NO_SPOT; spot++)
        if (BETS[spot].family == FAMILY_PLACE || BETS[spot].family == FAMILY_BUY)
            try_chips(run, VERB_TAKE, spot, TAKE_ALL);
    return accept_if(run->plan->count > 0, N_("There is no place or buy bet to take down."));
}

static Refusal plan_rebet(DryRun *run)
{
    const CrapsSeat *const own = &run->real->seats[run->seat];
    Refusal refusal =
        accept_if(spots_next(&own->sevened_out, 0) != NO_SPOT,
                  N_("There is nothing to rebet: it puts back the place, buy, big and hard bets "
                     "that the last seven-out took."));
    dry_run_lend(run);
    for (Spot spot = 0;
         !refused(refusal) && (spot = spots_next(&own->sevened_out, spot)) != NO_SPOT; spot++)
        refusal = try_chips(run, VERB_MAKE, spot,
                            max64(own->sevened_out_stakes[spot], own->stakes[spot]));
    if (!refused(refusal))
        refusal = accept_if(run->plan->count > 0,
                            N_("The bets that the last seven-out took are back already."));
    return refused(refusal) ? refusal : dry_run_collect(run);
}

/* Unlike the other calls, this passes over what cannot be done. */
static Refusal plan_again(DryRun *run)
{
    const CrapsSeat *const own = &run->real->seats[run->seat];
    for (Spot spot = 0; (spot = spots_next(&own->came_down, spot)) != NO_SPOT; spot++)
        try_chips(run, VERB_BET, spot, own->last_stakes[spot] - own->stakes[spot]);
    return accept_if(run->plan->count > 0,
                     N_("No bet that came down on the last roll can be put back now."));
}

static Refusal plan_call(const CasinoCraps *craps, const Action *call, CallPlan *plan)
{
    DryRun run;
    run.puts = false;
    dry_run_start(&run, craps, call->seat, plan);
    switch (call->verb) {
    case VERB_BET:
    case VERB_MAKE:
    case VERB_TAKE:
    case VERB_PRESS: return plan_chips(&run, call);
    case VERB_WORK: return plan_work(&run, call);
    case VERB_DOWN: return plan_down(&run);
    case VERB_REBET: return plan_rebet(&run);
    case VERB_AGAIN: return plan_again(&run);
    default: return refuse(N_("That is not a move in casino craps."));
    }
}

Refusal casino_craps_plan(const CasinoCraps *craps, Action call, CallPlan *plan)
{
    Refusal refusal = accept_if(verb_has_seat(call.verb), N_("That is not a call."));
    if (!refused(refusal))
        refusal = casino_craps_check_turn(craps, &call);
    if (!refused(refusal))
        refusal = plan_call(craps, &call, plan);
    if (refused(refusal)) {
        plan->count = 0;
        plan->cost = 0;
    }
    return refusal;
}
