/* The systems at this table, with the rules that have just fired; and those that a person may hand
 * the betting to. */
#include "felt/options/scripts.h"
#include "felt/systems/system.h"
#include "listing.h"
#include "table_screen.h"

#include <stdlib.h>

enum { LIST_COLUMNS = 27, WIDEST_PAGE = 130, VARIABLE_ROWS = 2 };

typedef struct SystemMenu {
    Screen screen;
    TableScreen *table;
    const SystemSeat *systems;
    const Bank *bank;
    int32_t seats[MAX_SEATS]; /* Those with a system, which head the list. */
    int32_t seat_count;
    ScriptList scripts;
    List list;
    Listing listing;
    Phrase note;
} SystemMenu;

/* NULL for an entry that nobody is playing. */
static const SystemSeat *seat_at(const SystemMenu *self, int32_t index)
{
    return index < self->seat_count ? &self->systems[self->seats[index]] : NULL;
}

static const Script *script_at(const SystemMenu *self, int32_t index)
{
    return index < self->seat_count ? seat_at(self, index)->script
                                    : self->scripts.at[index - self->seat_count];
}

static void show_chosen(SystemMenu *self)
{
    const int32_t index = self->list.chosen;
    const SystemSeat *const system = seat_at(self, index);
    const SystemFacts *const facts = system_facts(script_at(self, index));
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

static void draw_row(const void *owner, int32_t index, Canvas line)
{
    const SystemMenu *const self = owner;
    const bool is_seat = index < self->seat_count;
    int32_t column = 0;
    if (is_seat) {
        const int32_t seat = self->seats[index];
        const char *const name = self->table->playback.setup->seats.at[seat].name;
        column = canvas_text(line, 0, 0, tone_of_seat(seat), text_clipped(name, 8).text) + 1;
    }
    canvas_text(line, 0, column, is_seat ? TONE_STRONG : TONE_TEXT,
                text_clipped(script_at(self, index)->name, line.columns - column).text);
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
    const SystemSeat *const system = seat_at(self, self->list.chosen);
    if (system != NULL)
        return system->is_computer ? _("back") : _("take over again");
    return self->systems[self->bank->betting].is_computer ? _("back") : _("let it bet for me");
}

static void draw(Screen *screen, const Frame *frame)
{
    SystemMenu *const self = (SystemMenu *)screen;
    const SystemSeat *const system = seat_at(self, self->list.chosen);
    const Sheets sheets = draw_sheets(page_body(frame, WIDEST_PAGE), LIST_COLUMNS);
    const Canvas sheet = sheets.detail;
    list_draw(&self->list, sheets.list, &(ListRows){.draw = draw_row}, self);
    const int32_t rows = sheet.rows - (system != NULL ? VARIABLE_ROWS : 0);
    const bool overflows =
        draw_listing(&self->listing, canvas_part(sheet, (Rect){0, 0, rows, sheet.columns - 1}));
    if (system != NULL)
        canvas_wrapped(canvas_part(sheet, (Rect){rows, 1, VARIABLE_ROWS, sheet.columns - 2}), 0,
                       TONE_GOLD, variables_text(system).text);
    page_draw(
        &(PageFrame){.title = _("Betting systems"),
                     .caption = system != NULL
                                    ? (game_has(self->table->playback.view->game, TRAIT_DICE)
                                           ? _("▸ fired after the last roll · ! had a call refused")
                                           : _("▸ fired after the last round"))
                                    : "",
                     .text = script_summary(self->listing.script).text,
                     .error = self->note.text,
                     .hints = {{HINT_UP_DOWN, _("choose")},
                               {HINT_ENTER, enter_label(self)},
                               {HINT_LEFT_RIGHT, overflows ? _("scroll") : NULL}}},
        frame);
}

static void confirm(SystemMenu *self)
{
    const bool takes_over = self->list.chosen < self->seat_count;
    Action action =
        action_by(takes_over ? self->seats[self->list.chosen] : self->bank->betting, VERB_SYSTEM);
    action.script = takes_over ? NULL : script_at(self, self->list.chosen);
    screen_close(&self->screen);
    if (!self->systems[action.seat].is_computer)
        table_act_from_above(self->table, action);
}

static void press(Screen *screen, Press press)
{
    SystemMenu *const self = (SystemMenu *)screen;
    const ListEvent event = list_press(&self->list, press);
    self->note = phrase_empty();
    if (pressed_back(screen, press) || pressed(screen, press, HOTKEY_SYSTEM))
        screen_close(screen);
    else if (event == LIST_MOVED)
        show_chosen(self);
    else if (event == LIST_PICKED)
        confirm(self);
    else if (key_may_repeat(press.key))
        scroll_page(&self->listing.view, key_horizontal(press.key));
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
    const View *const view = table->playback.view;
    self->systems = view->game->systems.seats(table->playback.state);
    self->bank = view->bank(table->playback.state);
    self->scripts = scripts_list(table->screen.app->options.scripts, view->game, &problems);
    self->note = first_problem(buffer_text(&problems));
    buffer_free(&problems);
    for (int32_t seat = 0; seat < self->bank->seat_count; seat++) {
        if (self->systems[seat].script == NULL)
            continue;
        own = seat == self->bank->betting ? self->seat_count : own;
        self->seats[self->seat_count++] = seat;
    }
    self->list = (List){self->seat_count + self->scripts.count, own, .previews = true};
    show_chosen(self);
}
