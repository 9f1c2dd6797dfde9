/* A call, typed as in line mode. */
#include "calling.h"

#include <string.h>

typedef struct CallLine {
    Screen screen;
    TableScreen *table;
    Field field;
    int32_t steps_back; /* In the history; 0 for the line being typed. */
    Phrase draft;
    Action action;
    Preview preview;
    bool was_tried; /* Until then, a call that cannot be made is only unfinished. */
} CallLine;

static void look_ahead(CallLine *self)
{
    const Scene scene = table_scene(self->table);
    const View *const view = self->table->playback.view;
    Phrase line = self->field.text;
    const Words words = words_split(line.text);
    Phrase error;
    view->preview(&scene, NULL);
    if (words.count == 0)
        self->preview = (Preview){
            .text = phrase(_("Say a bet: 66 inside, place 6 and 8 12, full odds, press the six."))};
    else if (session_read_command(self->table->session, &words, &self->action, &error))
        self->preview = view->preview(&scene, &self->action);
    else
        self->preview = (Preview){.text = error};
}

static void draw(Screen *screen, const Frame *frame)
{
    const CallLine *const self = (CallLine *)screen;
    const Canvas prompt = frame->prompt;
    const Tone ink = self->preview.is_possible ? TONE_GOOD : self->was_tried ? TONE_BAD : TONE_TEXT;
    canvas_clear(prompt);
    frame_say(frame, ink, self->preview.text.text, "");
    const HintLabel hints[] = {{HINT_UP_DOWN, _("earlier")}, {HINT_ESCAPE, _("cancel")}};
    const int32_t start = canvas_text(prompt, ROW_BUTTONS, 0, TONE_STRONG, _("Call: "));
    const int32_t end = prompt.columns / 2;
    int32_t column =
        canvas_text(prompt, ROW_BUTTONS, end + 2, TONE_GOLD, key_text(KEY_IS_TAB).text);
    column = canvas_text(prompt, ROW_BUTTONS, column + 1, TONE_DIM, _("complete")) + 2;
    for (int32_t i = 0; i < COUNT_OF(hints); i++)
        column = draw_hint(prompt, ROW_BUTTONS, column, hints[i].hint, hints[i].label);
    field_draw(&self->field, canvas_part(prompt, (Rect){ROW_BUTTONS, start, 1, end - start}));
}

static void remember(CallHistory *history, const Phrase *line)
{
    if (history->count > 0 && strcmp(history->at[0].text, line->text) == 0)
        return;
    history->count = min32(history->count + 1, CALLS_REMEMBERED);
    memmove(history->at + 1, history->at, (size_t)(history->count - 1) * sizeof *line);
    history->at[0] = *line;
}

static void recall(CallLine *self, int32_t steps)
{
    const CallHistory *const history = &self->table->calls;
    if (self->steps_back == 0)
        self->draft = self->field.text;
    self->steps_back = clamp32(self->steps_back + steps, 0, history->count);
    self->field.text = self->steps_back == 0 ? self->draft : history->at[self->steps_back - 1];
}

static void press(Screen *screen, Press press)
{
    CallLine *const self = (CallLine *)screen;
    TableScreen *const table = self->table;
    const Scene scene = table_scene(table);
    const FieldResult result = field_press(&self->field, press.key);
    const bool is_empty = phrase_is_empty(&self->field.text);
    Phrase choices = phrase_empty();
    if (press.key == KEY_IS_TAB)
        choices = table->playback.view->complete(&scene, &self->field.text);
    if (press.key == KEY_IS_UP || press.key == KEY_IS_DOWN)
        recall(self, -key_vertical(press.key));
    look_ahead(self);
    if (!phrase_is_empty(&choices))
        self->preview = (Preview){.text = choices};
    self->was_tried = result == FIELD_ENTERED;
    if (result == FIELD_CANCELLED || (self->was_tried && (is_empty || self->preview.is_possible)))
        screen_close(screen);
    if (self->was_tried && self->preview.is_possible) {
        remember(&table->calls, &self->field.text);
        table_call(table, self->action);
    }
}

static void put_lights_out(Screen *screen)
{
    const TableScreen *const table = ((CallLine *)screen)->table;
    const Scene scene = table_scene(table);
    table->playback.view->preview(&scene, NULL);
}

void open_call_line(TableScreen *table)
{
    static const ScreenKind kind = {
        .floats = true, .draw = draw, .press = press, .close = put_lights_out};
    CallLine *const self = app_open(table->screen.app, &kind, sizeof *self);
    self->table = table;
    self->screen.takes_text = true;
    self->field.active = true;
    look_ahead(self);
}
