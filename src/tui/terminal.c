#include "terminal.h"

#include "curses_api.h"
#include "felt/base/console.h"
#include "felt/tui/tui.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 25, CRASH_STACK_SIZE = 1 << 16 };

static const int32_t ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static const int32_t CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGTRAP};

/* Signal handlers can reach nothing but globals. */
static SCREEN *screen;
static sigset_t original_mask;
static struct termios original_modes;
static char farewell[256]; /* What undoes curses' changes, ready for a crash. */
static volatile sig_atomic_t farewell_length;
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t stop_asked;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        stop_asked = 1;
    else
        ending_signal = number;
}

static void restore_and_crash(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
    const ssize_t written = write(STDOUT_FILENO, farewell, (size_t)farewell_length);
    (void)written;
    raise(number); /* SA_RESETHAND has put the default action back. */
}

static void handle(int32_t number, void (*handler)(int), int32_t flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigaction(number, &action, NULL);
}

/* Blocked except while waiting, so that none can slip in just before the wait and go unseen. */
static void catch_signals(void)
{
    static char crash_stack[CRASH_STACK_SIZE];
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGWINCH);
    sigaddset(&blocked, SIGTSTP);
    /* ncurses' own handler would lose a Ctrl-Z that came while it was drawing. */
    handle(SIGTSTP, note_signal, 0);
    for (int32_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        sigaddset(&blocked, ENDING_SIGNALS[i]);
        handle(ENDING_SIGNALS[i], note_signal, 0);
    }
    sigprocmask(SIG_BLOCK, &blocked, &original_mask);
    stack_t stack = {0};
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    for (int32_t i = 0; i < COUNT_OF(CRASH_SIGNALS); i++)
        handle(CRASH_SIGNALS[i], restore_and_crash, (int32_t)(SA_RESETHAND | SA_ONSTACK));
}

static const char *capability(const char *name)
{
    const char *const text = tigetstr(name);
    return text == NULL || (intptr_t)text == -1 ? "" : text;
}

static void add_farewell(const char *text)
{
    while (*text != '\0' && farewell_length < (sig_atomic_t)sizeof farewell) {
        if (strncmp(text, "$<", 2) == 0 && strchr(text, '>') != NULL)
            text = strchr(text, '>') + 1; /* Padding is an order to curses, not to the terminal. */
        else
            farewell[farewell_length++] = *text++;
    }
}

static void prepare_farewell(bool mouse)
{
    static const char *const names[] = {"sgr0", "op", "cnorm", "rmkx", "rmcup"};
    farewell_length = 0;
    add_farewell("\030"); /* Cancels a sequence that was cut short. */
    if (mouse)
        add_farewell("\033[?1006;1000l");
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        add_farewell(capability(names[i]));
    add_farewell("\r\n");
}

bool terminal_start(void)
{
    /* With these set, curses would ignore the terminal's real size and every change to it. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    /* gpm's mouse events would come on a socket that the event loop does not watch. */
    setenv("NCURSES_GPM_TERMS", "", 1);
    tcgetattr(STDIN_FILENO, &original_modes);
    catch_signals();
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL)
        return false;
    prepare_farewell(false);
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    if (getenv("ESCDELAY") == NULL)
        set_escdelay(ESCAPE_DELAY_MS);
    return true;
}

void terminal_use_mouse(bool wanted)
{
    prepare_farewell(mousemask(wanted ? BUTTON1_PRESSED : 0, NULL) != 0);
    /* curses only turns the reports on and off. Its own reading of them blocks after one that is
     * not wanted, and loses those that come together, so input.c reads them. */
    keyok(KEY_MOUSE, FALSE);
}

void terminal_stop(void)
{
    endwin();
    delscreen(screen);
    farewell_length = 0;
}

void terminal_pass_signal_on(void)
{
    if (ending_signal != 0) {
        handle(ending_signal, SIG_DFL, 0);
        raise(ending_signal);
    }
    sigprocmask(SIG_SETMASK, &original_mask, NULL);
}

static void let_signals_in(void)
{
    sigset_t blocked;
    sigprocmask(SIG_SETMASK, &original_mask, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}

static void suspend(void)
{
    stop_asked = 0;
    endwin();
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    let_signals_in();
    handle(SIGTSTP, note_signal, 0);
    if (ending_signal == 0)
        doupdate();
}

/* A terminal that has gone reads as ready for ever, with nothing to read. */
static bool input_has_ended(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int32_t waiting = 0;
    if (poll(&input, 1, 0) <= 0)
        return false;
    return (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0 ||
           ioctl(STDIN_FILENO, FIONREAD, &waiting) != 0;
}

bool terminal_wait(int64_t deadline)
{
    const int64_t wait = deadline == NEVER ? 0 : max64(0, deadline - clock_ms());
    const struct timespec limit = {(time_t)(wait / 1000), (long)(wait % 1000 * 1000000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    const int32_t ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                  deadline == NEVER ? NULL : &limit, &original_mask);
    let_signals_in(); /* pselect delivers none while input is ready. */
    if (stop_asked)
        suspend();
    return ending_signal == 0 && !(ready > 0 && input_has_ended());
}
