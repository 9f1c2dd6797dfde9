/* The indexes against the published ones, and the simulator's table of steps against a real table.
 */
#include "blackjack/sim/plan.h"
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/options.h"
#include "support.h"

#include <math.h>

static Index index_of(const Indexes *indexes, int up, ChartPart part, int row, Verb play)
{
    return indexes->at[up][part][row][play - VERB_STAND];
}

/* For several decks with soft 17 standing, from Schlesinger's Blackjack Attack, as others quote it.
 */
TEST(the_indexes_are_within_one_of_the_published)
{
    const struct {
        Verb play;
        int total, up, index;
    } known[] = {
        {VERB_STAND, 16, 10, 0},     {VERB_STAND, 15, 10, 4},    {VERB_STAND, 16, 9, 5},
        {VERB_STAND, 12, 2, 3},      {VERB_STAND, 12, 3, 2},     {VERB_STAND, 12, 4, 0},
        {VERB_STAND, 12, 5, -2},     {VERB_STAND, 12, 6, -1},    {VERB_STAND, 13, 2, -1},
        {VERB_STAND, 13, 3, -2},     {VERB_DOUBLE, 10, 10, 4},   {VERB_DOUBLE, 10, 1, 4},
        {VERB_DOUBLE, 11, 1, 1},     {VERB_DOUBLE, 9, 2, 1},     {VERB_DOUBLE, 9, 7, 3},
        {VERB_SPLIT, 10, 5, 5},      {VERB_SPLIT, 10, 6, 4},     {VERB_SURRENDER, 14, 10, 3},
        {VERB_SURRENDER, 15, 10, 0}, {VERB_SURRENDER, 15, 9, 2}, {VERB_SURRENDER, 15, 1, 1}};
    static Indexes indexes;
    const HouseRules rules = casino_blackjack_rules(&table_for("casino-blackjack", "")->setup);
    Solver *solver = solver_new();
    for (int up = VALUE_ACE; up <= VALUE_TEN; up++)
        indexes_find(solver, &rules, up, &indexes);
    free(solver);
    for (int i = 0; i < COUNT_OF(known); i++) {
        const Index index =
            index_of(&indexes, known[i].up, known[i].play == VERB_SPLIT ? CHART_PAIRS : CHART_HARD,
                     known[i].total, known[i].play);
        assert_near(index.from, known[i].index, 1);
    }
    assert_int_equal(indexes_insurance(&rules), 3);
}

/* So many of each low card have become tens and aces. */
static Counts tilted_shoe(const HouseRules *rules, int tilt)
{
    Counts shoe = counts_of_decks(rules->decks);
    for (int value = VALUE_ACE; value <= VALUE_TEN; value++)
        counts_change(&shoe, value,
                      -tilt * rules->counting.tags[value] / HALVES * (value == VALUE_TEN ? 4 : 1));
    return shoe;
}

/* An index is a whole number, so the shoe's play need only be that of a count beside its own. That
 * is not the same after two cards as after more. */
static bool is_indexed(const Indexes *indexes, int up, ChartPart part, int row,
                       const CellSums *sums)
{
    const ChartCell best = solver_cell(sums, part);
    const double first = sums->opening_count / sums->opening_weight;
    const double later = sums->hit_weight > 0 ? sums->hit_count / sums->hit_weight : first;
    bool matches = fmax(fabs(first), fabs(later)) > FARTHEST_INDEX + 0.5;
    for (int count = (int)floor(fmin(first, later)) - 1; count <= fmax(first, later) + 1; count++) {
        const Chart *const chart = chart_at_count(indexes, count);
        matches |= memcmp(&chart->cells[up][part][row], &best, sizeof best) == 0;
    }
    return matches;
}

static void check_column(Solver *solver, const HouseRules *rules, const Indexes *indexes, int up,
                         int tilt)
{
    static ColumnSums column;
    const Counts shoe = tilted_shoe(rules, tilt);
    solver_chart_column(solver, rules, &shoe, up, &(Chart){0}, &column);
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        for (int row = 0; row <= BLACKJACK; row++)
            if (column.at[part][row].opening_weight > 0 &&
                !is_indexed(indexes, up, part, row, &column.at[part][row]))
                fail_msg("%d decks, tilted by %d: %s %d against %d", rules->decks, tilt,
                         CHART_ROWS[part].token, row, up);
}

/* By brute force: the chart of every shoe in the range, most of which no index was read from. */
TEST(every_play_that_changes_with_the_count_has_its_index)
{
    const char *tables[] = {"decks=1 soft17=hit", "decks=2 early-surrender no-das",
                            "decks=3 no-peek double=9-11", "decks=6 soft17=hit"};
    static Indexes indexes;
    Solver *solver = solver_new();
    for (int t = 0; t < COUNT_OF(tables); t++) {
        const HouseRules rules =
            casino_blackjack_rules(&table_for("casino-blackjack", tables[t])->setup);
        for (int up = VALUE_ACE; up <= VALUE_TEN; up++) {
            indexes_find(solver, &rules, up, &indexes);
            for (int tilt = -rules.decks; tilt <= rules.decks; tilt++)
                check_column(solver, &rules, &indexes, up, tilt);
        }
    }
    free(solver);
}

TEST(counts_are_rounded_down)
{
    assert_int_equal(betting_count_of(0, 10, 104), 2);
    assert_int_equal(betting_count_of(0, -2, 300), -1);
    assert_int_equal(betting_count_of(0, -8, 104), -2);
    assert_int_equal(betting_count_of(0, 3, 52), 1);
    assert_int_equal(betting_count_of(8, -5, 104), -3);
}

static HouseRules rules_of(const char *options)
{
    return casino_blackjack_rules(&table_for("casino-blackjack", options)->setup);
}

TEST(an_unbalanced_count_starts_below_zero_and_ends_at_a_decks_sum)
{
    const HouseRules rules = rules_of("counting=ko");
    const Counts full = counts_of_decks(6);
    assert_int_equal(betting_count(&rules.counting, &full), -20);
    assert_int_equal(betting_count(&rules.counting, &(Counts){.of[8] = 1, .total = 1}), 4);
}

/* From Eric Farmer's analyzer. Methods differ, so they agree within two. */
TEST(another_count_has_indexes_of_its_own)
{
    const int known[][3] = {{16, 10, 0}, {15, 10, 6}, {12, 2, 5}, {12, 3, 2}};
    static Indexes indexes;
    const HouseRules rules = rules_of("counting=hi-opt-2");
    Solver *solver = solver_new();
    for (int i = 0; i < COUNT_OF(known); i++) {
        indexes_find(solver, &rules, known[i][1], &indexes);
        assert_near(index_of(&indexes, known[i][1], CHART_HARD, known[i][0], VERB_STAND).from,
                    known[i][2], 2);
    }
    free(solver);
}

TEST(tags_that_are_doubled_double_the_indexes)
{
    const HouseRules doubled = rules_of("counting=-2,2,2,2,2,2,0,0,0,-2");
    const HouseRules reversed = rules_of("counting=1,-1,-1,-1,-1,-1,0,0,0,1");
    assert_near(indexes_insurance(&doubled), 6, 1);
    assert_int_equal(indexes_insurance(&reversed), INT32_MAX);
}

static void apply(CasinoBlackjack *game, Action action)
{
    assert_false(refused(casino_blackjack_apply(game, action, NULL)));
}

static CasinoBlackjack concealed(CasinoBlackjack game)
{
    CASINO_BLACKJACK_GAME.rules.conceal(&game, NO_SEAT);
    return game;
}

/* As a person would: by what the table shows, with the coach's chart or count. */
static void play_round(CasinoBlackjack *game, const Batch *batch, SimShoe *shoe, void **memory)
{
    const Counting counting = blackjack_options(&batch->setup->own).counting;
    apply(game, action_by(0, VERB_DEAL));
    if (game->phase == ROUND_SHUFFLING)
        sim_shoe_shuffle(shoe, game->rules.decks);
    shoe->round_start = shoe->dealt;
    while (game->phase != ROUND_BETTING) {
        const Need need = casino_blackjack_need(game);
        Action action = action_by(0, (Verb)need);
        if (need == NEED_CARD)
            action = action_of_card(sim_shoe_draw(shoe).card);
        if (need == NEED_PLAYER) {
            const CasinoBlackjack seen = concealed(*game);
            const TableView view = casino_blackjack_view(&seen);
            action.verb =
                counting.indexes
                    ? casino_blackjack_counted_move(&view, memory).counted
                    : casino_blackjack_choose(&view, batch->setup->seats.at[0].skill, memory);
        }
        apply(game, action);
    }
}

/* With the cards that the simulator's seed gives. A round that is sat out is played for the house's
 * chips. */
static BankrollPath play_at_table(const Batch *batch, void **memory)
{
    const PlayPlan *plan = batch->prepared;
    const Bettor bettor = bettor_of(batch->setup, batch->bet);
    SimCards cards = plan->cards;
    CasinoBlackjack game;
    casino_blackjack_start(&game, batch->setup);
    SimShoe shoe = {rng_seeded(batch->seed), cards.at};
    BankrollPath path = bankroll_path_start(batch);
    while (path.rounds < batch->length && path.chips >= batch->bet) {
        const CasinoBlackjack seen = concealed(game);
        const Counts unseen = casino_blackjack_unseen(&seen);
        const Money bet = min64(bettor_bet(&bettor, betting_count(&game.rules.counting, &unseen)),
                                whole_dollars(path.chips));
        game.bank.bankrolls[0] = bet > 0 ? path.chips : MONEY_LIMIT;
        apply(&game, action_with_chips(0, VERB_BET, 0, max64(bet, batch->bet)));
        play_round(&game, batch, &shoe, memory);
        Money stakes = game.seats[0].insurance;
        for (int i = 0; i < game.seats[0].hand_count; i++)
            stakes += game.seats[0].hands[i].bet;
        bankroll_path_add_round(&path, bet > 0 ? game.bank.bankrolls[0] - path.chips : 0,
                                bet > 0 ? stakes : 0);
    }
    return path;
}

TEST(steps_and_a_real_table_agree_to_the_cent)
{
    const char *cases[] = {
        "players=cpu decks=2",
        "players=cpu:easy decks=1 penetration=0 payout=6:5",
        "players=cpu decks=1 penetration=90 resplit-aces hit-split-aces ramp=1,2,4",
        "players=cpu decks=1 penetration=90 no-peek double=9-11 ramp=1,3 indexes",
        "players=cpu decks=1 penetration=90 early-surrender soft17=hit indexes",
        "players=cpu decks=2 penetration=90 counting=ko ramp=-3:0,-2:1.5,2:4 indexes",
        "players=cpu decks=1 counting=halves ramp=0:$5,2:$33 indexes"};
    static const atomic_bool stop = false;
    const Simulation *simulation = CASINO_BLACKJACK_GAME.simulation;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Setup setup = table_for("casino-blackjack", cases[i])->setup;
        Batch batch = {&setup, .bet = 5 * DOLLAR, .length = 2500, &stop, INT64_MIN, INT64_MAX};
        const Preparation known = simulation->prepare(&batch);
        void *memory = NULL;
        batch.prepared = known.prepared;
        batch.counters = allocate(known.counter_count * sizeof(int64_t));
        for (int trip = 1; trip <= 8; trip++) {
            batch.seed = trip;
            setup.bankroll = 7 * DOLLAR * trip * trip * trip;
            const BankrollPath real = play_at_table(&batch, &memory);
            const Played played = simulation->play(&batch);
            assert_memory_equal(&played.path, &real, sizeof real);
        }
        if (memory != NULL)
            casino_blackjack_free_cache(memory);
        simulation->release(known.prepared);
        free(batch.counters);
    }
}

/* A million rounds at each count from -2 to 3, whose edges are these tenths of a percent. */
static Ramp best_for(const int edges[6], Spread spread)
{
    int64_t counters[6][COUNT_SUMS];
    for (int i = 0; i < 6; i++) {
        counters[i][SUM_OF_ROUNDS] = 1000000;
        counters[i][SUM_OF_GAINS] = INT64_C(10000) * edges[i];
        counters[i][SUM_OF_SQUARES] = 130000000;
    }
    return best_ramp((CountSums){counters[0], {-2, 3}}, spread);
}

TEST(the_best_ramp_follows_the_edge_and_never_falls)
{
    Ramp ramp = best_for((int[]){-10, -5, 0, 5, 10, 20}, (Spread){0, 4});
    assert_string_equal(ramp_write(&ramp).text, "0:0,1:1,2:2,3:4");
    ramp = best_for((int[]){-10, -5, 0, 15, 5, 20}, (Spread){0, 2});
    assert_string_equal(ramp_write(&ramp).text, "0:0,1:1,3:2");
    ramp = best_for((int[]){-90, -80, -70, -60, -5, 5}, (Spread){1, 4});
    assert_string_equal(ramp_write(&ramp).text, "2:1,3:4");
}
