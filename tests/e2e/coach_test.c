#include "term.h"

TEST(odds_come_as_tables_and_as_json)
{
    assert_near(json_number(lines("odds craps --json", ""), "win"), 244.0 / 495, 1e-11);
    assert_has(lines("odds craps --casino --json", ""),
               "{\"bet\": \"place 6\", \"pays\": \"7:6\", \"house_edge\": 0.01515151515");
    assert_near(
        json_number(lines("odds blackjack --hand K,7 --against 10,6 --seen '' --json", ""), "hit"),
        -0.454295032, 1e-8);
    const char *out = lines("odds blackjack --casino --decks 1 --hand T6 --against T --json", "");
    assert_has(out, "\"surrender\": -0.5, \"best\": \"surrender\"");
    assert_lacks(out, "split");
    assert_has(lines("odds blackjack --casino", ""),
               "\n11     D   D   D   D   D   D   D   D   D   H\n");
}

TEST(impossible_cards_are_a_wrong_call)
{
    const char *calls[][2] = {{"--hand AA --against AAA", "name A 5 times"},
                              {"--hand T6", "--against"},
                              {"--hand TX --against 22", "'TX' is not a list"},
                              {"--hand TT5 --against 22", "finished"},
                              {"--casino --hand TT5 --against 2", "bust"},
                              {"--casino --hand T5 --against 22", "one card"},
                              {"--casino --hand T5 --against 2 --stood", "does not apply"}};
    for (int i = 0; i < COUNT_OF(calls); i++) {
        const Outcome outcome = shell("felt odds blackjack %s", calls[i][0]);
        assert_has(outcome.err, calls[i][1]);
        assert_int_equal(outcome.status, 2);
    }
}

TEST(the_coach_is_off_at_first_and_has_three_settings)
{
    term_start("blackjack --casino --decks 1 --no-surrender --speed off --cards T,T,6,7");
    term_type("4e");
    expect("you have 16");
    assert_lacks(term_screen(), "Coach");
    term_type("c");
    expect("▸ hit");
    expect("-0.507");
    expect("count -1, true -2");
    term_type("g");
    expect("You have 16 against 10: the chart says hit.");
    term_type(ENTER "c");
    expect("only after a mistake");
    term_settle();
    assert_lacks(term_screen(), "-0.507");
    term_type("s");
    expect("On 16 against a 10, hit, because");
    expect("0 / 1");
    term_quit("qq");
}

TEST(accuracy_is_kept_in_the_statistics_and_across_a_resume)
{
    term_start("blackjack --players Ann,Bo --seed 42 --speed off");
    term_type("es");
    expect("▸ Bo to play");
    term_quit("q");
    lines("resume", "show");
    const char *json = lines("stats --json", "");
    assert_int_equal(json_number(json, "decisions"), 1);
    assert_int_equal(json_number(json, "mistakes") > 0, json_number(json, "mistake_cost") > 0);
    assert_has(lines("stats", ""), "Decisions");
}

TEST(only_peek_tells_a_hole_card_in_line_mode)
{
    const Phrase call = phrase("blackjack --json --hole --seed 1 --coach always --cards");
    static Buffer first;
    buffer_add(
        &first, "%s",
        lines(phrase("%s KS,9H,6D,7C,8S,2S", call.text).text, "deal;hint;show;hit;hit;stand"));
    assert_string_equal(buffer_text(&first), lines(phrase("%s 2C,AH,6D,7C,8S,2S", call.text).text,
                                                   "deal;hint;show;hit;hit;stand"));
    const char *out = lines(phrase("%s KS,9H,6D,7C", call.text).text, "peek;deal;peek");
    assert_has(out, "\"ok\": false");
    assert_has(out, "\"card\": \"KS\", \"total\": 16");
    assert_has(last_state(out), "[\"??\", \"6D\"]");
}

TEST(after_a_peek_the_coach_still_gives_no_hole_card_away)
{
    const char *call = "blackjack --json --hole --seed 1 --coach always --players Ann,Bo --cards";
    static Buffer replies[2];
    for (int i = 0; i < 2; i++) {
        const char *out = lines(phrase("%s %s,9H,9C,2D,3S,2H", call, i ? "KS" : "2S").text,
                                "deal;peek;hit;hit;hint;stand");
        buffer_add(&replies[i], "%s", strchr(strstr(out, "your hidden card"), '\n'));
    }
    assert_string_equal(buffer_text(&replies[0]), buffer_text(&replies[1]));
    const char *out = lines(phrase("%s KS,9H,9C,2D,3S", call).text, "deal;hit;stand;stand");
    assert_has(strstr(out, "\"judged\""), "Coach, to Ann: On ");
    assert_has(strstr(out, "\"judged\""), "Coach, to Bo: On 11, hit, because");
}

TEST(mistakes_with_a_hole_card_wait_for_the_end_of_the_round)
{
    term_start("blackjack --hole --players Ann,Bo --speed off --seed 3");
    term_type("eh");
    expect("Bo, you show");
    term_quit("q");
    assert_int_equal(json_number(lines("stats --json", ""), "decisions"), 0);
    lines("resume", "show");
    assert_int_equal(json_number(lines("stats --json", ""), "decisions"), 0);
    lines("resume", "stand;stand");
    assert_int_equal(json_number(lines("stats --json", ""), "decisions"), 2);

    term_start(
        "blackjack --hole --players Ann,Bo --speed off --coach mistakes --cards K,K,Q,Q,2,3");
    term_type("edjfk");
    expect("Coach, to Ann: On ");
    expect("Coach, to Bo: On ");
    term_quit("q");
}

TEST(a_game_left_in_a_hole_round_is_still_the_latest)
{
    term_start("blackjack --hole --players Ann,Bo --speed off --seed 3 --save duel");
    term_type("e");
    expect("Ann, you show");
    term_quit("q");
    term_start("craps --speed off");
    term_type("r");
    expect("rolled");
    term_quit("q");
    lines("resume duel", "hit");
    assert_has(lines("resume --json", ""), "\"game\": \"blackjack\"");
}

TEST(an_estimate_claims_no_certainty)
{
    const char *out = lines("blackjack --hole --players Ann,Bo --cards KS,9H,6C,2D,QS,2H",
                            "deal;hit;hit;peek;hint");
    assert_has(out, "can win only if the other busts by more");
}

TEST(with_the_shoe_empty_the_chance_to_bust_is_that_of_the_discards)
{
    const char *out =
        lines("blackjack --casino --decks 1 --penetration 90 --players A,B,C,D --seed 154",
              "deal;hit;hit;hit;hit;hit;hit;hit;deal;hit;hit;hit;deal;deal;hit;hit;hint");
    assert_has(out, "a card busts you 50%");
}

TEST(a_craps_bet_is_graded_only_once_the_dice_roll_on_it)
{
    term_start("craps --casino --speed off --coach mistakes --seed 1");
    term_type("\t" ENTER);
    expect("the house edge on hard 4 is 11.1%: that costs $0.56");
    term_type("u" DOWN "3" ENTER "t10" ENTER "r");
    expect("0 / 1");
    term_quit("\004");
    assert_int_equal(json_number(lines("stats --json", ""), "mistake_cost"), 909091);
}

TEST(a_peek_is_hidden_again_before_the_turn_passes)
{
    term_start(
        "blackjack --hole --players Ann,Bo --speed off --coach always --cards KS,9H,6D,7C,8S");
    term_type("e");
    expect("Ann, you show 6");
    expect("Peek to see advice");
    term_type("v");
    expect("Coach, estimating");
    term_type("h");
    expect("Ann shows 14. Bo, you show 7");
    term_settle();
    assert_lacks(term_screen(), "bust");
    assert_lacks(term_screen(), "(o o)");
    term_type("kf");
    expect("16 beats a bust 24");
    term_quit("q");

    term_start("blackjack --hole --players Ann,cpu --speed off --cards KS,9H,6D,7C");
    term_type("e");
    expect("CPU shows 7. Ann, you have 16");
    term_quit("q");
}

#define LAST_ROLL "craps --casino --tournament 1 --players Ann,Bo --seed 1"

TEST(on_the_last_roll_a_hint_gives_chances_and_what_each_bet_covers)
{
    const char *out = lines(LAST_ROLL " --json", "bet pass 100;done;bet pass 5;hint");
    assert_has(out, "\"best\": \"bet lay 4 201\"");
    assert_near(json_number(out, "bet lay 4 201"), 20.5 / 36, 1e-9);
    assert_has(out, "\"made\": [{\"seat\": 0, \"chance\": ");
    out = lines(LAST_ROLL, "bet pass 100;done;bet pass 5;done;hint");
    assert_has(out, "\nAnn, as bet: 56%. You win on 7 or 11");
    assert_has(out, "\nBo, as bet: 44%.");
}

TEST(before_the_last_round_a_hint_suggests_a_bet_with_no_value)
{
    assert_has(lines("craps --casino --tournament 3 --players Ann,Bo --json", "hint"),
               "\"best\": \"bet pass 5\", \"exact\": true, \"values\": {}");
}

TEST(a_lost_chance_is_a_mistake_that_costs_no_dollars_and_is_replayed)
{
    lines(LAST_ROLL " --coach mistakes --save game", "bet pass 100;done;bet pass 5;done");
    assert_has(shell("cat game").out, "\ngrade 2 -1\n");
    assert_has(lines("replay game", ""),
               "Coach, to Bo: Those bets left your chance of winning at 44%");

    term_start(LAST_ROLL " --speed off --coach always");
    expect("Chance of winning");
    term_type("/pass 100" ENTER "g");
    expect("Ann, as bet");
    term_type("/pass 5" ENTER);
    expect("▸ lay 4 $201");
    term_type("g");
    expect("Coach, to Bo: Those bets left");
    term_quit("\004");
    const char *stats = strstr(lines("stats --json", ""), "\"Bo\"");
    assert_int_equal(json_number(stats, "mistakes"), 1);
    assert_int_equal(json_number(stats, "mistake_cost"), 0);
}
