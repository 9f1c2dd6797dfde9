#include "craps_layout.h"

#include "craps_parts.h"

#include <assert.h>
#include <stdlib.h>

static void add(Cells *cells, CellKind kind, int32_t index, int32_t row, int32_t left,
                int32_t right)
{
    assert(cells->count < MAX_CELLS);
    cells->at[cells->count++] = (Cell){kind, index, row, left, right};
}

#define SPOTS(...) ((const Spot[]){__VA_ARGS__, NO_SPOT})

static void add_in_block(Cells *cells, Spot spot, int32_t place, int32_t row, int32_t across)
{
    add(cells, CELL_SPOT, (int32_t)spot, row + place / across,
        place % across * GRID_COLUMNS / across, (place % across + 1) * GRID_COLUMNS / across);
}

/* `across` to a row, up to NO_SPOT. */
static void add_block(Cells *cells, const Spot *spots, int32_t row, int32_t across)
{
    for (int32_t i = 0; spots[i] != NO_SPOT; i++)
        add_in_block(cells, spots[i], i, row, across);
}

static void add_main(Cells *cells)
{
    static const Family box_rows[] = {FAMILY_PLACE,         FAMILY_BUY,       FAMILY_LAY,
                                      FAMILY_COME,          FAMILY_COME_ODDS, FAMILY_DONT_COME,
                                      FAMILY_DONT_COME_ODDS};
    for (int32_t row = 0; row < COUNT_OF(box_rows); row++)
        for (int32_t box = 0; box < BOX_COUNT; box++)
            add(cells, CELL_SPOT, (int32_t)spot_at(box_rows[row], box_number(box)),
                GRID_FIRST_BETS + row, BOX_LEFT + box * BOX_COLUMNS,
                BOX_LEFT + (box + 1) * BOX_COLUMNS);
    add_block(cells, SPOTS(SPOT_COME, SPOT_DONT_COME), GRID_DIVIDER + 1, 2);
    add(cells, CELL_SPOT, SPOT_FIELD, GRID_DIVIDER + 2, 0, GRID_COLUMNS);
    add(cells, CELL_SPOT, SPOT_PASS, GRID_DIVIDER + 3, 0, 14);
    add(cells, CELL_SPOT, SPOT_ODDS, GRID_DIVIDER + 3, 14, 27);
    add(cells, CELL_SPOT, SPOT_DONT_PASS, GRID_DIVIDER + 3, 27, 42);
    add(cells, CELL_SPOT, SPOT_DONT_ODDS, GRID_DIVIDER + 3, 42, GRID_COLUMNS);
}

Cells cells_of_page(Page page)
{
    enum { TAB_COLUMNS = 8 };
    Cells cells = {0};
    for (int32_t tab = 0; tab < PAGE_COUNT; tab++)
        add(&cells, CELL_PAGE, tab, GRID_TABS, tab * TAB_COLUMNS, (tab + 1) * TAB_COLUMNS);
    if (page == PAGE_MAIN) {
        add_main(&cells);
    } else if (page == PAGE_PROPS) {
        add_block(
            &cells,
            SPOTS(SPOT_HARD_4, SPOT_HARD_6, SPOT_HARD_8, SPOT_HARD_10, SPOT_BIG_6, SPOT_BIG_8),
            GRID_FIRST_BETS, 2);
        add_block(&cells,
                  SPOTS(SPOT_ANY_SEVEN, SPOT_ANY_CRAPS, SPOT_CE, SPOT_TWO, SPOT_TWELVE, SPOT_HORN,
                        SPOT_THREE, SPOT_ELEVEN, SPOT_WORLD),
                  GRID_FIRST_BETS + 3, 3);
        add_block(&cells, SPOTS(SPOT_FIRE, SPOT_SMALL, SPOT_TALL, SPOT_ALL), GRID_DIVIDER, 1);
    } else {
        for (int32_t faces = 0, place = 0; faces <= HIGHEST_BET_NUMBER; faces++)
            if (spot_at(FAMILY_HOP, faces) != NO_SPOT)
                add_in_block(&cells, spot_at(FAMILY_HOP, faces), place++, GRID_FIRST_BETS, 3);
    }
    for (int32_t i = 0; i < RACK_PLACES; i++)
        add(&cells, i < RACK_PLACES - 1 ? CELL_CHIP : CELL_TAKE, i, GRID_RACK,
            i * GRID_COLUMNS / RACK_PLACES, (i + 1) * GRID_COLUMNS / RACK_PLACES);
    return cells;
}

int32_t cells_find(const Cells *cells, CellKind kind, int32_t index)
{
    for (int32_t i = 0; i < cells->count; i++)
        if (cells->at[i].kind == kind && cells->at[i].index == index)
            return i;
    return NO_CELL;
}

int32_t cells_move(const Cells *cells, int32_t from, int32_t down, int32_t right)
{
    const Cell *const start = &cells->at[from];
    int32_t best = NO_CELL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < cells->count; i++) {
        const Cell *const cell = &cells->at[i];
        const int32_t rows = cell->row - start->row;
        /* From a cell as wide as the table, the way leads to its left: to pass, and to come. */
        const int32_t across =
            cell->left + cell->right -
            (start->right - start->left == GRID_COLUMNS ? 0 : start->left + start->right);
        const bool on_the_way =
            down != 0 ? rows * down > 0 : rows == 0 && i != from && across * right > 0;
        const int32_t distance = abs(rows) * 4 * GRID_COLUMNS + abs(across);
        if (on_the_way && distance < least) {
            best = i;
            least = distance;
        }
    }
    return best;
}

int32_t grid_row(Grid grid, int32_t row)
{
    return row <= GRID_NUMBERS
               ? row
               : GRID_NUMBERS + (min32(row, GRID_RACK) - GRID_NUMBERS) * grid.row_height +
                     (row > GRID_RACK);
}

Rect grid_area(Grid grid, int32_t row, int32_t left, int32_t right)
{
    const int32_t column = left * grid.columns / GRID_COLUMNS;
    return (Rect){grid_row(grid, row), column, grid_row(grid, row + 1) - grid_row(grid, row),
                  right * grid.columns / GRID_COLUMNS - column};
}
