/* The casino craps layout: which cell lies where, and how the arrows move between them. */
#ifndef FELT_TUI_CRAPS_CRAPS_LAYOUT_H
#define FELT_TUI_CRAPS_CRAPS_LAYOUT_H

#include "felt/craps/bets.h"
#include "tui/kit/canvas.h"

typedef enum Page { PAGE_MAIN, PAGE_PROPS, PAGE_HOPS, PAGE_COUNT } Page;

typedef enum CellKind { CELL_SPOT, CELL_PAGE, CELL_CHIP, CELL_TAKE } CellKind;

/* Cells are placed on a grid of the smallest board's size, which larger boards stretch. */
enum { GRID_COLUMNS = 55, BOX_LEFT = 7, BOX_COLUMNS = 8 };
enum { GRID_TABS, GRID_NUMBERS, GRID_FIRST_BETS, GRID_DIVIDER = 9, GRID_RACK = 13, GRID_ROWS };

typedef struct Cell {
    CellKind kind;
    int32_t index; /* The spot, the page or the chip. */
    int32_t row;
    int32_t left;
    int32_t right;
} Cell;

/* A page has the tabs, the rack, and no spot twice. */
enum { RACK_PLACES = 6, MAX_CELLS = PAGE_COUNT + RACK_PLACES + SPOT_COUNT, NO_CELL = -1 };

typedef struct Cells {
    Cell at[MAX_CELLS];
    int32_t count;
} Cells;

/* The view's memory. */
typedef struct Cursor {
    Page page;
    int32_t cell;
    Spot spot;    /* What the keys and buttons act on. */
    Spot touched; /* The last on this page that Enter was pressed on, or NO_SPOT. */
    int32_t chip;
    int32_t cells[PAGE_COUNT]; /* Where it was on each page. */
    bool point_was_on;
    bool taking; /* Enter takes bets down. */
} Cursor;

Cells cells_of_page(Page page);
int32_t cells_find(const Cells *cells, CellKind kind, int32_t index);

/* The next cell in that direction, or NO_CELL at the edge. */
int32_t cells_move(const Cells *cells, int32_t from, int32_t down, int32_t right);

/* How the grid is stretched over a board. */
typedef struct Grid {
    int32_t columns;
    int32_t row_height;
} Grid;

int32_t grid_row(Grid grid, int32_t row);
Rect grid_area(Grid grid, int32_t row, int32_t left, int32_t right);

#endif
