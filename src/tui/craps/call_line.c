/* The call line: a call to the dealer is typed as in line mode, with completion and history, and
 * shown before it is made. */
#include "casino.h"
#include "felt/base/typed_line.h"
#include "felt/craps/calls.h"
#include "tui/kit/field.h"
#include "tui/table/table_screen.h"

#include <string.h>

enum { LEAST_FIELD_COLUMNS = 24, CHOICE_GAP = 2, NO_COMPLETION = -1 };

typedef struct CallLine {
    Screen screen;
    TableScreen *table;
    CrapsRules rules;
    CallHistory *history;
    Field field;
    Completions choices; /* For the last word, as it was typed. */
    int32_t chosen;      /* The one that Tab has put in its place, or NO_COMPLETION. */
    bool lists_choices;  /* From a Tab that left several, until the next change. */
    int32_t recalled;    /* How far back in the history it is; 0 for the draft. */
    Phrase draft;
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

typedef enum TypedKind { TYPED_NOTHING, TYPED_UNREAD, TYPED_HOTKEY, TYPED_MOVE } TypedKind;

typedef struct TypedCall {
    TypedKind kind;
    Hotkey hotkey;
    Action action;
    CallPreview preview; /* Only a move has more than its text. */
} TypedCall;

static void remember(CallHistory *history, const char *call)
{
    int32_t dropped = 0;
    while (dropped < history->count && strcmp(history->at[dropped].text, call) != 0)
        dropped++;
    dropped = min32(dropped, CALLS_REMEMBERED - 1);
    memmove(history->at + 1, history->at, (size_t)dropped * sizeof *history->at);
    history->at[0] = phrase("%s", call);
    history->count = max32(history->count, dropped + 1);
}

/* Digits may run into it, as in "66ins". */
static size_t last_word_start(const char *text)
{
    size_t start = strlen(text);
    while (start > 0 && text[start - 1] != ' ')
        start--;
    const size_t digits = strspn(text + start, "$0123456789");
    return text[start + digits] != '\0' ? start + digits : start;
}

static const char *last_word(const CallLine *self)
{
    return self->field.text.text + last_word_start(self->field.text.text);
}

static void note_change(CallLine *self)
{
    self->choices = craps_completions(last_word(self), &self->rules);
    self->chosen = NO_COMPLETION;
    self->lists_choices = false;
}

static void set_text(CallLine *self, const char *text)
{
    self->field = (Field){.active = true, .text = phrase("%s", text)};
}

static void replace_last_word(CallLine *self, const char *word)
{
    const char *const text = self->field.text.text;
    set_text(self, phrase("%.*s%s", (int)last_word_start(text), text, word).text);
}

/* Ends the last word with one of the choices. */
static void take_choice(CallLine *self, int32_t choice)
{
    replace_last_word(self, phrase("%s ", self->choices.at[choice]).text);
    note_change(self);
}

static Phrase common_start(const Completions *choices)
{
    Phrase common = phrase("%s", choices->at[0]);
    for (int32_t i = 1; i < choices->count; i++) {
        size_t same = 0;
        while (common.text[same] != '\0' && common.text[same] == choices->at[i][same])
            same++;
        common.text[same] = '\0';
    }
    return common;
}

/* The first Tab goes as far as the choices agree, and the next ones go through them. */
static void complete(CallLine *self)
{
    const Completions *const choices = &self->choices;
    if (choices->count == 1) {
        take_choice(self, 0);
    } else if (self->lists_choices) {
        self->chosen = (self->chosen + 1) % choices->count;
        replace_last_word(self, choices->at[self->chosen]);
    } else if (choices->count > 1) {
        replace_last_word(self, common_start(choices).text);
        self->lists_choices = true;
    }
}

static void recall(CallLine *self, int32_t further_back)
{
    const CallHistory *const history = self->history;
    if (self->recalled == 0)
        self->draft = self->field.text;
    self->recalled = clamp32(self->recalled + further_back, 0, history->count);
    set_text(self, self->recalled == 0 ? self->draft.text : history->at[self->recalled - 1].text);
}

static void edit(CallLine *self, Key key)
{
    if (key == KEY_IS_TAB) {
        complete(self);
        return;
    }
    if (key == KEY_IS_UP || key == KEY_IS_DOWN)
        recall(self, -key_vertical(key));
    else if (!field_move_caret(&self->field, key))
        field_press(&self->field, key);
    note_change(self);
}

/* Whether the last word is only the start of one that is known. */
static bool ends_mid_word(const CallLine *self)
{
    bool is_mid_word = last_word(self)[0] != '\0' && self->choices.count > 0;
    for (int32_t i = 0; i < self->choices.count; i++)
        is_mid_word &= !word_is(last_word(self), self->choices.at[i]);
    return is_mid_word;
}

static TypedCall without_move(TypedKind kind, Hotkey hotkey, const char *text)
{
    return (TypedCall){.kind = kind, .hotkey = hotkey, .preview.text = phrase("%s", text)};
}

static TypedCall read_line(const CallLine *self, const Scene *scene)
{
    if (field_is_full(&self->field))
        return without_move(TYPED_UNREAD, HOTKEY_NONE, _("That is too long for a call."));
    TypedLine line;
    Phrase error;
    if (!typed_line_read(&line, self->field.text.text, &error))
        return without_move(TYPED_UNREAD, HOTKEY_NONE, error.text);
    const Words words = line.words;
    if (words.count == 0)
        return without_move(
            TYPED_NOTHING, HOTKEY_NONE,
            _("Say it as you would to the dealer: 66 inside, place 6 and 8 12, "
              "odds full, hard eight 5, press 6, work place off. Tab completes a word."));
    for (int32_t i = 0; i < COUNT_OF(HOTKEY_WORDS) && words.count == 1; i++)
        if (word_in(words.at[0], HOTKEY_WORDS[i].words))
            return without_move(TYPED_HOTKEY, HOTKEY_WORDS[i].hotkey,
                                _(binding_of(HOTKEY_WORDS[i].hotkey)->help));
    Action action;
    if (!session_read_command(self->table->session, &words, &action, &error))
        return without_move(TYPED_UNREAD, HOTKEY_NONE, error.text);
    return (TypedCall){TYPED_MOVE, HOTKEY_NONE, action, call_preview(scene, action)};
}

/* The first of the rowful of choices that has the chosen one. */
static int32_t first_choice_shown(const CallLine *self, int32_t columns)
{
    int32_t first = 0;
    for (int32_t i = 0, used = 0; i <= self->chosen; i++) {
        const int32_t width = text_width(self->choices.at[i]) + CHOICE_GAP;
        first = used + width > columns ? i : first;
        used = (first == i ? 0 : used) + width;
    }
    return first;
}

static void draw_choices(const CallLine *self, Canvas prompt)
{
    const Canvas row =
        canvas_patch(prompt, (Rect){ROW_QUESTION, 0, 1, prompt.columns}, prompt.paper);
    const int32_t columns = row.columns - CHOICE_GAP;
    int32_t column = 0;
    for (int32_t i = first_choice_shown(self, columns); i < self->choices.count; i++) {
        const char *const word = self->choices.at[i];
        if (column + text_width(word) + CHOICE_GAP > columns) {
            canvas_text(row, 0, column, TONE_DIM, "…");
            return;
        }
        const Canvas button = draw_button(row, 0, column, word, "", i == self->chosen);
        canvas_target(button, i);
        column += button.columns;
    }
}

/* A call that is still being typed is no mistake yet. */
static void draw_reading(const CallLine *self, const TypedCall *reading, const Frame *frame)
{
    const bool is_bad =
        reading->preview.is_refused || (reading->kind == TYPED_UNREAD && self->was_entered);
    const bool is_unfinished = reading->kind == TYPED_UNREAD && !is_bad;
    const bool lists = self->lists_choices || (is_unfinished && ends_mid_word(self));
    const Tone ink = is_bad                                            ? TONE_BAD
                     : is_unfinished || reading->kind == TYPED_NOTHING ? TONE_TEXT
                                                                       : TONE_STRONG;
    const char *const text = !lists || (reading->kind == TYPED_MOVE) ? reading->preview.text.text
                             : self->choices.count == 1              ? _("Tab finishes the word.")
                                                                     : _("Tab goes through these.");
    frame_say(frame, ink, text, lists ? " " : "");
    if (lists)
        draw_choices(self, frame->prompt);
}

static void draw_entry(const CallLine *self, Canvas prompt)
{
    const HintLabel hints[] = {{HINT_ENTER, C_("verb", "call")},
                               {HINT_UP_DOWN, self->history->count > 0 ? _("history") : NULL},
                               {HINT_ESCAPE, _("cancel")}};
    /* Drawn nowhere, to be measured. */
    const int32_t width = draw_hints(canvas_part(prompt, (Rect){0}), 0, hints, COUNT_OF(hints));
    const int32_t start = canvas_text(prompt, ROW_BUTTONS, 0, TONE_GOLD, _("Call:")) + 1;
    const int32_t columns = max32(LEAST_FIELD_COLUMNS, prompt.columns - start - width);
    draw_hints(canvas_part(prompt, (Rect){ROW_BUTTONS, start + columns + 2, 1, width}), 0, hints,
               COUNT_OF(hints));
    field_draw(&self->field, canvas_part(prompt, (Rect){ROW_BUTTONS, start, 1, columns}));
}

static void draw(Screen *screen, const Frame *frame)
{
    const CallLine *const self = (CallLine *)screen;
    const Scene scene = table_scene(self->table);
    const TypedCall reading = read_line(self, &scene);
    draw_call_lights(&scene, &reading.preview, frame->board);
    canvas_clear(frame->prompt);
    draw_reading(self, &reading, frame);
    draw_entry(self, frame->prompt);
}

/* What cannot be made stays on the line, to be put right. */
static void enter(CallLine *self, const Scene *scene)
{
    const TypedCall reading = read_line(self, scene);
    self->was_entered = true;
    if (reading.kind == TYPED_UNREAD || reading.preview.is_refused)
        return;
    screen_close(&self->screen);
    if (reading.kind == TYPED_HOTKEY) {
        table_press(&self->table->screen, press_of_hotkey(reading.hotkey));
    } else if (reading.kind == TYPED_MOVE) {
        remember(self->history, trim(self->field.text.text));
        table_act_from_above(self->table, reading.action);
    }
}

/* A second tap on what opened the line. */
static bool is_stray(const CallLine *self, Press press)
{
    return phrase_is_empty(&self->field.text) &&
           (press.key == '/' || press.key == ':' ||
            (key_confirms(press.key) && press_is_second_tap(press)));
}

static void press(Screen *screen, Press press)
{
    CallLine *const self = (CallLine *)screen;
    const Scene scene = table_scene(self->table);
    if (is_stray(self, press))
        return;
    self->was_entered = false;
    if (press.key == KEY_IS_ESCAPE)
        screen_close(screen);
    else if (press.key == KEY_IS_ENTER)
        enter(self, &scene);
    else if (press.target != NO_TARGET && press.target < self->choices.count)
        take_choice(self, press.target);
    else
        edit(self, press.key);
}

void open_call_line(TableScreen *table)
{
    static const ScreenKind kind = {.floats = true, .draw = draw, .press = press};
    CallLine *const self = app_open(table->screen.app, &kind, sizeof *self);
    const Scene scene = table_scene(table);
    self->table = table;
    self->screen.takes_text = self->field.active = true;
    self->rules = scene_craps(&scene)->rules;
    self->history = &scene_memory(&scene)->history;
    note_change(self);
}
