/* The systems at this table, with the rules that have just fired; and those that a person may hand
 * the betting to. */
#include "casino.h"
#include "felt/craps/system.h"
#include "felt/options/scripts.h"
#include "tui/table/listing.h"
#include "tui/table/table_screen.h"

#include <stdlib.h>

enum { LIST_COLUMNS = 27, WIDEST_PAGE = 130, VARIABLE_ROWS = 2 };

typedef struct SystemMenu {
    Screen screen;
    TableScreen *table;
    const CasinoCraps *craps;
    int32_t seats[MAX_SEATS]; /* Those with a system, which head the list. */
    int32_t seat_count;
    ScriptList scripts;
    int32_t chosen;
    int32_t first;
    Listing listing;
    Phrase note;
} SystemMenu;

/* NULL for an entry that nobody is playing. */
static const SystemSeat *seat_at(const SystemMenu *self, int32_t index)
{
    return index < self->seat_count ? &self->craps->systems[self->seats[index]] : NULL;
}

static const Script *script_at(const SystemMenu *self, int32_t index)
{
    return index < self->seat_count ? seat_at(self, index)->script
                                    : self->scripts.at[index - self->seat_count];
}

static void choose(SystemMenu *self, int32_t index)
{
    const SystemSeat *const system = seat_at(self, index);
    const SystemFacts *const facts = system_facts(script_at(self, index));
    self->chosen = index;
    self->listing =
        (Listing){script_at(self, index), .mark_count = system != NULL ? facts->rule_count : 0};
    for (int32_t rule = 0; rule < self->listing.mark_count; rule++) {
        const RuleOutcome outcome = system->last.rules[rule];
        self->listing.marks[rule].line = facts->rule_lines[rule];
        self->listing.marks[rule].mark = outcome.refused > 0 ? LINE_WAS_REFUSED
                                         : outcome.fired > 0 ? LINE_HAS_FIRED
                                                             : LINE_IS_IDLE;
    }
}

static void draw_list(SystemMenu *self, const Scene *scene, Canvas list)
{
    const int32_t count = self->seat_count + self->scripts.count;
    self->first = clamp32(self->first, self->chosen - list.rows + 1, self->chosen);
    for (int32_t i = self->first; i < min32(count, self->first + list.rows); i++) {
        const Canvas item = draw_item(list, i - self->first, i == self->chosen, i);
        const int32_t column =
            i < self->seat_count
                ? 1 + canvas_text(item, 0, 0, tone_of_seat(self->seats[i]),
                                  text_clipped(scene_name(scene, self->seats[i]), 8).text)
                : 0;
        canvas_text(item, 0, column, i < self->seat_count ? TONE_STRONG : TONE_TEXT,
                    text_clipped(script_at(self, i)->name, item.columns - column).text);
    }
}

static Phrase variables_text(const SystemSeat *system)
{
    const SystemFacts *const facts = system_facts(system->script);
    Phrase text = system_bets(system) ? phrase_empty()
                                      : phrase("%s  ", system_news(system, PHRASE_SIZE).text);
    for (int32_t i = 0; i < facts->variable_count; i++)
        phrase_add(&text, "%s%s = %" PRId64, i > 0 ? ", " : "", facts->variable_names[i],
                   system->variables[i]);
    return text;
}

static const char *enter_label(const SystemMenu *self)
{
    const SystemSeat *const system = seat_at(self, self->chosen);
    if (system != NULL)
        return system->is_computer ? _("back") : _("take over again");
    return self->craps->systems[self->craps->bank.betting].is_computer ? _("back")
                                                                       : _("let it bet for me");
}

static void draw(Screen *screen, const Frame *frame)
{
    SystemMenu *const self = (SystemMenu *)screen;
    const Scene scene = table_scene(self->table);
    const SystemSeat *const system = seat_at(self, self->chosen);
    const Canvas board = frame->board;
    const int32_t width = min32(board.columns, WIDEST_PAGE);
    const int32_t left = (board.columns - width) / 2;
    draw_list(self, &scene,
              draw_slab(board, (Rect){0, left, board.rows, LIST_COLUMNS}, TONE_PANEL, TONE_LINE));
    const Canvas sheet =
        draw_slab(board, (Rect){0, left + LIST_COLUMNS, board.rows, width - LIST_COLUMNS},
                  TONE_PANEL, TONE_LINE);
    const int32_t rows = sheet.rows - (system != NULL ? VARIABLE_ROWS : 0);
    const bool overflows =
        draw_listing(&self->listing, canvas_part(sheet, (Rect){0, 0, rows, sheet.columns - 1}));
    if (system != NULL)
        canvas_wrapped(canvas_part(sheet, (Rect){rows, 1, VARIABLE_ROWS, sheet.columns - 2}), 0,
                       TONE_GOLD, variables_text(system).text);
    frame_title(frame, _("Betting systems"), NULL, 0);
    frame_caption(frame,
                  system != NULL ? _("▸ fired after the last roll · ! had a call refused") : "");
    frame_say(frame, phrase_is_empty(&self->note) ? TONE_TEXT : TONE_BAD,
              phrase_is_empty(&self->note) ? script_summary(self->listing.script).text
                                           : self->note.text,
              "");
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, enter_label(self)},
                               {HINT_LEFT_RIGHT, overflows ? _("scroll") : NULL}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    draw_way_out(frame, false, _("back"));
}

static void confirm(SystemMenu *self)
{
    const bool takes_over = self->chosen < self->seat_count;
    Action action =
        action_by(takes_over ? self->seats[self->chosen] : self->craps->bank.betting, VERB_SYSTEM);
    action.script = takes_over ? NULL : script_at(self, self->chosen);
    screen_close(&self->screen);
    if (!self->craps->systems[action.seat].is_computer)
        table_act_from_above(self->table, action);
}

static void press(Screen *screen, Press press)
{
    enum { SCROLLED_ROWS = 8 };
    SystemMenu *const self = (SystemMenu *)screen;
    const int32_t next =
        press.target != NO_TARGET
            ? press.target
            : key_in_list(press.key, self->chosen, self->seat_count + self->scripts.count);
    self->note = phrase_empty();
    if (pressed_back(screen, press) || pressed(screen, press, HOTKEY_SYSTEM))
        screen_close(screen);
    else if (next != self->chosen)
        choose(self, next);
    else if (key_confirms(press.key) || press.target != NO_TARGET)
        confirm(self);
    else if (key_may_repeat(press.key))
        self->listing.first_row += SCROLLED_ROWS * key_horizontal(press.key);
    else
        self->note = phrase(_("Choose a system, or press Esc to go back."));
}

static void close_menu(Screen *screen)
{
    free(((SystemMenu *)screen)->scripts.at);
}

void open_system_menu(TableScreen *table)
{
    static const ScreenKind kind = {.draw = draw, .press = press, .close = close_menu};
    SystemMenu *const self = app_open(table->screen.app, &kind, sizeof *self);
    Buffer problems = {0};
    int32_t own = 0;
    self->table = table;
    self->craps = table_scene(table).state;
    self->scripts = scripts_list(&CASINO_CRAPS_GAME, &problems);
    self->note = first_problem(buffer_text(&problems));
    buffer_free(&problems);
    for (int32_t seat = 0; seat < self->craps->bank.seat_count; seat++) {
        if (self->craps->systems[seat].script == NULL)
            continue;
        own = seat == self->craps->bank.betting ? self->seat_count : own;
        self->seats[self->seat_count++] = seat;
    }
    choose(self, own);
}
