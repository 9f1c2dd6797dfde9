#include "felt/craps/next_roll.h"
#include "felt/craps/system.h"
#include "felt/options/scripts.h"
#include "felt/table/grade.h"
#include "support.h"

#include <math.h>
#include <string.h>

static bool succeeds(CasinoCraps *craps, Action action)
{
    return !refused(casino_craps_apply(craps, action, NULL));
}

/* By the rules themselves: everybody says done, and each roll is made. */
static double chance_by_rolling(const CasinoCraps *craps, int32_t seat)
{
    static CasinoCraps ready, rolled;
    ready = *craps;
    while (casino_craps_turn(&ready) != NO_SEAT)
        assert_true(succeeds(&ready, action_by(casino_craps_turn(&ready), VERB_DONE)));
    assert_true(succeeds(&ready, action_by(0, VERB_ROLL)));
    double chance = 0;
    for (int32_t roll = 0; roll < DICE_OUTCOMES; roll++) {
        const Dice dice = dice_outcome(roll);
        if (dice.first > dice.second)
            continue;
        rolled = ready;
        assert_true(succeeds(&rolled, action_of_dice(dice)));
        int32_t ahead = 0, level = 0;
        for (int32_t other = 0; other < craps->bank.seat_count; other++) {
            const Money lead =
                casino_craps_chips(&rolled, other) - casino_craps_chips(&rolled, seat);
            ahead += tournament_is_in(&craps->bank.tournament, other) && lead > 0;
            level += tournament_is_in(&craps->bank.tournament, other) && lead == 0;
        }
        chance += ahead > 0 ? 0 : (dice.first == dice.second ? 1.0 : 2.0) / level / DICE_OUTCOMES;
    }
    return chance;
}

static double best_by_rolling(const CasinoCraps *craps, int32_t seat)
{
    static CasinoCraps bet;
    double best = chance_by_rolling(craps, seat);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++)
        for (Money amount = DOLLAR; amount <= craps->bank.bankrolls[seat]; amount += DOLLAR)
            if (!refused(casino_craps_check(craps, craps_bet(seat, spot, amount)))) {
                bet = *craps;
                succeeds(&bet, craps_bet(seat, spot, amount));
                best = fmax(best, chance_by_rolling(&bet, seat));
            }
    return best;
}

static void bet_at_random(CasinoCraps *craps, int32_t seat, Rng *rng)
{
    succeeds(craps, craps_bet(seat, rng_below(rng, 2) ? SPOT_PASS : SPOT_DONT_PASS, 2 * DOLLAR));
    if (casino_craps_owes_line_bet(craps, seat))
        succeeds(craps, craps_bet(seat, SPOT_PASS, craps->bank.minimum));
    for (int32_t i = 0; i < 3; i++)
        succeeds(craps, craps_bet(seat, (Spot)rng_below(rng, SPOT_HOP_13),
                                  (1 + rng_below(rng, 5)) * DOLLAR));
}

/* Plays at random until the last roll's turn has come to a seat with so many still to follow. */
static Table *random_last_roll(int32_t index, int32_t to_follow)
{
    static const char *const rules[] = {"", "crapless", "whole-dollars commission=up-front",
                                        "field=3 odds=10 commission=up-front", "whole-dollars"};
    static const char *const seats[] = {"A,B", "A,B,C", "A,B,C,D,E,F", "A,B,C,D"};
    Table *const table = table_for(
        "casino-craps", phrase("seed=%d tournament=%d bankroll=40 min=2 max=20 players=%s %s",
                               index, 1 + index % 7, seats[index % 4], rules[index % 5])
                            .text);
    CasinoCraps *const craps = table->state;
    const Tournament *const tournament = &craps->bank.tournament;
    Rng rng = rng_seeded((uint64_t)index);
    while (!tournament->is_over) {
        for (int32_t seat = 0; seat < craps->bank.seat_count; seat++) {
            const int32_t bettor = casino_craps_bets_in_turn(craps) ? craps->bank.betting : seat;
            bet_at_random(craps, bettor, &rng);
            if (tournament_left(tournament) == 1 &&
                __builtin_popcount(tournament_seats_in(tournament) & ~tournament->has_bet) <=
                    to_follow + 1)
                return table;
            succeeds(craps, action_by(bettor, VERB_DONE));
        }
        play(table, "roll");
    }
    return NULL;
}

static Advice advice_at(Table *table)
{
    Advice advice;
    assert_true(table_advise(table, table_turn(table), &advice));
    return advice;
}

TEST(the_last_seat_is_told_the_best_of_every_spot_and_amount)
{
    static CasinoCraps bet;
    int32_t improved = 0;
    for (int32_t index = 0; index < 40; index++) {
        Table *const table = random_last_roll(index, 0);
        if (table == NULL)
            continue;
        const CasinoCraps *const craps = table->state;
        const int32_t seat = table_turn(table);
        const Advice advice = advice_at(table);
        assert_true(advice.exact && advice.are_chances);
        assert_float_equal(casino_craps_next_roll(craps).chances[seat],
                           chance_by_rolling(craps, seat), 1e-6);
        assert_float_equal(advice.at[advice.best].value, best_by_rolling(craps, seat), 1e-6);
        for (int32_t i = 0; i < advice.count; i++) {
            bet = *craps;
            assert_true(succeeds(&bet, advice.at[i].action));
            assert_float_equal(advice.at[i].value, chance_by_rolling(&bet, seat), 1e-6);
        }
        improved += advice_choice(&advice).verb == VERB_BET;
    }
    assert_true(improved > 20);
}

TEST(an_earlier_seat_is_graded_by_the_chance_that_it_was_told)
{
    static CasinoCraps bet;
    for (int32_t index = 0; index < 40; index++) {
        Table *const table = random_last_roll(index, 1 + index % 5);
        if (table == NULL)
            continue;
        const int32_t seat = table_turn(table);
        const Advice advice = advice_at(table);
        for (int32_t i = 0; i < advice.count; i++) {
            Phrase covers;
            bet = *(const CasinoCraps *)table->state;
            assert_true(succeeds(&bet, advice.at[i].action));
            succeeds(&bet, action_by(seat, VERB_DONE));
            assert_float_equal(table->game->coach.chance_as_bet(&bet, NULL, seat, &covers),
                               advice.at[i].value, 1e-6);
            assert_string_equal(covers.text, advice_covers(&advice, &advice.at[i]));
        }
    }
}

static void assert_says(Table *table, const char *sentence)
{
    assert_string_equal(advice_at(table).sentence.text, sentence);
}

TEST(the_coach_says_what_a_bet_covers_and_what_it_assumes)
{
    Table *const table = table_for("casino-craps", "players=Ann,Bo tournament=1");
    Advice advice = advice_at(table);
    assert_null(advice_find(&advice, action_by(0, VERB_DONE)));
    assert_non_null(strstr(advice.assumed.text, "each seat still to bet"));
    play(table, "bet pass 100; done");
    assert_says(table, "Bet $201 on lay 4: that puts you first on 7.");
    play(table, "bet pass 101");
    advice = advice_at(table);
    assert_string_equal(advice_covers(&advice, advice_find(&advice, action_by(1, VERB_DONE))),
                        "You win on 7 or 11, and tie on 4, 5, 6, 8, 9 or 10.");
    play(table, "bet two 899");
    assert_says(table, "Undo this turn's bets: $201 on lay 4 alone does better.");
    assert_true(grade_action(table, action_by(1, VERB_DONE)).cost != 0);
}

TEST(before_the_last_roll_the_coach_bets_for_the_standings)
{
    Table *const table = table_for("casino-craps", "players=Ann,Bo tournament=6 dice=34,22,12");
    play(table, "bet pass 100; seat 2; bet pass 5; roll; bet dont-pass 40; seat 1");
    assert_says(table, "You lead Bo by $95. Bet $40 on don't pass: a lead is safe while you both "
                       "win and lose together.");
    play(table, "bet dont-pass 40; roll; seat 2");
    assert_says(table, "You trail Ann by $95. Bet no more, and keep your chips for the finish.");
    play(table, "roll; done");
    assert_says(table,
                "You trail Ann by $95. Bet $100 on the field, to go for the lead in one roll.");
}

typedef struct Results {
    int32_t wins[MAX_SEATS];
    int32_t out_early; /* These two are the first seat's. */
    int32_t mistakes;
} Results;

static Results play_tournaments(const char *options, int32_t count, bool grades)
{
    Table *const table = table_for("casino-craps", phrase("seed=1 %s", options).text);
    const Tournament *const tournament = game_tournament(table->game, table->state);
    Results results = {0};
    for (int32_t moves = 0; count > 0; moves++) {
        assert_true(moves < 100);
        const int32_t left = tournament_left(tournament);
        Action move;
        if (!table_computer_move(table, &move)) {
            move = action_by(0, VERB_ROLL);
            moves = 0;
        } else if (grades && move.seat == 0) {
            results.mistakes += grade_action(table, move).cost != 0;
        }
        assert_false(refused(table_play(table, move)));
        results.out_early += left > 5 && !tournament_is_in(tournament, 0);
        if (!tournament->is_over)
            continue;
        if (tournament->winner != NO_SEAT)
            results.wins[tournament->winner]++;
        count--;
        assert_false(refused(table_play(table, action_by(0, VERB_REMATCH))));
    }
    return results;
}

static void assert_first_is_better(const char *options, int32_t count)
{
    const Results results = play_tournaments(options, count, false);
    for (int32_t seat = 1; seat < MAX_SEATS; seat++)
        if (results.wins[0] - results.wins[seat] < 4 * sqrt(results.wins[0] + results.wins[seat]))
            fail_msg("%s: %d wins to %d", options, results.wins[0], results.wins[seat]);
}

TEST(each_computer_beats_the_one_below)
{
    assert_first_is_better("tournament=12 players=cpu:perfect,cpu:normal", 800);
    assert_first_is_better("tournament=30 players=cpu:perfect,cpu:normal", 800);
    assert_first_is_better("tournament=12 players=cpu:normal,cpu:easy", 300);
    assert_first_is_better("tournament=30 players=cpu:normal,cpu:easy", 300);
    assert_first_is_better(
        "tournament=20 max=250 players=cpu:perfect,cpu:normal,cpu:normal,cpu:easy", 200);
}

TEST(the_coachs_own_bets_are_no_mistakes_and_last_the_course)
{
    const char *const tables[] = {"max=250 players=cpu:perfect,cpu:easy,cpu:normal",
                                  "crapless whole-dollars players=cpu:perfect,cpu:easy",
                                  "bankroll=200 players=cpu:perfect,cpu:easy,cpu:perfect"};
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        const Results results =
            play_tournaments(phrase("tournament=30 %s", tables[i]).text, 60, true);
        assert_int_equal(results.mistakes, 0);
        assert_int_equal(results.out_early, 0);
    }
}

TEST(a_computer_with_a_system_adds_only_what_the_rules_force)
{
    play_tournaments("tournament=12 players=cpu:perfect,cpu:easy strategy=place-68", 20, false);
    assert_non_null(strstr(story(), "place 6"));
    assert_null(strstr(story(), "on field"));
}

TEST(a_persons_system_leaves_only_the_roll_to_call)
{
    Table *const table = table_for("casino-craps", "seed=1 tournament=8 players=Ann,cpu");
    Phrase error;
    Action move = action_by(0, VERB_SYSTEM);
    move.script = script_find(&test_scripts, table->game, "place-68", &error);
    for (int32_t moves = 0; !game_is_over(table->game, table->state); moves++) {
        assert_true(moves < 200);
        assert_false(refused(table_play(table, move)));
        if (!table_computer_move(table, &move))
            move = action_by(0, VERB_ROLL);
    }
}
