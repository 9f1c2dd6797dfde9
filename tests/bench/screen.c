/* felt and nudoku on a pseudo-terminal. A reply ends at its last byte before a quiet spell. */
#include "bench.h"
#include "felt/base/rng.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STARTS = 25, MOVES = 600, MOVES_A_PAGE = 50, QUIET_MS = 15, PATIENCE_MS = 200 };

typedef struct Program {
    pid_t pid;
    int master;
} Program;

typedef struct Answer {
    double ms;
    double bytes;
} Answer;

static Answer listen_from(Program program, double start, int quiet_ms)
{
    Answer answer = {0};
    struct pollfd output = {.fd = program.master, .events = POLLIN};
    while (poll(&output, 1, answer.bytes > 0 ? quiet_ms : PATIENCE_MS) > 0) {
        char chunk[1 << 14];
        const ssize_t length = read(program.master, chunk, sizeof chunk);
        if (length <= 0)
            break;
        answer = (Answer){(wall_seconds() - start) * 1000, answer.bytes + (double)length};
    }
    return answer;
}

static Program launch(const char *const *arguments, double *first_paint)
{
    Program program;
    const double start = wall_seconds();
    program.pid =
        forkpty(&program.master, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    if (program.pid == 0) {
        execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    *first_paint = listen_from(program, start, 4 * QUIET_MS).ms;
    return program;
}

static void end(Program program)
{
    kill(program.pid, SIGKILL);
    waitpid(program.pid, NULL, 0);
    close(program.master);
}

static Answer send_key(Program program, const char *key, int quiet_ms)
{
    const double start = wall_seconds();
    return write(program.master, key, strlen(key)) > 0 ? listen_from(program, start, quiet_ms)
                                                       : (Answer){NAN, NAN};
}

static double status_of(Program program, const char *key)
{
    FILE *file = fopen(phrase("/proc/%d/status", program.pid).text, "r");
    char line[256];
    double value = NAN;
    while (file != NULL && fgets(line, sizeof line, file) != NULL)
        if (strncmp(line, key, strlen(key)) == 0)
            value = strtod(line + strlen(key), NULL);
    if (file != NULL)
        fclose(file);
    return value;
}

static const char *const NUDOKU[] = {"nudoku", NULL};
static const char *const CASINO_CRAPS[] = {"felt", "craps", "--casino", "--seed", "1", NULL};

static void bench_first_paint(void)
{
    const char *const *programs[] = {NUDOKU, (const char *const[]){"felt", NULL}, CASINO_CRAPS};
    double paints[3][STARTS];
    for (int i = 0; i < STARTS; i++)
        for (int p = 0; p < 3; p++)
            end(launch(programs[p], &paints[p][i]));
    const double peer = median(paints[0], STARTS);
    report("first paint: nudoku", peer, "ms", NAN, false);
    report("  the lobby", median(paints[1], STARTS), "ms", 2 * peer, false);
    report("  casino craps", median(paints[2], STARTS), "ms", 2 * peer, false);
}

static double bytes_of_longest_roll(Program program)
{
    double most = 0;
    for (int i = 0; i < 12; i++)
        most = fmax(most, send_key(program, "r", 900).bytes);
    return most;
}

void bench_screen(void)
{
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    printf("The screen, at 80x24\n");
    bench_first_paint();
    double unused;
    const Program peer = launch(NUDOKU, &unused);
    const Program felt = launch(CASINO_CRAPS, &unused);
    send_key(felt, "\r", QUIET_MS);
    Rng walk = rng_seeded(1);
    double delays[2][MOVES];
    double most_bytes = 0;
    for (int i = 0; i < MOVES; i++) {
        delays[0][i] = send_key(peer, i % 2 ? "\033OD" : "\033OC", QUIET_MS).ms;
        /* A random walk over every part of the layout. A move against an edge draws nothing. */
        if (i % MOVES_A_PAGE == MOVES_A_PAGE - 1)
            send_key(felt, "\t", QUIET_MS);
        Answer answer = {0};
        while (answer.bytes == 0)
            answer = send_key(felt, phrase("\033O%c", 'A' + rng_below(&walk, 4)).text, QUIET_MS);
        delays[1][i] = answer.ms;
        most_bytes = fmax(most_bytes, answer.bytes);
    }
    report("a cursor move: nudoku", median(delays[0], MOVES), "ms", NAN, false);
    report("  casino craps", median(delays[1], MOVES), "ms", 3 * median(delays[0], MOVES), false);
    report("  its largest output", most_bytes, "bytes", 1500, false);
    report("a throw's largest output: casino craps", bytes_of_longest_roll(felt) / 1000, "kB", 120,
           false);
    const Program classic =
        launch((const char *const[]){"felt", "craps", "--seed", "1", NULL}, &unused);
    report("  craps", bytes_of_longest_roll(classic) / 1000, "kB", 120, false);
    const double switches = status_of(felt, "voluntary_ctxt_switches:");
    sleep(2);
    report("wake-ups in two idle seconds", status_of(felt, "voluntary_ctxt_switches:") - switches,
           "", 0, false);
    report("peak resident memory: nudoku", status_of(peer, "VmHWM:") / 1000, "MB", NAN, false);
    report("  casino craps", status_of(felt, "VmHWM:") / 1000, "MB", 10, false);
    end(peer);
    end(felt);
    end(classic);
}
