/* What a game gives the simulator. A batch is one unbroken run of play from a fresh table: a
 * trip, or a block of a long run. */
#ifndef FELT_GAME_SIMULATION_H
#define FELT_GAME_SIMULATION_H

#include "felt/game/setup.h"

#include <stdatomic.h>

typedef struct Report Report;

/* Sums over independent cycles, each of some rounds and some gain. A cycle is a round, or at casino
 * craps, where bets outlive a roll, all the rolls up to a seven-out. */
typedef struct Moments {
    double cycles;
    double rounds;
    double gain;
    double rounds_squared;
    double gain_squared;
    double gain_by_rounds;
} Moments;

static inline void moments_add_cycle(Moments *moments, double rounds, double gain)
{
    moments->cycles += 1;
    moments->rounds += rounds;
    moments->gain += gain;
    moments->rounds_squared += rounds * rounds;
    moments->gain_squared += gain * gain;
    moments->gain_by_rounds += gain * rounds;
}

/* For cycles of one round each. */
static inline Moments moments_of_rounds(int64_t rounds, double gain, double gain_squared)
{
    return (Moments){(double)rounds, (double)rounds, gain, (double)rounds, gain_squared, gain};
}

enum { CURVE_POINTS = 121, LONGEST_LEG = 512, LANES = 4 };

typedef struct Batch {
    const Setup *setup; /* Its bankroll is the batch's. */
    const void *prepared;
    const Script *script; /* NULL at a table with no systems. */
    Money bet;
    uint64_t seed;
    int64_t length;
    const atomic_bool *stop;
    Money floor; /* It ends once its chips are down to this, or up to the ceiling. */
    Money ceiling;
    int64_t *counters;    /* The game's own, which are summed over all batches. */
    Money *curve;         /* NULL, or room for the chips at CURVE_POINTS even intervals, */
    int64_t curve_length; /* over so many rounds. */
    int32_t shooters;     /* It ends at this seven-out; or 0. */
    /* May be NULL. Gives the rolls in place of the seed, as roll_file_read does. */
    int32_t (*read_rolls)(void *source, uint8_t *outcomes, int32_t most);
    void *roll_source;
    /* For `prepare`. It should work no longer than playing so many rounds would take, and says how
     * far it has come in thousandths. */
    int64_t planned_rounds;
    atomic_int *progress;
} Batch;

static inline void batch_note_progress(const Batch *batch, double share)
{
    if (batch->progress != NULL)
        atomic_store_explicit(batch->progress, (int32_t)(1000 * share), memory_order_relaxed);
}

static inline bool batch_goes_on(const Batch *batch, int64_t done)
{
    return done < batch->length && !atomic_load_explicit(batch->stop, memory_order_relaxed);
}

static inline bool batch_allows(const Batch *batch, Money chips)
{
    return chips > batch->floor && chips < batch->ceiling;
}

/* How a batch's chips have gone, with stakes at their face value. */
typedef struct BankrollPath {
    int64_t rounds;
    Money chips;
    Money peak;
    Money drawdown; /* The longest fall from a peak. */
    Money wagered;
} BankrollPath;

static inline BankrollPath bankroll_path_start(const Batch *batch)
{
    return (BankrollPath){.chips = batch->setup->bankroll, .peak = batch->setup->bankroll};
}

static inline void bankroll_path_add_round(BankrollPath *path, Money gain, Money wagered)
{
    path->rounds++;
    path->chips += gain;
    path->wagered += wagered;
    path->peak = max64(path->peak, path->chips);
    path->drawdown = max64(path->drawdown, path->peak - path->chips);
}

/* Draws the curve up to here. Returns how many rounds may be played before the next call, which is
 * at most LONGEST_LEG, and 0 at the end. */
int32_t batch_next_leg(const Batch *batch, const BankrollPath *path);

typedef enum Ending {
    ENDS_ON_TIME,
    ENDS_SHORT, /* The next bet could not be covered. */
    ENDS_AT_GOAL,
    ENDS_AT_LIMIT,
    ENDS_BY_QUITTING,
    ENDS_IN_FAULT,
    ENDING_COUNT
} Ending;

/* ENDS_ON_TIME while the chips are between the floor and the ceiling. */
Ending batch_ending(const Batch *batch, Money chips);

/* Gains are in cents at the casino tables. */
typedef struct Played {
    Moments moments;
    BankrollPath path;
    Ending ending;
    Money bets;        /* What the edge is a share of. */
    double unsettled;  /* What the open bets are worth, beyond their face value. */
    const char *fault; /* An N_() sentence, with a %d for `fault_line`. */
    int32_t fault_line;
} Played;

typedef struct Preparation {
    void *prepared;
    /* The mean that the solvers know, in base bets or points; NaN where they do not. */
    double exact;
    double off_full_shoe;
    Phrase why_not_exact;
    int32_t counter_count;
    double exact_edge; /* At a table with chips, and where `exact` is known: for each unit bet. */
    bool needs_visits; /* It has no long run, so a long run is played as visits. */
    bool never_gains;  /* No bet of its favours the player, so no way of sizing them does. */
    bool has_goal_chance; /* Then this is of reaching the batch's ceiling; or NaN, and why. */
    double goal_chance;
    Phrase why_no_goal_chance;
    int32_t round_effort; /* Of a round that goes through its rules, as in SystemRun; or 0. */
    int64_t trial_rounds; /* To be played first, on other cards, and given to `learn`. */
} Preparation;

/* What a game needs to add to the report. */
typedef struct Summary {
    const void *prepared;
    const int64_t *counters;
    Money bet;
    Money bankroll;
    int32_t rounds_an_hour;
    double exact; /* As in Preparation. */
} Summary;

typedef struct RuleUse {
    int32_t line;
    int64_t fired;
    int64_t refused; /* Calls. */
    int64_t added;   /* Calls that raised a bet which was up already. */
    int32_t calls;   /* That it makes each time it fires. */
} RuleUse;

/* A seed's result depends on the size of a block. It is long, so that starting afresh biases
 * nothing. */
enum { USUAL_ROUNDS = 10000000, USUAL_BLOCK_ROUNDS = 1 << 18, USUAL_TRIP_ROUNDS = 200 };

/* The bankroll of a long run: more than any block can lose. */
#define BOTTOMLESS (INT64_C(1) << 62)

typedef enum RoundUnit { UNIT_ROUND, UNIT_GAME, UNIT_ROLL } RoundUnit;

typedef struct Simulation {
    RoundUnit unit;
    int64_t usual_rounds;
    int64_t block_rounds;
    int32_t rounds_an_hour; /* At a table with chips. */
    Preparation (*prepare)(const Batch *batch);
    void (*release)(void *prepared);
    /* It has one of these: the second is given up to LANES batches, with one `prepared`. */
    Played (*play)(const Batch *batch);
    void (*play_together)(const Batch *batches, int32_t count, Played *played);
    /* For a table with systems. It returns how many rules there are. */
    int32_t (*rule_uses)(const void *prepared, const int64_t *counters, RuleUse uses[MOST_RULES]);
    /* Why these systems have no use for that house rule, or NULL. May itself be NULL. */
    const char *(*why_unused)(const char *rule, const Setup *setup, const Systems *systems);
    /* A sentence for the report, or nothing, on rules that change what is played. May be NULL. */
    Phrase (*conditions)(const Batch *batch);
    /* These may be NULL too. */
    bool (*check)(const Batch *batch, Phrase *error);
    void (*add_figures)(const Summary *summary, Report *report);
    /* Whether the options ask for a way of playing that `add_figures` reports on. May be NULL. */
    bool (*has_own_figures)(const Setup *setup);
    /* With that: how near those figures are to being sure enough, from 0 to 1 or more. */
    double (*sureness)(const Summary *summary);
    void (*learn)(void *prepared, const int64_t *counters); /* Only with `trial_rounds`. */
} Simulation;

static inline bool simulation_has_own_figures(const Simulation *simulation, const Setup *setup,
                                              const Systems *systems)
{
    return systems->count == 0 && simulation->has_own_figures != NULL &&
           simulation->has_own_figures(setup);
}

#endif
