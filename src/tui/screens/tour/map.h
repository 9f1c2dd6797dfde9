/* The screen of the Tour's map. Its parts are declared here from the lowest up. */
#ifndef FELT_TUI_SCREENS_TOUR_MAP_H
#define FELT_TUI_SCREENS_TOUR_MAP_H

#include "felt/tour/run.h"
#include "tour.h"

typedef struct MapStop {
    Venue venue;
    Phrase host; /* The name that is shown. */
} MapStop;

typedef struct Map {
    Screen screen;
    TourRun run;
    MapStop *stops;
    int32_t count;
    /* The stop that is looked at. */
    int32_t looked;
    Stop stop;
    Setup setup;
    Phrase remark;
    const char *mood;
    Session *lent;       /* To the table above. */
    Session *paused;     /* An attempt that was left, and is in no file. */
    int32_t result_stop; /* That of the result above; else -1. */
    bool has_asked;      /* Whether to give up, in the question above. */
    Buttons buttons;
    Phrase note;
} Map;

/* Whether the end of the run is on show, in the place of a stop. */
static inline bool map_shows_end(const Map *map)
{
    return map->run.runs.is_over && map->looked == run_stop(&map->run);
}

/* route.c */

/* The row of emblems, at the canvas's top. A stop's target is its index. Returns the rows taken. */
int32_t draw_route(const Map *map, Canvas canvas);

/* The lives, the rivals beaten and the best run: in a panel, or else on the rail. */
void draw_run_panel(const Map *map, Canvas canvas);
void draw_run_line(const Map *map, Canvas rail);

/* map_draw.c */

void map_draw(Screen *screen, const Frame *frame);

#endif
