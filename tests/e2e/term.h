/* The real binary on a pseudo-terminal, whose screen is read through libvterm. Tests wait for what
 * they expect to see, never for a length of time. There is one terminal at a time. */
#ifndef FELT_TESTS_E2E_TERM_H
#define FELT_TESTS_E2E_TERM_H

#include "shell.h"

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define ENTER "\r"
#define RECEIPT "\033[0n"

typedef struct Term {
    pid_t pid;
    int master;
    int slave;
    int rows;
    int columns;
    VTerm *vterm;
    Buffer bytes;  /* All that the program has written. */
    size_t fed;    /* How much of that libvterm has had. */
    Buffer screen; /* The screen as text. */
    struct termios modes_before;
    bool alternate_screen;
    bool cursor_visible;
    bool mouse_on;
    char last_key;
    int receipts_asked;
    int receipts_given;
} Term;

extern Term term;

/* Runs a shell line, whose last command should be "exec felt ...". */
void term_shell(int columns, int rows, const char *line);

/* Runs "felt ARGUMENTS" at 80x24. */
void term_start(const char *arguments);

/* Sends keys as a deliberate person would: never as a double tap, nor Esc as Alt. */
void term_type(const char *keys);

/* Lets at least this long go by after the program has read all that was typed. */
void term_pause(int milliseconds);

/* Sends all the bytes at once. */
void term_burst(const char *bytes);

/* Clicks on the first character of this text. */
void term_click(const char *text);

/* The report of a mouse button going down there. */
Phrase term_mouse(int button, VTermPos at);

/* Sends the receipts that are owed, but for the last `late`. The terminal gives none unasked, so a
 * test says how far behind its link is. */
void term_answer(int late);

/* Takes in the next output. False if none comes within `milliseconds`. */
bool term_pump(int milliseconds);

/* It may hold half a frame: settle before asserting on more than was waited for. */
const char *term_screen(void);

void term_wait(const char *text, bool present, const char *file, int line);
#define expect(text) term_wait(text, true, __FILE__, __LINE__)
#define expect_gone(text) term_wait(text, false, __FILE__, __LINE__)

/* Where this text starts on the screen, which it must be on. */
VTermPos term_find(const char *text);
VTermScreenCell term_cell(VTermPos position);

/* Waits until the real cursor is on the first character of this text. */
void term_expect_cursor(const char *text);

/* Presses Down until the cursor is on this text, so that a test need not know a list's order. */
void term_choose(const char *text);

/* How many typed bytes the program has yet to read. */
int term_unread(void);

/* Waits until felt has read all that was typed and sleeps, or has ended, and takes in all that it
 * wrote. With the speed off, nothing more will happen until the next key. */
void term_settle(void);

/* The same, and until no answer is awaited from another thread. */
void term_settle_workers(void);

void term_resize(int columns, int rows);

/* Waits for the program to end, and returns its wait status. */
int term_end(void);

/* Leaves with `keys`, and checks for status 0. */
void term_quit(const char *keys);

#endif
