#include "bench.h"
#include "felt/blackjack/casino_solver.h"
#include "felt/blackjack/duel_player.h"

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
    printf("Solvers, in processor time on one thread\n");
    report("felt odds blackjack --casino, the whole command", time_odds(), "ms", 45 / pace, false);
    report("slowest casino decision", casino, "ms", 16 / pace, false);
    report("slowest head-to-head decision", duel[0], "ms", 16 / pace, false);
    report("the same with hole cards", duel[1], "ms", 16 / pace, false);
}
