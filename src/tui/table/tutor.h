/* A lesson's part in the table's screen. */
#ifndef FELT_TUI_TABLE_TUTOR_H
#define FELT_TUI_TABLE_TUTOR_H

#include "table_screen.h"

/* Plays the move if it is the step's, and else explains. */
void tutor_judge(TableScreen *table, Action action);

/* Once the table is still: puts the highlight on the move that is to be shown. */
void tutor_point(TableScreen *table);

/* False for a press that is the table's. */
bool tutor_takes_press(TableScreen *table, Press press);

/* The title, the lights and the prompt. */
void tutor_draw(const TableScreen *table, const Scene *scene, const Frame *frame);

#endif
