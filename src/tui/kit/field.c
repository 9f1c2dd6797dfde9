#include "field.h"

#include <string.h>

/* Past what any field accepts, so that too long a text is refused rather than cut. */
enum { FIELD_LIMIT = 2 * NAME_LIMIT };

void field_begin(Field *field, const char *text)
{
    *field = (Field){.active = true, .untouched = true, .text = phrase("%s", text)};
}

bool field_is_full(const Field *field)
{
    return strlen(field->text.text) >= FIELD_LIMIT;
}

static const char *after_caret(const Field *field)
{
    return field->text.text + strlen(field->text.text) - field->tail;
}

static Phrase before_caret(const Field *field)
{
    return phrase("%.*s", (int)(after_caret(field) - field->text.text), field->text.text);
}

bool field_press(Field *field, Key key)
{
    if (key == KEY_IS_ESCAPE) {
        field->active = false;
        return false;
    }
    if (key == KEY_IS_ENTER)
        return true;
    if (key_is_text(key) && field->untouched)
        field->text = phrase_empty();
    Phrase head = before_caret(field);
    if (key_is_text(key) && !field_is_full(field))
        phrase_add(&head, "%s", rune_text(key).text);
    else if (key == KEY_IS_ERASE)
        text_drop_last(head.text);
    phrase_add(&head, "%s", after_caret(field));
    field->text = head;
    field->untouched = false;
    return false;
}

bool field_move_caret(Field *field, Key key)
{
    Phrase head = before_caret(field);
    const char *rest = after_caret(field);
    const size_t length = strlen(field->text.text);
    text_drop_last(head.text);
    text_next(&rest);
    switch (key) {
    case KEY_IS_LEFT: field->tail = length - strlen(head.text); break;
    case KEY_IS_RIGHT: field->tail = strlen(rest); break;
    case KEY_IS_HOME: field->tail = length; break;
    case KEY_IS_END: field->tail = 0; break;
    default: return false;
    }
    field->untouched = false;
    return true;
}

void field_draw(const Field *field, Canvas canvas)
{
    const Phrase head = before_caret(field);
    const char *shown = head.text;
    while (*shown != '\0' && text_width(shown) >= canvas.columns)
        text_next(&shown);
    const Canvas box = canvas_fill(canvas_row(canvas, 0), TONE_CARD);
    const Tone ink = field->untouched ? TONE_BLUE : TONE_BLACK;
    const int32_t caret = canvas_text(box, 0, 0, ink, shown);
    canvas_text(box, 0, caret, ink, after_caret(field));
    canvas_focus(box, 0, caret);
    canvas.display->cursor_shown = true;
}
