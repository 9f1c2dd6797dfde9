/* One rivalry: the scoreboard, above a sheet of figures and the latest matches. */
#include "rivalry_parts.h"

#include "tui/kit/widgets.h"

#include <math.h>

enum { WIDEST_PAGE = 140, ROOMY_FROM_ROWS = 28, TOKEN_COLUMNS = 3, LEAST_BAR_COLUMNS = 4 };
enum { SLAB_EDGES = 2, RECENT_ROWS = 2, GROUP_NAME_COLUMNS = 24 };

static int32_t widest_label(const Measures *measures)
{
    int32_t width = 0;
    for (int32_t i = 0; i < measures->count; i++)
        width = max32(width, text_width(measures->at[i].label));
    return width;
}

static int32_t widest_text(const Measure *measure)
{
    int32_t width = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++)
        width = max32(width, text_width(measure->texts[seat].text));
    return width;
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
    for (int32_t i = 0; i < measures->count; i++)
        figure = max32(figure, widest_text(&measures->at[i]));
    const int32_t bar = (sheet.columns - widest_label(measures)) / 2 - figure - 2;
    for (int32_t i = 0; i < measures->count; i++) {
        const Measure *const measure = &measures->at[i];
        const int32_t row = i * step;
        const int32_t right = sheet.columns - figure;
        if (bar >= LEAST_BAR_COLUMNS) {
            draw_gauge(sheet, (Rect){row, figure + 1, 1, bar}, 0, measure->shares[0], true);
            draw_gauge(sheet, (Rect){row, right - 1 - bar, 1, bar}, 1, measure->shares[1], false);
        }
        canvas_centred(sheet, row, TONE_TEXT, measure->label);
        canvas_right(sheet, row, figure, TONE_STRONG, measure->texts[0].text);
        canvas_text(sheet, row, right, TONE_STRONG, measure->texts[1].text);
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
        const Measure *const measure = &measures->at[i];
        const int32_t figure = widest_text(measure);
        const int32_t width = max32(roomy - 2, max32(figure, text_width(measure->label)));
        const int32_t bar = width - figure - 1;
        canvas_text(sheet, 0, end - width, TONE_DIM, measure->label);
        for (int32_t seat = 0; seat < seats->count; seat++) {
            const int32_t row = (seat + 1) * step;
            canvas_right(sheet, row, end - width + figure, TONE_STRONG, measure->texts[seat].text);
            if (bar >= LEAST_BAR_COLUMNS)
                draw_gauge(sheet, (Rect){row, end - bar, 1, bar}, seat, measure->shares[seat],
                           false);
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

void draw_rivalry_page(Canvas board, const Rivalry *rivalry, const Seats *seats)
{
    const Measures measures = measures_of_rivalry(rivalry);
    const int32_t lines = seats->count == 2 ? measures.count : seats->count + 1;
    const int32_t step = board.rows >= ROOMY_FROM_ROWS + 2 * (lines - MAX_MEASURES) ? 2 : 1;
    const int32_t figure_rows = (lines - 1) * step + 1;
    const int32_t recent_rows = rivalry->recent_count > 0 ? 1 + RECENT_ROWS : 0;
    const int32_t margin = step - 1;
    const int32_t slab_rows = figure_rows + recent_rows + SLAB_EDGES + 2 * margin;
    const int32_t width = min32(board.columns - 4 * margin, WIDEST_PAGE);
    const Canvas page =
        canvas_part(board, (Rect){margin, (board.columns - width) / 2, board.rows - margin, width});
    const int32_t top = page.rows - slab_rows;
    draw_rivalry_scoreboard(canvas_part(page, (Rect){0, 0, top, width}), rivalry, seats);
    const Canvas slab = draw_slab(page, (Rect){top, 0, slab_rows, width}, TONE_PANEL, TONE_LINE);
    const Canvas sheet =
        canvas_part(slab, (Rect){margin, step, slab.rows - margin, slab.columns - 2 * step});
    if (seats->count == 2)
        draw_pair(sheet, &measures, step);
    else
        draw_group(sheet, &measures, seats, step);
    if (recent_rows > 0)
        draw_recent(sheet, figure_rows + 1, rivalry, seats);
}
