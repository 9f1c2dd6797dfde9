/* Plays batches of casino craps. It goes by the table of steps wherever that knows the step and the
 * chips cover it, and else the plain way, by the rules themselves. Its cycles are shooters' hands.
 */
#include "felt/game/chance.h"
#include "long_run.h"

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
    int32_t position;   /* NO_KEY while `craps` is where it stands. */
    int32_t hands_left; /* Before --shooters ends it. */
    bool is_over;
    bool is_seated; /* Else `craps` has yet to be started, which a short trip seldom needs. */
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

static void end_run(CrapsRun *run, Ending ending)
{
    run->played.ending = ending;
    run->is_over = true;
}

static void bet_plainly(CrapsRun *run)
{
    const SystemSeat *const system = &run->craps->systems[0];
    if (!refused(craps_systems_apply(run->craps, action_by(0, VERB_CONSULT), NULL)))
        system_count_run(system, run->batch->counters);
    run->position = steps_position(run->table, run->craps);
    system_note_fault(system, &run->played);
    if (system_has_failed(system))
        end_run(run, ENDS_IN_FAULT);
    else if (system_bets(system) && system->last.lacked_chips)
        end_run(run, ENDS_SHORT);
    else if (system->status == SYSTEM_HAS_QUIT && run->craps->seats[0].staked == 0)
        end_run(run, ENDS_BY_QUITTING);
}

static void sit_down(CrapsRun *run)
{
    if (!run->is_seated)
        steps_sit_down(run->batch, run->craps);
    run->is_seated = true;
}

static void add_roll(CrapsRun *run, const Effect *effect)
{
    BankrollPath *const path = &run->played.path;
    bankroll_path_add_round(path, effect->gain, effect->wagered);
    run->hands_left -= effect->ends_hand;
    if (effect->ends_hand)
        end_hand(run, (HandEnd){path->rounds, path->chips});
}

static void roll_plainly(CrapsRun *run, Dice dice)
{
    const BankrollPath *const path = &run->played.path;
    sit_down(run);
    if (run->position != NO_KEY)
        steps_restore(run->table, run->position, path->chips, run->craps);
    run->position = NO_KEY;
    const Effect effect = steps_roll(run->craps, dice);
    add_roll(run, &effect);
    if (!batch_allows(run->batch, path->chips) || run->hands_left == 0 ||
        atomic_load(run->batch->stop))
        end_run(run, batch_ending(run->batch, path->chips));
    else
        bet_plainly(run);
}

/* Takes any roll. True if that was by the table's own step, as the next few are then likely to be.
 */
static bool roll_with_care(CrapsRun *run, int32_t outcome)
{
    const StepTable *const table = run->table;
    const Money chips = run->played.path.chips;
    const size_t place = step_place(table, max32(run->position, 0), outcome);
    uint32_t step = 0;
    if (run->position == NO_KEY || !steps_find_for_chips(table, place, chips, &step) ||
        !batch_allows(run->batch, chips + step_effect(table, step)->gain) ||
        step_effect(table, step)->ends_hand == run->hands_left) {
        roll_plainly(run, dice_outcome(outcome));
        return false;
    }
    const Effect *const effect = step_effect(table, step);
    add_roll(run, effect);
    run->batch->counters[first_pattern_counter(table->script) + effect->pattern]++;
    run->position = step_position(table, step);
    if (effect->ends_trip)
        end_run(run, ENDS_BY_QUITTING);
    return step == table->steps[place];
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
    const HandEnd *const last_end = ends + min32(run->hands_left, LONGEST_LEG + 1);
    int64_t *const times = batch.counters + first_pattern_counter(batch.script);
    int64_t uncounted = 0;
    int64_t *last_pattern = &uncounted;
    int32_t roll = from;
    for (; roll < to; roll++) {
        const Effect effect = table.effects[run->steps[roll] >> table.position_bits];
        const Money chips = path.chips + effect.gain;
        if (chips < effect.need || chips >= effect.limit || effect.ends_trip ||
            !batch_allows(&batch, chips) || next_end + effect.ends_hand == last_end)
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
    run->hands_left -= (int32_t)(next_end - ends);
    if (roll > from)
        run->position = step_position(&table, run->steps[roll - 1]);
    return roll;
}

/* Once a run has left the table's own steps it may soon leave again, so it looks less far ahead. */
static void play_leg(CrapsRun *run)
{
    enum { SHORT_LOOK_AHEAD = 16 };
    int32_t looked_up = run->position != NO_KEY ? run->leg : 0;
    for (int32_t roll = 0; roll < run->leg && !run->is_over;) {
        if (roll < looked_up)
            roll = add_up_steps(run, roll, looked_up);
        looked_up = 0;
        if (roll < run->leg && roll_with_care(run, run->outcomes[roll++])) {
            looked_up = min32(run->leg, roll + SHORT_LOOK_AHEAD);
            look_up_steps(run, 1, roll, looked_up);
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
                      .hands_left = batch->shooters > 0 ? batch->shooters : INT32_MAX,
                      .craps = craps};
    assert(table->first_others == NULL || table->bankroll == batch->setup->bankroll);
    chance_start(&run->chance, batch->setup, batch->seed);
    if (batch->setup->bankroll >= table->opening.need && !table->opening.ends_trip) {
        batch->counters[first_pattern_counter(batch->script) + table->opening.pattern]++;
    } else {
        sit_down(run);
        bet_plainly(run);
    }
}

/* Returns the longest leg. */
static int32_t roll_ahead(CrapsRun *runs, int32_t count)
{
    enum { ROLLS_OF_LONG_HAND = 16 };
    int32_t longest = 0;
    for (CrapsRun *run = runs; run < runs + count; run++) {
        const int32_t leg = batch_next_leg(run->batch, &run->played.path);
        run->leg = run->is_over ? 0 : leg;
        if (run->batch->shooters > 0) /* Most of a longer leg would go to waste. */
            run->leg = (int32_t)min64(run->leg, (int64_t)ROLLS_OF_LONG_HAND * run->hands_left);
        if (run->batch->read_rolls != NULL)
            run->leg = run->batch->read_rolls(run->batch->roll_source, run->outcomes, run->leg);
        else
            chance_roll_many(&run->chance, run->outcomes, run->leg);
        longest = max32(longest, run->leg);
    }
    return longest;
}

/* `prepared` is the system's StepTable. */
void play_system(const Batch *batches, int32_t count, Played *played)
{
    const StepTable *const table = batches->prepared;
    if (play_long_run(batches, count, played))
        return;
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
        played[lane].bets = run->played.path.wagered;
        played[lane].unsettled = run->position != NO_KEY ? table->unsettled[run->position]
                                                         : steps_unsettled(table, run->craps);
    }
}
