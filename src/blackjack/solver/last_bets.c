/* The chance of winning a tournament after a bet of its last round, off a full shoe. */
#include "entrants.h"
#include "felt/base/rng.h"
#include "felt/blackjack/tournament_player.h"
#include "last_round_memory.h"

/* Returns the seat's place. */
static int32_t entrants_of_bets(Entrants *field, const SeatStacks *stacks, int32_t asker)
{
    int32_t place = 0;
    field->count = 0;
    int32_t seat = stacks->tournament.button;
    do {
        place = seat == asker ? field->count : place;
        Entrant *const own = &field->at[field->count++];
        own->bet = stacks->bets[seat];
        for (int32_t dealer = 0; dealer < DEALER_ENDS; dealer++)
            own->chips[dealer] = stacks->chips[seat];
        seat = tournament_next_in(&stacks->tournament, seat);
    } while (seat != stacks->tournament.button);
    return place;
}

/* The chances depend only on the order of the possible results, and on who can pay for a double. */
static uint64_t entrants_key(const Entrants *field, int32_t asker)
{
    uint64_t key = (uint64_t)field->count * BLACKJACK_SEATS + (uint64_t)asker;
    for (int32_t place = 0; place < field->count; place++) {
        const Entrant *const own = &field->at[place];
        uint64_t ranks = own->chips[0] >= 2 * own->bet;
        for (Payoff payoff = 0; payoff < PAYOFF_COUNT; payoff++) {
            const Money gain = own->bet / 10 * payoff_tenths(&field->draws->rules, payoff);
            ranks = ranks << 8 | (uint64_t)entrants_rank(field, place, 0, own->chips[0] + gain);
        }
        key = splitmix64(&key) ^ ranks;
    }
    return key;
}

static double chance_as_bet(const HouseRules *rules, const SeatStacks *stacks, int32_t seat,
                            LastRoundMemory *memory)
{
    const Counts full = counts_of_decks(rules->decks);
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN && memory->fresh[VALUE_TEN].up == 0; up++) {
        Counts unseen = full;
        counts_change(&unseen, up, -1);
        draws_start(&memory->fresh[up], rules, &unseen, up, false);
        memory->deals[up] = openings_of_deal(&memory->fresh[up]);
    }
    Entrants field;
    field.draws = &memory->fresh[VALUE_TEN];
    const int32_t asker = entrants_of_bets(&field, stacks, seat);
    if (memory->bets.count == MEMO_CAPACITY)
        memo_clear(&memory->bets);
    MemoEntry *const entry = memo_entry(&memory->bets, entrants_key(&field, asker));
    for (int32_t up = VALUE_ACE; up <= VALUE_TEN && !entry->known; up++) {
        field.draws = &memory->fresh[up];
        for (Entrant *own = field.at; own < field.at + field.count; own++) {
            own->openings = memory->deals[up];
            own->openings.moves = entrant_moves(rules, own->bet, own->chips[0] - own->bet);
        }
        entrants_expect(&field);
        entry->values[0] += entrants_chance(&field, asker) * full.of[up] / full.total;
    }
    entry->known = true;
    return entry->values[0];
}

typedef struct Amounts {
    Money at[MOST_LAST_BETS];
    int32_t count;
} Amounts;

static void add_amount(Amounts *amounts, const SeatStacks *stacks, int32_t seat, Money amount)
{
    const Money bet = stacks_limit(stacks, seat, amount);
    for (int32_t i = 0; i < amounts->count; i++)
        if (amounts->at[i] == bet)
            return;
    amounts->at[amounts->count++] = bet;
}

/* The least bet that makes up `gap` and more, when it is won `tenths` over. */
static Money bet_to_pass(Money gap, int32_t tenths)
{
    return whole_dollars(gap * 10 / tenths) + DOLLAR;
}

/* Against the strongest rival: the most that stays ahead when lost, and the least that gets ahead
 * when won, for the results that are likeliest. */
static Amounts candidate_amounts(const HouseRules *rules, const SeatStacks *stacks, int32_t seat)
{
    const int32_t rival = stacks_rival(stacks, seat);
    const bool is_known = seats_have(stacks->tournament.has_bet, rival);
    const Money theirs = is_known ? stacks->bets[rival] : stacks_limit(stacks, rival, MONEY_LIMIT);
    const Money lead = stacks->chips[seat] - stacks->chips[rival];
    const bool is_duel = stacks_are_two(stacks);
    Money highest = 0;
    for (int32_t other = 0; other < stacks->tournament.seat_count; other++)
        if (other != seat && seats_have(stacks->tournament.has_bet, other))
            highest = max64(highest, stacks->chips[other] + stacks->bets[other]);
    Amounts amounts = {0};
    add_amount(&amounts, stacks, seat, 0);
    add_amount(&amounts, stacks, seat, stacks->bets[rival]);
    add_amount(&amounts, stacks, seat, lead - 1);
    add_amount(&amounts, stacks, seat, lead + (is_known ? theirs : stacks->minimum) - 1);
    add_amount(&amounts, stacks, seat, bet_to_pass(theirs - lead, 10));
    add_amount(&amounts, stacks, seat, bet_to_pass(highest - stacks->chips[seat], 10));
    add_amount(&amounts, stacks, seat, stacks->chips[seat] / 2);
    add_amount(&amounts, stacks, seat, MONEY_LIMIT);
    add_amount(&amounts, stacks, seat, bet_to_pass(theirs - lead, 20));
    add_amount(&amounts, stacks, seat, bet_to_pass(2 * stacks->bets[rival] - lead, 10));
    if (!is_known && is_duel)
        add_amount(&amounts, stacks, seat, lead - stacks->minimum - 1);
    if (is_known && is_duel) {
        add_amount(&amounts, stacks, seat, bet_to_pass(-lead, 10));
        add_amount(&amounts, stacks, seat, bet_to_pass(theirs - lead, rules->natural_tenths));
        add_amount(&amounts, stacks, seat, lead + theirs / 2 - 1);
        add_amount(&amounts, stacks, seat, 2 * (lead + theirs) - 1);
    }
    return amounts;
}

LastBet last_bet_weigh(const HouseRules *rules, const SeatStacks *stacks, int32_t seat,
                       Money amount, void **cache)
{
    LastBet bet = {.stacks = *stacks};
    Tournament *const after = &bet.stacks.tournament;
    bet.stacks.bets[seat] = amount;
    after->has_bet |= 1U << seat;
    int32_t next = tournament_next_in(after, seat);
    if (!tournament_all_have_bet(after) && tournament_next_in(after, next) == seat) {
        LastBet replies[MOST_LAST_BETS] = {0};
        last_bets_weigh(rules, &bet.stacks, next, cache, replies);
        return (LastBet){replies[0].stacks, 1 - replies[0].chance};
    }
    for (; !tournament_all_have_bet(after); next = tournament_next_in(after, next)) {
        if (!seats_have(after->has_bet, next))
            bet.stacks.bets[next] = bet_to_keep_pace(&bet.stacks, next);
        after->has_bet |= 1U << next;
    }
    bet.chance = chance_as_bet(rules, &bet.stacks, seat, last_round_memory(cache));
    return bet;
}

int32_t last_bets_weigh(const HouseRules *rules, const SeatStacks *stacks, int32_t seat,
                        void **cache, LastBet bets[MOST_LAST_BETS])
{
    const Amounts amounts = candidate_amounts(rules, stacks, seat);
    for (int32_t i = 0; i < amounts.count; i++) {
        const LastBet bet = last_bet_weigh(rules, stacks, seat, amounts.at[i], cache);
        int32_t place = i;
        for (; place > 0 && bet.chance > bets[place - 1].chance + SAME_VALUE; place--)
            bets[place] = bets[place - 1];
        bets[place] = bet;
    }
    return amounts.count;
}
