#include "form.h"

#include <wctype.h>

enum { LEAST_LABEL = 19, VALUE_COLUMNS = 17, AROUND_COLUMNS = 10, WIDEST_PAGE = 150 };

/* As a target. The first button has that of its row. */
enum { SECOND_BUTTON = 1000 };

void form_begin(Form *form, const FormKind *kind, int32_t row_count)
{
    form->kind = kind;
    form->list = (List){.count = row_count + 1, .fixed_bottom = 1};
}

FormRow option_row(const Option *option, const Options *options)
{
    const bool typed = option->kind != OPTION_FLAG && option->kind != OPTION_CHOICE &&
                       option->kind != OPTION_PRESET;
    return (FormRow){.label = phrase("%s", _(option->label)),
                     .value = option_label_text(option, options),
                     .help = option_help_sentence(option),
                     .steps =
                         !typed || option->steps != NULL ||
                         (option->kind == OPTION_CUSTOM && option_choice(option, 0).name != NULL) ||
                         option_names_systems(option),
                     .typed = typed};
}

static int32_t row_count(const Form *form)
{
    return form->list.count - 1;
}

static bool is_on_buttons(const Form *form)
{
    return form->list.chosen == row_count(form);
}

static bool has_second(const Form *form)
{
    return form->kind->buttons[1].label != NULL;
}

void form_close(Form *form)
{
    screen_close(&form->screen);
}

static FormRow chosen_row(const Form *form)
{
    return is_on_buttons(form) ? (FormRow){0} : form->kind->row(form, form->list.chosen);
}

static void draw_row(const void *owner, int32_t index, Canvas line)
{
    const Form *const form = owner;
    const FormRow row = form->kind->row(form, index);
    const int32_t width = VALUE_COLUMNS + 4;
    const Canvas box = canvas_part(line, (Rect){0, line.columns - width, 1, width});
    canvas_text(line, 0, 0, TONE_TEXT, row.label.text);
    if (index == form->list.chosen && form->field.active) {
        field_draw(&form->field, box);
        return;
    }
    const int32_t columns = row.steps ? VALUE_COLUMNS : width - 1;
    canvas_text(box, 0, row.steps || text_width(row.value.text) < columns ? 2 : 0, TONE_STRONG,
                text_clipped(row.value.text, columns + 1).text);
    if (row.steps)
        draw_steppers(box, index);
}

static void draw_buttons(const Form *form, Canvas line)
{
    const int32_t width = line.columns / (1 + has_second(form));
    for (int32_t is_second = 0; is_second <= has_second(form); is_second++) {
        const Canvas area = canvas_part(line, (Rect){0, is_second * width, 1, width});
        const bool chosen = is_on_buttons(form) && form->on_second == is_second;
        canvas_text(draw_item(area, 0, chosen, row_count(form)), 0, 0, TONE_GOLD,
                    phrase("[ %s ]", _(form->kind->buttons[is_second].label)).text);
        if (is_second)
            canvas_target(area, SECOND_BUTTON);
    }
}

/* Says how many rows are out of view. A click turns the page. */
static void draw_overflow(const List *list, Canvas line)
{
    const int32_t counts[] = {list_rows_above(list), list_rows_below(list)};
    const char *const forms[] = {PLURAL("↑ %d more", "↑ %d more", counts[0]),
                                 PLURAL("↓ %d more", "↓ %d more", counts[1])};
    for (int32_t side = 0; side < COUNT_OF(counts); side++) {
        const Canvas half =
            canvas_part(line, (Rect){0, side * (line.columns / 2), 1, line.columns / 2});
        if (counts[side] > 0) {
            canvas_text(half, 0, 3, TONE_DIM, phrase(forms[side], counts[side]).text);
            canvas_key(half, side == 0 ? KEY_IS_PAGE_UP : KEY_IS_PAGE_DOWN);
        }
    }
}

static void draw_frame(const Form *form, const Frame *frame, const char *title, const char *caption)
{
    const FormRow row = chosen_row(form);
    PageFrame page = {.title = title,
                      .caption = caption,
                      .text = row.help.text,
                      .error = form->note.text,
                      .leaves_by_escape = true};
    if (form->field.active) {
        page.hints[0] = (HintLabel){HINT_ENTER, _("keep")};
        page.hints[1] = (HintLabel){HINT_ESCAPE, _("cancel")};
        page.way_out = "";
    } else {
        page.hints[0] = (HintLabel){HINT_UP_DOWN, _("choose")};
        page.hints[1] = (HintLabel){HINT_LEFT_RIGHT, row.steps ? _("change") : NULL};
        page.hints[2] = (HintLabel){HINT_ENTER, !is_on_buttons(form)
                                                    ? (row.typed ? _("type") : _("change"))
                                                    : _(form->kind->buttons[form->on_second].hint)};
    }
    page_draw(&page, frame);
}

Canvas form_draw(Form *form, const Frame *frame, const char *title, const char *caption)
{
    const Canvas body = page_body(frame, WIDEST_PAGE);
    const int32_t gap = 2 * row_count(form) + 5 <= body.rows;
    const int32_t list_rows = min32(row_count(form), body.rows - 4) * (1 + gap);
    const int32_t rows = list_rows + 4 + gap;
    int32_t columns = LEAST_LABEL;
    for (int32_t i = 0; i < row_count(form); i++)
        columns = max32(columns, text_width(form->kind->row(form, i).label.text) + 1);
    columns += VALUE_COLUMNS + AROUND_COLUMNS;
    const Canvas sheet = draw_sheet(body, (Rect){(body.rows - rows) / 2, 1, rows, columns});
    form->screen.takes_text = chosen_row(form).typed;
    list_draw(&form->list, canvas_part(sheet, (Rect){gap, 0, list_rows, sheet.columns}),
              &(ListRows){.draw = draw_row, .is_spaced = true}, form);
    draw_overflow(&form->list, canvas_row(sheet, sheet.rows - 2));
    draw_buttons(form, canvas_row(sheet, sheet.rows - 1 - gap));
    draw_frame(form, frame, title, caption);
    return canvas_part(body, (Rect){0, columns + 2, body.rows, body.columns - columns - 3});
}

/* Moving away keeps what was typed, as Enter does. */
static void press_in_field(Form *form, Press press)
{
    const int32_t move = key_vertical(press.key);
    const bool leaves = move != 0 || press.key == KEY_IS_CLICK || press.target != NO_TARGET;
    if (field_press(&form->field, leaves ? KEY_IS_ENTER : press.key) &&
        form->kind->enter(form, form->list.chosen, trim(form->field.text.text))) {
        form->field.active = false;
        list_press(&form->list, press_of_key(move < 0 ? KEY_IS_UP : KEY_IS_DOWN));
    }
}

static void press_in_list(Form *form, Press press, bool confirms)
{
    const FormRow row = chosen_row(form);
    const int32_t step = key_horizontal(press.key);
    /* A capital begins a name, even if it is the key that leaves. */
    const bool is_text =
        press.pasted || (row.typed && press.key < RUNE_INVALID && iswupper((wint_t)press.key));
    if (pressed_back(&form->screen, press) && !is_text) {
        screen_close(&form->screen);
    } else if (is_on_buttons(form) && confirms) {
        form->kind->buttons[form->on_second].press(form);
    } else if (is_on_buttons(form)) {
        form->on_second = has_second(form) && form->on_second + step > 0;
    } else if (row.typed && (confirms || key_is_text(press.key) || press.key == KEY_IS_ERASE)) {
        field_begin(&form->field, row.value.text);
        if (!confirms)
            field_press(&form->field, press.key);
    } else if (row.steps && (step != 0 || confirms)) {
        form->kind->step(form, form->list.chosen, confirms ? 1 : step);
    } else if (press.key != KEY_IS_CLICK) {
        form->note =
            phrase("%s", row.steps ? _("Change this with ← and →.") : _("Type this one in."));
    }
}

void form_press(Screen *screen, Press press)
{
    Form *const form = (Form *)screen;
    form->note = phrase_empty();
    if (press.key == KEY_IS_TAB)
        press.key = KEY_IS_DOWN;
    if (form->field.active) {
        press_in_field(form, press);
    } else {
        const bool clicks_second = press.target == SECOND_BUTTON;
        if (clicks_second)
            press.target = row_count(form);
        const ListEvent event = list_press(&form->list, press);
        form->on_second =
            clicks_second || (form->on_second && event != LIST_MOVED && press.target == NO_TARGET);
        if (event != LIST_MOVED)
            press_in_list(form, press, event == LIST_PICKED && !press.pasted);
    }
    screen->takes_text = chosen_row(form).typed;
}
