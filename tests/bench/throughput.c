/* Whole runs of the real program, start-up included. */
#include "bench.h"

enum { TURNS = 9 };

static double millions_a_second(const char *arguments, int millions, int threads)
{
    return millions / time_command(phrase("felt sim %s %d000000 --seed 1 --threads %d", arguments,
                                          millions, threads)
                                       .text);
}

/* A shared machine's speed drifts within seconds, so the yardstick and the work take turns. */
static void bench_work(const char *what, const char *arguments, int millions, const char *unit,
                       double goal)
{
    double yardstick[TURNS];
    double one[TURNS];
    double two[TURNS];
    for (int i = 0; i < TURNS; i++) {
        yardstick[i] = time_yardstick();
        one[i] = millions_a_second(arguments, millions, 1);
        two[i] = millions_a_second(arguments, 2 * millions, 2);
    }
    const double rolls = median(yardstick, TURNS);
    report(what, median(one, TURNS), unit, goal * rolls / YARDSTICK_PAR, true);
    report("  the yardstick, in turn with it", rolls, "M rolls/s", NAN, true);
    report("  two threads over one", median(two, TURNS) / median(one, TURNS), "times", 1.8, true);
}

void bench_simulator(void)
{
    printf("Simulator, on one thread\n");
    bench_work("casino blackjack", "blackjack --casino --soft17 hit --no-surrender --rounds", 40,
               "M rounds/s", 14.5);
    bench_work("three-point-molly", "craps --casino --strategy three-point-molly --rolls", 200,
               "M rolls/s", 140);
}

void bench_files(double pace)
{
    printf("Saved games\n");
    time_command("(yes roll | head -n 500000 | felt craps --save \"$HOME/long\")");
    double least = INFINITY;
    for (int i = 0; i < TRIES; i++)
        least = fmin(least, time_command("felt resume \"$HOME/long\""));
    report("loading a million actions", least, "s", 1 / pace, false);
}
