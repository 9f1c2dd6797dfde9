/* Matches to a number of points, match point, and why a round was won. */
#include "felt/blackjack/duel_player.h"
#include "support.h"

#define IN_ORDER                                                                                   \
    "cards=A,A,A,A,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6,7,7,7,7,8,8,8,8,9,9,9,9,T,T,T,T"

static void stand_through(Table *table, int rounds)
{
    for (int round = 0; round < rounds; round++)
        play(table, "deal; stand; stand");
}

static void assert_match_points(const Table *table, bool first, bool second)
{
    assert_int_equal(duel_has_match_point(table->state, 0), first);
    assert_int_equal(duel_has_match_point(table->state, 1), second);
}

TEST(the_winning_point_ends_the_match_whatever_the_rounds)
{
    Table *table = table_for("blackjack", "players=Ann,Bo rounds=1 first-to=2 "
                                          "cards=K,5,K,5,Q,6,Q,6,7,7,8,8,2,J,2,J");
    stand_through(table, 1);
    assert_match_points(table, true, false);
    stand_through(table, 2);
    assert_match_points(table, true, true);
    stand_through(table, 1);
    assert_match_points(table, false, false);
    assert_has(story(), "The score is 2 for Ann, and 1 for Bo\nAnn wins the match");
    play(table, "!deal; rematch");
    assert_int_equal(((Duel *)table->state)->first_to, 2);
}

TEST(ties_go_on_through_a_shuffle_which_comes_under_ten_cards)
{
    Table *table = table_for("blackjack", "first-to=1 " IN_ORDER ",J,J,J,J");
    const Duel *duel = table->state;
    stand_through(table, 11);
    assert_int_equal(duel->deck.left, 8);
    assert_lacks(story(), "Too few");
    play(table, "deal");
    assert_int_equal(duel->round, 12);
    assert_int_equal(duel->deck.left, 48);
}

TEST(ten_cards_are_dealt_from_and_last_the_longest_round)
{
    Table *table = table_for("blackjack", "first-to=9 hole " IN_ORDER);
    const Duel *duel = table->state;
    stand_through(table, 9);
    play(table, "deal; hit; hit; stand; stand");
    assert_int_equal(duel->deck.left, 10);
    play(table, "deal; hit; hit; hit; hit; hit; hit");
    assert_int_equal(duel->deck.left, 0);
    assert_int_equal(duel->phase, DUEL_BETWEEN_ROUNDS);
    assert_int_not_equal(duel_ending(duel), DUEL_BY_EMPTY_DECK);
    play(table, "deal");
    assert_int_equal(duel_view(table_seen(table, duel->turn)).unseen.total, 49);
}

TEST(in_fixed_rounds_match_point_is_the_round_that_would_decide)
{
    Table *table = table_for("blackjack", "rounds=3 cards=K,5,K,5,6,Q,6,Q");
    assert_match_points(table, false, false);
    stand_through(table, 1);
    assert_match_points(table, true, false);
    play(table, "deal");
    assert_match_points(table, true, false);
    play(table, "stand; stand");
    assert_match_points(table, false, false);
    assert_match_points(table_for("blackjack", "rounds=1"), true, true);
    assert_match_points(table_for("blackjack", "rounds=deck"), false, false);
}

static void keep_verdict(void *context, Action action, const Events *events)
{
    static const Setup setup = {.seats = {{{.name = "Ann"}, {.name = "Bo"}}, 2}};
    (void)action;
    for (int i = 0; i < events->count; i++)
        if (events->at[i].kind == EVENT_JUDGED)
            *(Phrase *)context =
                DUEL_GAME.words.describe(&events->at[i], &(Voice){&setup, MEDIUM_SCREEN, NO_SEAT});
}

static void assert_ends(Table *table, const char *commands, const char *verdict)
{
    static Phrase said;
    table->recorder = (Listener){keep_verdict, &said};
    play(table, commands);
    assert_string_equal(said.text, verdict);
    assert_has(said.text, duel_round_reason(table->state).text);
}

TEST(the_screen_says_why_each_round_was_won)
{
    const char *rounds[][3] = {
        {"Q,8,J,9", "deal; stand; stand", "Ann wins: 20 beats 17"},
        {"9,8,9,T", "deal; stand; stand", "Nobody scores: both have 18"},
        {"Q,2,5,2,9", "deal; hit; stand", "Bo wins: 4 beats a bust 24"},
        {"Q,K,5,5,9,7", "deal; hit; hit", "Bo wins: both bust, but 22 is nearer to 21"},
        {"Q,K,5,5,8,8", "deal; hit; hit", "Nobody scores: both bust with 23"},
        {"A,K,J,9", "deal; stand", "Ann wins: a natural 21 beats 19"},
        {"A,A,K,K", "deal", "Nobody scores: both have 21"},
        {"A,6,J,5,K", "deal; hit", "Nobody scores: both have 21, and a natural is worth no more"},
        {"2,K,2,5,2,2,3", "deal; hit; stand; hit; hit",
         "Bo wins: 15 beats 11, which had to stop at five cards"},
    };
    for (int i = 0; i < COUNT_OF(rounds); i++)
        assert_ends(table_for("blackjack", phrase("cards=%s", rounds[i][0]).text), rounds[i][1],
                    rounds[i][2]);
    Table *table = table_for("blackjack", "rounds=deck " IN_ORDER ",J,J,J,J,Q,Q,Q,Q");
    stand_through(table, 12);
    assert_ends(table, "deal", "Nobody scores: both have 20, with no card left to draw");
}
