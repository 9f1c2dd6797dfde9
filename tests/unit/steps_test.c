/* The table of remembered steps, against the plain way and against known figures. */
#include "craps/sim/steps.h"
#include "felt/options/scripts.h"
#include "support.h"

static const atomic_bool NEVER_STOP = false;

static const Script *written(const char *text)
{
    Phrase error;
    const Script *script = script_of_text(&test_scripts, &CASINO_CRAPS_GAME, "test", text, &error);
    if (script == NULL)
        fail_msg("%s", error.text);
    return script;
}

static Batch batch_of(const Script *script, const char *rules)
{
    Table *table = table_for("casino-craps", phrase("players=cpu %s", rules).text);
    return (Batch){&table->setup, .script = script,   .bet = 5 * DOLLAR,   .length = 150,
                   &NEVER_STOP,   .floor = INT64_MIN, .ceiling = INT64_MAX};
}

typedef struct Way {
    Preparation known;
    int64_t *counters;
} Way;

static Way way_of(const Batch *batch)
{
    const Preparation known = CASINO_CRAPS_GAME.simulation->prepare(batch);
    return (Way){known, allocate(known.counter_count * sizeof(int64_t))};
}

static Played play_by(Batch batch, const Way *way)
{
    batch.script = ((const StepTable *)way->known.prepared)->script;
    batch.prepared = way->known.prepared;
    batch.counters = way->counters;
    Played played;
    CASINO_CRAPS_GAME.simulation->play_together(&batch, 1, &played);
    return played;
}

/* A rule that reads the profit, and does nothing, sends the same system the plain way. */
static void compare_ways(const Script *script, const char *rules, int endings[ENDING_COUNT])
{
    const Simulation *simulation = CASINO_CRAPS_GAME.simulation;
    Batch batch = batch_of(written(phrase("%swhen profit * 0: down\n", script->text).text), rules);
    Setup setup = *batch.setup;
    Way ways[2];
    ways[0] = way_of(&batch);
    batch.script = script;
    ways[1] = way_of(&batch);
    assert_int_equal(((StepTable *)ways[0].known.prepared)->positions.count, 0);
    assert_true(((StepTable *)ways[1].known.prepared)->positions.count > 0);
    batch.setup = &setup;
    for (int trip = 1; trip <= 30; trip++) {
        setup.bankroll = 4 * DOLLAR * trip * trip;
        batch.seed = trip;
        batch.ceiling = trip % 5 == 0 ? setup.bankroll + 40 * DOLLAR : INT64_MAX;
        batch.floor = trip % 7 == 0 ? setup.bankroll - 40 * DOLLAR : INT64_MIN;
        const Played plain = play_by(batch, &ways[0]);
        const Played quick = play_by(batch, &ways[1]);
        assert_memory_equal(&quick.moments, &plain.moments, sizeof(Moments));
        assert_memory_equal(&quick.path, &plain.path, sizeof(BankrollPath));
        assert_near(quick.unsettled, plain.unsettled, 1e-9);
        assert_int_equal(quick.ending, plain.ending);
        endings[plain.ending]++;
    }
    RuleUse uses[2][MOST_RULES];
    for (int i = 0; i < 2; i++) {
        simulation->rule_uses(ways[i].known.prepared, ways[i].counters, uses[i]);
        simulation->release(ways[i].known.prepared);
        free(ways[i].counters);
    }
    for (int rule = 0; rule < system_facts(script)->rule_count; rule++) {
        assert_int_equal(uses[0][rule].fired, uses[1][rule].fired);
        assert_int_equal(uses[0][rule].refused, uses[1][rule].refused);
        assert_int_equal(uses[0][rule].added, uses[1][rule].added);
    }
}

TEST(steps_and_the_plain_way_agree_to_the_cent)
{
    static const char *const others[] = {
        "make hardways 8; make hop 23 1; make horn high yo 5\nwhen point = 6: work hard off\n"
        "when point = 8: work hard auto",
        "when point: bet place 6 and 8 6\nwhen stake(place) > 60: down",
        "make fire 1; make small 2\nwhen not point: make pass 7",
        "when point = 5 or point = 9: make place point 10\nwhen point = 6: rebet\n"
        "when rolled = 11: work on\nwhen rolled = 3: work auto",
        "make buy 4 25; make lay 10 41; make across 320; make across 0",
        "var n = 0\nmake pass 5; make come 5; make dont-come 5\nwhen point-made: set n = n + 1\n"
        "when n = 2: quit"};
    int endings[ENDING_COUNT] = {0};
    Buffer problems = {0};
    const ScriptList shipped = scripts_list(&test_scripts, &CASINO_CRAPS_GAME, &problems);
    assert_true(shipped.count >= 15);
    for (int i = 0; i < shipped.count; i++)
        compare_ways(shipped.at[i], i % 2 ? "" : "odds=2 field=3 whole-dollars max=200", endings);
    for (int i = 0; i < COUNT_OF(others); i++)
        compare_ways(written(others[i]), "commission=up-front", endings);
    compare_ways(shipped.at[4], "crapless", endings);
    for (Ending ending = 0; ending < ENDS_IN_FAULT; ending++)
        assert_true(endings[ending] > 5);
    free(shipped.at);
}

/* Its table is for one bankroll, so each of those has its own. */
TEST(a_system_that_compares_its_chips_has_steps_too)
{
    static const char *const systems[] = {
        "when come-out: make pass 5\nwhen point: make odds full; make come 5\nwhen profit < -40 or "
        "60 <= profit: quit\n",
        "when profit > 0: make field 7\nelse when profit = 0: make horn 4\nelse when -12 > profit: "
        "make pass 6\nelse: make any-craps 3\n",
        "var goal = 20\nmake place 6 6; work on\nwhen bankroll < 150: make buy 4 25\nwhen profit "
        "!= goal and profit >= goal: set goal = min(goal + 30, 110); make field 5\n"};
    const Simulation *simulation = CASINO_CRAPS_GAME.simulation;
    for (int i = 0; i < 2 * COUNT_OF(systems); i++) {
        const char *const text = systems[i / 2];
        Batch batch = batch_of(written(phrase("%swhen profit * 0: down\n", text).text),
                               i % 2 ? "bankroll=60" : "bankroll=200");
        Way plain = way_of(&batch);
        batch.script = written(text);
        Way quick = way_of(&batch);
        assert_non_null(((StepTable *)quick.known.prepared)->first_others);
        for (batch.seed = 0; batch.seed < 60; batch.seed++) {
            batch.shooters = (int)batch.seed % 3 * 4;
            const Played both[] = {play_by(batch, &plain), play_by(batch, &quick)};
            assert_memory_equal(&both[0].path, &both[1].path, sizeof(BankrollPath));
            assert_memory_equal(&both[0].moments, &both[1].moments, sizeof(Moments));
            assert_near(both[0].unsettled, both[1].unsettled, 1e-9);
            assert_int_equal(both[0].ending, both[1].ending);
        }
        simulation->release(plain.known.prepared);
        simulation->release(quick.known.prepared);
        free(plain.counters);
        free(quick.counters);
    }
}

static void assert_same_position(const CasinoCraps *craps, const CasinoCraps *restored)
{
    const CrapsSeat *own = &craps->seats[0];
    const CrapsSeat *other = &restored->seats[0];
    assert_int_equal(restored->point, craps->point);
    assert_int_equal(restored->shooter_has_rolled, craps->shooter_has_rolled);
    assert_int_equal(restored->bank.bankrolls[0], craps->bank.bankrolls[0]);
    assert_int_equal(other->staked, own->staked);
    assert_int_equal(other->working, own->working);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        assert_int_equal(spots_have(other->up, spot), spots_have(own->up, spot));
        assert_int_equal(other->stakes[spot], own->stakes[spot]);
        assert_int_equal(other->marks[spot], own->marks[spot]);
        assert_int_equal(seat_working_call(other, spot), seat_working_call(own, spot));
    }
    assert_memory_equal(restored->systems[0].variables, craps->systems[0].variables,
                        sizeof craps->systems[0].variables);
    if (!bets_of_system(craps->systems[0].script)->rebets)
        return;
    assert_memory_equal(&other->sevened_out, &own->sevened_out, sizeof(SpotSet));
    for (Spot spot = 0; (spot = spots_next(&own->sevened_out, spot)) != NO_SPOT; spot++)
        assert_int_equal(other->sevened_out_stakes[spot], own->sevened_out_stakes[spot]);
}

/* One table is played, and another is only ever put into the first one's position. */
TEST(a_position_remembers_all_that_the_seat_goes_on_from)
{
    static const char *const systems[] = {
        "make small 1; make pass 5",
        "make fire 1",
        "make buy 4 200\nwhen rolled = 2: work on\nwhen rolled = 3: work off",
        "when rolled = 2: work place 6 on\nwhen rolled = 3: work hard 8 off\nwhen rolled = 7: work "
        "place auto; work hard auto",
        "when rolled = 5: make place 6 point * 6\nwhen rolled = 12: rebet",
        "var low = 0\nvar high = 0\nset low = 0 - rolled; set high = point * 9000000000"};
    static CasinoCraps craps, restored;
    Rng rng = rng_seeded(3);
    for (int i = 0; i < COUNT_OF(systems); i++) {
        const Batch batch = batch_of(written(systems[i]), "bankroll=1000000 commission=up-front");
        StepTable *table = steps_find(&batch);
        steps_sit_down(&batch, &craps);
        steps_sit_down(&batch, &restored);
        for (int roll = 0; roll < 500; roll++) {
            craps_systems_apply(&craps, action_by(0, VERB_CONSULT), NULL);
            const int32_t position = steps_position(table, &craps);
            assert_int_not_equal(position, NO_KEY);
            steps_restore(table, position, casino_craps_chips(&craps, 0), &restored);
            assert_same_position(&craps, &restored);
            steps_roll(&craps, dice_outcome((int32_t)rng_below(&rng, DICE_OUTCOMES)));
        }
        steps_free(table);
    }
}

static double exact_of(const Script *script)
{
    const Batch batch = batch_of(script, "");
    const Preparation known = CASINO_CRAPS_GAME.simulation->prepare(&batch);
    steps_free(known.prepared);
    return known.exact;
}

static double exact_named(const char *name)
{
    return exact_of(script_find(&test_scripts, &CASINO_CRAPS_GAME, name, &(Phrase){0}));
}

/* From a separate model of the language and the table, over its whole chain of positions. */
TEST(the_chain_of_positions_gives_the_exact_gain)
{
    assert_near(exact_named("pass"), -7.0 / 1671, 1e-12);
    assert_near(exact_named("three-point-molly"), -0.0101125791, 1e-10);
    assert_near(exact_named("martingale"), -0.0267218705, 1e-10);
    assert_near(exact_named("inside-regression"), -0.0571813285, 1e-10);
    assert_near(exact_named("68-press"), -0.0292106638 / 2, 1e-10);
}

TEST(a_chain_that_goes_round_or_settles_into_one_of_two_ways_is_solved)
{
    /* The field, on one roll in 700. */
    assert_near(exact_of(written("var n = 0\nset n = n + 1\nwhen n = 700: set n = 0; bet field 5")),
                -1.0 / 18 / 700, 1e-14);
    /* The first roll decides for good: the field one time in six, and else any seven. */
    assert_near(exact_of(written("var first = 0\nwhen not first: set first = rolled\n"
                                 "when first = 7: make field 5\n"
                                 "when first and first != 7: make any-seven 5")),
                -1.0 / 18 / 6 - 5.0 / 6 / 6, 1e-13);
    /* A walk between 1 and 300 units, whose shares of the games are in a geometric series. */
    double weight = 1;
    double weights = 0;
    double units = 0;
    for (int level = 1; level <= 300; level++, weight *= 251.0 / 244) {
        weights += weight;
        units += level * weight;
    }
    assert_near(exact_of(written("var u = 1\nwhen lost(pass): set u = min(u + 1, 300)\n"
                                 "when won(pass): set u = max(u - 1, 1)\n"
                                 "when not point: make pass u * unit")),
                -7.0 / 1671 * units / weights, 1e-11);
}

static double unsettled_after(const char *options, const char *commands)
{
    Table *table = table_for("casino-craps", options);
    const CasinoCraps *craps = table->state;
    StepTable steps = {.side_bets = side_bet_values(&craps->rules)};
    play(table, commands);
    const double worth = steps_unsettled(&steps, craps);
    free(steps.side_bets);
    return worth / DOLLAR;
}

TEST(an_open_bet_counts_at_its_worth_or_at_its_face_if_it_may_come_down)
{
    assert_near(unsettled_after("", "bet pass 30; bet field 5; bet fire 10; bet hard 8 5"), 0, 0);
    assert_near(unsettled_after("dice=22", "bet pass 30; roll; bet odds 60; bet come 5"), -10,
                1e-9);
    assert_near(unsettled_after("dice=22", "bet dont-pass 30; roll; bet place 6 6"), 10, 1e-9);
    assert_near(unsettled_after("dice=22,33", "roll; bet come 11; bet dont-come 22; roll"), 1,
                1e-9);
    /* Only the 2 is missing, which comes before a 7 one time in seven, and pays 30 to 1. */
    assert_near(unsettled_after("dice=12,13,14,15", "bet small 7; roll; roll; roll; roll"), 24,
                1e-9);
    /* Over all first rolls, a fire bet is worth what it was new. */
    double mean = 0;
    for (int i = 0; i < DICE_OUTCOMES; i++)
        mean +=
            unsettled_after(phrase("dice=%d%d", i / 6 + 1, i % 6 + 1).text, "bet fire 1; roll") /
            DICE_OUTCOMES;
    assert_near(mean, -0.207628, 1e-6);
}

TEST(every_side_bet_is_simulated_at_its_edge_wherever_its_row_is)
{
    const CrapsRules rules = {ODDS_345, 2};
    SideBetValues *values = side_bet_values(&rules);
    for (Spot spot = 0; spot < SPOT_COUNT; spot++) {
        if (!spot_is_side_bet(spot))
            continue;
        assert_near(bet_expected_gain(spot, DOLLAR, (Conditions){&rules}, values),
                    -DOLLAR * bet_edge(spot, POINT_OFF, &rules), 1e-9);
        assert_true(exact_of(written(phrase("make %s 1", BETS[spot].token).text)) < 0);
    }
    free(values);
}
