/* Wide curses, under whichever name this system has it. */
#ifndef FELT_TUI_KIT_CURSES_API_H
#define FELT_TUI_KIT_CURSES_API_H

#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif

#ifdef FELT_NCURSESW_FOLDER
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#endif
