/* The parts of the casino craps view. Each file uses only those that are listed above it. */
#ifndef FELT_TUI_CRAPS_CASINO_H
#define FELT_TUI_CRAPS_CASINO_H

#include "both_tables.h"
#include "cursor.h"
#include "felt/craps/tournament_words.h"
#include "tui/table/chips.h"

enum { NARROWEST_PROMPT = 78, CALLS_REMEMBERED = 50 };

/* The calls that have been typed: the latest first, and none twice. */
typedef struct CallHistory {
    Phrase at[CALLS_REMEMBERED];
    int32_t count;
} CallHistory;

typedef struct CrapsMemory {
    BoardSpec spec;  /* As it was last drawn, which is what the arrows move over. */
    SpotSet legible; /* Whose every owner, amount and state that drawing had room for. */
    Cursor cursors[MAX_SEATS];
    CallHistory history;
    int32_t quick_sizes[MAX_SEATS];
} CrapsMemory;

static inline const CasinoCraps *scene_craps(const Scene *scene)
{
    return scene->state;
}

static inline CrapsMemory *scene_memory(const Scene *scene)
{
    return scene->memory;
}

static inline Cursor *scene_cursor(const Scene *scene)
{
    return &scene_memory(scene)->cursors[scene_craps(scene)->bank.betting];
}

static inline bool person_is_betting(const Scene *scene)
{
    const int32_t turn = casino_craps_turn(scene->state);
    return turn != NO_SEAT && scene->setup->seats.at[turn].skill == SKILL_PERSON;
}

/* Where any seat has chips. */
static inline SpotSet staked_spots(const CasinoCraps *craps)
{
    SpotSet spots = {0};
    for (int32_t seat = 0; seat < craps->bank.seat_count; seat++)
        spots_join(&spots, craps->seats[seat].up);
    return spots;
}

/* Draws nothing, but counts its rows. */
static inline Panel panel_for_measuring(const Panel *panel)
{
    return (Panel){canvas_clipped(panel->canvas, (Rect){0}), panel->row};
}

static inline Totals scene_boxes(const Scene *scene)
{
    return craps_boxes(&scene_craps(scene)->rules);
}

static inline Phrase event_sentence(const Scene *scene, const Event *event)
{
    return as_sentence(CASINO_CRAPS_GAME.words.describe(event, &scene->voice).text);
}

/* casino_news.c */
typedef struct Net {
    Money gain;
    int32_t bets; /* How many were decided. */
} Net;

/* Whose result is told: the betting seat's, unless a tournament has turned to a computer. */
int32_t told_seat(const Scene *scene);
Net last_roll_net(const Scene *scene, int32_t seat);
Phrase net_text(Net net, int32_t width);

/* What the roll did to the line, until somebody has moved on from it; then ROLL_NOTHING. */
RollResult fresh_result(const Scene *scene);
Phrase craps_headline(const Scene *scene);

/* casino_print.c */
typedef struct CrapsFelt {
    const Scene *scene;
    const CasinoCraps *craps;
    const Cursor *cursor;
    int32_t seat; /* The one that is betting. */
    Canvas board;
    CrapsLayout layout;
} CrapsFelt;

void draw_printing(const CrapsFelt *felt);

/* The word for a bet that is not working. */
const char *off_word(void);

/* "place": the kind of bet that a row of the numbers' boxes holds. */
const char *box_row_name(Spot spot);

/* Whether the heading of this zone's row says that all the bets in the row are off. */
bool row_is_marked_off(const CrapsFelt *felt, const Zone *zone);

/* casino_picture.c */
void draw_casino_craps_picture(Canvas whole);

/* casino_chips.c: the bets as they lie, and those that are being swept, paid or moved. */
SpotSet draw_bets(const CrapsFelt *felt); /* Returns those that are legible. */
void draw_settlement(const CrapsFelt *felt);

/* Without its $, it is in whole dollars. */
Phrase stake_text(Money stake, bool has_sign);

/* The letter that marks a seat's chips. */
void draw_seat_letter(const Scene *scene, Canvas canvas, int32_t row, int32_t column, int32_t seat);

/* casino_board.c */
void draw_casino_craps_board(const Scene *scene, Canvas board);

/* casino_bet_list.c: as many of the bets as fit, and first those that the felt cannot spell out. */
void draw_bet_list(const Scene *scene, Panel *panel);

/* The bets that the felt cannot spell out, and the rows that they take. */
SpotSet illegible_spots(const Scene *scene);
int32_t bet_list_least_rows(const Scene *scene, const Panel *panel);

/* casino_tournament.c */
Request request_line_bets(const Scene *scene);

/* Where a line bet is owed, it takes the turn and the highlight there instead. */
Request request_roll_or_done(const Scene *scene, Verb verb);
bool roll_follows(const Scene *scene, Action *action);
void draw_winners(const Scene *scene, Panel *panel);

/* useful_bets.c: HOTKEY_BET_MATCH and the three after it. */
Request request_useful_bet(const Scene *scene, Hotkey hotkey);
bool draw_useful_bets(const Scene *scene, Canvas rail);

/* casino_figures.c */
int32_t next_roll_rows(const Scene *scene);
void draw_next_roll(const Scene *scene, Panel *panel);
void draw_casino_craps_panel(const Scene *scene, Panel *panel);
void fill_casino_craps_panel(const Scene *scene, Panel *panel);
void draw_craps_visit(const void *ledger, const void *state, int32_t seat, Canvas canvas);

/* call_preview.c */
typedef struct CallPreview {
    bool is_refused;
    Phrase text; /* What it does and costs, or why it is refused. */
    SpotSet lit;
    SpotSet working; /* The spots that would then work. */
    Money added[SPOT_COUNT];
} CallPreview;

/* Tries any move on a copy of the table. */
CallPreview call_preview(const Scene *scene, Action action);

/* Over the board as it has been drawn. A spot out of view lights its page's tab. */
void draw_call_lights(const Scene *scene, const CallPreview *preview, Canvas board);

/* call_line.c and quick_bets.c */
void open_call_line(TableScreen *table);
void open_quick_bets(TableScreen *table);

#endif
