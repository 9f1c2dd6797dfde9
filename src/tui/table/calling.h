/* Two ways to make a call, which both say what it will do before it is made. They lie over the
 * table's prompt and panel, and never over its layout. */
#ifndef FELT_TUI_TABLE_CALLING_H
#define FELT_TUI_TABLE_CALLING_H

#include "table_screen.h"

void open_call_line(TableScreen *table);
void open_quick_bets(TableScreen *table);

#endif
