/* With --plain, every report is sentences: no columns, bars or drawing. */
#include "shell.h"

static void assert_spoken(const char *arguments, const char *commands, const char *sentence)
{
    const char *const out = lines(phrase("%s --plain", arguments).text, commands);
    assert_has(out, sentence);
    assert_lacks(out, "  ");
    assert_lacks(out, "\t");
    assert_lacks(out, "|");
    for (const char *at = out; *at != '\0'; at++)
        if ((unsigned char)*at > '~')
            fail_msg("felt %s --plain draws: %s", arguments, at);
}

TEST(the_statistics_are_spoken)
{
    assert_spoken("stats", "", "No games yet.");
    shell("mkdir -p .local/state/felt/results");
    write_file(".local/state/felt/results/a",
               "felt-results 1\ntable = blackjack\nplayers = Ann,Bo\nplayed = 2\nover = yes\n"
               "won = 1 7\nmatches_won = 1 2\nmatches_lost = 1 1\ndecisions = 1 8\nmistakes = 1 1\n"
               "won = 2 5\nmatches_won = 2 1\nmatches_lost = 2 2\nend\n");
    assert_spoken("stats", "", "Ann won 2 matches, lost 1 and drew 0.");
    assert_spoken("stats", "", "Ann was right in 87.5% of 8 decisions.");
    assert_spoken("stats", "", "Bo won 1 match and 5 rounds.");
}

TEST(the_odds_are_spoken)
{
    assert_spoken("odds craps", "",
                  "Point 4 is made 33.3333% of the time, with 3 ways to roll it.");
    assert_spoken("odds craps --casino", "",
                  "The edge on place 6 is 1.5152%, or 0.4630% a roll. It pays 7 to 6.");
    assert_spoken("odds blackjack --hand T6 --against T7", "", "You have 16, from a 10 and a 6.");
    assert_spoken("odds blackjack --casino --hand A7 --against A", "", "You are against an ace.");
    assert_spoken("odds blackjack --casino", "", "6 decks, blackjack pays 3 to 2,");
}

TEST(the_simulations_are_spoken)
{
    assert_spoken("sim craps --seed 1 --rounds 200", "", "Exactly, it is 0.492929.");
    assert_spoken("sim blackjack --seed 1 --rounds 5", "", "Exactly, it is 0.000000.");
    assert_spoken("sim craps --casino --seed 1 --rolls 500", "", "pass loses $2.09 an hour");
    assert_spoken("sim craps --casino --seed 1 --rolls 50 --trips 20 --strategy pass,martingale",
                  "", "An hour is 100 rolls.");
    assert_spoken("sim blackjack --casino --seed 1 --rounds 50 --trips 20", "",
                  "Double after split, late surrender, split to 4.");
    assert_spoken("sim blackjack --casino --seed 1 --rounds 500 --ramp 1,2,4", "",
                  "of rounds, the bet is $20.");
}

TEST(the_recaps_are_spoken)
{
    assert_spoken("craps --seed 1 --rounds 1 --players Ann,Bo", "play;play;recap",
                  "Longest hand: Ann, 2 rolls in round 1.");
    assert_spoken("blackjack --seed 1 --rounds 1 --players Ann,Bo", "deal;stand;recap",
                  "Ann won, 1 to 0.");
}
