/* The usual calls, each on a key. */
#include "calling.h"

enum { LARGEST_SIZE = 20, NUMBERED = 10 };

typedef struct QuickBets {
    Screen screen;
    TableScreen *table;
    QuickCalls calls;
    int32_t size; /* How many times the smallest bet. */
    int32_t chosen;
    Preview previews[MOST_QUICK_CALLS];
} QuickBets;

static void look_ahead(QuickBets *self)
{
    const Scene scene = table_scene(self->table);
    const View *const view = self->table->playback.view;
    self->calls = view->quick_calls(&scene, self->size);
    for (int32_t i = 0; i < self->calls.count; i++)
        self->previews[i] = view->preview(&scene, &self->calls.at[i].action);
    view->preview(&scene, &self->calls.at[self->chosen].action); /* Its spots stay lit. */
}

static Key key_of_call(int32_t index)
{
    return index < NUMBERED ? (Key)('0' + (index + 1) % NUMBERED) : KEY_IS_NONE;
}

static void draw(Screen *screen, const Frame *frame)
{
    const QuickBets *const self = (QuickBets *)screen;
    Panel panel = {.canvas = frame->panel};
    canvas_clear(panel.canvas);
    panel_heading(&panel, _("Quick bets"));
    for (int32_t i = 0; i < self->calls.count; i++) {
        const Preview *const preview = &self->previews[i];
        const Canvas row =
            canvas_part(panel.canvas, (Rect){panel.row++, 0, 1, panel.canvas.columns});
        const Canvas item =
            i == self->chosen ? canvas_patch(row, (Rect){0, 0, 1, row.columns}, TONE_FOCUS) : row;
        const Phrase cost =
            preview->is_possible ? money_within(preview->cost, false, 6) : phrase("·");
        const int32_t end = canvas_right(item, 0, item.columns, TONE_TEXT, cost.text);
        canvas_target(item, i);
        canvas_text(item, 0, 0, TONE_GOLD, i < NUMBERED ? key_text(key_of_call(i)).text : "");
        canvas_text(item, 0, 1, TONE_STRONG, i == self->chosen ? "▸" : "");
        canvas_text(item, 0, 2, preview->is_possible ? TONE_STRONG : TONE_DIM,
                    text_clipped(self->calls.at[i].label, end - 3).text);
    }
    canvas_focus(panel.canvas, 1 + self->chosen, 2);
    const Preview *const preview = &self->previews[self->chosen];
    canvas_clear(frame->prompt);
    frame_say(frame, preview->is_possible ? TONE_GOOD : TONE_BAD, preview->text.text, "");
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_LEFT_RIGHT, _("smaller, larger")},
                               {HINT_ENTER, C_("verb", "bet")},
                               {HINT_ESCAPE, _("back")}};
    draw_hints(frame->prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
}

static void press(Screen *screen, Press press)
{
    QuickBets *const self = (QuickBets *)screen;
    int32_t picked = key_confirms(press.key) ? self->chosen : press.target;
    for (int32_t i = 0; i < min32(self->calls.count, NUMBERED); i++)
        picked = press.key == key_of_call(i) ? i : picked;
    self->chosen =
        picked != NO_TARGET ? picked : key_in_list(press.key, self->chosen, self->calls.count);
    self->size = clamp32(self->size + key_horizontal(press.key), 1, LARGEST_SIZE);
    look_ahead(self);
    const bool is_made = picked != NO_TARGET && self->previews[picked].is_possible;
    if (is_made || pressed_back(screen, press) || pressed(screen, press, HOTKEY_QUICK))
        screen_close(screen);
    if (is_made)
        table_call(self->table, self->calls.at[picked].action);
}

static void put_lights_out(Screen *screen)
{
    const QuickBets *const self = (QuickBets *)screen;
    const Scene scene = table_scene(self->table);
    self->table->quick_size = self->size;
    self->table->playback.view->preview(&scene, NULL);
}

void open_quick_bets(TableScreen *table)
{
    static const ScreenKind kind = {
        .floats = true, .draw = draw, .press = press, .close = put_lights_out};
    QuickBets *const self = app_open(table->screen.app, &kind, sizeof *self);
    self->table = table;
    self->size = max32(1, table->quick_size);
    look_ahead(self);
    while (self->chosen + 1 < self->calls.count && !self->previews[self->chosen].is_possible)
        self->chosen++;
    look_ahead(self);
}
