#include "felt/craps/classic.h"
#include "felt/table/tally.h"
#include "support.h"

TEST(the_come_out_wins_loses_or_sets_the_point)
{
    for (int i = 0; i < DICE_OUTCOMES; i++) {
        const Dice dice = dice_outcome(i);
        const int total = dice_total(dice);
        Table *table = table_for("craps", phrase("dice=%d%d", dice.first, dice.second).text);
        const Craps *craps = table->state;
        play(table, "roll");
        assert_int_equal(craps->wins[0], total == 7 || total == 11);
        assert_int_equal(craps->losses[0], total == 2 || total == 3 || total == 12);
        assert_int_equal(craps->point, craps->games == 0 ? total : 0);
    }
}

TEST(only_the_point_or_a_seven_ends_a_point)
{
    play(table_for("craps", "dice=31,56,11,22,55,66,16"), "roll; roll; roll; roll; play");
    assert_string_equal(story(), "Player rolled 3 + 1 = 4\nPoint is 4\nPlayer rolled 5 + 6 = 11\n"
                                 "Player rolled 1 + 1 = 2\nPlayer rolled 2 + 2 = 4\nPlayer wins\n"
                                 "Player rolled 5 + 5 = 10\nPoint is 10\nPlayer rolled 6 + 6 = 12\n"
                                 "Player rolled 1 + 6 = 7\nPlayer loses\n");
}

TEST(the_dice_pass_and_the_most_wins_takes_the_match)
{
    Table *table = table_for("craps", "players=Ann,Bo,Cy rounds=1 dice=11,34,66,34,34,11");
    play(table, "!rematch; roll; roll; roll; !roll; !play");
    assert_has(story(), "The dice pass to Cy");
    assert_has(story(), "Bo wins the match");
    play(table, "rematch; roll; roll; roll");
    assert_has(story(), "The match is a draw");
}

TEST(the_exact_odds_are_the_known_ones)
{
    assert_near(point_win_chance(USUAL_BOXES, POINT_OFF), 244.0 / 495, 1e-15);
    assert_near(craps_mean_rolls(USUAL_BOXES), 557.0 / 165, 1e-14);
}

TEST(in_a_drawn_match_those_behind_the_leaders_lose)
{
    Table *table = table_for("craps", "players=A,B,C rounds=1 dice=34,11,56");
    play(table, "roll; roll; roll");
    Tally tally = {0};
    tally_add(&tally, 3, &table->events);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(tally.seats[seat].matches_lost, seat == 1);
        assert_int_equal(tally.seats[seat].matches_drawn, seat != 1);
    }
}
