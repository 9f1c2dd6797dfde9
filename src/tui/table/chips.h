/* What the two casino tables both draw and do. */
#ifndef FELT_TUI_TABLE_CHIPS_H
#define FELT_TUI_TABLE_CHIPS_H

#include "felt/game/bank.h"
#include "view.h"

enum { CHIP_COUNT = 5, CHIP_COLUMNS = 7, CHIP_ROWS = 3 };

Money chip_value(int32_t chip);

/* The largest chip that is no more than the table's minimum. */
int32_t chip_for_table(const Bank *bank);

/* An amount on the colour of the chips that make it, centred on `middle`. */
void draw_chips(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t width);

/* A round chip with the amount on `row`, its middle one; a stack reaches one row further down. Its
 * edge is marked in the seat's colour, unless that is NO_SEAT. Without pixels it takes one row. */
void draw_round_chip(Canvas canvas, int32_t row, int32_t middle, Money amount, int32_t seat);

/* Chips that belong together, such as a bet or its winnings, and how far they now are from their
 * place, in cells. */
typedef struct ChipGroup {
    Money amount;
    int32_t down;
    int32_t across;
} ChipGroup;

/* Stacks that can be counted, in the middle of the foot of `area`. A top may reach a pixel above
 * it. Each group and each colour has its own while there is room. Where not every chip can be
 * shown, the sum is given in figures. */
void draw_stacks(Canvas canvas, Rect area, const ChipGroup *groups, int32_t count);

/* One chip of the rack, with its key, filling `cell`. */
void draw_rack_chip(Canvas cell, int32_t chip, bool in_hand);
int32_t rack_chip_width(int32_t chip);

/* A seat's line of the score panel. */
void draw_bankroll(const Scene *scene, Panel *panel, const Bank *bank, int32_t seat, bool marked);

/* Turns to the next seat that a person bets for. */
Request request_next_seat(const Bank *bank);

#endif
