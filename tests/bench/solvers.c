#include "bench.h"
#include "felt/base/rng.h"
#include "felt/blackjack/casino_solver.h"
#include "felt/blackjack/duel_player.h"
#include "felt/blackjack/tournament_player.h"
#include "felt/craps/casino.h"

#include <time.h>

static double processor_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static Hand two_cards(int first, int second, Counts *unseen)
{
    Hand hand = {0};
    hand_add(&hand, card_of(first, SUIT_SPADES));
    hand_add(&hand, card_of(second, SUIT_HEARTS));
    counts_change(unseen, first, -1);
    counts_change(unseen, second, -1);
    return hand;
}

/* Every try starts with a new solver, so nothing is carried over. */
static double time_casino(const HouseRules *rules, int pair, int up)
{
    TableView view = {.rules = *rules,
                      .up = up,
                      .hands_to_spare = 3,
                      .unseen = counts_of_decks(6),
                      .reserve = counts_of_decks(6),
                      .legal = verb_bit(VERB_SURRENDER + 1) - verb_bit(VERB_HIT)};
    view.hand = two_cards(pair, pair, &view.unseen);
    counts_change(&view.unseen, up, -1);
    double least = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        const double start = processor_ms();
        Solver *solver = solver_new();
        solver_values(solver, &view);
        free(solver);
        least = fmin(least, processor_ms() - start);
    }
    return least;
}

static double time_duel(int first, int second, bool hole)
{
    DuelView view = {.hole = hole, .unseen = counts_of_decks(1)};
    view.mine = two_cards(first, first, &view.unseen);
    view.theirs = two_cards(second, second, &view.unseen);
    if (hole) {
        view.theirs = hand_hiding(&view.theirs, 0);
        counts_change(&view.unseen, second, 1);
    }
    double least = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        void *memory = NULL;
        const double start = processor_ms();
        duel_solve(&view, &memory);
        least = fmin(least, processor_ms() - start);
        free(memory);
    }
    return least;
}

static double time_advice(const CasinoBlackjack *seen)
{
    static Setup setup;
    double least = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        void *cache = NULL;
        Advice advice;
        const double start = processor_ms();
        blackjack_tournament_coach(seen, &(SolverContext){&setup, &cache, 0}, &advice);
        least = fmin(least, processor_ms() - start);
        if (cache != NULL)
            casino_blackjack_free_cache(cache);
    }
    return least;
}

/* The chips are close, so that many results matter. Each seat bets, and then holds a pair. */
static double time_last_round(const HouseRules *rules, int seats, int up)
{
    CasinoBlackjack game = {.rules = *rules,
                            .bank = {.seat_count = seats,
                                     .minimum = 5 * DOLLAR,
                                     .maximum = 5000 * DOLLAR,
                                     .tournament = tournament_start(1, seats, 0)}};
    shoe_fill(&game.shoe, rules->decks);
    for (int seat = 0; seat < seats; seat++) {
        game.bank.bankrolls[seat] = (1000 - 37 * seat) * DOLLAR;
        game.seats[seat].standing_bet = 50 * DOLLAR;
    }
    double slowest = 0;
    Events events = {0};
    for (int seat = 0; seat < seats; seat++) {
        slowest = fmax(slowest, time_advice(&game));
        const Money bet = (60 + 70 * seat) * DOLLAR;
        casino_blackjack_apply(&game, action_with_chips(seat, VERB_BET, 0, bet), &events);
    }
    casino_blackjack_apply(&game, action_by(NO_SEAT, VERB_DEAL), &events);
    for (int i = 0; casino_blackjack_need(&game) == NEED_CARD; i++) {
        const int rank = game.turn == DEALER_SEAT ? up : 2 + game.turn;
        events.count = 0;
        casino_blackjack_apply(&game, action_of_card(card_of(rank, (Suit)(i % SUIT_COUNT))),
                               &events);
    }
    CASINO_BLACKJACK_GAME.rules.conceal(&game, NO_SEAT);
    return fmax(slowest, time_advice(&game));
}

/* The slowest of the coach's answers on the last roll, at tables of computers that bet at random.
 */
static double time_craps_tournament(int seats)
{
    static Setup setup = {.bankroll = 1000 * DOLLAR,
                          .minimum = 5 * DOLLAR,
                          .maximum = 5000 * DOLLAR,
                          .tournament = 12};
    static CasinoCraps craps;
    static Advice advice;
    const Game *game = &CASINO_CRAPS_GAME;
    setup.seats.count = seats;
    for (int seat = 0; seat < seats; seat++)
        setup.seats.at[seat].skill = SKILL_EASY;
    Rng rng = rng_seeded(1);
    double slowest = 0;
    for (int i = 0; i < 20; i++) {
        game->rules.start(&craps, &setup);
        craps.rules = (CrapsRules){.odds_multiple = ODDS_345, .field_twelve = 2};
        while (!craps.bank.tournament.is_over) {
            const SolverContext context = {&setup, NULL, rng_next(&rng)};
            const double start = processor_ms();
            game->coach.advise(&craps, &context, &advice);
            slowest = fmax(slowest, processor_ms() - start);
            Action move = action_of_dice(dice_outcome((int)rng_below(&rng, DICE_OUTCOMES)));
            if (!craps.rolling && !game->rules.computer(&craps, &context, &move))
                move = action_by(0, VERB_ROLL);
            game->rules.apply(&craps, move, NULL);
        }
    }
    return slowest;
}

static double time_odds(void)
{
    double least = INFINITY;
    for (int i = 0; i < 4 * TRIES; i++)
        least = fmin(least, 1000 * time_command("exec felt odds blackjack --casino"));
    return least;
}

void bench_solvers(double pace)
{
    const HouseRules rules = {6, false, PAYS_3_TO_2, DOUBLE_ANY, true, true, .peeks = true, 4};
    double casino = 0;
    double duel[2] = {0};
    for (int pair = 1; pair <= 4; pair++)
        for (int other = 1; other <= 4; other++) {
            casino = fmax(casino, time_casino(&rules, pair, other));
            for (int hole = 0; hole < 2; hole++)
                duel[hole] = fmax(duel[hole], time_duel(pair, other, hole));
        }
    double last_round = 0;
    for (int seats = 2; seats <= BLACKJACK_SEATS; seats++)
        last_round = fmax(last_round, fmax(time_last_round(&rules, seats, VALUE_ACE),
                                           time_last_round(&rules, seats, 2)));
    printf("Solvers, in processor time on one thread\n");
    report("felt odds blackjack --casino, the whole command", time_odds(), "ms", 45 / pace, false);
    report("slowest casino decision", casino, "ms", 16 / pace, false);
    report("slowest last-round answer at blackjack, 2 to 4 seats", last_round, "ms", 100, false);
    report("slowest last-roll answer at craps, four seats", time_craps_tournament(4), "ms", 100,
           false);
    report("slowest head-to-head decision", duel[0], "ms", 16 / pace, false);
    report("the same with hole cards", duel[1], "ms", 16 / pace, false);
}
