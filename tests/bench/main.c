#include "bench.h"

#include "felt/base/words.h"

#include <time.h>

double wall_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double time_command(const char *command, int tries)
{
    double least = INFINITY;
    for (int i = 0; i < tries; i++) {
        const double start = wall_seconds();
        if (system(phrase("%s >/dev/null </dev/null", command).text) != 0) {
            fprintf(stderr, "failed: %s\n", command);
            exit(1);
        }
        least = fmin(least, wall_seconds() - start);
    }
    return least;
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

int main(int argc, char **argv)
{
    char home[] = "/tmp/felt-bench-XXXXXX";
    if (mkdtemp(home) == NULL)
        return 1;
    setenv("HOME", home, 1);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_STATE_HOME");
    const char *part = argc > 1 ? argv[1] : "all";
    const double rolls = 33.8 / time_command("dieharder -d 16 -g 53 -t 10000000 -p 1", 3);
    printf("Yardstick. The goals below are scaled from 50 to this.\n");
    report("dieharder's craps test", rolls, "M rolls/s", NAN, true);
    if (word_in(part, "all solvers"))
        bench_solvers(rolls / 50);
    if (word_in(part, "all sim"))
        bench_simulator(rolls / 50);
    if (word_in(part, "all files"))
        bench_files(rolls / 50);
    if (word_in(part, "all screen"))
        bench_screen();
    return system(phrase("rm -rf %s", home).text) != 0;
}
