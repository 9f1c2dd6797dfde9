/* The benchmark. Machines are noisy, so each figure is the best or the median of several tries,
 * and stands beside a yardstick from the same run. */
#ifndef FELT_TESTS_BENCH_BENCH_H
#define FELT_TESTS_BENCH_BENCH_H

#include "felt/base/phrase.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double wall_seconds(void);

/* The least wall time of several runs of a shell command. */
double time_command(const char *command, int tries);

/* Prints a figure beside its goal, which is a ceiling unless `at_least`. */
void report(const char *what, double measured, const char *unit, double goal, bool at_least);

/* `pace` is this machine's speed, as the yardstick's over 50 million rolls a second. */
void bench_solvers(double pace);

void bench_simulator(double pace);
void bench_files(double pace);
void bench_screen(void);

#endif
