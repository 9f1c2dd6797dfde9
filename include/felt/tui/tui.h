/* The full-screen front end. */
#ifndef FELT_TUI_TUI_H
#define FELT_TUI_TUI_H

#include "felt/art/art.h"
#include "felt/learn/drill.h"
#include "felt/session/session.h"

/* Whether input and output are a terminal that can move its cursor. */
bool tui_is_possible(void);

/* What to show first. With nothing set, it is the lobby. */
typedef struct Opening {
    Session *session;   /* A table to sit at. The front end closes it. */
    bool replay;        /* Or only to watch. */
    bool tour;          /* The map, for the first person's run. */
    bool daily;         /* The daily table, */
    int32_t day;        /* of this day. */
    int32_t lesson;     /* Its number, from 1. */
    Drill *drill;       /* The front end closes it. */
    const char *notice; /* Problems to tell of, a line each. */
    Options *settings;  /* What the settings alone give, for the lobby. */
} Opening;

ExitStatus tui_run(const Opening *opening, const Options *options, const Art *art);

#endif
