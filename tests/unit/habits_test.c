/* Each rival's habit holds at every table, and whatever they do is legal and comes to an end. */
#include "felt/blackjack/casino.h"
#include "felt/blackjack/duel.h"
#include "felt/craps/casino.h"
#include "support.h"

static void let_computers_move(Table *table)
{
    Action action;
    for (int moves = 0; table_computer_move(table, &action); moves++) {
        assert_false(refused(table_play(table, action)));
        assert_true(moves < 2000);
    }
}

static void then(Table *table, const char *commands)
{
    let_computers_move(table);
    play(table, commands);
    let_computers_move(table);
}

static Table *against(const char *game, const char *rival, const char *options)
{
    Table *table = table_for(game, phrase("seed=1 players=Ann,cpu:%s %s", rival, options).text);
    let_computers_move(table);
    return table;
}

static Money next_bet(const Table *table)
{
    return casino_blackjack_next_bet(table->state, 1) / DOLLAR;
}

static Money stake(const Table *table, Spot spot)
{
    return ((const CasinoCraps *)table->state)->seats[1].stakes[spot] / DOLLAR;
}

/* Ann pushes; the rival loses, loses, pushes, wins and wins. */
#define FIVE_ROUNDS "decks=8 cards=T,T,T,9,8,9,T,T,T,9,8,9,T,T,T,9,9,9,T,T,T,9,K,9,T,T,T,9,K,9"

TEST(bets_at_blackjack_follow_the_habit)
{
    const struct {
        const char *rival;
        Money bets[5];
    } cases[] = {{"ned", {5, 5, 5, 5, 5}},          {"moss", {330, 220, 150, 150, 200}},
                 {"dot", {50, 100, 200, 200, 55}},  {"lark", {40, 40, 40, 40, 40}},
                 {"sirocco", {30, 30, 30, 30, 60}}, {"sterling", {40, 40, 40, 40, 40}}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const bool is_open = i % 2;
        Table *table = against("casino-blackjack", cases[i / 2].rival,
                               is_open ? FIVE_ROUNDS : FIVE_ROUNDS " tournament=12");
        /* In a tournament the button moves, so only the first round is dealt as stacked. */
        for (int round = 0; round < (is_open ? 5 : 1); round++) {
            then(table, "bet 40");
            assert_int_equal(next_bet(table), cases[i / 2].bets[round]);
            then(table, "deal");
            then(table, "stand");
        }
    }
}

TEST(frost_freezes_in_the_lead_and_quill_waits)
{
    Table *table = against("casino-blackjack", "frost", "cards=T,T,T,9,K,9");
    assert_int_equal(next_bet(table), 50);
    then(table, "deal;stand");
    assert_int_equal(next_bet(table), 5);

    table = against("casino-blackjack", "quill", "max=250 tournament=3 cards=T,T,T,9,9,9");
    then(table, "bet 40");
    assert_int_equal(next_bet(table), 5);
    then(table, "deal;stand");
    assert_int_equal(next_bet(table), 250);
}

TEST(ned_stands_early_and_moss_hits_late)
{
    Table *table = against("casino-blackjack", "ned", "cards=T,T,T,9,3,9");
    then(table, "deal;stand");
    assert_int_equal(((CasinoBlackjack *)table->state)->seats[1].hands[0].hand.count, 2);
    table = against("casino-blackjack", "moss", "cards=T,T,6,9,6,T,2,9");
    then(table, "deal;stand");
    assert_int_equal(((CasinoBlackjack *)table->state)->seats[1].hands[0].hand.count, 3);
}

TEST(bets_at_craps_follow_the_habit)
{
    const struct {
        const char *rival;
        Spot spot;
        Money bets[3]; /* At first, after a 3, and after an 11. */
    } cases[] = {{"ned", SPOT_PASS, {5, 5, 5}},          {"moss", SPOT_PASS, {330, 220, 295}},
                 {"dot", SPOT_PASS, {50, 100, 55}},      {"lark", SPOT_PASS, {40, 40, 40}},
                 {"sirocco", SPOT_FIELD, {30, 60, 120}}, {"sirocco", SPOT_HARD_8, {5, 5, 5}},
                 {"frost", SPOT_DONT_PASS, {50, 5, 5}},  {"quill", SPOT_PASS, {5, 5, 5}}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Table *table = against("casino-craps", cases[i / 2].rival,
                               i % 2 ? "dice=12,56,56" : "dice=12,56,56 tournament=30");
        for (int roll = 0; roll < 3; roll++) {
            then(table, "bet pass 40");
            assert_int_equal(stake(table, cases[i / 2].spot), cases[i / 2].bets[roll]);
            then(table, "roll");
        }
    }
}

TEST(at_craps_lark_follows_down_sterling_is_not_outbet_and_quill_ends_high)
{
    Table *table = against("casino-craps", "lark", "tournament=30");
    then(table, "bet dont-pass 25;bet place 6 60;bet field 5");
    assert_int_equal(stake(table, SPOT_DONT_PASS) + stake(table, SPOT_PLACE_6), 85);
    then(table, "take place 6");
    assert_int_equal(
        stake(table, SPOT_PLACE_6) + stake(table, SPOT_FIELD) + stake(table, SPOT_PASS), 0);

    table = against("casino-craps", "sterling", "tournament=30");
    then(table, "bet pass 25;bet place 6 60");
    assert_int_equal(stake(table, SPOT_PASS) + stake(table, SPOT_FIELD), 85);

    table = against("casino-craps", "quill", "max=250 dice=22,33,33,33,33,33,33,33,33,33,33");
    for (int roll = 0; roll < 11; roll++) {
        assert_int_equal(stake(table, SPOT_FIELD), roll == 8 || roll == 9 ? 250 : 0);
        then(table, "roll");
    }
}

/* The rival's move with these cards, or its skill's alone. */
static Verb duel_move(const char *rival, bool by_habit, const Duel *position)
{
    Table *table = against("blackjack", rival, position->hole ? "hole" : "");
    play(table, "deal");
    Duel *duel = table->state;
    const Shoe deck = duel->deck;
    *duel = *position;
    duel->deck = deck;
    duel->phase = DUEL_DECIDING;
    duel->turn = 1;
    duel->round = 3;
    duel->first_to = 5;
    if (!by_habit)
        table->setup.seats.at[1] = (Seat){.skill = SKILL_PERFECT};
    Action action;
    assert_true(table_computer_move(table, &action));
    return action.verb;
}

TEST(head_to_head_each_habit_makes_a_move_that_the_solver_would_not)
{
    const Hand ten_two = hand_of_values(10, 2);
    const Hand fifteen = hand_of_values(10, 5);
    const Hand seventeen = hand_of_values(10, 7);
    const Hand nineteen = hand_of_values(10, 9);
    Hand drawn = hand_of_values(4, 5);
    hand_add(&drawn, card_of(6, (Suit)0));
#define STOOD(theirs, mine) .hands = {theirs, mine}, .stood = { true }
    const struct {
        const char *rival;
        Verb move;
        Duel position;
    } cases[] = {
        {"ned", VERB_STAND, {STOOD(nineteen, fifteen)}},
        {"moss", VERB_HIT, {STOOD(ten_two, fifteen)}},
        {"dot", VERB_HIT, {STOOD(fifteen, seventeen), .last_winner = 0}},
        {"lark", VERB_HIT, {STOOD(drawn, seventeen)}},
        {"lark", VERB_HIT, {STOOD(nineteen, hand_of_values(10, 8)), .hole = true}},
        {"sirocco", VERB_HIT, {STOOD(fifteen, seventeen), .last_winner = 1}},
        {"frost", VERB_STAND, {STOOD(nineteen, fifteen), .scores = {0, 1}}},
        {"quill", VERB_STAND, {STOOD(nineteen, fifteen)}},
        {"quill", VERB_HIT, {STOOD(fifteen, seventeen), .scores = {4, 0}}},
        {"sterling", VERB_HIT, {STOOD(drawn, seventeen)}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(duel_move(cases[i].rival, true, &cases[i].position), cases[i].move);
        assert_int_not_equal(duel_move(cases[i].rival, false, &cases[i].position), cases[i].move);
    }
    assert_int_equal(duel_move("dot", true, &(Duel){STOOD(fifteen, seventeen), .last_winner = 1}),
                     VERB_STAND);
    assert_int_equal(duel_move("frost", true, &(Duel){STOOD(nineteen, fifteen)}), VERB_HIT);
}

TEST(rivals_are_legal_and_finish_under_every_house_rule)
{
    static const char *const games[] = {"casino-craps", "casino-blackjack", "blackjack"};
    static const char *const rules[3][5] = {
        {"", "crapless", "commission=up-front", "whole-dollars min=7", "max=5"},
        {"", "no-peek", "early-surrender", "early-surrender payout=6:5 max=5", "decks=1 min=7"},
        {"", "hole", "first-to=3", "hole first-to=3", "rounds=3"}};
    Rng rng = rng_seeded(1);
    for (int seed = 0; seed < 240; seed++) {
        const int game = seed % 3;
        Phrase options = phrase("seed=%d %s players=%s", seed, rules[game][seed / 3 % 5],
                                seed % 7 > 0 ? "Ann" : "cpu:lark");
        for (int seat = 0; seat < (game == 2 ? 1 : 1 + seed / 15 % 3); seat++)
            phrase_add(&options, ",%s",
                       rival_at((int)rng_below(&rng, (uint32_t)rival_count()))->kind);
        if (game < 2)
            phrase_add(&options, " bankroll=%d %s", 8 << rng_below(&rng, 7),
                       seed % 2 ? "tournament=5" : "");
        Table *table = table_for(games[game], options.text);
        for (int move = 0; move < 150 && !game_is_over(table->game, table->state); move++) {
            let_computers_move(table);
            const Action action = random_action(table, &rng);
            if (!verb_is_chance(action.verb) &&
                (!verb_has_seat(action.verb) || (action.seat == 0 && seed % 7 > 0)))
                table_play(table, action);
        }
    }
}

TEST(a_rival_is_not_the_person_of_its_name)
{
    const Seats *seats = &table_for("blackjack", "players=cpu:MOSS,cpu:moss")->setup.seats;
    assert_false(seat_is_same_player(&seats->at[0], &seats->at[1]));
    Seats other;
    Phrase error;
    assert_true(seats_parse("Captain Moss,cpu:moss,cpu:gone", &other, &error));
    assert_false(seat_is_same_player(&other.at[0], &other.at[1]));
    assert_true(seat_is_same_player(&seats->at[0], &other.at[1]));
    assert_string_equal(seats_list(&other).text, "Captain Moss,cpu:moss,cpu:gone");
    assert_false(seats_check_rivals(&other, &error));
}

TEST(a_bad_rule_is_refused)
{
    const char *const lines[] = {
        "", "percent", "percent 0", "stand-on 13", "minimum soon", "often", "minimum late late"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Phrase line = phrase("%s", lines[i]);
        assert_false(habit_read_bet(&(HabitRules){0}, (Pair){.value = line.text}));
    }
}

/* The minimum on the line, and whenever it does not lead, a field bet that would. */
static void chase_on_the_field(Table *table)
{
    const CasinoCraps *craps = table->state;
    if (casino_craps_owes_line_bet(craps, 0))
        table_play(table, craps_bet(0, SPOT_PASS, craps->bank.minimum));
    const Money gap = casino_craps_chips(craps, 1) - casino_craps_chips(craps, 0);
    if (gap >= 0)
        table_play(table, craps_bet(0, SPOT_FIELD,
                                    casino_craps_offer(craps, 0, SPOT_FIELD, gap + 10 * DOLLAR)));
    table_play(table, action_by(0, VERB_DONE));
    let_computers_move(table);
    table_play(table, action_by(NO_SEAT, VERB_ROLL));
    let_computers_move(table);
}

TEST(a_small_lead_beats_the_rivals_who_never_chase_it)
{
    const char *const rivals[] = {"ned", "lark"};
    for (int i = 0; i < COUNT_OF(rivals); i++) {
        double wins = 0;
        for (int seed = 0; seed < 300; seed++) {
            Table *table = against("casino-craps", rivals[i],
                                   phrase("tournament=30 max=250 seed=%d", seed).text);
            for (int roll = 0; !game_is_over(table->game, table->state); roll++) {
                assert_true(roll < 40);
                chase_on_the_field(table);
            }
            wins += tournament_share(game_tournament(table->game, table->state), 0);
        }
        assert_true(wins > 0.75 * 300);
    }
}
