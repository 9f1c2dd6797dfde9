/* Worked tournaments: the button, the order of betting, outs, extras and draws. */
#include "felt/game/tournament.h"
#include "support.h"

static Table *blackjack(const char *options)
{
    return table_for("casino-blackjack", phrase("seed=1 decks=8 %s", options).text);
}

static Table *craps(const char *options)
{
    return table_for("casino-craps", phrase("seed=1 %s", options).text);
}

static const Tournament *course(const Table *table)
{
    return game_tournament(table->game, table->state);
}

static Money chips(const Table *table, int seat)
{
    return table->game->rules.score(table->state, seat);
}

static Money in_play(const Table *table)
{
    return table->game->rules.detail(table->state);
}

TEST(the_button_bets_is_dealt_and_plays_first_and_skips_a_seat_that_is_out)
{
    /* Bo's 17 loses to 19; then Cy's 20 wins and Ann's 18 loses. */
    Table *table = blackjack("tournament=3 players=Ann,Bo,Cy bankroll=100 "
                             "cards=T,T,T,9,9,7,9,T,K,K,9,K,8,K");
    play(table, "!deal; !seat 2; !hit");
    assert_has(last_refusal(), "No hand is in play");
    play(table, "bet 10; !deal; !bet 101; bet 100; bet 10; !bet 10");
    assert_int_equal(table_turn(table), NO_SEAT);
    play(table, "deal; stand; stand; stand; !rebuy");
    assert_has(story(), "Bo is out");
    assert_int_equal(course(table)->button, 2);
    assert_int_equal(table_turn(table), 2);
    play(table, "bet 20");
    assert_int_equal(table_turn(table), 0);
    play(table, "bet 30; deal");
    assert_int_equal(table_turn(table), 2);
    play(table, "stand; stand");
    assert_int_equal(chips(table, 0), 70 * DOLLAR);
    assert_int_equal(chips(table, 2), 120 * DOLLAR);
    assert_int_equal(course(table)->button, 0);
    assert_int_equal(tournament_left(course(table)), 1);
}

TEST(insurance_and_early_surrender_go_round_from_the_button)
{
    Table *table = blackjack("tournament=2 players=Ann,Bo early-surrender "
                             "cards=T,T,9,9,9,T,K,K,A,6,9,7");
    play(table, "bet 10; bet 10; deal; stand; stand; bet 20; bet 10; deal");
    assert_int_equal(table_turn(table), 1);
    play(table, "surrender");
    assert_int_equal(table_turn(table), 0);
    play(table, "decline; insure; stand");
    assert_int_equal(chips(table, 0), 1005 * DOLLAR);
    assert_int_equal(chips(table, 1), 990 * DOLLAR);
    assert_int_equal(course(table)->winner, 0);
}

TEST(with_no_peek_a_natural_takes_the_double_and_ends_the_tournament)
{
    Table *table =
        blackjack("tournament=9 players=Ann,Bo bankroll=100 no-peek cards=6,T,T,5,9,9,A");
    play(table, "bet 50; bet 10; deal; double; stand; !bet 5; !deal");
    assert_int_equal(chips(table, 0), 0);
    assert_int_equal(course(table)->winner, 1);
    assert_int_equal(tournament_left(course(table)), 0);
}

TEST(when_all_go_out_together_the_most_chips_wins)
{
    Table *table = blackjack("tournament=9 players=Ann,Bo bankroll=100 cards=T,T,T,7,7,9");
    play(table, "bet 100; bet 97; deal; stand; stand");
    assert_int_equal(course(table)->winner, 1);
    table = blackjack("tournament=1 players=Ann,Bo bankroll=100 cards=T,T,T,7,7,9");
    play(table, "bet 100; bet 100; deal; stand; stand");
    assert_lacks(story(), "one more");
    assert_has(story(), "The tournament is a draw");
}

TEST(a_seat_that_was_out_before_the_last_round_cannot_win)
{
    Table *table = craps("tournament=9 players=Ann,Bo,Cy bankroll=100 dice=11,11");
    play(table, "bet pass 96; seat Bo; bet pass 5; seat Cy; bet pass 5; roll; !seat Ann");
    play(table, "bet pass 95; seat Bo; bet pass 94; roll");
    assert_int_equal(chips(table, 0), 4 * DOLLAR);
    assert_int_equal(course(table)->winner, 1);
}

TEST(level_leaders_play_five_extras_and_then_share_a_draw)
{
    Table *table = craps("tournament=1 players=Ann,Bo,Cy dice=34,22,23,23,23,23");
    play(table, "bet pass 10; done; bet pass 5; done; bet pass 10; done; roll");
    assert_int_equal(course(table)->out, 1 << 1);
    play(table, "bet pass 10; done; bet pass 10; done; roll");
    for (int extra = 2; extra <= MOST_EXTRAS; extra++) {
        assert_int_equal(tournament_left(course(table)), 1);
        play(table, "!rematch; done; done; roll");
    }
    assert_int_equal(count_of_text(story(), "one more"), MOST_EXTRAS);
    assert_true(game_is_over(table->game, table->state));
    assert_int_equal(course(table)->winner, NO_SEAT);
    assert_near(tournament_share(course(table), 0), 0.5, 0);
    assert_near(tournament_share(course(table), 1), 0, 0);
    assert_int_equal(in_play(table), 0);
}

TEST(an_extra_round_can_decide_it)
{
    Table *table = blackjack("tournament=1 players=Ann,Bo cards=T,T,9,9,9,T,K,K,9,K,8,K");
    play(table, "bet 10; bet 10; deal; stand; stand");
    assert_int_equal(table_turn(table), 1);
    play(table, "bet 5; bet 5; deal; stand; stand");
    assert_near(tournament_share(course(table), 1), 1, 0);
}

TEST(craps_is_bet_freely_and_then_in_turn_with_the_most_chips_first)
{
    Table *table = craps("tournament=4 players=Ann,Bo,Cy dice=34,22");
    play(table, "!done; !roll");
    assert_has(last_refusal(), "this seat");
    play(table, "bet pass 5; !roll");
    assert_has(last_refusal(), "another seat");
    play(table, "seat Bo; bet pass 5; seat Cy; bet pass 50; roll");
    const int order[] = {2, 0, 1};
    for (int i = 0; i < COUNT_OF(order); i++) {
        assert_int_equal(table_turn(table), order[i]);
        play(table, "!seat Ann; !done; bet dont-pass 5; !roll; done");
    }
    assert_int_equal(table_turn(table), NO_SEAT);
    play(table, "!bet field 5; !undo; !take dont-pass; !done; !system pass; roll");
}

TEST(a_seat_without_the_minimum_owes_no_line_bet_but_still_says_done)
{
    Table *table = craps("tournament=2 players=Ann,Bo bankroll=100 crapless");
    play(table, "!done");
    assert_lacks(last_refusal(), "don't");
    play(table, "bet field 96; done; bet pass 5; done; roll");
}

TEST(the_bets_of_a_seat_that_is_put_out_come_back_with_their_commission)
{
    Table *table = craps("tournament=1 players=Ann,Bo,Cy commission=up-front dice=22");
    play(table, "bet pass 5; bet buy 10 100; done");
    play(table, "bet pass 5; bet field 5; done; bet pass 5; bet field 5; done; roll");
    assert_int_equal(chips(table, 0), 1000 * DOLLAR);
    assert_int_equal(in_play(table), 10 * DOLLAR);
    assert_has(story(), "Ann is out");
    play(table, "done; done; roll");
    assert_int_equal(table->events.at[0].seat, 1); /* The dice have left Ann. */
}

TEST(a_rematch_has_fresh_chips_and_the_next_seat_opens)
{
    Table *table = blackjack("tournament=1 players=Ann,Bo cards=T,T,T,9,7,8");
    play(table, "!rematch; bet 10; bet 10; deal; stand; stand; rematch");
    assert_int_equal(chips(table, 0), 1000 * DOLLAR);
    assert_int_equal(table_turn(table), 1);

    table = craps("tournament=4 players=Ann,Bo bankroll=100 dice=11,34");
    play(table, "bet pass 100; seat Bo; bet pass 5; roll; rematch");
    assert_int_equal(table_turn(table), 0);
    play(table, "bet pass 5; seat Bo; bet pass 5; roll");
    assert_int_equal(table->events.at[0].seat, 1);
    assert_int_equal(chips(table, 0), 105 * DOLLAR);
}
