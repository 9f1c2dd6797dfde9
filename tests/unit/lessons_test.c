/* Every lesson played to its end, and the drills' questions. */
#include "craps/tables.h"
#include "felt/base/text.h"
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/learning.h"
#include "felt/craps/casino.h"
#include "felt/learn/drill.h"
#include "felt/learn/lesson.h"
#include "support.h"

#include <math.h>

static void assert_fits_the_prompt(const char *text)
{
    const char *rest = text;
    assert_lacks(text, "{");
    text_wrap(&rest, 78);
    if (text_width(rest) > 78)
        fail_msg("too long for two lines: %s", text);
}

static void try_wrong_move(Lesson *lesson)
{
    const Verb verb = lesson->step.move.verb == VERB_HIT ? VERB_STAND : VERB_HIT;
    const uint64_t actions = session_action_count(lesson->session);
    Phrase why;
    assert_false(lesson_accepts(lesson, action_by(0, verb), true, &why));
    assert_true(strlen(why.text) > 15);
    assert_fits_the_prompt(why.text);
    assert_int_equal(session_action_count(lesson->session), actions);
}

TEST(each_lesson_plays_to_its_end_as_its_words_say)
{
    assert_true(lesson_count() >= 10);
    for (int i = 0; i < lesson_count(); i++) {
        Lesson *lesson =
            lesson_open(i, "Ann", &(Options){&test_scripts}, "with the command 'chart'");
        Session *session = lesson->session;
        int checked = 0;
        for (const LessonStep *step = &lesson->step; step->kind != STEP_FINISHED;
             lesson_advance(lesson)) {
            Advice advice;
            Phrase why;
            assert_fits_the_prompt(step->text.text);
            if (!phrase_is_empty(&step->chips)) {
                Money chips = 0;
                assert_true(money_parse(step->chips.text, &chips, &why));
                if (chips != session_game(session)->rules.score(session_seen(session), 0))
                    fail_msg("%s, step %d: not %s", lesson_at(i).name, step->number,
                             step->chips.text);
                checked++;
            }
            if (step->kind == STEP_TELLS)
                continue;
            if (step->move.verb >= VERB_HIT && step->move.verb <= VERB_DECLINE) {
                assert_true(session_advise(session, &advice));
                if (advice.at[advice.best].action.verb != step->move.verb)
                    fail_msg("%s, step %d: not the best move", lesson_at(i).name, step->number);
            }
            double chance = 0;
            if (session_chance_after(session, step->move, &chance) &&
                session_advise(session, &advice) && chance < advice.at[advice.best].value - 0.005)
                fail_msg("%s, step %d: not the best chance", lesson_at(i).name, step->number);
            try_wrong_move(lesson);
            assert_true(lesson_accepts(lesson, step->move, false, &why));
            assert_false(refused(session_play(session, step->move)));
        }
        assert_true(checked > 0);
        assert_true(lesson_is_done(&lesson->progress, i));
        session_close(session);
        lesson_close(lesson);
    }
}

TEST(whoever_has_done_any_or_all_of_a_tables_lessons_is_not_new_to_it)
{
    const Game *const game = lesson_at(0).game;
    assert_false(lessons_are_begun(game, "Scholar"));
    Progress progress = progress_open("Scholar", true);
    for (int i = lesson_count() - 1; i >= 0; i--) {
        if (lesson_at(i).game != game)
            continue;
        progress_note(&progress, TOPIC_LESSON, lesson_at(i).name, true);
        progress_save(&progress);
        assert_true(lessons_are_begun(game, "Scholar"));
    }
    progress_close(&progress);
}

static void add_gains(void *context, Action action, const Events *events)
{
    (void)action;
    for (const Event *event = events->at; event < events->at + events->count; event++)
        if ((event->kind == EVENT_WON || event->kind == EVENT_LOST) && event->seat == 0)
            *(Money *)context += event->amount;
}

TEST(each_lesson_ends_on_a_win_then_a_remark_and_lists_what_it_taught)
{
    for (int i = 0; i < lesson_count(); i++) {
        Lesson *lesson = lesson_open(i, "Ann", &(Options){&test_scripts}, "");
        StepKind last = STEP_FINISHED;
        Money net = 0;
        session_listen(lesson->session, (Listener){add_gains, &net});
        for (; lesson->step.kind != STEP_FINISHED; lesson_advance(lesson)) {
            last = lesson->step.kind;
            net = last == STEP_TELLS ? net : 0;
            if (last != STEP_TELLS)
                session_play(lesson->session, lesson->step.move);
        }
        /* That one's last move puts bets up, and decides nothing. */
        if (word_is(lesson_at(i).name, "place") ? net != 0 : net <= 0)
            fail_msg("%s does not end on a win", lesson_at(i).name);
        assert_int_equal(last, STEP_TELLS);
        assert_int_equal(lesson->learnt.count, MOST_LEARNT);
        for (int n = 0; n < lesson->learnt.count; n++)
            assert_in_range(text_width(lesson->learnt.at[n].text), 1, 60);
        session_close(lesson->session);
        lesson_close(lesson);
    }
}

/* A wrong try shows the move, so each is made on a copy of the lesson. */
static bool accepts(Lesson lesson, Action action, bool lenient)
{
    Phrase why;
    return lesson_accepts(&lesson, action, lenient, &why);
}

static void assert_refuses(const Lesson *lesson, Action action, bool lenient, const char *what)
{
    if (accepts(*lesson, action, lenient))
        fail_msg("%s, step %d accepts %s", lesson_at(lesson->index).name, lesson->step.number,
                 what);
}

static void check_every_step(void (*check)(const Lesson *lesson))
{
    for (int i = 0; i < lesson_count(); i++) {
        Lesson *lesson = lesson_open(i, "Ann", &(Options){&test_scripts}, "");
        for (; lesson->step.kind != STEP_FINISHED; lesson_advance(lesson)) {
            check(lesson);
            if (lesson->step.kind != STEP_TELLS)
                session_play(lesson->session, lesson->step.move);
        }
        session_close(lesson->session);
        lesson_close(lesson);
    }
}

static int amounts_asked;

static void try_other_amounts(const Lesson *lesson)
{
    Action other = lesson->step.move;
    if (other.amount == 0)
        return;
    amounts_asked += lesson->step.kind == STEP_ASKS;
    for (int step = -1; step <= 1; step += 2) {
        other.amount = lesson->step.move.amount + step * DOLLAR;
        assert_refuses(lesson, other, false, "another amount");
        if (lesson->step.kind == STEP_ASKS)
            assert_refuses(lesson, other, true, "another amount as its answer");
        else
            assert_true(accepts(*lesson, other, true));
    }
}

TEST(a_question_takes_only_its_amount_and_a_shown_bet_any_if_the_judge_is_lenient)
{
    check_every_step(try_other_amounts);
    assert_true(amounts_asked > 0);
}

static void try_other_bets(const Lesson *lesson)
{
    Action other = lesson->step.move;
    if (other.verb != VERB_BET || !game_has(session_game(lesson->session), TRAIT_DICE))
        return;
    for (other.choice = 0; other.choice < SPOT_COUNT; other.choice++)
        if (other.choice != lesson->step.move.choice)
            assert_refuses(lesson, other, true, bet_token((Spot)other.choice).text);
}

TEST(a_step_takes_no_other_bet)
{
    check_every_step(try_other_bets);
}

static void try_other_moves(const Lesson *lesson)
{
    const Verb verbs[] = {VERB_ROLL,  VERB_DEAL,      VERB_HIT,    VERB_STAND,  VERB_DOUBLE,
                          VERB_SPLIT, VERB_SURRENDER, VERB_INSURE, VERB_DECLINE};
    for (int i = 0; i < COUNT_OF(verbs); i++)
        if (lesson->step.kind == STEP_TELLS || verbs[i] != lesson->step.move.verb)
            assert_refuses(lesson, action_by(0, verbs[i]), true, verb_token(verbs[i]));
    if (lesson->step.kind == STEP_TELLS)
        assert_refuses(lesson, lesson->step.move, true, "a move, though it only tells");
}

TEST(a_step_takes_no_other_move)
{
    check_every_step(try_other_moves);
}

static void answer_wrongly(const Lesson *lesson)
{
    Lesson tried = *lesson;
    Phrase why;
    if (tried.step.kind != STEP_ASKS)
        return;
    assert_false(lesson_accepts(&tried, action_by(0, VERB_REMATCH), true, &why));
    assert_int_equal(tried.step.kind, STEP_SHOWS);
}

TEST(a_wrong_answer_is_refused_and_the_move_is_then_shown)
{
    check_every_step(answer_wrongly);
}

static Drill *drill_of(const DrillKind *kind, const char *rule)
{
    static Options options;
    Phrase error;
    options_init(&options, &test_scripts);
    options.save = false;
    assert_true(options_assign(&options, "seed", "7", USE_DRILL, NULL, "", &error));
    if (rule != NULL)
        assert_true(options_assign(&options, rule, NULL, USE_DRILL, drill_owner(kind), "", &error));
    Drill *drill = drill_open(kind, &options, &error);
    assert_non_null(drill);
    return drill;
}

/* The question's own actions, at a real table. */
static TableView view_asked(const Drill *drill)
{
    CasinoBlackjack game;
    casino_blackjack_start(&game, &drill->setup);
    for (int i = 0; i < drill->question.action_count; i++)
        casino_blackjack_apply(&game, drill->question.actions[i], NULL);
    assert_int_equal(game.phase, ROUND_DECIDING);
    CASINO_BLACKJACK_GAME.rules.conceal(&game, 0);
    return casino_blackjack_view(&game);
}

static Verb charted(const TableView *view, void **memory)
{
    return chart_move(casino_blackjack_chart(&view->rules, view->up, memory), view->up, &view->hand,
                      view->legal);
}

TEST(the_strategy_drill_goes_by_the_chart_and_half_its_hands_are_soft_or_pairs)
{
    const char *rules[] = {NULL, "no-peek", "early-surrender", "no-surrender", "no-das"};
    for (int r = 0; r < COUNT_OF(rules); r++) {
        Drill *drill = drill_of(&STRATEGY_DRILL, rules[r]);
        void *memory = NULL;
        int special = 0;
        for (int i = 0; i < 400; i++) {
            const TableView view = view_asked(drill);
            DrillVerdict verdict;
            assert_int_equal(view.hand.count, 2);
            assert_false(hand_is_natural(&view.hand));
            special += hand_is_pair(&view.hand) || points_are_soft(view.hand.points);
            TableView asked = view;
            asked.legal = drill->question.moves;
            assert_true(drill_answer_move(drill, charted(&asked, &memory), &verdict));
            assert_true(verdict.is_right);
        }
        assert_in_range(special, 160, 240);
        assert_true(progress_mastery(&drill->progress).mastered > 20);
        casino_blackjack_free_cache(memory);
        drill_close(drill);
    }
}

TEST(a_miss_is_explained_and_comes_back_within_ten_questions)
{
    Drill *drill = drill_of(&STRATEGY_DRILL, NULL);
    void *memory = NULL;
    Phrase asked[200];
    for (int i = 0; i < COUNT_OF(asked); i++) {
        const TableView view = view_asked(drill);
        const bool misses = i < 150 && i % 3 != 0;
        const Verb best = charted(&view, &memory);
        DrillVerdict verdict;
        asked[i] = drill->question.text;
        assert_true(drill_answer_move(drill,
                                      !misses            ? best
                                      : best == VERB_HIT ? VERB_STAND
                                                         : VERB_HIT,
                                      &verdict));
        assert_int_equal(verdict.is_right, !misses);
        assert_fits_the_prompt(verdict.text.text);
        if (misses) {
            assert_has(verdict.text.text, phrase(", %s, because ", verb_label(best)).text);
            assert_has(verdict.text.text, "cost");
        }
    }
    for (int i = 0; i < 150; i++) {
        bool returns = i % 3 == 0;
        for (int later = i + 1; later <= i + 10; later++)
            returns |= strcmp(asked[i].text, asked[later].text) == 0;
        assert_true(returns);
    }
    casino_blackjack_free_cache(memory);
    drill_close(drill);
}

static bool answer_with(Drill *drill, const char *text)
{
    Phrase typed = phrase("%s", text);
    const Words words = words_split(typed.text);
    DrillVerdict verdict;
    assert_true(drill_answer_words(drill, &words, &verdict));
    assert_fits_the_prompt(verdict.text.text);
    return verdict.is_right;
}

TEST(two_other_questions_come_before_one_is_asked_again)
{
    for (int index = 0; index < drill_count(); index++) {
        const DrillKind *kind = drill_at(index);
        Drill *drill = drill_of(kind, NULL);
        Phrase earlier[2] = {0};
        for (int i = 0; i < 1000; i++) {
            Buffer cards = {0};
            drill_question_json(drill, &(Json){.out = &cards});
            const Phrase asked =
                kind == &COUNT_DRILL ? phrase("%s", buffer_text(&cards)) : drill->question.text;
            buffer_free(&cards);
            assert_string_not_equal(asked.text, earlier[0].text);
            assert_string_not_equal(asked.text, earlier[1].text);
            earlier[i % 2] = asked;
            const VerbSet moves = drill->question.moves;
            answer_with(drill, moves == 0                      ? "1"
                               : verbs_have(moves, VERB_STAND) ? "stand"
                                                               : "decline");
        }
        drill_close(drill);
    }
}

TEST(the_count_drill_agrees_with_a_count_of_the_cards_shown)
{
    Drill *drill = drill_of(&COUNT_DRILL, NULL);
    int running = 0;
    int shoes = 0;
    for (int i = 0; i < 60; i++) {
        const CountQuestion *question = count_question(drill);
        Flash flash;
        running = question->is_new_shoe ? 0 : running;
        shoes += question->is_new_shoe;
        for (int n = 0; (flash = question_flash(question, i % DEALING_COUNT, n)).hand_count > 0;
             n++)
            for (const Hand *hand = flash.hands; hand < flash.hands + flash.hand_count; hand++)
                for (int c = 0; c < hand->count; c++) {
                    const int value = card_value(hand->cards[c]);
                    running += value == 1 || value == 10 ? -1 : value <= 6;
                }
        assert_int_equal(answer_with(drill, phrase("%+d", running + (i % 5 == 0)).text),
                         i % 5 != 0);
        const double left = 6 - question_decks_in_tray(question);
        assert_true(answer_with(drill, phrase("%.0f", floor(running / left) + 0.0).text));
    }
    assert_true(shoes > 2);
    drill_close(drill);
}

TEST(a_payout_is_what_the_table_pays)
{
    const char *rules[] = {NULL, "crapless", "whole-dollars"};
    for (int r = 0; r < COUNT_OF(rules); r++) {
        Drill *drill = drill_of(&PAYOUTS_DRILL, rules[r]);
        for (int i = 0; i < 300; i++) {
            const DrillQuestion *question = &drill->question;
            const Action last = question->actions[question->action_count - 1];
            const Spot spot = last.verb == VERB_BET ? (Spot)last.choice
                                                    : spot_odds((Spot)question->actions[0].choice);
            CasinoCraps craps;
            casino_craps_start(&craps, &drill->setup);
            for (int n = 0; n < question->action_count; n++)
                assert_false(refused(casino_craps_apply(&craps, question->actions[n], NULL)));
            Money answer = last.verb == VERB_BET ? 0 : casino_craps_most(&craps, 0, spot);
            for (int roll = 0; roll < 36 && last.verb == VERB_BET; roll++) {
                static Events events;
                CasinoCraps after = craps;
                events.count = 0;
                casino_craps_apply(&after, action_by(0, VERB_ROLL), NULL);
                casino_craps_apply(&after, action_of_dice((Dice){1 + roll / 6, 1 + roll % 6}),
                                   &events);
                for (int n = 0; n < events.count; n++)
                    if (events.at[n].kind == EVENT_WON && events.at[n].spot == (int)spot)
                        answer = events.at[n].amount;
            }
            if (!answer_with(drill, money_text(answer).text))
                fail_msg("question %d under %s: not %s", i, rules[r], money_text(answer).text);
        }
        drill_close(drill);
    }
}

TEST(a_miss_ends_a_run_of_right_answers)
{
    Progress progress = {0};
    const bool answers[] = {true, true, false, true};
    for (int i = 0; i < COUNT_OF(answers); i++)
        progress_note(&progress, TOPIC_HAND, "hard-16-T", answers[i]);
    const Topic topic = progress_of(&progress, TOPIC_HAND, "hard-16-T");
    assert_int_equal(topic.tries, 4);
    assert_int_equal(topic.misses, 1);
    assert_int_equal(topic.streak, 1);
    progress_close(&progress);
}
