/* The list of rivalries, beside the page of the chosen one. */
#include "rivalries.h"

#include "tui/kit/page.h"
#include "tui/kit/widgets.h"

enum { ENTRY_ROWS = 2, LIST_TOP = 1, LIST_FOOT = 2 };
enum { LEAST_NAME_COLUMNS = 6, SENTENCE_NAME_COLUMNS = 20 };

typedef struct Rivalries {
    Screen screen;
    Statistics statistics;
    Buffer report;
    int32_t count;
    int32_t chosen;
    int32_t page;
} Rivalries;

static Seats seats_shown(const Rivalry *rivalry, Canvas canvas)
{
    Seats seats = {.count = rivalry->count};
    for (int32_t seat = 0; seat < seats.count; seat++)
        seats.at[seat] = rivalry->rivals[seat].player;
    seats_tell_apart(&seats, false, canvas.display->glyphs == GLYPHS_ASCII);
    return seats;
}

static Phrase names_within(Seats seats, int32_t columns)
{
    if (seats.count == 2) {
        const int32_t room = columns - text_width(phrase(_("%1$s v %2$s"), "", "").text);
        const int32_t shorter = min32(text_width(seats.at[0].name), text_width(seats.at[1].name));
        seats_shorten(&seats, max32(1, max32(room / 2, room - shorter)));
        return text_clipped(phrase(_("%1$s v %2$s"), seats.at[0].name, seats.at[1].name).text,
                            columns);
    }
    seats_shorten(&seats, max32(LEAST_NAME_COLUMNS, columns / seats.count));
    Phrase list = phrase_empty();
    for (int32_t seat = 0; seat < seats.count; seat++)
        phrase_item(&list, seats.at[seat].name);
    return text_clipped(list.text, columns);
}

static void draw_entry(const Rivalries *self, Canvas side, int32_t row, int32_t index)
{
    const Rivalry *const rivalry = &self->statistics.rivalries[index];
    const Canvas item = draw_item(side, row, index == self->chosen, index);
    canvas_text(item, 0, 0, TONE_STRONG,
                names_within(seats_shown(rivalry, side), item.columns).text);
    const Canvas below = draw_item(side, row + 1, false, index);
    canvas_text(below, 0, 0, TONE_DIM, text_clipped(_(rivalry->game->title), below.columns).text);
}

static void draw_list(Rivalries *self, Canvas side)
{
    Panel panel = {side, 0};
    panel_heading(&panel, _("Rivalries"));
    self->page = max32(1, (side.rows - LIST_TOP - LIST_FOOT) / ENTRY_ROWS);
    const int32_t first = self->chosen / self->page * self->page;
    for (int32_t i = first; i < min32(self->count, first + self->page); i++)
        draw_entry(self, side, LIST_TOP + (i - first) * ENTRY_ROWS, i);
    if (self->count > self->page)
        canvas_centred(side, side.rows - 1, TONE_DIM,
                       phrase(_("%1$d of %2$d"), self->chosen + 1, self->count).text);
}

/* NO_SEAT while the lead is shared. */
static int32_t leader_of(const Rivalry *rivalry, int64_t *margin)
{
    int32_t leader = 0;
    for (int32_t seat = 1; seat < rivalry->count; seat++)
        if (rivalry->rivals[seat].tally.matches_won > rivalry->rivals[leader].tally.matches_won)
            leader = seat;
    *margin = INT64_MAX;
    for (int32_t seat = 0; seat < rivalry->count; seat++)
        if (seat != leader)
            *margin = min64(*margin, rivalry->rivals[leader].tally.matches_won -
                                         rivalry->rivals[seat].tally.matches_won);
    return *margin > 0 ? leader : NO_SEAT;
}

static Phrase headline(const Rivalry *rivalry, Seats seats)
{
    int64_t margin = 0;
    const int32_t leader = leader_of(rivalry, &margin);
    seats_shorten(&seats, SENTENCE_NAME_COLUMNS);
    if (rivalry->matches <= 0)
        return phrase("%s", _("No match has been finished yet."));
    if (leader == NO_SEAT)
        return phrase("%s", _("Nobody leads."));
    return phrase(PLURAL("%1$s leads by %2$s match.", "%1$s leads by %2$s matches.", margin),
                  seats.at[leader].name, grouped(margin).text);
}

static void draw(Screen *screen, const Frame *frame)
{
    Rivalries *const self = (Rivalries *)screen;
    const Rivalry *const rivalry = &self->statistics.rivalries[self->chosen];
    const Seats seats = seats_shown(rivalry, frame->board);
    const Phrase sittings = phrase(PLURAL("%s sitting", "%s sittings", rivalry->sittings),
                                   grouped(rivalry->sittings).text);
    const char *const facts[] = {sittings.text, _(rivalry->game->title)};
    frame_title(frame, _("Statistics"), facts, COUNT_OF(facts));
    draw_rivalry_page(frame->board, rivalry, &seats);
    draw_list(self, frame->panel);
    const bool is_damaged = self->statistics.problems.length > 0;
    frame_say(frame, is_damaged ? TONE_BAD : TONE_TEXT,
              is_damaged
                  ? _("Some results could not be read: the end of all the figures says which.")
                  : rivalry_caveat(rivalry).text,
              headline(rivalry, seats).text);
    const HintLabel hints[] = {{HINT_UP_DOWN, self->count > 1 ? _("another rivalry") : NULL},
                               {HINT_ENTER, _("all the figures")}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    draw_way_out(frame, false, _("back"));
}

static void open_figures(const Rivalries *self)
{
    Buffer text = {0};
    buffer_put(&text, self->report.bytes, self->report.length);
    open_pager(self->screen.app, _("Statistics"), &text, false);
}

static void press(Screen *screen, Press press)
{
    Rivalries *const self = (Rivalries *)screen;
    const Key key = press.key;
    const int32_t pages = (key == KEY_IS_PAGE_DOWN) - (key == KEY_IS_PAGE_UP);
    if (pressed_back(screen, press))
        screen_close(screen);
    else if (press.target != NO_TARGET)
        self->chosen = press.target;
    else if (key_confirms(key))
        open_figures(self);
    else if (pages != 0)
        self->chosen = clamp32(self->chosen + pages * self->page, 0, self->count - 1);
    else
        self->chosen = ring_step(key_in_list(key, self->chosen, self->count), key_horizontal(key),
                                 self->count);
}

static void close_rivalries(Screen *screen)
{
    Rivalries *const self = (Rivalries *)screen;
    statistics_free(&self->statistics);
    buffer_free(&self->report);
}

void open_rivalries(App *app, const Statistics *statistics, const Buffer *report)
{
    static const ScreenKind kind = {
        .has_panel = true, .draw = draw, .press = press, .close = close_rivalries};
    Rivalries *const self = app_open(app, &kind, sizeof *self);
    self->statistics = *statistics;
    self->report = *report;
    self->count = (int32_t)statistics->rivalry_count;
}
