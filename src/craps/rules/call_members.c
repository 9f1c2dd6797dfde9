/* The spots that a call is about. */
#include "call_parts.h"

#define INSIDE (TOTAL(5) | TOTAL(6) | TOTAL(8) | TOTAL(9))
#define OUTSIDE (TOTAL(4) | TOTAL(5) | TOTAL(9) | TOTAL(10))
#define HORN (TOTAL(2) | TOTAL(3) | TOTAL(11) | TOTAL(12))

static void add_member(Members *members, Spot spot)
{
    if (spot != NO_SPOT)
        members->at[members->count++] = spot;
}

static void add_family(Members *members, Family family, Totals numbers)
{
    for (; numbers != 0; numbers &= numbers - 1)
        add_member(members, spot_at(family, __builtin_ctz(numbers)));
}

bool group_shares_a_total(BetGroup group)
{
    return group >= GROUP_INSIDE && group <= GROUP_HORN_HIGH;
}

Members group_members(Target target, int32_t without)
{
    Members members = {0};
    const Totals kept = ~TOTAL(without);
    switch (target.group) {
    case GROUP_INSIDE: add_family(&members, FAMILY_PLACE, INSIDE & kept); break;
    case GROUP_OUTSIDE: add_family(&members, FAMILY_PLACE, OUTSIDE & kept); break;
    case GROUP_ACROSS: add_family(&members, FAMILY_PLACE, USUAL_BOXES & kept); break;
    case GROUP_HARDWAYS: add_family(&members, FAMILY_HARD, USUAL_BOXES); break;
    case GROUP_HI_LO: return (Members){.count = 2, .at = {SPOT_TWO, SPOT_TWELVE}};
    case GROUP_HORN_HIGH:
        return (Members){.count = 4, .at = {SPOT_TWO, SPOT_THREE, SPOT_ELEVEN, SPOT_TWELVE}};
    default: break;
    }
    return members;
}

Spot hop_of(int64_t faces)
{
    const int64_t low = min64(faces / 10, faces % 10);
    const int64_t high = max64(faces / 10, faces % 10);
    return low >= 1 && high <= DIE_FACES ? spot_at(FAMILY_HOP, (int32_t)(10 * low + high))
                                         : NO_SPOT;
}

SpotSet target_spots(Target target)
{
    const Family family = target.group == GROUP_PUT ? FAMILY_COME : target.family;
    const bool is_whole_kind = family != NO_FAMILY && target.numbers == 0;
    Members members = group_members(target, POINT_OFF);
    SpotSet spots = {0};
    if (target.group == GROUP_SPOT)
        add_member(&members, target.spot);
    if (family != NO_FAMILY)
        add_family(&members, family, target.numbers);
    for (int32_t i = 0; i < members.count; i++)
        spots_add(&spots, members.at[i]);
    for (Spot spot = 0; spot < SPOT_COUNT && (is_whole_kind || target.group == GROUP_ALL_ODDS);
         spot++)
        if (is_whole_kind ? BETS[spot].family == family : (BETS[spot].flags & IS_ODDS) != 0)
            spots_add(&spots, spot);
    return spots;
}

static Refusal numbered_members(const CasinoCraps *craps, Family family, Totals numbers,
                                Members *members)
{
    if (family == NO_FAMILY || family >= FAMILY_HOP)
        return refuse(N_("There is no such bet."));
    add_family(members, family, numbers != 0 ? numbers : craps_boxes(&craps->rules));
    members->are_named = numbers != 0;
    return accept_if(members->count >= totals_count(numbers),
                     N_("This table has no such bet on that number."));
}

static void add_open_odds(const CasinoCraps *craps, int32_t seat, Members *members)
{
    for (Spot flat = 0; (flat = spots_next(&craps->seats[seat].up, flat)) != NO_SPOT; flat++)
        if (spot_odds(flat) != NO_SPOT && casino_craps_most(craps, seat, spot_odds(flat)) > 0)
            add_member(members, spot_odds(flat));
}

static Refusal list_members(const CasinoCraps *craps, int32_t seat, Target target, Members *members)
{
    members->count = 0;
    members->are_named = target.group == GROUP_SPOT || target.group == GROUP_WINNER;
    switch (target.group) {
    case GROUP_SPOT: add_member(members, target.spot < SPOT_COUNT ? target.spot : NO_SPOT); break;
    case GROUP_NUMBERS: return numbered_members(craps, target.family, target.numbers, members);
    case GROUP_PUT:
        return target.numbers != 0 ? numbered_members(craps, FAMILY_COME, target.numbers, members)
                                   : refuse(N_("A put bet needs its number, as 'put 6 10'."));
    case GROUP_ALL_ODDS:
        add_open_odds(craps, seat, members);
        return accept_if(members->count > 0,
                         N_("No bet can take odds now: they go behind a line or come bet that "
                            "has its point."));
    case GROUP_WINNER:
        add_member(members, craps->seats[seat].place_winner);
        return accept_if(members->count > 0,
                         N_("No place bet has just won. Give the number, as 'press 6'."));
    default:
        if (target.group == GROUP_HORN_HIGH &&
            (totals_count(target.numbers) != 1 || !(target.numbers & HORN)))
            return refuse(N_("A horn is high on two, three, eleven or twelve."));
        *members = group_members(target, POINT_OFF);
    }
    return accept_if(members->count > 0, N_("There is no such bet."));
}

Refusal call_members(const CasinoCraps *craps, int32_t seat, Target target, Members *members)
{
    Refusal refusal = list_members(craps, seat, target, members);
    for (int32_t i = 0; i < members->count && !refused(refusal); i++)
        if (!spot_is_offered(members->at[i], &craps->rules))
            refusal = casino_craps_check_spot(craps, seat, members->at[i]);
    return refusal;
}
