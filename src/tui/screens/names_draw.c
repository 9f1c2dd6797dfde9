/* A name plate in each seat's colour, above the known players. */
#include "felt/base/name.h"
#include "names.h"
#include "tui/kit/lettering.h"
#include "tui/kit/widgets.h"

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

static void draw_prompt(const Names *names, const Frame *frame)
{
    const bool has_note = !phrase_is_empty(&names->note);
    frame_say(frame, has_note ? TONE_BAD : TONE_TEXT, has_note ? names->note.text : advice(names),
              "");
    const HintLabel hints[] = {
        {HINT_ENTER, names_next_seat(names) == NO_SEAT ? _("play") : _("next")},
        {HINT_UP_DOWN, names->seating.known_count > 0 ? _("known players") : NULL},
        {HINT_LEFT_RIGHT, _("seat")}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    const char *const way_out = names->is_unasked ? _("skip the names") : _("back");
    const int32_t width = text_width(key_text(KEY_IS_ESCAPE).text) + 1 + text_width(way_out);
    draw_hint(frame->prompt, ROW_BUTTONS, frame->prompt.columns - width, HINT_ESCAPE, way_out);
}

void names_draw(Screen *screen, const Frame *frame)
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
    frame_title(frame, phrase(_("%s · Names"), _(game->title)).text, NULL, 0);
    draw_name(canvas_part(board, (Rect){top, 0, head > 2 ? LARGE_ROWS : 1, board.columns}),
              TONE_GOLD, _("Who is playing?"));
    draw_plates(names, canvas_part(board, (Rect){top + head, 0, lines * rows, board.columns}),
                across, rows);
    draw_known(names, board, foot + 1);
    draw_play(board, foot + 3);
    draw_prompt(names, frame);
}
