/* Scrolling text: the help, the log and the statistics. */
#ifndef FELT_TUI_KIT_PAGER_H
#define FELT_TUI_KIT_PAGER_H

#include "app.h"

/* Takes `text` over. Lines that start with "# " are headings, and indented ones are not joined. */
void open_pager(App *app, const char *title, Buffer *text, bool from_end);

#endif
