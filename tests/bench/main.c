#include "bench.h"

#include "felt/base/words.h"

#include <time.h>

double wall_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, int count)
{
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

double time_command(const char *command)
{
    const double start = wall_seconds();
    if (system(phrase("%s >/dev/null </dev/null", command).text) != 0) {
        fprintf(stderr, "failed: %s\n", command);
        exit(1);
    }
    return wall_seconds() - start;
}

double time_yardstick(void)
{
    return 33.8 / time_command("dieharder -d 16 -g 53 -t 10000000 -p 1");
}

void report(const char *what, double measured, const char *unit, double goal, bool at_least)
{
    printf("  %-44s %9.2f %-10s", what, measured, unit);
    if (!isnan(goal))
        printf(" goal %s %-8.2f %s", at_least ? ">=" : "<=", goal,
               (at_least ? measured >= goal : measured <= goal) ? "met" : "MISSED");
    printf("\n");
    fflush(stdout);
}

static void bench_by_yardstick(const char *part)
{
    double rolls = 0;
    for (int i = 0; i < TRIES; i++)
        rolls = fmax(rolls, time_yardstick());
    printf("Yardstick. The goals below are scaled from %d to this.\n", YARDSTICK_PAR);
    report("dieharder's craps test, at its best", rolls, "M rolls/s", NAN, true);
    if (word_in(part, "all solvers"))
        bench_solvers(rolls / YARDSTICK_PAR);
    if (word_in(part, "all files"))
        bench_files(rolls / YARDSTICK_PAR);
    if (word_in(part, "all sim"))
        bench_simulator();
    if (word_in(part, "all screen"))
        bench_screen();
}

int main(int argc, char **argv)
{
    char home[] = "/tmp/felt-bench-XXXXXX";
    if (mkdtemp(home) == NULL)
        return 1;
    setenv("HOME", home, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    const char *part = argc > 1 ? argv[1] : "all";
    if (word_in(part, "all release"))
        bench_release(argc > 2 ? argv[2] : NULL);
    if (!word_is(part, "release"))
        bench_by_yardstick(part);
    return system(phrase("rm -rf %s", home).text) != 0;
}
