/* The Counting page: the best ramp for some rules, a count and a spread, and what it is worth. */
#include "felt/blackjack/ranking.h"
#include "felt/blackjack/worth.h"
#include "felt/sim/study.h"
#include "learning.h"
#include "tui/kit/form.h"
#include "tui/table/drill.h"

#include <math.h>
#include <string.h>

/* The house rules that a simulation takes come after these. */
static const char *const FIRST_ROWS[] = {"counting", "spread", "top",        "bankroll",
                                         "min",      "rules",  "penetration"};
enum { ROW_SPREAD = 1, ROW_INDEXES = 2, ROW_BANKROLL = 3 };

enum { STUDIED_ROUNDS = 300000000, FIGURE_ROWS = 7, WIDEST_ANSWER = 56 };

typedef struct CountingPage {
    Form form;
    const View *view;
    TableStarter *start;
    Options options;
    Study *study;
    StudyStage stage;
    Worth worth;
    Phrase failure;
} CountingPage;

/* NULL past the last. */
static const Option *option_in_row(int32_t index)
{
    const Game *const game = &CASINO_BLACKJACK_GAME;
    if (index < COUNT_OF(FIRST_ROWS))
        return options_find(FIRST_ROWS[index], USE_SIM, game);
    index -= COUNT_OF(FIRST_ROWS);
    for (const Option *rule = game->options->at; rule < game->options->at + game->options->count;
         rule++)
        if (rule->is_rule && option_applies(rule, USE_SIM, game) &&
            !word_in(rule->name, "counting penetration") && index-- == 0)
            return rule;
    return NULL;
}

static void set(Options *options, const char *name, const char *value)
{
    options_assign(options, name, value, USE_SIM, &CASINO_BLACKJACK_GAME, "", &(Phrase){0});
}

static Counting counting_asked(const CountingPage *self)
{
    return blackjack_options(&self->options.own[registry_index(self->view->game)]).counting;
}

static FormRow row(const Form *form, int32_t index)
{
    const CountingPage *const self = (const CountingPage *)form;
    const Counting counting = counting_asked(self);
    if (index == ROW_SPREAD)
        return (FormRow){phrase("%s", _("Spread")), spread_write(&counting.spread),
                         phrase("%s", _("The least and the most that you bet, in minimum bets. "
                                        "From 0, you sit out the bad counts.")),
                         true, true};
    if (index != ROW_INDEXES) {
        FormRow usual = option_row(option_in_row(index), &self->options);
        if (index == ROW_BANKROLL)
            usual.help =
                phrase("%s", _("Ruin is ever losing all of this. N0 is how long it takes for the "
                               "win to equal its swing, and a higher SCORE is a better game."));
        return usual;
    }
    return (FormRow){
        phrase("%s", _("Indexes")),
        counting.top > 0 ? phrase(_("the best %d"), counting.top)
                         : phrase("%s", counting.indexes ? _("all") : C_("indexes", "none")),
        phrase("%s",
               _("The plays that change with the count. The best few earn most of what all do.")),
        true, false};
}

/* The last answer stays in view, dimmed, until the next has begun. */
static void ask(CountingPage *self)
{
    study_ask(self->study, self->view->game, &self->options);
    self->stage = STUDY_PREPARES;
}

static void step_indexes(CountingPage *self, int32_t by)
{
    enum { NONE, BEST, ALL, CHOICE_COUNT };
    const Counting counting = counting_asked(self);
    const int32_t next = ring_step(counting.top > 0   ? BEST
                                   : counting.indexes ? ALL
                                                      : NONE,
                                   by, CHOICE_COUNT);
    set(&self->options, "indexes", next == NONE ? "no" : "yes");
    set(&self->options, "top", next == BEST ? phrase("%d", USUAL_TOP).text : "all");
}

static void step(Form *form, int32_t index, int32_t by)
{
    CountingPage *const self = (CountingPage *)form;
    if (index == ROW_INDEXES)
        step_indexes(self, by);
    else
        option_step(option_in_row(index), by, &self->options);
    ask(self);
}

static bool enter(Form *form, int32_t index, const char *text)
{
    CountingPage *const self = (CountingPage *)form;
    if (!option_read(option_in_row(index), text, &self->options, &form->note))
        return false;
    ask(self);
    return true;
}

/* With the ramp that has been found, and the seed that felt was started with. */
static bool options_to_play(const CountingPage *self, Options *options, Phrase *error)
{
    const Setup *const first = &self->form.screen.app->options.setup;
    if (self->stage == STUDY_PREPARES || self->stage == STUDY_HAS_FAILED)
        return fail_with(error, "%s", _("There is no ramp yet."));
    *options = self->options;
    options->setup.seed = first->seed;
    options->setup.has_seed = first->has_seed;
    set(options, "ramp", ramp_write(&self->worth.bettor.ramp).text);
    return true;
}

/* The coach is what tells the ramp's bet, so it is turned on. */
static bool start_table(void *context, App *app, const Game *game, const char *name, Phrase *error)
{
    (void)name;
    const CountingPage *const self = context;
    Options options;
    if (!options_to_play(self, &options, error))
        return false;
    if (app->options.preferences.coach == COACH_OFF)
        app->options.preferences.coach = COACH_ALWAYS;
    return self->start(app, game, &options, error);
}

static void go_to_table(Form *form)
{
    start_table(form, form->screen.app, ((CountingPage *)form)->view->game, NULL, &form->note);
}

static void go_to_drill(Form *form)
{
    CountingPage *const self = (CountingPage *)form;
    Options options;
    Drill *const drill =
        options_to_play(self, &options, &form->note)
            ? drill_open(counting_asked(self).indexes ? &INDEX_DRILL : &COUNT_DRILL, &options,
                         &form->note)
            : NULL;
    if (drill != NULL)
        open_drill(form->screen.app, self->view, drill,
                   (TableOpener){.open = start_table, .context = self});
}

static int64_t wake(Screen *screen, int64_t now)
{
    CountingPage *const self = (CountingPage *)screen;
    if (self->stage < STUDY_IS_DONE)
        self->stage = study_look(self->study, &self->worth, &self->failure);
    return study_next_look(self->stage, now, NEVER);
}

static void draw_step(const Bettor *bettor, int32_t step, Canvas line, bool is_alone, Tone ink)
{
    enum { LABEL_COLUMNS = 12, BET_COLUMNS = 8 };
    const Ramp *const ramp = &bettor->ramp;
    const Money bet = bettor_bet(bettor, ramp->counts[step]);
    const Money most = bettor_bet(bettor, INT32_MAX);
    const int32_t end = is_alone ? LABEL_COLUMNS + BET_COLUMNS : line.columns - 2;
    canvas_text(line, 0, 0, TONE_DIM,
                is_alone ? ramp_step_text(ramp, step).text
                         : phrase("%+d", ramp->counts[step]).text);
    canvas_right(line, 0, end, ink,
                 bet > 0 ? money_within(bet, false, BET_COLUMNS - 2).text : _("sit out"));
    if (is_alone && bet > 0)
        draw_bar(line, 0, end + 1, line.columns - end - 1, (double)bet / (double)most,
                 ink == TONE_DIM ? ink : TONE_GOLD);
}

/* A long ramp goes into columns, and loses its bars. */
static void draw_ramp(const Bettor *bettor, Canvas canvas, Tone ink)
{
    const int32_t steps = bettor->ramp.length;
    const int32_t columns = (steps - 1) / canvas.rows + 1;
    const int32_t rows = (steps - 1) / columns + 1;
    const int32_t width = (canvas.columns + (columns > 1 ? 2 : 0)) / columns;
    for (int32_t step = 0; step < steps; step++)
        draw_step(bettor, step,
                  canvas_part(canvas, (Rect){step % rows, step / rows * width, 1, width}),
                  columns == 1, ink);
}

static void draw_range(Panel *panel, Tone ink, const char *label, const Phrase *low,
                       const Phrase *high)
{
    panel_row(panel, TONE_DIM, label, ink,
              strcmp(low->text, high->text) == 0
                  ? low->text
                  : phrase(_("%1$s to %2$s"), low->text, high->text).text);
}

static Phrase risk_text(double risk)
{
    return risk < 0.01 ? phrase("<1%%") : phrase("%.0f%%", 100 * risk);
}

static void draw_long_run(const Worth *worth, Panel *panel, Tone ink, int32_t pace)
{
    enum { MONEY_COLUMNS = 8 };
    const LongRun ends[] = {worth->best, worth->worst};
    Phrase scores[2];
    Phrase hours[2];
    Phrase risks[2];
    for (int32_t i = 0; i < COUNT_OF(ends); i++) {
        scores[i] = phrase("%.1f", ends[i].score);
        hours[i] = grouped(roughly(ends[i].n0 / pace));
        risks[i] = risk_text(ends[i].risk_of_ruin);
    }
    draw_range(panel, ink, _("Risk of ruin"), &risks[0], &risks[1]);
    panel_row(panel, TONE_DIM, _("For 5% risk"), ink,
              phrase(_("up to %s"),
                     money_within(roughly(worth->worst.bankroll_needed), false, MONEY_COLUMNS).text)
                  .text);
    draw_range(panel, ink, "SCORE", &scores[1], &scores[0]);
    draw_range(panel, ink, _("N0, hours"), &hours[0], &hours[1]);
}

static void draw_figures(const CountingPage *self, Panel *panel, Tone ink)
{
    const Worth *const worth = &self->worth;
    const int32_t pace = self->view->game->simulation->rounds_an_hour;
    const Estimate hour = estimate_scaled(worth->mean, (double)worth->bettor.base * pace);
    const Conclusion shown = estimate_conclusion(worth->mean);
    panel_heading(panel, _("What it is worth"));
    panel_row(panel, TONE_DIM, _("An hour"),
              ink == TONE_DIM || shown == SHOWS_NEITHER ? ink
              : shown == SHOWS_GAIN                     ? TONE_GOOD
                                                        : TONE_BAD,
              phrase("%s %s", gain_cell(hour).text, margin_cell(hour).text).text);
    panel_row(panel, TONE_DIM, _("Its swing"), ink,
              phrase("±%s", money_text(roughly(worth->deviation.value * sqrt(pace) *
                                               (double)worth->bettor.base))
                                .text)
                  .text);
    if (shown == SHOWS_GAIN)
        draw_long_run(worth, panel, ink, pace);
    else
        panel_text(panel, ink,
                   shown == SHOWS_LOSS
                       ? _("Even the best ramp loses here, and ruin is certain in the end.")
                       : _("These rounds do not show whether it wins."));
}

static void draw_answer(const CountingPage *self, Canvas side)
{
    const int32_t wanted = max32(self->worth.bettor.ramp.length, FIGURE_ROWS) + FIGURE_ROWS + 4;
    const int32_t rows = min32(side.rows, wanted);
    const Canvas sheet = draw_sheet(
        side, (Rect){(side.rows - rows) / 2, 0, rows, min32(side.columns + 1, WIDEST_ANSWER)});
    Panel panel = {canvas_part(sheet, (Rect){0, 1, sheet.rows, sheet.columns - 2}), 0};
    const Tone ink = self->stage == STUDY_PREPARES ? TONE_DIM : TONE_STRONG;
    if (self->stage == STUDY_HAS_FAILED) {
        panel_text(&panel, TONE_BAD, self->failure.text);
    } else if (self->worth.rounds > 0) {
        const int32_t ramp_rows = sheet.rows - FIGURE_ROWS - 1;
        panel_heading(&panel, _("Bet at each count"));
        draw_ramp(&self->worth.bettor,
                  canvas_part(panel.canvas, (Rect){panel.row, 0, ramp_rows, panel.canvas.columns}),
                  ink);
        panel = (Panel){canvas_part(panel.canvas, (Rect){sheet.rows - FIGURE_ROWS, 0, FIGURE_ROWS,
                                                         panel.canvas.columns}),
                        0};
        draw_figures(self, &panel, ink);
    }
}

static void draw(Screen *screen, const Frame *frame)
{
    CountingPage *const self = (CountingPage *)screen;
    const Phrase rounds = grouped(roughly(fmax(self->worth.rounds, 1)));
    const Phrase caption =
        self->stage == STUDY_PREPARES ? phrase("%s", _("Working out the plays…"))
        : self->stage == STUDY_HAS_FAILED
            ? phrase_empty()
            : phrase(self->stage == STUDY_GROWS ? _("%s rounds so far, and sharpening…")
                                                : _("From %s rounds"),
                     rounds.text);
    draw_answer(self, form_draw(&self->form, frame, _(COUNTING_PAGE.title), caption.text));
}

static void close_page(Screen *screen)
{
    study_close(((CountingPage *)screen)->study);
}

static void open_page(App *app, const View *view, const Options *options, TableStarter *start)
{
    static const ScreenKind kind = {
        .draw = draw, .press = form_press, .wake = wake, .close = close_page};
    static const FormKind form_kind = {row,
                                       step,
                                       enter,
                                       {{N_("To the table"), N_("play this ramp"), go_to_table},
                                        {N_("To the drill"), N_("practise"), go_to_drill}}};
    CountingPage *const self = app_open(app, &kind, sizeof *self);
    int32_t rows = 0;
    while (option_in_row(rows) != NULL)
        rows++;
    form_begin(&self->form, &form_kind, rows);
    self->view = view;
    self->start = start;
    self->options = *options;
    self->options.plan.rounds = STUDIED_ROUNDS;
    self->study = study_open(worth_of_spread, sizeof(Worth));
    set(&self->options, "ramp", "off");
    set(&self->options, "spread", "1-12");
    set(&self->options, "risk", "5");
    ask(self);
}

const LearnPage COUNTING_PAGE = {
    N_("Counting"),
    N_("Choose rules, a count and a spread. See what to bet, what it earns and what it risks."),
    open_page};
