#include "term.h"

#define CONFIG ".config/felt/config"
#define MEMORY ".local/state/felt/lobby/memory"
#define ESC "\033"

static void leave_table_and_lobby(void)
{
    term_type("q");
    expect("Past games");
    term_quit("q");
}

static void start_on(const char *arguments, const char *entry)
{
    term_start(arguments);
    term_choose(entry);
}

#define PAIR "Blackjack, two players"

/* Ann and Bo sit down to seven rounds, and turn the coach on. */
static void play_first_evening(void)
{
    start_on("--speed off", PAIR);
    term_type("oAnn" ENTER "Bo" ENTER "7 rounds" ENTER DOWN "4242" ENTER ENTER);
    expect("seed 4242");
    term_type("c");
    leave_table_and_lobby();
}

static void expect_lobby(const char *arguments, const char *text)
{
    term_start(arguments);
    expect(text);
    term_quit("q");
}

TEST(names_are_asked_once_and_the_pair_is_then_one_enter_away)
{
    start_on("--speed off", PAIR);
    term_type(ENTER);
    expect("Who is playing?");
    term_type("Quin" ENTER "quin" ENTER);
    expect("The name 'quin' is given twice");
    term_type("B,o" ENTER);
    expect("A name cannot hold a comma");
    term_type("Bo" ENTER);
    expect("Deal");
    leave_table_and_lobby();
    term_start("--speed off");
    expect("At the table: Quin and Bo. Match: first to 3.");
    term_type(ENTER);
    expect("Deal");
    expect("Quin");
    leave_table_and_lobby();
}

TEST(skipped_or_given_names_are_not_asked_for)
{
    term_start("--no-save --players Cy,Di");
    term_type(ENTER);
    expect("Deal");
    leave_table_and_lobby();
    assert_int_not_equal(shell("test -e .local/state/felt").status, 0);
    start_on("", PAIR);
    term_type(ENTER ESC);
    expect("Deal");
    leave_table_and_lobby();
    expect_lobby("", "At the table: Player 1 and Player 2.");
}

TEST(the_set_up_and_the_coach_are_remembered_but_not_the_seed)
{
    play_first_evening();
    assert_lacks(shell("cat " MEMORY).out, "4242");
    term_start("--speed off");
    expect("At the table: Ann and Bo. Match: 7 rounds.");
    term_type(ENTER);
    expect("Deal");
    term_type("c");
    expect("only after a mistake");
    leave_table_and_lobby();
}

TEST(the_command_line_and_a_changed_setting_win)
{
    write_file(CONFIG, "rounds = 9\n");
    expect_lobby("--players Cy,Di", "Match: 9 rounds.");
    play_first_evening();
    expect_lobby("", "Ann and Bo. Match: 7 rounds.");
    expect_lobby("--first-to 2", "Ann and Bo. Match: first to 2.");
    expect_lobby("--players Bo,Ann", "Bo and Ann. Match: 7 rounds.");
    expect_lobby("--players Cy,Di", "Cy and Di. Match: 9 rounds.");
    write_file(CONFIG, "rounds = 5\n");
    expect_lobby("", "Ann and Bo. Match: 5 rounds.");
    write_file(CONFIG, "rounds = 9\n");
    expect_lobby("", "Ann and Bo. Match: 9 rounds.");
}

TEST(a_setting_wins_even_at_its_usual_value)
{
    play_first_evening();
    write_file(CONFIG, "rounds = 5\ncoach = off\n");
    term_start("--speed off");
    expect("Match: 5 rounds.");
    term_type(ENTER);
    expect("Deal");
    leave_table_and_lobby();
    assert_has(shell("cat " MEMORY).out, "coach = off");
}

TEST(the_settings_screen_wins_too)
{
    play_first_evening();
    term_start("");
    term_click("Settings");
    term_click("Players");
    term_type("Cy,Di" ENTER ESC);
    term_quit("q");
    expect_lobby("", "At the table: Cy and Di.");
}

TEST(the_highlight_starts_on_the_last_table_and_players_are_known)
{
    term_start("--speed off --players Ann,Bo --rounds 1 --seed 42");
    term_type(DOWN DOWN ENTER "p");
    expect("Bo");
    term_type("r");
    term_settle();
    term_type("p");
    expect("Rematch");
    leave_table_and_lobby();
    term_start("--speed off");
    term_expect_cursor("Craps");
    term_type(UP UP ENTER);
    expect("Known players:");
    term_type("\177" DOWN ENTER);
    expect("Deal");
    term_type("q");
    expect("At the table: Ann and Bo.");
    term_quit("q");
}

TEST(a_command_neither_reads_nor_writes_the_memory)
{
    play_first_evening();
    shell("cp " MEMORY " before");
    term_start("blackjack --speed off");
    expect("Player 1");
    term_type("co" RIGHT UP UP UP ENTER);
    expect("Deal");
    term_quit("q");
    assert_int_equal(shell("cmp before " MEMORY).status, 0);
}

TEST(a_damaged_memory_is_replaced_and_a_newer_one_left_alone)
{
    write_file(MEMORY, "felt-lobby 1\ntable = blackjack\nplayers = Ann,Bo\n");
    expect_lobby("", "memory:3");
    play_first_evening();
    expect_lobby("", "Match: 7 rounds.");
    write_file(MEMORY, "felt-lobby 2\n");
    expect_lobby("", "a newer felt");
    play_first_evening();
    assert_string_equal(shell("cat " MEMORY).out, "felt-lobby 2\n");
}

TEST(the_computers_skill_is_chosen_on_its_entry)
{
    start_on("", "Blackjack against");
    term_type(RIGHT);
    expect("Player and CPU perfect");
    term_click("perfect");
    expect("Player and Nickel Ned");
    term_quit("q");
    start_on("--players Ann", "Blackjack against");
    expect("Ann and Nickel Ned");
    term_type(ENTER);
    expect("Deal");
    leave_table_and_lobby();
    expect_lobby("", "At the table: Ann and Nickel Ned.");
}

TEST(the_pair_comes_along_to_craps)
{
    play_first_evening();
    term_start("--speed off");
    term_type(DOWN DOWN "nCy" ENTER ENTER);
    expect("Roll");
    leave_table_and_lobby();
    term_start("--speed off");
    expect("At the table: Ann, Bo and Cy.");
    term_choose("Casino craps");
    term_type("o" RIGHT DOWN RIGHT ESC);
    expect("At the table: Ann and Bo.");
    term_quit("q");
}

TEST(the_set_up_changes_at_the_table)
{
    term_start("blackjack --speed off --rounds 1 --seed 4242 --cards T,T,T,9 --save first.felt");
    term_type("e");
    expect("Stand");
    term_type("fk");
    expect("Rematch");
    shell("cp first.felt before");
    term_type("o" RIGHT ESC);
    expect("Rematch");
    expect("seed 4242");
    term_type("o");
    expect("1 round");
    term_type("best" ENTER);
    expect("'best' is not a match");
    term_type(ESC "first to 4" ENTER DOWN DOWN ENTER);
    expect("Deal");
    expect_gone("4242");
    term_type("e");
    expect("48 cards left"); /* The seed is new, so the hands may be any. */
    term_quit("q");
    assert_int_equal(shell("cmp before first.felt").status, 0);
    const char *const saved = shell("cat .local/state/felt/games/*").out;
    assert_has(saved, "first-to = 4");
    assert_has(saved, "counted = yes");
}

TEST(a_remembered_value_that_has_gone_bad_falls_back_alone)
{
    const char *bad_lines[] = {"strategy = ./gone.txt\nsetting = pass",
                               "strategy = ./typo.txt",
                               "odds = many",
                               "skill = cpu:psychic",
                               "colour",
                               "table = roulette\nplayers = Eve"};
    write_file("typo.txt", "when not point: mak pass 5\n");
    for (int i = 0; i < COUNT_OF(bad_lines); i++) {
        write_file(MEMORY, phrase("felt-lobby 1\nasked-names\ntable = casino-craps\nmin = 25\n%s\n"
                                  "table = blackjack\nplayers = Ann,Bo\nend\n",
                                  bad_lines[i])
                               .text);
        term_start("");
        expect("is not used.");
        term_choose("Blackjack against");
        term_type(RIGHT);
        expect("CPU perfect");
        term_quit("q");
        const char *const kept = read_file(MEMORY);
        assert_has(kept, "table = blackjack\nplayers = Ann,Bo\n");
        assert_has(kept, "table = casino-craps\nmin = $25\nend\n");
        assert_lacks(kept, "Eve");
    }
}

static void open_entry(const char *label)
{
    term_choose(label);
    term_type(ENTER);
}

TEST(craps_for_several_is_a_match_with_a_winner_and_for_one_is_endless)
{
    term_start("--speed off --players Ann,Bo");
    term_choose("Craps");
    expect("At the table: Ann and Bo. Rounds: 5.");
    term_type(ENTER "p");
    leave_table_and_lobby();
    assert_has(shell("cat .local/state/felt/games/*").out, "rounds = 5\nplay-off = yes\n");
    shell("rm .local/state/felt/games/*");
    term_start("--speed off --players Cy");
    open_entry("Craps");
    term_type("p");
    leave_table_and_lobby();
    assert_has(shell("cat .local/state/felt/games/*").out, "rounds = endless\nseed");
}

TEST(a_match_length_that_was_chosen_stays)
{
    write_file(MEMORY,
               "felt-lobby 1\nlast = craps\ntable = craps\nplayers = Ann,Bo\nrounds = 10\nend\n");
    expect_lobby("", "Ann and Bo. Rounds: 10.");
    expect_lobby("--rounds endless", "Ann and Bo. Rounds: endless.");
}

TEST(a_level_match_is_played_off_only_if_that_was_asked)
{
    const char *const match = "craps --players Ann,Bo --rounds 1 --dice 34,34,11,56,34,34";
    assert_has(lines(match, "roll\nroll\n"), "The match is a draw");
    const char *const told =
        lines(phrase("%s --play-off", match).text, "roll\nroll\nroll\nroll\nrematch\nshow\n");
    assert_has(told, "This round is a play-off.");
    assert_has(told, "Bo wins the match");
    assert_has(told, "Round 1 of 1");
}

TEST(a_known_player_keeps_the_name_against_the_computer)
{
    term_start("craps --players Ann --speed off");
    term_quit("rq");
    term_start("--speed off");
    term_choose("Blackjack against");
    expect("At the table: Ann and CPU.");
    term_quit("q");
}

TEST(one_of_several_known_players_is_asked_once_who_it_is)
{
    term_start("craps --players Ann,Bo --speed off");
    term_quit("rq");
    term_start("--speed off");
    open_entry("Blackjack against");
    expect("Who is playing?");
    term_type(DOWN ENTER);
    expect("Deal");
    leave_table_and_lobby();
    term_start("");
    term_choose("Blackjack against");
    expect("At the table: Bo and CPU.");
    term_quit("q");
}

TEST(the_dice_can_be_watched_from_the_lobby_and_nothing_is_kept)
{
    term_start("--speed off");
    open_entry("Watch the dice");
    expect("CPU perfect");
    term_type("x");
    expect("Past games");
    term_quit("q");
    assert_int_not_equal(shell("test -e .local/state/felt/games").status, 0);
}

TEST(two_people_at_a_casino_table_are_offered_its_tournament_first)
{
    term_start("--speed off");
    term_choose("Casino blackjack");
    assert_true(term_find("Casino blackjack").row < term_find("Blackjack tournament").row);
    term_type("nAnn" ENTER "Bo" ENTER ENTER);
    term_expect_cursor("Blackjack tournament");
    expect("At the table: Ann and Bo. Rounds: 12.");
    assert_true(term_find("Casino blackjack").row > term_find("Craps tournament").row);
    term_type(ENTER);
    expect("1 of 12");
    leave_table_and_lobby();
    assert_has(read_file(MEMORY), "table = casino-blackjack tournament\nplayers = Ann,Bo\n");
    term_start("--tournament 5");
    term_expect_cursor("Blackjack tournament");
    expect("Ann and Bo. Rounds: 5.");
    term_quit("q");
}

TEST(someone_alone_gets_computers_at_a_tournament)
{
    term_start("--players Ann");
    term_choose("Craps tournament");
    expect("At the table: Ann, Captain Moss and Madame Lark.");
    term_quit("q");
    assert_has(lines("--plain --players Ann", "6;show"), "Captain Moss");
    assert_has(lines("--plain", "craps tournament;show"), "Captain Moss");
}

TEST(tournaments_are_rivalries_and_their_chips_are_not_winnings)
{
    term_start("craps --casino --tournament 1 --players Ann,Bo --seed 3 --plain");
    term_burst("bet pass 900\ndone\nbet dont-pass 5\nbet field 7\ndone\nroll\n");
    expect("wins the tournament");
    term_quit("quit\n");
    const char *const told = lines("stats --plain", "");
    assert_has(told, "Rivalry at Craps tournament: 1 match");
    assert_has(told, "won 1 tournament.");
    assert_lacks(told, " is up ");
    assert_lacks(told, " is down ");
    assert_has(lines("stats --json", ""), "\"game\": \"casino-craps\", \"tournament\": true");
}

TEST(someone_alone_begins_with_the_tour_and_gives_a_name_once)
{
    term_start("--speed off");
    term_expect_cursor("The Tour");
    term_type(ENTER "cpu" ENTER);
    expect("That is a computer's name");
    term_type(ESC "Ann" ENTER);
    expect("Nickel Ned");
    expect("Ann");
    leave_table_and_lobby();
    start_on("", "Daily table");
    term_type(ENTER);
    expect("Everyone gets the same table");
    expect("Ann");
    leave_table_and_lobby();
    term_start("tour");
    expect("Ann");
    term_quit("q");
}
