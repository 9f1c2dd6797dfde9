/* The seats, the rules and the seed of a new game. */
#include "felt/base/name.h"
#include "option_rows.h"
#include "screens.h"

#include <stdio.h>
#include <string.h>

enum { SEAT_EMPTY = SKILL_COUNT };

typedef struct SetUp {
    Form form;
    const Game *game;
    Options *options;
    /* Seats keep their rows, and people their names, while others are being changed. */
    int32_t kinds[MAX_SEATS];
    Phrase names[MAX_SEATS];
} SetUp;

static const Option *rule_at(const SetUp *self, int32_t index)
{
    return option_of_row(self->game, index - self->game->max_seats);
}

static FormRow row(const Form *form, int32_t index)
{
    static const char *const kinds[] = {"", N_("Computer: easy"), N_("Computer: normal"),
                                        N_("Computer: perfect"), N_("(empty)")};
    const SetUp *const self = (const SetUp *)form;
    if (index >= self->game->max_seats)
        return option_row(rule_at(self, index), self->options);
    const int32_t kind = self->kinds[index];
    return (FormRow){
        .label = phrase(_("Seat %d"), index + 1),
        .value = phrase("%s", kind == SKILL_PERSON ? self->names[index].text : _(kinds[kind])),
        .help = phrase(_("Type a name to seat a person, or seat the computer with ← and →.")),
        .steps = true,
        .typed = true,
    };
}

static bool read_players(const char *list, Options *options, Phrase *error)
{
    return option_read(options_find("players", USE_PLAY, NULL), list, options, error);
}

static bool store_seats(SetUp *self)
{
    Buffer list = {0};
    for (int32_t seat = 0; seat < self->game->max_seats; seat++)
        if (self->kinds[seat] != SEAT_EMPTY)
            buffer_add(&list, "%s%s", list.length > 0 ? "," : "",
                       self->kinds[seat] == SKILL_PERSON ? self->names[seat].text
                                                         : skill_name((Skill)self->kinds[seat]));
    const bool stored = read_players(buffer_text(&list), self->options, &self->form.note);
    buffer_free(&list);
    options_fit_seats(&self->options->setup.seats, self->game);
    return stored;
}

static void step(Form *form, int32_t index, int32_t by)
{
    SetUp *const self = (SetUp *)form;
    if (index >= self->game->max_seats) {
        option_step(rule_at(self, index), by, self->options);
        return;
    }
    const bool may_be_empty = index >= self->game->min_seats;
    self->kinds[index] = ring_step(self->kinds[index], by, SKILL_COUNT + may_be_empty);
    store_seats(self);
}

static bool enter_name(SetUp *self, int32_t seat, const char *text)
{
    if (strcmp(text, row(&self->form, seat).value.text) == 0)
        return true;
    Options typed = {.setup.seats.at[0].skill = (Skill)SEAT_EMPTY};
    if (text[0] == '\0' && seat < self->game->min_seats)
        return fail_with(&self->form.note, _("This seat needs a name."));
    const bool accepted = text[0] == '\0' || read_players(text, &typed, &self->form.note);
    if (strchr(text, ',') != NULL || typed.setup.seats.count > 1)
        return fail_with(&self->form.note, _("A name cannot hold a comma."));
    if (!accepted)
        return false;
    const int32_t old_kind = self->kinds[seat];
    const Phrase old_name = self->names[seat];
    self->kinds[seat] = (int32_t)typed.setup.seats.at[0].skill;
    if (self->kinds[seat] == SKILL_PERSON)
        self->names[seat] = phrase("%s", text);
    if (store_seats(self))
        return true;
    self->kinds[seat] = old_kind;
    self->names[seat] = old_name;
    return false;
}

static bool enter(Form *form, int32_t index, const char *text)
{
    SetUp *const self = (SetUp *)form;
    if (index < self->game->max_seats)
        return enter_name(self, index, name_trimmed(text).text);
    const Option *const option = rule_at(self, index);
    if (strcmp(text, row(form, index).value.text) == 0)
        return true;
    const bool no_seed = option->kind == OPTION_SEED && text[0] == '\0';
    return option_read(option, no_seed ? "random" : text, self->options, &form->note);
}

static void submit(Form *form)
{
    SetUp *const self = (SetUp *)form;
    if (store_seats(self) &&
        open_new_table(form->screen.app, self->game, self->options, &form->note))
        screen_close(&form->screen);
}

static void draw(Screen *screen, const Frame *frame)
{
    SetUp *const self = (SetUp *)screen;
    const View *const view = view_of(self->game);
    frame_title(frame, phrase(_("%s · Set-up"), _(self->game->title)).text, NULL, 0);
    draw_poster(form_draw(&self->form, frame), view, _(view->blurb));
}

void open_set_up(App *app, const Game *game, Options *options)
{
    static const ScreenKind kind = {.draw = draw, .press = form_press};
    static const FormKind form_kind = {N_("Play"), N_("play"), true, row, step, enter, submit};
    SetUp *const self = app_open(app, &kind, sizeof *self);
    self->form.kind = &form_kind;
    self->game = game;
    self->options = options;
    const Seats *const seats = &options->setup.seats;
    for (int32_t seat = 0; seat < game->max_seats; seat++) {
        self->kinds[seat] = seat < seats->count ? (int32_t)seats->at[seat].skill : SEAT_EMPTY;
        self->names[seat] = self->kinds[seat] == SKILL_PERSON ? phrase("%s", seats->at[seat].given)
                                                              : phrase("Player %d", seat + 1);
    }
    self->form.row_count = game->max_seats + option_row_count(game);
}

void change_set_up(Screen *table, const Game *game, const Setup *setup)
{
    static Options options;
    options = table->app->options;
    options.setup = *setup;
    open_set_up(table->app, game, &options);
}
