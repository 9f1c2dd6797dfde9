#include "term.h"

#define CONFIG ".config/felt/config"

static void assert_two_names(const char *json, const char *first, const char *second)
{
    assert_int_equal(count_of_text(json, "\"name\": "), 2);
    assert_has(json, phrase("\"players\": [{\"name\": \"%s\"", first).text);
    assert_has(json, phrase("}, {\"name\": \"%s\"", second).text);
}

TEST(names_are_trimmed_and_parted_in_any_script)
{
    assert_two_names(lines("craps --json --players '　Ann　，Bo\u200b'", ""), "Ann", "Bo");
    assert_two_names(lines("craps --json --players Ann、Bo", ""), "Ann", "Bo");
    assert_has(shell("felt craps --players 'Ann,　'").err, "A name is empty");
}

TEST(names_that_differ_only_in_form_are_refused)
{
    const char *lists[] = {"Émile,émile", "ИВАН,иван", "Ann,Ann　", "Ann,Ａｎｎ", "A B,A　B"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        const Outcome outcome = shell("felt craps --players '%s'", lists[i]);
        assert_has(outcome.err, "is given twice");
        assert_int_equal(outcome.status, 2);
    }
    assert_has(lines("craps --players Emile,Émile", "show"), "\nEmile has won 0 and lost 0\nÉmile");
}

TEST(the_set_up_screen_judges_names_as_the_command_line_does)
{
    term_start("--players Émile,Bo --no-save");
    term_type("o" DOWN "émile　" ENTER);
    expect("The name 'émile' is given twice");
    term_type("，A" ENTER);
    expect("A name cannot hold a comma");
    term_burst("\003");
    term_end();
}

TEST(stored_names_that_a_new_game_would_refuse_still_open)
{
    const char *stored[][3] = {{"Émile,émile", "\\u00c9mile", "\\u00e9mile"},
                               {"Ann,Ann　", "Ann", "Ann\\u3000"},
                               {"A，B,　", "A\\uff0cB", "\\u3000"}};
    for (int i = 0; i < COUNT_OF(stored); i++) {
        shell("rm -rf g .local; echo roll | felt craps --players X,Y --seed 1 --save new$$; "
              "sed 's/^players = .*/players = %s/' new$$ >g",
              stored[i][0]);
        assert_two_names(lines("resume g --json", ""), stored[i][1], stored[i][2]);
        assert_has(lines("resume g", ""), "\nP2 ");
        write_file(
            ".local/state/felt/results/20260101-000000-00000000",
            phrase("felt-results 1\ntable = craps\nplayers = %s\nwon = 1 1\nwon = 2 1\nend\n",
                   stored[i][0])
                .text);
        assert_has(lines("stats --json", ""), phrase("\"name\": \"%s\"", stored[i][2]).text);
    }
}

TEST(a_player_called_dealer_is_told_from_the_dealer)
{
    const char *call = "blackjack --casino --players Dealer --cards K,9,Q,8";
    const char *out = lines(phrase("%s --save g", call).text, "deal;stand");
    assert_has(out, "P1 Dealer wins $5");
    assert_has(read_file("g"), "players = Dealer\n");
    assert_has(lines("replay g", ""), "P1 Dealer wins $5");
    assert_has(lines("resume g --json", ""), "\"name\": \"Dealer\"");
    term_start(call);
    expect("P1 Dealer has $1,000");
    term_quit("q");
}

TEST(seats_that_look_alike_in_ascii_are_numbered)
{
    const char *out = lines("craps --casino --ascii --players Иван,Олег,Bo", "show;seat Олег");
    assert_has(out, "P1 ???? has $1,000\nP2 ???? has $1,000\nBo has");
    assert_has(out, "P2 ???? is betting");
    assert_has(shell("LC_ALL=C felt craps --players Zoë,Zoe").out, "P1 Zoe, come out");
    assert_has(lines("craps --ascii --players 'Иван,Олег,P1 Петр'", "show"), "\nP3 P1 ???? has");
    assert_lacks(lines("craps --players Иван,Олег", "show"), "P1");
    assert_two_names(lines("craps --ascii --json --players Я,Ю", ""), "\\u042f", "\\u042e");
    term_start("--ascii --players Иван,Олег --no-save --seed 3");
    expect("At the table: P1 ???? and");
    term_type(ENTER ENTER);
    expect("P1 ???? to play");
    expect("P2 ????");
    term_burst("\003");
    term_end();
}

TEST(a_list_of_players_is_read_however_it_is_quoted)
{
    const char *lists[] = {"\"Ann\",\"Bo\"", "[\"Ann\", \"Bo\"] # us",
                           "“Ann,Bo”",       "Ann，Bo",
                           "'Ann' , Bo",     "[Ann, Bo]",
                           "“Ann”、“Bo”",    "‘Ann, Bo’"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        write_file(CONFIG, phrase("players = %s\n", lists[i]).text);
        assert_two_names(lines("craps --json", ""), "Ann", "Bo");
    }
    write_file(CONFIG, "players = \"Ann #1\", 'Bo #2' # us\n");
    assert_two_names(lines("craps --json", ""), "Ann #1", "Bo #2");
    write_file(CONFIG, "players = [bot] O'Neil,\"Ace\" Bo#2\n");
    assert_two_names(lines("craps --json", ""), "[bot] O'Neil", "\\\"Ace\\\" Bo#2");
}

TEST(an_unclear_list_of_players_is_named_with_its_line)
{
    const char *lists[] = {"\"Ann,Bo", "[\"Ann\", \"Bo\"", "\"Ann\" \"Bo\"", "Ann;Bo",
                           "'Ann' 'Bo'"};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        write_file(CONFIG, phrase("\nplayers = %s\n", lists[i]).text);
        const Outcome outcome = shell("felt craps");
        assert_has(outcome.err, "config:2: players: ");
        assert_has(outcome.out, "Player, come out");
    }
}

TEST(a_name_typed_on_the_settings_screen_reads_back_the_same)
{
    const char *names[][2] = {
        {"O'B \"x\" #1", "O'B \\\"x\\\" #1"}, {"\"A\"", "\\\"A\\\""}, {";-)", ";-)"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        term_start("");
        term_type(phrase(UP UP UP ENTER UP UP "%s,Bo" ENTER ENTER, names[i][0]).text);
        expect("Blackjack, two players");
        term_quit("q");
        assert_two_names(lines("craps --json", ""), names[i][1], "Bo");
    }
}

TEST(limits_in_the_settings_are_judged_after_the_command_line)
{
    write_file(CONFIG, "min = 6000\nbankroll = 50000\n");
    assert_has(lines("blackjack --casino --max 10000", ""), "bets $6,000");
    assert_has(lines("blackjack --casino --min 10", ""), "bets $10");
    const Outcome outcome = shell("felt blackjack --casino --max 100");
    assert_has(outcome.err, "config:1: min, $6,000, is above max, $100, so this line is not used");
    assert_has(outcome.out, "bets $5:");
    assert_int_equal(shell("felt blackjack --casino --min 6000").status, 2);
    write_file(CONFIG, "min = 50\nmax = 20\n");
    assert_has(shell("felt craps --casino").err,
               "config:2: min, $50, is above max, $20, so neither");
}

static bool draws_in_colour(const char *call)
{
    term_shell(80, 24, phrase("NO_COLOR=1 exec felt blackjack %s", call).text);
    expect("Player 1");
    const VTermScreenCell cell = term_cell(term_find("Player 1"));
    term_quit("q");
    return !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
}

TEST(the_settings_override_no_color)
{
    assert_false(draws_in_colour(""));
    write_file(CONFIG, "color = yes\n");
    assert_true(draws_in_colour(""));
    assert_false(draws_in_colour("--no-color"));
}

TEST(assets_without_templates_get_a_note_and_play_goes_on)
{
    write_file("art/king.txt", "in the wrong folder\n");
    Outcome outcome = shell("echo deal | felt blackjack --assets art");
    assert_has(outcome.err, "'art' holds no template, such as cards/king.txt");
    assert_has(outcome.out, "Round 1");
    assert_int_equal(outcome.status, 0);
    term_start("blackjack --assets art");
    expect("'art' holds no template");
    term_quit("q");
    assert_has(lines("blackjack --assets \"$FELT_SOURCE/assets\"", "deal"), "Round 1");
    write_file(CONFIG, "assets = art/king.txt\n");
    outcome = shell("echo deal | felt blackjack");
    assert_has(outcome.err, "config:1: assets: 'art/king.txt' is a file, not a folder");
    assert_has(outcome.out, "Round 1");
    assert_int_equal(outcome.status, 0);
}

TEST(replay_without_a_file_shows_the_game_last_played)
{
    const Outcome outcome = shell("felt replay");
    assert_has(outcome.err, "There is no saved game to watch");
    assert_int_equal(outcome.status, 1);
    term_start("craps --plain --seed 11");
    term_quit("roll\nquit\n");
    term_start("blackjack --plain --seed 12 --rounds 1");
    term_quit("deal\nstand\nstand\nquit\n");
    assert_has(lines("replay", ""), "seed 12.");
    assert_has(lines("resume", ""), "seed 11.");
}

TEST(the_last_word_on_a_flag_counts)
{
    assert_has(lines("craps --json --casino=no", ""), "\"game\": \"craps\"");
    assert_has(lines("craps --json --casino --no-casino", ""), "\"game\": \"craps\"");
    assert_has(lines("--no-casino --casino=yes craps --json", ""), "\"game\": \"casino-craps\"");
    assert_string_equal(shell("felt odds craps --casino=no >a; felt odds craps | cmp - a 2>&1").out,
                        "");
    assert_has(shell("felt craps --casino=maybe").err, "give yes or no");
    lines("craps --no-save=no --save g", "roll");
    assert_has(read_file("g"), "felt-journal");
}

TEST(output_that_cannot_be_written_is_said_once)
{
    const char *calls[] = {"", "craps", "craps --json --players cpu,cpu --rounds 1000000",
                           "replay g", "--help"};
    lines("craps --save g", "roll");
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const Outcome outcome = shell("yes roll 2>/dev/null | felt %s >/dev/full", calls[i]);
        assert_string_equal(outcome.err,
                            "felt: The output cannot be written: No space left on device.\n");
        assert_int_equal(outcome.status, 1);
    }
}

TEST(full_width_commands_read_as_their_ascii_forms)
{
    const char *out = lines("blackjack --casino --cards 2,9,3,8,4 --players 'Ｂｏ ＃２,Ann'",
                            "？;ｓｅａｔ　２;seat Ｂｏ ＃２;　ｂｅｔ　＄２５　＃ more");
    assert_has(out, "Commands, one to a line");
    assert_has(out, "Ann is betting");
    assert_has(out, "Ｂｏ ＃２ has $1,000 and bets $25");
    assert_has(lines("blackjack --cards 2,3,4,5,6", "deal;ｈ"), "draws the 6");
    assert_has(lines("", "ｃｒａｐｓ　;ｒｏｌｌ"), "Player rolled");
    write_file(CONFIG, "rounds = ３　\n");
    assert_has(lines("craps", "show"), "Round 1 of 3");
}

TEST(the_help_points_to_ascii_for_doubled_borders)
{
    assert_has(lines("--help | grep -A1 -e --ascii", ""), "doubled");
}
