#include "names.h"

#include "felt/base/name.h"
#include "screens.h"

static int32_t seat_count(const Names *self)
{
    return self->seating.game->max_seats;
}

static bool is_for_person(const Names *self, int32_t seat)
{
    return seating_skill(&self->seating, seat) == SKILL_PERSON;
}

static void go_to(Names *self, int32_t seat)
{
    self->seat = seat;
    field_begin(&self->field, self->seating.at[seat].text);
}

static bool keep_typed(Names *self)
{
    if (seating_put(&self->seating, self->seat, self->field.text.text, &self->note))
        return true;
    self->field.untouched = true; /* So that typing replaces it. */
    return false;
}

int32_t names_next_seat(const Names *names)
{
    if (name_is(names->field.text.text, "") && names->seat + 1 >= names->seating.game->min_seats)
        return NO_SEAT;
    for (int32_t seat = names->seat + 1; seat < seat_count(names); seat++)
        if (is_for_person(names, seat))
            return seat;
    return NO_SEAT;
}

static void start_game(Names *self)
{
    if (open_new_table(self->screen.app, self->offer->key.game, &self->offer->options, NULL,
                       &self->note))
        screen_close(&self->screen);
}

static void seat_and_start(Names *self)
{
    Seats seats;
    if (!keep_typed(self) || !seating_seats(&self->seating, &seats, &self->note))
        return;
    /* Alone against the computer, the nameless are not numbered. */
    if (self->offer->key.solo && seats_count_named(&seats) == 0 &&
        seats_count_named(&self->offer->options.setup.seats) == 0)
        seats = self->offer->options.setup.seats;
    offers_seat(self->offers, self->offer, &seats);
    start_game(self);
}

static void confirm(Names *self)
{
    const int32_t next = names_next_seat(self);
    if (next == NO_SEAT)
        seat_and_start(self);
    else if (keep_typed(self))
        go_to(self, next);
}

static void choose_known(Names *self, int32_t step)
{
    Phrase unfinished;
    if (!self->field.untouched)
        seating_put(&self->seating, self->seat, self->field.text.text, &unfinished);
    const Phrase before = self->seating.at[self->seat];
    seating_step(&self->seating, self->seat, step, false);
    if (name_is(before.text, self->seating.at[self->seat].text))
        self->note = phrase("%s", _("Nobody else has played here yet: type a name."));
    go_to(self, self->seat);
}

/* A player who has a seat already gives it up. */
static void click_known(Names *self, const char *name)
{
    const int32_t holder = seating_find(&self->seating, name);
    if (holder != NO_SEAT) {
        if (holder != self->seat && !keep_typed(self))
            return;
        self->seating.at[holder] = phrase_empty();
        go_to(self, holder);
        return;
    }
    field_begin(&self->field, name);
    if (keep_typed(self) && names_next_seat(self) != NO_SEAT)
        go_to(self, names_next_seat(self));
}

static void click(Names *self, int32_t target)
{
    if (target == TARGET_PLAY)
        seat_and_start(self);
    else if (target >= TARGET_KNOWN)
        click_known(self, self->seating.known[target - TARGET_KNOWN].given);
    else if (keep_typed(self))
        go_to(self, target);
}

/* One Backspace empties a name that was filled in. */
static void type(Names *self, Key key)
{
    if (key == KEY_IS_ERASE && self->field.untouched && phrase_is_empty(&self->note))
        field_begin(&self->field, "");
    if (key == KEY_IS_ERASE || key_is_text(key))
        field_press(&self->field, key);
}

static void press(Screen *screen, Press press)
{
    Names *const self = (Names *)screen;
    const int32_t across = key_horizontal(press.key) + (press.key == KEY_IS_TAB);
    type(self, press.key);
    self->note = phrase_empty();
    if (press.target != NO_TARGET)
        click(self, press.target);
    else if (press.key == KEY_IS_ESCAPE && self->is_unasked)
        start_game(self);
    else if (press.key == KEY_IS_ESCAPE)
        screen_close(screen);
    else if (press.key == KEY_IS_ENTER && !press.held && !press.pasted)
        confirm(self);
    else if (key_vertical(press.key) != 0)
        choose_known(self, key_vertical(press.key));
    else if (across != 0 && keep_typed(self))
        go_to(self, ring_step(self->seat, across, seat_count(self)));
}

/* Stand-ins make room for names. Where nobody has one, those who play together come along. */
static void fill_in(Names *self)
{
    Seating *const seating = &self->seating;
    const Seats *const seats = &self->offer->options.setup.seats;
    const Seats *const company = offers_company(self->offers);
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (is_for_person(self, seat) && !seat_has_own_name(&seats->at[seat]))
            seating->at[seat] = seating->own[seat] = phrase_empty();
    if (company == NULL)
        return;
    seating_know(seating, company);
    if (seats_count_named(seats) > 0 || seats_count_people(seats) < seats->count)
        return;
    for (int32_t i = 0, seat = 0; i < company->count && seat < seat_count(self); i++)
        if (seat_has_own_name(&company->at[i]))
            seating->at[seat++] = phrase("%s", company->at[i].given);
}

/* The first that is empty; else the first person's, or the last if all is as it should be. */
static int32_t first_seat(const Names *self)
{
    const int32_t empty = seating_find(&self->seating, "");
    if (empty != NO_SEAT)
        return empty;
    return self->is_unasked || !is_for_person(self, 0) ? seat_count(self) - 1 : 0;
}

void open_names(App *app, const Offers *offers, Offer *offer, bool is_unasked)
{
    static const ScreenKind kind = {.draw = names_draw, .press = press};
    Names *const self = app_open(app, &kind, sizeof *self);
    self->screen.takes_text = true;
    self->offers = offers;
    self->offer = offer;
    self->is_unasked = is_unasked;
    seating_begin(&self->seating, offer->key.game, &offer->options.setup.seats);
    fill_in(self);
    go_to(self, first_seat(self));
}
