/* The form that asks whose run and streak these are. */
#include "felt/base/name.h"
#include "screens.h"
#include "seating.h"
#include "tui/kit/form.h"

typedef struct LonePlayer {
    Form form;
    TableOffers *offers;
    Seating seating; /* Only its first seat is used. */
    LoneOpener *then;
} LonePlayer;

static FormRow row(const Form *form, int32_t index)
{
    const Seating *const seating = &((const LonePlayer *)form)->seating;
    return (FormRow){.label = phrase("%s", _("Your name")),
                     .value = phrase_is_empty(&seating->at[index]) ? name_shown("Player")
                                                                   : seating_label(seating, index),
                     .help =
                         phrase("%s", seating->known_count > 0
                                          ? _("Type a name, or choose a known player with ← and →.")
                                          : _("Type a name, or press Enter to play without one.")),
                     .steps = seating->known_count > 0,
                     .typed = true};
}

static void step(Form *form, int32_t index, int32_t by)
{
    seating_step(&((LonePlayer *)form)->seating, index, by, false);
}

static bool enter(Form *form, int32_t index, const char *text)
{
    Seating seating = ((LonePlayer *)form)->seating;
    if (name_is(text, row(form, index).value.text))
        return true;
    if (!seating_put(&seating, index, text, &form->note))
        return false;
    if (seating_skill(&seating, index) != SKILL_PERSON)
        return fail_with(&form->note, _("That is a computer's name: give your own."));
    ((LonePlayer *)form)->seating = seating;
    return true;
}

static void submit(Form *form)
{
    LonePlayer *const self = (LonePlayer *)form;
    Seats seats;
    if (!seating_seats(&self->seating, &seats, &form->note))
        return;
    offers_note_lone_player(self->offers, &seats);
    self->then(form->screen.app, seats.at[0].given);
    screen_close(&form->screen);
}

/* With one row, the Enter that keeps it may as well start. */
static void press(Screen *screen, Press press)
{
    Form *const form = (Form *)screen;
    const bool starts = form->list.chosen == 0 && press.key == KEY_IS_ENTER && !press.pasted;
    if (!starts || form->field.active)
        form_press(screen, press);
    if (starts && !form->field.active && !press.held)
        submit(form);
}

static void draw(Screen *screen, const Frame *frame)
{
    draw_poster(form_draw((Form *)screen, frame, _("Who is playing?"), ""), NULL,
                _("Your run, your streak and your trophies are kept under this name."));
}

void open_lone_player(App *app, TableOffers *offers, LoneOpener *then)
{
    static const ScreenKind kind = {.draw = draw, .press = press};
    static const FormKind form_kind = {
        row, step, enter, {{N_("Play"), N_("play"), submit}, {N_("Back"), N_("back"), form_close}}};
    LonePlayer *const self = app_open(app, &kind, sizeof *self);
    Seats seats = {0};
    seats_parse(offers_lone_player(offers).text, &seats, &self->form.note);
    form_begin(&self->form, &form_kind, 1);
    seating_begin(&self->seating, registry_with_systems(), &seats);
    self->offers = offers;
    self->then = then;
}
