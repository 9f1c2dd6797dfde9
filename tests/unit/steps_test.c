/* The table of remembered steps, against the plain way and against known figures. */
#include "felt/craps/steps.h"
#include "test.h"

#include <stdlib.h>

static Setup table_with(Money bankroll, CrapsRules rules)
{
    Setup setup = {
        .seats.count = 1, .bankroll = bankroll, .minimum = 5 * DOLLAR, .maximum = 5000 * DOLLAR};
    memcpy(&setup.rules, &rules, sizeof rules);
    return setup;
}

static const CrapsRules RULES[] = {
    {.odds_multiple = ODDS_345, .field_twelve = 2},
    {.odds_multiple = 2, .field_twelve = 3, .crapless = true, .whole_dollars = true}};

TEST(steps_and_the_plain_way_agree_to_the_cent)
{
    const Simulation *simulation = CASINO_CRAPS_GAME.simulation;
    void *none = allocate(simulation->prepared_size);
    StepTable *tables = allocate(simulation->prepared_size);
    const atomic_bool stop = false;
    int broke = 0;
    for (int rules = 0; rules < COUNT_OF(RULES); rules++)
        for (int system = STRATEGY_PASS; system < STRATEGY_COUNT; system++) {
            Setup setup = table_with(0, RULES[rules]);
            Stretch stretch = {&setup, tables, system, 5 * DOLLAR, 0, 300, &stop};
            simulation->prepare(&stretch, tables);
            assert_int_equal(tables[system].count > 0, rules == 0 || system != STRATEGY_DONT_PASS);
            for (int trip = 1; trip <= 60; trip++) {
                setup.bankroll = 3 * DOLLAR * trip * trip;
                stretch.seed = trip;
                stretch.prepared = tables;
                const Played quick = simulation->play(&stretch);
                stretch.prepared = none;
                const Played plain = simulation->play(&stretch);
                assert_memory_equal(&quick.moments, &plain.moments, sizeof(Moments));
                assert_int_equal(quick.broke, plain.broke);
                broke += plain.broke;
            }
        }
    assert_true(broke > 50);
    free(none);
    free(tables);
}

TEST(the_chain_of_positions_gives_the_exact_gain)
{
    static StepTable table;
    const Setup setup = table_with(DOLLAR, RULES[0]);
    const struct {
        Strategy strategy;
        double gain;
    } known[] = {{STRATEGY_PASS, -7.0 / 1671},
                 {STRATEGY_MOLLY, -0.0101125791},
                 {STRATEGY_MARTINGALE, -0.0267218705}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        steps_find(&table, &setup, known[i].strategy, 5 * DOLLAR);
        assert_near(steps_mean_gain(&table) / (5 * DOLLAR), known[i].gain, 1e-9);
    }
}
