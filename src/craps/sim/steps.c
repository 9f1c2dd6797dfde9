#include "steps.h"

#include <math.h>
#include <stdlib.h>

/* More than any system can stake. */
#define AMPLE (INT64_C(1) << 60)

/* All that decides how the first seat goes on. A number takes ten bytes at most, and a spot five
 * numbers. */
typedef struct PackedPosition {
    size_t length;
    uint8_t bytes[10 * (5 * SPOT_COUNT + MOST_VARIABLES + 16)];
} PackedPosition;

enum { LOW_BITS = 0x7f, GOES_ON = 0x80 };

static void put(PackedPosition *position, uint64_t number)
{
    for (; number > LOW_BITS; number >>= 7)
        position->bytes[position->length++] = (uint8_t)(number | GOES_ON);
    position->bytes[position->length++] = (uint8_t)number;
}

static uint64_t take(const uint8_t **bytes)
{
    uint64_t number = 0;
    for (int32_t shift = 0;; shift += 7) {
        const uint8_t byte = *(*bytes)++;
        number |= (uint64_t)(byte & LOW_BITS) << shift;
        if (!(byte & GOES_ON))
            return number;
    }
}

static void put_stakes(PackedPosition *position, const SpotSet *spots, const Money *stakes)
{
    for (Spot spot = 0; (spot = spots_next(spots, spot)) != NO_SPOT; spot++) {
        put(position, spot);
        put(position, (uint64_t)(stakes[spot] / DOLLAR));
    }
    put(position, NO_SPOT);
}

static SpotSet take_stakes(const uint8_t **bytes, Money *stakes)
{
    SpotSet spots = {0};
    for (Spot spot; (spot = (Spot)take(bytes)) != NO_SPOT;) {
        spots_add(&spots, spot);
        stakes[spot] = (Money)take(bytes) * DOLLAR;
    }
    return spots;
}

/* What the last roll did is left out: the rules have read it, and the next roll replaces it. */
static void position_pack(const CasinoCraps *craps, PackedPosition *position)
{
    const CrapsSeat *const own = &craps->seats[0];
    const SystemFacts *const facts = system_facts(craps->systems[0].script);
    position->length = 0;
    put(position, (uint64_t)craps->point);
    put(position, craps->shooter_has_rolled);
    put(position, own->working);
    for (int32_t word = 0; word < SPOT_WORDS; word++) {
        put(position, own->called_on.words[word]);
        put(position, own->called_off.words[word]);
    }
    put_stakes(position, &own->up, own->stakes);
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++)
        if (spot_is_side_bet(spot))
            put(position, own->marks[spot]);
    if (bets_of_system(craps->systems[0].script)->rebets)
        put_stakes(position, &own->sevened_out, own->sevened_out_stakes);
    for (int32_t i = 0; i < facts->variable_count; i++)
        put(position, (uint64_t)craps->systems[0].variables[i]);
}

static void position_unpack(const uint8_t *bytes, CasinoCraps *craps)
{
    CrapsSeat *const own = &craps->seats[0];
    SystemSeat *const system = &craps->systems[0];
    const SystemFacts *const facts = system_facts(system->script);
    craps->point = (int32_t)take(&bytes);
    craps->shooter_has_rolled = take(&bytes) != 0;
    own->working = (Working)take(&bytes);
    for (int32_t word = 0; word < SPOT_WORDS; word++) {
        own->called_on.words[word] = take(&bytes);
        own->called_off.words[word] = take(&bytes);
    }
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++)
        own->stakes[spot] = own->marks[spot] = 0;
    own->up = take_stakes(&bytes, own->stakes);
    own->staked = 0;
    for (Spot spot = 0; (spot = spots_next(&own->up, spot)) != NO_SPOT; spot++) {
        own->staked += bet_outlay(spot, own->stakes[spot], &craps->rules);
        if (spot_is_side_bet(spot))
            own->marks[spot] = (Totals)take(&bytes);
    }
    if (bets_of_system(system->script)->rebets)
        own->sevened_out = take_stakes(&bytes, own->sevened_out_stakes);
    for (int32_t i = 0; i < facts->variable_count; i++)
        system->variables[i] = (int64_t)take(&bytes);
    system->status = SYSTEM_PLAYS;
}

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
    Effect effect = {.ends_hand = craps->result == ROLL_SEVEN_OUT};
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
    if (table->positions.count == 0 || !system_bets(&craps->systems[0]))
        return NO_KEY;
    position_pack(craps, &position);
    return key_set_find(&table->positions, position.bytes, position.length);
}

void steps_restore(const StepTable *table, int32_t position, Money chips, CasinoCraps *craps)
{
    position_unpack(key_set_at(&table->positions, position), craps);
    craps->bank.bankrolls[0] = chips - craps->seats[0].staked;
}

typedef struct StepSearch {
    StepTable *table;
    CasinoCraps craps;
    Dice rolls[DIFFERENT_ROLLS]; /* One for each column. */
    Step *steps;
    size_t step_capacity, position_capacity;
} StepSearch;

static bool bets_by(const SpotSet *spots, BetKind kind)
{
    for (Spot spot = 0; (spot = spots_next(spots, spot)) != NO_SPOT; spot++)
        if (BETS[spot].kind == kind)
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

static void choose_columns(StepSearch *search, const SpotSet *bets)
{
    StepTable *const table = search->table;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        for (int32_t low = total / 2, usual = -1; low >= max32(1, total - DIE_FACES); low--) {
            const Dice dice = {(uint8_t)low, (uint8_t)(total - low)};
            const bool is_special = bets_on_faces(bets, dice);
            const int32_t column = is_special || usual < 0 ? table->width++ : usual;
            usual = is_special ? usual : column;
            search->rolls[column] = dice;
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

/* Runs the rules, finishes `effect`, and returns the position that they lead to, or NO_KEY. */
static int32_t make_bets(StepSearch *search, Effect *effect)
{
    StepTable *const table = search->table;
    const SystemSeat *const system = &search->craps.systems[0];
    const size_t pattern_size =
        (size_t)system_facts(table->script)->rule_count * sizeof(RuleOutcome);
    craps_systems_apply(&search->craps, action_by(0, VERB_CONSULT), NULL);
    const int32_t next = system_bets(system) ? add_position(search) : NO_KEY;
    if (system->last.moved_chips != NO_RULE)
        table->last_betting = table->positions.count;
    effect->pattern =
        key_set_add(&table->patterns, system->last.rules, pattern_size, MOST_PATTERNS);
    effect->need = next == NO_KEY || effect->pattern == NO_KEY
                       ? INT64_MAX
                       : max64(system->last.most_staked, search->craps.bank.minimum);
    if (next == NO_KEY && table->coverage == COVERS_ALL) {
        table->coverage = system_bets(system) ? COVERS_SOME : COVERS_UNTIL_END;
        table->last_line = system->last_line;
    }
    return next;
}

static void explore(StepSearch *search, int32_t position)
{
    StepTable *const table = search->table;
    const size_t row = (size_t)position * (size_t)table->width;
    search->steps =
        grow(search->steps, &search->step_capacity, row + (size_t)table->width, sizeof(Step));
    for (int32_t column = 0; column < table->width; column++) {
        Step *const step = &search->steps[row + (size_t)column];
        steps_restore(table, position, AMPLE, &search->craps);
        Effect effect = steps_roll(&search->craps, search->rolls[column]);
        step->next = make_bets(search, &effect);
        step->effect = key_set_add(&table->effect_set, &effect, sizeof effect, INT32_MAX);
    }
}

/* A step whose effect finds no room gets the first, and goes the plain way. */
static void pack(StepTable *table, const Step *steps)
{
    const size_t count = (size_t)table->positions.count * (size_t)table->width;
    while (1 << table->position_bits < table->positions.count)
        table->position_bits++;
    table->steps = allocate(count * sizeof *table->steps);
    for (size_t i = 0; i < count; i++)
        if (steps[i].next != NO_KEY &&
            (uint32_t)steps[i].effect <= UINT32_MAX >> table->position_bits)
            table->steps[i] =
                (uint32_t)steps[i].effect << table->position_bits | (uint32_t)steps[i].next;
}

StepTable *steps_find(const Batch *batch)
{
    const SpotSet *const bets = &bets_of_system(batch->script)->spots;
    StepTable *const table = allocate(sizeof *table);
    StepSearch search = {.table = table};
    *table = (StepTable){batch->script, COVERS_NOTHING, .last_betting = NO_KEY, .mean = {NAN, NAN},
                         .opening.need = INT64_MAX};
    steps_sit_down(batch, &search.craps);
    if (bets_by(bets, BET_FIRE) || bets_by(bets, BET_COLLECT))
        table->side_bets = side_bet_values(&search.craps.rules);
    if (system_facts(batch->script)->reads_chips)
        return table;
    table->coverage = COVERS_ALL;
    key_set_add(&table->effect_set, &table->opening, sizeof(Effect), INT32_MAX);
    choose_columns(&search, bets);
    search.craps.bank.bankrolls[0] = AMPLE;
    make_bets(&search, &table->opening);
    for (int32_t i = 0; i < table->positions.count && !atomic_load(batch->stop); i++)
        explore(&search, i);
    table->effects = (const void *)table->effect_set.bytes.bytes;
    if (table->coverage == COVERS_ALL && !atomic_load(batch->stop))
        table->mean = chain_mean_flow(table, search.steps, batch->stop);
    if (search.steps != NULL && !atomic_load(batch->stop))
        pack(table, search.steps);
    free(search.steps);
    return table;
}

void steps_free(void *prepared)
{
    StepTable *const table = prepared;
    free(table->steps);
    free(table->unsettled);
    free(table->side_bets);
    key_set_free(&table->positions);
    key_set_free(&table->effect_set);
    key_set_free(&table->patterns);
    free(table);
}
