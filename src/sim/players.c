/* The loops that drive each state machine. `flatten` lets the compiler see through the rules: with
 * each verb a constant and no events wanted, most of a check folds away. */
#include "stretch.h"

#include "felt/blackjack/duel.h"
#include "felt/craps/classic.h"
#include "felt/craps/strategy.h"
#include "felt/table/table.h"

#include <math.h>
#include <stdlib.h>

#define FLATTEN __attribute__((flatten))

/* There is only ever one. Storing that again tells the compiler that loops over seats go once. */
#define ONE_SEAT(bank) ((bank).seat_count = 1)

/* A refusal here would be a bug. Stopping at one also tells the compiler that none came. */
static void must_accept(Refusal refusal)
{
    if (refused(refusal))
        abort();
}

static bool goes_on(const Stretch *stretch, int64_t done)
{
    return done < stretch->length && !atomic_load_explicit(stretch->stop, memory_order_relaxed);
}

/* For cycles of one round each. */
static Moments moments_of_rounds(int64_t rounds, double gain, double gain_squared)
{
    return (Moments){(double)rounds, (double)rounds, gain, (double)rounds, gain_squared, gain};
}

FLATTEN Played play_craps(const Stretch *stretch)
{
    Craps craps;
    Chance chance;
    craps_start(&craps, stretch->setup);
    chance_start(&chance, stretch->setup, stretch->seed);
    while (goes_on(stretch, craps.games)) {
        craps_apply(&craps, action_by(0, VERB_PLAY), NULL);
        while (craps_need(&craps) == NEED_DICE)
            craps_apply(&craps, action_of_dice(chance_roll(&chance)), NULL);
    }
    return (Played){
        .moments = moments_of_rounds(craps.games, (double)craps.wins[0], (double)craps.wins[0])};
}

Played play_duel(const Stretch *stretch)
{
    Setup setup = *stretch->setup;
    setup.seed = stretch->seed;
    Table *const table = table_open(&DUEL_GAME, &setup);
    const Duel *const duel = table->state;
    Played played = {0};
    while (goes_on(stretch, (int64_t)played.moments.rounds)) {
        if (duel->phase == DUEL_OVER)
            table_play(table, action_by(NO_SEAT, VERB_REMATCH));
        Action move = action_by(NO_SEAT, VERB_DEAL);
        while (!refused(table_play(table, move)) && table_computer_move(table, &move)) {
        }
        moments_add_cycle(&played.moments, 1,
                          duel_compare(hand_total(&duel->hands[0]), hand_total(&duel->hands[1])));
    }
    table_close(table);
    return played;
}

/* The commonest spots are spelt out, so that each is a constant in its own copy of the checks. */
static bool try_bet(CasinoCraps *craps, Spot spot, Money amount)
{
    if (spot == SPOT_PASS)
        return !refused(casino_craps_apply(craps, craps_bet(0, SPOT_PASS, amount), NULL));
    if (spot == SPOT_COME)
        return !refused(casino_craps_apply(craps, craps_bet(0, SPOT_COME, amount), NULL));
    if (spot == SPOT_ODDS)
        return !refused(casino_craps_apply(craps, craps_bet(0, SPOT_ODDS, amount), NULL));
    return !refused(casino_craps_apply(craps, craps_bet(0, spot, amount), NULL));
}

static Played play_strategy(const Stretch *stretch, Strategy strategy)
{
    CasinoCraps craps;
    Chance chance;
    casino_craps_start(&craps, stretch->setup);
    chance_start(&chance, stretch->setup, stretch->seed);
    const CrapsSeat *const own = &craps.seats[0];
    Played played = {0};
    Money chips_before = craps.bank.bankrolls[0];
    int64_t rolls = 0;
    int64_t rolls_before = 0;
    Dice next = chance_roll(&chance); /* A roll ahead, so that no branch waits for the generator. */
    for (bool ending = false; !ending;) {
        Action bet;
        while (strategy_next(strategy, &craps, 0, stretch->bet, &bet) &&
               try_bet(&craps, (Spot)bet.choice, bet.amount)) {
        }
        /* Bets that are up are played out. With none up, a bet still wanted has failed. */
        played.broke = own->staked == 0 && bet.amount > 0;
        ending = played.broke || !goes_on(stretch, rolls);
        if (!ending) {
            casino_craps_apply(&craps, action_by(0, VERB_ROLL), NULL);
            const Dice dice = next;
            next = chance_roll(&chance);
            ONE_SEAT(craps.bank);
            casino_craps_apply(&craps, action_of_dice(dice), NULL);
            rolls++;
        }
        if (RARELY(ending || !craps.shooter_has_rolled) && rolls > rolls_before) {
            const Money chips = craps.bank.bankrolls[0] + own->staked;
            moments_add_cycle(&played.moments, (double)(rolls - rolls_before),
                              (double)(chips - chips_before));
            chips_before = chips;
            rolls_before = rolls;
        }
    }
    return played;
}

FLATTEN Played play_casino_craps(const Stretch *stretch)
{
    /* The system with the most bets up gets a copy of the loop in which it is a constant. */
    return stretch->strategy == STRATEGY_MOLLY ? play_strategy(stretch, STRATEGY_MOLLY)
                                               : play_strategy(stretch, stretch->strategy);
}

static bool try_move(CasinoBlackjack *game, Verb verb)
{
    switch (verb) {
    case VERB_HIT: return !refused(casino_blackjack_apply(game, action_by(0, VERB_HIT), NULL));
    case VERB_STAND: return !refused(casino_blackjack_apply(game, action_by(0, VERB_STAND), NULL));
    case VERB_DOUBLE:
        return !refused(casino_blackjack_apply(game, action_by(0, VERB_DOUBLE), NULL));
    default: return !refused(casino_blackjack_apply(game, action_by(0, verb), NULL));
    }
}

/* As chart_move does, but letting the rules refuse instead of asking first what is legal. */
static void play_by_chart(CasinoBlackjack *game, const Chart *chart)
{
    const Hand *const hand = &game->seats[0].hands[game->hand].hand;
    const int32_t up = card_value(game->dealer.cards[0]);
    for (bool as_pair = true;; as_pair = false) {
        const ChartCell cell = chart_cell(chart, up, hand, as_pair);
        if (try_move(game, (Verb)cell.first) || try_move(game, (Verb)cell.otherwise))
            return;
    }
}

static void deal_card(CasinoBlackjack *game, Chance *chance)
{
    const Card card = chance_draw(chance);
    ONE_SEAT(game->bank);
    must_accept(casino_blackjack_apply(game, action_of_card(card), NULL));
}

static void deal_while(CasinoBlackjack *game, Chance *chance, RoundPhase phase)
{
    while (game->phase == phase) {
        if (RARELY(casino_blackjack_need(game) == NEED_SHUFFLE)) {
            casino_blackjack_apply(game, action_by(0, VERB_SHUFFLE), NULL);
            chance_shuffle(chance, &game->shoe);
        } else {
            deal_card(game, chance);
        }
    }
}

static void deal_round(CasinoBlackjack *game, Chance *chance)
{
    enum { OPENING_CARDS = 4 };
    ONE_SEAT(game->bank);
    if (RARELY(game->shuffle_due || game->shoe.left < OPENING_CARDS)) {
        must_accept(casino_blackjack_apply(game, action_by(0, VERB_DEAL), NULL));
        deal_while(game, chance, ROUND_SHUFFLING);
        deal_while(game, chance, ROUND_DEALING);
        return;
    }
    /* With no shuffle on the way, the compiler can tell who gets each card. */
    must_accept(casino_blackjack_apply(game, action_by(0, VERB_DEAL), NULL));
    deal_card(game, chance);
    deal_card(game, chance);
    deal_card(game, chance);
    deal_card(game, chance);
}

static void play_round(CasinoBlackjack *game, Chance *chance, const Chart *chart)
{
    deal_round(game, chance);
    if (game->phase == ROUND_INSURING)
        casino_blackjack_apply(game, action_by(0, VERB_DECLINE), NULL);
    while (game->phase == ROUND_DECIDING) {
        ONE_SEAT(game->bank);
        play_by_chart(game, chart);
        deal_while(game, chance, ROUND_DRAWING);
    }
    ONE_SEAT(game->bank);
    must_accept(casino_blackjack_apply(game, action_by(0, VERB_REVEAL), NULL));
    deal_while(game, chance, ROUND_DEALER_DRAWING);
}

FLATTEN Played play_casino_blackjack(const Stretch *stretch)
{
    CasinoBlackjack game;
    Chance chance;
    casino_blackjack_start(&game, stretch->setup);
    chance_start(&chance, stretch->setup, stretch->seed);
    casino_blackjack_apply(&game, action_with_chips(0, VERB_BET, 0, stretch->bet), NULL);
    const Money *const bankroll = &game.bank.bankrolls[0];
    double gain_squared = 0;
    while (*bankroll >= stretch->bet && goes_on(stretch, game.round)) {
        const Money before = *bankroll;
        play_round(&game, &chance, stretch->chart);
        gain_squared += (double)(*bankroll - before) * (double)(*bankroll - before);
    }
    return (Played){
        moments_of_rounds(game.round, (double)(*bankroll - stretch->setup->bankroll), gain_squared),
        *bankroll < stretch->bet};
}

double exact_craps_gain(const Setup *setup, Strategy strategy, Money bet)
{
    const double games_a_roll = 1 / craps_mean_rolls();
    if (strategy == STRATEGY_PASS || strategy == STRATEGY_PASS_ODDS ||
        strategy == STRATEGY_DONT_PASS)
        return -bet_edge(strategy == STRATEGY_DONT_PASS ? SPOT_DONT_PASS : SPOT_PASS, POINT_OFF,
                         0) *
               games_a_roll;
    if (strategy != STRATEGY_PLACE_68 && strategy != STRATEGY_IRON_CROSS)
        return NAN;
    /* These have the same bets working on every roll but a come-out. */
    CasinoCraps craps;
    casino_craps_start(&craps, setup);
    craps.point = box_number(0);
    for (Action action; strategy_next(strategy, &craps, 0, bet, &action) &&
                        !refused(casino_craps_apply(&craps, action, NULL));) {
    }
    Money sum = 0;
    for (int32_t i = 0; i < DICE_OUTCOMES; i++)
        sum += casino_craps_preview(&craps, 0, dice_outcome(i));
    return (double)sum / DICE_OUTCOMES / (double)bet * (1 - games_a_roll);
}
