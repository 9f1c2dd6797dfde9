#include "felt/blackjack/system.h"
#include "felt/blackjack/tournament_player.h"
#include "support.h"

#include <math.h>

static Table *last_round(const char *options, const char *commands)
{
    Table *table = table_for("casino-blackjack", phrase("tournament=1 %s", options).text);
    play(table, commands);
    return table;
}

static Advice advice_at(Table *table)
{
    Advice advice;
    assert_true(table_advise(table, table_turn(table), &advice));
    return advice;
}

/* From an exhaustive search by a separate program. Two seats have $1,000, with one round and the
 * default rules. The first has stood, and these are the second's chances. */
TEST(the_last_move_agrees_with_an_exhaustive_search)
{
    static const Verb moves[] = {VERB_STAND, VERB_HIT, VERB_DOUBLE, VERB_SURRENDER};
    static const struct {
        const char *cards;
        int bets[2];
        double chances[4];
    } cases[] = {
        {"T,T,6,K,2,5", {100, 80}, {0.0980, 0.1181, 0.4061, 0.0980}},
        {"T,T,9,8,7,5", {200, 200}, {0.3809, 0.4064, 0.2474, 0.5328}},
        {"T,T,8,6,6,5", {300, 400}, {0.2430, 0.3047, 0.3047, 0.7570}},
        {"T,A,4,9,7,5", {50, 120}, {0.5260, 0.5452, 0.5452, 0.0000}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Advice advice = advice_at(last_round(
            phrase("players=Ann,Bo cards=%s", cases[i].cards).text,
            phrase("bet %d; bet %d; deal; stand", cases[i].bets[0], cases[i].bets[1]).text));
        assert_int_equal(advice.count, COUNT_OF(moves));
        for (int move = 0; move < COUNT_OF(moves); move++)
            assert_float_equal(advice_find(&advice, action_by(1, moves[move]))->value,
                               cases[i].chances[move], 0.003);
    }
}

static Card draw_card(const Shoe *shoe, Rng *rng)
{
    Card card = 0;
    for (int place = (int)rng_below(rng, (uint32_t)shoe->left); place >= shoe->copies[card]; card++)
        place -= shoe->copies[card];
    return card;
}

/* Deals the hole card afresh, from those that the seats cannot rule out. */
static void change_hole_card(CasinoBlackjack *game, Rng *rng)
{
    if (game->phase == ROUND_BETTING || game->dealer.count < 2)
        return;
    game->shoe.copies[game->dealer.cards[1]]++;
    game->shoe.left++;
    const Card up = game->dealer.cards[0];
    do {
        hand_clear(&game->dealer);
        hand_add(&game->dealer, up);
        hand_add(&game->dealer, draw_card(&game->shoe, rng));
    } while (game->phase == ROUND_DECIDING && hand_is_natural(&game->dealer));
    shoe_take(&game->shoe, game->dealer.cards[1]);
}

/* Makes the move, plays the round out by the real rules with cpu:perfect in every seat, and gives
 * the mover's share of the most chips. */
static double play_out(Table *table, Action move, Rng *rng)
{
    static Setup perfect;
    perfect.seats.count = table->setup.seats.count;
    for (int seat = 0; seat < perfect.seats.count; seat++)
        perfect.seats.at[seat].skill = SKILL_PERFECT;
    const SolverContext context = {.setup = &perfect, .cache = &table->solver_cache};
    CasinoBlackjack game = *(CasinoBlackjack *)table->state;
    const int played = game.bank.tournament.played;
    change_hole_card(&game, rng);
    for (Action action = move;;) {
        table->events.count = 0;
        assert_false(refused(casino_blackjack_apply(&game, action, &table->events)));
        if (game.bank.tournament.played > played)
            break;
        const Need need = casino_blackjack_need(&game);
        action = need == NEED_CARD ? action_of_card(draw_card(&game.shoe, rng))
                                   : action_by(0, need == NEED_PLAYER ? VERB_DEAL : (Verb)need);
        if (need == NEED_PLAYER && casino_blackjack_turn(&game) != NO_SEAT) {
            BlackjackWithSystems seen = {game};
            table->game->rules.conceal(&seen, NO_SEAT);
            assert_true(table->game->rules.computer(&seen, &context, &action));
        }
    }
    int level = 0;
    for (int seat = 0; seat < game.bank.seat_count; seat++) {
        if (game.bank.bankrolls[seat] > game.bank.bankrolls[move.seat])
            return 0;
        level += game.bank.bankrolls[seat] == game.bank.bankrolls[move.seat];
    }
    return 1.0 / level;
}

/* Each chance must be within `slack` and three standard errors of its play-outs. */
static void assert_plays_out(const char *options, const char *commands, int tries, double slack)
{
    Table *table = last_round(options, commands);
    const Advice advice = advice_at(table);
    Rng rng = rng_seeded(1);
    for (const Advised *choice = advice.at; choice < advice.at + advice.count; choice++) {
        double share = 0;
        for (int i = 0; i < tries; i++)
            share += play_out(table, choice->action, &rng) / tries;
        if (fabs(share - choice->value) > slack + 3 * sqrt(share * (1 - share) / tries))
            fail_msg("%s: %s: %s is given %.3f, and wins %.3f", options, commands,
                     verb_token(choice->action.verb), choice->value, share);
    }
}

TEST(each_move_wins_as_often_as_it_is_said_to)
{
    static const char *const positions[][2] = {
        {"players=A,B cards=T,9,7,6,3,5", "bet 100; bet 80; deal"},
        {"players=A,B cards=T,8,6,K,8,5", "bet 250; bet 100; deal; stand"},
        {"players=A,B cards=8,T,6,8,9,5,3 split-hands=2 no-das", "bet 100; bet 150; deal; split"},
        {"players=A,B cards=T,A,6,9,A,5 resplit-aces soft17=hit", "bet 250; bet 100; deal; stand"},
        {"players=A,B cards=T,A,9,9,A,5 hit-split-aces split-hands=2",
         "bet 250; bet 100; deal; stand"},
        {"players=A,B cards=T,T,A,9,6,5", "bet 100; bet 120; deal; insure"},
        {"players=A,B cards=T,6,A,9,5 no-peek", "bet 100; bet 120; deal; insure; decline; stand"},
        {"players=A,B cards=T,T,T,9,6,5 early-surrender", "bet 100; bet 150; deal; decline"},
        {"players=A,B cards=A,6,5,K,5,5 payout=6:5 double=10-11", "bet 100; bet 70; deal"},
        {"players=A,B decks=1 cards=T,T,4,9,3,5", "bet 100; bet 700; deal; stand"},
        {"players=A,B,C,D cards=T,9,T,7,8,8,7,3,4,5",
         "bet 100; bet 200; bet 150; bet 90; deal; stand; surrender"},
    };
    for (int i = 0; i < COUNT_OF(positions); i++)
        assert_plays_out(positions[i][0], positions[i][1], 1500, 0.01);
    assert_plays_out("players=A,B,C,D cards=T,9,T,7,8,5,7,3,4,5",
                     "bet 100; bet 200; bet 150; bet 90; deal", 500, 0.03);
}

TEST(each_bet_wins_as_often_as_it_is_said_to)
{
    assert_plays_out("players=A,B", "bet 100", 1000, 0.015);
    assert_plays_out("players=A,B", "", 1000, 0.015);
    assert_plays_out("players=A,B,C,D", "bet 100; bet 300; bet 500", 300, 0.03);
}

TEST(a_bet_that_was_made_has_the_chance_that_was_advised)
{
    for (int seats = 2; seats <= BLACKJACK_SEATS; seats++) {
        Table *table = last_round(phrase("players=%.*s", 2 * seats - 1, "A,B,C,D").text, "");
        for (int seat = 0; seat < seats; seat++) {
            const Advice advice = advice_at(table);
            const Advised *const made = &advice.at[advice.count / 2];
            void *cache = NULL;
            Phrase covers;
            assert_false(refused(table_play(table, made->action)));
            assert_float_equal(
                blackjack_tournament_chance(
                    table->state, &(SolverContext){&table->setup, &cache, 0}, seat, &covers),
                made->value, 1e-6);
            assert_string_equal(covers.text, advice_covers(&advice, made));
            casino_blackjack_free_cache(cache);
        }
    }
}

TEST(the_coach_says_what_to_bet_and_why)
{
    Table *table =
        table_for("casino-blackjack", "tournament=4 players=Ann,Bo cards=T,T,T,T,7,8,T,T,T,7,7,7");
    play(table, "bet 100; bet 100; deal; stand; stand");
    assert_string_equal(advice_at(table).sentence.text,
                        "Bet $301, so that a win puts you clear ahead. You trail Ann by $200.");
    play(table, "bet 301");
    assert_string_equal(advice_at(table).sentence.text,
                        "Bet $201, to stay ahead if your hands end alike. You lead Bo by $200.");
    play(table, "bet 201; deal");
    assert_true(advice_at(table).suggests && !advice_at(table).are_chances);
    assert_string_equal(
        advice_at(last_round("players=Ann,Bo cards=T,T,6,K,2,5", "bet 100; bet 80; deal; stand"))
            .sentence.text,
        "On 12 against a 6, double, because one bet is too little if Ann wins too.");
}

/* cpu:perfect's share against a seat that plays by the chart and bets `percent` of its chips. */
static double share_against(int percent, int tournaments)
{
    Table *table =
        table_for("casino-blackjack", "seed=1 tournament=12 players=cpu:perfect,cpu:normal");
    table->front_end = (Listener){0};
    const CasinoBlackjack *game = table->state;
    const Tournament *tournament = &game->bank.tournament;
    int wins = 0;
    for (int i = 0; i < tournaments; i++) {
        while (!tournament->is_over) {
            Action action;
            if (!table_computer_move(table, &action))
                action = action_by(NO_SEAT, VERB_DEAL);
            if (action.verb == VERB_BET && action.seat == 1) {
                const SeatStacks stacks = stacks_of(game);
                action.amount = stacks_limit(&stacks, 1, stacks.chips[1] * percent / 100);
            }
            assert_false(refused(table_play(table, action)));
            assert_true(tournament_is_in(tournament, 0) || tournament->played > 7);
        }
        wins += tournament->winner == 0;
        table_play(table, action_by(NO_SEAT, VERB_REMATCH));
    }
    return (double)wins / tournaments;
}

/* FELT_TOURNAMENTS plays that many of each, and prints the shares. */
TEST(perfect_beats_those_who_always_bet_alike)
{
    static const struct {
        int percent;
        double least;
    } bettors[] = {{0, 0.83}, {10, 0.70}, {30, 0.70}};
    const char *const asked = getenv("FELT_TOURNAMENTS");
    for (int i = 0; i < COUNT_OF(bettors); i++) {
        const double share = share_against(bettors[i].percent, asked != NULL ? atoi(asked) : 2000);
        if (asked != NULL)
            print_message("against %d%% of the chips: %.4f\n", bettors[i].percent, share);
        assert_true(share >= bettors[i].least);
    }
}
