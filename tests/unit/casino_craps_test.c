#include "felt/craps/system.h"
#include "support.h"

/* The seat's gain in cents, counting what is still staked, after `commands` and then the rest of
 * the rolls. */
static void assert_gain(const char *dice, const char *commands, Money gain, Money staked)
{
    Table *table = table_for("casino-craps", phrase("dice=%s", dice).text);
    const CasinoCraps *craps = table->state;
    play(table, commands);
    while (table->chance.stacked_used < table->setup.dice.count)
        play(table, "roll");
    const Money got = table->game->rules.score(craps, 0) - 1000 * DOLLAR;
    if (got != gain || craps->seats[0].staked != staked)
        fail_msg("%s with %s: gained %d, staked %d\n%s", commands, dice, (int)got,
                 (int)craps->seats[0].staked, story());
}

TEST(line_bets_win_lose_and_push)
{
    assert_gain("56", "bet pass 10", 1000, 0);
    assert_gain("66", "bet pass 10", -1000, 0);
    assert_gain("45,56,11,36", "bet pass 10", 1000, 0);
    assert_gain("45,34", "bet pass 10; roll; !take pass; bet pass 5", -1500, 0);
    assert_gain("12", "bet don't pass 10", 1000, 0);
    assert_gain("66", "bet dont-pass 10", 0, 0);
    assert_gain("56", "bet dont-pass 10", -1000, 0);
    assert_gain("45,34", "bet dont-pass 10; roll; !bet dont-pass 5; !bet pass 5", 1000, 0);
    assert_gain("22,34", "!bet come 10; roll; bet come 10", 1000, 0);
    assert_gain("22,55,46", "roll; bet come 10; roll; !take come 10; !bet come 10 5; bet come 7",
                1000, 700);
    assert_gain("22,66", "roll; bet dont-come 10", 0, 0);
    assert_gain("22,55,46", "roll; bet dont-come 10", -1000, 0);
    assert_gain("22,55,16", "roll; bet dont-come 10", 1000, 0);
}

TEST(bets_on_each_number_win_and_lose)
{
    const char *rolls[] = {"13", "14", "15", "26", "36", "46"};
    const struct {
        const char *word;
        Money wins[3];
    } bets[] = {
        {"place", {10800, 8400, 7000}}, {"buy", {11700, 8700, 6900}}, {"lay", {2850, 3800, 4750}}};
    const Money odds[] = {12000, 9000, 7200};
    const Money laid[] = {3000, 4000, 5000};
    for (int box = 0; box < COUNT_OF(rolls); box++) {
        const int n = totals_at(USUAL_BOXES, box);
        const int tier = min32(box, 5 - box);
        const char *r = rolls[box];
        for (int i = 0; i < COUNT_OF(bets); i++) {
            const Phrase bet = phrase("work on; bet %s %d 60", bets[i].word, n);
            assert_gain(i < 2 ? r : "34", bet.text, bets[i].wins[tier], 6000);
            assert_gain(i < 2 ? "34" : r, bet.text, -6000, 0);
        }
        assert_gain(phrase("%s,%s", r, r).text, "bet pass 20; roll; bet odds 60", 2000 + odds[tier],
                    0);
        assert_gain(phrase("%s,34", r).text, "bet pass 20; roll; bet odds 60", -8000, 0);
        assert_gain(phrase("%s,34", r).text,
                    "bet dont-pass 10; roll; !bet dont-odds 61; bet dont-odds 60",
                    1000 + laid[tier], 0);
        assert_gain(phrase("%s,%s", r, r).text, "bet dont-pass 10; roll; bet dont-odds 60", -7000,
                    0);
        const char *point = box == 0 ? "55" : "22";
        const Phrase come = phrase("roll; bet come 20; roll; bet come odds %d 60", n);
        const Phrase dont = phrase("roll; bet dont-come 10; roll; bet dont-come-odds %d 60", n);
        assert_gain(phrase("%s,%s,%s", point, r, r).text, come.text, 2000 + odds[tier], 0);
        assert_gain(phrase("%s,%s,34", point, r).text, come.text, -8000, 0);
        assert_gain(phrase("%s,%s,%s,34", point, r, point).text, come.text, -2000, 0);
        assert_gain(phrase("%s,%s,%s,34", point, r, point).text, dont.text, 1000 + laid[tier], 0);
        assert_gain(phrase("%s,%s,%s", point, r, r).text, dont.text, -7000, 0);
    }
}

TEST(one_roll_bets_pay_on_every_roll_as_the_rules_say)
{
    /* The gain in dollars on $20, for each total from 2 to 12. */
    const struct {
        const char *word;
        int gains[11];
    } bets[] = {
        {"field", {40, 20, 20, -20, -20, -20, -20, 20, 20, 20, 40}},
        {"any-seven", {-20, -20, -20, -20, -20, 80, -20, -20, -20, -20, -20}},
        {"any-craps", {140, 140, -20, -20, -20, -20, -20, -20, -20, -20, 140}},
        {"two", {600, -20, -20, -20, -20, -20, -20, -20, -20, -20, -20}},
        {"three", {-20, 300, -20, -20, -20, -20, -20, -20, -20, -20, -20}},
        {"eleven", {-20, -20, -20, -20, -20, -20, -20, -20, -20, 300, -20}},
        {"twelve", {-20, -20, -20, -20, -20, -20, -20, -20, -20, -20, 600}},
        {"horn", {135, 60, -20, -20, -20, -20, -20, -20, -20, 60, 135}},
        {"world", {104, 44, -20, -20, -20, 0, -20, -20, -20, 44, 104}},
        {"ce", {60, 60, -20, -20, -20, -20, -20, -20, -20, 140, 60}},
    };
    for (int i = 0; i < DICE_OUTCOMES; i++) {
        const Dice dice = dice_outcome(i);
        const Phrase roll = phrase("%d%d", dice.first, dice.second);
        for (int b = 0; b < COUNT_OF(bets); b++)
            assert_gain(roll.text, phrase("bet %s 20", bets[b].word).text,
                        bets[b].gains[dice_total(dice) - 2] * DOLLAR, 0);
        assert_gain(roll.text, phrase("bet hop %d%d 1", dice.second, dice.first).text,
                    dice.first == dice.second ? 3000 : 1500, 0);
        assert_gain(roll.text, "bet hop 25 1", dice.first * dice.second == 10 ? 1500 : -100, 0);
    }
}

TEST(hard_big_and_side_bets_win_and_lose)
{
    assert_gain("22,22,55,33,44",
                "bet hard 4 1; bet hard 10 1; bet hard 6 1; bet hard 8 1; work on", 3900, 400);
    assert_gain("45,13,34", "bet hard 4 1; bet hard 6 1", -200, 0);
    assert_gain("34,13", "bet hard 4 1; bet place 4 5; bet buy 4 5", 0, 1100);
    assert_gain("45,22,34", "work off; bet hard 4 1; bet place 4 5", 0, 600);
    assert_gain("15,26", "bet big 6 5; bet big 8 5", 1000, 1000);
    assert_gain("34", "bet big 6 5", -500, 0);
    assert_gain("11,12,13,14,15", "bet small 1; roll; !take small; !bet small 1", 3000, 0);
    assert_gain("26,36,46,56,66,16", "bet tall 1; bet all 1", 2900, 0);
    assert_gain("11,12,13,14,15,26,36,46,56,66", "bet all 1", 15000, 0);
    assert_gain("34,13,13,14,14,13,13,15,15,26,34", "bet fire 1; roll; !bet fire 1", -100, 0);
    assert_gain("13,13,14,14,15,15,26,26,36,34", "bet fire 1", 2400, 0);
    assert_gain("13,13,14,14,15,15,26,26,36,36,46,34", "bet fire 1", 24900, 0);
    assert_gain("13,13,14,14,15,15,26,26,36,36,46,46", "bet fire 1", 99900, 0);
}

TEST(winnings_and_commissions_round_down_to_the_cent)
{
    assert_gain("15", "work on; bet place 6 5", 583, 500);
    assert_gain("34", "bet lay 5 5", 333 - 16, 500);
}

TEST(a_bad_stake_is_refused_with_the_limit)
{
    Table *table = table_for("casino-craps", "bankroll=100 min=10 max=200 odds=2 dice=22");
    const char *cases[][2] = {{"0", "at least $10."},
                              {"-5", "at least $10."},
                              {"10.50", "whole dollars"},
                              {"9", "$10"},
                              {"201", "$200"},
                              {"101", "$100"},
                              {"99999999999999999999", "$1,000,000,000"},
                              {"lots", "not an amount"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play(table, phrase("!bet pass %s", cases[i][0]).text);
        assert_has(last_refusal(), cases[i][1]);
    }
    play(table, "!bet place 7 10; !bet hard 5 1; !bet hop 17 1; !bet; !take; !seat 2; !rebuy; bet "
                "pass $10; roll; !bet odds 21");
    assert_has(last_refusal(), "at most $20");
}

TEST(undo_and_again_and_shrinking_dont_bets)
{
    assert_gain("22,11", "bet dont-pass 20; roll; bet dont-odds 120; take dont-pass 10", 0, 7000);
    assert_gain("22,11", "bet dont-pass 20; roll; bet dont-odds 120; take dont-pass; undo", 0,
                14000);
    Table *table = table_for("casino-craps", "dice=22,34");
    play(table, "!again; bet pass 10; roll; bet odds 10; bet field 5; bet place 6 6; roll; !undo; "
                "again; !again");
    assert_int_equal(((CasinoCraps *)table->state)->seats[0].staked, 2100);
    play(table, "undo; !undo");
    for (int i = 0; i < UNDO_DEPTH + 9; i++)
        play(table, "bet two 1");
    for (int i = 0; i < UNDO_DEPTH; i++)
        play(table, "undo");
    play(table, "!undo");
    assert_int_equal(((CasinoCraps *)table->state)->seats[0].staked, 900);
}

static bool read_record(Verb verb, Phrase text, Action *action)
{
    const Words words = words_split(text.text);
    *action = action_by(0, verb);
    return CASINO_CRAPS_GAME.words.read_record(&words, action, &(Phrase){0});
}

TEST(a_record_is_read_only_as_it_is_written)
{
    Action read;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        const Action actions[] = {craps_bet(0, spot, STAKE_LIMIT), craps_take(0, spot, 6 * DOLLAR),
                                  craps_take(0, spot, TAKE_ALL)};
        for (int i = 0; i < COUNT_OF(actions); i++) {
            assert_true(read_record(actions[i].verb,
                                    CASINO_CRAPS_GAME.words.write_record(actions[i]), &read));
            assert_int_equal(read.choice, spot);
            assert_int_equal(read.amount, actions[i].amount);
        }
    }
    assert_true(read_record(VERB_BET, phrase("Dont-Pass   $5"), &read));
    const char *others[] = {"",
                            "$5",
                            "pass",
                            "pass 5",
                            "pass $0",
                            "pass $5.00",
                            "pass $5 $5",
                            "yo $5",
                            "dontpass $5",
                            "come odds 6 $5",
                            "hop 32 $1",
                            "place $5",
                            "place 06 $6",
                            "place 7 $5",
                            "pass $1000000000001",
                            "place 8,6 $6",
                            "place 6,6 $6",
                            "inside 6 $22",
                            "odds max",
                            "odds 0x",
                            "put 06 $5"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(read_record(VERB_BET, phrase("%s", others[i]), &read));
}

TEST(people_read_labels_where_files_have_tokens)
{
    play(table_for("casino-craps", "dice=22"),
         "bet dont-pass 5; roll; bet dont-odds 6; bet ce 2; bet hop 32 1");
    assert_has(story(),
               "$6 on don't pass odds\nPlayer bets $2 on C & E\nPlayer bets $1 on hop 2-3");
    assert_string_equal(CASINO_CRAPS_GAME.words.spot_token(SPOT_HOP_23).text, "hop 23");
}

/* The fractions follow from the rules by arithmetic; the side bets' from a separate model. */
TEST(house_edges_are_exact)
{
    const CrapsRules usual = {.field_twelve = 2};
    const struct {
        int spot;
        double edge;
    } edges[] = {{SPOT_PASS, 7. / 495},    {SPOT_COME, 7. / 495},      {SPOT_DONT_PASS, 3. / 220},
                 {SPOT_COME_ODDS_4, 0},    {SPOT_DONT_COME_ODDS_5, 0}, {SPOT_PLACE_4, 1. / 15},
                 {SPOT_PLACE_5, 1. / 25},  {SPOT_PLACE_6, 1. / 66},    {SPOT_BUY_4, 1. / 60},
                 {SPOT_BUY_5, 1. / 50},    {SPOT_LAY_6, 1. / 44},      {SPOT_FIELD, 1. / 18},
                 {SPOT_HARD_4, 1. / 9},    {SPOT_HARD_6, 1. / 11},     {SPOT_BIG_6, 1. / 11},
                 {SPOT_ANY_SEVEN, 1. / 6}, {SPOT_CE, 1. / 9},          {SPOT_TWO, 5. / 36},
                 {SPOT_HOP_12, 1. / 9},    {SPOT_HORN, 1. / 8},        {SPOT_WORLD, 2. / 15}};
    for (int i = 0; i < COUNT_OF(edges); i++)
        assert_near(bet_edge(edges[i].spot, POINT_OFF, &usual), edges[i].edge, 1e-14);
    assert_near(bet_edge(SPOT_FIELD, POINT_OFF, &(CrapsRules){.field_twelve = 3}), 1. / 36, 1e-14);
    assert_near(bet_edge(SPOT_FIRE, POINT_OFF, &usual), 0.207628, 1e-6);
    assert_near(bet_edge(SPOT_TALL, POINT_OFF, &usual), 0.183029, 1e-6);
    assert_near(bet_edge(SPOT_ALL, POINT_OFF, &usual), 0.206087, 1e-6);
}

static void assert_books_balance(const CasinoCraps *craps, int seat, Money ledger)
{
    const CrapsSeat *own = &craps->seats[seat];
    Money staked = 0;
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        staked += own->stakes[spot];
        if (own->stakes[spot] < 0 || spots_have(own->up, spot) != (own->stakes[spot] > 0) ||
            (own->stakes[spot] > 0 && BETS[spot].flags & IS_ODDS &&
             own->stakes[spot] > casino_craps_most(craps, seat, spot)))
            fail_msg("%s is wrong", bet_token(spot).text);
    }
    assert_int_equal(staked, own->staked);
    assert_true(craps->bank.bankrolls[seat] >= 0);
    assert_int_equal(craps->bank.bankrolls[seat] + staked, 300 * DOLLAR + ledger);
}

static Spot line_or_odds(Rng *rng)
{
    for (;;) {
        const Spot spot = rng_below(rng, SPOT_COUNT);
        if (BETS[spot].kind == BET_LINE || BETS[spot].flags & (IS_ODDS | TAKES_ODDS))
            return spot;
    }
}

TEST(money_is_conserved_and_odds_keep_their_flat_bet)
{
    Money ledger[MAX_SEATS] = {0};
    Rng rng = rng_seeded(4);
    Table *table = table_for("casino-craps", "seed=4 players=A,B,C bankroll=300 max=100");
    const CasinoCraps *craps = table->state;
    table->front_end = (Listener){add_to_ledger, ledger};
    for (int accepted = 0; accepted < 120000;) {
        Action action = random_action(table, &rng);
        if (rng_below(&rng, 2) == 0)
            action = craps_bet(table_turn(table), line_or_odds(&rng),
                               (rng_below(&rng, 30) + 1) * DOLLAR);
        const CasinoCraps *before = NULL;
        static CasinoCraps copy;
        if (action.verb == VERB_ROLL && accepted % 16 == 0)
            before = memcpy(&copy, craps, sizeof copy);
        const Money had = ledger[0];
        accepted += !refused(table_play(table, action));
        if (before != NULL)
            assert_int_equal(ledger[0] - had, casino_craps_preview(before, 0, craps->dice));
        for (int seat = 0; seat < 3; seat++)
            assert_books_balance(craps, seat, ledger[seat]);
    }
}
