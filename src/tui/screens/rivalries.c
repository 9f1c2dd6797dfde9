#include "rivalries.h"

#include "felt/base/name.h"
#include "tui/kit/lettering.h"
#include "tui/kit/page.h"

#include <math.h>

enum { LEAST_SCOREBOARD_ROWS = 5, LARGEST_SCALE = 5 };
enum { PLATE_COLUMNS = 14, LETTERED_FROM_ROWS = 13, TALL_FROM_ROWS = 24 };

static Phrase initial_of(const char *name)
{
    return lettering_capitals(rune_text(text_next(&name)).text);
}

/* What stands for a player in a small space: an initial, or the seat's number if two are alike. */
static Phrase rival_mark(const Seats *seats, int32_t seat)
{
    for (int32_t one = 0; one < seats->count; one++)
        for (int32_t other = 0; other < one; other++)
            if (name_is(initial_of(seats->at[one].name).text,
                        initial_of(seats->at[other].name).text))
                return phrase("%d", seat + 1);
    return initial_of(seats->at[seat].name);
}

static int32_t rows_of_scale(int32_t scale)
{
    return (5 * scale + 1) / 2;
}

/* The largest at which the font shows every one of `texts` in `room`; 0 if there is none. */
static int32_t common_scale(Canvas canvas, const Phrase *texts, int32_t count, Rect room)
{
    for (int32_t scale = LARGEST_SCALE; scale > 0; scale--) {
        bool fits = rows_of_scale(scale) <= room.rows;
        for (int32_t i = 0; i < count; i++) {
            const int32_t width = large_width(canvas, texts[i].text, scale);
            fits = fits && width > 0 && width <= room.columns;
        }
        if (fits)
            return scale;
    }
    return 0;
}

static void draw_plate(Canvas place, int32_t seat, const char *name)
{
    const int32_t width = min32(place.columns - 1, max32(PLATE_COLUMNS, text_width(name) + 4));
    const Canvas plate =
        canvas_patch(place, (Rect){0, (place.columns - width) / 2, 1, width}, tone_of_seat(seat));
    canvas_centred(plate, 0, TONE_BLACK, text_clipped(name, width).text);
}

static Phrase caption_of(const Rivalry *rivalry)
{
    if (rivalry->matches_drawn == 0)
        return phrase("%s", _("matches won"));
    return phrase(
        PLURAL("matches won, with %s draw", "matches won, with %s draws", rivalry->matches_drawn),
        grouped(rivalry->matches_drawn).text);
}

/* Each player's name in their colour, above the matches that they have won. */
static void draw_scoreboard(Canvas canvas, const Rivalry *rivalry, const Seats *seats)
{
    Phrase names[MAX_SEATS];
    Phrase scores[MAX_SEATS];
    for (int32_t seat = 0; seat < seats->count; seat++) {
        names[seat] = lettering_capitals(seats->at[seat].name);
        scores[seat] = phrase("%" PRId64, rivalry->rivals[seat].tally.matches_won);
    }
    const int32_t width = canvas.columns / seats->count;
    const int32_t air = canvas.rows > LEAST_SCOREBOARD_ROWS + 1;
    const int32_t name_room = canvas.rows >= TALL_FROM_ROWS       ? rows_of_scale(2)
                              : canvas.rows >= LETTERED_FROM_ROWS ? LARGE_ROWS
                                                                  : 0;
    const int32_t name_scale =
        canvas_is_solid(canvas)
            ? common_scale(canvas, names, seats->count, (Rect){0, 0, name_room, width - 4})
            : 0;
    const int32_t head = max32(1, rows_of_scale(name_scale)) + air;
    const int32_t scale =
        common_scale(canvas, scores, seats->count,
                     (Rect){0, 0, canvas.rows - head - air - 1, width - 2 - 4 * air});
    const int32_t rows = max32(1, rows_of_scale(scale));
    const int32_t top = (canvas.rows - head - rows - air) / 2;
    const int32_t left = canvas.columns % seats->count / 2;
    for (int32_t seat = 0; seat < seats->count; seat++) {
        const Canvas place =
            canvas_part(canvas, (Rect){top, left + seat * width, canvas.rows - top, width});
        if (name_scale > 0)
            draw_lettering(place, (Rect){0, 0, head - air, width}, tone_of_seat(seat),
                           names[seat].text, name_scale);
        else
            draw_plate(place, seat, seats->at[seat].name);
        draw_lettering(place, (Rect){head, 0, rows, width}, tone_of_seat(seat), scores[seat].text,
                       scale);
    }
    if (seats->count == 2)
        draw_lettering(canvas, (Rect){top + head, 0, rows, 2 * width}, TONE_PRINT, ":", scale);
    canvas_centred(canvas, top + head + rows + air, TONE_PRINT, caption_of(rivalry).text);
}

enum { WIDEST_PAGE = 140, ROOMY_FROM_ROWS = 28, TOKEN_COLUMNS = 3, LEAST_BAR_COLUMNS = 4 };
enum { SLAB_EDGES = 2, RECENT_ROWS = 2, GROUP_NAME_COLUMNS = 24 };

/* The players' rows of the report. The scoreboard shows their names and matches, and the rest of
 * the columns are the measures that are set side by side. */
enum { FIRST_MEASURE = 2, MOST_MEASURES = 4 };

typedef struct Measures {
    ReportRow rows[MAX_SEATS];
    int32_t seat_count;
    int32_t count;
} Measures;

static Measures measures_of(const Rivalry *rivalry, Report *report)
{
    for (int32_t seat = 0; seat < rivalry->count; seat++)
        report_rival(report, rivalry, seat);
    Measures measures = {0};
    for (size_t i = 0; i < report->count; i++)
        if (report->parts[i].kind == PART_ROW)
            measures.rows[measures.seat_count++] = report_cells(&report->parts[i]);
    measures.count = measures.rows[0].count - FIRST_MEASURE;
    return measures;
}

static const ReportPart *cell_at(const Measures *measures, int32_t measure, int32_t seat)
{
    return measures->rows[seat].cells[FIRST_MEASURE + measure];
}

static const char *label_at(const Measures *measures, int32_t measure)
{
    return cell_at(measures, measure, 0)->figure.label;
}

static Phrase text_at(const Measures *measures, int32_t measure, int32_t seat)
{
    return report_cell_text(cell_at(measures, measure, seat), true);
}

static int32_t widest_text(const Measures *measures, int32_t measure)
{
    int32_t width = 0;
    for (int32_t seat = 0; seat < measures->seat_count; seat++)
        width = max32(width, text_width(text_at(measures, measure, seat).text));
    return width;
}

/* Figures of one kind share a scale, on which the largest fills its bar. */
static double share_of_bar(const Measures *measures, int32_t measure, int32_t seat)
{
    const ReportPart *const cell = cell_at(measures, measure, seat);
    double full = 1;
    for (int32_t i = 0; i < measures->count; i++)
        for (int32_t other = 0; other < measures->seat_count; other++)
            if (cell_at(measures, i, other)->kind == cell->kind)
                full = fmax(full, cell_at(measures, i, other)->number.value);
    return cell->number.value / full;
}

static int32_t bar_length(int32_t columns, double share)
{
    return share > 0 && columns > 0 ? clamp32(between(0, columns, fmin(share, 1)), 1, columns) : 0;
}

static void draw_gauge(Canvas sheet, Rect track, int32_t seat, double share, bool from_right)
{
    const int32_t length = bar_length(track.columns, share);
    canvas_repeat(sheet, track, TONE_LINE, L'·');
    const int32_t start = track.column + (from_right ? track.columns - length : 0);
    canvas_repeat(sheet, (Rect){track.row, start, 1, length}, tone_of_seat(seat), L'■');
}

/* The two players' bars grow outwards from the labels. */
static void draw_pair(Canvas sheet, const Measures *measures, int32_t step)
{
    int32_t figure = 0;
    int32_t label = 0;
    for (int32_t i = 0; i < measures->count; i++) {
        figure = max32(figure, widest_text(measures, i));
        label = max32(label, text_width(label_at(measures, i)));
    }
    const int32_t bar = (sheet.columns - label) / 2 - figure - 2;
    for (int32_t i = 0; i < measures->count; i++) {
        const int32_t row = i * step;
        const int32_t right = sheet.columns - figure;
        if (bar >= LEAST_BAR_COLUMNS) {
            draw_gauge(sheet, (Rect){row, figure + 1, 1, bar}, 0, share_of_bar(measures, i, 0),
                       true);
            draw_gauge(sheet, (Rect){row, right - 1 - bar, 1, bar}, 1, share_of_bar(measures, i, 1),
                       false);
        }
        canvas_centred(sheet, row, TONE_TEXT, label_at(measures, i));
        canvas_right(sheet, row, figure, TONE_STRONG, text_at(measures, i, 0).text);
        canvas_text(sheet, row, right, TONE_STRONG, text_at(measures, i, 1).text);
    }
}

static void draw_token(Canvas sheet, int32_t row, int32_t column, const Seats *seats,
                       int32_t winner)
{
    const Canvas token = canvas_patch(sheet, (Rect){row, column, 1, TOKEN_COLUMNS},
                                      winner >= 0 ? tone_of_seat(winner) : TONE_BUTTON);
    if (winner >= 0)
        canvas_centred(token, 0, TONE_BLACK, rival_mark(seats, winner).text);
    else
        canvas_centred(token, 0, TONE_TEXT, winner == MATCH_DRAWN ? "=" : "?");
}

/* A row for each player, and a column for each measure, with bars where there is room. */
static void draw_group(Canvas sheet, const Measures *measures, const Seats *seats, int32_t step)
{
    const int32_t roomy = (sheet.columns - GROUP_NAME_COLUMNS) / measures->count;
    int32_t end = sheet.columns;
    for (int32_t i = measures->count - 1; i >= 0; i--) {
        const int32_t figure = widest_text(measures, i);
        const int32_t width = max32(roomy - 2, max32(figure, text_width(label_at(measures, i))));
        const int32_t bar = width - figure - 1;
        canvas_text(sheet, 0, end - width, TONE_DIM, label_at(measures, i));
        for (int32_t seat = 0; seat < seats->count; seat++) {
            const int32_t row = (seat + 1) * step;
            canvas_right(sheet, row, end - width + figure, TONE_STRONG,
                         text_at(measures, i, seat).text);
            if (bar >= LEAST_BAR_COLUMNS)
                draw_gauge(sheet, (Rect){row, end - bar, 1, bar}, seat,
                           share_of_bar(measures, i, seat), false);
        }
        end -= width + 2;
    }
    for (int32_t seat = 0; seat < seats->count; seat++) {
        draw_token(sheet, (seat + 1) * step, 0, seats, seat);
        canvas_text(sheet, (seat + 1) * step, TOKEN_COLUMNS + 1, tone_of_seat(seat),
                    text_clipped(seats->at[seat].name, max32(1, end - TOKEN_COLUMNS)).text);
    }
}

static void draw_recent(Canvas sheet, int32_t row, const Rivalry *rivalry, const Seats *seats)
{
    const int32_t pitch = TOKEN_COLUMNS + 1;
    const int32_t count = min32(rivalry->recent_count, (sheet.columns + 1) / pitch);
    const int32_t left = (sheet.columns + 1 - count * pitch) / 2;
    canvas_centred(sheet, row, TONE_DIM,
                   count == 1 ? _("the only match so far") : _("the latest matches, oldest first"));
    for (int32_t i = 0; i < count; i++)
        draw_token(sheet, row + 1, left + i * pitch, seats,
                   rivalry->recent[rivalry->recent_count - count + i]);
}

/* The scoreboard, above a sheet of figures and the latest matches. `seats` has the names to show.
 */
static void draw_rivalry(Canvas board, const Rivalry *rivalry, const Seats *seats)
{
    Report report = {0};
    const Measures measures = measures_of(rivalry, &report);
    const int32_t lines = seats->count == 2 ? measures.count : seats->count + 1;
    const int32_t step = board.rows >= ROOMY_FROM_ROWS + 2 * (lines - MOST_MEASURES) ? 2 : 1;
    const int32_t figure_rows = (lines - 1) * step + 1;
    const int32_t recent_rows = rivalry->recent_count > 0 ? 1 + RECENT_ROWS : 0;
    const int32_t margin = step - 1;
    const int32_t slab_rows = figure_rows + recent_rows + SLAB_EDGES + 2 * margin;
    const int32_t width = min32(board.columns - 4 * margin, WIDEST_PAGE);
    const Canvas page =
        canvas_part(board, (Rect){margin, (board.columns - width) / 2, board.rows - margin, width});
    const int32_t top = page.rows - slab_rows;
    draw_scoreboard(canvas_part(page, (Rect){0, 0, top, width}), rivalry, seats);
    const Canvas slab = draw_sheet(page, (Rect){top, 0, slab_rows, width});
    const Canvas sheet =
        canvas_part(slab, (Rect){margin, step, slab.rows - margin, slab.columns - 2 * step});
    if (seats->count == 2)
        draw_pair(sheet, &measures, step);
    else
        draw_group(sheet, &measures, seats, step);
    if (recent_rows > 0)
        draw_recent(sheet, figure_rows + 1, rivalry, seats);
    report_free(&report);
}

enum { LIST_TOP = 1, LIST_FOOT = 2, LEAST_NAME_COLUMNS = 6, SENTENCE_NAME_COLUMNS = 20 };

typedef struct Rivalries {
    Screen screen;
    const Statistics *statistics;
    List list;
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

static void draw_names(const void *owner, int32_t index, Canvas line)
{
    const Rivalry *const rivalry = &((const Statistics *)owner)->rivalries[index];
    canvas_text(line, 0, 0, TONE_STRONG,
                names_within(seats_shown(rivalry, line), line.columns).text);
}

static const char *table_of(const void *owner, int32_t index)
{
    return ((const Statistics *)owner)->rivalries[index].title.text;
}

static void draw_list(Rivalries *self, Canvas side)
{
    List *const list = &self->list;
    panel_heading(&(Panel){side, 0}, _("Rivalries"));
    list_draw(
        list,
        canvas_part(side, (Rect){LIST_TOP, 0, side.rows - LIST_TOP - LIST_FOOT, side.columns}),
        &(ListRows){.draw = draw_names, .detail = table_of}, self->statistics);
    if (list->count > list->shown)
        canvas_centred(side, side.rows - 1, TONE_DIM,
                       phrase(_("%1$d of %2$d"), list->chosen + 1, list->count).text);
}

static Phrase headline(const Rivalry *rivalry, Seats seats)
{
    const int64_t most = rivalry->rivals[rivalry->leader].tally.matches_won;
    int64_t lead = INT64_MAX;
    for (int32_t seat = 0; seat < rivalry->count; seat++)
        if (seat != rivalry->leader)
            lead = min64(lead, most - rivalry->rivals[seat].tally.matches_won);
    seats_shorten(&seats, SENTENCE_NAME_COLUMNS);
    if (rivalry->matches <= 0)
        return phrase("%s", _("No match has been finished yet."));
    if (lead == 0)
        return phrase("%s", _("Nobody leads."));
    return phrase(PLURAL("%1$s leads by %2$s match.", "%1$s leads by %2$s matches.", lead),
                  seats.at[rivalry->leader].name, grouped(lead).text);
}

static void draw(Screen *screen, const Frame *frame)
{
    Rivalries *const self = (Rivalries *)screen;
    const Rivalry *const rivalry = &self->statistics->rivalries[self->list.chosen];
    const Seats seats = seats_shown(rivalry, frame->board);
    const Phrase sittings = phrase(PLURAL("%s sitting", "%s sittings", rivalry->sittings),
                                   grouped(rivalry->sittings).text);
    const char *const damage =
        _("Some results could not be read: the end of all the figures says which.");
    draw_rivalry(frame->board, rivalry, &seats);
    draw_list(self, frame->panel);
    page_draw(
        &(PageFrame){.title = _("Statistics"),
                     .facts = {sittings.text, rivalry->title.text},
                     .text = rivalry_caveat(rivalry).text,
                     .error = self->statistics->problems.length > 0 ? damage : NULL,
                     .question = headline(rivalry, seats).text,
                     .hints = {{HINT_UP_DOWN, self->list.count > 1 ? _("another rivalry") : NULL},
                               {HINT_ENTER, _("all the figures")}}},
        frame);
}

void open_figures(App *app, const Statistics *statistics)
{
    Buffer text = {0};
    statistics_report(statistics, REPORT_PAGED, &text);
    if (statistics->problems.length > 0)
        buffer_add(&text, "\n# %s\n%s", _("Left out"), buffer_text(&statistics->problems));
    open_pager(app, _("Statistics"), &text, false);
}

static void press(Screen *screen, Press press)
{
    Rivalries *const self = (Rivalries *)screen;
    List *const list = &self->list;
    if (pressed_back(screen, press))
        screen_close(screen);
    else if (list_press(list, press) == LIST_PICKED)
        open_figures(screen->app, self->statistics);
    else
        list->chosen = ring_step(list->chosen, key_horizontal(press.key), list->count);
}

void open_rivalries(App *app, const Statistics *statistics)
{
    static const ScreenKind kind = {.has_panel = true, .draw = draw, .press = press};
    Rivalries *const self = app_open(app, &kind, sizeof *self);
    self->statistics = statistics;
    self->list = (List){.count = (int32_t)statistics->rivalry_count, .previews = true};
    /* It opens on the latest that has a match to show. */
    for (int32_t i = self->list.count - 1; i >= 0; i--)
        if (statistics->rivalries[i].matches > 0)
            self->list.chosen = i;
}
