/* Equations that give each unknown as a constant plus shares of a few others. */
#ifndef FELT_CRAPS_SIM_LINEAR_SYSTEM_H
#define FELT_CRAPS_SIM_LINEAR_SYSTEM_H

#include "felt/base/common.h"

#include <stdatomic.h>

/* Start with {0}. The nth row is for the nth unknown. */
typedef struct LinearSystem {
    int32_t count;
    size_t *ends; /* Of each row's terms. */
    double *constants;
    int32_t *unknowns; /* These two are the terms. */
    double *shares;
    size_t term_count;
    double own_share; /* Of the row in hand. */
    size_t end_capacity, constant_capacity, unknown_capacity, share_capacity;
} LinearSystem;

void linear_system_add_term(LinearSystem *system, int32_t unknown, double share);
void linear_system_end_row(LinearSystem *system, double constant);

/* The first unknown. Those that no constant reaches are 0. NaN if it is too much work, or is
 * stopped. */
double linear_system_solve_first(const LinearSystem *system, const atomic_bool *stop);

void linear_system_free(LinearSystem *system);

#endif
