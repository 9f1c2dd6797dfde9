#include "felt/blackjack/duel_player.h"
#include "support.h"

static void assert_round(const char *cards, const char *commands, const char *result)
{
    play(table_for("blackjack", phrase("players=Ann,Bo cards=%s", cards).text), commands);
    assert_has(story(), result);
}

TEST(rounds_are_judged_by_the_rules)
{
    assert_round("Q,8,J,9", "deal; stand; stand", "Ann wins: 20 beats 17");
    assert_round("9,8,9,T", "deal; stand; stand", "Nobody scores: both have 18");
    assert_round("Q,2,5,2,9", "deal; hit; stand", "Bo wins: 4 beats a bust 24");
    assert_round("Q,K,5,5,9,7", "deal; hit; hit", "Bo wins: both bust, and 22 is nearer than 24");
    assert_round("Q,K,5,5,8,8", "deal; hit; hit", "Nobody scores: both bust with 23");
    assert_round("A,6,J,5,K", "deal; hit", "Nobody scores: both have 21");
    assert_round("A,K,A,7,5,K", "deal; hit; stand; hit; stand", "Nobody scores: both have 17");
    assert_round("2,K,2,5,2,2,3", "deal; hit; stand; hit; hit; !hit", "Bo wins: 15 beats 11");
}

TEST(seats_take_one_decision_each_and_the_lead_alternates)
{
    Table *table = table_for("blackjack", "rounds=2 cards=2,2,3,3,4,4,5,5,6,6,7,7,8,8");
    const int turns[] = {0, 1, 0, 1};
    const char *moves[] = {"hit", "hit", "stand", "stand"};
    play(table, "!hit; deal; !deal");
    for (int i = 0; i < COUNT_OF(turns); i++) {
        assert_int_equal(table_turn(table), turns[i]);
        assert_true(refused(table_play(table, action_by(1 - turns[i], VERB_HIT))));
        play(table, moves[i]);
    }
    play(table, "deal");
    assert_int_equal(table_turn(table), 1);
    play(table, "stand; stand; !deal; rematch; deal");
    assert_int_equal(table_turn(table), 1);
    assert_int_equal(((Duel *)table->state)->deck.left, 48);
}

/* Twelve rounds of two stands leave four cards: 2, 2, 3 and 3. */
static Table *with_four_cards_left(void)
{
    Table *table =
        table_for("blackjack", "rounds=deck cards=A,A,A,A,2,2,3,3,4,4,4,4,5,5,5,5,6,6,6,6,"
                               "7,7,7,7,8,8,8,8,9,9,9,9,T,T,T,T,J,J,J,J,Q,Q,Q,Q,K,K,K,K");
    for (int round = 0; round < 11; round++)
        play(table, "deal; stand; stand");
    return table;
}

TEST(the_deck_runs_out_cleanly_before_a_deal)
{
    Table *table = with_four_cards_left();
    play(table, "deal; hit; stand; !deal; !hit");
    assert_int_equal(((Duel *)table->state)->deck.left, 3);
    assert_has(story(), "Too few cards are left to deal\nPlayer 1 wins the match");
}

TEST(the_deck_runs_out_cleanly_in_a_round)
{
    Table *table = with_four_cards_left();
    play(table, "deal; stand; stand; deal; !hit; !stand; !deal");
    assert_has(story(), "The deck has run out");
    assert_true(game_is_over(table->game, table->state));

    table = with_four_cards_left();
    Duel *duel = table->state;
    play(table, "deal; stand; stand");
    for (int i = 0; i < 2; i++)
        duel->deck.copies[card_of(RANK_ACE, SUIT_SPADES)]++, duel->deck.left++;
    assert_false(refused(duel_apply(duel, action_by(NO_SEAT, VERB_DEAL), NULL)));
    for (int card = DECK_SIZE - 1; card >= 0; card--)
        while (duel->deck.copies[card] > 0) {
            if (duel_need(duel) == NEED_PLAYER)
                assert_false(refused(duel_apply(duel, action_by(duel->turn, VERB_HIT), NULL)));
            assert_false(
                refused(duel_apply(duel, (Action){.verb = VERB_CARD, .card = (Card)card}, NULL)));
        }
    assert_int_equal(duel->phase, DUEL_OVER);
    assert_int_equal(duel->hands[0].count + duel->hands[1].count, 6);
}

static int lead_of_first(const char *players, int matches)
{
    int lead = 0;
    Table *table = table_for("blackjack", phrase("seed=1 players=%s", players).text);
    const Duel *duel = table->state;
    for (Action action; matches > 0;) {
        if (duel->phase == DUEL_OVER) {
            lead += duel->scores[0] - duel->scores[1];
            matches--;
        }
        if (!table_computer_move(table, &action))
            action = action_by(NO_SEAT, duel->phase == DUEL_OVER ? VERB_REMATCH : VERB_DEAL);
        assert_false(refused(table_play(table, action)));
    }
    return lead;
}

TEST(the_normal_computer_beats_the_easy_one)
{
    assert_true(lead_of_first("cpu:normal,cpu:easy", 1000) > 300);
}

TEST(the_perfect_computer_beats_the_normal_one)
{
    assert_true(lead_of_first("cpu:perfect,cpu:normal", 1000) > 0);
}

TEST(with_hole_cards_better_computers_still_win)
{
    assert_true(lead_of_first("cpu:normal,cpu:easy hole", 3000) > 0);
    assert_true(lead_of_first("cpu:perfect,cpu:easy hole", 600) > 0);
}

TEST(with_hole_cards_a_bust_or_21_ends_nothing)
{
    Table *table = table_for("blackjack", "hole players=Ann,Bo cards=KS,AH,6D,KC,9S,2H");
    play(table, "deal; hit; stand; hit");
    assert_lacks(story(), "bust");
    assert_lacks(story(), "KS");
    assert_has(story(), "Bo stands, showing 10\nAnn draws the 2 of hearts, showing 17\n");
    play(table, "stand");
    assert_has(story(),
               "Ann turns the king of spades: 27\nBo turns the ace of hearts: 21\nBo wins");
}
