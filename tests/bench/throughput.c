/* Whole runs of the real program, start-up included. */
#include "bench.h"

static double millions_a_second(const char *arguments, int millions, int threads)
{
    return millions / time_command(phrase("felt sim %s %d000000 --seed 1 --threads %d", arguments,
                                          millions, threads)
                                       .text,
                                   3);
}

void bench_simulator(double pace)
{
    const char *blackjack = "blackjack --casino --soft17 hit --no-surrender --rounds";
    const char *craps = "craps --casino --strategy three-point-molly --rolls";
    printf("Simulator\n");
    const double rounds = millions_a_second(blackjack, 60, 1);
    report("casino blackjack, one thread", rounds, "M rounds/s", 14.5 * pace, true);
    report("  two threads over one", millions_a_second(blackjack, 120, 2) / rounds, "times", 1.8,
           true);
    const double rolls = millions_a_second(craps, 80, 1);
    report("three-point-molly, one thread", rolls, "M rolls/s", 28 * pace, true);
    report("  two threads over one", millions_a_second(craps, 160, 2) / rolls, "times", 1.8, true);
}

void bench_files(double pace)
{
    printf("Saved games\n");
    time_command("(yes roll | head -n 500000 | felt craps --save \"$HOME/long\")", 1);
    report("loading a million actions", time_command("felt resume \"$HOME/long\"", 3), "s",
           1 / pace, false);
}
