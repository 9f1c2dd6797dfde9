#include "felt/blackjack/casino_solver.h"
#include "term.h"

#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SANITIZED
#endif
#endif

TEST(a_pair_is_judged_on_its_own_cards)
{
    const char *rows[][2] = {{"--decks 1", "Rs  H\n8,8"},
                             {"--decks 1 --no-surrender", "S   H\n8,8"},
                             {"--decks 1 --soft17 hit", "Rs  R\n8,8"},
                             {"--decks 2 --soft17 hit", "H   H\n8,8"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const char *out = lines(phrase("odds blackjack --casino %s", rows[i][0]).text, "");
        assert_has(out, rows[i][1]);
        assert_has(out, "\n14     S   S   S   S   S   H   H   H   H   H\n");
    }
    /* The second computer could not pay for a split, which has no bearing on this pair. */
    const char *call = "blackjack --casino --decks 1 --players cpu --cards 7,T,7,9 --bankroll";
    assert_has(lines(phrase("%s 100", call).text, "deal"), "CPU surrenders");
    assert_has(lines(phrase("%s 5", call).text, "deal"), "CPU surrenders");
}

TEST(the_charts_move_is_no_mistake_and_the_coach_says_why_it_differs)
{
    term_start("blackjack --casino --coach always --speed off --seed 57");
    term_type("e");
    expect("both are right");
    term_type("s");
    expect("1 / 1");
    term_quit("\004");
    assert_int_equal(json_number(lines("stats --json", ""), "mistakes"), 0);
    assert_has(lines("blackjack --casino --seed 57", "deal;hint"),
               "Hit, because of the cards dealt. The chart says stand: both are right.");
}

TEST(a_coach_on_mistakes_says_why_the_chart_and_the_best_move_differ)
{
    term_start("blackjack --casino --coach mistakes --speed off --seed 57");
    term_type("es");
    expect("stand is right by the chart; the cards dealt favour hit.");
    term_quit("\004");
    const char *out = lines("blackjack --casino --coach mistakes --seed 57 --json", "deal;stand");
    assert_has(out, "\"type\": \"remark\"");
    assert_lacks(out, "\"mistake\"");
}

TEST(a_computer_with_too_little_for_its_bet_rebuys)
{
    const char *out =
        lines("craps --casino --players Ann,cpu --strategy place-68 --min 25 --bankroll 25 "
              "--dice 22,34 --save game --json",
              "roll;rebuy");
    assert_int_equal(count_of_text(out, "\"type\": \"rebuy\""), 1); /* None for Ann, on $25. */
    assert_has(last_state(out), "{\"bet\": \"place 6\", \"amount\": 3000");
    assert_has(last_state(lines("resume game --json", "")), "\"bankroll\": 2000, \"staked\": 3000");

    out = lines("craps --casino --players Ann,cpu --strategy martingale --bankroll 12 --dice 11 "
                "--json",
                "roll");
    assert_has(last_state(out), "\"bankroll\": 900, \"staked\": 1000");

    out = lines("sim craps --casino --strategy place-68 --min 25 --bankroll 25 --trips 50 --seed 1 "
                "--json",
                "");
    assert_near(json_number(out, "broke"), 1, 0);
}

/* What some words of the help claim: that all these cells of the chart hold one of `codes`. The
 * up cards go from 2 to 11, which is the ace. */
typedef struct Claim {
    const char *words;
    int first_up, last_up;
    ChartPart part;
    int first_row, last_row;
    const char *codes;
} Claim;

static const Claim CLAIMS[] = {
    {"\n  Against 2 to 6, stand on hard 13 or more, unless it is a pair.\n", 2, 6, CHART_HARD, 13,
     20, "S"},
    {"\n  Against 7 to ace, never stand on hard 16 or less, unless it is a pair.\n", 7, 11,
     CHART_HARD, 5, 16, "H D R"},
    {"\n  Against 2 to 10, double 11 and", 2, 10, CHART_HARD, 11, 11, "D"},
    {"double 11 and split 8s.\n", 2, 10, CHART_PAIRS, 8, 8, "P"},
    {"\n  Always split aces,", 2, 11, CHART_PAIRS, VALUE_ACE, VALUE_ACE, "P"},
    {"aces, and never tens.\n", 2, 11, CHART_PAIRS, VALUE_TEN, VALUE_TEN, "S"},
    {"a 6 is the dealer's weakest card, so you split.", 6, 6, CHART_PAIRS, 8, 8, "P"},
    {"double the 11", 6, 6, CHART_HARD, 11, 11, "D"},
    {"stand on 18", 6, 6, CHART_HARD, 18, 18, "S"},
};

static void assert_claim(const Claim *claim, const Chart *chart)
{
    for (int up = claim->first_up; up <= claim->last_up; up++)
        for (int row = claim->first_row; row <= claim->last_row; row++) {
            const char *code =
                chart_code(chart->cells[chart_value_at(up - 2)][claim->part][row]).token;
            if (!word_in(code, claim->codes))
                fail_msg("The chart has %s for %d against %d: %s\n", code, row, up, claim->words);
        }
}

TEST(no_advice_in_the_help_disagrees_with_the_chart)
{
    char *help = strdup(shell("cat \"$FELT_SOURCE/assets/help/casino-blackjack.txt\"").out);
    for (int i = 0; i < COUNT_OF(CLAIMS); i++)
        assert_has(help, CLAIMS[i].words);
    /* A new rule needs a claim. The fifth is to decline insurance, as the chart always does. */
    *strstr(help, "\n# Betting") = '\0';
    assert_int_equal(count_of_text(strstr(help, "# Rules that"), "\n  "), 5);
    free(help);

    static const int decks[] = {1, 2, 4, 8};
    static Chart chart;
    Solver *solver = solver_new();
    for (int i = 0; i < 8 * COUNT_OF(decks); i++) {
        const HouseRules rules = {.decks = decks[i / 8],
                                  .hits_soft_17 = i & 1,
                                  .natural_tenths = PAYS_3_TO_2,
                                  .double_after_split = i >> 1 & 1,
                                  .surrender = i >> 2 & 1,
                                  .peeks = true,
                                  .split_hands = 2 + i % 3};
        const Counts full = counts_of_decks(rules.decks);
        solver_chart(solver, &rules, &full, &chart, false);
        for (int c = 0; c < COUNT_OF(CLAIMS); c++)
            assert_claim(&CLAIMS[c], &chart);
    }
    free(solver);
}

TEST(the_coach_agrees_with_the_example_in_the_head_to_head_help)
{
    const char *out = lines("blackjack --players Ann,Bo --cards T,T,6,7,2,9 --coach mistakes",
                            "deal;hit;hit;stand");
    assert_has(out, "26");
    assert_lacks(out, "Coach");
}

TEST(the_chart_screen_names_the_marked_move_even_if_it_cannot_be_made)
{
    const char *rows[][4] = {
        {"5,6,6,7,2", "4eg", "says double, but you cannot afford it.", "Hit instead."},
        {"8,6,8,7", "4eg", "says split, but you cannot afford it.", "Stand instead."},
        {"A,6,7,7", "4eg", "says double, but you cannot afford it.", "Stand instead."},
        {"2,6,4,7,5", "ehg", "says double, but you may not now.", "Hit instead."},
        {"5,6,6,7,2", "eg", "the chart says double.", "With best play"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        term_start(
            phrase("blackjack --casino --speed off --bankroll 100 --cards %s", rows[i][0]).text);
        term_type(rows[i][1]);
        expect(rows[i][2]);
        expect(rows[i][3]);
        term_quit("\004");
    }
}

TEST(an_option_that_a_simulation_ignores_gets_a_note)
{
    const char *rows[][3] = {
        {"craps --casino --bankroll 200", "--bankroll is ignored", "--trips 2"},
        {"blackjack --casino --bankroll 1000", "without --trips", "--trips 2"},
        {"craps --casino --odds 10", "--odds is", "--strategy pass,pass-odds"},
        {"craps --casino --field 3", "--field is", "--strategy iron-cross"},
        {"craps --rng libc --threads 2", "--threads is", "--rng xoshiro"}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Outcome outcome = shell("felt sim %s --rounds 9 --json", rows[i][0]);
        assert_has(outcome.err, rows[i][1]);
        assert_has(outcome.out, "\"mean\"");
        assert_int_equal(outcome.status, 0);
        lines(phrase("sim %s --rounds 9 %s", rows[i][0], rows[i][2]).text, "");
    }
    const Outcome outcome = shell("mkdir felt; echo 'bankroll = 200' >felt/config; "
                                  "XDG_CONFIG_HOME=$PWD felt sim craps --casino --rolls 9");
    assert_string_equal(outcome.err, "");
}

TEST(a_bet_of_nothing_is_told_the_least_that_would_do)
{
    assert_has(lines("blackjack --casino --min 100", "bet 0"), "at least $100.");
    assert_has(lines("craps --casino --min 100", "bet pass 0"), "at least $100.");
    assert_has(lines("craps --casino --min 100", "bet pass 100;bet pass 0"), "at least $1.");
    assert_has(lines("craps --casino --min 100", "bet hard 4 0"), "at least $1.");
}

#ifdef __linux__

/* The sanitizer cannot start under a limit on address space, but has a limit of its own. */
#ifdef SANITIZED
#define SHORT_OF_MEMORY "ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=50"
#else
#define SHORT_OF_MEMORY "ulimit -v 100000;"
#endif

TEST(running_out_of_memory_is_a_message_and_status_1)
{
    const Outcome outcome = shell(SHORT_OF_MEMORY " felt sim craps --casino --trips 10000000 "
                                                  "--rolls 1 --strategy pass,dont-pass,martingale");
    assert_has(outcome.err, "felt: There is not enough memory");
    assert_int_equal(outcome.status, 1);
}

#ifndef SANITIZED
TEST(running_out_of_memory_gives_the_terminal_back_before_the_message)
{
    shell("echo roll | felt craps --casino --save game; yes '1 work on' | head -4000000 >>game");
    term_shell(80, 24, SHORT_OF_MEMORY " exec felt replay game");
    expect("felt: There is not enough memory");
    assert_int_equal(term_end(), STATUS_FAILED << 8);
    assert_false(term.alternate_screen);
}

TEST(a_thread_that_cannot_be_started_is_a_message_and_status_1)
{
    const Outcome outcome =
        shell(SHORT_OF_MEMORY " felt sim craps --threads 1024 --rounds 1000000000");
    assert_has(outcome.err, "Ask for fewer with --threads.");
    assert_int_equal(outcome.status, 1);
}
#endif

TEST(a_simulation_held_to_one_processor_has_one_worker)
{
    term_shell(80, 24,
               "exec taskset -c $(taskset -cp $$ | sed 's/.*[ ,-]//') "
               "felt sim craps --rounds 1000000000000");
    expect("Ctrl-C stops");
    assert_has(shell("cat /proc/%d/status", term.pid).out, "Threads:\t2\n"); /* One watches. */
    term_quit("\003");
}

#endif
