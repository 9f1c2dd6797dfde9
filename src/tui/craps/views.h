/* The views of the two craps tables. */
#ifndef FELT_TUI_CRAPS_VIEWS_H
#define FELT_TUI_CRAPS_VIEWS_H

#include "tui/table/view.h"

extern const View CRAPS_VIEW;
extern const View CASINO_CRAPS_VIEW;

#endif
