/* Opens the tables that go with a challenge: its own, and those of its lessons and drills. */
#include "felt/learn/lesson.h"
#include "tour.h"
#include "tui/screens/screens.h"

Venue venue_of(const Stop *stop)
{
    Venue venue = {.title = stop->title};
    venue.has_room = room_read(stop->room.text, &venue.room);
    return venue;
}

const char *venue_short_name(const Venue *venue)
{
    return venue->has_room ? _(venue->room.short_name.text) : venue->title.text;
}

void open_challenge(App *app, Session *session, const Stop *stop, const char *standing)
{
    Venue venue = venue_of(stop);
    if (standing[0] != '\0')
        phrase_add(&venue.title, " · %s", standing);
    open_challenge_table(app, view_of(session_game(session)), session, &venue);
}

void open_exercise(App *app, const char *name, bool is_drill, const Setup *setup, Phrase *error)
{
    const TableOpener no_table = {.is_withheld = true};
    if (!is_drill) {
        const int32_t index = lesson_find(name, error);
        if (index >= 0)
            open_lesson(app, view_of(lesson_at(index).game), index, learner_name(&setup->seats),
                        no_table);
        return;
    }
    const DrillKind *const kind = drill_find(name, error);
    Options options = app->options;
    options.setup.seats = setup->seats;
    Drill *const drill = kind != NULL ? drill_open(kind, &options, error) : NULL;
    if (drill != NULL)
        open_drill(app, view_of(drill->game), drill, no_table);
}
