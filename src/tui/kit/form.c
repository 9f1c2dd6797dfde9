#include "form.h"

#include "widgets.h"

#include <wctype.h>

enum { LABEL_COLUMNS = 19, VALUE_COLUMNS = 17, WIDEST_PAGE = 110 };

/* Each row has three targets: itself, and its two arrows. */
enum { TARGET_ROW, TARGET_PREVIOUS, TARGET_NEXT, TARGETS_PER_ROW };

FormRow form_option_row(const Option *option, const Options *options)
{
    const bool typed = option->kind != OPTION_FLAG && option->kind != OPTION_CHOICE;
    FormRow row = {.label = phrase("%s", option->label),
                   .value = option_text(option, options),
                   .help = capitalised(option->help),
                   .steps = !typed || option->steps != NULL,
                   .typed = typed};
    if (option_key(option) != option->name)
        row.help = phrase("Choose no to %s", option->help);
    phrase_add(&row.help, ".");
    return row;
}

static void draw_row(const Form *form, Canvas list, int32_t line, int32_t index)
{
    const FormRow row = form->kind->row(form, index);
    const bool chosen = index == form->chosen;
    const Canvas item = draw_item(list, line, chosen, index * TARGETS_PER_ROW);
    canvas_text(item, 0, 0, TONE_TEXT, row.label.text);
    if (chosen && form->field.active) {
        field_draw(&form->field,
                   canvas_part(item, (Rect){0, LABEL_COLUMNS, 1, item.columns - LABEL_COLUMNS}));
        return;
    }
    const int32_t columns = row.steps ? VALUE_COLUMNS : item.columns - LABEL_COLUMNS - 1;
    const int32_t start = row.steps || text_width(row.value.text) < columns ? 2 : 0;
    canvas_text(item, 0, LABEL_COLUMNS + start, TONE_STRONG,
                text_clipped(row.value.text, columns + 1).text);
    if (!row.steps)
        return;
    const int32_t ends[] = {LABEL_COLUMNS, item.columns - 1};
    for (int32_t i = 0; i < 2; i++) {
        const Canvas arrow = canvas_part(item, (Rect){0, ends[i] - 1, 1, 3});
        canvas_rune(arrow, 0, 1, TONE_DIM, i == 0 ? L'◂' : L'▸');
        canvas_target(arrow, index * TARGETS_PER_ROW + TARGET_PREVIOUS + i);
    }
}

static int32_t place_count(const Form *form)
{
    return form->row_count + 1 + form->kind->has_back;
}

static const char *button_name(const Form *form, int32_t button)
{
    return button == 0 ? form->kind->button : "back";
}

static void form_note_row(Form *form)
{
    form->screen.takes_text =
        form->chosen < form->row_count && form->kind->row(form, form->chosen).typed;
}

static void draw_prompt(const Form *form, const Frame *frame)
{
    const bool on_row = form->chosen < form->row_count;
    const FormRow row = on_row ? form->kind->row(form, form->chosen) : (FormRow){0};
    const bool has_note = !phrase_is_empty(&form->note);
    frame_say(frame, has_note ? TONE_BAD : TONE_TEXT, has_note ? form->note.text : row.help.text,
              "");
    const Canvas prompt = frame->prompt;
    if (form->field.active) {
        draw_hint(prompt, ROW_BUTTONS, draw_hint(prompt, ROW_BUTTONS, 0, HINT_ENTER, "keep"),
                  HINT_ESCAPE, "cancel");
        return;
    }
    int32_t next = draw_hint(prompt, ROW_BUTTONS, 0, HINT_UP_DOWN, "choose");
    if (row.steps)
        next = draw_hint(prompt, ROW_BUTTONS, next, HINT_LEFT_RIGHT, "change");
    draw_hint(prompt, ROW_BUTTONS, next, HINT_ENTER,
              !on_row     ? button_name(form, form->chosen - form->row_count)
              : row.typed ? "type"
                          : "change");
    draw_hint(prompt, ROW_BUTTONS, prompt.columns - text_width("Esc back"), HINT_ESCAPE, "back");
}

Canvas form_draw(Form *form, const Frame *frame)
{
    form_note_row(form);
    const Canvas board = frame->board;
    const int32_t spacing = 2 * form->row_count + 5 <= board.rows ? 2 : 1;
    const int32_t rows = form->row_count * spacing + 4 + (spacing - 1);
    const int32_t width = min32(board.columns, WIDEST_PAGE);
    const int32_t left = (board.columns - width) / 2;
    const Canvas list =
        draw_slab(board, (Rect){(board.rows - rows) / 2, left + 1, rows, FORM_COLUMNS}, TONE_PANEL,
                  TONE_LINE);
    for (int32_t i = 0; i < form->row_count; i++)
        draw_row(form, list, i * spacing + spacing - 1, i);
    const int32_t button_width = list.columns / (place_count(form) - form->row_count);
    for (int32_t i = form->row_count; i < place_count(form); i++) {
        const int32_t button = i - form->row_count;
        const Canvas area =
            canvas_part(list, (Rect){list.rows - spacing, button * button_width, 1, button_width});
        canvas_text(draw_item(area, 0, form->chosen == i, i * TARGETS_PER_ROW), 0, 0, TONE_GOLD,
                    phrase("[ %s ]", capitalised(button_name(form, button)).text).text);
    }
    draw_prompt(form, frame);
    return canvas_part(board,
                       (Rect){0, left + FORM_COLUMNS + 2, board.rows, width - FORM_COLUMNS - 3});
}

static void press_in_field(Form *form, Press press)
{
    /* Moving away keeps what was typed, as Enter does. */
    const int32_t move = key_vertical(press.key) + (press.key == KEY_IS_TAB);
    const bool leaves = move != 0 || press.key == KEY_IS_CLICK;
    if (field_press(&form->field, leaves ? KEY_IS_ENTER : press.key) != FIELD_ENTERED)
        return;
    if (form->kind->enter(form, form->chosen, trim(form->field.text.text))) {
        form->field.active = false;
        form->chosen = ring_step(form->chosen, move != 0 ? move : 1, form->row_count + 1);
    }
}

static void press_on_row(Form *form, Press press, int32_t step)
{
    const FormRow row = form->kind->row(form, form->chosen);
    const bool confirms =
        (key_confirms(press.key) && !press.pasted) || (press.target != NO_TARGET && step == 0);
    /* A capital begins a name, even if it is the key that leaves. */
    const bool leaves = !press.pasted && pressed_back(&form->screen, press) &&
                        !(row.typed && press.key < RUNE_INVALID && iswupper((wint_t)press.key));
    if (leaves) {
        screen_close(&form->screen);
    } else if (row.typed && (confirms || key_is_text(press.key) || press.key == KEY_IS_ERASE)) {
        field_begin(&form->field, row.value.text);
        if (!confirms)
            field_press(&form->field, press.key);
    } else if (row.steps && (step != 0 || confirms)) {
        form->kind->step(form, form->chosen, confirms ? 1 : step);
    } else if (press.key != KEY_IS_CLICK) {
        form->note = phrase("%s", row.steps ? "Change this with ← and →." : "Type this one in.");
    }
}

static void press_on_button(Form *form, Press press, int32_t step)
{
    const bool confirms = key_confirms(press.key) || press.target != NO_TARGET;
    if (pressed_back(&form->screen, press) || (confirms && form->chosen > form->row_count))
        screen_close(&form->screen);
    else if (confirms)
        form->kind->submit(form);
    else
        form->chosen = clamp32(form->chosen + step, form->row_count, place_count(form) - 1);
}

void form_press(Screen *screen, Press press)
{
    Form *const form = (Form *)screen;
    int32_t step = key_horizontal(press.key);
    form->note = phrase_empty();
    if (press.target != NO_TARGET && !form->field.active) {
        const int32_t part = press.target % TARGETS_PER_ROW;
        form->chosen = press.target / TARGETS_PER_ROW;
        step = (part == TARGET_NEXT) - (part == TARGET_PREVIOUS);
    }
    const int32_t move = key_vertical(press.key) + (press.key == KEY_IS_TAB);
    if (form->field.active)
        press_in_field(form, press);
    else if (press.key == KEY_IS_HOME || press.key == KEY_IS_END)
        form->chosen = key_in_list(press.key, form->chosen, form->row_count + 1);
    else if (move != 0)
        form->chosen = ring_step(min32(form->chosen, form->row_count), move, form->row_count + 1);
    else if (form->chosen < form->row_count && press.key != KEY_IS_ESCAPE)
        press_on_row(form, press, step);
    else
        press_on_button(form, press, step);
    form_note_row(form);
}
