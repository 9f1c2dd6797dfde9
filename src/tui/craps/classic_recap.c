#include "classic_recap.h"

#include "felt/craps/classic_recap.h"
#include "tui/kit/pixels.h"
#include "tui/table/match.h"

enum { FIGURE_ROWS = 9, TALLEST_CHART = 24, ROLL_COLUMNS = 3, NAME_COLUMNS = 12, DUE_COLUMNS = 4 };
enum { FIGURES_PERCENT = 47 };

static int32_t height_of(int64_t part, int64_t most, int32_t rows)
{
    return (int32_t)((part * 2 * rows + most - 1) / most);
}

static int32_t chart_step(Canvas canvas)
{
    return (canvas.columns + 1) / TOTAL_COUNT;
}

/* The column after this total's bar. */
static int32_t bar_end(Canvas canvas, int32_t total)
{
    const int32_t step = chart_step(canvas);
    return (canvas.columns - TOTAL_COUNT * step + 1) / 2 + (total - 1) * step - 1;
}

void draw_totals_chart(Canvas canvas, const int64_t rolls[HIGHEST_TOTAL + 1], int64_t count)
{
    const int32_t rows = canvas.rows - 1;
    const int32_t width = chart_step(canvas) - 1;
    const bool on_felt = canvas.paper == TONE_UNDER;
    const Tone faint = on_felt ? TONE_PRINT : TONE_DIM;
    int64_t most = count * dice_ways(7); /* In 36ths of a roll. */
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        most = max64(most, rolls[total] * DICE_OUTCOMES);
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const int32_t end = bar_end(canvas, total);
        const int32_t due = height_of(count * dice_ways(total), most, rows);
        const int32_t seen = height_of(rolls[total] * DICE_OUTCOMES, most, rows);
        const Canvas column = canvas_part(canvas, (Rect){0, end - width, rows, width});
        pixels_fill(column, (Rect){2 * rows - due, 0, due, width},
                    on_felt ? TONE_PRINT_FAINT : TONE_BUTTON);
        if (!canvas_is_solid(column))
            canvas_repeat(column, (Rect){rows - (due + 1) / 2, 0, 1, width}, faint,
                          due % 2 == 0 ? '-' : '_');
        /* On the felt it is narrower, so that the odds show beside a bar that passes them. */
        const Canvas bar = canvas_part(column, (Rect){0, on_felt, rows, width - on_felt});
        draw_column(canvas_on(bar, TONE_UNDER), 0, seen,
                    total == 7 ? TONE_BAD
                    : on_felt  ? TONE_GOLD
                               : TONE_GOOD);
        if (width > 1 || total == 2 || total == 7 || total == HIGHEST_TOTAL)
            canvas_right(canvas, rows, end, faint, phrase("%d", total).text);
    }
}

/* Under each bar, where they fit: how often it came, and how often it does on average. */
static void draw_counts(Canvas area, int32_t row, const CrapsRecap *recap)
{
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++) {
        const double due = craps_recap_due(recap, total);
        const bool has_tenths = chart_step(area) >= DUE_COLUMNS && craps_recap_due(recap, 7) < 9.95;
        canvas_right(area, row, bar_end(area, total), TONE_GOLD,
                     phrase("%" PRId64, recap->totals[total]).text);
        canvas_right(area, row + 1, bar_end(area, total), TONE_PRINT,
                     phrase("%.*f", has_tenths, due).text);
    }
}

static void draw_figures(Canvas area, const CrapsRecap *recap, const Voice *voice, bool is_roomy)
{
    const char *const labels[] = {C_("of dice", "total"), C_("a total", "came"),
                                  C_("a total", "average")};
    int32_t row =
        canvas_wrapped(area, 0, TONE_STRONG, craps_recap_longest(recap, voice).text) + is_roomy;
    draw_recap_heading(area, row++, _("How often each total came, against the average"));
    int32_t left = 0;
    for (int32_t i = 0; i < COUNT_OF(labels); i++)
        left = max32(left, text_width(labels[i]));
    const int32_t rows = min32(area.rows - row - is_roomy, TALLEST_CHART);
    const Canvas chart = canvas_part(area, (Rect){row, left, rows, area.columns - left});
    int64_t most = (int64_t)craps_recap_due(recap, 7) + 1;
    for (int32_t total = 2; total <= HIGHEST_TOTAL; total++)
        most = max64(most, recap->totals[total]);
    const int32_t counts = text_width(phrase("%" PRId64, most).text) < chart_step(chart) ? 2 : 0;
    draw_totals_chart(canvas_part(chart, (Rect){0, 0, rows - counts, chart.columns}), recap->totals,
                      (int64_t)recap->roll_count);
    for (int32_t i = 0; i <= counts; i++)
        canvas_text(area, row + rows - counts - 1 + i, 0, i == 1 ? TONE_GOLD : TONE_PRINT,
                    labels[i]);
    if (counts > 0)
        draw_counts(chart, rows - counts, recap);
}

/* A hand that is too long loses rolls from its middle. */
static void draw_rolls(Canvas line, const CrapsRecap *recap, const CrapsHand *hand)
{
    const int32_t shown = min32(hand->count, line.columns / ROLL_COLUMNS);
    for (int32_t i = 0; i < shown; i++) {
        const bool is_last = i == shown - 1;
        const Rect place = {0, i * ROLL_COLUMNS + is_last * (i > 0), 1, ROLL_COLUMNS + is_last};
        const int32_t total = recap->rolls[hand->first + (size_t)(is_last ? hand->count - 1 : i)];
        if (is_last)
            canvas_text(canvas_patch(line, place, hand->won ? TONE_WIN : TONE_LOSS), 0, 0,
                        TONE_ON_COLOR, phrase("%2d%s", total, hand->won ? "+" : "-").text);
        else if (i == shown - 2 && shown < hand->count)
            canvas_text(line, 0, place.column + 1, TONE_PRINT, "…");
        else
            canvas_text(line, 0, place.column, i == 0 ? TONE_GOLD : TONE_PRINT,
                        phrase("%2d", total).text);
    }
}

/* A line for each game, player by player. */
static void draw_games(const Scene *scene, Canvas list, const Voice *voice)
{
    const CrapsRecap *const recap = scene->recap;
    List *const page = scene->recap_page;
    const int32_t rounds = recap->last.round_limit;
    const int32_t count = (int32_t)recap->hand_count;
    const int32_t pitch = clamp32(list.rows / count, 1, 2);
    const int32_t gap =
        count * pitch + recap->last.seat_count - 1 <= list.rows; /* Between players. */
    const int32_t digits = text_width(phrase("%d", rounds).text);
    int32_t names = 0;
    for (int32_t seat = 0; seat < recap->last.seat_count; seat++)
        names = max32(names, text_width(voice_name(voice, seat)));
    const int32_t left = names + digits + 5;
    scroll_fit(page, count, list.rows / pitch);
    for (int32_t i = 0; i < page->shown; i++) {
        const int32_t seat = (page->first + i) / rounds;
        const int32_t round = (page->first + i) % rounds;
        const int32_t row = i * pitch + seat * gap;
        if (i == 0 || round == 0)
            canvas_text(list, row, 1, tone_of_seat(seat), voice_name(voice, seat));
        canvas_right(list, row, left - 1, tone_of_seat(seat), phrase("%d:", round + 1).text);
        draw_rolls(canvas_part(list, (Rect){row, left, 1, list.columns - left - 2}), recap,
                   craps_recap_hand(recap, seat, round));
    }
}

void draw_craps_recap(const Scene *scene, Canvas board)
{
    const CrapsRecap *const recap = scene->recap;
    Setup setup = *scene->setup;
    const Voice voice = {&setup, MEDIUM_SCREEN, NO_SEAT};
    seats_shorten(&setup.seats, NAME_COLUMNS);
    const Canvas body = draw_recap_title(board, _("Each round's rolls: + is a win, and - a loss"));
    const int32_t spare = body.rows - (int32_t)recap->hand_count - 1;
    const RecapAreas areas =
        recap_areas(body, clamp32(spare, FIGURE_ROWS, body.rows * 2 / 3), FIGURES_PERCENT);
    draw_games(scene, areas.list, &voice);
    draw_figures(areas.figures, recap, &voice, areas.side_by_side);
}
