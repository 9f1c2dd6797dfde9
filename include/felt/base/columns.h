/* Tables of text, whose columns widen to hold their cells. */
#ifndef FELT_BASE_COLUMNS_H
#define FELT_BASE_COLUMNS_H

#include "felt/base/phrase.h"

enum { MAX_COLUMNS = 8 };

/* Start with the least widths. As in printf, a negative one aligns to the left. */
typedef struct Columns {
    int32_t widths[MAX_COLUMNS];
    Buffer rows; /* Whole lines, with tabs between their cells. A lone cell may overhang. */
} Columns;

/* Adds the rows to `out`, indented, and frees them. */
void columns_finish(Columns *columns, Buffer *out);

#endif
