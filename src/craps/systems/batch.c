/* It goes by the table of steps wherever that knows the step and the chips cover it, and else the
 * plain way, by the rules themselves. Its cycles are the shooters' hands. */
#include "batch.h"

#include "felt/game/chance.h"

/* Where a shooter's hand ended. */
typedef struct Mark {
    int64_t rolls;
    Money chips;
} Mark;

typedef struct CrapsRun {
    const Batch *batch;
    const StepTable *table;
    Played played;
    Mark hand_start;
    int32_t position; /* NO_KEY while `craps` is where it stands. */
    bool is_seated;   /* Else `craps` has yet to be started, which a short trip seldom needs. */
    CasinoCraps *craps;
    Chance chance;
    int32_t leg; /* How many of the outcomes are to be played. */
    uint8_t outcomes[LONGEST_LEG];
    uint32_t trail[LONGEST_LEG]; /* The steps that they lead through. */
} CrapsRun;

static void end_hand(CrapsRun *run, Mark end)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): only marks that were written get here. */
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
    if (!refused(casino_craps_apply(run->craps, action_by(0, VERB_CONSULT), NULL)))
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
        end_hand(run, (Mark){path->rounds, path->chips});
    run->played.ending = batch_ending(run->batch, path->chips);
    if (run->played.ending == ENDS_ON_TIME)
        bet_plainly(run);
}

/* Each look-up waits on the last, and for long if the table is large. So several runs take their
 * steps in turn, and what the steps come to is left for later. */
static void lay_trails(CrapsRun *runs, int32_t count, int32_t from, int32_t to)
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
            lanes[lane]->trail[roll] = step;
            positions[lane] = step & position_mask;
        }
}

/* Returns how far it could go. So that no roll waits on the last, the hands are marked without a
 * branch and summed after, and each pattern is counted a roll late, when its address is known. */
static int32_t follow_trail(CrapsRun *run, int32_t from, int32_t to)
{
    const StepTable table = *run->table;
    const Batch batch = *run->batch;
    BankrollPath path = run->played.path;
    Mark marks[LONGEST_LEG + 1];
    Mark *next_mark = marks;
    int64_t *const times = batch.counters + first_pattern_counter(batch.script);
    int64_t uncounted = 0;
    int64_t *last_pattern = &uncounted;
    int32_t roll = from;
    for (; roll < to; roll++) {
        const Effect effect = table.effects[run->trail[roll] >> table.position_bits];
        const Money chips = path.chips + effect.gain;
        if (chips < effect.need || !batch_allows(&batch, chips))
            break;
        bankroll_path_add_round(&path, effect.gain, effect.wagered);
        *next_mark = (Mark){path.rounds, chips};
        next_mark += effect.ends_hand;
        ++*last_pattern;
        last_pattern = &times[effect.pattern];
    }
    ++*last_pattern;
    for (const Mark *mark = marks; mark < next_mark; mark++)
        end_hand(run, *mark);
    run->played.path = path;
    if (roll > from)
        run->position =
            (int32_t)(run->trail[roll - 1] & ((UINT32_C(1) << table.position_bits) - 1));
    return roll;
}

/* Once it has left its trail it may soon leave again, so the next ones are short. */
static void play_leg(CrapsRun *run)
{
    enum { SHORT_TRAIL = 8 };
    int32_t laid = run->leg;
    for (int32_t roll = 0; roll < run->leg && run->played.ending == ENDS_ON_TIME;) {
        if (run->position != NO_KEY && roll == laid) {
            laid = min32(run->leg, roll + SHORT_TRAIL);
            lay_trails(run, 1, roll, laid);
        }
        if (run->position != NO_KEY)
            roll = follow_trail(run, roll, laid);
        if (roll < laid || run->position == NO_KEY) {
            roll_plainly(run, dice_outcome(run->outcomes[roll++]));
            laid = roll;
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

void play_system(const Batch *batches, int32_t count, Played *played)
{
    const StepTable *const table = batches->prepared;
    CasinoCraps tables[LANES];
    CrapsRun runs[LANES];
    for (int32_t lane = 0; lane < count; lane++)
        begin(&runs[lane], &batches[lane], &tables[lane]);
    for (int32_t longest; (longest = roll_ahead(runs, count)) > 0;) {
        if (table->steps != NULL)
            lay_trails(runs, count, 0, longest);
        for (int32_t lane = 0; lane < count; lane++)
            play_leg(&runs[lane]);
    }
    for (int32_t lane = 0; lane < count; lane++) {
        CrapsRun *const run = &runs[lane];
        end_hand(run, (Mark){run->played.path.rounds, run->played.path.chips});
        played[lane] = run->played;
        played[lane].unsettled = run->position != NO_KEY ? table->unsettled[run->position]
                                                         : steps_unsettled(table, run->craps);
    }
}
