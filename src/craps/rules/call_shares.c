/* Calls that share out a total, and the nearest totals when one will not do. */
#include "call_parts.h"

static Money share_of(Target target, Spot spot)
{
    if (BETS[spot].family == FAMILY_PLACE)
        return (BETS[spot].number == 6 || BETS[spot].number == 8 ? 6 : 5) * DOLLAR;
    const bool is_high = target.group == GROUP_HORN_HIGH && BETS[spot].pays[0].on == target.numbers;
    return is_high ? 2 * DOLLAR : DOLLAR;
}

Money group_unit(Target target, int32_t without)
{
    const Members members = group_members(target, without);
    Money unit = 0;
    for (int32_t i = 0; i < members.count; i++)
        unit += share_of(target, members.at[i]);
    return unit;
}

/* One way to share a total, and how many units of it may be called. */
typedef struct Sharing {
    Members members;
    Money unit;
    int64_t fewest;
    int64_t most_allowed;
    int64_t most_covered; /* By the bankroll; or, for a take, by what lies above the minimum. */
} Sharing;

static Sharing sharing_of(const Rehearsal *rehearsal, Verb verb, Target target, int32_t without)
{
    const CasinoCraps *const craps = rehearsal->real;
    Sharing sharing = {group_members(target, without), 0, 1, INT64_MAX, INT64_MAX};
    Money funds = craps->bank.bankrolls[rehearsal->seat];
    for (int32_t i = 0; i < sharing.members.count; i++) {
        const Spot spot = sharing.members.at[i];
        const Money share = share_of(target, spot);
        const Money held = rehearsal_stake(rehearsal, spot);
        const Money kept = verb == VERB_BET ? held : 0;
        const Money least = verb == VERB_TAKE ? 0 : casino_craps_least(craps, spot) - kept;
        const Money most =
            verb == VERB_TAKE ? held : casino_craps_most(craps, rehearsal->seat, spot) - kept;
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

typedef enum Fault {
    FAULT_NONE,
    FAULT_PLACE_SHARES,
    FAULT_EQUAL_SHARES,
    FAULT_FIFTHS,
    FAULT_MINIMUM,
    FAULT_MAXIMUM,
    FAULT_NOT_THERE,
    FAULT_BANKROLL,
    FAULT_COUNT
} Fault;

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

static Fault fault_of(const Sharing *sharing, Verb verb, BetGroup group, Money total)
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

static Refusal refuse_total(const Sharing *whole, const Sharing *part, Verb verb, Fault fault,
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

Refusal rehearse_shares(Rehearsal *rehearsal, Verb verb, Target target, Money total)
{
    const Sharing whole = sharing_of(rehearsal, verb, target, POINT_OFF);
    const Sharing part = sharing_of(rehearsal, verb, target, rehearsal->real->point);
    const Sharing *const chosen =
        total % whole.unit != 0 && total % part.unit == 0 ? &part : &whole;
    const Fault fault = fault_of(chosen, verb, target.group, total);
    if (fault != FAULT_NONE)
        return refuse_total(&whole, &part, verb, fault, max64(total, 0));
    Refusal refusal = accepted();
    rehearsal_lend(rehearsal);
    for (int32_t i = 0; i < chosen->members.count && !refused(refusal); i++) {
        const Spot spot = chosen->members.at[i];
        refusal =
            rehearse_chips(rehearsal, verb, spot, total / chosen->unit * share_of(target, spot));
    }
    return refused(refusal) ? refusal : rehearsal_collect(rehearsal);
}
