/* The dealer's calls, one by one. */
#include "felt/craps/calls.h"
#include "support.h"

/* "place 6 12, field 5" */
static const char *bets(const Table *table)
{
    static Phrase text;
    const CrapsSeat *own = &((const CasinoCraps *)table->state)->seats[0];
    text = phrase_empty();
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++)
        phrase_add(&text, "%s%s %d", text.text[0] != '\0' ? ", " : "", bet_token(spot).text,
                   (int)(own->stakes[spot] / DOLLAR));
    return text.text;
}

TEST(a_total_is_shared_out_and_may_leave_out_the_point)
{
    Table *table = table_for("casino-craps", "dice=33");
    play(table, "!bet inside 16; bet inside 44; undo; roll; bet inside 16");
    assert_string_equal(bets(table), "place 5 5, place 8 6, place 9 5");
    play(table, "make outside 40");
    assert_string_equal(bets(table), "place 4 10, place 5 10, place 8 6, place 9 10, place 10 10");
    play(table, "down; !down; bet hi-lo 4; bet horn high yo 5");
    assert_string_equal(bets(table), "two 3, twelve 3, three 1, eleven 2");
}

TEST(a_refused_total_comes_with_the_nearest_that_would_do)
{
    Table *table = table_for("casino-craps", "min=10 bankroll=100 dice=22");
    play(table, "!bet inside 50");
    assert_has(last_refusal(), "totals are $44 and $66");
    play(table, "!bet inside 22");
    assert_has(last_refusal(), "under the minimum. The nearest total is $44");
    play(table, "!bet inside 110");
    assert_has(last_refusal(), "more than the seat has. The nearest total is $88");
    play(table, "!bet place 6 and 8 60");
    assert_has(last_refusal(), "$50 on each");
    play(table, "roll; !bet across 60");
    assert_has(last_refusal(), "$54 and $64");
}

TEST(a_broke_seat_is_offered_no_smaller_bet)
{
    Table *table = table_for("casino-craps", "bankroll=8 dice=11");
    const char *const calls[] = {"!make hi-lo 20", "!bet hi-lo 3", "!bet horn high yo 20",
                                 "!bet inside 22", "!bet hard 6 and 8 5"};
    play(table, "bet pass 5; roll");
    for (int i = 0; i < COUNT_OF(calls); i++) {
        play(table, calls[i]);
        assert_has(last_refusal(), "broke");
    }
}

TEST(make_pays_for_one_spot_with_what_it_takes_from_another)
{
    Table *table = table_for("casino-craps", "bankroll=44");
    play(table, "bet place 9 44; make inside 44; make inside 44");
    assert_string_equal(bets(table), "place 5 10, place 6 12, place 8 12, place 9 10");
    assert_has(story(), "nothing changes");
    play(table, "undo");
    assert_string_equal(bets(table), "place 9 44");
}

TEST(full_odds_are_what_is_allowed_and_affordable)
{
    Table *table = table_for("casino-craps", "bankroll=70 dice=22");
    play(table, "bet pass 10; !bet odds full; !bet put 6 10; roll; bet put 6 10; !take come 6");
    play(table, "!bet field full; !bet odds 4x; bet odds 2x");
    assert_string_equal(bets(table), "pass 10, odds 20, come 6 10");
    assert_false(refused(table_play(table, craps_full_odds(0))));
    assert_string_equal(bets(table), "pass 10, odds 30, come 6 10, come-odds 6 20");
    assert_true(refused(table_play(table, craps_full_odds(0))));
    play(table, "take odds 10");
    assert_has(story(), "takes $10 of odds down");
}

TEST(press_follows_a_win_and_rebet_a_seven_out)
{
    Table *table = table_for("casino-craps", "dice=22,24,11,34,34");
    play(table, "!rebet; roll; bet place 6 12; bet buy 10 20; bet hard 8 2; bet big 8 5; !press");
    play(table, "work buy off; roll; press; !press 8; roll; !press; press 6; roll");
    assert_string_equal(bets(table), "buy 10 20");
    play(table, "down; roll; bet place 6 6; rebet; !rebet");
    assert_string_equal(bets(table), "place 6 48, big 8 5, hard 8 2");
}

TEST(a_working_call_outranks_the_seats_and_returns_odds_that_are_off)
{
    Table *table = table_for("casino-craps", "dice=22,33,34");
    const CasinoCraps *craps = table->state;
    play(table, "work place 6 on; work off; !work field off");
    assert_true(casino_craps_is_working(craps, 0, SPOT_PLACE_6));
    play(table, "work place auto");
    assert_false(casino_craps_is_working(craps, 0, SPOT_PLACE_6));
    play(table,
         "roll; bet dont-come 5; roll; bet dont-come-odds 6 6; work dont-come-odds off; roll");
    assert_has(story(), "gets $6 back from don't come odds 6");
}

TEST(an_amount_that_does_not_pay_evenly_is_said_to)
{
    Table *table = table_for("casino-craps", "seed=1");
    play(table, "bet place 8 12");
    assert_lacks(story(), "evenly");
    play(table, "bet place 6 10");
    assert_has(story(), "$10 on place 6 does not pay evenly: multiples of $6 do");
}
