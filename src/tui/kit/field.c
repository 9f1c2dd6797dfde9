#include "field.h"

#include <string.h>

/* Past what any field accepts, so that too long a text is refused rather than cut. */
enum { FIELD_LIMIT = 2 * NAME_LIMIT };

void field_begin(Field *field, const char *text)
{
    *field = (Field){.active = true, .untouched = true, .text = phrase("%s", text)};
}

FieldResult field_press(Field *field, Key key)
{
    if (key == KEY_IS_ESCAPE) {
        field->active = false;
        return FIELD_CANCELLED;
    }
    if (key == KEY_IS_ENTER)
        return FIELD_ENTERED;
    if (key_is_text(key) && field->untouched)
        field->text = phrase_empty();
    if (key_is_text(key) && strlen(field->text.text) < FIELD_LIMIT)
        phrase_add(&field->text, "%s", rune_text(key).text);
    else if (key == KEY_IS_ERASE)
        text_drop_last(field->text.text);
    field->untouched = false;
    return FIELD_EDITING;
}

void field_draw(const Field *field, Canvas canvas)
{
    const char *shown = field->text.text;
    while (*shown != '\0' && text_width(shown) >= canvas.columns)
        text_next(&shown);
    const Canvas box = canvas_patch(canvas, (Rect){0, 0, 1, canvas.columns}, TONE_CARD);
    canvas_focus(box, 0, canvas_text(box, 0, 0, field->untouched ? TONE_BLUE : TONE_BLACK, shown));
    canvas.display->cursor_shown = true;
}
