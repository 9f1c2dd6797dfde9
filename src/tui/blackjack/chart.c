#include "casino_blackjack.h"
#include "felt/blackjack/casino_player.h"
#include "tui/kit/widgets.h"

#include <stdlib.h>

enum { LABEL_COLUMNS = 4, TALLEST_PART = 14, NARROWEST_CELL = 2 };

typedef struct ChartScreen {
    Screen screen;
    HouseRules rules;
    Chart chart;
    bool has_hand;
    TableView view;
    Phrase message[2];
} ChartScreen;

static Tone paper_of(ChartCell cell)
{
    switch (cell.first) {
    case VERB_STAND: return TONE_LOSS;
    case VERB_DOUBLE: return TONE_WIN;
    case VERB_SPLIT: return TONE_PURPLE;
    case VERB_SURRENDER: return TONE_BLACK;
    default: return TONE_BAND;
    }
}

static bool is_present_row(const ChartScreen *self, ChartPart part, int32_t row)
{
    const Hand *const hand = &self->view.hand;
    if (!self->has_hand || hand_is_pair(hand))
        return self->has_hand && part == CHART_PAIRS &&
               chart_index(part, row) == card_value(hand->cards[0]);
    return part == (points_are_soft(hand->points) ? CHART_SOFT : CHART_HARD) &&
           row == clamp32(hand_total(hand), CHART_ROWS[part].first, CHART_ROWS[part].last);
}

static void draw_part(const ChartScreen *self, Canvas canvas, ChartPart part, int32_t width)
{
    const ChartRows *const rows = &CHART_ROWS[part];
    canvas_text(canvas, 0, LABEL_COLUMNS, TONE_GOLD, _(rows->label));
    for (int32_t row = rows->first; row <= rows->last; row++) {
        const int32_t line = row - rows->first + 2;
        const bool present = is_present_row(self, part, row);
        canvas_right(present ? canvas_on(canvas, TONE_FOCUS) : canvas, line, LABEL_COLUMNS - 1,
                     TONE_TEXT, chart_row_label(part, row).text);
        for (int32_t place = 0; place < VALUE_TEN; place++) {
            const int32_t up = chart_value_at(place);
            const ChartCell cell = self->chart.cells[up][part][chart_index(part, row)];
            const bool marked = present && up == self->view.up;
            const int32_t column = LABEL_COLUMNS + place * width;
            const Canvas box = canvas_patch(canvas, (Rect){line, column, 1, width},
                                            marked ? TONE_FOCUS : paper_of(cell));
            canvas_text(box, 0, (width - 1) / 2, TONE_ON_COLOR, chart_code(cell).label);
            canvas_text(canvas, 1, column + (width - 1) / 2, TONE_TEXT, value_symbol(up));
            if (marked)
                canvas_focus(box, 0, (width - 1) / 2);
        }
    }
}

static void draw(Screen *screen, const Frame *frame)
{
    const ChartScreen *const self = (ChartScreen *)screen;
    const Canvas sheet = canvas_patch(
        frame->board, (Rect){0, 0, frame->board.rows, frame->board.columns}, TONE_PANEL);
    const int32_t width = clamp32(
        (sheet.columns / CHART_PART_COUNT - LABEL_COLUMNS - 1) / VALUE_TEN, NARROWEST_CELL, 5);
    const int32_t part_columns = LABEL_COLUMNS + VALUE_TEN * width + 1;
    const Canvas page =
        canvas_part(sheet, (Rect){(sheet.rows - TALLEST_PART - 3) / 2,
                                  (sheet.columns - CHART_PART_COUNT * part_columns) / 2,
                                  TALLEST_PART + 4, CHART_PART_COUNT * part_columns});
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        draw_part(
            self,
            canvas_part(page, (Rect){0, (int32_t)part * part_columns, TALLEST_PART, part_columns}),
            part, width);
    canvas_wrapped(page, TALLEST_PART + 1, TONE_DIM, chart_legend());
    frame_title(frame, _("Strategy chart"),
                (const char *const[]){decks_text(self->rules.decks).text,
                                      self->rules.hits_soft_17 ? _("dealer hits soft 17")
                                                               : _("dealer stands on 17")},
                2);
    frame_caption(frame, house_rules_within(&self->rules, frame->rail.columns - 2).text);
    frame_say(frame, TONE_TEXT, self->message[0].text, self->message[1].text);
    draw_hint(frame->prompt, ROW_BUTTONS, 0, HINT_ENTER, _("back"));
    draw_way_out(frame, false, _("back"));
}

static void press(Screen *screen, Press press)
{
    if (!key_may_repeat(press.key))
        screen_close(screen);
}

/* Names the move in the marked cell, and another if that one cannot be made. */
static void advise(ChartScreen *self, const CasinoBlackjack *seen)
{
    static const char *const instead[VERB_COUNT] = {[VERB_HIT] = N_("Hit instead."),
                                                    [VERB_STAND] = N_("Stand instead."),
                                                    [VERB_DOUBLE] = N_("Double instead."),
                                                    [VERB_SPLIT] = N_("Split instead."),
                                                    [VERB_SURRENDER] = N_("Surrender instead.")};
    const TableView *const view = &self->view;
    const Verb marked = (Verb)chart_cell(&self->chart, view->up, &view->hand, true).first;
    const bool legal = verbs_have(view->legal, marked) || seen->phase == ROUND_OFFERING_SURRENDER;
    /* Only a refusal for want of chips names an amount. */
    const bool too_dear = casino_blackjack_check(seen, action_by(seen->turn, marked)).limit > 0;
    self->message[legal ? 1 : 0] = phrase(
        legal      ? _("You have %1$s against %2$s: the chart says %3$s.")
        : too_dear ? _("You have %1$s against %2$s: the chart says %3$s, but you cannot afford it.")
                   : _("You have %1$s against %2$s: the chart says %3$s, but you may not now."),
        hand_total_text(&view->hand).text, rank_symbol(view->up), verb_label(marked));
    if (!legal)
        self->message[1] =
            phrase("%s", _(instead[chart_move(&self->chart, view->up, &view->hand, view->legal)]));
}

void open_chart(App *app, const Scene *scene)
{
    static const ScreenKind kind = {.draw = draw, .press = press};
    const CasinoBlackjack *const seen = scene->seen;
    ChartScreen *const self = app_open(app, &kind, sizeof *self);
    Solver *const solver = solver_new();
    self->rules = seen->rules;
    const Counts full = counts_of_decks(seen->rules.decks);
    const double expected = solver_chart(solver, &seen->rules, &full, &self->chart, false).best;
    free(solver);
    self->has_hand = seen->phase == ROUND_DECIDING || seen->phase == ROUND_OFFERING_SURRENDER;
    self->message[0] = phrase(_("With best play: %s"), describe_edge(expected).text);
    self->message[1] =
        phrase(_("Find your hand on the left, and the dealer's card along the top."));
    if (self->has_hand) {
        self->view = casino_blackjack_view(seen);
        advise(self, seen);
    }
}
