#include "tournament_story.h"

#include "felt/game/tournament_recap.h"
#include "tui/kit/lettering.h"
#include "tui/kit/pixels.h"
#include "tui/kit/trophy.h"

#include <math.h>

enum { PAGE_COLUMNS = 120, TALLEST_CHART = 22, LEAST_CHART = 6, ROOMY_ROWS = 24, GRAND_ROWS = 36 };
enum { GUTTER = 3, PLACE_COLUMNS = 40, AXIS_COLUMNS = 7, AMOUNT_COLUMNS = 10 };

/* The chart. */

/* What a seat's line is made of where there are no pixels. */
static Rune seat_mark(Canvas canvas, int32_t seat)
{
    return canvas_is_solid(canvas) ? L'■' : (Rune) "*o+x#@"[seat];
}

typedef struct ChipsChart {
    const TournamentRecap *recap;
    Canvas plot;
    int32_t height; /* In pixels, or else in rows. */
    Money low;
    Money high;
} ChipsChart;

static int32_t height_of(const ChipsChart *chart, double chips)
{
    return between(chart->height - 1, 0,
                   (chips - (double)chart->low) / (double)max64(1, chart->high - chart->low));
}

/* Straight from each round's end to the next. */
static void draw_seat_curve(const ChipsChart *chart, int32_t seat)
{
    const TournamentRecap *const recap = chart->recap;
    const double step = (double)recap->tournament.played / (chart->plot.columns - 1);
    const int32_t lasted = recap->lasted[seat];
    int32_t last = height_of(chart, (double)recap->after[0].chips[seat]);
    for (int32_t x = 0; x < chart->plot.columns && (x - 1) * step < lasted; x++) {
        const double time = fmin(x * step, lasted);
        const int32_t round = min32((int32_t)time, lasted - 1);
        const double from = (double)recap->after[round].chips[seat];
        const double to = (double)recap->after[round + 1].chips[seat];
        const int32_t y = height_of(chart, from + (to - from) * (time - round));
        for (int32_t at = min32(y, last + 1); at <= max32(y, last - 1); at++)
            if (canvas_is_solid(chart->plot))
                pixel_set(chart->plot, at, x, tone_of_seat(seat));
            else
                canvas_rune(chart->plot, at, x, tone_of_seat(seat), seat_mark(chart->plot, seat));
        last = y;
    }
}

static void draw_chart(Canvas area, const TournamentRecap *recap, const Standings *end)
{
    const Canvas sheet = canvas_fill(area, TONE_PANEL);
    const int32_t rows = sheet.rows - 1;
    const int32_t per_row = 1 + canvas_is_solid(sheet);
    const Money start = recap->after[0].chips[0];
    ChipsChart chart = {
        recap,
        canvas_part(sheet, (Rect){0, AXIS_COLUMNS + 1, rows, sheet.columns - AXIS_COLUMNS - 2}),
        per_row * rows, start, start};
    for (int32_t seat = 0; seat < end->count; seat++) {
        const TournamentFigures figures = tournament_recap_figures(recap, seat);
        chart.low = min64(chart.low, figures.fewest);
        chart.high = max64(chart.high, figures.most);
    }
    const int32_t start_row = height_of(&chart, (double)start) / per_row;
    const Money labels[] = {start, chart.low, chart.high};
    for (int32_t i = 0; i < COUNT_OF(labels); i++) {
        const int32_t row = height_of(&chart, (double)labels[i]) / per_row;
        canvas_right(canvas_patch(sheet, (Rect){row, 0, 1, AXIS_COLUMNS}, TONE_PANEL), 0,
                     AXIS_COLUMNS, labels[i] == start ? TONE_GOLD : TONE_DIM,
                     money_within(labels[i], false, AXIS_COLUMNS).text);
    }
    canvas_repeat(chart.plot, (Rect){start_row, 0, 1, chart.plot.columns}, TONE_LINE, L'·');
    for (int32_t i = end->count - 1; i >= 0; i--)
        draw_seat_curve(&chart, end->order[i]);
    canvas_text(sheet, rows, AXIS_COLUMNS + 1, TONE_DIM, C_("of a tournament", "start"));
    canvas_right(
        sheet, rows, sheet.columns - 1, TONE_DIM,
        tournament_round_name(recap->game, &recap->tournament, recap->tournament.played).text);
}

/* The story. */

static void draw_places(Panel *panel, const TournamentRecap *recap, const Standings *end,
                        const Voice *voice)
{
    for (int32_t i = 0; i < end->count; i++) {
        const int32_t seat = end->order[i];
        const Phrase result =
            recap->lasted[seat] < recap->tournament.played
                ? phrase(_("out in %s"),
                         tournament_round_name(recap->game, &recap->tournament, recap->lasted[seat])
                             .text)
                : money_text(end->chips[seat]);
        panel_row(panel, tone_of_seat(seat),
                  phrase("%d %s %s", end->places[seat],
                         rune_text(seat_mark(panel->canvas, seat)).text, voice_name(voice, seat))
                      .text,
                  end->places[seat] == 1 ? TONE_STRONG : TONE_BRIGHT, result.text);
    }
}

/* The cup, and beside it the result over the places. Returns the rows taken; with no rows it only
 * measures. */
static int32_t draw_podium(Canvas page, const Story *story, const Voice *voice, int32_t board_rows)
{
    const Standings end = tournament_recap_standings(story->recap, story->rounds);
    const Rect cup =
        story->winner != NO_SEAT ? trophy_shape(page, board_rows >= GRAND_ROWS) : (Rect){0};
    const int32_t beside = cup.columns > 0 ? cup.columns + GUTTER : 0;
    const Phrase cheer =
        story->winner != NO_SEAT && board_rows >= GRAND_ROWS
            ? lettering_capitals(phrase(_("%s wins"), voice_name(voice, story->winner)).text)
            : phrase_empty();
    const int32_t large = large_width(page, cheer.text, 1);
    const int32_t width = min32(page.columns - beside,
                                max32(PLACE_COLUMNS, max32(large, text_width(story->result.text))));
    const int32_t left = (page.columns - beside - width) / 2;
    const int32_t top = large > 0 && large <= width ? LARGE_ROWS + 1 : 0;
    const int32_t gap = board_rows >= ROOMY_ROWS || end.count + 2 <= cup.rows;
    const int32_t own = top + 1 + gap + end.count;
    const int32_t inset = max32(0, cup.rows - own) / 2;
    Panel side = {canvas_part(page, (Rect){inset, left + beside, page.rows - inset, width}), top};
    if (cup.rows > 0)
        draw_trophy(page, (Rect){0, left, cup.rows, cup.columns}, tone_of_seat(story->winner), 1);
    if (top > 0)
        draw_large(side.canvas, 0, 0, tone_of_seat(story->winner), cheer.text, 1);
    panel_text(&side, TONE_GOLD, story->result.text);
    side.row += gap;
    draw_places(&side, story->recap, &end, voice);
    return max32(cup.rows, inset + side.row);
}

/* The chart takes what the rest leaves. The story loses sentences to keep it readable. */
static void draw_tournament_story(Canvas board, const Story *told, const Voice *voice)
{
    const int32_t columns = min32(board.columns - 2, PAGE_COLUMNS);
    const int32_t left = (board.columns - columns) / 2;
    const int32_t gap = board.rows >= ROOMY_ROWS;
    const Canvas nowhere = canvas_part(board, (Rect){0, left, 0, columns});
    const int32_t podium = draw_podium(nowhere, told, voice, board.rows);
    const int32_t room = board.rows - podium - 4 * gap;
    Story story = *told;
    while (story.count > 1 && room - draw_sentences(nowhere, 0, &story, 0) < LEAST_CHART)
        story_drop_least(&story);
    const int32_t words = draw_sentences(nowhere, 0, &story, 0);
    const int32_t chart = min32(room - words, TALLEST_CHART);
    const int32_t top = gap + (room - words - chart) / 2;
    const Canvas page = canvas_part(board, (Rect){top, left, board.rows - top, columns});
    const Standings end = tournament_recap_standings(story.recap, story.rounds);
    draw_podium(page, &story, voice, board.rows);
    draw_chart(canvas_part(page, (Rect){podium + gap, 0, chart, columns}), story.recap, &end);
    draw_sentences(page, podium + chart + 2 * gap, &story, 0);
}

/* The figures. */

typedef struct FiguresGrid {
    Canvas canvas;
    int32_t label_columns;
    int32_t pitch;
} FiguresGrid;

static void draw_cell(const FiguresGrid *grid, int32_t row, int32_t column, Tone ink,
                      const char *text)
{
    canvas_right(grid->canvas, row, grid->label_columns + (column + 1) * grid->pitch, ink,
                 text_clipped(text, grid->pitch - 1).text);
}

/* A column for each seat, in the order of their places: its sums, and then every round. */
static void draw_tournament_figures(const Scene *scene, Canvas board)
{
    const TournamentRecap *const recap = scene->recap;
    const Tournament *const tournament = &recap->tournament;
    const Standings end = tournament_recap_standings(recap, tournament->played);
    const char *const labels[] = {_("highest"), _("lowest"), _("biggest win"), _("biggest loss"),
                                  _("times ahead")};
    const Canvas body = draw_recap_title(board, _("Everybody's chips; ★ marks the leader"));
    int32_t widest =
        text_width(tournament_round_name(recap->game, tournament, tournament->played).text);
    for (int32_t i = 0; i < COUNT_OF(labels); i++)
        widest = max32(widest, text_width(labels[i]));
    const int32_t pitch = min32(AMOUNT_COLUMNS + 4, (body.columns - 2 - widest) / end.count);
    const int32_t columns = widest + pitch * end.count;
    const FiguresGrid grid = {
        canvas_part(body, (Rect){0, (body.columns - columns) / 2, body.rows, columns}), widest,
        pitch};
    const int32_t top = COUNT_OF(labels) + 2;
    List *const page = scene->recap_page;
    scroll_fit(page, tournament->played, body.rows - top);
    for (int32_t i = 0; i < COUNT_OF(labels); i++)
        canvas_text(grid.canvas, 1 + i, 0, TONE_PRINT, labels[i]);
    draw_line(grid.canvas, (Rect){top - 1, 0, 1, columns}, TONE_PRINT_FAINT);
    for (int32_t i = 0; i < end.count; i++) {
        const TournamentFigures own = tournament_recap_figures(recap, end.order[i]);
        const Money sums[] = {own.most, own.fewest, own.best_gain, own.worst_loss};
        draw_cell(&grid, 0, i, tone_of_seat(end.order[i]), scene_name(scene, end.order[i]));
        for (int32_t row = 0; row < COUNT_OF(sums); row++)
            draw_cell(&grid, 1 + row, i, TONE_BRIGHT,
                      money_within(sums[row], false, pitch - 1).text);
        draw_cell(&grid, COUNT_OF(labels), i, TONE_BRIGHT, grouped(own.rounds_led).text);
    }
    for (int32_t row = 0; row < page->shown; row++) {
        const int32_t round = page->first + row + 1;
        const Standings then = tournament_recap_standings(recap, round);
        canvas_text(grid.canvas, top + row, 0, TONE_PRINT,
                    tournament_round_name(recap->game, tournament, round).text);
        for (int32_t i = 0; i < end.count; i++) {
            const int32_t seat = end.order[i];
            const bool leads = then.places[seat] == 1 && then.places[then.order[1]] > 1;
            if (round <= recap->lasted[seat])
                draw_cell(&grid, top + row, i, leads ? TONE_GOLD : TONE_BRIGHT,
                          phrase("%s%s", leads ? "★" : "",
                                 money_within(then.chips[seat], false, pitch - 1 - leads).text)
                              .text);
        }
    }
}

const RecapPages TOURNAMENT_RECAP_PAGES = {&TOURNAMENT_RECAP, draw_tournament_story,
                                           draw_tournament_figures};
