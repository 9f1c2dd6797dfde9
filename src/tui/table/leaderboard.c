#include "leaderboard.h"

#include "face.h"
#include "felt/game/standings.h"
#include "match.h"
#include "tui/kit/lettering.h"
#include "tui/kit/numerals.h"
#include "tui/kit/pixels.h"

enum { AMOUNT_COLUMNS = 9, NUMERAL_ROWS = 4, NUMERAL_COLUMNS = 6, LEAST_NAME_COLUMNS = 4 };

/* The rows of each part, less any heading. A part of one row has none. */
typedef struct LeaderboardLayout {
    int32_t seat; /* Its name, its bar and a blank, as far as they go. */
    int32_t legend;
    int32_t gap;
    int32_t left;
    int32_t record;
    int32_t space; /* Between the parts, in a panel whose headings leave none. */
} LeaderboardLayout;

/* From the roomiest down. */
static const LeaderboardLayout LAYOUTS[] = {
    {3, 1, 4, 4, 2, 1}, {3, 1, 4, 3, 1, 1}, {2, 1, 3, 3, 2, 1}, {2, 1, 3, 3, 1, 1},
    {2, 0, 3, 3, 1, 1}, {2, 0, 3, 3, 1, 0}, {2, 0, 3, 1, 1, 0}, {2, 0, 3, 1, 0, 0},
    {2, 0, 1, 1, 1, 0}, {2, 0, 1, 1, 0, 0}, {1, 0, 1, 1, 0, 0}, {1, 0, 1, 0, 0, 0}};

typedef struct Leaderboard {
    const View *view;
    const Scene *scene;
    const Bank *bank;
    Standings standings;
} Leaderboard;

/* The seats. */

/* What is held, and then more faintly what is on the felt. */
static void draw_chips_bar(const Leaderboard *board, Canvas line, int32_t seat, int32_t thickness)
{
    const Money chips = board->standings.chips[seat];
    const double most = (double)max64(
        board->bank->buy_in, max64(chips, board->standings.chips[board->standings.order[0]]));
    const int32_t whole = max32(1, between(0, line.columns, (double)chips / most));
    const Money bankroll = board->bank->bankrolls[seat];
    const int32_t held =
        min32(whole - (bankroll < chips), between(0, line.columns, (double)bankroll / most));
    const Tone ink = tone_of_seat(seat);
    if (!canvas_is_solid(line)) {
        canvas_repeat(line, (Rect){0, 0, 1, whole}, ink, L'░');
        canvas_repeat(line, (Rect){0, 0, 1, held}, ink, L'■');
        return;
    }
    const Palette *const palette = &line.display->palette;
    pixels_fill(line, (Rect){0, 0, thickness, line.columns}, TONE_BUTTON);
    pixels_fill(line, (Rect){0, 0, thickness, whole},
                palette_shaded(palette, palette_shaded(palette, ink)));
    pixels_fill(line, (Rect){0, 0, thickness, held}, ink);
}

static const char *seat_tag(const Leaderboard *board, int32_t seat)
{
    const Tournament *const tournament = &board->bank->tournament;
    if (tournament->is_over && board->standings.places[seat] == 1)
        return seat == tournament->winner ? "★" : "";
    if (!tournament_is_in(tournament, seat))
        return C_("of a tournament", "out");
    if (board->bank->bankrolls[seat] < DOLLAR && !tournament->is_over)
        return _("all in");
    return seats_have(tournament->has_bet, seat) && game_has(board->view->game, TRAIT_DICE)
               ? C_("with betting", "done")
               : "";
}

static void draw_seat(const Leaderboard *board, Panel *panel, int32_t seat, int32_t rows)
{
    const Canvas canvas = panel->canvas;
    const int32_t row = panel->row;
    const Tournament *const tournament = &board->bank->tournament;
    const bool is_in = tournament_is_in(tournament, seat) || seat == tournament->winner;
    const bool is_on_turn =
        !tournament->is_over && board->view->game->rules.turn(board->scene->state) == seat;
    const char *const tag = seat_tag(board, seat);
    const int32_t end =
        canvas_right(canvas, row, canvas.columns,
                     !is_in       ? TONE_DIM
                     : is_on_turn ? TONE_STRONG
                                  : TONE_TEXT,
                     money_within(board->standings.chips[seat], false, AMOUNT_COLUMNS).text);
    canvas_text(canvas, row, 0, TONE_DIM,
                is_in ? phrase("%d", board->standings.places[seat]).text : "-");
    canvas_rune(canvas, row, 1, tone_of_seat(seat), is_on_turn ? L'▸' : ' ');
    int32_t start = 2;
    if (board->view->draw_seat_mark != NULL) {
        board->view->draw_seat_mark(board->scene, canvas, row, start, seat);
        start += 2;
    }
    const int32_t room = end - 1 - start;
    const int32_t tag_columns =
        tag[0] != '\0' && room - text_width(tag) > LEAST_NAME_COLUMNS ? text_width(tag) + 1 : 0;
    start =
        canvas_text(canvas, row, start, is_in ? tone_of_seat(seat) : TONE_DIM,
                    text_clipped(scene_short_name(board->scene, seat), room - tag_columns).text);
    if (tag_columns > 0)
        canvas_text(canvas, row, start + 1, is_in ? TONE_GOLD : TONE_BAD, tag);
    if (rows > 1 && is_in)
        draw_chips_bar(board, canvas_row(canvas, row + 1), seat, rows - 1);
    panel->row += is_in ? rows : max32(1, rows - 1);
}

static void draw_seats(const Leaderboard *board, Panel *panel, LeaderboardLayout layout)
{
    const Canvas canvas = panel->canvas;
    panel_heading(panel, _("Leaderboard"));
    for (int32_t i = 0; i < board->standings.count; i++)
        draw_seat(board, panel, board->standings.order[i], layout.seat);
    if (layout.legend == 0 || board->bank->tournament.is_over)
        return;
    const bool is_solid = canvas_is_solid(canvas);
    const int32_t start =
        canvas_right(canvas, panel->row, canvas.columns, TONE_DIM, _("on the felt"));
    canvas_rune(canvas, panel->row, start - 2, is_solid ? TONE_DIM : TONE_TEXT,
                is_solid ? L'■' : L'░');
    canvas_rune(canvas, panel->row, 0, TONE_TEXT, L'■');
    canvas_text(canvas, panel->row++, 2, TONE_DIM, C_("chips", "held"));
}

/* The gap and the rounds left. */

/* Returns the column after them; 0, having drawn nothing, if large figures do not fit. */
static int32_t draw_figures(Canvas area, Tone ink, int64_t number)
{
    const Phrase digits = phrase("%" PRId64, number);
    const int32_t rounded = NUMERAL_COLUMNS * text_width(digits.text);
    if (area.rows >= NUMERAL_ROWS && canvas_is_solid(area) && rounded < area.columns) {
        /* They are centred, in the room for two at least. */
        const int32_t spare = number < 10 ? NUMERAL_COLUMNS / 2 : 0;
        draw_numerals(area, (Rect){0, -spare, area.rows, rounded + 2 * spare + 1}, ink, number);
        return rounded + 1;
    }
    const int32_t width = large_width(area, digits.text, 1);
    if (width == 0 || width > area.columns)
        return 0;
    draw_large(area, area.rows - LARGE_ROWS, 0, ink, digits.text, 1);
    return width;
}

/* The person on turn; else the best placed of the people who are in; else the leader. */
static int32_t seat_of_interest(const Leaderboard *board)
{
    const Tournament *const tournament = &board->bank->tournament;
    const int32_t turn = board->view->game->rules.turn(board->scene->state);
    int32_t chosen = board->standings.order[0];
    for (int32_t i = board->standings.count - 1; i >= 0 && !tournament->is_over; i--) {
        const int32_t seat = board->standings.order[i];
        if (board->scene->setup->seats.at[seat].skill != SKILL_PERSON ||
            !tournament_is_in(tournament, seat))
            continue;
        if (seat == turn)
            return seat;
        chosen = seat;
    }
    return chosen;
}

/* The names are cut so that it fits in `width`. */
static Phrase gap_label(const Leaderboard *board, int32_t seat, Money lead, int32_t width)
{
    const char *const name = scene_short_name(board->scene, seat);
    const char *const rival =
        scene_short_name(board->scene, standings_rival(&board->standings, seat));
    if (lead >= 0)
        return phrase_with_name(lead == 0                         ? _("%s is level")
                                : board->bank->tournament.is_over ? _("%s won by")
                                                                  : _("%s leads by"),
                                name, width);
    const char *const form = _("%1$s trails %2$s");
    const int32_t room = width - text_width(phrase(form, "", "").text);
    if (room < min32(2 * LEAST_NAME_COLUMNS, text_width(name) + text_width(rival)))
        return phrase_with_name(_("%s trails by"), name, width);
    const Phrase first = text_clipped(name, max32(room / 2, room - text_width(rival)));
    return phrase(form, first.text, text_clipped(rival, room - text_width(first.text)).text);
}

static void draw_gap(const Leaderboard *board, Panel *panel, int32_t rows)
{
    const int32_t columns = panel->canvas.columns;
    const int32_t seat = seat_of_interest(board);
    const Money lead = standings_lead(&board->standings, seat);
    const Money gap = abs64(lead);
    const Tone ink = tone_of_gain(lead);
    if (rows == 1) {
        const Phrase amount = lead != 0 ? money_within(gap, false, AMOUNT_COLUMNS) : phrase_empty();
        panel_row(panel, TONE_GOLD,
                  gap_label(board, seat, lead, columns - text_width(amount.text) - 1).text, ink,
                  amount.text);
        return;
    }
    panel_heading(panel, gap_label(board, seat, lead, columns).text);
    const Phrase cents = gap % DOLLAR != 0 ? phrase(".%02d", (int)(gap % DOLLAR)) : phrase_empty();
    const Canvas area = canvas_part(panel->canvas, (Rect){panel->row, 0, rows, columns});
    const int32_t end =
        draw_figures(canvas_part(area, (Rect){0, 2, rows, columns - 2 - text_width(cents.text)}),
                     ink, gap / DOLLAR);
    canvas_text(area, rows / 2, 0, ink, end > 0 ? "$" : money_text(gap).text);
    if (end > 0)
        canvas_text(area, rows / 2, end + 2, ink, cents.text);
    panel->row += rows;
}

/* One for each round; in a long tournament, each stands for several. */
static void draw_dots(const Tournament *tournament, Canvas line)
{
    const int32_t count = min32(tournament->length, line.columns);
    const int32_t now = tournament_left(tournament) == 1
                            ? count - 1
                            : tournament->played * (count - 1) / (tournament->length - 1);
    for (int32_t i = 0; i < count; i++)
        canvas_rune(line, 0, i,
                    i == now  ? TONE_GOLD
                    : i < now ? TONE_DIM
                              : TONE_TEXT,
                    i > now                             ? L'○'
                    : i == now || canvas_is_solid(line) ? L'●'
                                                        : L'·');
}

static void draw_left(const Leaderboard *board, Panel *panel, int32_t rows)
{
    const Tournament *const tournament = &board->bank->tournament;
    const bool has_dice = game_has(board->view->game, TRAIT_DICE);
    const int32_t columns = panel->canvas.columns;
    const int32_t left = tournament_left(tournament);
    const Tone ink = left == 1 ? TONE_BAD : TONE_GOLD;
    const Phrase round = tournament_round_text(board->view->game, board->scene->state);
    if (rows > 1)
        panel_heading(panel, has_dice ? _("Rolls left") : _("Rounds left"));
    const Canvas area = canvas_part(panel->canvas, (Rect){panel->row, 0, rows, columns});
    int32_t start = rows > 1 ? draw_figures(area, ink, left) : 0;
    if (start == 0)
        start = canvas_text(area, 0, 0, ink,
                            left == 1 ? round.text
                                      : phrase(PLURAL("%d to go", "%d to go", left), left).text);
    start += rows > 1 ? 2 : 1;
    if (rows > 1 || left > 1)
        draw_dots(tournament, canvas_part(area, (Rect){(rows - 1) / 2, start, 1, columns - start}));
    if (rows > 1)
        canvas_text(
            area, (rows + 1) / 2, start, left == 1 ? ink : TONE_DIM,
            left == 1 ? round.text
                      : phrase(_("%1$d of %2$d"), tournament->played + 1, tournament->length).text);
    panel->row += rows;
}

static void draw_parts(const Leaderboard *board, Panel *panel, LeaderboardLayout layout)
{
    const int32_t space = panel->canvas.rows < ROOMY_PANEL_ROWS ? layout.space : 0;
    draw_seats(board, panel, layout);
    panel->row += space;
    draw_gap(board, panel, layout.gap);
    panel->row += space;
    if (layout.left > 0 && !board->bank->tournament.is_over)
        draw_left(board, panel, layout.left);
    if (layout.record > 1)
        draw_match_record(board->scene, panel);
    else if (layout.record > 0)
        draw_tonight(board->scene, panel);
}

void draw_leaderboard(const View *view, const Scene *scene, Panel *panel)
{
    const Leaderboard board = {view, scene, view->bank(scene->state),
                               standings_of(view->game, scene->state)};
    const int32_t outcomes = view->outcome_rows != NULL && !board.bank->tournament.is_over
                                 ? view->outcome_rows(scene)
                                 : 0;
    const LeaderboardLayout *layout = LAYOUTS;
    for (; layout + 1 < LAYOUTS + COUNT_OF(LAYOUTS); layout++) {
        Panel trial = {canvas_clipped(panel->canvas, (Rect){0}), panel->row};
        draw_parts(&board, &trial, *layout);
        if (panel_rows_left(&trial) >= outcomes + scene->coach_rows)
            break;
    }
    draw_parts(&board, panel, *layout);
    if (outcomes > 0)
        view->draw_outcomes(scene, panel);
}
