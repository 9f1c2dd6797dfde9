/* What the files of the casino craps view share. */
#ifndef FELT_TUI_CRAPS_CASINO_CRAPS_H
#define FELT_TUI_CRAPS_CASINO_CRAPS_H

#include "call_typing.h"
#include "craps_cursor.h"
#include "craps_parts.h"
#include "felt/craps/casino.h"
#include "tui/table/chips.h"

enum { NARROWEST_PROMPT = 78 };

typedef struct CrapsMemory {
    Plan plan; /* As it was last drawn, which is what the arrows move over. */
    Cursor cursors[MAX_SEATS];
    CallHistory history;
    int32_t quick_sizes[MAX_SEATS];
} CrapsMemory;

static inline Cursor *scene_cursor(const Scene *scene)
{
    const CasinoCraps *const craps = scene->state;
    return &((CrapsMemory *)scene->memory)->cursors[craps->bank.betting];
}

static inline Plan scene_plan(const Scene *scene)
{
    return ((const CrapsMemory *)scene->memory)->plan;
}

/* One drawing of the table. */
typedef struct Felt {
    const Scene *scene;
    const CasinoCraps *craps;
    const Cursor *cursor;
    int32_t seat; /* The one that is betting. */
    Canvas board;
    CrapsLayout layout;
} Felt;

/* casino_craps_keys.c */
Request craps_steer(const Scene *scene, Press press);
Request craps_perform(const Scene *scene, Hotkey hotkey);
bool craps_offers(const Scene *scene, Hotkey hotkey);
Action craps_amount_action(const Scene *scene, Money amount);
Explanation craps_explain(const Scene *scene);

/* casino_craps_visit.c */
void craps_note_visit(void *ledger, const void *state, const Events *events);
void draw_craps_visit(const void *ledger, const void *state, int32_t seat, Canvas canvas);

/* call_line.c, quick_menu.c and system_menu.c */
void open_system_menu(TableScreen *table);
void open_call_line(TableScreen *table);
void open_quick_bets(TableScreen *table);

/* casino_craps_news.c */
typedef struct Net {
    Money gain;
    int32_t bets; /* How many were decided. */
} Net;

Net last_roll_net(const Scene *scene, int32_t seat);

/* What the roll did to the line, until somebody has moved on from it; then ROLL_NOTHING. */
RollResult fresh_result(const Scene *scene);
Phrase craps_headline(const Scene *scene);

/* casino_craps_print.c */
void draw_printing(const Felt *felt);

/* casino_craps_chips.c: the letter on a seat's chips, and the bets as they lie. */
Phrase seat_letter(const Scene *scene, int32_t seat);
void draw_bets(const Felt *felt);

/* casino_craps_dealer.c: chips that are being swept, paid or moved. */
void draw_settlement(const Felt *felt);
bool is_on_its_way(const Felt *felt, int32_t seat, Spot spot);

/* casino_craps_roll.c */
void draw_roll_moment(const Felt *felt);
void draw_dice_corner(const Felt *felt);

const char *craps_page_name(Page page);
void draw_casino_craps_board(const Scene *scene, Canvas board);
void draw_casino_craps_panel(const Scene *scene, Panel *panel);
void draw_casino_craps_picture(Canvas canvas);

#endif
