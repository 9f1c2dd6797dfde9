#include "terminal.h"

#include "curses_api.h"
#include "felt/base/console.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

enum { CRASH_STACK_SIZE = 1 << 16 };

/* xterm's modes: marked pastes, and mouse reports in the form that reaches every column. */
static const char PASTE_ON[] = "\033[?2004h";
static const char PASTE_OFF[] = "\033[?2004l";
static const char MOUSE_OFF[] = "\033[?1003l\033[?1006l\033[?1000l";
static const char *const MOUSE_MODES[] = {MOUSE_OFF, "\033[?1003l\033[?1000h\033[?1006h",
                                          "\033[?1000h\033[?1003h\033[?1006h"};

static const int32_t ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
static const int32_t CRASH_SIGNALS[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT, SIGTRAP};

/* Signal handlers can reach nothing but globals. */
static SCREEN *screen;
static sigset_t original_mask;
static struct termios original_modes;
static char reset_text[256]; /* What undoes curses' changes, ready for a crash. */
static volatile sig_atomic_t reset_text_length;
static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t signalled; /* The Woken that is yet to be told. */
static volatile sig_atomic_t resized;
static MouseUse mouse_use;

static void note_signal(int number)
{
    if (number == SIGWINCH)
        resized = 1;
    else if (number != SIGTSTP)
        ending_signal = number;
    if (number != SIGWINCH)
        signalled = ending_signal != 0 ? WOKEN_TO_END : WOKEN_TO_STOP;
}

static void restore_and_crash(int number)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &original_modes);
    const ssize_t written = write(STDOUT_FILENO, reset_text, (size_t)reset_text_length);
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
    handle(SIGWINCH, note_signal, 0);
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

static void add_to_reset(const char *text)
{
    while (*text != '\0' && reset_text_length < (sig_atomic_t)sizeof reset_text) {
        if (strncmp(text, "$<", 2) == 0 && strchr(text, '>') != NULL)
            text = strchr(text, '>') + 1; /* Padding is an order to curses, not to the terminal. */
        else
            reset_text[reset_text_length++] = *text++;
    }
}

static void prepare_reset_text(void)
{
    static const char *const names[] = {"sgr0", "op", "cnorm", "rmcup"};
    reset_text_length = 0;
    add_to_reset("\030"); /* Cancels a sequence that was cut short. */
    add_to_reset(MOUSE_OFF);
    add_to_reset(PASTE_OFF);
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        add_to_reset(capability(names[i]));
    add_to_reset("\r\n");
}

static void tell_terminal(const char *text)
{
    fputs(text, stdout);
    fflush(stdout);
}

static void take_over(void)
{
    doupdate();
    tell_terminal(PASTE_ON);
    tell_terminal(MOUSE_MODES[mouse_use]);
}

bool terminal_is_held(void)
{
    return !isendwin();
}

/* Touching the terminal from the background would stop the program. */
static void give_back(void)
{
    if (!terminal_is_held())
        return;
    tell_terminal(MOUSE_OFF);
    tell_terminal(PASTE_OFF);
    clear(); /* With no alternate screen, the prompt would come in the midst of the table. */
    refresh();
    endwin();
}

/* Ctrl-S would freeze the screen while keys still play, and Ctrl-C would throw away receipts that
 * are then waited for. */
static void stop_flow_control_and_flushing(void)
{
    struct termios modes;
    tcgetattr(STDIN_FILENO, &modes);
    modes.c_iflag &= ~(tcflag_t)IXON;
    modes.c_lflag |= NOFLSH;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

bool terminal_start(void)
{
    /* With these set, curses would ignore the terminal's real size and every change to it. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    tcgetattr(STDIN_FILENO, &original_modes);
    catch_signals();
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL)
        return false;
    /* Until it has once been left and resumed, ncurses writes at every jump of the cursor, and so
     * sends each frame in pieces. */
    endwin();
    doupdate();
    before_giving_up(terminal_stop);
    prepare_reset_text();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    stop_flow_control_and_flushing();
    take_over();
    return true;
}

void terminal_use_mouse(MouseUse use)
{
    if (use != mouse_use)
        tell_terminal(MOUSE_MODES[use]);
    mouse_use = use;
}

void terminal_ask_receipt(void)
{
    tell_terminal("\033[5n");
}

void terminal_ask_line_width(bool has_lines)
{
    mvaddstr(1, 0, has_lines ? "─" : "-");
    refresh();
    tell_terminal("\033[6n");
    erase();
    refresh();
}

void terminal_stop(void)
{
    before_giving_up(NULL);
    give_back();
    delscreen(screen);
    reset_text_length = 0;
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

static Woken take_new_size(void)
{
    struct winsize size;
    resized = 0;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    return WOKEN_BY_RESIZE;
}

Woken terminal_suspend(void)
{
    give_back();
    handle(SIGTSTP, SIG_DFL, 0);
    while (ending_signal == 0) {
        raise(SIGTSTP);
        let_signals_in();
        if (tcgetpgrp(STDIN_FILENO) <= 0 || tcgetpgrp(STDIN_FILENO) == getpgrp())
            break;
    }
    handle(SIGTSTP, note_signal, 0);
    if (ending_signal != 0)
        return WOKEN_TO_END;
    take_over();
    return take_new_size(); /* A stopped program is not told of it. */
}

/* With select, since macOS's poll does not work on /dev/tty. */
Woken terminal_wait(int64_t deadline)
{
    const int64_t wait = deadline == NEVER ? 0 : max64(0, deadline - clock_ms());
    const struct timespec limit = {(time_t)(wait / 1000), (long)(wait % 1000 * 1000000)};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    const int32_t ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                  deadline == NEVER ? NULL : &limit, &original_mask);
    let_signals_in(); /* pselect delivers none while input is ready. */
    const Woken asked = (Woken)signalled;
    signalled = WOKEN_BY_TIME;
    if (asked != WOKEN_BY_TIME)
        return asked;
    return resized ? take_new_size() : ready > 0 ? WOKEN_BY_INPUT : WOKEN_BY_TIME;
}
