#include "form.h"

#include <wctype.h>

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
        form->note =
            phrase("%s", row.steps ? _("Change this with ← and →.") : _("Type this one in."));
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
        form->chosen = clamp32(form->chosen + step, form->row_count, form_place_count(form) - 1);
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
    else if (press.key == KEY_IS_PAGE_UP || press.key == KEY_IS_PAGE_DOWN)
        form->chosen = press.key == KEY_IS_PAGE_UP ? 0 : form->row_count - 1;
    else if (move != 0)
        form->chosen = ring_step(min32(form->chosen, form->row_count), move, form->row_count + 1);
    else if (form->chosen < form->row_count && press.key != KEY_IS_ESCAPE)
        press_on_row(form, press, step);
    else
        press_on_button(form, press, step);
    form_note_row(form);
}
