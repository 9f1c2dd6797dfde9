/* Whole runs of the real program, start-up included. */
#include "bench.h"
#include "felt/options/options.h"

#include <string.h>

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

/* Each in turn with the yardstick, and then the slowest of them again. */
static void bench_shipped_systems(void)
{
    Phrase names = scripts_shipped(registry_with_systems());
    const char *slowest = NULL;
    double least = INFINITY;
    for (const char *name = strtok(names.text, " "); name != NULL; name = strtok(NULL, " ")) {
        const Phrase arguments = phrase("craps --casino --strategy %s --rolls", name);
        const double speed = fmax(millions_a_second(arguments.text, 100, 1),
                                  millions_a_second(arguments.text, 100, 1));
        report(phrase("  %s", name).text, speed, "M rolls/s", NAN, true);
        slowest = speed < least ? name : slowest;
        least = fmin(least, speed);
    }
    bench_work(phrase("the slowest, %s", slowest).text,
               phrase("craps --casino --strategy %s --rolls", slowest).text, 200, "M rolls/s", 140);
}

static void bench_written_system(const char *what, const char *text, int millions, double goal)
{
    time_command(phrase("(printf '%s' >\"$HOME/system.txt\")", text).text);
    bench_work(what, "craps --casino --strategy \"$HOME/system.txt\" --rolls", millions,
               "M rolls/s", goal);
}

static void bench_answer(const char *what, const char *arguments)
{
    double seconds[TRIES];
    for (int i = 0; i < TRIES; i++)
        seconds[i] = time_command(phrase("felt sim craps --casino --threads 1 %s", arguments).text);
    report(what, median(seconds, TRIES), "s", 1, false);
}

static void bench_answers(void)
{
    printf("Short runs, on one thread\n");
    time_command("(printf 'var n = 0\\nset n += 1\\nwhen come-out: make pass unit\\n' >~/n.txt)");
    bench_answer("1,000 rolls, with a counter never reset", "--strategy ~/n.txt --rolls 1000");
    bench_answer("the exact goal of pass",
                 "--strategy pass --bankroll 100 --bet 5 --win-goal 100 --trips 1000");
    bench_answer("of pass-odds",
                 "--strategy pass-odds --bankroll 300 --bet 10 --win-goal 300 --trips 1000");
    bench_answer("of martingale",
                 "--strategy martingale --bankroll 500 --bet 5 --win-goal 100 --trips 1000");
}

void bench_simulator(void)
{
    bench_answers();
    printf("Simulator, on one thread\n");
    bench_work("casino blackjack", "blackjack --casino --soft17 hit --no-surrender --rounds", 100,
               "M rounds/s", 40);
    bench_work("the same with a ramp and indexes",
               "blackjack --casino --soft17 hit --no-surrender --ramp 1,2,4,8 --indexes --rounds",
               30, "M rounds/s", 15);
    bench_shipped_systems();
    /* Some 620 counts at each of 8 points and come-outs, all equally busy, so that the table stays
     * out of the first cache. */
    bench_written_system("a system of 5,000 positions",
                         "var n = 0\\nset n = n + rolled\\nwhen n >= 624: set n = n - 624\\n"
                         "when not point: make pass unit\\nmake hard 8 1 + n / 2\\n",
                         200, 140);
    bench_written_system(
        "the plain way: pass and odds",
        "when not point and profit + 1000000: make pass unit\\nwhen point: make odds full\\n", 4,
        NAN);
}

/* The goals are ratios to commit 5a29392, which knows only Hi-Lo and so is not given `counting`. */
static const struct {
    const char *what;
    const char *arguments;
    const char *counting;
    double goal;
} RELEASE_ROWS[] = {
    {"blackjack by the chart", "blackjack --casino --rounds 30000000", "", 1},
    {"a ramp and indexes, Hi-Lo", "blackjack --casino --ramp 1,2,4,8 --indexes --rounds 20000000",
     "", 1},
    {"a ramp and indexes, Zen", "blackjack --casino --ramp 1,2,4,8 --indexes --rounds 20000000",
     "--counting zen", 1},
    {"a shuffle every round", "blackjack --casino --penetration 0 --rounds 10000000", "", 4},
    {"200,000 trips of 10 rounds", "blackjack --casino --trips 200000 --rounds 10", "", 4},
    {"head to head with hole cards",
     "blackjack --players cpu:perfect,cpu:normal --hole --rounds 3000", "", 5},
    {"a shipped craps system", "craps --casino --strategy three-point-molly --rolls 200000000", "",
     1.5},
    {"20,000 trips of a system that quits", "craps --casino --strategy ~/quits.txt --trips 20000",
     "", 20},
    {"classic craps", "craps --rounds 50000000", "", 2},
};

void bench_release(const char *other)
{
    printf("Simulations, on one thread\n");
    setenv("OTHER_FELT", other != NULL ? other : "felt", 1); /* The shell takes any path whole. */
    /* In the older felt's words, which both can read. */
    time_command("( (\"$OTHER_FELT\" systems three-point-molly;"
                 "echo 'when profit < -300 or profit > 300: quit') >~/quits.txt)");
    for (int row = 0; row < COUNT_OF(RELEASE_ROWS); row++) {
        const Phrase command = phrase("sim %s --seed 1 --threads 1", RELEASE_ROWS[row].arguments);
        double seconds[TRIES];
        double ratios[TRIES];
        for (int i = 0; i < TRIES; i++) {
            seconds[i] =
                time_command(phrase("felt %s %s", command.text, RELEASE_ROWS[row].counting).text);
            ratios[i] =
                other != NULL
                    ? time_command(phrase("\"$OTHER_FELT\" %s", command.text).text) / seconds[i]
                    : 0;
        }
        report(RELEASE_ROWS[row].what, median(seconds, TRIES), "s", NAN, true);
        if (other != NULL)
            report("  over the other felt, in turn with it", median(ratios, TRIES), "times",
                   RELEASE_ROWS[row].goal, true);
    }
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
