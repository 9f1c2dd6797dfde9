/* Where everything lies on the casino craps table, for a board of any size. It draws nothing. */
#ifndef FELT_TUI_CRAPS_LAYOUT_H
#define FELT_TUI_CRAPS_LAYOUT_H

#include "felt/craps/bets.h"
#include "tui/kit/canvas.h"

/* The parts of the table. A small board shows one at a time. */
typedef enum Page { PAGE_MAIN, PAGE_PROPS, PAGE_HOPS, PAGE_COUNT } Page;

/* What can be chosen is a target: a Spot, or one of these. */
enum {
    RACK_CHIPS = 5,
    TARGET_PAGE = SPOT_COUNT,
    TARGET_CHIP = TARGET_PAGE + PAGE_COUNT,
    TARGET_TAKE = TARGET_CHIP + RACK_CHIPS,
    TARGET_COUNT
};

enum { SMALLEST_BOARD_ROWS = 19, SMALLEST_BOARD_COLUMNS = 55 };
enum { MAX_BOXES = 10, MAX_ARMS = 1, MAX_ZONES = TARGET_COUNT + MAX_ARMS };
enum { MAX_FRAMES = SPOT_COUNT + MAX_BOXES };

typedef struct Zone {
    int32_t target;
    Rect area;   /* Inside its lines. */
    Rect name;   /* Where its name stays in sight. In a number's box, that is the row's heading. */
    Rect tray;   /* Where its chips lie. */
    bool is_arm; /* The part of the pass line that runs up the side of the table. */
} Zone;

typedef struct NumberBox {
    int32_t number;
    Rect numeral;
    Rect puck; /* Its middle cell, and its height. */
} NumberBox;

/* All that a layout depends on. */
typedef struct BoardSpec {
    int32_t rows;
    int32_t columns;
    CrapsRules rules;
} BoardSpec;

typedef struct CrapsLayout {
    bool is_crapless; /* Then there is no don't, lay or fire bet. */
    bool is_whole;    /* Every bet is in view, so there are no pages. */
    Zone zones[MAX_ZONES];
    int32_t zone_count;
    Rect frames[MAX_FRAMES]; /* The printed lines. */
    int32_t frame_count;
    NumberBox boxes[MAX_BOXES];
    int32_t box_count;
    Rect puck_off;
    Rect come_band; /* Don't come and come together; empty if they are out of view. */
    Rect corner;    /* Bare felt, for the dice and their total. */
} CrapsLayout;

CrapsLayout craps_layout(BoardSpec spec, Page page);
Page page_of(Spot spot);
const char *craps_page_name(Page page);

/* The faces that win, where they are one pair. */
Dice printed_faces(Spot spot);

/* NULL if it is out of view. Never an arm. */
const Zone *layout_find(const CrapsLayout *layout, int32_t target);

#endif
