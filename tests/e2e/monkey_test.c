/* Random keys, clicks, lag and resizes, begun on every screen. felt must never crash, hang or
 * leak, which the sanitizers watch for. FELT_MONKEY=N plays N seeds, and FELT_MONKEY=N-M those. */
#include "felt/base/rng.h"
#include "term.h"

#include <sys/wait.h>
#include <unistd.h>

enum { BURSTS = 40, LONGEST_BURST = 4, MOST_LAG = 4 };

#define END "\033OF"
#define CONTROL_D "\004"
#define SEATS " --players Ann,Bo"
#define GAMES ".local/state/felt/games/"
/* With a receipt behind it, Esc is known at once. */
#define ESC "\033" RECEIPT

typedef struct Start {
    const char *command; /* In the words of stage.sh. */
    const char *keys;
    const char *sign; /* Shows that the screen has been reached. */
} Start;

static const Start STARTS[] = {
    {"new", "", "at their true odds"},
    {"new", "\033", "Leave felt?"},
    {"new", "?", " Help"},
    {"new", END UP UP UP UP UP UP UP UP "n", " Names"},
    {"new", END UP UP UP UP UP UP UP UP "o", " Set-up"},
    {"new", END UP UP ENTER, " Settings"},
    {"new", END UP UP UP ENTER, "Personal records"},
    {"new", END UP UP UP ENTER ENTER, "Rivalries"},
    {"new", END UP UP UP ENTER "i", "lines 1 to"},
    {"new", DOWN "n", "Your name"},
    {"start daily", "", "Daily table"},
    {"start daily --date 2025-12-02", ENTER, "Leaderboard"},
    {"with_run '3 2 2' 2; start tour --players Ann", "", "The Tour"},
    {"with_run '3 2' 0 yes; start tour --players Ann", "", "New run"},
    {"new tour", ENTER, "3 lives"},
    {"last_hand_with_ned 3 K,T,Q,9", "sq", "That earns"},
    {"last_hand_with_ned 1 5,T,4,9", "sq", "See the mistake"},
    {"new", END UP UP UP UP ENTER, " Past games"},
    {"new", END UP UP UP UP UP ENTER, " Betting systems"},
    {"new", END UP UP UP UP UP UP ENTER, " Learn"},
    {"new", END UP UP UP UP UP UP UP ENTER, "Watching the dice"},
    {"new craps --players Ann,cpu", "", "Roll r"},
    {"new craps" SEATS, "m", "do it"},
    {"after 'roll;roll' craps --rounds 1 --dice 34,11" SEATS, "", "Rematch a"},
    {"new blackjack --players Ann,cpu --coach always", "", "Deal e"},
    {"new blackjack --hole" SEATS, "e", "Peek v"},
    {"after 'deal;stand;stand' blackjack --rounds 1 --cards K,8,Q,9" SEATS, "",
     "Press i for the figures"},
    {"after 'deal;stand;stand' blackjack --rounds 1 --cards K,8,Q,9" SEATS, "i", "What swung it"},
    {"new blackjack --cards K,T,5,9,6" SEATS, "l", " Log"},
    {"new craps --casino --coach always", "", "on the table"},
    {"new craps --casino" SEATS, "\t", "HARD 8"},
    {"every_main_bet", "/", "Call:"},
    {"every_other_bet", "k", "Pick a bet ─"},
    {"new craps --casino --players Ann,cpu", "y", " Betting systems"},
    {"new craps --casino", "t", "should hold"},
    {"new craps --casino --dice 34", ENTER "rq", " Your visit"},
    {"new blackjack --casino --coach always", "", "Deal e"},
    {"after deal blackjack --casino --cards 8,8,6,8,8,T" SEATS, "", "Split p"},
    {"new blackjack --casino --tournament 3 --coach always --players Ann,Bo,cpu:perfect", "",
     "Leaderboard"},
    {"new craps --casino --tournament 4 --coach always --players Ann,Bo,cpu:perfect", "",
     "Leaderboard"},
    {"after 'bet 5;bet 9;deal;stand;stand' blackjack --casino --tournament 1 --cards "
     "K,K,8,Q,Q,T" SEATS,
     "", "Rematch"},
    {"new blackjack --casino --decks 1", "g", " Strategy chart"},
    {"start replay " GAMES "craps.felt", "", " Replay"},
    {"start replay " GAMES "blackjack.felt", "", " Replay"},
    {"start replay " GAMES "casino-craps.felt", "", " Replay"},
    {"start replay " GAMES "casino-blackjack.felt", "", " Replay"},
    {"start lesson come-out", "", " Lesson"},
    {"lesson dont", "\r \r \r \r \r \r \r", "In real play"},
    {"start lesson totals", "", " Lesson"},
    {"start drill strategy --seed 3", "", " Strategy drill"},
    {"start drill payouts --seed 3", "", " Payouts drill"},
    {"start drill indexes --seed 3", "", " Index drill"},
    {"new", END UP UP UP UP UP UP ENTER END ENTER, " Counting"},
    {"start drill count --seed 3", "", " Count drill"},
};

static const int SIZES[][2] = {{80, 24}, {100, 30}, {81, 25}, {130, 38}, {80, 50}, {170, 50}};

typedef struct Monkey {
    Rng rng;
    const Start *start;
    const int *size;
    int lag; /* In frames. */
    Buffer story;
} Monkey;

static int below(Monkey *monkey, int bound)
{
    return (int)rng_below(&monkey->rng, (uint32_t)bound);
}

#define PICK(monkey, list) (list)[below(monkey, COUNT_OF(list))]

/* Mostly on words and figures, since that is where the targets are. */
static VTermPos any_place(Monkey *monkey)
{
    enum { TRIES = 12 };
    /* A stream of its own, so that what is on the screen changes no later press. */
    Rng places = rng_seeded(rng_next(&monkey->rng));
    VTermPos at = {0};
    for (int i = 0; i < TRIES; i++) {
        at.row = (int)rng_below(&places, (uint32_t)monkey->size[1]);
        at.col = (int)rng_below(&places, (uint32_t)monkey->size[0]);
        if (term_cell(at).chars[0] > ' ' && term_cell(at).chars[0] < 0x80)
            break;
    }
    return at;
}

static Phrase any_press(Monkey *monkey)
{
    static const char letters[] = "abcdefghijklmnoprstuvwxyz012345/?.,[]-$eehhrrssq";
    static const char *const keys[] = {
        UP,        DOWN,      LEFT, RIGHT,  UP,   DOWN,
        ENTER,     ENTER,     " ",  END,    "\t", "\033OH",
        "\033[5~", "\033[6~", ESC,  "\177", "王", "\033[200~6 and 8\033[201~"};
    static const int buttons[] = {0, 0, 0, 0, 0, 2, 35, 64, 65};
    switch (below(monkey, 3)) {
    case 0: return phrase("%c", letters[below(monkey, (int)strlen(letters))]);
    case 1: return phrase("%s", PICK(monkey, keys));
    default: {
        const int button = PICK(monkey, buttons);
        return term_mouse(button, any_place(monkey));
    }
    }
}

/* Left to itself, it would soon wander off from the screen where it began. */
static Phrase way_back(Monkey *monkey)
{
    return phrase("%s%s", below(monkey, 2) ? ESC : "", monkey->start->keys);
}

static void resize(Monkey *monkey)
{
    if (below(monkey, 4) == 0) {
        term_resize(40, 10);
        term_settle();
    }
    monkey->size = PICK(monkey, SIZES);
    term_resize(monkey->size[0], monkey->size[1]);
    buffer_add(&monkey->story, "%dx%d\n", monkey->size[0], monkey->size[1]);
}

static void meddle(Monkey *monkey)
{
    if (below(monkey, 16) == 0)
        resize(monkey);
    if (below(monkey, 4) == 0)
        monkey->lag = below(monkey, 2) * below(monkey, MOST_LAG);
    Phrase burst = below(monkey, 6) == 0 ? way_back(monkey) : phrase_empty();
    for (int count = 1 + below(monkey, LONGEST_BURST); count > 0; count--)
        phrase_add(&burst, "%s", any_press(monkey).text);
    for (int count = below(monkey, 2) * LONGEST_BURST; count > 0; count--)
        phrase_add(&burst, "%s", term_mouse(0, any_place(monkey)).text);
    term_answer(monkey->lag);
    term_burst(burst.text);
    for (const char *at = burst.text; *at != '\0'; at++)
        buffer_add(&monkey->story, *at >= ' ' && *at < 127 ? "%c" : "\\%03o", (uint8_t)*at);
    buffer_add(&monkey->story, "   (%d behind)\n", monkey->lag);
    term_settle();
}

/* Whether felt has ended. It is left to be waited for. */
static bool has_ended(void)
{
    siginfo_t info = {0};
    waitid(P_PID, (id_t)term.pid, &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

static void reach(Monkey *monkey)
{
    static const char *const speeds[] = {"off", "off", "fast"};
    static const char *const looks[] = {"", "", "", "ascii", "theme = terminal"};
    const char *const speed = PICK(monkey, speeds);
    const char *const look = PICK(monkey, looks);
    const Start *const start = monkey->start;
    monkey->size = PICK(monkey, SIZES);
    const Phrase line =
        phrase("rm -rf .config .local game; . \"$FELT_SOURCE/tests/screens/stage.sh\"; "
               "with_history; setting 'speed = %s' '%s'; exec 2>errors; %s",
               speed, look, start->command);
    buffer_add(&monkey->story, "%dx%d %s\n", monkey->size[0], monkey->size[1], line.text);
    term_shell(monkey->size[0], monkey->size[1], line.text);
    expect("felt");
    for (const char *key = start->keys; *key != '\0';) {
        const int length = strncmp(key, "\033O", 2) == 0 ? 3 : 1;
        term_burst(phrase("%.*s", length, key).text);
        key += length;
        /* A key in a throw would only skip it. */
        for (term_settle(); strstr(term_screen(), "Space skips") != NULL && *key != '\0';)
            assert_true(term_pump(5000));
    }
    expect(start->sign);
}

static void play(int seed, int place)
{
    Monkey monkey = {.rng = rng_seeded((uint64_t)seed * 1000 + (uint64_t)place),
                     .start = &STARTS[place]};
    reach(&monkey);
    for (int i = 0; i < BURSTS && !has_ended(); i++)
        meddle(&monkey);
    term_burst(RECEIPT CONTROL_D); /* The first ends any sequence that was left open. */
    for (int tries = 0; tries < 1000 && !has_ended(); tries++, term_pump(5))
        term_answer(0);
    const int status = term_end();
    if (status != 0) {
        fprintf(stderr, "%s\n%s", buffer_text(&monkey.story), read_file("errors"));
        fail_msg("Seed %d ended with status %d.\n", seed, status);
    }
    buffer_free(&monkey.story);
}

TEST(no_screen_is_broken_by_random_keys_clicks_lag_and_resizes)
{
    int first = 1;
    int last = 1;
    if (getenv("FELT_MONKEY") != NULL &&
        sscanf(getenv("FELT_MONKEY"), "%d-%d", &first, &last) == 1) {
        last = first;
        first = 1;
    }
    for (int seed = first; seed <= last; seed++)
        for (int place = 0; place < COUNT_OF(STARTS); place++)
            play(seed, place);
}
