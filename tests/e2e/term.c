#include "term.h"

#include "felt/base/console.h"
#include "felt/base/text.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

/* The patience is only for a failing test: a passing one never waits it out. */
enum { PATIENCE_MS = 15000, DELIBERATE_MS = 330, AFTER_ESCAPE_MS = 130 };

/* libvterm takes its input onto the stack, and computers alone never stop drawing. */
enum { MOST_PIECES = 32 };

Term term = {.master = -1, .slave = -1};

static int note_property(VTermProp property, VTermValue *value, void *user)
{
    (void)user;
    if (property == VTERM_PROP_ALTSCREEN)
        term.alternate_screen = value->boolean;
    else if (property == VTERM_PROP_CURSORVISIBLE)
        term.cursor_visible = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        term.mouse_on = value->number != 0;
    return 1;
}

__attribute__((destructor)) static void discard(void)
{
    if (term.pid > 0) {
        kill(term.pid, SIGKILL);
        waitpid(term.pid, NULL, 0);
    }
    close(term.master);
    close(term.slave);
    if (term.vterm != NULL)
        vterm_free(term.vterm);
    buffer_free(&term.bytes);
    buffer_free(&term.screen);
    term = (Term){.master = -1, .slave = -1};
}

void term_shell(int columns, int rows, const char *line)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    discard();
    test_clean_up = discard; /* A felt that is left running may still be writing. */
    term.cursor_visible = true;
    term.rows = rows;
    term.columns = columns;
    term.vterm = vterm_new(rows, columns);
    vterm_set_utf8(term.vterm, 1);
    VTermScreen *screen = vterm_obtain_screen(term.vterm);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_set_callbacks(screen, &callbacks, NULL);
    vterm_screen_reset(screen, 1);
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    assert_int_equal(openpty(&term.master, &term.slave, NULL, NULL, &size), 0);
    fcntl(term.master, F_SETFD, FD_CLOEXEC);
    fcntl(term.slave, F_SETFD, FD_CLOEXEC);
    tcgetattr(term.slave, &term.modes_before);
    term.pid = fork();
    if (term.pid == 0) {
        login_tty(term.slave);
        setenv("TERM", "xterm-256color", 1);
        execlp("sh", "sh", "-c", line, NULL);
        _exit(127);
    }
}

void term_start(const char *arguments)
{
    term_shell(80, 24, phrase("exec felt %s", arguments).text);
}

static void count_receipts_asked(size_t from)
{
    static const char ask[] = "\033[5n";
    const size_t overlap = from < strlen(ask) ? from : strlen(ask) - 1;
    term.receipts_asked += count_of_text(buffer_text(&term.bytes) + from - overlap, ask);
}

bool term_pump(int milliseconds)
{
    struct pollfd output = {.fd = term.master, .events = POLLIN};
    bool any = false;
    /* A frame may come in several pieces. */
    for (int pieces = 0; pieces < MOST_PIECES && poll(&output, 1, any ? 3 : milliseconds) > 0;
         pieces++, any = true) {
        char chunk[1 << 14];
        const ssize_t length = read(term.master, chunk, sizeof chunk);
        if (length <= 0)
            break;
        buffer_put(&term.bytes, chunk, length);
        count_receipts_asked(term.bytes.length - length);
    }
    /* Only whole characters go in: libvterm 0.1 garbles one that is split between two writes. */
    size_t end = term.bytes.length;
    while (end > term.fed && (uint8_t)term.bytes.bytes[end - 1] >= 0x80)
        end--;
    if (end > term.fed)
        vterm_input_write(term.vterm, term.bytes.bytes + term.fed, end - term.fed);
    term.fed = end;
    return any;
}

VTermScreenCell term_cell(VTermPos position)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(term.vterm), position, &cell);
    return cell;
}

const char *term_screen(void)
{
    buffer_clear(&term.screen);
    for (VTermPos at = {0}; at.row < term.rows; at.row++) {
        for (at.col = 0; at.col < term.columns; at.col++) {
            const VTermScreenCell cell = term_cell(at);
            if (cell.chars[0] == 0)
                buffer_put(&term.screen, " ", 1);
            for (int i = 0; i < VTERM_MAX_CHARS_PER_CELL && cell.chars[i] - 1 < RUNE_INVALID; i++)
                buffer_add(&term.screen, "%s", rune_text(cell.chars[i]).text);
        }
        buffer_put(&term.screen, "\n", 1);
    }
    return buffer_text(&term.screen);
}

void term_wait(const char *text, bool present, const char *file, int line)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    while ((strstr(term_screen(), text) != NULL) != present && clock_ms() < deadline)
        term_pump(100);
    check_text(term_screen(), text, present, file, line);
}

void term_burst(const char *bytes)
{
    assert_int_equal(write(term.master, bytes, strlen(bytes)), strlen(bytes));
}

/* Keys typed before the program has the terminal would be echoed and changed by the driver. */
static void wait_for_first_output(void)
{
    if (term.bytes.length == 0)
        term_pump(PATIENCE_MS);
    if (term.vterm != NULL && strchr(buffer_text(&term.bytes), '\033') != NULL)
        for (int tries = 0; tries < 100 && strspn(term_screen(), " \n") == term.screen.length;
             tries++)
            term_pump(100);
}

void term_pause(int milliseconds)
{
    for (int tries = 0; tries < PATIENCE_MS / 10 && term_unread() > 0; tries++)
        term_pump(10);
    for (int64_t until = clock_ms() + milliseconds; clock_ms() < until;)
        term_pump(10);
}

void term_type(const char *keys)
{
    wait_for_first_output();
    while (*keys != '\0') {
        const int length = strncmp(keys, "\033O", 2) == 0 ? 3 : utf8_length((uint8_t)*keys);
        if (*keys == term.last_key && strchr("\r\n adehinprsuy", *keys) != NULL)
            term_pause(DELIBERATE_MS);
        term.last_key = *keys;
        term_burst(phrase("%.*s", length, keys).text);
        if (length == 1 && *keys == '\033')
            term_pause(AFTER_ESCAPE_MS);
        keys += length;
    }
}

VTermPos term_find(const char *text)
{
    expect(text);
    const char *screen = term_screen();
    const char *found = strstr(screen, text);
    VTermPos at = {0};
    while (screen < found) {
        const Rune rune = text_next(&screen);
        at.row += rune == '\n';
        at.col = rune == '\n' ? 0 : at.col + rune_width(rune);
    }
    return at;
}

Phrase term_mouse(int button, VTermPos at)
{
    return phrase("\033[<%d;%d;%dM", button, at.col + 1, at.row + 1);
}

void term_answer(int late)
{
    for (; term.receipts_given < term.receipts_asked - late; term.receipts_given++)
        term_burst(RECEIPT);
}

void term_click(const char *text)
{
    const VTermPos at = term_find(text);
    term_burst(
        phrase("\033[<0;%d;%dM\033[<0;%d;%dm", at.col + 1, at.row + 1, at.col + 1, at.row + 1)
            .text);
}

void term_expect_cursor(const char *text)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    VTermPos cursor;
    do {
        term_pump(10);
        vterm_state_get_cursorpos(vterm_obtain_state(term.vterm), &cursor);
    } while (vterm_pos_cmp(cursor, term_find(text)) != 0 && clock_ms() < deadline);
    assert_int_equal(vterm_pos_cmp(cursor, term_find(text)), 0);
}

void term_choose(const char *text)
{
    enum { MOST_ROWS = 40 };
    expect(text);
    for (int presses = 0; presses < MOST_ROWS; presses++) {
        VTermPos cursor;
        term_settle();
        vterm_state_get_cursorpos(vterm_obtain_state(term.vterm), &cursor);
        if (vterm_pos_cmp(cursor, term_find(text)) == 0)
            return;
        term_burst(DOWN);
    }
    fail_msg("Down never reaches %s:\n%s", text, term_screen());
}

int term_unread(void)
{
    int count = 0;
    /* Polling makes the kernel pass on what is still on its way to the terminal. */
    poll(&(struct pollfd){.fd = term.slave, .events = POLLIN}, 1, 0);
    ioctl(term.slave, FIONREAD, &count);
    return count;
}

/* It also sleeps on a lock, a thread or the disk, and then has more to say. */
static bool waits_for_input(void)
{
    char line[256] = "";
    FILE *file = fopen(phrase("/proc/%d/syscall", term.pid).text, "r");
    if (file == NULL)
        return true; /* Not every kernel tells. */
    const bool is_blocked = fgets(line, sizeof line, file) != NULL && line[0] != 'r';
    fclose(file);
    char *rest = NULL;
    const long call = strtol(line, &rest, 10);
    return is_blocked &&
           (call == SYS_pselect6 || (call == SYS_read && strtol(rest, NULL, 16) == STDIN_FILENO));
}

/* The name tells felt from the shell before it, which sleeps while it prepares the files. */
static bool is_at_rest(void)
{
    const bool has_read_all = term_unread() == 0;
    const char *status = read_file(phrase("/proc/%d/stat", term.pid).text);
    return strstr(status, ") Z ") != NULL ||
           (has_read_all && strstr(status, "(felt) S ") != NULL && waits_for_input());
}

void term_settle(void)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    /* Twice running, and with no output after: it may have been about to wake. */
    for (int calm = 0; calm < 2;) {
        if (clock_ms() > deadline)
            fail_msg("felt did not come to rest:\n%s", term_screen());
        const bool rests = is_at_rest();
        calm = !term_pump(calm == 0 ? 1 : 0) && rests ? calm + 1 : 0;
    }
}

void term_settle_workers(void)
{
    enum { LONGER_THAN_ASKING_AGAIN_MS = 25 };
    /* Several times running, since one worker's end may start the next. */
    for (int calm = 0; calm < 3;) {
        term_settle();
        const char *status = read_file(phrase("/proc/%d/status", term.pid).text);
        const bool is_alone = strstr(status, "Threads:\t1\n") != NULL;
        calm = !term_pump(LONGER_THAN_ASKING_AGAIN_MS) && is_alone && is_at_rest() ? calm + 1 : 0;
    }
}

void term_resize(int columns, int rows)
{
    /* The emulated screen only grows: libvterm 0.1 does not survive being one cell wide. */
    term.rows = max32(term.rows, rows);
    term.columns = max32(term.columns, columns);
    vterm_set_size(term.vterm, term.rows, term.columns);
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    assert_int_equal(ioctl(term.master, TIOCSWINSZ, &size), 0);
}

int term_end(void)
{
    const int64_t deadline = clock_ms() + PATIENCE_MS;
    int status = 0;
    while (waitpid(term.pid, &status, WNOHANG) == 0) {
        if (clock_ms() > deadline)
            fail_msg("felt did not end:\n%s", term_screen());
        term_pump(10);
    }
    term_pump(10);
    term.pid = 0;
    return status;
}

void term_quit(const char *keys)
{
    term_type(keys);
    const int status = term_end();
    if (status != 0)
        fail_msg("status %d:\n%s", status, term_screen());
}
