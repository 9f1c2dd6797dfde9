/* It goes by the table of steps wherever that knows the step and the chips cover it, and else the
 * plain way, by the rules themselves. Its cycles are the shooters' hands. */
#include "stretch.h"

#include "felt/game/chance.h"

/* Where a shooter's hand ended. */
typedef struct Mark {
    int64_t rolls;
    Money chips;
} Mark;

typedef struct Spell {
    const Stretch *stretch;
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
} Spell;

static void end_hand(Spell *spell, Mark end)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): only marks that were written get here. */
    if (end.rolls > spell->hand_start.rolls)
        moments_add_cycle(&spell->played.moments, (double)(end.rolls - spell->hand_start.rolls),
                          (double)(end.chips - spell->hand_start.chips));
    spell->hand_start = end;
}

static void bet_plainly(Spell *spell)
{
    const SystemSeat *const system = &spell->craps->systems[0];
    const RuleOutcome *const end =
        system->last.rules + system_facts(spell->stretch->script)->rule_count;
    int64_t *counters = spell->stretch->counters;
    if (!refused(casino_craps_apply(spell->craps, action_by(0, VERB_CONSULT), NULL)))
        for (const RuleOutcome *rule = system->last.rules; rule < end;
             rule++, counters += RULE_COUNTERS) {
            counters[COUNTER_FIRED] += rule->fired;
            counters[COUNTER_REFUSED] += rule->refused;
            counters[COUNTER_ADDED] += rule->added;
        }
    spell->position = steps_position(spell->table, spell->craps);
    if (system_has_failed(system)) {
        spell->played.ending = ENDS_IN_FAULT;
        spell->played.fault = system_end_form(system->status);
        spell->played.fault_line = system->last_line;
    } else if (system->last.lacked_chips) {
        spell->played.ending = ENDS_SHORT;
    } else if (system->status == SYSTEM_HAS_QUIT && spell->craps->seats[0].staked == 0) {
        spell->played.ending = ENDS_BY_QUITTING;
    }
}

static void sit_down(Spell *spell)
{
    if (!spell->is_seated)
        steps_sit_down(spell->stretch, spell->craps);
    spell->is_seated = true;
}

static void roll_plainly(Spell *spell, Dice dice)
{
    Course *const course = &spell->played.course;
    sit_down(spell);
    if (spell->position != NO_KEY)
        steps_restore(spell->table, spell->position, course->chips, spell->craps);
    spell->position = NO_KEY;
    const Effect effect = steps_roll(spell->craps, dice);
    course_add_round(course, effect.gain, effect.wagered);
    if (effect.ends_hand)
        end_hand(spell, (Mark){course->rounds, course->chips});
    spell->played.ending = stretch_ending(spell->stretch, course->chips);
    if (spell->played.ending == ENDS_ON_TIME)
        bet_plainly(spell);
}

/* Each look-up waits on the last, and for long if the table is large. So several spells take their
 * steps in turn, and what the steps come to is left for later. */
static void lay_trails(Spell *spells, int32_t count, int32_t from, int32_t to)
{
    const StepTable table = *spells->table;
    const uint32_t position_mask = (UINT32_C(1) << table.position_bits) - 1;
    Spell *lanes[LANES];
    uint32_t positions[LANES];
    for (int32_t lane = 0; lane < LANES; lane++) {
        lanes[lane] = &spells[min32(lane, count - 1)];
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
static int32_t follow_trail(Spell *spell, int32_t from, int32_t to)
{
    const StepTable table = *spell->table;
    const Stretch stretch = *spell->stretch;
    Course course = spell->played.course;
    Mark marks[LONGEST_LEG + 1];
    Mark *next_mark = marks;
    int64_t *const times = stretch.counters + first_pattern_counter(stretch.script);
    int64_t uncounted = 0;
    int64_t *last_pattern = &uncounted;
    int32_t roll = from;
    for (; roll < to; roll++) {
        const Effect effect = table.effects[spell->trail[roll] >> table.position_bits];
        const Money chips = course.chips + effect.gain;
        if (chips < effect.need || !stretch_allows(&stretch, chips))
            break;
        course_add_round(&course, effect.gain, effect.wagered);
        *next_mark = (Mark){course.rounds, chips};
        next_mark += effect.ends_hand;
        ++*last_pattern;
        last_pattern = &times[effect.pattern];
    }
    ++*last_pattern;
    for (const Mark *mark = marks; mark < next_mark; mark++)
        end_hand(spell, *mark);
    spell->played.course = course;
    if (roll > from)
        spell->position =
            (int32_t)(spell->trail[roll - 1] & ((UINT32_C(1) << table.position_bits) - 1));
    return roll;
}

/* Once it has left its trail it may soon leave again, so the next ones are short. */
static void play_leg(Spell *spell)
{
    enum { SHORT_TRAIL = 8 };
    int32_t laid = spell->leg;
    for (int32_t roll = 0; roll < spell->leg && spell->played.ending == ENDS_ON_TIME;) {
        if (spell->position != NO_KEY && roll == laid) {
            laid = min32(spell->leg, roll + SHORT_TRAIL);
            lay_trails(spell, 1, roll, laid);
        }
        if (spell->position != NO_KEY)
            roll = follow_trail(spell, roll, laid);
        if (roll < laid || spell->position == NO_KEY) {
            roll_plainly(spell, dice_outcome(spell->outcomes[roll++]));
            laid = roll;
        }
    }
}

static void begin(Spell *spell, const Stretch *stretch, CasinoCraps *craps)
{
    const StepTable *const table = stretch->prepared;
    *spell = (Spell){stretch,
                     table,
                     {.course = course_start(stretch)},
                     {0, stretch->setup->bankroll},
                     .craps = craps};
    chance_start(&spell->chance, stretch->setup, stretch->seed);
    if (stretch->setup->bankroll >= table->opening.need) {
        stretch->counters[first_pattern_counter(stretch->script) + table->opening.pattern]++;
    } else {
        sit_down(spell);
        bet_plainly(spell);
    }
}

/* Returns the longest leg. */
static int32_t roll_ahead(Spell *spells, int32_t count)
{
    int32_t longest = 0;
    for (Spell *spell = spells; spell < spells + count; spell++) {
        const int32_t leg = stretch_next_leg(spell->stretch, &spell->played.course);
        spell->leg = spell->played.ending == ENDS_ON_TIME ? leg : 0;
        chance_roll_many(&spell->chance, spell->outcomes, spell->leg);
        longest = max32(longest, spell->leg);
    }
    return longest;
}

void play_system(const Stretch *stretches, int32_t count, Played *played)
{
    const StepTable *const table = stretches->prepared;
    CasinoCraps tables[LANES];
    Spell spells[LANES];
    for (int32_t lane = 0; lane < count; lane++)
        begin(&spells[lane], &stretches[lane], &tables[lane]);
    for (int32_t longest; (longest = roll_ahead(spells, count)) > 0;) {
        if (table->steps != NULL)
            lay_trails(spells, count, 0, longest);
        for (int32_t lane = 0; lane < count; lane++)
            play_leg(&spells[lane]);
    }
    for (int32_t lane = 0; lane < count; lane++) {
        Spell *const spell = &spells[lane];
        end_hand(spell, (Mark){spell->played.course.rounds, spell->played.course.chips});
        played[lane] = spell->played;
        played[lane].unsettled = spell->position != NO_KEY ? table->unsettled[spell->position]
                                                           : steps_unsettled(table, spell->craps);
    }
}
