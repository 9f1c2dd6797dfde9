/* The indexes against the published ones, and the simulator's table of steps against a real table.
 */
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/options.h"
#include "support.h"

#include <math.h>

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
static Counts tilted_shoe(int decks, int tilt)
{
    Counts shoe = counts_of_decks(decks);
    for (int value = VALUE_ACE; value <= VALUE_TEN; value++)
        counts_change(&shoe, value, -tilt * count_tag(value) * (value == VALUE_TEN ? 4 : 1));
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
        const Chart *const chart = &indexes->charts[place_of_count(count)];
        matches |= memcmp(&chart->cells[up][part][row], &best, sizeof best) == 0;
    }
    return matches;
}

static void check_column(Solver *solver, const HouseRules *rules, const Indexes *indexes, int up,
                         int tilt)
{
    static ColumnSums column;
    const Counts shoe = tilted_shoe(rules->decks, tilt);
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

TEST(the_true_count_is_rounded_down)
{
    assert_int_equal(true_count_of(5, 104), 2);
    assert_int_equal(true_count_of(-1, 300), -1);
    assert_int_equal(true_count_of(-4, 104), -2);
}

/* As a person would: by what the table shows, with the coach's chart or count. */
static BankrollPath play_at_table(Table *table, const Batch *batch, void **memory)
{
    const CasinoBlackjack *game = table->state;
    BankrollPath path = bankroll_path_start(batch);
    while (path.rounds < batch->length && path.chips >= batch->bet) {
        const Counts unseen = casino_blackjack_unseen(table_seen(table, NO_SEAT));
        const Counting asked = blackjack_options(&batch->setup->own).counting;
        const Counting *counting = &asked;
        const Money bet =
            batch->bet *
            counting->ramp[clamp32(true_count(&unseen), 1, max32(counting->ramp_length, 1)) - 1];
        table_play(table, action_with_chips(0, VERB_BET, 0, min64(bet, whole_dollars(path.chips))));
        table_play(table, action_by(0, VERB_DEAL));
        while (casino_blackjack_asks(game)) {
            const TableView view = casino_blackjack_view(table_seen(table, NO_SEAT));
            const Verb verb =
                counting->indexes
                    ? casino_blackjack_counted_move(&view, memory).counted
                    : casino_blackjack_choose(&view, table->setup.seats.at[0].skill, memory);
            assert_false(refused(table_play(table, action_by(0, verb))));
        }
        Money stakes = game->seats[0].insurance;
        for (int i = 0; i < game->seats[0].hand_count; i++)
            stakes += game->seats[0].hands[i].bet;
        bankroll_path_add_round(&path, game->bank.bankrolls[0] - path.chips, stakes);
    }
    return path;
}

TEST(steps_and_a_real_table_agree_to_the_cent)
{
    const struct {
        const char *options;
        Counting counting;
    } cases[] = {{"players=cpu decks=2", {{1}}},
                 {"players=cpu:easy decks=1 penetration=0 payout=6:5", {{1}}},
                 {"players=cpu decks=1 penetration=90 resplit-aces hit-split-aces", {{1, 2, 4}, 3}},
                 {"players=cpu decks=1 no-peek double=9-11", {{1, 3}, 2, true}},
                 {"players=cpu decks=1 early-surrender soft17=hit", {{1}, 0, true}}};
    static const atomic_bool stop = false;
    const Simulation *simulation = CASINO_BLACKJACK_GAME.simulation;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Setup setup = table_for("casino-blackjack", cases[i].options)->setup;
        memcpy(&setup.own, &(BlackjackOptions){.counting = cases[i].counting},
               sizeof(BlackjackOptions));
        Batch batch = {&setup, .bet = 5 * DOLLAR, .length = 2500, &stop, INT64_MIN, INT64_MAX};
        const Preparation known = simulation->prepare(&batch);
        void *memory = NULL;
        batch.prepared = known.prepared;
        batch.counters = allocate(known.counter_count * sizeof(int64_t));
        for (int trip = 1; trip <= 8; trip++) {
            batch.seed = setup.seed = trip;
            setup.bankroll = 7 * DOLLAR * trip * trip * trip;
            Table *table = table_open(&CASINO_BLACKJACK_GAME, &setup);
            const BankrollPath real = play_at_table(table, &batch, &memory);
            const Played played = simulation->play(&batch);
            assert_memory_equal(&played.path, &real, sizeof real);
            table_close(table);
        }
        if (memory != NULL)
            casino_blackjack_free_cache(memory);
        simulation->release(known.prepared);
        free(batch.counters);
    }
}
