/* The blocks that a layout is made of. Each fills `frame`, whose edge is its outer line. */
#ifndef FELT_TUI_CRAPS_CRAPS_BLOCKS_H
#define FELT_TUI_CRAPS_CRAPS_BLOCKS_H

#include "craps_layout.h"

/* The bands of the table from top to bottom, by the rows between their lines. */
typedef enum Band { BAND_BOXES, BAND_COME, BAND_FIELD, BAND_DONT, BAND_PASS, BAND_RACK } Band;

typedef struct Bands {
    int32_t rows[BAND_RACK + 1];
} Bands;

void add_zone(CrapsLayout *layout, Zone zone);
void add_frame(CrapsLayout *layout, Rect frame);

/* The nth of `count` frames that share their lines. */
Rect frame_across(Rect frame, int32_t nth, int32_t count);
Rect frame_down(Rect frame, int32_t nth, int32_t count);

/* A spot with a line all round, and a tray of at most `tray_columns` at its right. */
void add_framed(CrapsLayout *layout, Spot spot, Rect frame, int32_t tray_columns);

/* Don't come, and the numbers. */
void add_boxes(CrapsLayout *layout, Rect frame, Totals numbers);

/* Come, the field, don't pass and the pass line, whose arm reaches up to the row `arm_top`.
 * Returns the column of the line inside the arms. */
int32_t add_lines(CrapsLayout *layout, Rect frame, const Bands *bands, int32_t arm_top);

void add_centre(CrapsLayout *layout, Rect frame);
void add_side_bets(CrapsLayout *layout, Rect frame);
void add_hops(CrapsLayout *layout, Rect frame);

#endif
