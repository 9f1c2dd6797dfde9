/* The call line: a call is typed as in line mode, and shown before it is made. */
#include "call_preview.h"
#include "felt/base/typed_line.h"
#include "tui/table/intent.h"

enum { LEAST_FIELD_COLUMNS = 24, CHOICE_GAP = 2 };

typedef struct CallLine {
    Screen screen;
    TableScreen *table;
    CallTyping typing;
    bool was_entered; /* And not taken, and the text has not changed since. */
} CallLine;

/* Line mode's words for what the screen has keys for. */
typedef struct HotkeyWord {
    const char *words;
    Hotkey hotkey;
} HotkeyWord;

static const HotkeyWord HOTKEY_WORDS[] = {{"help ?", HOTKEY_HELP},
                                          {"hint", HOTKEY_COACH},
                                          {"show log", HOTKEY_LOG},
                                          {"quit exit", HOTKEY_LEAVE}};

typedef enum LineKind { LINE_EMPTY, LINE_UNREAD, LINE_HOTKEY, LINE_MOVE } LineKind;

typedef struct LineReading {
    LineKind kind;
    Hotkey hotkey;
    Action action;
    CallPreview preview; /* Only a move has more than its text. */
} LineReading;

static LineReading without_move(LineKind kind, Hotkey hotkey, const char *text)
{
    return (LineReading){.kind = kind, .hotkey = hotkey, .preview.text = phrase("%s", text)};
}

static LineReading read_line(const CallLine *self, const Scene *scene)
{
    if (field_is_full(&self->typing.field))
        return without_move(LINE_UNREAD, HOTKEY_NONE, _("That is too long for a call."));
    TypedLine line;
    Phrase error;
    if (!typed_line_read(&line, self->typing.field.text.text, &error))
        return without_move(LINE_UNREAD, HOTKEY_NONE, error.text);
    const Words words = line.words;
    if (words.count == 0)
        return without_move(
            LINE_EMPTY, HOTKEY_NONE,
            _("Say it as you would to the dealer: 66 inside, place 6 and 8 12, "
              "odds full, hard eight 5, press 6, work place off. Tab completes a word."));
    for (int32_t i = 0; i < COUNT_OF(HOTKEY_WORDS) && words.count == 1; i++)
        if (word_in(words.at[0], HOTKEY_WORDS[i].words))
            return without_move(LINE_HOTKEY, HOTKEY_WORDS[i].hotkey,
                                _(binding_of(HOTKEY_WORDS[i].hotkey)->help));
    Action action;
    if (!session_read_command(self->table->session, &words, &action, &error))
        return without_move(LINE_UNREAD, HOTKEY_NONE, error.text);
    return (LineReading){LINE_MOVE, HOTKEY_NONE, action, call_preview(scene, action)};
}

/* The first of the rowful of choices that has the chosen one. */
static int32_t first_choice_shown(const CallTyping *typing, int32_t columns)
{
    int32_t first = 0;
    for (int32_t i = 0, used = 0; i <= typing->chosen; i++) {
        const int32_t width = text_width(typing->choices.at[i]) + CHOICE_GAP;
        first = used + width > columns ? i : first;
        used = (first == i ? 0 : used) + width;
    }
    return first;
}

static void draw_choices(const CallTyping *typing, Canvas prompt)
{
    const Canvas row =
        canvas_patch(prompt, (Rect){ROW_QUESTION, 0, 1, prompt.columns}, prompt.paper);
    const int32_t columns = row.columns - CHOICE_GAP;
    int32_t column = 0;
    for (int32_t i = first_choice_shown(typing, columns); i < typing->choices.count; i++) {
        const char *const word = typing->choices.at[i];
        if (column + text_width(word) + CHOICE_GAP > columns) {
            canvas_text(row, 0, column, TONE_DIM, "…");
            return;
        }
        const Canvas button = draw_button(row, 0, column, word, "", i == typing->chosen);
        canvas_target(button, i);
        column += button.columns;
    }
}

/* A call that is still being typed is no mistake yet. */
static void draw_reading(const CallLine *self, const LineReading *reading, const Frame *frame)
{
    const CallTyping *const typing = &self->typing;
    const bool is_bad =
        reading->preview.is_refused || (reading->kind == LINE_UNREAD && self->was_entered);
    const bool is_unfinished = reading->kind == LINE_UNREAD && !is_bad;
    const bool lists = typing->lists_choices || (is_unfinished && call_typing_is_mid_word(typing));
    const Tone ink = is_bad                                         ? TONE_BAD
                     : is_unfinished || reading->kind == LINE_EMPTY ? TONE_TEXT
                                                                    : TONE_STRONG;
    const char *const text = !lists || (reading->kind == LINE_MOVE) ? reading->preview.text.text
                             : typing->choices.count == 1           ? _("Tab finishes the word.")
                                                                    : _("Tab goes through these.");
    frame_say(frame, ink, text, lists ? " " : "");
    if (lists)
        draw_choices(typing, frame->prompt);
}

static void draw_entry(const CallLine *self, const Scene *scene, Canvas prompt)
{
    const CrapsMemory *const memory = scene->memory;
    const HintLabel hints[] = {{HINT_ENTER, C_("verb", "call")},
                               {HINT_UP_DOWN, memory->history.count > 0 ? _("history") : NULL},
                               {HINT_ESCAPE, _("cancel")}};
    /* Drawn nowhere, to be measured. */
    const int32_t width = draw_hints(canvas_part(prompt, (Rect){0}), 0, hints, COUNT_OF(hints));
    const int32_t start = canvas_text(prompt, ROW_BUTTONS, 0, TONE_GOLD, _("Call:")) + 1;
    const int32_t columns = max32(LEAST_FIELD_COLUMNS, prompt.columns - start - width);
    draw_hints(canvas_part(prompt, (Rect){ROW_BUTTONS, start + columns + 2, 1, width}), 0, hints,
               COUNT_OF(hints));
    field_draw(&self->typing.field, canvas_part(prompt, (Rect){ROW_BUTTONS, start, 1, columns}));
}

static void draw(Screen *screen, const Frame *frame)
{
    const CallLine *const self = (CallLine *)screen;
    const Scene scene = table_scene(self->table);
    const LineReading reading = read_line(self, &scene);
    draw_call_lights(&scene, &reading.preview, frame->board);
    canvas_clear(frame->prompt);
    draw_reading(self, &reading, frame);
    draw_entry(self, &scene, frame->prompt);
}

/* What cannot be made stays on the line, to be put right. */
static void enter(CallLine *self, const Scene *scene)
{
    const LineReading reading = read_line(self, scene);
    self->was_entered = true;
    if (reading.kind == LINE_UNREAD || reading.preview.is_refused)
        return;
    screen_close(&self->screen);
    if (reading.kind == LINE_HOTKEY) {
        table_press(&self->table->screen, press_of_hotkey(reading.hotkey));
    } else if (reading.kind == LINE_MOVE) {
        call_history_add(&((CrapsMemory *)scene->memory)->history,
                         trim(self->typing.field.text.text));
        table_act_from_above(self->table, reading.action);
    }
}

/* A second tap on what opened the line. */
static bool is_stray(const CallLine *self, Press press)
{
    return phrase_is_empty(&self->typing.field.text) &&
           (press.key == '/' || press.key == ':' ||
            (key_confirms(press.key) && press_is_second_tap(press)));
}

static void press(Screen *screen, Press press)
{
    CallLine *const self = (CallLine *)screen;
    const Scene scene = table_scene(self->table);
    const CrapsRules *const rules = &((const CasinoCraps *)scene.state)->rules;
    if (is_stray(self, press))
        return;
    self->was_entered = false;
    if (press.key == KEY_IS_ESCAPE)
        screen_close(screen);
    else if (press.key == KEY_IS_ENTER)
        enter(self, &scene);
    else if (press.target != NO_TARGET && press.target < self->typing.choices.count)
        call_typing_choose(&self->typing, press.target, rules);
    else
        call_typing_press(&self->typing, press.key, &((CrapsMemory *)scene.memory)->history, rules);
}

void open_call_line(TableScreen *table)
{
    static const ScreenKind kind = {.floats = true, .draw = draw, .press = press};
    CallLine *const self = app_open(table->screen.app, &kind, sizeof *self);
    self->table = table;
    self->screen.takes_text = true;
    call_typing_begin(&self->typing, &((const CasinoCraps *)table->playback.state)->rules);
}
