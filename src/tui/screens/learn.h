/* The real table that a lesson or a drill offers at its end. */
#ifndef FELT_TUI_SCREENS_LEARN_H
#define FELT_TUI_SCREENS_LEARN_H

#include "screens.h"

/* `offers` is NULL if felt has no lobby. */
TableOpener learners_table(TableOffers *offers);

#endif
