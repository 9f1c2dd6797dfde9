/* Casino blackjack's house rules: at the table, and in the solver. */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/side_bets.h"
#include "felt/table/tally.h"
#include "support.h"

static Money gain_after(const char *options, const char *commands)
{
    Table *table = table_for("casino-blackjack", options);
    play(table, "bet 10; deal");
    play(table, commands);
    assert_int_equal(((CasinoBlackjack *)table->state)->phase, ROUND_BETTING);
    return table->game->rules.score(table->state, 0) / DOLLAR - 1000;
}

TEST(only_the_named_hard_totals_double)
{
    assert_int_equal(gain_after("double=9-11 cards=5,6,4,T,T,T", "double down"), 20);
    assert_int_equal(gain_after("double=10-11 cards=5,6,4,T,T", "!double; stay"), 10);
    assert_int_equal(gain_after("double=9-11 cards=A,6,8,T,T", "!double; stand"), 10);
    assert_int_equal(
        gain_after("double=10-11 cards=4,6,4,T,5,6,T,T", "split; !double; stand; double"), 30);
}

static Money side_gain_of(const char *options)
{
    Table *table = table_for("casino-blackjack", options);
    play(table, "side 1; deal");
    return ((CasinoBlackjack *)table->state)->seats[0].side_gain / DOLLAR;
}

TEST(side_bets_pay_by_their_tables_before_any_decision)
{
    assert_int_equal(side_gain_of("side-bet=pairs cards=8S,AD,8S,KD"), 25);
    assert_int_equal(side_gain_of("side-bet=pairs early-surrender cards=8H,AD,8D,KD"), 12);
    assert_int_equal(side_gain_of("side-bet=pairs no-peek cards=8S,AD,8H"), 6);
    assert_int_equal(side_gain_of("side-bet=pairs cards=KS,5D,QS,5C"), -1);
    assert_int_equal(side_gain_of("side-bet=21+3 cards=QS,AD,KH,5C"), 9);
    assert_int_equal(side_gain_of("side-bet=21+3 no-peek cards=2S,AD,3H"), 9);
    assert_int_equal(side_gain_of("side-bet=21+3 cards=2S,AD,KH,3C"), -1);
    assert_int_equal(side_gain_of("side-bet=21+3 cards=2S,9S,KS,3C"), 9);
    assert_int_equal(side_gain_of("side-bet=21+3 bankroll=5 cards=2S,9S,KS,3C"), 0);
    assert_non_null(strstr(story(), "too little left"));
    play(table_for("casino-blackjack", ""), "!side 5");
    play(table_for("casino-blackjack", "side-bet=pairs cards=5,6,4,T"),
         "!side 5001; !side 1.50; !side; side 5000; side 0; deal; !side 5");
}

TEST(side_bets_have_the_published_edges)
{
    const double edges[][2] = {[SIDE_BET_PAIRS] = {0.061093248, 0.040963855},
                               [SIDE_BET_21_PLUS_3] = {0.032385724, 0.027360277}};
    for (int bet = SIDE_BET_PAIRS; bet < SIDE_BET_COUNT; bet++)
        for (int i = 0; i < 2; i++) {
            const double gap = edges[bet][i] - side_bet_full_edge(&(HouseRules){.decks = 6 + 2 * i,
                                                                                .side_bet = bet});
            assert_true(gap > -1e-9 && gap < 1e-9);
        }
}

TEST(the_coach_values_a_side_bet_by_the_cards_that_are_left)
{
    CasinoBlackjack game = {
        .bank.seat_count = 1, .rules = {.decks = 6, .side_bet = SIDE_BET_PAIRS}, .shoe = {{3}, 3}};
    Phrase outlook = phrase_empty();
    side_bet_add_outlook(&game, &outlook);
    assert_non_null(strstr(outlook.text, "wins $2"));
    game.shuffle_due = true;
    side_bet_add_outlook(&game, &outlook);
    assert_non_null(strstr(outlook.text, "loses $6.11"));
}

TEST(side_bets_keep_the_books_and_are_no_hands)
{
    Rng rng = rng_seeded(5);
    Money ledger[MAX_SEATS] = {0};
    Table *table = table_for("casino-blackjack",
                             "side-bet=21+3 decks=1 penetration=90 bankroll=100 players=A,B,C,D");
    table->recorder = (Listener){add_to_ledger, ledger};
    for (int i = 0; i < 20000; i++) {
        table_play(table, random_action(table, &rng));
        for (int seat = 0; seat < BLACKJACK_SEATS; seat++) {
            assert_int_equal(table->game->rules.score(table->state, seat),
                             100 * DOLLAR + ledger[seat]);
            assert_true(((CasinoBlackjack *)table->state)->bank.bankrolls[seat] >= 0);
        }
    }
    static Tally tally;
    static const Events lost = {
        {{.kind = EVENT_LOST, .is_side = true, .amount = -DOLLAR, .stake = DOLLAR}}, 1};
    tally_add(&tally, 1, &lost);
    assert_int_equal(tally.seats[0].lost, 0);
    assert_int_equal(tally.seats[0].net, -DOLLAR);
    assert_int_equal(tally.seats[0].wagered, DOLLAR);
}

TEST(split_aces_follow_their_two_rules)
{
    assert_int_equal(gain_after("cards=A,6,A,T,A,A,T", "split"), 20);
    assert_int_equal(
        gain_after("resplit-aces cards=A,6,A,T,A,9,9,A,T", "split; !hit; !double; split; stand"),
        30);
    assert_int_equal(gain_after("resplit-aces split-hands=2 cards=A,6,A,T,A,A,T", "split"), 20);
    assert_int_equal(
        gain_after("hit-split-aces cards=A,6,A,T,A,9,5,5,T", "split; !split; hit me; double"), 30);
}

TEST(with_no_peek_a_natural_takes_every_stake)
{
    assert_int_equal(gain_after("no-peek cards=6,T,5,T,A", "double"), -20);
    assert_int_equal(gain_after("no-peek cards=T,T,6,A", "surrender"), -10);
    assert_int_equal(gain_after("no-peek cards=T,T,6,2", "surrender"), -5);
    assert_lacks(story(), "Dealer draws the 3");
    assert_int_equal(gain_after("no-peek early-surrender cards=T,T,6,A", "surrender"), -5);
    assert_int_equal(gain_after("no-peek cards=T,A,6,T,K", "insurance; hit"), 0);
    assert_int_equal(gain_after("no-peek cards=T,T,A,A", ""), 0);
}

TEST(an_early_surrender_is_offered_once_before_the_peek)
{
    assert_int_equal(gain_after("early-surrender cards=T,A,6,K", "!hit; !insure; surrender"), -5);
    assert_int_equal(gain_after("early-surrender cards=T,A,6,K", "decline; insure"), 0);
    assert_int_equal(gain_after("early-surrender cards=T,T,6,9", "decline; !surrender; stand"),
                     -10);
    assert_int_equal(gain_after("early-surrender cards=T,9,6,9", "!decline; surrender"), -5);
    assert_int_equal(gain_after("early-surrender payout=1:1 cards=T,T,A,9", ""), 10);
}

/* From Eric Farmer's analyzer, altered for these rules, and a separate solver that agrees. */
TEST(the_solver_is_exact_under_every_rule)
{
    const struct {
        const char *options;
        double best;
    } rows[] = {
        {"decks=6 soft17=stand payout=3:2 double=9-11 split-hands=4 no-surrender", -0.004989546},
        {"decks=6 soft17=stand payout=3:2 double=any split-hands=4 no-surrender resplit-aces",
         -0.003339977},
        {"decks=6 soft17=stand payout=3:2 double=any split-hands=4 no-surrender no-peek",
         -0.005140506},
        {"decks=6 soft17=stand payout=1:1 double=any split-hands=4 no-surrender", -0.026690137},
        {"decks=2 soft17=hit payout=3:2 double=9-11 split-hands=3 resplit-aces", -0.003942816},
        {"decks=8 soft17=hit payout=6:5 double=any split-hands=4 resplit-aces", -0.018408112},
        {"decks=1 soft17=hit payout=3:2 double=any split-hands=2 no-das early-surrender",
         0.005305218},
        {"decks=6 soft17=hit payout=3:2 double=any split-hands=4 no-das no-surrender "
         "hit-split-aces",
         -0.005826172},
        {"decks=2 soft17=hit payout=6:5 double=10-11 split-hands=3 resplit-aces hit-split-aces",
         -0.017319202},
        {"decks=6 soft17=hit payout=3:2 double=any split-hands=4 no-surrender no-peek",
         -0.007269429},
        {"decks=1 soft17=stand payout=3:2 double=10-11 split-hands=4 no-das no-surrender no-peek",
         -0.003321869},
        {"decks=2 soft17=hit payout=6:5 double=9-11 split-hands=3 no-das early-surrender "
         "resplit-aces no-peek",
         -0.013703745},
        {"decks=6 soft17=hit payout=3:2 double=any split-hands=4 no-peek", -0.006322550}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        const Table *table = table_for("casino-blackjack", rows[i].options);
        assert_near(table->game->coach.expected_gain(&table->setup), rows[i].best, 1e-9);
    }
}

TEST(every_computer_plays_every_mix_and_the_largest_search_fits)
{
    for (int mix = 0; mix < 32; mix++) {
        Table *table =
            table_for("casino-blackjack",
                      phrase("seed=%d players=cpu:easy,cpu,cpu:perfect bankroll=20 decks=%d "
                             "penetration=90 double=%s "
                             "resplit-aces=%d hit-split-aces=%d peek=%d early-surrender=%d",
                             mix, mix == 6 ? 8 : 1, mix & 1 ? "10-11" : "any", mix >> 1 & 1,
                             mix >> 2 & 1, mix >> 3 & 1, mix >> 4)
                          .text);
        if (mix == 6)
            assert_true(fabs(table->game->coach.expected_gain(&table->setup)) < 0.01);
        for (int round = 0; round < 25; round++) {
            play(table, "deal");
            for (Action move; table_computer_move(table, &move);)
                assert_false(refused(table_play(table, move)));
        }
    }
}
