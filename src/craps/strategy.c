#include "felt/craps/strategy.h"

enum { BOX_BITS = (1 << BOX_COUNT) - 1 };

typedef struct Bettor {
    const CasinoCraps *craps;
    const CrapsSeat *own;
    int32_t seat;
    Action *bet;
} Bettor;

Strategy strategy_of_seat(const Setup *setup, int32_t seat)
{
    static const Strategy by_skill[SKILL_COUNT] = {[SKILL_EASY] = STRATEGY_PASS,
                                                   [SKILL_NORMAL] = STRATEGY_PASS_ODDS,
                                                   [SKILL_PERFECT] = STRATEGY_DONT_PASS};
    return setup->strategy != STRATEGY_BY_SKILL ? setup->strategy
                                                : by_skill[setup->seats.at[seat].skill];
}

static Money bankroll(const Bettor *bettor)
{
    return bettor->craps->bank.bankrolls[bettor->seat];
}

/* Fills an empty spot. */
static bool put(const Bettor *bettor, Spot spot, Money amount)
{
    amount = min64(amount, bettor->craps->bank.maximum);
    *bettor->bet = craps_bet(bettor->seat, spot, amount);
    return bettor->own->stakes[spot] == 0 && amount <= bankroll(bettor);
}

static bool place(const Bettor *bettor, int32_t number, Money base)
{
    const Spot spot = spot_at(SPOT_PLACE, number);
    const Money unit = BETS[spot].pays[0].ratio.per * DOLLAR;
    return bettor->own->stakes[spot] == 0 && put(bettor, spot, (base + unit - 1) / unit * unit);
}

/* Full odds, or as much of them as the seat has. */
static bool take_odds(const Bettor *bettor, Spot odds)
{
    const Money most = casino_craps_most(bettor->craps, bettor->seat, odds);
    *bettor->bet = craps_bet(bettor->seat, odds,
                             most <= bankroll(bettor) ? most : whole_dollars(bankroll(bettor)));
    return bettor->bet->amount > 0;
}

static bool back_line(const Bettor *bettor)
{
    return bettor->own->stakes[SPOT_ODDS] == 0 && take_odds(bettor, SPOT_ODDS);
}

static bool work_come_bets(const Bettor *bettor, Money base)
{
    const uint64_t up = bettor->own->up.words[0];
    const uint64_t numbers = up >> SPOT_COME_POINT & BOX_BITS;
    const uint64_t bare = numbers & ~(up >> SPOT_COME_ODDS);
    if (bare != 0 && take_odds(bettor, (Spot)(SPOT_COME_ODDS + __builtin_ctzll(bare))))
        return true;
    const bool has_room = (numbers & (numbers - 1)) == 0; /* Fewer than two. */
    return bettor->craps->point != POINT_OFF && has_room && put(bettor, SPOT_COME, base);
}

bool strategy_next(Strategy strategy, const CasinoCraps *craps, int32_t seat, Money base,
                   Action *bet)
{
    const Bettor bettor = {craps, &craps->seats[seat], seat, bet};
    const CrapsSeat *const own = bettor.own;
    const bool coming_out = craps->point == POINT_OFF;
    switch (strategy) {
    case STRATEGY_DONT_PASS: return coming_out && put(&bettor, SPOT_DONT_PASS, base);
    case STRATEGY_PASS_ODDS: return coming_out ? put(&bettor, SPOT_PASS, base) : back_line(&bettor);
    case STRATEGY_MOLLY:
        return (coming_out ? put(&bettor, SPOT_PASS, base) : back_line(&bettor)) ||
               work_come_bets(&bettor, base);
    case STRATEGY_PLACE_68:
        return !coming_out && (place(&bettor, 6, base) || place(&bettor, 8, base));
    case STRATEGY_IRON_CROSS:
        return !coming_out && (place(&bettor, 5, base) || place(&bettor, 6, base) ||
                               place(&bettor, 8, base) || put(&bettor, SPOT_FIELD, base));
    case STRATEGY_MARTINGALE:
        return coming_out &&
               put(&bettor, SPOT_PASS,
                   spots_have(own->came_down, SPOT_PASS) && own->last_gains[SPOT_PASS] < 0
                       ? 2 * own->last_stakes[SPOT_PASS]
                       : base);
    default: return coming_out && put(&bettor, SPOT_PASS, base);
    }
}
