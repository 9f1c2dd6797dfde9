/* The strategy chart: for the hand in play, coloured by what has been mastered, or with indexes. */
#include "casino.h"
#include "felt/blackjack/casino_player.h"
#include "felt/blackjack/ranking.h"
#include "learning.h"
#include "tui/kit/page.h"
#include "tui/kit/pixels.h"

#include <stdlib.h>

enum { LABEL_COLUMNS = 4, NARROWEST_CELL = 2, WIDEST_CELL = 6 };
enum { HEAD_ROWS = 2, MOST_ROWS = 12, LEGEND_ROWS = 3 };

typedef struct ChartScreen {
    Screen screen;
    HouseRules rules;
    Chart chart;
    bool has_hand;
    TableView view;
    const Progress *progress; /* If it is coloured by that. */
    Explanation message;
    Bettor bettor;
    int32_t top;
    Ranking *ranking; /* From when the indexes are first shown. */
    bool shows_indexes;
    int32_t rank; /* Of the index that is marked and told. */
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

static Tone paper_of_topic(Topic topic)
{
    return topic.streak >= MASTERING_STREAK ? TONE_WIN
           : topic.streak > 0               ? TONE_PURPLE
           : topic.misses > 0               ? TONE_LOSS
                                            : TONE_PANEL;
}

typedef struct ChartSquare {
    Tone paper;
    const char *label;
} ChartSquare;

/* A sign says what the colour does, where there is none. */
static ChartSquare square_of_mastery(Canvas canvas, const Progress *progress, ChartPlace place,
                                     const char *label)
{
    const Tone paper =
        paper_of_topic(progress_of(progress, TOPIC_HAND, chart_place_key(place).text));
    const char *const sign = paper == TONE_WIN      ? label
                             : paper == TONE_PURPLE ? "+"
                             : paper == TONE_LOSS   ? "!"
                                                    : ".";
    return (ChartSquare){paper, canvas.display->palette.colors > 0 ? label : sign};
}

/* `line` is the row of its label. One that is `height` rows high grows by pixels on both sides. */
static void draw_square(Canvas canvas, Rect line, int32_t height, ChartSquare square)
{
    if (height > 1)
        pixels_fill(
            canvas,
            (Rect){2 * line.row - height + 1, line.column, 2 * height - 1, line.columns - 1},
            square.paper);
    const Canvas box = canvas_patch(
        canvas, (Rect){line.row, line.column, 1, line.columns - (height > 1)}, square.paper);
    canvas_text(box, 0, min32((box.columns - 1) / 2, box.columns - text_width(square.label)),
                square.paper == TONE_PANEL ? TONE_DIM : TONE_ON_COLOR, square.label);
    if (square.paper == TONE_FOCUS)
        canvas_focus(box, 0, (box.columns - 1) / 2);
}

static bool is_in_cell(const RankedIndex *index, ChartPlace place)
{
    return index->play != VERB_INSURE && index->hand.part == place.part &&
           index->hand.row == place.row && index->hand.column == place.column;
}

/* The marked index if it is in this cell, and else the best that is. NULL for none. */
static const RankedIndex *index_in_cell(const ChartScreen *self, ChartPlace place)
{
    const Ranking *const ranking = self->ranking;
    if (ranking->count > 0 && is_in_cell(&ranking->at[self->rank], place))
        return &ranking->at[self->rank];
    for (const RankedIndex *index = ranking->at; index < ranking->at + ranking->count; index++)
        if (is_in_cell(index, place))
            return index;
    return NULL;
}

/* A count too long for the cell gives way to a sign, and is told when it is marked. */
static ChartSquare square_of_index(const ChartScreen *self, ChartPlace place, int32_t width,
                                   const char *label, Phrase *text)
{
    const RankedIndex *const index = index_in_cell(self, place);
    if (index == NULL)
        return (ChartSquare){TONE_PANEL, label};
    *text = phrase("%+d", index->count);
    if (text_width(text->text) > width)
        *text = index->count > 0 ? phrase("%d", index->count) : phrase("*");
    return (ChartSquare){index == &self->ranking->at[self->rank]
                             ? TONE_FOCUS
                             : paper_of((ChartCell){.first = (uint8_t)index->play}),
                         text->text};
}

static bool is_present_row(const ChartScreen *self, ChartPart part, int32_t row)
{
    if (!self->has_hand || self->shows_indexes)
        return false;
    const ChartPlace place = chart_place_of(&self->view.hand, self->view.up);
    return place.part == part && place.row == row;
}

static void draw_part(const ChartScreen *self, Canvas canvas, ChartPart part, int32_t width,
                      int32_t height)
{
    const ChartRows *const rows = &CHART_ROWS[part];
    canvas_text(canvas, 0, LABEL_COLUMNS, TONE_GOLD, _(rows->label));
    for (int32_t row = rows->first; row <= rows->last; row++) {
        const int32_t line = (row - rows->first) * height + HEAD_ROWS + height / 2;
        const bool present = is_present_row(self, part, row);
        canvas_right(present ? canvas_on(canvas, TONE_FOCUS) : canvas, line, LABEL_COLUMNS - 1,
                     TONE_TEXT, chart_row_label(part, row).text);
        for (int32_t place = 0; place < VALUE_TEN; place++) {
            const int32_t up = chart_value_at(place);
            const ChartCell cell = self->chart.cells[up][part][chart_index(part, row)];
            const bool marked = present && up == self->view.up;
            const int32_t column = LABEL_COLUMNS + place * width;
            const char *const label = chart_code(cell).label;
            Phrase count;
            const ChartSquare square =
                self->shows_indexes
                    ? square_of_index(self, (ChartPlace){part, row, place}, width, label, &count)
                : self->progress != NULL
                    ? square_of_mastery(canvas, self->progress, (ChartPlace){part, row, place},
                                        label)
                    : (ChartSquare){marked ? TONE_FOCUS : paper_of(cell), label};
            draw_square(canvas, (Rect){line, column, 1, width}, height, square);
            /* Else a run of Ds has no gaps to read it by. */
            if (!marked && !self->shows_indexes && text_width(square.label) == width)
                canvas_cell(canvas, line, column + width - 1)->ink = TONE_GOLD;
            canvas_text(canvas, 1, column + (width - 1 - (height > 1)) / 2, TONE_TEXT,
                        value_symbol(up));
        }
    }
}

static Explanation explain_index(const Ranking *ranking, int32_t rank)
{
    if (ranking->count == 0)
        return (Explanation){.first = phrase("%s", _("This count changes no play."))};
    return (Explanation){phrase(_("Index %1$d of %2$d earns %3$.3f base bets in 100 rounds."),
                                rank + 1, ranking->count, ranking->at[rank].worth),
                         ranked_index_text(&ranking->at[rank])};
}

static void draw_chart(const ChartScreen *self, Canvas board)
{
    const Canvas sheet = canvas_patch(board, (Rect){0, 0, board.rows, board.columns}, TONE_PANEL);
    const int32_t width =
        clamp32((sheet.columns / CHART_PART_COUNT - LABEL_COLUMNS - 1) / VALUE_TEN, NARROWEST_CELL,
                WIDEST_CELL);
    const int32_t height =
        canvas_is_solid(sheet) && width > NARROWEST_CELL + 1
            ? clamp32((sheet.rows - HEAD_ROWS - LEGEND_ROWS - 1) / MOST_ROWS, 1, width / 2)
            : 1;
    const int32_t part_rows = HEAD_ROWS + MOST_ROWS * height;
    const int32_t part_columns = LABEL_COLUMNS + VALUE_TEN * width + 1;
    const Canvas page =
        canvas_part(sheet, (Rect){(sheet.rows - part_rows - LEGEND_ROWS) / 2,
                                  (sheet.columns - CHART_PART_COUNT * part_columns) / 2,
                                  part_rows + LEGEND_ROWS + 1, CHART_PART_COUNT * part_columns});
    for (ChartPart part = 0; part < CHART_PART_COUNT; part++)
        draw_part(
            self,
            canvas_part(page, (Rect){0, (int32_t)part * part_columns, part_rows + 1, part_columns}),
            part, width, height);
    canvas_wrapped(page, part_rows + 1, TONE_DIM,
                   self->shows_indexes
                       ? _("A number is the count at which that hand's play changes. These are the "
                           "indexes that earn most, and the arrows go through them in that order.")
                       : chart_legend());
}

static void draw(Screen *screen, const Frame *frame)
{
    const ChartScreen *const self = (ChartScreen *)screen;
    const Explanation message =
        self->shows_indexes ? explain_index(self->ranking, self->rank) : self->message;
    draw_chart(self, frame->board);
    page_draw(
        &(PageFrame){
            .title = _("Strategy chart"),
            .facts = {decks_text(self->rules.decks).text, self->rules.hits_soft_17
                                                              ? _("dealer hits soft 17")
                                                              : _("dealer stands on 17")},
            .caption = house_rules_within(&self->rules, frame->rail.columns - 2).text,
            .text = message.first.text,
            .question = message.second.text,
            .hints = {{HINT_ENTER, _("back")},
                      {HINT_LEFT_RIGHT, self->shows_indexes ? _("next index") : _("indexes")}}},
        frame);
}

static void show_indexes(ChartScreen *self)
{
    if (self->ranking == NULL)
        self->ranking = ranking_new(&self->rules, &self->bettor, self->top);
    self->shows_indexes = true;
    self->rank = 0;
}

/* The plain chart comes before the first index, and after the last. */
static void step_index(ChartScreen *self, int32_t step)
{
    if (self->shows_indexes) {
        self->rank += step;
        self->shows_indexes = self->rank >= 0 && self->rank < self->ranking->count;
    } else {
        show_indexes(self);
    }
}

static void press(Screen *screen, Press press)
{
    if (key_horizontal(press.key) != 0)
        step_index((ChartScreen *)screen, key_horizontal(press.key));
    else if (!key_may_repeat(press.key))
        screen_close(screen);
}

static void close_chart(Screen *screen)
{
    free(((ChartScreen *)screen)->ranking);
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
    const Phrase says = phrase(
        legal      ? _("You have %1$s against %2$s: the chart says %3$s.")
        : too_dear ? _("You have %1$s against %2$s: the chart says %3$s, but you cannot afford it.")
                   : _("You have %1$s against %2$s: the chart says %3$s, but you may not now."),
        hand_total_text(&view->hand).text, rank_symbol(view->up), verb_label(marked));
    if (legal) {
        self->message.second = says;
        return;
    }
    const Verb move = chart_move(&self->chart, view->up, &view->hand, view->legal);
    self->message = (Explanation){says, phrase("%s", _(instead[move]))};
}

static ChartScreen *open_for_table(App *app, const Setup *setup)
{
    static const ScreenKind kind = {.draw = draw, .press = press, .close = close_chart};
    ChartScreen *const self = app_open(app, &kind, sizeof *self);
    Solver *const solver = solver_new();
    const HouseRules *const rules = &self->rules;
    self->rules = casino_blackjack_rules(setup);
    self->bettor = bettor_of(setup, setup->minimum);
    self->top = blackjack_options(&setup->own).counting.top;
    if (self->top == 0)
        self->top = USUAL_TOP;
    const Counts full = counts_of_decks(rules->decks);
    const double expected = solver_chart(solver, rules, &full, &self->chart, false).best;
    free(solver);
    self->message.first = phrase(_("With best play: %s"), describe_edge(expected).text);
    self->message.second =
        phrase(_("Find your hand on the left, and the dealer's card along the top."));
    return self;
}

void open_chart(App *app, const Scene *scene)
{
    const CasinoBlackjack *const seen = scene->seen;
    ChartScreen *const self = open_for_table(app, scene->setup);
    self->has_hand = seen->phase == ROUND_DECIDING || seen->phase == ROUND_OFFERING_SURRENDER;
    if (self->has_hand) {
        self->view = casino_blackjack_view(seen);
        advise(self, seen);
    }
}

void open_index_chart(App *app, const Setup *setup)
{
    show_indexes(open_for_table(app, setup));
}

void open_mastery_chart(App *app, const Setup *setup, const Progress *progress)
{
    const Mastery mastery = progress_mastery(progress);
    ChartScreen *const self = open_for_table(app, setup);
    self->progress = progress;
    self->message.first =
        phrase(_("You have mastered %1$d of %2$d hands, by two right answers running."),
               mastery.mastered, mastery.hands);
    self->message.second = phrase(
        "%s", app->display.palette.colors > 0
                  ? _("Blue is mastered, purple right once, red missed, and grey not yet asked.")
                  : _("A letter is mastered, + right once, ! missed, and a dot not yet asked."));
}
