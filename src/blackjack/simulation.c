/* The loops that drive the state machines. `flatten` lets the compiler see through the rules: with
 * each verb a constant and no events wanted, most of a check folds away. */
#include "beyond_play.h"

#include "felt/blackjack/casino_solver.h"
#include "felt/blackjack/duel.h"
#include "felt/table/table.h"

#include <math.h>
#include <stdlib.h>

enum { MATCH_ROUNDS = 5, USUAL_DUEL_ROUNDS = 100000, DUEL_BLOCK_ROUNDS = 1000 };

#define FLATTEN __attribute__((flatten))

/* There is only ever one. Storing that again tells the compiler that loops over seats go once. */
#define ONE_SEAT(bank) ((bank).seat_count = 1)

/* A refusal here would be a bug. Stopping at one also tells the compiler that none came. */
static void must_accept(Refusal refusal)
{
    if (refused(refusal))
        abort();
}

static Played play_duel(const Stretch *stretch)
{
    Setup setup = *stretch->setup;
    setup.seed = stretch->seed;
    Table *const table = table_open(&DUEL_GAME, &setup);
    Duel *const duel = table->state;
    if (duel->first_to == NO_POINT_LIMIT)
        duel->round_limit = MATCH_ROUNDS;
    Played played = {0};
    while (stretch_goes_on(stretch, (int64_t)played.moments.rounds)) {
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

FLATTEN static Played play_casino_blackjack(const Stretch *stretch)
{
    CasinoBlackjack game;
    Chance chance;
    casino_blackjack_start(&game, stretch->setup);
    chance_start(&chance, stretch->setup, stretch->seed);
    casino_blackjack_apply(&game, action_with_chips(0, VERB_BET, 0, stretch->bet), NULL);
    Course course = course_start(stretch);
    double gain_squared = 0;
    while (course.chips >= stretch->bet && stretch_allows(stretch, course.chips) &&
           stretch_next_leg(stretch, &course) > 0) {
        play_round(&game, &chance, stretch->prepared);
        const Money gain = game.bank.bankrolls[0] - course.chips;
        Money wagered = 0;
        for (int32_t i = 0; i < game.seats[0].hand_count; i++)
            wagered += game.seats[0].hands[i].bet;
        course_add_round(&course, gain, wagered);
        gain_squared += (double)gain * (double)gain;
    }
    stretch_next_leg(stretch, &course);
    const Ending ending = stretch_ending(stretch, course.chips);
    return (Played){
        moments_of_rounds(course.rounds, (double)(course.chips - stretch->setup->bankroll),
                          gain_squared),
        course,
        .ending = ending == ENDS_ON_TIME && course.chips < stretch->bet ? ENDS_SHORT : ending};
}

static Preparation prepare_duel(const Stretch *stretch)
{
    const Seat *const seats = stretch->setup->seats.at;
    return (Preparation){.exact = seats[0].skill == seats[1].skill ? 0 : (double)NAN,
                         .off_full_shoe = NAN};
}

static Phrase duel_conditions(const Setup *setup)
{
    const int32_t target = duel_rules(setup).first_to;
    return target != NO_POINT_LIMIT ? phrase(_("Each match is first to %s."), grouped(target).text)
                                    : phrase_empty();
}

static Preparation prepare_casino(const Stretch *stretch)
{
    Chart *const chart = allocate(sizeof *chart);
    const HouseRules rules = casino_blackjack_rules(stretch->setup);
    Solver *const solver = solver_new();
    solver_chart(solver, &rules, chart);
    const double value = solver_chart_value(solver, &rules, chart);
    free(solver);
    return (Preparation){chart, rules.penetration == 0 ? value : (double)NAN,
                         .off_full_shoe = value};
}

const Simulation DUEL_SIMULATION = {UNIT_ROUND,        USUAL_DUEL_ROUNDS,
                                    DUEL_BLOCK_ROUNDS, .prepare = prepare_duel,
                                    .play = play_duel, .conditions = duel_conditions};

const Simulation CASINO_BLACKJACK_SIMULATION = {UNIT_ROUND,
                                                USUAL_ROUNDS,
                                                USUAL_BLOCK_ROUNDS,
                                                .rounds_an_hour = 80,
                                                .release = free,
                                                .prepare = prepare_casino,
                                                .play = play_casino_blackjack};
