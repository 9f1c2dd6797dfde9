#include "form.h"

#include "widgets.h"

enum { LEAST_LABEL = 19, VALUE_COLUMNS = 17, AROUND_COLUMNS = 10, WIDEST_PAGE = 150 };

static int32_t measure_labels(const Form *form)
{
    int32_t columns = LEAST_LABEL;
    for (int32_t i = 0; i < form->row_count; i++)
        columns = max32(columns, text_width(form->kind->row(form, i).label.text) + 1);
    return columns;
}

static void draw_row(const Form *form, Canvas list, int32_t line, int32_t index)
{
    const int32_t label_columns = list.columns + 2 - VALUE_COLUMNS - AROUND_COLUMNS;
    const FormRow row = form->kind->row(form, index);
    const bool chosen = index == form->chosen;
    const Canvas item = draw_item(list, line, chosen, index * TARGETS_PER_ROW);
    canvas_text(item, 0, 0, TONE_TEXT, row.label.text);
    if (chosen && form->field.active) {
        field_draw(&form->field,
                   canvas_part(item, (Rect){0, label_columns, 1, item.columns - label_columns}));
        return;
    }
    const int32_t columns = row.steps ? VALUE_COLUMNS : item.columns - label_columns - 1;
    const int32_t start = row.steps || text_width(row.value.text) < columns ? 2 : 0;
    canvas_text(item, 0, label_columns + start, TONE_STRONG,
                text_clipped(row.value.text, columns + 1).text);
    if (!row.steps)
        return;
    const int32_t ends[] = {label_columns, item.columns - 1};
    for (int32_t i = 0; i < 2; i++) {
        const Canvas arrow = canvas_part(item, (Rect){0, ends[i] - 1, 1, 3});
        canvas_rune(arrow, 0, 1, TONE_DIM, i == 0 ? L'◂' : L'▸');
        canvas_target(arrow, index * TARGETS_PER_ROW + TARGET_PREVIOUS + i);
    }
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
        draw_hints(prompt, ROW_BUTTONS,
                   (HintLabel[]){{HINT_ENTER, _("keep")}, {HINT_ESCAPE, _("cancel")}}, 2);
        return;
    }
    const char *const enter = on_row ? (row.typed ? _("type") : _("change"))
                              : form->chosen == form->row_count ? _(form->kind->hint)
                                                                : _("back");
    const HintLabel hints[] = {{HINT_UP_DOWN, _("choose")},
                               {HINT_LEFT_RIGHT, row.steps ? _("change") : NULL},
                               {HINT_ENTER, enter}};
    draw_hints(prompt, ROW_BUTTONS, hints, COUNT_OF(hints));
    const int32_t width = text_width(key_text(KEY_IS_ESCAPE).text) + 1 + text_width(_("back"));
    draw_hint(prompt, ROW_BUTTONS, prompt.columns - width, HINT_ESCAPE, _("back"));
}

static void draw_buttons(const Form *form, Canvas line)
{
    const int32_t width = line.columns / (form_place_count(form) - form->row_count);
    for (int32_t i = form->row_count; i < form_place_count(form); i++) {
        const Canvas area = canvas_part(line, (Rect){0, (i - form->row_count) * width, 1, width});
        canvas_text(
            draw_item(area, 0, form->chosen == i, i * TARGETS_PER_ROW), 0, 0, TONE_GOLD,
            phrase("[ %s ]", i == form->row_count ? _(form->kind->button) : _("Back")).text);
    }
}

/* Says how many rows are out of view, and takes a click to the end. */
static void draw_overflow(const Form *form, Canvas line, int32_t shown)
{
    const int32_t below = form->row_count - form->first - shown;
    const Canvas halves[] = {canvas_part(line, (Rect){0, 0, 1, line.columns / 2}),
                             canvas_part(line, (Rect){0, line.columns / 2, 1, line.columns / 2})};
    if (form->first > 0) {
        canvas_text(halves[0], 0, 3, TONE_DIM,
                    phrase(PLURAL("↑ %d more", "↑ %d more", form->first), form->first).text);
        canvas_key(halves[0], KEY_IS_PAGE_UP);
    }
    if (below > 0) {
        canvas_text(halves[1], 0, 3, TONE_DIM,
                    phrase(PLURAL("↓ %d more", "↓ %d more", below), below).text);
        canvas_key(halves[1], KEY_IS_PAGE_DOWN);
    }
}

Canvas form_draw(Form *form, const Frame *frame)
{
    form_note_row(form);
    const Canvas board = frame->board;
    const int32_t spacing = 2 * form->row_count + 5 <= board.rows ? 2 : 1;
    const int32_t shown = min32(form->row_count, board.rows - 4);
    const int32_t rows = shown * spacing + 4 + (spacing - 1);
    const int32_t columns = measure_labels(form) + VALUE_COLUMNS + AROUND_COLUMNS;
    const int32_t width = min32(board.columns, WIDEST_PAGE);
    const int32_t left = (board.columns - width) / 2;
    const Canvas list = draw_slab(board, (Rect){(board.rows - rows) / 2, left + 1, rows, columns},
                                  TONE_PANEL, TONE_LINE);
    if (form->chosen < form->row_count)
        form->first = clamp32(form->first, form->chosen - shown + 1, form->chosen);
    form->first = clamp32(form->first, 0, form->row_count - shown);
    for (int32_t i = 0; i < shown; i++)
        draw_row(form, list, i * spacing + spacing - 1, form->first + i);
    draw_overflow(form, canvas_part(list, (Rect){list.rows - 2, 0, 1, list.columns}), shown);
    draw_buttons(form, canvas_part(list, (Rect){list.rows - spacing, 0, 1, list.columns}));
    draw_prompt(form, frame);
    return canvas_part(board, (Rect){0, left + columns + 2, board.rows, width - columns - 3});
}
