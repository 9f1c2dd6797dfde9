#include "private_lines.h"

#include "felt/base/console.h"
#include "felt/base/text.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"
#define ERASE_THIS_ROW "\r\033[2K"
#define ERASE_ROW_ABOVE "\033[A\033[2K"
#define ERASE_SCROLLBACK "\033[3J"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, LEAST_COLUMNS = 3, MOST_MEASURED = 64 };

static const int SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP};

/* Signals are held off while this changes. */
static struct {
    bool is_showing;
    int32_t count;
    int32_t widths[MOST_MEASURED]; /* Only in a tiny window are there more lines than this. */
    struct termios modes;
    struct sigaction actions[COUNT_OF(SIGNALS)];
} shown;

bool private_lines_are_possible(void)
{
    const char *const name = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) &&
           (name == NULL || strcmp(name, "dumb") != 0);
}

bool private_lines_are_showing(void)
{
    return shown.is_showing;
}

static struct winsize window_size(void)
{
    struct winsize size = {0};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size : (struct winsize){.ws_row = USUAL_ROWS, .ws_col = USUAL_COLUMNS};
}

static sigset_t caught_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaddset(&set, SIGNALS[i]);
    return set;
}

/* Returns the mask to go back to. */
static sigset_t hold_signals(void)
{
    const sigset_t held = caught_signals();
    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

/* A window that has been made narrower may have folded the lines again. */
static int32_t rows_taken(int32_t columns)
{
    int32_t rows = shown.count;
    for (int32_t i = 0; i < min32(shown.count, MOST_MEASURED); i++)
        rows += max32(shown.widths[i] - 1, 0) / columns;
    return rows;
}

/* Not through stdio, which a signal handler may not use. */
static void send_control(const char *control)
{
    while (write(STDOUT_FILENO, control, strlen(control)) < 0 && errno == EINTR) {
    }
}

/* Row by row, because some terminals keep a screen that is cleared whole in their scrollback. */
static void erase_and_restore(void)
{
    const struct winsize size = window_size();
    const int32_t rows = rows_taken(size.ws_col);
    send_control(ERASE_THIS_ROW);
    for (int32_t row = 0; row < rows; row++)
        send_control(ERASE_ROW_ABOVE);
    if (rows >= size.ws_row)
        send_control(ERASE_SCROLLBACK);
    tcsetattr(STDIN_FILENO, TCSANOW, &shown.modes);
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &shown.actions[i], NULL);
    shown.is_showing = false;
    shown.count = 0;
}

static void erase_and_pass_on(int number)
{
    const int cause = errno;
    erase_and_restore();
    raise(number);
    errno = cause;
}

static void take_terminal(void)
{
    const struct sigaction action = {.sa_handler = erase_and_pass_on, .sa_mask = caught_signals()};
    for (int32_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &shown.actions[i]);
        if (shown.actions[i].sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
    tcgetattr(STDIN_FILENO, &shown.modes);
    struct termios silent = shown.modes;
    silent.c_lflag &= ~(tcflag_t)(ECHO | ECHONL);
    tcsetattr(STDIN_FILENO, TCSANOW, &silent);
    shown.is_showing = true;
}

/* The lines are folded here and never by the terminal, so that their number is certain. */
static bool write_counted(const char *lines)
{
    const int32_t columns = max32(window_size().ws_col, LEAST_COLUMNS) - 1;
    Buffer out = {0};
    for (; *lines != '\0'; shown.count++) {
        const Phrase line = text_wrap(&lines, columns);
        if (shown.count < MOST_MEASURED)
            shown.widths[shown.count] = text_width(line.text);
        buffer_add(&out, "%s\n", line.text);
    }
    send_control(WRAP_OFF);
    const bool written = console_finish(&out) == STATUS_OK;
    send_control(WRAP_ON);
    return written;
}

bool private_lines_show(const char *lines)
{
    const sigset_t before = hold_signals();
    if (!shown.is_showing)
        take_terminal();
    const bool written = write_counted(lines);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}

bool private_lines_erase(void)
{
    const sigset_t before = hold_signals();
    const bool was_showing = shown.is_showing;
    if (was_showing)
        erase_and_restore();
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return was_showing;
}
