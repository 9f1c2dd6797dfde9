#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/learning.h"
#include "felt/learn/drill.h"
#include "felt/registry/registry.h"
#include "felt/session/session.h"
#include "felt/table/grade.h"
#include "felt/table/notation.h"
#include "support.h"

TEST(advice_is_always_a_legal_action)
{
    const char *tables[][2] = {
        {"craps", "rounds=3"},
        {"blackjack", "rounds=deck"},
        {"blackjack", "hole rounds=deck"},
        {"casino-craps", "bankroll=40"},
        {"casino-blackjack", "players=A,B,C decks=1 penetration=90 bankroll=40"}};
    static char copy[1 << 16];
    static Advice advice;
    Rng rng = rng_seeded(7);
    for (int t = 0; t < COUNT_OF(tables); t++) {
        Table *table = table_for(tables[t][0], tables[t][1]);
        for (int advised = 0; advised < 400;) {
            if (refused(table_play(table, random_action(table, &rng))) ||
                !table_advise(table, table_turn(table), &advice))
                continue;
            advised++;
            for (int i = 0; i < advice.count; i++) {
                memcpy(copy, table->state, table->game->rules.state_size);
                assert_false(refused(table->game->rules.apply(copy, advice.at[i].action, NULL)));
                /* On a come-out the bare roll comes last, though it costs nothing. */
                const bool put_last =
                    advice.at[i].action.verb == VERB_ROLL && i == advice.count - 1;
                assert_true(
                    isfinite(advice.at[i].value) &&
                    (put_last || advice.at[i].value <= advice.at[advice.best].value + 1e-9));
            }
            assert_in_range(text_width(advice.sentence.text), 10, 78);
        }
    }
}

static Phrase advice_with(const char *game, const char *options, int viewer)
{
    static Advice advice;
    Table *table = table_for(game, options);
    play(table, "deal");
    assert_true(table_advise(table, viewer, &advice));
    Phrase text = advice.sentence;
    for (int i = 0; i < advice.count; i++)
        phrase_add(&text, " %s %.15f", choice_token(table->game, advice.at[i].action).text,
                   advice.at[i].value);
    return text;
}

TEST(no_hidden_card_changes_the_advice)
{
    for (const char *hole = "2359K"; *hole != '\0'; hole++) {
        assert_string_equal(
            advice_with("blackjack", phrase("hole cards=7,%c,8,6", *hole).text, 0).text,
            advice_with("blackjack", "hole cards=7,A,8,6,K", 0).text);
        assert_string_equal(
            advice_with("blackjack", phrase("hole cards=%c,4,8,6", *hole).text, NO_SEAT).text,
            advice_with("blackjack", "hole cards=A,7,8,6", NO_SEAT).text);
        for (const char *up = "7A"; *up != '\0'; up++)
            assert_string_equal(
                advice_with("casino-blackjack", phrase("decks=1 cards=8,%c,8,%c", *up, *hole).text,
                            0)
                    .text,
                advice_with("casino-blackjack", phrase("decks=1 cards=8,%c,8,4,5", *up).text, 0)
                    .text);
    }
}

/* Two games, whose options differ only in what `viewer` cannot see. */
static void assert_seen_alike(const char *game, const char *one, const char *other,
                              const char *commands, int viewer)
{
    static char state[1 << 16], seen[1 << 16];
    Table *table = table_for(game, one);
    const size_t size = table->game->rules.state_size;
    play(table, commands);
    memcpy(state, table->state, size);
    memcpy(seen, table_seen(table, viewer), size);
    table = table_for(game, other);
    play(table, commands);
    assert_memory_not_equal(table->state, state, size);
    assert_memory_equal(table_seen(table, viewer), seen, size);
}

TEST(a_concealed_state_keeps_no_trace_of_a_hidden_card)
{
    for (int viewer = NO_SEAT; viewer <= 1; viewer++) {
        /* Hidden: a soft 17 or a hard 16; a natural or none; a bust or none. */
        assert_seen_alike("casino-blackjack", "players=A,B cards=8S,9S,6S,8H,9H,AD,2C,3C",
                          "players=A,B cards=8S,9S,6S,8H,9H,KD,2C,3C", "deal; split; hit", viewer);
        assert_seen_alike("casino-blackjack", "decks=1 cards=8S,AS,8H,KD",
                          "decks=1 cards=8S,AS,8H,5C", "deal", viewer);
    }
    for (int viewer = NO_SEAT; viewer <= 0; viewer++)
        assert_seen_alike("blackjack", "hole cards=7S,KD,2S,9S,3S,8S",
                          "hole cards=7S,AC,2S,9S,3S,8S", "deal; hit; hit", viewer);
    assert_seen_alike("blackjack", "hole cards=7S,KD,2S,9S", "hole cards=AH,4C,2S,9S", "deal",
                      NO_SEAT);
}

TEST(a_mistake_is_costed)
{
    Table *table = table_for("casino-blackjack", "decks=1 no-surrender cards=T,T,6,7");
    play(table, "bet 100; deal");
    assert_int_equal(grade_action(table, action_by(0, VERB_HIT)).cost, 0);
    const Grade grade = grade_action(table, action_by(0, VERB_STAND));
    assert_near((double)grade.cost / COST_SCALE, 100 * (0.542951854 - 0.506929243), 1e-5);
    assert_has(grade.remark.text, "On 16 against a 10, hit, because the dealer busts only 23% of "
                                  "the time. To stand cost $3.60");
    assert_false(grade_action(table, action_by(0, VERB_SPLIT)).counts);
}

TEST(the_charts_move_and_the_exact_best_are_both_right)
{
    Table *table = table_for("casino-blackjack", "decks=1 cards=T,4,2,7");
    play(table, "deal");
    const Grade charted = grade_action(table, action_by(0, VERB_STAND));
    const Grade best = grade_action(table, action_by(0, VERB_HIT));
    assert_true(charted.counts && best.counts);
    assert_int_equal(charted.cost + best.cost, 0);
    assert_has(charted.remark.text, "stand is right by the chart; the cards dealt favour hit.");
    assert_has(best.remark.text, "hit is right for the cards dealt; the chart says stand.");
    assert_has(grade_action(table, action_by(0, VERB_DOUBLE)).remark.text, "hit, because");
}

TEST(playing_by_the_chart_is_never_a_mistake)
{
    const char *tables[] = {"seed=57", "seed=2 decks=1 penetration=90 soft17=hit bankroll=15"};
    for (int t = 0; t < COUNT_OF(tables); t++) {
        Table *table = table_for("casino-blackjack", tables[t]);
        int notes = 0;
        for (int decisions = 0; decisions < 400;) {
            if (!refused(table_play(table, action_by(0, VERB_DEAL))) ||
                !refused(table_play(table, action_by(0, VERB_REBUY))))
                continue;
            const TableView view = casino_blackjack_view(table_seen(table, 0));
            const Action move =
                action_by(0, casino_blackjack_choose(&view, SKILL_NORMAL, &table->solver_cache));
            const Grade grade = grade_action(table, move);
            assert_true(grade.counts);
            assert_int_equal(grade.cost, 0);
            assert_false(refused(table_play(table, move)));
            notes += !phrase_is_empty(&grade.remark);
            decisions++;
        }
        assert_in_range(notes, 1, 100);
    }
}

TEST(the_counts_move_is_right_and_the_coach_says_why_its_answers_differ)
{
    Table *table = table_for("casino-blackjack", "cards=A,2,7,8");
    play(table, "deal");
    const SolverContext context = {&table->setup, &table->solver_cache, 0};
    assert_string_equal(table->game->coach.count_outlook(table_seen(table, 0), &context).text,
                        "The count says double from +0, not stand. The cards dealt favour stand: "
                        "both are right.");
    const Grade grade = grade_action(table, action_by(0, VERB_DOUBLE));
    assert_true(grade.counts && grade.cost == 0);
    assert_has(grade.remark.text, "double is right by the count; the cards dealt favour stand.");
    assert_true(grade_action(table, action_by(0, VERB_HIT)).cost > 0);
}

TEST(playing_by_the_count_is_never_a_mistake)
{
    Table *table = table_for("casino-blackjack", "seed=3 decks=1 penetration=90 early-surrender");
    int notes = 0;
    for (int decisions = 0; decisions < 600;) {
        if (!refused(table_play(table, action_by(0, VERB_DEAL))) ||
            !refused(table_play(table, action_by(0, VERB_REBUY))))
            continue;
        const TableView view = casino_blackjack_view(table_seen(table, 0));
        const Action move =
            action_by(0, casino_blackjack_counted_move(&view, &table->solver_cache).counted);
        const Grade grade = grade_action(table, move);
        assert_int_equal(grade.cost, 0);
        assert_false(refused(table_play(table, move)));
        notes += strstr(grade.remark.text, "right by the count") != NULL;
        decisions++;
    }
    assert_true(notes > 0);
}

TEST(the_count_leaves_the_hole_card_out)
{
    Table *table = table_for("casino-blackjack", "decks=1 cards=2,6,3,K,5");
    play(table, "deal");
    assert_string_equal(table->game->coach.card_count(table_seen(table, NO_SEAT)).text,
                        "count +3, true +3");
    play(table, "stand");
    assert_string_equal(table->game->coach.card_count(table_seen(table, NO_SEAT)).text,
                        "count +3, true +3");
}

typedef struct PastTries {
    int32_t misses;
    int32_t streak;
} PastTries;

enum { DRILLED_HANDS = 1500 };

/* The chart's move, at the table that the question sets. */
static Verb charted_answer(const Drill *drill, void **memory, ChartPlace *place)
{
    CasinoBlackjack game;
    casino_blackjack_start(&game, &drill->setup);
    for (int32_t i = 0; i < drill->question.action_count; i++)
        casino_blackjack_apply(&game, drill->question.actions[i], NULL);
    const Hand *const hand = &game.seats[0].hands[0].hand;
    const int32_t up = card_value(game.dealer.cards[0]);
    *place = chart_place_of(hand, up);
    return chart_move(casino_blackjack_chart(&game.rules, up, memory), up, hand,
                      drill->question.moves);
}

/* What the strategy drill asks of a player whose past is held as `past` gives it. */
static const ChartPlace *hands_asked(PastTries (*past)(ChartPlace))
{
    static ChartPlace asked[DRILLED_HANDS];
    static Options options;
    static Topic held[CHART_PLACES];
    Phrase error;
    void *memory = NULL;
    options_init(&options, &test_scripts);
    options.save = false;
    assert_true(options_assign(&options, "seed", "7", USE_DRILL, NULL, "", &error));
    Drill *const drill = drill_open(&STRATEGY_DRILL, &options, &error);
    for (int32_t i = 0; i < CHART_PLACES; i++) {
        const PastTries tries = past(chart_place_at(i));
        for (int32_t done = 0; done < max32(tries.misses + tries.streak, 1); done++)
            progress_note(&drill->progress, TOPIC_HAND, chart_place_key(chart_place_at(i)).text,
                          done >= tries.misses);
    }
    memcpy(held, drill->progress.topics.at, sizeof held);
    for (int32_t i = 0; i < DRILLED_HANDS; i++) {
        DrillVerdict verdict;
        memcpy(drill->progress.topics.at, held, sizeof held);
        assert_true(drill_answer_move(drill, charted_answer(drill, &memory, &asked[i]), &verdict));
    }
    casino_blackjack_free_cache(memory);
    drill_close(drill);
    return asked;
}

static int32_t count_in_row(const ChartPlace *asked, ChartPart part, int32_t row)
{
    int32_t count = 0;
    for (int32_t i = 0; i < DRILLED_HANDS; i++)
        count += asked[i].part == part && asked[i].row == row;
    return count;
}

static PastTries every_other_column_mastered(ChartPlace place)
{
    return (PastTries){.streak = place.column % 2 == 0 ? 2 : 1};
}

TEST(the_drill_asks_a_mastered_hand_a_quarter_as_often)
{
    const ChartPlace *const asked = hands_asked(every_other_column_mastered);
    int32_t mastered = 0;
    for (int32_t i = 0; i < DRILLED_HANDS; i++)
        mastered += asked[i].column % 2 == 0;
    assert_in_range(100 * mastered / DRILLED_HANDS, 16, 24);
}

static PastTries all_mastered(ChartPlace place)
{
    (void)place;
    return (PastTries){.streak = 2};
}

/* The chart changes between hard 11 and 12, and nowhere near hard 7 or 18. */
TEST(the_drill_asks_a_close_decision_five_times_as_often)
{
    const ChartPlace *const asked = hands_asked(all_mastered);
    const int32_t close = count_in_row(asked, CHART_HARD, 11) + count_in_row(asked, CHART_HARD, 12);
    const int32_t clear = count_in_row(asked, CHART_HARD, 7) + count_in_row(asked, CHART_HARD, 18);
    assert_in_range(close, 3 * clear, 7 * clear);
}

enum { ROW_OF_TENS = 8 };

static PastTries three_rows_missed(ChartPlace place)
{
    if (place.part == CHART_HARD && (place.row == 7 || place.row == 18))
        return (PastTries){.misses = place.row == 7 ? 60 : 2};
    return (PastTries){place.part == CHART_PAIRS && place.row == ROW_OF_TENS ? 9 : 0, .streak = 2};
}

/* A quarter of the questions go to them, by the number of misses up to ten. */
TEST(the_drill_returns_to_missed_hands_until_they_are_mastered)
{
    const ChartPlace *const asked = hands_asked(three_rows_missed);
    assert_in_range(100 * count_in_row(asked, CHART_HARD, 7) / DRILLED_HANDS, 19, 27);
    assert_in_range(100 * count_in_row(asked, CHART_HARD, 18) / DRILLED_HANDS, 6, 9);
    assert_in_range(100 * count_in_row(asked, CHART_PAIRS, ROW_OF_TENS) / DRILLED_HANDS, 0, 2);
}

/* Tournaments. */

static Grade grade_of(Table *table, const char *command)
{
    Phrase typed = phrase("%s", command);
    const Words words = words_split(typed.text);
    Action action;
    Phrase error;
    assert_true(notation_read_command(table, &words, &action, &error));
    return grade_action(table, action);
}

static void collect_grade(void *context, const Grade *grade)
{
    *(Grade *)context = *grade;
}

static Grade grade_at_roll(const Table *table, int32_t seat)
{
    Grade grade = {0};
    grade_new_bets(table, seat, collect_grade, &grade);
    return grade;
}

TEST(a_tournament_has_three_stages_and_an_extra_is_the_last)
{
    const TournamentStage stages[] = {TOURNAMENT_EARLY, TOURNAMENT_CLOSING, TOURNAMENT_CLOSING,
                                      TOURNAMENT_LAST, TOURNAMENT_LAST};
    Tournament tournament = tournament_start(4, 2, 0);
    for (; tournament.played < COUNT_OF(stages); tournament.played++)
        assert_int_equal(tournament_stage(&tournament), stages[tournament.played]);
    tournament.is_over = true;
    assert_int_equal(tournament_stage(&tournament), TOURNAMENT_NONE);
    assert_int_equal(tournament_stage(NULL), TOURNAMENT_NONE);
}

TEST(early_moves_are_graded_but_no_bet_is_nor_anything_in_the_two_rounds_before_the_last)
{
    for (int length = 2; length <= 4; length++) {
        Table *table = table_for(
            "casino-blackjack", phrase("players=A,B tournament=%d cards=T,T,6,T,T,T", length).text);
        assert_false(grade_of(table, "bet 500").counts);
        play(table, "bet 500; bet 5; deal");
        const Grade grade = grade_of(table, "hit");
        assert_int_equal(grade.counts, length == 4);
        assert_int_equal(grade.cost > 0, length == 4);
        assert_int_equal(grade.shortfall > 1, length == 4);
        assert_int_equal(phrase_is_empty(&grade.remark), length < 4);
    }
}

TEST(at_craps_a_seat_that_is_behind_may_make_any_bet)
{
    Table *table = table_for("casino-craps", "players=A,B tournament=5 dice=3+4,2+2");
    play(table, "bet pass 10; seat 2; bet pass 5; roll; bet pass 5");
    assert_int_equal(grade_of(table, "bet any-seven 6").cost, 0);
    play(table, "bet any-seven 6; seat 1; bet pass 5");
    assert_int_equal(grade_of(table, "bet any-seven 6").cost, COST_SCALE);
    play(table, "bet any-seven 6");
    assert_false(grade_at_roll(table, 1).counts);
    const Grade leaders = grade_at_roll(table, 0);
    assert_true(leaders.counts);
    assert_near(leaders.shortfall, 1.0 / 6, 1e-9);
    assert_int_equal(leaders.share_of, SHARE_OF_BET);
    assert_has(leaders.remark.text, "the house edge on any seven is 16.7%");
    play(table, "roll");
    assert_int_equal(grade_of(table, "bet any-seven 6").cost, 0);
    play(table, "bet any-seven 6");
    assert_false(grade_at_roll(table, 0).counts);
}

TEST(on_the_last_roll_all_of_a_seats_bets_are_graded_when_it_is_done)
{
    Table *table = table_for("casino-craps", "players=A,B tournament=1");
    play(table, "bet pass 100; done");
    assert_false(grade_of(table, "done").counts); /* It owes a line bet. */
    assert_false(grade_of(table, "bet pass 5").counts);
    play(table, "bet pass 5");
    Grade grade = grade_of(table, "done");
    assert_int_equal(grade.cost, COST_UNPRICED);
    assert_int_equal(grade.share_of, SHARE_OF_TOURNAMENT);
    assert_near(grade.shortfall, 4.5 / 36, 1e-9);
    assert_has(grade.remark.text,
               "your chance of winning at 44%, when the best single bet gave 57%");

    play(table, "bet pass 96"); /* A point and a half short. */
    grade = grade_of(table, "done");
    assert_true(grade.counts && !grade_is_mistake(&grade));

    play(table, "undo; bet twelve 995"); /* Nothing is left to mend it with. */
    grade = grade_of(table, "done");
    assert_true(grade_is_mistake(&grade));
    assert_has(grade.remark.text, "at 3%, when the best single bet gave 57%");
}

TEST(on_the_last_hand_any_bet_and_each_move_go_by_the_chance_of_winning)
{
    Table *table =
        table_for("casino-blackjack", "players=A,B tournament=2 cards=T,T,T,7,T,8,T,T,9,T,6,9");
    play(table, "bet 25; bet 25; deal; stand; stand; bet 25");
    const Grade small = grade_of(table, "bet 7");
    assert_int_equal(small.cost, COST_UNPRICED);
    assert_has(small.remark.text, "To bet $7 left your chance of winning at ");
    assert_lacks(small.remark.text, "cost");
    assert_false(grade_of(table, "bet 1").counts); /* It is under the minimum. */
    const Grade large = grade_of(table, "bet 171");
    assert_true(large.counts && large.shortfall < small.shortfall);

    play(table, "bet 60; deal; stand"); /* B has 20, and only a double can pass it. */
    assert_true(grade_is_mistake((Grade[]){grade_of(table, "stand")}));
    const Grade doubled = grade_of(table, "double");
    assert_true(doubled.counts && !grade_is_mistake(&doubled));
}

static void session_plays(Session *session, const char *commands)
{
    Phrase all = phrase("%s", commands);
    for (char *rest = all.text, *command; (command = strsep(&rest, ";")) != NULL;) {
        const Words words = words_split(command);
        Action action;
        Phrase error;
        assert_true(session_read_command(session, &words, &action, &error));
        assert_false(refused(session_play(session, action)));
    }
}

static Session *last_roll_for(const char *players)
{
    static Options options;
    Phrase error;
    options_init(&options, &test_scripts);
    const Table *table = table_for("casino-craps", phrase("players=%s tournament=1", players).text);
    options.setup = table->setup;
    Session *session = session_start(table->game, &options, false, &error);
    session_set_coach(session, COACH_ALWAYS);
    return session;
}

TEST(grades_and_advice_on_the_last_round_come_later_and_are_the_same)
{
    const char *moves = "bet pass 100;done;bet pass 5;done;bet pass 5";
    Session *waited = last_roll_for("A,B,C");
    Session *session = last_roll_for("A,B,C");
    static Advice expected, advice;
    session_plays(waited, moves);
    assert_true(session_advise(waited, &expected));

    assert_false(session_think(session));
    session_plays(session, moves);
    assert_int_equal(session_tally(session)->seats[0].decisions, 0);
    assert_false(session_advise(session, &advice));
    while (!session_think(session)) {
    }
    assert_true(session_advise(session, &advice));
    assert_string_equal(advice.sentence.text, expected.sentence.text);
    assert_int_equal(advice.made_count, 2);
    assert_memory_equal(session_tally(session)->seats, session_tally(waited)->seats,
                        sizeof session_tally(session)->seats);
    assert_int_equal(session_tally(session)->seats[1].decisions, 1);
    session_close(waited);
    session_close(session);
}

TEST(the_perfect_computer_thinks_on_a_worker_and_makes_the_same_move)
{
    Session *session = last_roll_for("A,cpu:perfect");
    Action expected, move;
    session_plays(session, "bet pass 100;done");
    assert_true(session_computer_move(session, &expected));
    assert_true(session_computer_is_thinking(session));
    while (session_computer_is_thinking(session)) {
    }
    assert_true(session_computer_move(session, &move));
    assert_true(move.verb == expected.verb && move.choice == expected.choice &&
                move.amount == expected.amount);
    session_close(session);
}
