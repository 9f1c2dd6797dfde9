/* A look at a hidden card: the other player is warned, a corner lifts, and it drops by itself. */
#ifndef FELT_TUI_TABLE_PEEK_H
#define FELT_TUI_TABLE_PEEK_H

#include "table_screen.h"

/* Whether the seat on turn has a card to peek at, which must be kept from someone else. */
bool peek_is_possible(const TableScreen *table);

void peek_begin(TableScreen *table);

/* Returns when it next changes, or NEVER. */
int64_t peek_advance(TableScreen *table, int64_t now);

/* Returns whether there was one to end. */
bool peek_end(TableScreen *table);

#endif
