/* Draws how far a run has got: the row of emblems, and the panel or the line that sums it up. */
#include "awards.h"
#include "map.h"
#include "tui/kit/numerals.h"
#include "tui/kit/pixels.h"
#include "tui/kit/room_draw.h"

enum {
    LEAST_PITCH = 9,
    LARGE_PITCH = 12,
    ROWS_FOR_LARGE = 26,
    NUMERAL_ROWS = 4,
    NUMERAL_COLUMNS = 7
};

/* Under an emblem: the stars won there, or where the run or the best one stands, or its number. */
static void draw_mark(const Map *map, Canvas line, int32_t index, int32_t tab_columns)
{
    const Runs *const runs = &map->run.runs;
    const bool is_here = index == run_stop(&map->run) && !runs->is_over;
    const bool is_best = index + 1 == runs->best.stops;
    const Phrase text = index < runs->won.count ? phrase("%*s", MOST_STARS, "")
                        : is_here               ? phrase("%s", C_("a stop", "next"))
                        : is_best               ? phrase("%s", C_("a run", "best"))
                                                : phrase("%d", index + 1);
    const int32_t middle = line.columns / 2;
    const bool is_tab = index == map->looked && canvas_is_solid(line);
    if (index > 0)
        canvas_repeat(line, (Rect){0, 0, 1, middle},
                      index <= runs->won.count ? TONE_GOLD : TONE_DIM,
                      index <= runs->won.count ? L'━' : L'─');
    if (index + 1 < map->count)
        canvas_repeat(line, (Rect){0, middle, 1, line.columns - middle},
                      index < runs->won.count ? TONE_GOLD : TONE_DIM,
                      index < runs->won.count ? L'━' : L'─');
    const bool is_bracketed = index == map->looked && !is_tab;
    if (is_tab)
        line = canvas_patch(line, (Rect){0, (line.columns - tab_columns + 1) / 2, 1, tab_columns},
                            TONE_FOCUS);
    const int32_t start = canvas_centred(line, 0,
                                         is_here || is_bracketed ? TONE_STRONG
                                         : is_best               ? TONE_GOOD
                                                                 : TONE_DIM,
                                         phrase(is_bracketed ? "[%s]" : " %s ", text.text).text);
    if (index < runs->won.count)
        draw_stars(line, 0, start + 1, runs->won.at[index]);
}

/* The one that is looked at is a tab of the scene below. */
static void draw_stop(const Map *map, Canvas place, int32_t index, EmblemSize size)
{
    const Venue *const venue = &map->stops[index].venue;
    const bool is_looked = index == map->looked;
    const bool is_lit = is_looked || index <= map->run.runs.won.count;
    Rect emblem = emblem_area(size);
    emblem.row = size == EMBLEM_LARGE && canvas_is_solid(place);
    emblem.column = (place.columns - emblem.columns + 1) / 2;
    const int32_t row = emblem.row + emblem.rows;
    const Rect tab = {row, emblem.column - 1, place.rows - row, emblem.columns + 2};
    Canvas below = place;
    if (is_looked && canvas_is_solid(place)) {
        below = canvas_on(place, TONE_FOCUS);
        pixels_fill(place, (Rect){emblem.row, tab.column, 2 * place.rows, tab.columns}, TONE_FOCUS);
    }
    if (venue->has_room)
        draw_emblem(canvas_part(place, emblem), &venue->room, size,
                    is_lit || canvas_is_solid(place));
    if (!is_lit)
        pixels_shade(place, pixels_of(emblem));
    draw_mark(map, canvas_part(place, (Rect){row, 0, 1, place.columns}), index, tab.columns);
    if (size == EMBLEM_LARGE)
        canvas_centred(below, row + 1,
                       is_looked ? TONE_STRONG
                       : is_lit  ? TONE_TEXT
                                 : TONE_DIM,
                       text_clipped(venue_short_name(venue), place.columns).text);
    canvas_target(place, index);
}

int32_t draw_route(const Map *map, Canvas canvas)
{
    const int32_t shown = min32(map->count, canvas.columns / LEAST_PITCH);
    const int32_t first = clamp32(map->looked - shown / 2, 0, map->count - shown);
    const int32_t pitch = canvas.columns / shown;
    const EmblemSize size =
        pitch >= LARGE_PITCH && canvas.rows >= ROWS_FOR_LARGE ? EMBLEM_LARGE : EMBLEM_SMALL;
    const bool is_solid = canvas_is_solid(canvas);
    const int32_t rows = emblem_area(size).rows + (size == EMBLEM_LARGE ? 2 + is_solid : 1);
    const Canvas strip = canvas_on(
        canvas_patch(canvas, (Rect){0, 0, rows, canvas.columns}, TONE_SCREEN), TONE_UNDER);
    const int32_t margin = (canvas.columns - shown * pitch) / 2;
    for (int32_t i = 0; i < shown; i++)
        draw_stop(map, canvas_part(strip, (Rect){0, margin + i * pitch, rows, pitch}), first + i,
                  size);
    /* At the least pitch, a tab's right edge lies in the next stop's place. */
    if (pitch == LEAST_PITCH)
        pixels_fill(strip, (Rect){0, margin + (map->looked - first + 1) * pitch, 2 * rows, 1},
                    TONE_FOCUS);
    return rows;
}

static Phrase stars_text(int64_t stars)
{
    return phrase("%s ★", grouped(stars).text);
}

/* A large number, with two lines beside it. */
static void draw_figure(Panel *panel, Tone ink, int64_t number, const char *first,
                        const char *second)
{
    const Canvas beside =
        canvas_part(panel->canvas, (Rect){panel->row, NUMERAL_COLUMNS + 1, NUMERAL_ROWS,
                                          panel->canvas.columns - NUMERAL_COLUMNS - 1});
    draw_numerals(panel->canvas, (Rect){panel->row, -3, NUMERAL_ROWS, NUMERAL_COLUMNS + 6}, ink,
                  number);
    canvas_text(beside, 1, 0, TONE_DIM, first);
    canvas_text(beside, 2, 0, TONE_STRONG, second);
    panel->row += NUMERAL_ROWS;
}

void draw_run_panel(const Map *map, Canvas canvas)
{
    const Runs *const runs = &map->run.runs;
    const int32_t stop = run_stop(&map->run);
    const Venue *const venue = &map->stops[stop].venue;
    const Phrase of_all = phrase(C_("stops", "of %d"), map->count);
    Panel panel = {canvas, 0};
    panel_heading(&panel, C_("of the Tour", "Stop"));
    draw_figure(&panel, TONE_BRIGHT, stop + 1, of_all.text, venue_short_name(venue));
    panel_heading(&panel, _("Lives"));
    for (int32_t i = 0; i < RUN_LIVES; i++)
        draw_life(
            canvas_part(canvas, (Rect){panel.row, i * (LIFE_COLUMNS + 1), LIFE_ROWS, LIFE_COLUMNS}),
            i < runs->lives, 1);
    panel.row += LIFE_ROWS;
    panel_heading(&panel, _("Best run"));
    if (runs->best.stops > 0)
        draw_figure(&panel, TONE_GOLD, runs->best.stops, of_all.text,
                    stars_text(runs->best.stars).text);
    else
        panel_text(&panel, TONE_DIM, _("No stop won yet"));
    panel_heading(&panel, _("Rivals"));
    const int32_t first = clamp32(stop + 1 - panel_rows_left(&panel), 0, stop);
    for (int32_t i = first; i < map->count; i++) {
        const bool is_beaten = i < runs->won.count;
        panel_row(&panel,
                  i == map->looked ? TONE_STRONG
                  : is_beaten      ? TONE_TEXT
                                   : TONE_DIM,
                  map->stops[i].host.text, TONE_DIM, "   ");
        if (is_beaten)
            draw_stars(canvas, panel.row - 1, canvas.columns - MOST_STARS, runs->won.at[i]);
    }
}

void draw_run_line(const Map *map, Canvas rail)
{
    const Runs *const runs = &map->run.runs;
    const Phrase lives = phrase(" %s ", _("Lives"));
    Phrase rest = phrase("· %s ", stars_text(stars_in_all(&runs->won)).text);
    if (runs->best.stops > 0)
        phrase_add(&rest, "· %s ",
                   phrase(_("best run %1$d of %2$d, %3$s"), (int32_t)runs->best.stops, map->count,
                          stars_text(runs->best.stars).text)
                       .text);
    phrase_add(&rest, "· %s ", _("only mistakes cost lives"));
    const int32_t width = text_width(lives.text) + 2 * RUN_LIVES + text_width(rest.text);
    const Canvas line =
        canvas_patch(rail, (Rect){0, (rail.columns - width) / 2, 1, width}, TONE_SCREEN);
    const int32_t end = canvas_text(line, 0, 0, TONE_STRONG, lives.text);
    canvas_text(line, 0, draw_small_lives(line, 0, end, runs->lives), TONE_TEXT, rest.text);
}
