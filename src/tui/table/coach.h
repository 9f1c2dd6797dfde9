/* The coach's part of the table screen. */
#ifndef FELT_TUI_TABLE_COACH_H
#define FELT_TUI_TABLE_COACH_H

#include "table_screen.h"

/* Brings the advice up to date, once the table is waiting for a person. */
void coach_prepare(TableScreen *table);

/* Goes on to the next of the coach's three settings. */
void coach_switch(TableScreen *table);

/* Draws the panel's section. Returns the sentence if it found no room there. */
Phrase coach_draw(const TableScreen *table, Panel *panel);

/* Has the count's meaning worked out in the background. Returns when to call again. */
int64_t coach_count(TableScreen *table, int64_t now);
void coach_close(TableScreen *table);

void coach_check_count(TableScreen *table);
void coach_switch_count(TableScreen *table);

#endif
