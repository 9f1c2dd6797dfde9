/* Starting a game: the form for its seats, rules and seed, and the opening of its table. */
#include "felt/base/name.h"
#include "felt/base/worker.h"
#include "option_rows.h"
#include "screens.h"
#include "seating.h"
#include "tour/tour.h"

#include <string.h>

typedef struct SetUp {
    Form form;
    TableOffers *offers;
    TableOffer *offer; /* NULL for a change at the table. */
    const Game *game;
    MatchOptions match;
    Options *options;
    Seating seating;
    Screen *table;   /* The one that the new game replaces, or NULL. */
    Options changed; /* What `options` points to, if there is such a table. */
    Worker *worker;  /* Works out the edge, at a table whose rules change it. */
    Phrase edge;
    bool edge_is_stale;
} SetUp;

/* NULL for a seat's row. */
static const Option *rule_at(const SetUp *self, int32_t index)
{
    const int32_t seats = self->game->max_seats;
    return index < seats ? NULL : option_of_row(self->game, index - seats);
}

static bool is_match(const SetUp *self, const Option *option)
{
    return self->match.first_to != NULL && option == self->match.rounds;
}

static FormRow seat_row(const Seating *seating, int32_t seat)
{
    return (FormRow){
        .label = phrase(_("Seat %d"), seat + 1),
        .value = seating_label(seating, seat),
        .help = phrase("%s",
                       seating->known_count > 0
                           ? _("Type a name, or seat a known player or the computer with ← and →.")
                           : _("Type a name to seat a person, or seat the computer with ← and →.")),
        .steps = true,
        .typed = true,
    };
}

static FormRow row(const Form *form, int32_t index)
{
    const SetUp *const self = (const SetUp *)form;
    const Option *const option = rule_at(self, index);
    if (option == NULL)
        return seat_row(&self->seating, index);
    return is_match(self, option) ? match_row(self->match, self->options)
                                  : option_row(option, self->options);
}

static bool store_seats(SetUp *self)
{
    const int32_t before = self->options->setup.seats.count;
    if (!seating_seats(&self->seating, &self->options->setup.seats, &self->form.note))
        return false;
    if (self->offer != NULL)
        offers_fit_match(self->offers, self->offer, before);
    return true;
}

static void step(Form *form, int32_t index, int32_t by)
{
    SetUp *const self = (SetUp *)form;
    const Option *const option = rule_at(self, index);
    if (option == NULL) {
        seating_step(&self->seating, index, by, true);
        store_seats(self);
    } else if (is_match(self, option)) {
        match_row_step(self->match, by, self->options);
    } else {
        option_step(option, by, self->options);
    }
}

static bool enter_name(SetUp *self, int32_t seat, const char *text)
{
    if (name_is(text, "") && seat < self->game->min_seats)
        return fail_with(&self->form.note, _("This seat needs a name."));
    return seating_put(&self->seating, seat, text, &self->form.note) && store_seats(self);
}

static bool enter(Form *form, int32_t index, const char *text)
{
    SetUp *const self = (SetUp *)form;
    const Option *const option = rule_at(self, index);
    if (strcmp(text, row(form, index).value.text) == 0)
        return true;
    if (option == NULL)
        return enter_name(self, index, text);
    if (is_match(self, option))
        return match_row_read(self->match, text, self->options, &form->note);
    const bool no_seed = option->kind == OPTION_SEED && text[0] == '\0';
    return option_read(option, no_seed ? "random" : text, self->options, &form->note);
}

static void submit(Form *form)
{
    SetUp *const self = (SetUp *)form;
    if (store_seats(self) && open_new_table(form->screen.app, self->offers, self->game,
                                            self->options, self->table, &form->note))
        screen_close(&form->screen);
}

static Phrase work_out_edge(void *context, const void *rules)
{
    const Setup setup = {.rules = *(const RuleValues *)rules};
    return phrase(_("With best play: %s"),
                  describe_edge(((const SetUp *)context)->game->coach.expected_gain(&setup)).text);
}

static int64_t wake(Screen *screen, int64_t now)
{
    SetUp *const self = (SetUp *)screen;
    if (self->game->coach.expected_gain == NULL)
        return NEVER;
    if (self->worker == NULL)
        self->worker = worker_open(work_out_edge, self, sizeof(RuleValues));
    const Phrase *const edge =
        worker_ask(self->worker, &self->options->rules[registry_index(self->game)]);
    self->edge_is_stale = edge == NULL;
    if (edge != NULL)
        self->edge = *edge;
    return edge != NULL ? NEVER : now + ASK_AGAIN_MS;
}

static void close_form(Screen *screen)
{
    worker_close(((SetUp *)screen)->worker);
}

static void draw(Screen *screen, const Frame *frame)
{
    SetUp *const self = (SetUp *)screen;
    const View *const view = view_of(self->game);
    const Phrase title =
        phrase(_("%s · Set-up"), table_title(self->game, game_has(self->game, TRAIT_TOURNAMENT) &&
                                                             self->options->setup.tournament > 0)
                                     .text);
    draw_poster(
        form_draw(&self->form, frame, title.text, self->edge_is_stale ? "…" : self->edge.text),
        view,
        self->table != NULL   ? _("Play starts a new game. Back returns to the table as it is.")
        : view->blurb != NULL ? _(view->blurb)
                              : "");
}

static SetUp *open_form(App *app, TableOffers *offers, const Game *game, const Seats *seats)
{
    static const ScreenKind kind = {
        .draw = draw, .press = form_press, .wake = wake, .close = close_form};
    static const FormKind form_kind = {
        row, step, enter, {{N_("Play"), N_("play"), submit}, {N_("Back"), N_("back"), form_close}}};
    SetUp *const self = app_open(app, &kind, sizeof *self);
    form_begin(&self->form, &form_kind, game->max_seats + option_row_count(game));
    self->offers = offers;
    self->game = game;
    self->match = match_options(game);
    seating_begin(&self->seating, game, seats);
    if (offers != NULL && offers_named_group(offers) != NULL)
        seating_know(&self->seating, offers_named_group(offers));
    return self;
}

void open_set_up(App *app, TableOffers *offers, TableOffer *offer)
{
    SetUp *const self = open_form(app, offers, offer->key.game, &offer->options.setup.seats);
    self->offer = offer;
    self->options = &offer->options;
}

static void change_set_up(void *offers, Screen *table, const Game *game, const Setup *setup)
{
    SetUp *const self = open_form(table->app, offers, game, &setup->seats);
    self->table = table;
    self->options = &self->changed;
    self->changed = table->app->options;
    options_adopt(&self->changed, game, setup);
    /* These were for the first game alone. */
    self->changed.setup.has_seed = false;
    self->changed.setup.cards.count = self->changed.setup.dice.count = 0;
    self->changed.save_file[0] = '\0';
    /* The same people are the likeliest to stay, so the highlight starts on the first rule. */
    self->form.list.chosen = game->max_seats;
}

void open_session(App *app, TableOffers *offers, Session *session, bool to_watch)
{
    const View *const view = view_of(session_game(session));
    if (to_watch)
        open_replay(app, view, session);
    else if (!open_tour_game(app, session) && !open_daily_game(app, session))
        open_table(app, view, session, (SetUpChanger){change_set_up, offers});
}

bool open_new_table(App *app, TableOffers *offers, const Game *game, const Options *options,
                    Screen *replaced, Phrase *error)
{
    Options settled = *options;
    settled.preferences = app->options.preferences;
    settled.save = app->options.save;
    if (!options_settle(&settled, game, error))
        return false;
    /* First, so that the new table finds the old one's results in the record. */
    if (replaced != NULL)
        app_close_covered(replaced);
    Session *const session = session_start(game, &settled, true, error);
    if (session == NULL)
        return false;
    if (offers != NULL)
        offers_note_game(offers, game, options);
    open_session(app, offers, session, false);
    return true;
}

void open_watching(App *app, TableOffers *offers)
{
    const Game *const game = registry_with_systems();
    Options options = *offers->app_options;
    options.save_file[0] = '\0';
    options.setup.tournament = 0;
    Session *const session =
        seats_parse("cpu:easy,cpu:normal,cpu:perfect", &options.setup.seats, &offers->problem) &&
                options_settle(&options, game, &offers->problem)
            ? session_start(game, &options, false, &offers->problem)
            : NULL;
    if (session != NULL)
        open_watched_table(app, view_of(game), session);
}

void open_saved_game(App *app, TableOffers *offers, const char *path, bool to_watch, Phrase *error)
{
    Phrase problem;
    Session *const session = to_watch ? session_watch(app->options.scripts, path, &problem)
                                      : session_resume(app->options.scripts, path, true, &problem);
    if (session == NULL) {
        *error = first_problem(problem.text);
        return;
    }
    if (!to_watch && offers != NULL)
        offers_note_visit(offers, session_game(session), session_setup(session));
    open_session(app, offers, session, to_watch);
}
