/* The shape of a blackjack table: straight on the dealer's side, and curved on the players'. */
#ifndef FELT_TUI_BLACKJACK_RAIL_H
#define FELT_TUI_BLACKJACK_RAIL_H

#include "tui/kit/canvas.h"

enum { LEAST_CURVE = 4 };

typedef struct Rail {
    int32_t rows;
    int32_t columns;
    int32_t far;   /* Its thickness, in rows: none where the title serves as the far side. */
    int32_t side;  /* In columns. */
    int32_t near;  /* In pixels. */
    int32_t curve; /* The pixels by which the near side rises at its ends. */
} Rail;

Rail rail_of(Canvas table, int32_t curve);

/* The first row that is not all felt, in the columns of `area`. */
int32_t rail_floor(const Rail *rail, Rect area);

static inline int32_t rail_floor_at(const Rail *rail, int32_t column)
{
    return rail_floor(rail, (Rect){0, column, 1, 1});
}

/* The felt too. */
void draw_curved_rail(Canvas table, const Rail *rail);

/* One step of a curve made of lines: to `next_row`, and along it to the next column. */
void draw_curve_step(Canvas canvas, int32_t column, int32_t row, int32_t next_row, Tone ink);

#endif
