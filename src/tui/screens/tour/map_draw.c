/* Draws the map: the route, the stop that is looked at or the run's end, and the prompt. */
#include "awards.h"
#include "felt/registry/registry.h"
#include "host_scene.h"
#include "map.h"
#include "tui/kit/pixels.h"
#include "tui/kit/room_draw.h"

enum { COLUMNS_FOR_PANEL = 118, ROWS_FOR_PANEL = 24, LEAST_PANEL = 22, WIDEST_PANEL = 30 };
enum { ROWS_FOR_DESCRIPTION = 24 };

static void draw_star_rule(const Stop *stop, Canvas band, int32_t row)
{
    int32_t column = 0;
    for (int32_t star = 1; star <= MOST_STARS; star++) {
        canvas_repeat(band, (Rect){row, column, 1, star}, TONE_GOLD, L'★');
        column =
            canvas_text(band, row, column + star + 1, TONE_TEXT, star_caption(stop, star).text) + 2;
    }
}

static const char *host_description(const Map *map)
{
    const RivalProfile *const host = map->setup.seats.at[HOST_SEAT].rival;
    return host != NULL ? _(host->about.text) : "";
}

/* Whether a scene on this canvas has room for the host's description. */
static bool describes_host(Canvas scene)
{
    return scene.rows >= ROWS_FOR_DESCRIPTION;
}

static void draw_terms(const Map *map, Canvas band)
{
    canvas_text(band, 0, 0, TONE_STRONG, stop_game_text(&map->stop, &map->setup).text);
    draw_star_rule(&map->stop, band, 1);
    if (band.rows > 3)
        canvas_wrapped(band, 3, TONE_DIM, host_description(map));
}

static void draw_end(const Map *map, Canvas band)
{
    const Runs *const runs = &map->run.runs;
    const RunScore scores[] = {{runs->won.count, stars_in_all(&runs->won), runs->attempts},
                               runs->best};
    const char *const labels[] = {_("This run"), _("Best run")};
    const int32_t left = max32(text_width(labels[0]), text_width(labels[1])) + 2;
    const int32_t bar = min32(2 * map->count, band.columns / 2);
    for (int32_t row = 0; row < COUNT_OF(scores); row++) {
        const RunScore score = scores[row];
        canvas_text(band, row, 0, row == 0 ? TONE_STRONG : TONE_TEXT, labels[row]);
        canvas_repeat(band, (Rect){row, left, 1, bar}, TONE_DIM, L'·');
        draw_bar(band, row, left, bar, (double)score.stops / map->count,
                 row == 0 ? TONE_GOLD : TONE_GOOD);
        canvas_text(band, row, left + bar + 2, TONE_TEXT,
                    phrase(_("%1$d of %2$d, %3$d ★"), (int32_t)score.stops, map->count,
                           (int32_t)score.stars)
                        .text);
    }
}

static void draw_stop_scene(const Map *map, Canvas canvas)
{
    const Venue *const venue = &map->stops[map->looked].venue;
    const bool is_complete = run_is_complete(&map->run);
    const HostScene scene = {.venue = venue,
                             .host = &map->setup.seats.at[HOST_SEAT],
                             .mood = map->mood,
                             .headline = map_shows_end(map)
                                             ? (is_complete ? _("Champion") : _("Run over"))
                                             : venue_short_name(venue),
                             .remark = map->remark.text,
                             .confetti = map_shows_end(map) && is_complete,
                             .band_rows = describes_host(canvas) ? 5 : 2};
    (map_shows_end(map) ? draw_end : draw_terms)(map, draw_host_scene(canvas, &scene));
}

/* What the player most needs to know of the stop that is looked at. */
static Explanation explain(const Map *map, bool is_host_described)
{
    const TourRun *const run = &map->run;
    const int32_t next = run_stop(run);
    const char *const host = map->stops[map->looked].host.text;
    if (map_shows_end(map))
        return (Explanation){
            run_text(run),
            run_is_complete(run)
                ? phrase("%s", _("You have beaten them all. Another run, for every star?"))
                : phrase("%s", _("You know their habits now. Another run?"))};
    if (map->looked == next && run->is_in_play)
        return (Explanation){run_text(run), phrase(_("%s has kept your seat."), host)};
    if (map->looked == next && run->runs.attempts == 0)
        return (Explanation){
            phrase(_("Beat %1$d rivals, one after another. You have %2$d lives."), map->count,
                   RUN_LIVES),
            phrase("%s",
                   _("Losing costs a life only if you made a mistake. Bad luck never does."))};
    if (map->looked == next)
        return (Explanation){map->stop.news,
                             phrase(_("%s is waiting. Bad luck never costs a life."), host)};
    if (map->looked < run_stops_reached(run))
        return (Explanation){
            map->stop.news,
            phrase("%s", _("You can practise here, with the coach and nothing at stake."))};
    const Phrase way = phrase(_("Beat %s to get here."), map->stops[map->looked - 1].host.text);
    return is_host_described ? (Explanation){way, phrase_empty()}
                             : (Explanation){phrase("%s", host_description(map)), way};
}

static Phrase play_label(const Map *map)
{
    const TourRun *const run = &map->run;
    if (run->runs.is_over)
        return phrase("%s", _("New run"));
    if (run->is_in_play)
        return phrase("%s", _("Resume"));
    return map->looked == run_stop(run) ? phrase("%s", _("Play"))
                                        : phrase(_("Play stop %d"), run_stop(run) + 1);
}

static void draw_prompt(const Map *map, const Frame *frame, Explanation words)
{
    const Canvas prompt = frame->prompt;
    if (!phrase_is_empty(&map->note))
        frame_say(frame, TONE_BAD, map->note.text, "");
    else
        frame_say(frame, TONE_TEXT, words.first.text,
                  text_width(words.first.text) > prompt.columns ? "" : words.second.text);
    Phrase labels[MAX_HOTKEYS];
    for (int32_t i = 0; i < map->buttons.count; i++)
        labels[i] = map->buttons.at[i] == HOTKEY_GO_ON ? play_label(map) : phrase_empty();
    const int32_t limit = buttons_draw(&map->buttons, labels, prompt, true);
    const char *const stops = C_("of the Tour", "stops");
    const int32_t width = text_width("←→ ") + text_width(stops);
    int32_t end = draw_hotkey_right(prompt, ROW_BUTTONS, limit, prompt.columns, HOTKEY_LEAVE,
                                    map->screen.below != NULL ? _("back") : _("leave"));
    end = draw_hotkey_right(prompt, ROW_BUTTONS, limit + width + 2, end, HOTKEY_HELP, _("help"));
    if (end - width >= limit)
        draw_hint(prompt, ROW_BUTTONS, end - width, HINT_LEFT_RIGHT, stops);
}

void map_draw(Screen *screen, const Frame *frame)
{
    const Map *const map = (Map *)screen;
    const Canvas board = frame->board;
    const Runs *const runs = &map->run.runs;
    const int32_t panel = board.columns >= COLUMNS_FOR_PANEL && board.rows >= ROWS_FOR_PANEL
                              ? clamp32(board.columns / 7, LEAST_PANEL, WIDEST_PANEL)
                              : 0;
    const Canvas rest = canvas_part(board, (Rect){0, 0, board.rows, board.columns - panel});
    if (map->stops[map->looked].venue.has_room)
        dress_in_room(board, &map->stops[map->looked].venue.room);
    const int32_t top = draw_route(map, rest);
    const Phrase number =
        runs->number > 0 ? phrase(_("run %s"), grouped(runs->number).text) : phrase_empty();
    const Phrase stop = phrase(_("stop %1$d of %2$d"), map->looked + 1, map->count);
    frame_title(
        frame, phrase("%s · %s", _("The Tour"), map->stop.title.text).text,
        (const char *const[]){name_shown(map->run.player.text).text, number.text, stop.text}, 3);
    const Canvas scene = canvas_part(rest, (Rect){top, 0, rest.rows - top, rest.columns});
    draw_stop_scene(map, scene);
    if (panel > 0) {
        pixels_fill(rest, (Rect){2 * top, 0, 1, rest.columns}, TONE_FOCUS);
        const Canvas side =
            canvas_patch(board, (Rect){0, rest.columns, board.rows, panel}, TONE_PANEL);
        draw_run_panel(map, canvas_part(side, (Rect){0, 1, side.rows, panel - 2}));
    } else {
        draw_run_line(map, frame->rail);
    }
    draw_prompt(map, frame, explain(map, describes_host(scene)));
}
