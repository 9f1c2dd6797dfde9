#include "painted_card.h"

#include "tui/kit/pixels.h"

#include <math.h>

/* Below this width, text would be squeezed out of its place. */
static const double NARROWEST_WITH_MARKS = 0.6;

typedef struct Pose {
    const CardFace *face;
    int32_t margin; /* The dots on either side that the card does not cover. */
    double lean;    /* The pixels by which its far corners are drawn in. */
    bool overlaps;  /* Another card. */
} Pose;

/* The pixels above and below the card at this dot. */
static int32_t inset_at(const Pose *pose, int32_t dot)
{
    return 1 + (int32_t)lround(pose->lean * (dot - pose->margin) /
                               (pose->face->dots - 2 * pose->margin));
}

static bool covers(const Pose *pose, int32_t y, int32_t dot)
{
    const int32_t across = min32(dot, pose->face->dots - 1 - dot) - pose->margin;
    const int32_t down = min32(y, pose->face->rows - 1 - y) - inset_at(pose, dot);
    return across >= 0 && down >= 0 && across + down > 0; /* The corners are rounded. */
}

static Tone face_tone(const Pose *pose, int32_t y, int32_t dot)
{
    const CardFace *const face = pose->face;
    const int32_t inset = inset_at(pose, dot);
    const int32_t from_y =
        1 + (2 * (y - inset) + 1) * (face->rows - 2) / (2 * (face->rows - 2 * inset));
    const int32_t from_dot = 1 + (2 * (dot - pose->margin) + 1) * (face->dots - 2) /
                                     (2 * (face->dots - 2 * pose->margin));
    const uint8_t pigment = face->pigments[from_y][from_dot];
    if (pigment == PIGMENT_CLEAR)
        return TONE_CARD;
    return pigment == PIGMENT_SUIT ? face->ink : tone_of_color(pigment);
}

static Tone tone_at(Canvas canvas, const Pose *pose, int32_t y, int32_t dot, Tone beneath)
{
    if (covers(pose, y, dot))
        return face_tone(pose, y, dot);
    if (pose->overlaps && covers(pose, y, dot + 1))
        return TONE_CARD_EDGE;
    if (covers(pose, y - 1, dot - 1))
        return palette_shaded(&canvas.display->palette, beneath);
    return beneath;
}

/* `top` is the pixel of the face that the cell's upper half shows. */
static void draw_cell(Canvas canvas, const Pose *pose, Rect cell, int32_t top, int32_t left)
{
    Tone quarters[4];
    bool touched = false;
    for (int32_t i = 0; i < 4; i++) {
        const Tone beneath = pixel_beneath(canvas, cell.row, cell.column, i / 2);
        quarters[i] = tone_at(canvas, pose, top + i / 2, left + i % 2, beneath);
        touched |= quarters[i] != beneath || covers(pose, top + i / 2, left + i % 2);
    }
    if (touched)
        pixels_quarters(canvas, cell.row, cell.column, quarters);
}

static bool lies_on_a_card(Canvas canvas, int32_t row, int32_t rows, int32_t column)
{
    for (int32_t i = 0; i < rows; i++)
        if (pixel_beneath(canvas, row + i, column, 1) == TONE_CARD)
            return true;
    return false;
}

static void draw_marks(Canvas canvas, int32_t row, int32_t column, const Pose *pose)
{
    const CardFace *const face = pose->face;
    const int32_t columns = face->dots / DOTS_PER_PIXEL;
    const int32_t margin = pose->margin / DOTS_PER_PIXEL;
    for (int32_t i = 0; i < face->mark_count; i++) {
        const FaceMark *const mark = &face->marks[i];
        const int32_t room = columns - 2 - text_width(mark->text);
        const int32_t place = 1 + margin + (mark->column - 1) * (room - 2 * margin) / room;
        canvas_text(canvas_on(canvas, TONE_CARD), row + mark->row, column + place, face->ink,
                    mark->text);
    }
}

void draw_painted_card(Canvas canvas, int32_t y, int32_t column, const CardFace *face, double width)
{
    enum { PIXELS_PER_LEAN = 10 };
    const int32_t half = y & 1;
    const int32_t row = (y - half) / 2;
    const int32_t columns = face->dots / DOTS_PER_PIXEL;
    const int32_t margin = (int32_t)lround((1 - width) * (columns - 2) / 2);
    const Pose pose = {face, 1 + margin * DOTS_PER_PIXEL,
                       (1 - width) * face->rows / PIXELS_PER_LEAN,
                       lies_on_a_card(canvas, row, face->rows / 2, column + margin)};
    for (int32_t down = 0; down < face->rows / 2 + half; down++)
        for (int32_t across = margin; across < columns - margin; across++)
            draw_cell(canvas, &pose, (Rect){row + down, column + across, 1, 1}, 2 * down - half,
                      across * DOTS_PER_PIXEL);
    if (width >= NARROWEST_WITH_MARKS)
        draw_marks(canvas, row, column, &pose);
}
