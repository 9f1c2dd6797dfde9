#include "steps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In the units of a SystemRun's effort: what a step takes besides its rules, and what any run may
 * spend on its table, which is a third of a second at most. */
enum { EFFORT_OF_STEP = 300, EFFORT_OF_ANY_RUN = 100000000 };

/* A step may go so many other ways, for more chips or for fewer. Beyond those it goes the plain
 * way. */
enum { MOST_OTHER_STEPS = 4 };

/* More than any system can stake. */
#define AMPLE (INT64_C(1) << 60)

void steps_sit_down(const Batch *batch, CasinoCraps *craps)
{
    craps_systems_start(craps, batch->setup);
    system_begin(&craps->systems[0], batch->script, batch->bet, casino_craps_chips(craps, 0));
}

Effect steps_roll(CasinoCraps *craps, Dice dice)
{
    const CrapsSeat *const own = &craps->seats[0];
    casino_craps_apply(craps, action_by(0, VERB_ROLL), NULL);
    craps_systems_apply(craps, action_of_dice(dice), NULL);
    Effect effect = {.ends_hand = (int16_t)(craps->result == ROLL_SEVEN_OUT)};
    for (Spot spot = 0; (spot = spots_next(&own->decided, spot)) != NO_SPOT; spot++) {
        effect.gain += own->last_gains[spot];
        effect.wagered += own->last_stakes[spot];
    }
    return effect;
}

/* Only the line bets, the come bets and the side bets are ever worth other than their face. */
double steps_unsettled(const StepTable *table, const CasinoCraps *craps)
{
    const CrapsSeat *const own = &craps->seats[0];
    double worth = 0;
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        if (!(BETS[spot].flags & TAKES_ODDS) && !spot_is_side_bet(spot))
            continue;
        const Conditions now = {&craps->rules, craps->point, true, own->marks[spot]};
        const bool must_stay = refused(casino_craps_check(craps, craps_take(0, spot, TAKE_ALL)));
        if (!must_stay && BETS[spot_in_force(spot, craps->point)].kind != BET_TOTALS)
            continue; /* It is new, and so worth less than its face. */
        const double gain = bet_expected_gain(spot, own->stakes[spot], now, table->side_bets);
        worth += must_stay || gain > 0 ? gain : 0;
    }
    return worth;
}

int32_t steps_position(const StepTable *table, const CasinoCraps *craps)
{
    PackedPosition position;
    if (table->positions.count == 0 || system_has_failed(&craps->systems[0]))
        return NO_KEY;
    position_pack(craps, &position);
    return key_set_find(&table->positions, position.bytes, position.length);
}

void steps_restore(const StepTable *table, int32_t position, Money chips, CasinoCraps *craps)
{
    position_restore(key_set_at(&table->positions, position), chips, craps);
}

bool steps_find_for_chips(const StepTable *table, size_t place, Money chips, uint32_t *step)
{
    *step = table->steps[place];
    for (int32_t other = table->first_others != NULL ? table->first_others[place] : 0;;
         other = table->others[other - 1].next) {
        const Effect *const effect = step_effect(table, *step);
        if (chips + effect->gain >= effect->need && chips + effect->gain < effect->limit)
            return true;
        if (other == 0)
            return false;
        *step = table->others[other - 1].step;
    }
}

typedef struct StepSearch {
    StepTable *table;
    CasinoCraps craps;
    Step *steps;
    Step *other_steps;
    int32_t other_count;
    int64_t effort;
    int64_t steps_taken;
    size_t step_capacity, position_capacity, first_capacity, other_capacity, other_step_capacity;
} StepSearch;

static bool has_side_bet(const SpotSet *spots)
{
    for (Spot spot = 0; (spot = spots_next(spots, spot)) != NO_SPOT; spot++)
        if (spot_is_side_bet(spot))
            return true;
    return false;
}

static bool bets_on_faces(const SpotSet *spots, Dice dice)
{
    for (Spot spot = 0; (spot = spots_next(spots, spot)) != NO_SPOT; spot++)
        if (BETS[spot].kind == BET_FACES && dice_total(BETS[spot].faces) == dice_total(dice) &&
            (BETS[spot].faces.first == dice.first || BETS[spot].faces.second == dice.first))
            return true;
    return false;
}

static void choose_columns(StepTable *table, const SpotSet *bets)
{
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        for (int32_t low = total / 2, usual = -1; low >= max32(1, total - DIE_FACES); low--) {
            const Dice dice = {(uint8_t)low, (uint8_t)(total - low)};
            const bool is_special =
                bets_on_faces(bets, dice) ||
                (dice.first == dice.second && system_reads_faces(table->script));
            const int32_t column = is_special || usual < 0 ? table->width++ : usual;
            usual = is_special ? usual : column;
            table->rolls[column] = dice;
            table->columns[dice_index(dice)] = (uint8_t)column;
            table->columns[dice_index((Dice){dice.second, dice.first})] = (uint8_t)column;
        }
}

static int32_t add_position(StepSearch *search)
{
    StepTable *const table = search->table;
    const int32_t known = table->positions.count;
    PackedPosition position;
    position_pack(&search->craps, &position);
    const int32_t number =
        key_set_add(&table->positions, position.bytes, position.length, MOST_POSITIONS);
    if (number == known) {
        table->unsettled = grow(table->unsettled, &search->position_capacity, (size_t)known + 1,
                                sizeof *table->unsettled);
        table->unsettled[number] = steps_unsettled(table, &search->craps);
    }
    return number;
}

/* Runs the rules as for a seat with `chips`, finishes `effect`, and returns the position that they
 * lead to, or NO_KEY. The seat really has more, so that no bet is refused for want of them. */
static int32_t make_bets(StepSearch *search, Effect *effect, Money chips)
{
    StepTable *const table = search->table;
    SystemSeat *const system = &search->craps.systems[0];
    const SystemFacts *const facts = system_facts(table->script);
    const bool had_quit = !system_bets(system);
    system->loan = casino_craps_chips(&search->craps, 0) - chips;
    if (had_quit)
        system->last = (SystemRun){NO_RULE, .room_below = AMPLE, .room_above = AMPLE};
    else
        craps_systems_apply(&search->craps, action_by(0, VERB_CONSULT), NULL);
    const SystemRun *const last = &system->last;
    const int32_t next = system_has_failed(system) ? NO_KEY : add_position(search);
    search->effort += EFFORT_OF_STEP + last->effort + facts->rule_count;
    search->steps_taken++;
    if (last->moved_chips != NO_RULE)
        table->last_betting = table->positions.count;
    effect->pattern = key_set_add(&table->patterns, last->rules,
                                  (size_t)facts->rule_count * sizeof(RuleOutcome), MOST_PATTERNS);
    effect->need = next == NO_KEY || effect->pattern == NO_KEY
                       ? INT64_MAX
                       : max64(chips - last->room_below,
                               had_quit ? 0 : max64(last->most_staked, search->craps.bank.minimum));
    effect->limit = last->room_above < STAKE_LIMIT ? chips + last->room_above + 1 : INT64_MAX;
    effect->ends_trip =
        (int16_t)(system->status == SYSTEM_HAS_QUIT && search->craps.seats[0].staked == 0);
    if ((next == NO_KEY || !system_bets(system)) && table->coverage == COVERS_ALL) {
        table->coverage = system_bets(system) ? COVERS_SOME : COVERS_UNTIL_END;
        table->last_line = system->last_line;
    }
    return next;
}

static Step find_step(StepSearch *search, int32_t position, int32_t column, Money chips)
{
    StepTable *const table = search->table;
    steps_restore(table, position, AMPLE, &search->craps);
    Effect effect = steps_roll(&search->craps, table->rolls[column]);
    const int32_t next = make_bets(search, &effect, chips);
    return (Step){next, key_set_add(&table->effect_set, &effect, sizeof effect, INT32_MAX)};
}

/* Goes on from `chips` in one direction, through the ranges in which the system does something
 * else. */
static void find_other_steps(StepSearch *search, int32_t position, int32_t column, Money chips,
                             int32_t direction)
{
    StepTable *const table = search->table;
    const SystemRun *const last = &search->craps.systems[0].last;
    int32_t *const first = &table->first_others[position * table->width + column];
    for (int32_t i = 0; i < MOST_OTHER_STEPS && chips >= 0 && chips < STAKE_LIMIT; i++) {
        const size_t count = (size_t)++search->other_count;
        table->others = grow(table->others, &search->other_capacity, count, sizeof(OtherStep));
        search->other_steps =
            grow(search->other_steps, &search->other_step_capacity, count, sizeof(Step));
        search->other_steps[count - 1] = find_step(search, position, column, chips);
        table->others[count - 1] = (OtherStep){.next = *first};
        *first = search->other_count;
        chips += direction > 0 ? last->room_above + 1 : -last->room_below - 1;
    }
}

/* The table's own step is the one for the chips that a trip starts with. */
static void explore(StepSearch *search, int32_t position)
{
    StepTable *const table = search->table;
    const SystemRun *const last = &search->craps.systems[0].last;
    const size_t row = (size_t)position * (size_t)table->width;
    const size_t end = row + (size_t)table->width;
    const bool compares_chips = system_facts(table->script)->reads_chips;
    search->steps = grow(search->steps, &search->step_capacity, end, sizeof(Step));
    if (compares_chips)
        table->first_others =
            grow(table->first_others, &search->first_capacity, end, sizeof(int32_t));
    for (int32_t column = 0; column < table->width; column++) {
        search->steps[row + (size_t)column] = find_step(search, position, column, table->bankroll);
        if (!compares_chips)
            continue;
        const Money below = table->bankroll - last->room_below - 1;
        table->first_others[row + (size_t)column] = 0;
        find_other_steps(search, position, column, table->bankroll + last->room_above + 1, 1);
        find_other_steps(search, position, column, below, -1);
    }
}

/* A step whose effect finds no room gets the first, and goes the plain way. */
static uint32_t packed(const StepTable *table, Step step)
{
    return step.next != NO_KEY && (uint32_t)step.effect <= UINT32_MAX >> table->position_bits
               ? (uint32_t)step.effect << table->position_bits | (uint32_t)step.next
               : 0;
}

static void pack(StepSearch *search, int32_t explored)
{
    StepTable *const table = search->table;
    const size_t count = (size_t)table->positions.count * (size_t)table->width;
    const size_t known = (size_t)explored * (size_t)table->width;
    while (1 << table->position_bits < table->positions.count)
        table->position_bits++;
    table->steps = allocate(count * sizeof *table->steps);
    for (size_t i = 0; i < known; i++)
        table->steps[i] = packed(table, search->steps[i]);
    for (int32_t i = 0; i < search->other_count; i++)
        table->others[i].step = packed(table, search->other_steps[i]);
    if (table->first_others != NULL) {
        table->first_others =
            grow(table->first_others, &search->first_capacity, count, sizeof(int32_t));
        memset(table->first_others + known, 0, (count - known) * sizeof(int32_t));
    }
}

static void explore_all(StepSearch *search, const Batch *batch)
{
    StepTable *const table = search->table;
    const int64_t allowed =
        EFFORT_OF_ANY_RUN + min64(batch->planned_rounds, INT32_MAX) * EFFORT_OF_STEP;
    int32_t explored = 0;
    while (explored < table->positions.count && search->effort < allowed &&
           !atomic_load(batch->stop)) {
        explore(search, explored++);
        batch_note_progress(batch, fmax((double)search->effort / (double)allowed,
                                        (double)explored / MOST_POSITIONS));
    }
    table->effects = (const void *)table->effect_set.bytes.bytes;
    if (explored < table->positions.count || table->positions.count == MOST_POSITIONS)
        table->plain_effort = (int32_t)(search->effort / search->steps_taken);
    table->was_cut_short =
        explored < table->positions.count && table->positions.count < MOST_POSITIONS;
    if (explored < table->positions.count && table->coverage == COVERS_ALL)
        table->coverage = COVERS_SOME;
    if (table->coverage == COVERS_ALL && table->first_others == NULL)
        table->mean = chain_mean_flow(table, search->steps, allowed, batch->stop);
    if (table->positions.count > 0)
        pack(search, explored);
}

StepTable *steps_find(const Batch *batch)
{
    const SpotSet *const bets = &bets_of_system(batch->script)->spots;
    StepTable *const table = allocate(sizeof *table);
    StepSearch search = {.table = table};
    *table = (StepTable){batch->script,
                         COVERS_NOTHING,
                         .last_betting = NO_KEY,
                         .mean = {NAN, NAN},
                         .bankroll = batch->setup->bankroll,
                         .opening.need = INT64_MAX};
    steps_sit_down(batch, &search.craps);
    if (has_side_bet(bets))
        table->side_bets = side_bet_values(&search.craps.rules);
    if (system_facts(batch->script)->computes_chips) {
        craps_systems_apply(&search.craps, action_by(0, VERB_CONSULT), NULL);
        table->plain_effort = EFFORT_OF_STEP + search.craps.systems[0].last.effort;
        return table;
    }
    table->coverage = COVERS_ALL;
    key_set_add(&table->effect_set, &table->opening, sizeof(Effect), INT32_MAX);
    choose_columns(table, bets);
    search.craps.bank.bankrolls[0] = AMPLE;
    make_bets(&search, &table->opening, table->bankroll);
    explore_all(&search, batch);
    free(search.steps);
    free(search.other_steps);
    return table;
}

void steps_free(void *prepared)
{
    StepTable *const table = prepared;
    free(table->steps);
    free(table->first_others);
    free(table->others);
    free(table->unsettled);
    free(table->side_bets);
    key_set_free(&table->positions);
    key_set_free(&table->effect_set);
    key_set_free(&table->patterns);
    free(table);
}
