/* Trying betting systems out: each change starts a new study, on a thread of its own. */
#include "felt/options/scripts.h"
#include "felt/sim/study.h"
#include "screens.h"
#include "tui/table/listing.h"

#include <stdlib.h>

/* The rows above the list of systems. */
typedef enum VisitRow { ROW_GAME, ROW_BANKROLL, ROW_HOURS, VISIT_ROWS } VisitRow;

enum { STUDIED_VISITS = 200000 };

typedef struct SystemsScreen {
    Screen screen;
    TableOffers *offers;
    const Game *game;
    int32_t game_index; /* Among those that have systems. */
    Options options;    /* Of the table, as the lobby would open it. */
    int32_t hours;
    ScriptList scripts;
    Systems ticked;
    List list;       /* The VisitRows, and then the systems. */
    Listing listing; /* Of the system in focus. */
    bool shows_text;
    Study *study;
    StudyStage stage;
    Forecast forecast;
    Phrase failure;
    Phrase note;
} SystemsScreen;

enum { USUAL_HOURS = 2, MOST_HOURS = 12 };

/* Its place among the ticked, or -1. */
static int32_t tick_of(const SystemsScreen *self, const Script *script)
{
    for (int32_t i = 0; i < self->ticked.count; i++)
        if (self->ticked.at[i] == script)
            return i;
    return -1;
}

static void study_afresh(SystemsScreen *self)
{
    SimPlan *const plan = &self->options.plan;
    *plan = (SimPlan){.rounds = (int64_t)self->hours * self->game->simulation->rounds_an_hour,
                      .trips = STUDIED_VISITS,
                      .systems = self->ticked};
    if (tick_of(self, self->listing.script) < 0)
        plan->systems.at[plan->systems.count++] = self->listing.script;
    study_ask(self->study, self->game, &self->options);
    self->stage = STUDY_PREPARES;
}

static int64_t wake(Screen *screen, int64_t now)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    if (self->stage < STUDY_IS_DONE)
        self->stage = study_look(self->study, &self->forecast, &self->failure);
    return study_next_look(self->stage, now, NEVER);
}

static void follow_highlight(SystemsScreen *self)
{
    const int32_t index = self->list.chosen - VISIT_ROWS;
    if (index < 0 || self->scripts.at[index] == self->listing.script)
        return;
    self->listing = (Listing){.script = self->scripts.at[index]};
    study_afresh(self);
}

static void turn_to_game(SystemsScreen *self, int32_t index)
{
    Buffer problems = {0};
    self->game_index = registry_with_systems_at(index) != NULL ? index : 0;
    self->game = registry_with_systems_at(self->game_index);
    self->options = offers_find(self->offers, (TableKey){self->game, MODE_USUAL})->options;
    free(self->scripts.at);
    self->scripts = scripts_list(self->screen.app->options.scripts, self->game, &problems);
    self->note = first_problem(buffer_text(&problems));
    buffer_free(&problems);
    self->list.count = VISIT_ROWS + self->scripts.count;
    self->ticked.count = 0;
    self->forecast.visits = 0;
    self->listing = (Listing){.script = self->scripts.at[0]};
    study_afresh(self);
}

static void step(SystemsScreen *self, int32_t by)
{
    if (self->list.chosen == ROW_GAME) {
        turn_to_game(self, self->game_index + 1);
        return;
    }
    if (self->list.chosen == ROW_HOURS)
        self->hours = 1 + ring_step(self->hours - 1, by, MOST_HOURS);
    else
        option_step(options_find("bankroll", USE_PLAY, self->game), by, &self->options);
    study_afresh(self);
}

static void tick(SystemsScreen *self)
{
    Systems *const ticked = &self->ticked;
    const int32_t place = tick_of(self, self->listing.script);
    if (place >= 0) {
        ticked->at[place] = ticked->at[--ticked->count];
        study_afresh(self);
    } else if (ticked->count < MOST_TICKED) {
        ticked->at[ticked->count++] = self->listing.script;
    } else {
        self->note = phrase(_("%d can be kept beside the one in focus: let one of them go first."),
                            MOST_TICKED);
    }
}

static void go_to_table(SystemsScreen *self)
{
    App *const app = self->screen.app;
    Options options = self->options;
    const bool has_person = seats_count_people(&options.setup.seats) > 0;
    options.plan = (SimPlan){0};
    options.setup.seed = app->options.setup.seed;
    options.setup.has_seed = app->options.setup.has_seed;
    if (!has_person)
        *options_systems(&options, self->game) = (Systems){{self->listing.script}, 1};
    if (!open_new_table(app, self->offers, self->game, &options, NULL, &self->note))
        return;
    if (has_person)
        table_hand_over(app->top, self->listing.script);
    screen_close(&self->screen);
}

/* The rules follow the results, a page at a time, and the results come round again. */
static void turn_page(SystemsScreen *self, int32_t way)
{
    if (self->shows_text && scroll_page(&self->listing.view, way))
        return;
    self->shows_text = !self->shows_text;
    self->listing.view.first = 0;
}

static void press(Screen *screen, Press press)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    const Key key = press.key;
    const ListEvent event = list_press(&self->list, press);
    self->note = phrase_empty();
    follow_highlight(self);
    if (pressed_back(screen, press))
        screen_close(screen);
    else if (self->list.chosen < VISIT_ROWS && (key_horizontal(key) != 0 || event == LIST_PICKED))
        step(self, key == KEY_IS_LEFT ? -1 : 1);
    else if (key_horizontal(key) != 0)
        turn_page(self, key_horizontal(key));
    else if (key == ' ')
        tick(self);
    else if (event == LIST_PICKED)
        go_to_table(self);
    else if (!key_may_repeat(key) && key != KEY_IS_CLICK)
        self->note = phrase(_("Choose a system, or press Esc to go back."));
}

/* Drawing. */

enum { LIST_COLUMNS = 27, WIDEST_PAGE = 170, VALUE_COLUMNS = 12 };

static void draw_visit_row(const SystemsScreen *self, Canvas list, VisitRow row)
{
    const Canvas item =
        draw_item(list, (int32_t)row, self->list.chosen == (int32_t)row, (int32_t)row);
    const int32_t columns = row == ROW_GAME ? item.columns : VALUE_COLUMNS;
    const Canvas box = canvas_part(item, (Rect){0, item.columns - columns, 1, columns});
    const Phrase value = row == ROW_GAME ? phrase("%s", _(self->game->title))
                         : row == ROW_BANKROLL
                             ? money_within(self->options.setup.bankroll, false, VALUE_COLUMNS - 4)
                             : phrase(PLURAL("%d hour", "%d hours", self->hours), self->hours);
    if (row != ROW_GAME)
        canvas_text(item, 0, 0, TONE_TEXT, row == ROW_BANKROLL ? _("Bankroll") : _("Visit"));
    canvas_centred(box, 0, TONE_STRONG, value.text);
    draw_steppers(box, (int32_t)row);
}

static void draw_system(const void *owner, int32_t index, Canvas line)
{
    const SystemsScreen *const self = owner;
    const Script *const script = self->scripts.at[index - VISIT_ROWS];
    const int32_t tick = tick_of(self, script);
    canvas_text(line, 0, 0, tick >= 0 ? tone_of_seat(tick) : TONE_DIM, tick >= 0 ? "●" : "○");
    canvas_target_key(canvas_part(line, (Rect){0, 0, 1, 2}), index, ' ');
    canvas_text(line, 0, 2, TONE_TEXT, text_clipped(script->name, line.columns - 2).text);
}

static void draw_list(SystemsScreen *self, Canvas sheet)
{
    List *const list = &self->list;
    const int32_t top = VISIT_ROWS + 1;
    for (VisitRow row = 0; row < VISIT_ROWS; row++)
        draw_visit_row(self, sheet, row);
    list_draw(list, canvas_part(sheet, (Rect){top, 0, sheet.rows - top, sheet.columns}),
              &(ListRows){.draw = draw_system}, self);
    canvas_repeat(sheet, (Rect){VISIT_ROWS, 1, 1, sheet.columns - 2}, TONE_LINE, L'─');
    if (list->shown < self->scripts.count)
        canvas_right(sheet, VISIT_ROWS, sheet.columns - 2, TONE_DIM,
                     phrase(" %s%s ", list_rows_above(list) > 0 ? "↑" : "",
                            list_rows_below(list) > 0 ? "↓" : "")
                         .text);
}

static Phrase progress_text(const SystemsScreen *self)
{
    const Forecast *const forecast = &self->forecast;
    if (self->stage == STUDY_HAS_FAILED)
        return phrase_empty();
    if (self->stage == STUDY_PREPARES)
        return phrase("%s %.0f%%", _("Working out the steps…"),
                      100 * study_share_prepared(self->study));
    return phrase(game_has(self->game, TRAIT_DICE)
                      ? _("%1$s visits of %2$s rolls, on the same dice · base bet %3$s")
                      : _("%1$s visits of %2$s rounds, on the same cards · base bet %3$s"),
                  grouped(forecast->visits).text, grouped(forecast->length).text,
                  money_text(self->options.setup.minimum).text);
}

static void draw(Screen *screen, const Frame *frame)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    const Sheets sheets = draw_sheets(page_body(frame, WIDEST_PAGE), LIST_COLUMNS);
    const Canvas inside =
        canvas_part(sheets.detail, (Rect){0, 1, sheets.detail.rows, sheets.detail.columns - 2});
    draw_list(self, sheets.list);
    const bool scrolls = self->shows_text && draw_listing(&self->listing, sheets.detail);
    if (!self->shows_text && self->stage == STUDY_HAS_FAILED)
        canvas_wrapped(inside, 1, TONE_BAD, self->failure.text);
    else if (!self->shows_text && self->forecast.visits > 0)
        draw_forecast(&self->forecast, self->listing.script, inside);
    const bool on_system = self->list.chosen >= VISIT_ROWS;
    const char *const space = tick_of(self, self->listing.script) >= 0 ? _("let go") : _("compare");
    const char *const turn = scrolls            ? _("scroll")
                             : self->shows_text ? _("results")
                                                : _("its rules");
    page_draw(
        &(PageFrame){.title = _("Betting systems"),
                     .caption = scrolls
                                    ? _("The results come again after the last page of the rules")
                                    : progress_text(self).text,
                     .text = script_summary(self->listing.script).text,
                     .error = self->note.text,
                     .hints = {{HINT_UP_DOWN, _("choose")},
                               {HINT_SPACE, on_system ? space : NULL},
                               {HINT_LEFT_RIGHT, on_system ? turn : _("change")},
                               {HINT_ENTER, on_system ? _("play it") : NULL}}},
        frame);
}

static void close_systems(Screen *screen)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    study_close(self->study);
    free(self->scripts.at);
}

void open_systems(App *app, TableOffers *offers)
{
    static const ScreenKind kind = {
        .draw = draw, .press = press, .wake = wake, .close = close_systems};
    SystemsScreen *const self = app_open(app, &kind, sizeof *self);
    self->offers = offers;
    self->study = study_open(NULL, sizeof(Forecast));
    self->hours = USUAL_HOURS;
    self->list = (List){.chosen = VISIT_ROWS, .fixed_top = VISIT_ROWS, .previews = true};
    turn_to_game(self, 0);
}
