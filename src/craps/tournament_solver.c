#include "tournament_solver.h"

#include "felt/craps/next_roll.h"
#include "rules/betting.h"
#include "rules/tournament.h"

enum {
    WHOLE_ROLL = 60,   /* Up to six seats can share it evenly. */
    WIDE_BET_WAYS = 5, /* A bet that wins in fewer ways cannot guard a lead. */
    MOST_STAKES = 2 * DICE_OUTCOMES + 3,
};

/* A spot that a seat may add to, and how each roll decides it. */
typedef struct OpenSpot {
    Spot spot;
    Spot in_force;
    Money held;
    Money least; /* These two are of the whole stake. */
    Money most;
    RollSet pays[MAX_PAYOUTS];
    RollSet wins;
    RollSet loses;
} OpenSpot;

typedef struct TournamentBettor {
    int32_t seat;
    int32_t count;
    OpenSpot spots[SPOT_COUNT];
} TournamentBettor;

typedef struct LastRoll {
    const CrapsRules *rules;
    SeatSet in;
    SeatSet finished;
    int32_t later_count;
    TournamentBettor later[MAX_SEATS - 1]; /* In their turns. */
} LastRoll;

/* A seat's distance from the best of some others after each roll, and how many those are. */
typedef struct Margins {
    Money lead[DICE_OUTCOMES];
    int32_t rivals[DICE_OUTCOMES];
    RollSet ahead;
    RollSet level;
    double chance;
} Margins;

typedef struct StakeList {
    int32_t count;
    Money at[MOST_STAKES];
} StakeList;

static int32_t first_roll(RollSet rolls)
{
    return __builtin_ctzll(rolls);
}

static bool is_wide(const OpenSpot *open)
{
    return __builtin_popcountll(open->wins) >= WIDE_BET_WAYS;
}

static Money most_to_add(const CasinoCraps *craps, int32_t seat, Spot spot)
{
    Money allowed = betting_least_to_add(craps, seat, spot);
    Money too_much = DOLLAR + whole_dollars(min64(craps->bank.bankrolls[seat],
                                                  casino_craps_most(craps, seat, spot) -
                                                      craps->seats[seat].stakes[spot]));
    /* Only a commission paid up front makes the first try fail. */
    for (Money amount = too_much - DOLLAR; amount > allowed;
         amount = whole_dollars((allowed + too_much) / 2))
        if (refused(betting_check_bet(craps, seat, spot, amount)))
            too_much = amount;
        else
            allowed = amount;
    return allowed;
}

static void judge_rolls(const CasinoCraps *craps, int32_t seat, OpenSpot *open)
{
    const Conditions conditions = {&craps->rules, craps->point,
                                   casino_craps_is_working(craps, seat, open->spot),
                                   craps->seats[seat].marks[open->spot]};
    for (int32_t low = 1; low <= DIE_FACES; low++)
        for (int32_t high = low; high <= DIE_FACES; high++) {
            const Dice dice = {(uint8_t)low, (uint8_t)high};
            const Verdict verdict = bet_judge(open->spot, conditions, dice);
            if (verdict.fate == FATE_LOSES)
                open->loses |= rolls_showing(low, high);
            if (verdict.fate == FATE_WINS) {
                open->wins |= rolls_showing(low, high);
                open->pays[verdict.payout] |= rolls_showing(low, high);
            }
        }
}

static void open_spots(const CasinoCraps *craps, int32_t seat, TournamentBettor *bettor)
{
    bettor->seat = seat;
    bettor->count = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Money least = betting_least_to_add(craps, seat, spot);
        if (refused(betting_check_bet(craps, seat, spot, least)))
            continue;
        const Money held = craps->seats[seat].stakes[spot];
        OpenSpot *const open = &bettor->spots[bettor->count++];
        *open = (OpenSpot){.spot = spot,
                           .in_force = spot_in_force(spot, craps->point),
                           .held = held,
                           .least = held + least,
                           .most = held + most_to_add(craps, seat, spot)};
        judge_rolls(craps, seat, open);
    }
}

/* What raising the spot to `stake` adds to one of its payouts. */
static Money more_won(const CrapsRules *rules, const OpenSpot *open, int32_t payout, Money stake)
{
    const Verdict win = {FATE_WINS, payout, open->in_force};
    return bet_gain(win, stake, rules) - (open->held > 0 ? bet_gain(win, open->held, rules) : 0);
}

static void add_on_rolls(Money chips[DICE_OUTCOMES], RollSet rolls, Money amount)
{
    for (; rolls != 0; rolls &= rolls - 1)
        chips[first_roll(rolls)] += amount;
}

static void add_bet(const CrapsRules *rules, const OpenSpot *open, Money stake,
                    Money chips[DICE_OUTCOMES])
{
    add_on_rolls(chips, open->loses, -bet_change_cost(open->spot, open->held, stake, rules));
    for (int32_t payout = 0; payout < MAX_PAYOUTS; payout++)
        if (open->pays[payout] != 0)
            add_on_rolls(chips, open->pays[payout], more_won(rules, open, payout, stake));
}

static double chance_of(const Margins *margins)
{
    int32_t shares = 0;
    for (int32_t roll = 0; roll < DICE_OUTCOMES; roll++)
        shares += margins->lead[roll] == 0 ? WHOLE_ROLL / (margins->rivals[roll] + 1)
                                           : WHOLE_ROLL * (margins->lead[roll] > 0);
    return (double)shares / (WHOLE_ROLL * DICE_OUTCOMES);
}

static Margins margins_over(const NextRoll *next, int32_t seat, SeatSet others)
{
    Margins margins = {0};
    for (int32_t roll = 0; roll < DICE_OUTCOMES; roll++) {
        Money most = -1;
        for (SeatSet left = others & ~(1U << seat); left != 0; left &= left - 1) {
            const Money chips = next->chips[__builtin_ctz(left)][roll];
            margins.rivals[roll] = chips > most ? 1 : margins.rivals[roll] + (chips == most);
            most = max64(most, chips);
        }
        margins.lead[roll] = next->chips[seat][roll] - most;
        margins.ahead |= (RollSet)(margins.lead[roll] > 0) << roll;
        margins.level |= (RollSet)(margins.lead[roll] == 0) << roll;
    }
    margins.chance = chance_of(&margins);
    return margins;
}

/* Whether some stake on the spot might give a better chance than this. */
static bool might_beat(const Margins *margins, const OpenSpot *open, double chance)
{
    const double gain = __builtin_popcountll(open->wins & ~margins->ahead) * (1.0 / DICE_OUTCOMES);
    return open->wins != 0 && margins->chance + gain > chance + SAME_VALUE;
}

static void stakes_add(StakeList *stakes, const OpenSpot *open, Money stake)
{
    for (int32_t i = 0; i < stakes->count; i++)
        if (stakes->at[i] == stake)
            return;
    if (stake >= open->least && stake <= open->most)
        stakes->at[stakes->count++] = stake;
}

/* The least stake that adds `wanted` to a payout; more than the spot may hold if none does. */
static Money stake_to_win(const CrapsRules *rules, const OpenSpot *open, int32_t payout,
                          Money wanted)
{
    Money too_little = open->least - DOLLAR;
    Money enough = open->most + DOLLAR;
    for (Money stake = open->most; stake > too_little;
         stake = whole_dollars((too_little + enough) / 2))
        if (more_won(rules, open, payout, stake) >= wanted)
            enough = stake;
        else
            too_little = stake;
    return enough;
}

/* A larger stake wins more and loses more. So against known bets the best is the least that is
 * allowed, or one that just draws level or just goes ahead on a roll that it wins. */
static void list_stakes(const CrapsRules *rules, const OpenSpot *open, const Margins *margins,
                        StakeList *stakes)
{
    stakes->count = 0;
    stakes_add(stakes, open, open->least);
    for (int32_t payout = 0; payout < MAX_PAYOUTS; payout++) {
        Money tried = -1;
        for (RollSet rolls = open->pays[payout]; rolls != 0; rolls &= rolls - 1) {
            const Money gap = -margins->lead[first_roll(rolls)];
            if (gap < 0 || gap == tried)
                continue;
            tried = gap;
            const Money level = stake_to_win(rules, open, payout, gap);
            stakes_add(stakes, open, level);
            if (more_won(rules, open, payout, level) == gap)
                stakes_add(stakes, open, stake_to_win(rules, open, payout, gap + 1));
        }
    }
}

/* Against bets that are still to come: as much as can be lost without a lead going, and all. */
static void add_guarding_stakes(const OpenSpot *open, const Margins *margins, StakeList *stakes)
{
    Money spare = open->most;
    for (RollSet rolls = open->loses; rolls != 0; rolls &= rolls - 1)
        if (margins->lead[first_roll(rolls)] > 0)
            spare = min64(spare, margins->lead[first_roll(rolls)] - 1);
    stakes_add(stakes, open, open->held + whole_dollars(spare));
    stakes_add(stakes, open, open->most);
}

static void add_best_reply(const LastRoll *last, const TournamentBettor *bettor, NextRoll *next)
{
    const Margins margins = margins_over(next, bettor->seat, last->in);
    double best_chance = margins.chance;
    const OpenSpot *best_spot = NULL;
    Money best_stake = 0;
    for (const OpenSpot *open = bettor->spots; open < bettor->spots + bettor->count; open++) {
        if (!might_beat(&margins, open, best_chance))
            continue;
        StakeList stakes;
        list_stakes(last->rules, open, &margins, &stakes);
        for (int32_t i = 0; i < stakes.count; i++) {
            Margins after = margins;
            add_bet(last->rules, open, stakes.at[i], after.lead);
            const double chance = chance_of(&after);
            if (chance > best_chance) {
                best_chance = chance;
                best_spot = open;
                best_stake = stakes.at[i];
            }
        }
    }
    if (best_spot != NULL)
        add_bet(last->rules, best_spot, best_stake, next->chips[bettor->seat]);
}

/* `open` is NULL for no bet. */
static WeighedBet weigh(const LastRoll *last, NextRoll next, int32_t seat, const OpenSpot *open,
                        Money stake)
{
    WeighedBet weighed_bet = {.spot = NO_SPOT};
    if (open != NULL) {
        add_bet(last->rules, open, stake, next.chips[seat]);
        weighed_bet = (WeighedBet){.spot = open->spot, .amount = stake - open->held};
    }
    weighed_bet.unanswered = margins_over(&next, seat, last->in).chance;
    for (int32_t i = 0; i < last->later_count; i++)
        add_best_reply(last, &last->later[i], &next);
    const Margins margins = margins_over(&next, seat, last->in);
    weighed_bet.chance = margins.chance;
    weighed_bet.wins = margins.ahead;
    weighed_bet.ties = margins.level;
    return weighed_bet;
}

/* Of two equal bets, the better is the one that does not count on the reply. */
static bool is_better(const WeighedBet *bet, const WeighedBet *other)
{
    return bet->chance > other->chance || (bet->chance == other->chance && other->amount > 0 &&
                                           bet->unanswered > other->unanswered);
}

static WeighedBet weigh_spot(const LastRoll *last, const NextRoll *next, int32_t seat,
                             const OpenSpot *open, const Margins *margins)
{
    StakeList stakes;
    list_stakes(last->rules, open, margins, &stakes);
    if (last->later_count > 0 && is_wide(open))
        add_guarding_stakes(open, margins, &stakes);
    WeighedBet best = {.chance = -1};
    for (int32_t i = 0; i < stakes.count; i++) {
        const WeighedBet weighed_bet = weigh(last, *next, seat, open, stakes.at[i]);
        if (is_better(&weighed_bet, &best))
            best = weighed_bet;
    }
    return best;
}

/* Weighs the two line bets, or all the others. */
static void weigh_spots(const LastRoll *last, const CasinoCraps *craps, const TournamentBettor *own,
                        bool on_line, Weighing weighing, WeighedBets *weighed_bets)
{
    const NextRoll next = casino_craps_next_roll(craps);
    const Margins margins = margins_over(&next, own->seat, last->in);
    const Margins over_finished = margins_over(&next, own->seat, last->finished);
    for (const OpenSpot *open = own->spots; open < own->spots + own->count; open++) {
        if (spot_is_line(open->spot) != on_line)
            continue;
        /* A long shot is good only for a roll that is not won already. */
        const bool might_be_best = might_beat(&over_finished, open, weighed_bets->best.chance) &&
                                   (is_wide(open) || (open->wins & ~margins.ahead) != 0);
        if (!might_be_best && (weighing != WEIGH_WIDE_BETS || !is_wide(open)))
            continue;
        WeighedBet *const weighed_bet = &weighed_bets->on[open->spot];
        *weighed_bet = weigh_spot(last, &next, own->seat, open, &margins);
        if (is_better(weighed_bet, &weighed_bets->best))
            weighed_bets->best = *weighed_bet;
    }
}

static void pay_line_bet(CasinoCraps *craps, int32_t seat)
{
    if (casino_craps_owes_line_bet(craps, seat))
        set_stake(craps, seat, SPOT_PASS, craps->bank.minimum);
}

/* It pays the line bets that the later seats owe. */
static void last_roll_start(LastRoll *last, CasinoCraps *craps, int32_t seat)
{
    SeatSet later = seats_to_bet_after(craps, seat);
    last->rules = &craps->rules;
    last->in = tournament_seats_in(&craps->bank.tournament);
    last->finished = last->in & ~later;
    for (last->later_count = 0; later != 0; last->later_count++) {
        const int32_t next = craps_tournament_richest(craps, later);
        later &= ~(1U << next);
        pay_line_bet(craps, next);
        open_spots(craps, next, &last->later[last->later_count]);
    }
}

void last_roll_weigh(const CasinoCraps *craps, int32_t seat, Weighing weighing,
                     WeighedBets *weighed_bets)
{
    CasinoCraps table = *craps;
    LastRoll last;
    last_roll_start(&last, &table, seat);
    const bool owes = casino_craps_owes_line_bet(&table, seat);
    pay_line_bet(&table, seat);
    *weighed_bets =
        (WeighedBets){.as_bet = weigh(&last, casino_craps_next_roll(&table), seat, NULL, 0)};
    weighed_bets->best = weighed_bets->as_bet;
    if (weighing == WEIGH_NO_BET)
        return;
    TournamentBettor own;
    open_spots(&table, seat, &own);
    if (!owes) {
        weigh_spots(&last, &table, &own, true, weighing, weighed_bets);
        weigh_spots(&last, &table, &own, false, weighing, weighed_bets);
        return;
    }
    TournamentBettor owing;
    set_stake(&table, seat, SPOT_PASS, 0);
    open_spots(&table, seat, &owing);
    weigh_spots(&last, &table, &owing, true, weighing, weighed_bets);
    pay_line_bet(&table, seat);
    weigh_spots(&last, &table, &own, false, weighing, weighed_bets);
}
