/* When the recap takes the felt's place, and the keys that it keeps from the table. */
#ifndef FELT_TUI_TABLE_RECAP_TURN_H
#define FELT_TUI_TABLE_RECAP_TURN_H

#include "table_screen.h"

/* For when all has been shown. Returns when it next has something to do, or NEVER. */
int64_t recap_wake(TableScreen *table, int64_t now);

/* False for a press that is the table's. */
bool recap_takes_press(TableScreen *table, Press press);

#endif
