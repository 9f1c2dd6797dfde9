/* Sweeping the rows again and again would take as many sweeps as a trip has rolls. So a sweep down
 * and up is only the preconditioner of BiCGSTAB (van der Vorst, 1992), which needs about the square
 * root of that. */
#include "linear_system.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In terms gone through. */
#define MOST_WORK INT64_C(4000000000)

static size_t row_start(const LinearSystem *system, int32_t row)
{
    return row > 0 ? system->ends[row - 1] : 0;
}

void linear_system_add_term(LinearSystem *system, int32_t unknown, double share)
{
    if (unknown == system->count) {
        system->own_share += share;
        return;
    }
    size_t term = row_start(system, system->count);
    while (term < system->term_count && system->unknowns[term] != unknown)
        term++;
    if (term == system->term_count) {
        system->term_count++;
        system->unknowns =
            grow(system->unknowns, &system->unknown_capacity, term + 1, sizeof unknown);
        system->shares = grow(system->shares, &system->share_capacity, term + 1, sizeof share);
        system->unknowns[term] = unknown;
        system->shares[term] = 0;
    }
    system->shares[term] += share;
}

void linear_system_end_row(LinearSystem *system, double constant)
{
    const size_t row = (size_t)system->count;
    const double scale = 1 / fmax(1 - system->own_share, 1e-9);
    for (size_t term = row_start(system, system->count); term < system->term_count; term++)
        system->shares[term] *= scale;
    system->ends = grow(system->ends, &system->end_capacity, row + 1, sizeof *system->ends);
    system->constants =
        grow(system->constants, &system->constant_capacity, row + 1, sizeof constant);
    system->ends[row] = system->term_count;
    system->constants[row] = constant * scale;
    system->own_share = 0;
    system->count++;
}

static void update(const LinearSystem *system, double *values, int32_t row, double weight)
{
    double sum = weight * system->constants[row];
    for (size_t term = row_start(system, row); term < system->ends[row]; term++)
        sum += system->shares[term] * values[system->unknowns[term]];
    values[row] = sum;
}

/* What a sweep up and down, with the constants at this weight, takes off the values. */
static void shortfall(const LinearSystem *system, const double *values, double weight,
                      double *result)
{
    memcpy(result, values, (size_t)system->count * sizeof *result);
    for (int32_t row = system->count - 1; row >= 0; row--)
        update(system, result, row, weight);
    for (int32_t row = 0; row < system->count; row++)
        update(system, result, row, weight);
    for (int32_t row = 0; row < system->count; row++)
        result[row] = values[row] - result[row];
}

static double dot(const double *a, const double *b, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static void add_scaled(double *to, const double *more, double factor, size_t count)
{
    for (size_t i = 0; i < count; i++)
        to[i] += factor * more[i];
}

static bool is_small(const double *residual, size_t count)
{
    static const double tolerance = 1e-13;
    for (size_t i = 0; i < count; i++)
        if (!(fabs(residual[i]) < tolerance))
            return false;
    return true;
}

typedef struct Vectors {
    double *values, *residual, *first_residual, *direction, *of_direction, *of_residual;
} Vectors;

/* From a fresh residual, until that is small or the method breaks down. Returns the sweeps that are
 * left. */
static int64_t improve(const LinearSystem *system, Vectors at, int64_t sweeps,
                       const atomic_bool *stop)
{
    const size_t count = (size_t)system->count;
    memcpy(at.first_residual, at.residual, count * sizeof(double));
    memcpy(at.direction, at.residual, count * sizeof(double));
    for (double rho = dot(at.residual, at.residual, count); sweeps > 0 && !atomic_load(stop);
         sweeps -= 2) {
        shortfall(system, at.direction, 0, at.of_direction);
        const double alpha = rho / dot(at.first_residual, at.of_direction, count);
        if (!isfinite(alpha))
            break;
        add_scaled(at.values, at.direction, -alpha, count);
        add_scaled(at.residual, at.of_direction, -alpha, count);
        shortfall(system, at.residual, 0, at.of_residual);
        const double omega =
            dot(at.of_residual, at.residual, count) / dot(at.of_residual, at.of_residual, count);
        if (!isfinite(omega))
            break;
        add_scaled(at.values, at.residual, -omega, count);
        add_scaled(at.residual, at.of_residual, -omega, count);
        const double next_rho = dot(at.first_residual, at.residual, count);
        const double beta = next_rho / rho * alpha / omega;
        if (is_small(at.residual, count) || !isfinite(beta))
            break;
        for (size_t i = 0; i < count; i++)
            at.direction[i] =
                at.residual[i] + beta * (at.direction[i] - omega * at.of_direction[i]);
        rho = next_rho;
    }
    return sweeps - 2;
}

double linear_system_solve_first(const LinearSystem *system, const atomic_bool *stop)
{
    const size_t count = (size_t)system->count;
    double *const memory = allocate(sizeof(Vectors) / sizeof(double *) * count * sizeof(double));
    const Vectors at = {memory,
                        memory + count,
                        memory + 2 * count,
                        memory + 3 * count,
                        memory + 4 * count,
                        memory + 5 * count};
    int64_t sweeps = MOST_WORK / 2 / (int64_t)(system->term_count + 4 * count);
    for (shortfall(system, at.values, 1, at.residual);
         !is_small(at.residual, count) && sweeps > 0 && !atomic_load(stop);
         shortfall(system, at.values, 1, at.residual))
        sweeps = improve(system, at, sweeps, stop);
    const double first = is_small(at.residual, count) ? at.values[0] : (double)NAN;
    free(memory);
    return first;
}

void linear_system_free(LinearSystem *system)
{
    free(system->ends);
    free(system->constants);
    free(system->unknowns);
    free(system->shares);
}
