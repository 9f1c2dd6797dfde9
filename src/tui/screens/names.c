/* The screen that asks who is playing. */
#include "felt/base/name.h"
#include "screens.h"
#include "seating.h"
#include "tui/kit/field.h"
#include "tui/kit/lettering.h"

/* A seat's target is its number. */
enum { TARGET_KNOWN = MAX_SEATS, TARGET_PLAY = TARGET_KNOWN + MOST_KNOWN };

typedef struct Names {
    Screen screen;
    TableOffers *offers;
    TableOffer *offer;
    bool is_unasked; /* It came in the way of a game, which Esc goes on to. */
    Seating seating;
    int32_t seat;
    Field field; /* That seat's name. */
    Phrase note;
} Names;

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

/* The seat that Enter goes on to; NO_SEAT if it starts the game. */
static int32_t next_seat(const Names *names)
{
    if (name_is(names->field.text.text, "") && names->seat + 1 >= names->seating.game->min_seats)
        return NO_SEAT;
    if (names->is_unasked && names->offer->is_name_guessed)
        return NO_SEAT;
    for (int32_t seat = names->seat + 1; seat < seat_count(names); seat++)
        if (is_for_person(names, seat))
            return seat;
    return NO_SEAT;
}

static void start_game(Names *self)
{
    if (open_new_table(self->screen.app, self->offers, self->offer->key.game, &self->offer->options,
                       NULL, &self->note))
        screen_close(&self->screen);
}

static void seat_and_start(Names *self)
{
    Seats seats;
    if (!keep_typed(self) || !seating_seats(&self->seating, &seats, &self->note))
        return;
    /* Alone against the computer, the nameless are not numbered. */
    if (self->offer->key.mode == MODE_SOLO && seats_count_named(&seats) == 0 &&
        seats_count_named(&self->offer->options.setup.seats) == 0)
        seats = self->offer->options.setup.seats;
    TableOffer *const tournament =
        offers_find(self->offers, (TableKey){self->offer->key.game, MODE_TOURNAMENT});
    const bool gains_company =
        seats_count_people(&seats) > 1 && seats_count_people(&self->offer->options.setup.seats) < 2;
    offers_seat(self->offers, self->offer, &seats);
    if (!gains_company || tournament == NULL || tournament == self->offer) {
        start_game(self);
        return;
    }
    offers_seat(self->offers, tournament, &seats);
    self->offers->suggested = tournament;
    screen_close(&self->screen);
}

static void confirm(Names *self)
{
    const int32_t next = next_seat(self);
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
    if (keep_typed(self) && next_seat(self) != NO_SEAT)
        go_to(self, next_seat(self));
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

/* Drawing: a name plate in each seat's colour, above the known players. */

enum {
    PLATES_ACROSS = 3,
    WIDEST_PLATE = 64,
    TALLEST_PLATE = 15,
    LOWEST_PLATE = 5,
    WIDEST_FIELD = 28,
    WIDEST_KNOWN = 16,
    FOOT_ROWS = 4, /* The known players and the button, each under a gap. */
};

static Phrase name_at(const Names *names, int32_t seat)
{
    if (seat == names->seat)
        return name_trimmed(names->field.text.text);
    return phrase_is_empty(&names->seating.at[seat]) ? phrase_empty()
                                                     : seating_label(&names->seating, seat);
}

/* Large where it fits, and else as it was typed. */
static void draw_name(Canvas area, Tone ink, const char *name)
{
    const Phrase capitals = lettering_capitals(name);
    const int32_t width = large_width(area, capitals.text, 1);
    if (area.rows >= LARGE_ROWS && width > 0 && width <= area.columns)
        draw_lettering(area, (Rect){0, 0, area.rows, area.columns}, ink, capitals.text,
                       max32(1, area.rows / LARGE_ROWS));
    else
        canvas_centred(area, area.rows / 2, ink, text_clipped(name, area.columns).text);
}

static void draw_plate(const Names *names, Canvas page, Rect area, int32_t seat)
{
    const Phrase name = name_at(names, seat);
    const bool is_chosen = seat == names->seat;
    const Phrase label = phrase(_("Seat %d"), seat + 1);
    canvas_target(canvas_part(page, area), seat);
    if (!is_chosen && phrase_is_empty(&name) && seat >= names->seating.game->min_seats) {
        draw_outline(page, area, TONE_LINE);
        canvas_centred(canvas_part(page, area), area.rows / 2, TONE_PRINT_FAINT, label.text);
        return;
    }
    const bool is_solid = canvas_is_solid(page);
    const Tone colour = tone_of_seat(seat);
    const Tone ink = is_solid ? TONE_BLACK : colour;
    const Canvas plate = draw_slab(page, area, is_solid ? colour : page.paper, colour);
    const int32_t margin = plate.rows > LARGE_ROWS + 4;
    const int32_t line = plate.rows - 1 - margin;
    canvas_centred(plate, 0, ink, label.text);
    if (line - 1 >= LARGE_ROWS || !is_chosen)
        draw_name(canvas_part(plate, (Rect){1, 1, line - 1, plate.columns - 2}), ink,
                  phrase_is_empty(&name) ? "?" : name.text);
    if (!is_chosen)
        return;
    const int32_t width = min32(plate.columns - 4, WIDEST_FIELD);
    const int32_t left = (plate.columns - width) / 2;
    canvas_rune(plate, line, left - 2, ink, L'▸');
    field_draw(&names->field, canvas_part(plate, (Rect){line, left, 1, width}));
}

static void draw_plates(const Names *names, Canvas page, int32_t across, int32_t rows)
{
    const Game *const game = names->seating.game;
    const bool is_duel = game->max_seats == 2;
    const char *const against = C_("between two names", "vs");
    const int32_t gap = is_duel ? text_width(against) + 4 : 1;
    const int32_t width = min32((page.columns - 2 + gap) / across - gap, WIDEST_PLATE);
    const int32_t left = (page.columns - across * (width + gap) + gap) / 2;
    for (int32_t seat = 0; seat < game->max_seats; seat++)
        draw_plate(names, page,
                   (Rect){seat / across * rows, left + seat % across * (width + gap), rows, width},
                   seat);
    if (is_duel)
        canvas_text(page, rows / 2, left + width + 2, TONE_GOLD, against);
}

static Phrase known_label(const Seating *seating, int32_t index)
{
    return phrase(" %s ", text_clipped(seating->known[index].given, WIDEST_KNOWN).text);
}

/* As many as fit, each in the colour of the seat that it has. */
static void draw_known(const Names *names, Canvas page, int32_t row)
{
    const Seating *const seating = &names->seating;
    const char *const heading = _("Known players:");
    int32_t width = text_width(heading);
    int32_t count = 0;
    while (count < seating->known_count &&
           width + 1 + text_width(known_label(seating, count).text) <= page.columns - 2)
        width += 1 + text_width(known_label(seating, count++).text);
    if (count == 0) {
        canvas_centred(page, row, TONE_PRINT,
                       _("With names, felt keeps your record against each other."));
        return;
    }
    int32_t column = canvas_text(page, row, (page.columns - width) / 2, TONE_PRINT, heading) + 1;
    for (int32_t i = 0; i < count; i++) {
        const Phrase label = known_label(seating, i);
        const int32_t seat = seating_find(seating, seating->known[i].given);
        const Canvas tag = canvas_patch(page, (Rect){row, column, 1, text_width(label.text)},
                                        seat != NO_SEAT ? tone_of_seat(seat) : TONE_BUTTON);
        column +=
            canvas_text(tag, 0, 0, seat != NO_SEAT ? TONE_BLACK : TONE_STRONG, label.text) + 1;
        canvas_target(tag, TARGET_KNOWN + i);
    }
}

static void draw_play(Canvas page, int32_t row)
{
    const Phrase label = phrase("[ %s ]", _("Play"));
    const int32_t width = text_width(label.text);
    const Canvas button =
        canvas_patch(page, (Rect){row, (page.columns - width) / 2, 1, width}, TONE_BUTTON);
    canvas_text(button, 0, 0, TONE_GOLD, label.text);
    canvas_target(button, TARGET_PLAY);
}

static const char *advice(const Names *names)
{
    const Game *const game = names->seating.game;
    const bool is_empty = name_is(names->field.text.text, "");
    if (is_empty && names->seat >= game->min_seats)
        return _("Type a name to seat one more, or press Enter to play.");
    if (names->field.untouched && !is_empty)
        return _("Type to replace this name, or press Backspace to clear it.");
    return names->is_unasked ? _("Type a name. You are asked only this once.") : _("Type a name.");
}

static void draw(Screen *screen, const Frame *frame)
{
    const Names *const names = (Names *)screen;
    const Game *const game = names->seating.game;
    const Canvas board = frame->board;
    const int32_t lines = (game->max_seats + PLATES_ACROSS - 1) / PLATES_ACROSS;
    const int32_t across = (game->max_seats + lines - 1) / lines;
    const int32_t head = board.rows >= 28 ? LARGE_ROWS + 2 : 2;
    const int32_t room = board.rows - head - FOOT_ROWS;
    const int32_t rows =
        clamp32(min32(room / lines, board.rows / 3 + 3), LOWEST_PLATE, TALLEST_PLATE);
    const int32_t top = max32(0, (room - lines * rows + 1) / 2);
    const int32_t foot = top + head + lines * rows;
    draw_name(canvas_part(board, (Rect){top, 0, head > 2 ? LARGE_ROWS : 1, board.columns}),
              TONE_GOLD, _("Who is playing?"));
    draw_plates(names, canvas_part(board, (Rect){top + head, 0, lines * rows, board.columns}),
                across, rows);
    draw_known(names, board, foot + 1);
    draw_play(board, foot + 3);
    page_draw(
        &(PageFrame){
            .title = phrase(_("%s · Names"),
                            table_title(game, names->offer->key.mode == MODE_TOURNAMENT).text)
                         .text,
            .text = advice(names),
            .error = names->note.text,
            .hints = {{HINT_ENTER, next_seat(names) == NO_SEAT ? _("play") : _("next")},
                      {HINT_UP_DOWN, names->seating.known_count > 0 ? _("known players") : NULL},
                      {HINT_LEFT_RIGHT, _("seat")}},
            .way_out = names->is_unasked ? _("skip the names") : NULL,
            .leaves_by_escape = true},
        frame);
}

/* Opening. */

static void fill_in(Names *self)
{
    Seating *const seating = &self->seating;
    const Seats *const seats = &self->offer->options.setup.seats;
    const Seats *const group = offers_named_group(self->offers);
    for (int32_t seat = 0; seat < seats->count; seat++)
        if (is_for_person(self, seat) && !seat_has_own_name(&seats->at[seat]))
            seating->at[seat] = seating->own[seat] = phrase_empty();
    if (group == NULL)
        return;
    seating_know(seating, group);
    if (seats_count_named(seats) > 0 || seats_count_people(seats) < seats->count)
        return;
    for (int32_t i = 0, seat = 0; i < group->count && seat < seat_count(self); i++)
        if (seat_has_own_name(&group->at[i]))
            seating->at[seat++] = phrase("%s", group->at[i].given);
}

/* The first that is empty; else the first person's, or the last if all is as it should be. */
static int32_t first_seat(const Names *self)
{
    const int32_t empty = seating_find(&self->seating, "");
    if (self->is_unasked && self->offer->is_name_guessed)
        return seats_only_person(&self->offer->options.setup.seats);
    if (empty != NO_SEAT)
        return empty;
    return self->is_unasked || !is_for_person(self, 0) ? seat_count(self) - 1 : 0;
}

void open_names(App *app, TableOffers *offers, TableOffer *offer, bool is_unasked)
{
    static const ScreenKind kind = {.draw = draw, .press = press};
    Names *const self = app_open(app, &kind, sizeof *self);
    self->screen.takes_text = true;
    self->offers = offers;
    self->offer = offer;
    self->is_unasked = is_unasked;
    seating_begin(&self->seating, offer->key.game, &offer->options.setup.seats);
    fill_in(self);
    go_to(self, first_seat(self));
}
