/* The account of a visit to casino craps. */
#include "felt/base/rng.h"
#include "felt/craps/calls.h"
#include "felt/craps/ledger.h"
#include "test.h"

static CasinoCraps craps;
static Ledger ledger;

static void sit_down(bool commission_up_front)
{
    const Setup setup = {
        .seats.count = 1, .bankroll = MONEY_LIMIT, .minimum = 5 * DOLLAR, .maximum = 5000 * DOLLAR};
    casino_craps_start(&craps, &setup);
    craps.rules = (CrapsRules){
        .odds_multiple = ODDS_345, .field_twelve = 2, .commission_up_front = commission_up_front};
    ledger = (Ledger){0};
}

static void play(Action action)
{
    static Events events;
    events.count = 0;
    assert_false(refused(casino_craps_apply(&craps, action, &events)));
    ledger_add(&ledger, &craps, &events);
}

static void roll(int first, int second)
{
    play(action_by(0, VERB_ROLL));
    play(action_of_dice((Dice){first, second}));
}

TEST(a_hand_is_counted_as_a_player_would)
{
    sit_down(false);
    play(craps_bet(0, SPOT_PASS, 10 * DOLLAR));
    roll(2, 2);
    play(craps_full_odds(0));
    play(craps_bet(0, SPOT_PLACE_6, 12 * DOLLAR));
    roll(3, 3);
    roll(1, 3);
    roll(4, 5);
    roll(3, 4);
    roll(1, 1);
    const SeatLedger *own = &ledger.seats[0];
    assert_int_equal(ledger.rolls, 6);
    assert_int_equal(ledger.points_made, 1);
    assert_int_equal(ledger.longest_hand, 5);
    assert_int_equal(own->wagered, (10 + 30 + 2 * 12) * DOLLAR);
    assert_int_equal(own->net, (10 + 60 + 14 - 12) * DOLLAR);
    assert_int_equal(own->bets[SPOT_PLACE_6].net, 2 * DOLLAR);
    assert_near(own->expected_loss, 1000 * 7.0 / 495 + 2400.0 / 66, 1e-6);
}

TEST(a_put_bet_costs_its_own_edge_and_not_the_come_bets)
{
    sit_down(false);
    roll(3, 3);
    play(craps_call(0, VERB_BET, target_put(TOTAL(4)), amount_of(30 * DOLLAR)));
    roll(3, 4);
    assert_near(ledger.seats[0].expected_loss, 3000.0 / 3, 1e-6);
}

TEST(over_a_long_visit_the_real_loss_nears_the_expected)
{
    static const Spot spots[] = {SPOT_ANY_SEVEN, SPOT_BUY_4, SPOT_LAY_10, SPOT_COME, SPOT_BIG_6};
    Rng rng = rng_seeded(1);
    sit_down(true);
    for (int i = 0; i < 100000; i++) {
        for (int bet = 0; bet < COUNT_OF(spots); bet++)
            if (craps.seats[0].stakes[spots[bet]] == 0 &&
                !refused(casino_craps_check_spot(&craps, 0, spots[bet])))
                play(craps_bet(0, spots[bet], 20 * DOLLAR));
        roll(1 + (int)rng_below(&rng, 6), 1 + (int)rng_below(&rng, 6));
    }
    assert_near(-(double)ledger.seats[0].net / ledger.seats[0].expected_loss, 1, 0.05);
}
