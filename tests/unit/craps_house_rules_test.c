#include "felt/craps/system.h"
#include "support.h"

static const CasinoCraps *played(const char *options, const char *commands)
{
    Table *table = table_for("casino-craps", options);
    play(table, commands);
    return table->state;
}

/* In cents, from a bankroll of $1,000. */
static void assert_chips(const char *options, const char *commands, Money gain, Money staked)
{
    const CasinoCraps *craps = played(options, commands);
    const Money got = craps->bank.bankrolls[0] + craps->seats[0].staked - 1000 * DOLLAR;
    if (got != gain || craps->seats[0].staked != staked)
        fail_msg("%s with %s: gained %d, staked %d\n%s", commands, options, (int)got,
                 (int)craps->seats[0].staked, story());
}

TEST(crapless_points_pay_their_true_odds)
{
    assert_chips("crapless dice=34", "bet pass 10; roll", 1000, 0);
    assert_chips("crapless dice=11,11", "bet pass 10; roll; !bet odds 11; bet odds 10; roll", 7000,
                 0);
    assert_has(story(), "Two, mark the two");
    assert_has(story(), "Winner, winner, two!");
    assert_chips("crapless dice=56,56", "bet pass 10; roll; !bet odds 21; bet odds 20; roll", 7000,
                 0);
    assert_chips("crapless dice=56,34", "bet pass 10; roll; roll", -1000, 0);
    assert_chips("crapless dice=22,66,66", "roll; bet come 5; roll; bet come-odds 12 5; roll", 3500,
                 0);
    assert_chips("crapless dice=22,12,66", "roll; bet place 3 8; bet place 12 6; roll; roll", 5500,
                 1400);
    assert_chips("crapless dice=22,11", "roll; bet buy 2 20; roll", 11900, 2000);
}

TEST(a_table_refuses_the_spots_that_it_lacks)
{
    played("crapless dice=11", "!bet dont-pass 5; !bet fire 1; roll; !bet dont-come 5; "
                               "!bet dont-odds 5; !bet lay 4 40");
    assert_has(last_refusal(), "no don't, lay or fire bet");
    played("seed=1", "!bet buy 11 20; !bet place 2 10");
    assert_has(last_refusal(), "4, 5, 6, 8, 9");
}

TEST(an_up_front_commission_follows_the_stake)
{
    const char *const rules = "commission=up-front dice=33,22,34";
    assert_chips(rules, "bet buy 4 25", 0, 2625);
    assert_chips(rules, "bet buy 4 25; take buy 4 5", 0, 2100);
    assert_chips(rules, "bet buy 4 25; bet buy 4 15; undo; undo", 0, 0);
    assert_chips(rules, "roll; bet buy 4 25; roll", 4875, 2625);
    assert_chips(rules, "roll; bet buy 4 25; roll; roll", 2250, 0);
    assert_chips(rules, "roll; bet lay 4 40; roll", -4100, 0);
    assert_chips(rules, "bet lay 5 10", 0, 1033);
    const CasinoCraps *craps = played("commission=up-front bankroll=20", "!bet buy 4 20");
    assert_has(last_refusal(), "$21");
    assert_int_equal(casino_craps_offer(craps, 0, SPOT_BUY_4, 100 * DOLLAR), 19 * DOLLAR);
}

TEST(whole_dollars_round_winnings_and_commissions_down)
{
    assert_chips("whole-dollars dice=22,33", "roll; bet place 6 5; roll", 500, 500);
    assert_chips("whole-dollars dice=33,22", "roll; bet buy 4 39; roll", 7700, 3900);
    assert_chips("whole-dollars dice=33,22", "roll; bet buy 4 5; roll", 900, 500);
    assert_chips("whole-dollars min=1 dice=34", "bet lay 4 1; roll", 0, 100);
    assert_chips("whole-dollars commission=up-front", "bet buy 4 5; bet lay 4 79", 0, 8600);
}

TEST(odds_may_be_three_or_twenty_times)
{
    assert_chips("odds=3 dice=33", "bet pass 5; roll; !bet odds 16; bet odds 15", 0, 2000);
    assert_chips("odds=20 dice=22", "bet dont-pass 5; roll; !bet dont-odds 201; bet dont-odds 200",
                 0, 20500);
}

static void assert_staked_is_the_outlay(const CasinoCraps *craps)
{
    Money outlay = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        outlay += bet_outlay(spot, craps->seats[0].stakes[spot], &craps->rules);
        assert_true(craps->seats[0].stakes[spot] == 0 || spot_is_offered(spot, &craps->rules));
    }
    assert_int_equal(craps->seats[0].staked, outlay);
    assert_true(craps->bank.bankrolls[0] >= 0);
    assert_true(!craps->rules.whole_dollars || craps->bank.bankrolls[0] % DOLLAR == 0);
}

TEST(in_every_mix_of_rules_a_roll_pays_what_was_previewed)
{
    static CasinoCraps before;
    Rng rng = rng_seeded(15);
    for (int mix = 0; mix < 8; mix++) {
        Table *table =
            table_for("casino-craps",
                      phrase("seed=3 min=1 bankroll=200%s%s%s", mix & 1 ? " crapless" : "",
                             mix & 2 ? " whole-dollars" : "", mix & 4 ? " commission=up-front" : "")
                          .text);
        const CasinoCraps *craps = table->state;
        for (int step = 0; step < 6000; step++) {
            const Spot spot = rng_below(&rng, SPOT_COUNT);
            const Money amount = (rng_below(&rng, 45) + 1) * DOLLAR;
            table_play(table, action_by(0, VERB_REBUY));
            before = *craps;
            table_play(table, step % 3 ? craps_bet(0, spot, amount) : craps_take(0, spot, amount));
            Money expected = table->game->rules.score(&before, 0);
            if (step % 8 == 0) {
                before = *craps;
                table_play(table, action_by(0, VERB_ROLL));
                expected += casino_craps_preview(&before, 0, craps->dice);
            }
            assert_int_equal(table->game->rules.score(craps, 0), expected);
            assert_staked_is_the_outlay(craps);
        }
    }
}

/* The fractions are worked out from the rules, without the code that settles bets. */
TEST(edges_follow_the_house_rules)
{
    const CrapsRules crapless = {.crapless = true};
    const CrapsRules up_front = {.commission_up_front = true};
    const CrapsRules whole = {.whole_dollars = true};
    assert_near(bet_edge(SPOT_PASS, POINT_OFF, &crapless), 373. / 6930, 1e-14);
    assert_near(bet_edge(SPOT_COME, 4, &crapless), 0.0538240, 5e-8);
    assert_near(bet_edge(SPOT_PLACE_2, POINT_OFF, &crapless), 1. / 14, 1e-14);
    assert_near(bet_edge(SPOT_PLACE_11, POINT_OFF, &crapless), 1. / 16, 1e-14);
    assert_near(bet_edge(SPOT_BUY_12, POINT_OFF, &crapless), 1. / 140, 1e-14);
    assert_near(bet_edge(SPOT_BUY_6, POINT_OFF, &up_front), 1. / 21, 1e-14);
    assert_near(bet_edge(SPOT_LAY_4, POINT_OFF, &up_front), 1. / 41, 1e-14);
    assert_near(bet_edge(SPOT_BUY_4, POINT_OFF, &whole), 1. / 60, 1e-14);
    assert_near(bet_edge_at(SPOT_BUY_4, 25 * DOLLAR, POINT_OFF, &whole), 1. / 75, 1e-14);
    assert_near(bet_edge_at(SPOT_PLACE_6, 5 * DOLLAR, POINT_OFF, &whole), 1. / 11, 1e-14);
}

TEST(the_edge_a_roll_divides_by_the_rolls_to_a_decision)
{
    const CrapsRules usual = {.field_twelve = 2};
    assert_near(bet_edge_a_roll(SPOT_PASS, &usual), 7. / 495 * 165 / 557, 1e-14);
    assert_near(bet_edge_a_roll(SPOT_PLACE_6, &usual), 1. / 216, 1e-14);
    assert_near(bet_edge_a_roll(SPOT_HARD_4, &usual), 1. / 36, 1e-14);
    assert_near(bet_edge_a_roll(SPOT_FIELD, &usual), 1. / 18, 1e-14);
    assert_near(bet_edge_a_roll(SPOT_ODDS, &usual), 0, 1e-14);
    /* Any 7 ends it, and a win only ends it sooner: 6 rolls, less 6 for each chance of a win. */
    const double small = bet_edge(SPOT_SMALL, POINT_OFF, &usual);
    assert_near(bet_edge_a_roll(SPOT_SMALL, &usual), small / (6 - 6 * (1 - small) / 31), 1e-12);
    /* Likewise a hand of 1671/196 rolls, which six points, at 0.000162435, cut short by a hand. */
    assert_near(bet_edge_a_roll(SPOT_FIRE, &usual), 0.207628 / (1671. / 196 * (1 - 0.000162435)),
                2e-7);
}

TEST(odds_dilute_the_edge_on_the_line)
{
    /* The mean odds staked for each flat bet. */
    const struct {
        int32_t multiple;
        double taken, laid, crapless;
    } odds[] = {{1, 2. / 3, 1, 5. / 6},
                {3, 2, 3, 2.5},
                {20, 40. / 3, 20, 50. / 3},
                {ODDS_345, 25. / 9, 4, 55. / 18}};
    for (int i = 0; i < COUNT_OF(odds); i++) {
        CrapsRules rules = {.odds_multiple = odds[i].multiple};
        assert_near(bet_edge_with_odds(SPOT_PASS, &rules), 7. / 495 / (1 + odds[i].taken), 1e-14);
        assert_near(bet_edge_with_odds(SPOT_DONT_COME, &rules), 3. / 220 / (1 + odds[i].laid),
                    1e-14);
        rules.crapless = true;
        assert_near(bet_edge_with_odds(SPOT_COME, &rules), 373. / 6930 / (1 + odds[i].crapless),
                    1e-14);
    }
}
