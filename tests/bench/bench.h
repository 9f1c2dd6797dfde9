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

double median(double *values, int count);

/* The wall time of a shell command. */
double time_command(const char *command);

/* Times the yardstick, in millions of rolls a second. The goals are set for YARDSTICK_PAR. */
double time_yardstick(void);
enum { YARDSTICK_PAR = 50, TRIES = 5 };

/* Prints a figure beside its goal, which is a ceiling unless `at_least`. */
void report(const char *what, double measured, const char *unit, double goal, bool at_least);

/* `pace` is this machine's speed, as the yardstick's over its par. */
void bench_solvers(double pace);
void bench_files(double pace);

void bench_simulator(void);

/* `other` is the path of a felt to take turns with, or NULL. */
void bench_release(const char *other);
void bench_screen(void);

#endif
