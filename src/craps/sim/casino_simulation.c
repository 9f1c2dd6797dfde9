/* Casino craps in the simulator. It goes by the table of steps wherever that knows the step and the
 * chips cover it, and else the plain way, by the rules themselves. Its cycles are shooters' hands.
 */
#include "craps/tables.h"
#include "felt/game/chance.h"
#include "steps.h"

#include <math.h>

enum { ROLLS_AN_HOUR = 100 };

/* The counters are these for each rule, and then one for each pattern. */
enum { COUNTER_FIRED, COUNTER_REFUSED, COUNTER_ADDED, RULE_COUNTERS };

static int32_t first_pattern_counter(const Script *script)
{
    return RULE_COUNTERS * system_facts(script)->rule_count;
}

/* Where a shooter's hand ended. */
typedef struct HandEnd {
    int64_t rolls;
    Money chips;
} HandEnd;

typedef struct CrapsRun {
    const Batch *batch;
    const StepTable *table;
    Played played;
    HandEnd hand_start;
    int32_t position; /* NO_KEY while `craps` is where it stands. */
    bool is_seated;   /* Else `craps` has yet to be started, which a short trip seldom needs. */
    CasinoCraps *craps;
    Chance chance;
    int32_t leg; /* How many of the outcomes are to be played. */
    uint8_t outcomes[LONGEST_LEG];
    uint32_t steps[LONGEST_LEG]; /* The steps that they lead through. */
} CrapsRun;

static void end_hand(CrapsRun *run, HandEnd end)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): only ends that were written get here. */
    if (end.rolls > run->hand_start.rolls)
        moments_add_cycle(&run->played.moments, (double)(end.rolls - run->hand_start.rolls),
                          (double)(end.chips - run->hand_start.chips));
    run->hand_start = end;
}

static void bet_plainly(CrapsRun *run)
{
    const SystemSeat *const system = &run->craps->systems[0];
    const RuleOutcome *const end =
        system->last.rules + system_facts(run->batch->script)->rule_count;
    int64_t *counters = run->batch->counters;
    if (!refused(craps_systems_apply(run->craps, action_by(0, VERB_CONSULT), NULL)))
        for (const RuleOutcome *rule = system->last.rules; rule < end;
             rule++, counters += RULE_COUNTERS) {
            counters[COUNTER_FIRED] += rule->fired;
            counters[COUNTER_REFUSED] += rule->refused;
            counters[COUNTER_ADDED] += rule->added;
        }
    run->position = steps_position(run->table, run->craps);
    if (system_has_failed(system)) {
        run->played.ending = ENDS_IN_FAULT;
        run->played.fault = system_end_form(system->status);
        run->played.fault_line = system->last_line;
    } else if (system->last.lacked_chips) {
        run->played.ending = ENDS_SHORT;
    } else if (system->status == SYSTEM_HAS_QUIT && run->craps->seats[0].staked == 0) {
        run->played.ending = ENDS_BY_QUITTING;
    }
}

static void sit_down(CrapsRun *run)
{
    if (!run->is_seated)
        steps_sit_down(run->batch, run->craps);
    run->is_seated = true;
}

static void roll_plainly(CrapsRun *run, Dice dice)
{
    BankrollPath *const path = &run->played.path;
    sit_down(run);
    if (run->position != NO_KEY)
        steps_restore(run->table, run->position, path->chips, run->craps);
    run->position = NO_KEY;
    const Effect effect = steps_roll(run->craps, dice);
    bankroll_path_add_round(path, effect.gain, effect.wagered);
    if (effect.ends_hand)
        end_hand(run, (HandEnd){path->rounds, path->chips});
    run->played.ending = batch_ending(run->batch, path->chips);
    if (run->played.ending == ENDS_ON_TIME)
        bet_plainly(run);
}

/* Each look-up waits on the last, and for long if the table is large. So several runs take their
 * steps in turn, and what the steps come to is left for later. */
static void look_up_steps(CrapsRun *runs, int32_t count, int32_t from, int32_t to)
{
    const StepTable table = *runs->table;
    const uint32_t position_mask = (UINT32_C(1) << table.position_bits) - 1;
    CrapsRun *lanes[LANES];
    uint32_t positions[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        lanes[lane] = &runs[min32(lane, count - 1)];
        positions[lane] = (uint32_t)max32(lanes[lane]->position, 0);
    }
    for (int32_t roll = from; roll < to; roll++)
        for (int32_t lane = 0; lane < LANES; lane++) {
            const uint32_t step = table.steps[positions[lane] * (uint32_t)table.width +
                                              table.columns[lanes[lane]->outcomes[roll]]];
            lanes[lane]->steps[roll] = step;
            positions[lane] = step & position_mask;
        }
}

/* Returns how far it could go. So that no roll waits on the last, the hands are marked without a
 * branch and summed after, and each pattern is counted a roll late, when its address is known. */
static int32_t add_up_steps(CrapsRun *run, int32_t from, int32_t to)
{
    const StepTable table = *run->table;
    const Batch batch = *run->batch;
    BankrollPath path = run->played.path;
    HandEnd ends[LONGEST_LEG + 1];
    HandEnd *next_end = ends;
    int64_t *const times = batch.counters + first_pattern_counter(batch.script);
    int64_t uncounted = 0;
    int64_t *last_pattern = &uncounted;
    int32_t roll = from;
    for (; roll < to; roll++) {
        const Effect effect = table.effects[run->steps[roll] >> table.position_bits];
        const Money chips = path.chips + effect.gain;
        if (chips < effect.need || !batch_allows(&batch, chips))
            break;
        bankroll_path_add_round(&path, effect.gain, effect.wagered);
        *next_end = (HandEnd){path.rounds, chips};
        next_end += effect.ends_hand;
        ++*last_pattern;
        last_pattern = &times[effect.pattern];
    }
    ++*last_pattern;
    for (const HandEnd *end = ends; end < next_end; end++)
        end_hand(run, *end);
    run->played.path = path;
    if (roll > from)
        run->position =
            (int32_t)(run->steps[roll - 1] & ((UINT32_C(1) << table.position_bits) - 1));
    return roll;
}

/* Once a run has left the table of steps it may soon leave again, so it looks less far ahead. */
static void play_leg(CrapsRun *run)
{
    enum { SHORT_LOOK_AHEAD = 8 };
    int32_t looked_up = run->leg;
    for (int32_t roll = 0; roll < run->leg && run->played.ending == ENDS_ON_TIME;) {
        if (run->position != NO_KEY && roll == looked_up) {
            looked_up = min32(run->leg, roll + SHORT_LOOK_AHEAD);
            look_up_steps(run, 1, roll, looked_up);
        }
        if (run->position != NO_KEY)
            roll = add_up_steps(run, roll, looked_up);
        if (roll < looked_up || run->position == NO_KEY) {
            roll_plainly(run, dice_outcome(run->outcomes[roll++]));
            looked_up = roll;
        }
    }
}

static void begin(CrapsRun *run, const Batch *batch, CasinoCraps *craps)
{
    const StepTable *const table = batch->prepared;
    *run = (CrapsRun){batch,
                      table,
                      {.path = bankroll_path_start(batch)},
                      {0, batch->setup->bankroll},
                      .craps = craps};
    chance_start(&run->chance, batch->setup, batch->seed);
    if (batch->setup->bankroll >= table->opening.need) {
        batch->counters[first_pattern_counter(batch->script) + table->opening.pattern]++;
    } else {
        sit_down(run);
        bet_plainly(run);
    }
}

/* Returns the longest leg. */
static int32_t roll_ahead(CrapsRun *runs, int32_t count)
{
    int32_t longest = 0;
    for (CrapsRun *run = runs; run < runs + count; run++) {
        const int32_t leg = batch_next_leg(run->batch, &run->played.path);
        run->leg = run->played.ending == ENDS_ON_TIME ? leg : 0;
        chance_roll_many(&run->chance, run->outcomes, run->leg);
        longest = max32(longest, run->leg);
    }
    return longest;
}

/* `prepared` is the system's StepTable. */
static void play_system(const Batch *batches, int32_t count, Played *played)
{
    const StepTable *const table = batches->prepared;
    CasinoCraps tables[LANES];
    CrapsRun runs[LANES];
    for (int32_t lane = 0; lane < count; lane++)
        begin(&runs[lane], &batches[lane], &tables[lane]);
    for (int32_t longest; (longest = roll_ahead(runs, count)) > 0;) {
        if (table->steps != NULL)
            look_up_steps(runs, count, 0, longest);
        for (int32_t lane = 0; lane < count; lane++)
            play_leg(&runs[lane]);
    }
    for (int32_t lane = 0; lane < count; lane++) {
        CrapsRun *const run = &runs[lane];
        end_hand(run, (HandEnd){run->played.path.rounds, run->played.path.chips});
        played[lane] = run->played;
        played[lane].unsettled = run->position != NO_KEY ? table->unsettled[run->position]
                                                         : steps_unsettled(table, run->craps);
    }
}

/* As one does that counts its own wins or rolls, and waits for good once it has had enough.
 * Positions are found in the order that play can reach them, so where there are too many the later
 * ones tell. */
static bool stops_betting(const StepTable *table)
{
    static const double least_wagered = 1e-9;
    return table->last_betting != NO_KEY &&
           (table->coverage == COVERS_SOME ? table->last_betting < table->positions.count / 2
                                           : table->mean.wagered < least_wagered);
}

/* An N_() sentence, or NULL if it has one. */
static const char *why_no_long_run(const StepTable *table)
{
    if (table->coverage == COVERS_NOTHING)
        return N_("%s has no long run: it reads its profit or its bankroll. Its figures come from "
                  "visits.");
    if (table->coverage != COVERS_ALL && system_facts(table->script)->quits)
        return N_("%s has no long run: it can quit. Its figures come from visits.");
    return stops_betting(table) ? N_("%s has no long run: in the end it stops betting. Its figures "
                                     "come from visits.")
                                : NULL;
}

static Phrase why_not_exact(const StepTable *table)
{
    const char *const name = table->script->name;
    if (why_no_long_run(table) != NULL)
        return phrase(_(why_no_long_run(table)), name);
    switch (table->coverage) {
    case COVERS_SOME:
        return phrase(_("%1$s has no exact figure: it reaches more than %2$s positions. Keep its "
                        "variables and stakes within bounds."),
                      name, grouped(MOST_POSITIONS).text);
    case COVERS_UNTIL_END:
        return phrase(_("%1$s has no exact figure: it can come to an end, at line %2$d."), name,
                      table->last_line);
    default:
        return phrase(_("%s has no exact figure: its positions are too tangled to solve."), name);
    }
}

static Preparation prepare(const Batch *batch)
{
    StepTable *const table = steps_find(batch);
    const bool needs_visits = why_no_long_run(table) != NULL;
    /* Fair bets may sum to a hair above 0. */
    const double gain = needs_visits ? (double)NAN : table->mean.gain > 0 ? 0 : table->mean.gain;
    return (Preparation){table,
                         gain / (double)batch->bet,
                         NAN,
                         isnan(gain) ? why_not_exact(table) : phrase_empty(),
                         first_pattern_counter(batch->script) + table->patterns.count,
                         gain / table->mean.wagered,
                         .needs_visits = needs_visits};
}

static int32_t rule_uses(const void *prepared, const int64_t *counters, RuleUse uses[MOST_RULES])
{
    const StepTable *const table = prepared;
    const SystemFacts *const facts = system_facts(table->script);
    const int64_t *const times = counters + first_pattern_counter(table->script);
    for (int32_t rule = 0; rule < facts->rule_count; rule++, counters += RULE_COUNTERS) {
        uses[rule] =
            (RuleUse){facts->rule_lines[rule], counters[COUNTER_FIRED], counters[COUNTER_REFUSED],
                      counters[COUNTER_ADDED], facts->rule_calls[rule]};
        for (int32_t pattern = 0; pattern < table->patterns.count; pattern++) {
            const RuleOutcome *const outcomes = key_set_at(&table->patterns, pattern);
            uses[rule].fired += times[pattern] * outcomes[rule].fired;
            uses[rule].refused += times[pattern] * outcomes[rule].refused;
            uses[rule].added += times[pattern] * outcomes[rule].added;
        }
    }
    return facts->rule_count;
}

static const char *why_unused(const char *rule, const Setup *setup, const Systems *systems)
{
    (void)setup;
    bool takes_odds = false;
    bool bets_field = false;
    bool pays_commission = false;
    for (int32_t i = 0; i < systems->count; i++) {
        takes_odds |= system_bets_on(systems->at[i], IS_ODDS);
        bets_field |= spots_have(bets_of_system(systems->at[i])->spots, SPOT_FIELD);
        pays_commission |= system_bets_on(systems->at[i], FEE_ON_STAKE | FEE_ON_WIN);
    }
    if (word_is(rule, "odds") && !takes_odds)
        return _("--odds is ignored: no system here takes odds.");
    if (word_is(rule, "field") && !bets_field)
        return _("--field is ignored: no system here bets the field.");
    if (word_is(rule, "commission") && !pays_commission)
        return _("--commission is ignored: no system here makes a buy or lay bet.");
    return NULL;
}

static Phrase conditions(const Batch *batch)
{
    const CrapsRules rules = casino_craps_rules(batch->setup);
    if (!rules.whole_dollars)
        return rules.crapless ? phrase(_("The table is crapless.")) : phrase_empty();
    return rules.crapless ? phrase(_("The table is crapless, and pays in whole dollars."))
                          : phrase(_("The table pays in whole dollars."));
}

const Simulation CASINO_CRAPS_SIMULATION = {UNIT_ROLL,
                                            USUAL_ROUNDS,
                                            USUAL_BLOCK_ROUNDS,
                                            ROLLS_AN_HOUR,
                                            prepare,
                                            steps_free,
                                            NULL,
                                            play_system,
                                            rule_uses,
                                            why_unused,
                                            .conditions = conditions,
                                            .never_gains = true};
