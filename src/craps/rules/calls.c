#include "felt/craps/calls.h"

#define INSIDE (TOTAL(5) | TOTAL(6) | TOTAL(8) | TOTAL(9))
#define OUTSIDE (TOTAL(4) | TOTAL(5) | TOTAL(9) | TOTAL(10))

/* How a call is packed into an Action. One spot and a sum of money leave `choice` as that spot. */
enum {
    WHICH_MASK = 0xff, /* The spot or the family. */
    GROUP_SHIFT = 8,
    GROUP_MASK = 0xf,
    FORM_SHIFT = 12, /* The amount's form, or the way of working. */
    FORM_MASK = 0x3,
    NUMBERS_SHIFT = 14,
    NUMBERS_MASK = TOTAL(HIGHEST_TOTAL + 1) - 1,
};

_Static_assert((int32_t)SPOT_COUNT <= WHICH_MASK, "a spot must fit its bits");
_Static_assert((int32_t)GROUP_COUNT <= GROUP_MASK, "a group must fit its bits");

Target target_spot(Spot spot)
{
    return (Target){.group = GROUP_SPOT, .spot = spot};
}

Target target_numbers(Family family, Totals numbers)
{
    return (Target){.group = GROUP_NUMBERS, .family = family, .numbers = numbers};
}

Target target_put(Totals numbers)
{
    return (Target){.group = GROUP_PUT, .numbers = numbers};
}

Target target_group(BetGroup group)
{
    return (Target){.group = group};
}

static int32_t pack(Target target, uint32_t form)
{
    const uint32_t which =
        target.group == GROUP_SPOT ? (uint32_t)target.spot : (uint32_t)target.family;
    return (int32_t)(which | (uint32_t)target.group << GROUP_SHIFT | form << FORM_SHIFT |
                     (target.numbers & NUMBERS_MASK) << NUMBERS_SHIFT);
}

/* A family on one number is that spot, so that a call has one form. */
static Target simplest(Target target)
{
    if (target.group != GROUP_NUMBERS || totals_count(target.numbers) != 1)
        return target;
    const Spot spot = spot_at(target.family, totals_at(target.numbers, 0));
    return spot != NO_SPOT ? target_spot(spot) : target;
}

Action craps_call(int32_t seat, Verb verb, Target target, Amount amount)
{
    return action_with_chips(seat, verb, pack(simplest(target), amount.form), amount.value);
}

Action craps_press(int32_t seat, Target target)
{
    return craps_call(seat, VERB_PRESS, target, amount_of(0));
}

Action craps_full_odds(int32_t seat)
{
    return craps_call(seat, VERB_BET, target_group(GROUP_ALL_ODDS), amount_full());
}

Action craps_work(int32_t seat, Working working)
{
    return action_with_chips(seat, VERB_WORK, (int32_t)working, 0);
}

Action craps_work_on(int32_t seat, Target target, Working working)
{
    if (target.group == GROUP_SPOT)
        target = spot_takes_working_call(target.spot)
                     ? target_numbers(BETS[target.spot].family, TOTAL(BETS[target.spot].number))
                     : target_numbers(NO_FAMILY, 0);
    if (target.group == GROUP_HARDWAYS)
        target = target_numbers(FAMILY_HARD, 0);
    return action_with_chips(seat, VERB_WORK, pack(target, working), 0);
}

Target call_target(Action call)
{
    const uint32_t bits = (uint32_t)call.choice;
    const BetGroup group = (BetGroup)(bits >> GROUP_SHIFT & GROUP_MASK);
    return (Target){.group = group,
                    .spot = (Spot)(group == GROUP_SPOT ? bits & WHICH_MASK : 0),
                    .family = (Family)(group == GROUP_SPOT ? 0 : bits & WHICH_MASK),
                    .numbers = bits >> NUMBERS_SHIFT};
}

Amount call_amount(Action call)
{
    return (Amount){(AmountForm)((uint32_t)call.choice >> FORM_SHIFT & FORM_MASK), call.amount};
}

bool call_is_for_whole_seat(Action work)
{
    return work.choice <= WHICH_MASK;
}

Working call_working(Action work)
{
    return (Working)(call_is_for_whole_seat(work)
                         ? (uint32_t)work.choice
                         : (uint32_t)work.choice >> FORM_SHIFT & FORM_MASK);
}

bool spot_takes_working_call(Spot spot)
{
    const Family family = BETS[spot].family;
    return family == FAMILY_PLACE || family == FAMILY_BUY || family == FAMILY_LAY ||
           family == FAMILY_HARD || family == FAMILY_COME_ODDS || family == FAMILY_DONT_COME_ODDS;
}

void members_add(Members *members, Spot spot)
{
    if (spot < SPOT_COUNT)
        members->at[members->count++] = spot;
}

static void add_family(Members *members, Family family, Totals numbers)
{
    for (; numbers != 0; numbers &= numbers - 1)
        members_add(members, spot_at(family, __builtin_ctz(numbers)));
}

void target_members(Target target, int32_t without, Members *members)
{
    const Totals kept = ~TOTAL(without);
    members->count = 0;
    switch (target.group) {
    case GROUP_SPOT: members_add(members, target.spot); break;
    case GROUP_NUMBERS: add_family(members, target.family, target.numbers); break;
    case GROUP_PUT: add_family(members, FAMILY_COME, target.numbers); break;
    case GROUP_INSIDE: add_family(members, FAMILY_PLACE, INSIDE & kept); break;
    case GROUP_OUTSIDE: add_family(members, FAMILY_PLACE, OUTSIDE & kept); break;
    case GROUP_ACROSS: add_family(members, FAMILY_PLACE, USUAL_BOXES & kept); break;
    case GROUP_HARDWAYS: add_family(members, FAMILY_HARD, USUAL_BOXES); break;
    case GROUP_HI_LO: *members = (Members){2, .at = {SPOT_TWO, SPOT_TWELVE}}; break;
    case GROUP_HORN_HIGH:
        *members = (Members){4, .at = {SPOT_TWO, SPOT_THREE, SPOT_ELEVEN, SPOT_TWELVE}};
        break;
    default: break;
    }
}

SpotSet target_spots(Target target)
{
    const Family family = target.group == GROUP_PUT ? FAMILY_COME : target.family;
    const bool is_whole_kind = family != NO_FAMILY && target.numbers == 0;
    Members members;
    SpotSet spots = {0};
    target_members(target, POINT_OFF, &members);
    for (int32_t i = 0; i < members.count; i++)
        spots_add(&spots, members.at[i]);
    for (Spot spot = 0; spot < SPOT_COUNT && (is_whole_kind || target.group == GROUP_ALL_ODDS);
         spot++)
        if (is_whole_kind ? BETS[spot].family == family : (BETS[spot].flags & IS_ODDS) != 0)
            spots_add(&spots, spot);
    return spots;
}

Money group_share(Target target, Spot spot)
{
    if (BETS[spot].family == FAMILY_PLACE)
        return (BETS[spot].number == 6 || BETS[spot].number == 8 ? 6 : 5) * DOLLAR;
    const bool is_high = target.group == GROUP_HORN_HIGH && BETS[spot].pays[0].on == target.numbers;
    return is_high ? 2 * DOLLAR : DOLLAR;
}

Money group_unit(Target target, int32_t without)
{
    Members members;
    target_members(target, without, &members);
    Money unit = 0;
    for (int32_t i = 0; i < members.count && group_shares_a_total(target.group); i++)
        unit += group_share(target, members.at[i]);
    return unit;
}
