/* The recap's figures, against the coach's own grades and hands that can be worked out. */
#include "felt/blackjack/duel_recap.h"
#include "felt/craps/classic_recap.h"
#include "support.h"

typedef struct Notes {
    const RecapKind *kind;
    void *recap;
    Table *table;
} Notes;

static void hear(void *context, Action action, const Events *events)
{
    const Notes *const notes = context;
    notes->kind->hear(notes->recap, notes->table->state, action, events);
}

static Table *noted_table(Notes *notes, const char *game, const char *options)
{
    notes->table = table_for(game, options);
    notes->table->front_end = (Listener){hear, notes};
    return notes->table;
}

static DuelRecap recap_of(const char *options, const char *commands)
{
    DuelRecap recap = {0};
    Notes notes = {&DUEL_RECAP, &recap, NULL};
    play(noted_table(&notes, "blackjack", options), commands);
    assert_true(DUEL_RECAP.work(&recap));
    DUEL_RECAP.release(&recap);
    return recap;
}

static void play_carelessly(Table *table, Rng *rng, int64_t costs[DUEL_SEATS])
{
    const Duel *const duel = table->state;
    while (duel->phase != DUEL_OVER) {
        const Verb choice = rng_below(rng, 2) == 0 ? VERB_HIT : VERB_STAND;
        const Action action =
            action_by(duel->turn, duel->phase == DUEL_DECIDING ? choice : VERB_DEAL);
        costs[action.seat] += grade_action(table, action).cost;
        assert_false(refused(table_play(table, action)));
    }
}

TEST(skill_is_what_the_coach_charged_and_luck_is_the_rest)
{
    const char *const rules[] = {"rounds=5", "rounds=deck", "first-to=12", "first-to=4 hole",
                                 "rounds=deck hole"};
    for (int32_t seed = 0; seed < 8 * COUNT_OF(rules); seed++) {
        DuelRecap recap = {0};
        Notes notes = {&DUEL_RECAP, &recap, NULL};
        Table *const table = noted_table(
            &notes, "blackjack", phrase("seed=%d %s", seed, rules[seed % COUNT_OF(rules)]).text);
        const Duel *const duel = table->state;
        Rng rng = rng_seeded((uint64_t)seed);
        int64_t costs[DUEL_SEATS] = {0};
        play_carelessly(table, &rng, costs);
        while (!DUEL_RECAP.work(&recap))
            continue;
        const DuelMargin exact = duel_margin(&recap, COST_SCALE);
        const DuelMargin shown = duel_margin(&recap, DUEL_HUNDREDTHS);
        const int64_t lead = duel->scores[0] - duel->scores[1];
        assert_int_equal(recap.count, duel->round);
        assert_int_equal(exact.costs[0], costs[0]);
        assert_int_equal(exact.skill, costs[1] - costs[0]);
        assert_int_equal(exact.skill + exact.luck, lead * COST_SCALE);
        assert_int_equal(shown.skill, shown.costs[1] - shown.costs[0]);
        assert_int_equal(shown.skill + shown.luck, lead * DUEL_HUNDREDTHS);
        assert_true(lead == 0 || recap.swing.gainer == (lead < 0));
        assert_int_not_equal(recap.rounds[recap.swing.round - 1].winner, 1 - recap.swing.gainer);
        assert_in_range(recap.swing.worth, 1, 2 * COST_SCALE);
        DUEL_RECAP.release(&recap);
    }
}

TEST(a_lucky_card_is_the_swing)
{
    const DuelRecap recap = recap_of("rounds=1 cards=K,Q,6,J,5", "deal;hit;stand");
    assert_int_equal(recap.swing.kind, SWING_CARD);
    assert_int_equal(recap.swing.seat, 0);
    assert_int_equal(hand_total(&recap.swing.hand), 21);
}

TEST(a_blunder_is_the_swing)
{
    const DuelRecap recap = recap_of("rounds=1 cards=K,Q,J,7,9", "deal;hit;stand");
    assert_int_equal(recap.swing.kind, SWING_HIT);
    assert_int_equal(recap.swing.gainer, 1);
    assert_int_equal(recap.swing.worth, recap.play[0].cost);
}

TEST(a_round_after_the_match_was_decided_swings_nothing)
{
    const DuelRecap recap = recap_of("rounds=3 cards=K,K,Q,8,8,K,Q,J,J,J,6,T,5",
                                     "deal;stand;stand;deal;stand;stand;deal;hit;stand");
    assert_int_equal(recap.last.scores[0], 3);
    assert_in_range(recap.swing.round, 1, 2);
}

TEST(the_same_holds_when_the_second_seat_is_ahead)
{
    const DuelRecap recap = recap_of("rounds=3 cards=K,K,8,Q,K,8,J,Q,J,J,T,6,5",
                                     "deal;stand;stand;deal;stand;stand;deal;stand;hit");
    assert_int_equal(recap.last.scores[1], 3);
    assert_in_range(recap.swing.round, 1, 2);
}

/* The first seat wins the first round, and the second with a lucky card. */
TEST(a_round_that_could_still_level_the_match_can_be_the_swing)
{
    const char *const rules[] = {"rounds=2", "first-to=2", "rounds=deck"};
    for (int32_t i = 0; i < COUNT_OF(rules); i++) {
        const DuelRecap recap = recap_of(phrase("%s cards=K,K,Q,8,J,J,T,6,5", rules[i]).text,
                                         "deal;stand;stand;deal;stand;hit");
        assert_int_equal(recap.last.scores[0], 2);
        assert_int_equal(recap.swing.round, 2);
    }
}

TEST(a_tied_round_decides_nothing)
{
    const DuelRecap recap = recap_of("rounds=3 cards=K,K,Q,8,9,9,K,K,J,J,6,T,5",
                                     "deal;stand;stand;deal;stand;stand;deal;hit;stand");
    assert_int_equal(recap.last.scores[0], 2);
    assert_int_equal(recap.swing.round, 3);
}

TEST(craps_keeps_each_game_as_its_rolls)
{
    CrapsRecap recap = {0};
    Notes notes = {&CRAPS_RECAP, &recap, NULL};
    play(noted_table(&notes, "craps", "players=Ann,Bo rounds=2 dice=34,22,66,34,11,33,33"),
         "play;play;play;play");
    const CrapsHand *const hand = craps_recap_hand(&recap, 1, 0);
    assert_int_equal(recap.hand_count, 4);
    assert_ptr_equal(hand, &recap.hands[recap.longest]);
    assert_false(hand->won);
    assert_memory_equal(recap.rolls + hand->first, ((uint8_t[]){4, 12, 7}), 3);
    assert_true(craps_recap_hand(&recap, 1, 1)->won);
    assert_int_equal(recap.totals[7], 2);
    CRAPS_RECAP.release(&recap);
}
