/* Trying betting systems out: each change starts a new study, on a thread of its own. */
#include "systems.h"

#include "felt/sim/sim.h"
#include "lobby.h"
#include "screens.h"

#include <stdlib.h>

enum { LOOK_EVERY_MS = 60, USUAL_HOURS = 2, MOST_HOURS = 12 };

int32_t systems_tick_of(const SystemsScreen *self, const Script *script)
{
    for (int32_t i = 0; i < self->ticked.count; i++)
        if (self->ticked.at[i] == script)
            return i;
    return -1;
}

static void study_afresh(SystemsScreen *self)
{
    Options options = self->options;
    options.setup.seats.count = 0;
    options.plan =
        (SimPlan){.rounds = (int64_t)self->hours * self->game->simulation->rounds_an_hour,
                  .trips = STUDIED_VISITS,
                  .systems = self->ticked};
    if (systems_tick_of(self, self->listing.script) < 0)
        options.plan.systems.at[options.plan.systems.count++] = self->listing.script;
    study_stop(self->study);
    self->study =
        sim_settle(self->game, &options, &self->failure) ? study_start(self->game, &options) : NULL;
    self->stage = self->study != NULL ? STUDY_PREPARES : STUDY_HAS_FAILED;
    /* Every study has the same dice, so that what is left unchanged looks the same. */
    self->options.setup.seed = options.setup.seed;
    self->options.setup.has_seed = options.setup.has_seed;
}

static int64_t wake(Screen *screen, int64_t now)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    if (self->stage >= STUDY_IS_DONE)
        return NEVER;
    self->stage = study_look(self->study, &self->forecast, &self->failure);
    return self->stage >= STUDY_IS_DONE
               ? NEVER
               : now + LOOK_EVERY_MS / (self->stage == STUDY_GROWS ? 1 : 4);
}

static void move_to(SystemsScreen *self, int32_t row)
{
    self->chosen = row;
    if (row < VISIT_ROWS || self->scripts.at[row - VISIT_ROWS] == self->listing.script)
        return;
    self->listing = (Listing){.script = self->scripts.at[row - VISIT_ROWS]};
    study_afresh(self);
}

static void step(SystemsScreen *self, int32_t by)
{
    if (self->chosen == ROW_HOURS)
        self->hours = 1 + ring_step(self->hours - 1, by, MOST_HOURS);
    else
        option_step(options_find("bankroll", USE_PLAY, self->game), by, &self->options);
    study_afresh(self);
}

static void tick(SystemsScreen *self)
{
    Systems *const ticked = &self->ticked;
    const int32_t place = systems_tick_of(self, self->listing.script);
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
    options.setup.seed = app->options.setup.seed;
    options.setup.has_seed = app->options.setup.has_seed;
    if (!has_person)
        options.setup.systems = (Systems){{self->listing.script}, 1};
    if (!open_new_table(app, self->game, &options, NULL, &self->note))
        return;
    if (has_person)
        table_hand_over(app->top, self->listing.script);
    screen_close(&self->screen);
}

/* On a system, Left is the box beside it. */
static Key follow_click(SystemsScreen *self, Press press)
{
    const int32_t part = press.target % TARGETS_PER_ROW;
    move_to(self, press.target / TARGETS_PER_ROW);
    return part == TARGET_ROW           ? KEY_IS_CLICK
           : self->chosen >= VISIT_ROWS ? ' '
           : part == TARGET_NEXT        ? KEY_IS_RIGHT
                                        : KEY_IS_LEFT;
}

static void press(Screen *screen, Press press)
{
    enum { SCROLLED_ROWS = 8 };
    SystemsScreen *const self = (SystemsScreen *)screen;
    const Key key = press.target != NO_TARGET ? follow_click(self, press) : press.key;
    const int32_t pages = (key == KEY_IS_PAGE_DOWN) - (key == KEY_IS_PAGE_UP);
    self->note = phrase_empty();
    if (pressed_back(screen, press))
        screen_close(screen);
    else if (self->chosen < VISIT_ROWS && (key_horizontal(key) != 0 || key_confirms(key)))
        step(self, key == KEY_IS_LEFT ? -1 : 1);
    else if (key_horizontal(key) != 0)
        self->shows_text = !self->shows_text;
    else if (key == ' ')
        tick(self);
    else if (key == KEY_IS_ENTER)
        go_to_table(self);
    else if (pages != 0)
        self->listing.first_row += SCROLLED_ROWS * pages;
    else if (key_may_repeat(key) || key == KEY_IS_CLICK)
        move_to(self, key_in_list(key, self->chosen, VISIT_ROWS + self->scripts.count));
    else
        self->note = phrase(_("Choose a system, or press Esc to go back."));
}

static void close_systems(Screen *screen)
{
    SystemsScreen *const self = (SystemsScreen *)screen;
    study_stop(self->study);
    free(self->scripts.at);
}

void open_systems(App *app)
{
    static const ScreenKind kind = {
        .draw = systems_draw, .press = press, .wake = wake, .close = close_systems};
    const Offers *const offers = lobby_offers(app);
    SystemsScreen *const self = app_open(app, &kind, sizeof *self);
    Buffer problems = {0};
    self->game = registry_with_systems();
    for (const Offer *offer = offers->at; offer < offers->at + offers->count; offer++)
        if (offer->key.game == self->game)
            self->options = offer->options;
    self->hours = USUAL_HOURS;
    self->scripts = scripts_list(self->game, &problems);
    self->note = first_problem(buffer_text(&problems));
    buffer_free(&problems);
    move_to(self, VISIT_ROWS);
}
