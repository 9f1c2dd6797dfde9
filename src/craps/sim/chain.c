/* The long-run gain of a chain of positions. Most chains forget their past at each seven-out, so
 * following the share of time at each position soon settles. One with a long memory, such as a
 * progression, is narrow, and is solved by eliminating its positions one by one. */
#include "steps.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SWEEPS = 400, MOST_LINKS = 1 << 23, MOST_SUBSTITUTIONS = 1 << 30, WORD_BITS = 64 };

typedef struct Chain {
    const StepTable *table;
    const atomic_bool *stop;
    int32_t count;
    int64_t most_work;
    double chances[DICE_PAIRS];
    const Step *steps;
    Flow *flows; /* Of a roll from each position. */
} Chain;

static const Flow UNKNOWN = {NAN, NAN};

static void flow_add(Flow *all, Flow more, double times)
{
    *all = (Flow){all->gain + times * more.gain, all->wagered + times * more.wagered};
}

static Flow flow_over(Flow flow, double divisor)
{
    return (Flow){flow.gain / divisor, flow.wagered / divisor};
}

/* NaN if it does not settle. */
static Flow follow_shares(const Chain *chain)
{
    static const double settled = 1e-14;
    const int32_t width = chain->table->width;
    double *const shares = allocate(2 * (size_t)chain->count * sizeof *shares);
    double *const next = shares + chain->count;
    double change = shares[0] = 1;
    for (int32_t sweep = 0; sweep < MOST_SWEEPS && change > settled && !*chain->stop; sweep++) {
        const Step *row = chain->steps;
        for (int32_t from = 0; from < chain->count; from++, row += width)
            for (int32_t column = 0; column < width && shares[from] > 0; column++)
                next[row[column].next] += shares[from] * chain->chances[column];
        change = 0;
        double all = 0;
        for (int32_t i = 0; i < chain->count; i++)
            all += next[i];
        for (int32_t i = 0; i < chain->count; i++) {
            const double share = next[i] / all;
            change += fabs(share - shares[i]);
            shares[i] = share;
            next[i] = 0;
        }
    }
    Flow mean = {0};
    for (int32_t i = 0; i < chain->count; i++)
        flow_add(&mean, chain->flows[i], shares[i]);
    free(shares);
    return change <= settled ? mean : UNKNOWN;
}

typedef struct Link {
    int32_t to;
    double chance;
} Link;

/* Where play goes on leaving a position, until it comes to an earlier one or is trapped: it never
 * leaves the round of positions that it has come to. */
typedef struct Exit {
    size_t first_link;
    int32_t link_count;
    Flow flow;
    double rolls;
    double trapped;    /* The chance of that, */
    Flow trapped_flow; /* and the long-run flow there, times that chance. */
} Exit;

typedef struct Elimination {
    Exit *exits;
    Link *links;
    size_t link_count, link_capacity;
    double *row;      /* The chances of the exit being worked out. */
    uint64_t *in_row; /* A bit for each of those. */
    int32_t lowest, highest;
    int64_t substitutions;
} Elimination;

static void add_chance(Elimination *work, int32_t to, double chance)
{
    work->row[to] += chance;
    work->in_row[to / WORD_BITS] |= UINT64_C(1) << to % WORD_BITS;
    work->lowest = min32(work->lowest, to);
    work->highest = max32(work->highest, to);
}

/* False once the row is empty. */
static bool take_highest(Elimination *work, Link *link)
{
    for (int32_t word = work->highest / WORD_BITS; word >= work->lowest / WORD_BITS; word--) {
        if (work->in_row[word] == 0)
            continue;
        const int32_t bit = WORD_BITS - 1 - __builtin_clzll(work->in_row[word]);
        work->in_row[word] ^= UINT64_C(1) << bit;
        work->highest = word * WORD_BITS + bit;
        *link = (Link){work->highest, work->row[work->highest]};
        work->row[link->to] = 0;
        return true;
    }
    return false;
}

static void substitute(Elimination *work, Exit *exit, Link link)
{
    const Exit *const later = &work->exits[link.to];
    const Link *const links = work->links + later->first_link;
    flow_add(&exit->flow, later->flow, link.chance);
    exit->rolls += link.chance * later->rolls;
    exit->trapped += link.chance * later->trapped;
    flow_add(&exit->trapped_flow, later->trapped_flow, link.chance);
    for (int32_t i = 0; i < later->link_count; i++)
        add_chance(work, links[i].to, link.chance * links[i].chance);
    work->substitutions += 1 + later->link_count;
}

/* The chance of leaving is summed, and never got by subtracting, so that no digit is lost. */
static Exit find_exit(const Chain *chain, Elimination *work, int32_t from)
{
    const int32_t width = chain->table->width;
    Exit exit = {work->link_count, .flow = chain->flows[from], .rolls = 1};
    work->lowest = work->highest = from;
    for (int32_t column = 0; column < width; column++)
        add_chance(work, chain->steps[from * width + column].next, chain->chances[column]);
    double leaves = 0;
    for (Link link; take_highest(work, &link);) {
        if (link.to > from)
            substitute(work, &exit, link);
        if (link.to >= from)
            continue;
        work->links = grow(work->links, &work->link_capacity, work->link_count + 1, sizeof link);
        work->links[work->link_count++] = link;
        exit.link_count++;
        leaves += link.chance;
    }
    leaves += exit.trapped;
    if (leaves == 0) {
        work->link_count = exit.first_link;
        return (Exit){.trapped = 1, .trapped_flow = flow_over(exit.flow, exit.rolls)};
    }
    for (size_t i = exit.first_link; i < work->link_count; i++)
        work->links[i].chance /= leaves;
    return (Exit){exit.first_link,     exit.link_count,       flow_over(exit.flow, leaves),
                  exit.rolls / leaves, exit.trapped / leaves, flow_over(exit.trapped_flow, leaves)};
}

/* Nothing is earlier than the first position, so from there play is sure to be trapped. */
static Flow eliminate(const Chain *chain)
{
    const size_t count = (size_t)chain->count;
    Elimination work = {allocate(count * sizeof(Exit)), allocate(sizeof(Link)), .link_capacity = 1,
                        .row = allocate(count * sizeof(double)),
                        .in_row = allocate((count / WORD_BITS + 1) * sizeof(uint64_t))};
    int32_t from = chain->count - 1;
    for (; from >= 0 && work.link_count < MOST_LINKS && work.substitutions < chain->most_work &&
           !*chain->stop;
         from--)
        work.exits[from] = find_exit(chain, &work, from);
    const Flow mean = from < 0 ? work.exits[0].trapped_flow : UNKNOWN;
    free(work.exits);
    free(work.links);
    free(work.row);
    free(work.in_row);
    return mean;
}

Flow chain_mean_flow(const StepTable *table, const Step *steps, int64_t most_work,
                     const atomic_bool *stop)
{
    Chain chain = {table,
                   stop,
                   table->positions.count,
                   min64(most_work, MOST_SUBSTITUTIONS),
                   .steps = steps,
                   .flows = allocate((size_t)table->positions.count * sizeof(Flow))};
    for (int32_t outcome = 0; outcome < DICE_OUTCOMES; outcome++)
        chain.chances[table->columns[outcome]] += 1.0 / DICE_OUTCOMES;
    for (int32_t step = 0; step < chain.count * table->width; step++) {
        const Effect *const effect = &table->effects[steps[step].effect];
        flow_add(&chain.flows[step / table->width],
                 (Flow){(double)effect->gain, (double)effect->wagered},
                 chain.chances[step % table->width]);
    }
    Flow mean = follow_shares(&chain);
    if (isnan(mean.gain))
        mean = eliminate(&chain);
    free(chain.flows);
    return isfinite(mean.gain) ? mean : UNKNOWN;
}
