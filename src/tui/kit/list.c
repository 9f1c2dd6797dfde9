#include "list.h"

enum { TEXT_COLUMN = 3, WHEEL_ROWS = 3 };

static void keep_in_range(List *list)
{
    list->first =
        clamp32(list->first, list->fixed_top, list->count - list->fixed_bottom - list->shown);
}

void scroll_fit(List *list, int32_t count, int32_t room)
{
    list->count = count;
    list->shown = min32(max32(room, 1), count - list->fixed_top - list->fixed_bottom);
    keep_in_range(list);
}

static Canvas draw_highlight(Canvas canvas, int32_t row, bool chosen, int32_t marker_column)
{
    const Canvas line = canvas_fill(canvas_row(canvas, row), chosen ? TONE_FOCUS : canvas.paper);
    if (chosen) {
        canvas_rune(line, 0, marker_column, TONE_STRONG, L'▸');
        canvas_focus(line, 0, TEXT_COLUMN);
    }
    return line;
}

Canvas draw_item(Canvas canvas, int32_t row, bool chosen, int32_t target)
{
    const Canvas line = draw_highlight(canvas, row, chosen, 1);
    canvas_target(line, target);
    return canvas_part(line, (Rect){0, TEXT_COLUMN, 1, line.columns - TEXT_COLUMN - 1});
}

void draw_steppers(Canvas box, int32_t index)
{
    canvas_rune(box, 0, 0, TONE_DIM, L'◂');
    canvas_rune(box, 0, box.columns - 1, TONE_DIM, L'▸');
    canvas_target_key(canvas_part(box, (Rect){0, 0, 1, 2}), index, KEY_IS_LEFT);
    canvas_target_key(canvas_part(box, (Rect){0, box.columns - 2, 1, 2}), index, KEY_IS_RIGHT);
}

static void draw_row(Canvas area, const ListRows *rows, const void *owner, int32_t index,
                     bool chosen)
{
    canvas_target(area, index);
    rows->draw(owner, index,
               rows->is_narrow ? draw_highlight(area, 0, chosen, 0)
                               : draw_item(area, 0, chosen, index));
    if (rows->detail != NULL)
        canvas_text(area, 1, TEXT_COLUMN, TONE_DIM,
                    text_clipped(rows->detail(owner, index), area.columns - TEXT_COLUMN - 1).text);
}

void list_draw(List *list, Canvas canvas, const ListRows *rows, const void *owner)
{
    const int32_t end = list->count - list->fixed_bottom;
    const bool is_spaced = rows->is_spaced && 2 * (end - list->fixed_top) <= canvas.rows;
    const int32_t pitch = rows->detail != NULL || is_spaced ? 2 : 1;
    int32_t headings = 0;
    for (int32_t i = list->fixed_top; i < end && rows->heading != NULL; i++)
        headings += rows->heading(owner, i) != NULL;
    scroll_fit(list, list->count, (canvas.rows - headings) / pitch);
    if (list->chosen >= list->fixed_top && list->chosen < end)
        list->first = clamp32(list->first, list->chosen - list->shown + 1, list->chosen);
    int32_t row = 0;
    for (int32_t i = list->first; i < list->first + list->shown; i++, row += pitch) {
        const char *const heading = rows->heading != NULL ? rows->heading(owner, i) : NULL;
        if (heading != NULL)
            canvas_text(canvas, row++, 1, TONE_GOLD, heading);
        draw_row(canvas_part(canvas, (Rect){row, 0, pitch, canvas.columns}), rows, owner, i,
                 i == list->chosen);
    }
    /* Under headings, a group that is cut off would look whole. */
    if (headings > 0 && list_rows_above(list) > 0)
        canvas_rune(canvas, 0, 0, TONE_GOLD, L'↑');
    if (headings > 0 && list_rows_below(list) > 0)
        canvas_rune(canvas, row - 1, 0, TONE_GOLD, L'↓');
}

/* How far the key goes, in rows; 0 for one that is not a list's. */
static int32_t distance_of(const List *list, Key key)
{
    const int32_t pages = (key == KEY_IS_PAGE_DOWN) - (key == KEY_IS_PAGE_UP);
    const int32_t ends = (key == KEY_IS_END) - (key == KEY_IS_HOME);
    return key_vertical(key) + pages * max32(list->shown, 1) + ends * max32(list->count, 1);
}

ListEvent list_press(List *list, Press press)
{
    const Key key = press.key;
    const int32_t before = list->chosen;
    const int32_t distance = distance_of(list, key);
    if (press.target != NO_TARGET) {
        list->chosen = press.target;
        if (key == KEY_IS_CLICK && (!list->previews || list->chosen == before))
            return LIST_PICKED;
        return key == KEY_IS_CLICK || key == KEY_IS_POINTING ? LIST_MOVED : LIST_IGNORED;
    }
    if (key_confirms(key) && list->count > 0)
        return LIST_PICKED;
    list->chosen = key == KEY_IS_UP || key == KEY_IS_DOWN
                       ? ring_step(before, distance, list->count)
                       : clamp32(before + distance, 0, list->count - 1);
    if (key_vertical(key) == 0) /* The view turns with the page. */
        list->first += distance;
    return distance != 0 ? LIST_MOVED : LIST_IGNORED;
}

bool scroll_press(List *list, Key key)
{
    const int32_t distance = distance_of(list, key);
    list->first += distance * (key == KEY_IS_WHEEL_UP || key == KEY_IS_WHEEL_DOWN ? WHEEL_ROWS : 1);
    keep_in_range(list);
    return distance != 0;
}

bool scroll_page(List *list, int32_t way)
{
    const int32_t before = list->first;
    list->first += way * list->shown;
    keep_in_range(list);
    return list->first != before;
}
