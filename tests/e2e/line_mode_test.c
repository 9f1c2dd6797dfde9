#include "shell.h"

TEST(craps_is_told_in_plain_sentences)
{
    const char *out = lines("craps --dice 31,22,11", "roll;roll;roll");
    assert_has(out, "Player rolled 3 + 1 = 4\nPoint is 4\n");
    assert_has(out, "Player rolled 2 + 2 = 4\nPlayer wins\n");
    assert_has(out, "Player loses\n");
}

TEST(a_deal_is_told_once)
{
    const char *out = lines("blackjack --cards AS,2H,3C,4D", "deal;stand;stand");
    assert_int_equal(count_of_text(out, "ace of spades"), 1);
    assert_int_equal(count_of_text(out, " gets "), 4);
    assert_int_equal(count_of_text(lines("blackjack --json", "deal;show"), "\"dealt\""), 4);
}

TEST(the_first_players_newline_is_not_the_seconds_answer)
{
    const char *out = lines("blackjack --json --cards 2,3,4,5", "deal\r;n\r;\r;  ;");
    assert_int_equal(count_of_text(out, "\n"), 3);
    assert_has(last_state(out), "\"turn\": 1, \"legal\": [\"hit\", \"stand\"]");
}

TEST(json_answers_every_command_with_one_line)
{
    const char *out = lines("craps --json --seed 18446744073709551615",
                            "\xef\xbb\xbf  ROLL\t # go;# note;help;show;hint;rol;quit;roll");
    assert_int_equal(count_of_text(out, "\n"), 7);
    assert_int_equal(count_of_text(out, "{\"ok\": true"), 6);
    assert_has(out,
               "{\"ok\": false, \"error\": \"'rol' is not a command here. Did you mean 'roll'?");
    assert_has(out, "\"seed\": \"18446744073709551615\"");
}

TEST(computer_seats_play_before_the_prompt)
{
    const char *out = lines("blackjack --players cpu,Ann --cards 5,K,6,9,9", "deal");
    assert_has(out, "CPU draws the 9 of spades: 20\nCPU has 20. Ann, you have 19");
    assert_has(lines("craps --players cpu,cpu --rounds 2", ""), "Final score");
    assert_lacks(lines("craps --players cpu", ""), "rolled");
}

TEST(the_shown_seed_gives_the_game_again)
{
    const char *commands = "deal;hit;stand;stand;deal;hit";
    const Phrase first =
        phrase("%s", last_state(lines("blackjack --json --players A,cpu:easy", commands)));
    const unsigned long long seed = strtoull(strstr(first.text, "\"seed\": \"") + 9, NULL, 10);
    const Phrase arguments = phrase("blackjack --json --players A,cpu:easy --seed %llu", seed);
    assert_string_equal(last_state(lines(arguments.text, commands)), first.text);
}

TEST(the_lobby_works_in_lines_too)
{
    const char *out = lines("", "poker;Craps;roll");
    assert_has(out, "'poker' is not a table");
    assert_has(out, "Player rolled");
}

TEST(a_move_that_starts_with_a_questions_word_is_a_move)
{
    assert_has(last_state(lines("craps --casino --json", "bets off")), "\"work\": \"off\"");
    assert_has(last_state(lines("craps --casino --json", "bets working")), "\"work\": \"on\"");
    assert_has(lines("craps --casino --json", "bets please"), "takes nothing after it");
}
