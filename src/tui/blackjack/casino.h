/* The parts of the casino blackjack view. Each file uses only those that are listed above it. */
#ifndef FELT_TUI_BLACKJACK_CASINO_H
#define FELT_TUI_BLACKJACK_CASINO_H

#include "both_tables.h"
#include "felt/blackjack/side_bets.h"
#include "felt/blackjack/useful_bets.h"
#include "layout.h"
#include "tui/table/chips.h"

enum { BET_COLUMNS = 6 }; /* For an amount on a button, on the rack or in the panel. */

typedef enum OutcomeKind {
    OUTCOME_NONE,
    OUTCOME_NATURAL,
    OUTCOME_DEALER_BUSTS,
    OUTCOME_WIN,
    OUTCOME_PUSH,
    OUTCOME_BUST,
    OUTCOME_SURRENDER,
    OUTCOME_DEALER_NATURAL,
    OUTCOME_LOSS,
    OUTCOME_MIXED, /* People have fared differently. */
    OUTCOME_COUNT
} OutcomeKind;

/* How things have gone for the people at the table, or for all its seats if there are none. */
typedef struct RoundOutcome {
    OutcomeKind kind;
    Money net;
    int32_t hands; /* 0 while the round goes on. */
    int32_t seats;
    int32_t seat; /* The last of them. */
} RoundOutcome;

/* A chip adds to a stack that chips have begun, and replaces any other bet. */
typedef struct ChipStack {
    int64_t round;
    int32_t seat;
    Money amount;
} ChipStack;

/* In a tournament a bet passes the turn, so the view holds it until then. */
typedef struct HeldBet {
    int64_t events; /* It lasts while the log has so many. */
    Money amount;
} HeldBet;

typedef struct BettingMemory {
    ChipStack stack;
    HeldBet held;
    bool was_asked[MAX_SEATS]; /* For a bet. */
    bool asks_side;            /* The amount being typed is a side bet. */
} BettingMemory;

/* What every part of one frame is drawn from. */
typedef struct BlackjackFelt {
    const Scene *scene;
    const CasinoBlackjack *game; /* Without the last round, once a bet has been changed. */
    Canvas canvas;
    BlackjackLayout layout;
    RoundOutcome outcome;
    /* In a tournament: the cards are the last round's, and the chips the next's. */
    bool takes_bets;
} BlackjackFelt;

static inline BettingMemory *betting_memory(const Scene *scene)
{
    return scene->memory;
}

/* From before a move that is landing; at other times, the present one. */
static inline const CasinoBlackjack *game_before_move(const Scene *scene)
{
    return scene->motion.stage == STAGE_LANDING ? scene->motion.other_state : scene->state;
}

static inline bool is_useful_bet(Hotkey hotkey)
{
    return hotkey >= HOTKEY_BET_MATCH && hotkey <= HOTKEY_BET_ALL;
}

/* casino_tournament.c: what the seat that is betting would bet now, at any casino table. */
Money bet_in_hand(const Scene *scene);

/* Outside a tournament, the bet is made at once. */
Request hold_bet(const Scene *scene, Action bet);

/* These two take a useful bet's hotkey, or any other for the bet in hand. */
Request make_bet(const Scene *scene, Hotkey hotkey);
Phrase bet_button_label(const Scene *scene, Hotkey hotkey);

bool deal_follows(const Scene *scene, Action *action);
int32_t lead_outcome_rows(const Scene *scene);
void draw_lead_outcomes(const Scene *scene, Panel *panel);

/* casino_cards.c: how long the scene's stage takes. */
int32_t blackjack_duration(const Scene *scene);

/* From 0 to 1: how far chips have been paid or swept, once the card that decided it has turned. */
double settling_progress(const Scene *scene);

/* Each of the `layers` is one pixel high. */
void draw_discards(Canvas tray, int32_t layers);
void draw_shoe_and_tray(const BlackjackFelt *felt);
void draw_all_cards(const BlackjackFelt *felt);
void draw_dealt_card(const BlackjackFelt *felt);

/* casino_outcome.c: of the round that has just ended, until the next move; or of a card that is
 * landing. */
RoundOutcome blackjack_outcome(const Scene *scene);
Phrase blackjack_headline(const Scene *scene);
Money seat_gain(const BlackjackSeat *seat);
void draw_outcome(const BlackjackFelt *felt);

/* casino_print.c */
void draw_house_rules(const BlackjackFelt *felt);

/* casino_seat.c: what lies under a seat's cards, and what lies over them. */
void draw_betting_circle(Canvas canvas, Rect area, Tone ink);
void draw_seat(const BlackjackFelt *felt, int32_t seat);
void draw_tags(const BlackjackFelt *felt, int32_t seat);
void draw_side_spot(const BlackjackFelt *felt, int32_t seat);
void draw_stakes_of(const BlackjackFelt *felt, int32_t seat);

/* casino_board.c */
void draw_blackjack_board(const Scene *scene, Canvas table);

/* pictures.c */
void draw_blackjack_picture(Canvas canvas);

/* chart.c: the strategy chart for the table's rules, with the present hand marked. */
void open_chart(App *app, const Scene *scene);

#endif
