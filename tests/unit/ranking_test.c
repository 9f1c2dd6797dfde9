#include "felt/blackjack/learning.h"
#include "felt/blackjack/ranking.h"
#include "felt/learn/drill.h"
#include "felt/table/grade.h"
#include "support.h"

static Ranking *ranking_for(const char *options)
{
    const Table *table = table_for("casino-blackjack", options);
    const HouseRules rules = casino_blackjack_rules(&table->setup);
    const Counting counting = blackjack_options(&table->setup.own).counting;
    const Bettor bettor = bettor_of(&table->setup, table->setup.minimum);
    return ranking_new(&rules, &bettor, counting.top);
}

TEST(insurance_is_first_and_most_of_the_illustrious_18_are_in_the_top_22)
{
    const char *const famous =
        " 16T 15T 169 122 123 124 125 126 132 133 10T 10A 11A 92 97 T,T5 T,T6 ";
    Ranking *ranking = ranking_for("no-surrender ramp=1,2,4,8,12 top=22");
    assert_int_equal(ranking->count, 22);
    assert_int_equal(ranking->at[0].play, VERB_INSURE);
    int found = 1;
    for (const RankedIndex *at = ranking->at + 1; at < ranking->at + ranking->count; at++) {
        assert_true(at->worth > 0 && at->worth <= at[-1].worth);
        found += strstr(famous, phrase(" %s%s ", chart_row_label(at->hand.part, at->hand.row).text,
                                       value_symbol(at->up))
                                    .text) != NULL;
    }
    assert_in_range(found, 14, 18);
    free(ranking);
}

TEST(the_top_indexes_change_only_their_own_cells)
{
    Ranking *ranking = ranking_for("no-surrender ramp=1,2,4,8,12 top=2");
    const Hand sixteen = hand_of_values(10, 6), twelve = hand_of_values(10, 2);
    const VerbSet moves = verb_bit(VERB_HIT) | verb_bit(VERB_STAND);
    assert_int_equal(indexes_move(&ranking->indexes, 10, &sixteen, moves, 2), VERB_STAND);
    assert_int_equal(indexes_move(&ranking->indexes, 10, &sixteen, moves, -2), VERB_HIT);
    assert_int_equal(indexes_move(&ranking->indexes, 3, &twelve, moves, 9), VERB_HIT);
    assert_int_equal(indexes_move(&ranking->indexes, 4, &twelve, moves, -9), VERB_STAND);
    free(ranking);
}

TEST(the_index_drill_sets_a_real_table_and_asks_on_both_sides)
{
    const char *const cases[][2] = {{"top", "18"},      {"top", "1"},        {"top", "200"},
                                    {"decks", "1"},     {"early-surrender"}, {"no-peek"},
                                    {"counting", "ko"}, {"counting", "zen"}};
    static Options options;
    for (int c = 0; c < COUNT_OF(cases); c++) {
        Phrase error;
        options_init(&options, &test_scripts);
        options.save = false;
        assert_true(options_assign(&options, "seed", "7", USE_DRILL, NULL, "", &error));
        assert_true(options_assign(&options, cases[c][0], cases[c][1], USE_DRILL,
                                   &CASINO_BLACKJACK_GAME, "", &error));
        Drill *drill = drill_open(&INDEX_DRILL, &options, &error);
        for (int i = 0; i < 200; i++) {
            CasinoBlackjack game;
            casino_blackjack_start(&game, &drill->setup);
            for (int a = 0; a < drill->question.action_count; a++)
                assert_false(
                    refused(casino_blackjack_apply(&game, drill->question.actions[a], NULL)));
            const bool insures = verbs_have(drill->question.moves, VERB_INSURE);
            assert_int_equal(game.phase, insures ? ROUND_INSURING : ROUND_DECIDING);
            DrillVerdict verdict;
            assert_true(drill_answer_move(drill, insures ? VERB_INSURE : VERB_HIT, &verdict));
            assert_has(verdict.text.text, "below that.");
        }
        assert_in_range(drill->right, 30, 130);
        drill_close(drill);
    }
}

/* The first round leaves one deck rich, and the second is 16 against a ten. */
#define RICH_DECK "decks=1 no-surrender cards=2,3,4,5,6,2,3,4,5,T,T,6,9"

static Grade grade_of_hitting(const char *options)
{
    Table *table = table_for("casino-blackjack", phrase(RICH_DECK " %s", options).text);
    play(table, "deal");
    play(table, "hit");
    play(table, "stand");
    play(table, "deal");
    return grade_action(table, action_by(0, VERB_HIT));
}

TEST(the_charts_move_is_a_mistake_only_for_one_who_asks_for_the_indexes)
{
    assert_int_equal(grade_of_hitting("").cost, 0);
    assert_int_equal(grade_of_hitting("indexes top=1 ramp=1,8").cost, 0);
    assert_int_equal(grade_of_hitting("indexes top=18").cost > 0, true);
    assert_has(grade_of_hitting("indexes").remark.text, "stand, because the count is +");
}

static void keep(void *context, const Grade *grade)
{
    *(Grade *)context = *grade;
}

static Grade grade_of_bet(const char *options)
{
    Grade grade = {0};
    grade_dealt_bet(table_for("casino-blackjack", options), 0, keep, &grade);
    return grade;
}

TEST(a_bet_is_held_to_a_ramp_but_not_in_a_tournament)
{
    assert_false(grade_of_bet("").counts);
    assert_true(grade_of_bet("ramp=1,4").counts);
    assert_int_equal(grade_of_bet("ramp=1,4").cost, 0);
    assert_has(grade_of_bet("ramp=2,4").remark.text, "the ramp calls for $10, and you bet $5.");
    assert_false(grade_of_bet("ramp=2,4 players=A,B tournament=5").counts);
}
