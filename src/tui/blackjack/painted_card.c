#include "painted_card.h"

#include "tui/kit/pixels.h"

#include <math.h>
#include <stdio.h>

enum { TALLEST_FACE = 36, WIDEST_FACE = 27 * DOTS_PER_PIXEL, MOST_MARKS = RANK_TEN + 2 };
enum { EDGE_COLOR = 233 };

/* Text that is set over the pixels, at a cell of the card. */
typedef struct FaceMark {
    int32_t row;
    int32_t column;
    char text[sizeof "10♠"];
    bool is_badge;
} FaceMark;

/* One side of a card, put together off the screen so that it can be moved and turned. It covers
 * the card's whole area, whose outermost dots are left for the edge and the shadow. */
typedef struct CardFace {
    int32_t rows; /* Of pixels. */
    int32_t dots;
    Card card;
    uint8_t pigments[TALLEST_FACE][WIDEST_FACE]; /* PIGMENT_CLEAR is bare card. */
    FaceMark marks[MOST_MARKS];
    int32_t mark_count;
} CardFace;

/* The heights at which pips lie on a real card, from the top down. */
typedef enum PipLevel {
    TOP,
    HIGH_GAP,
    UPPER_GAP,
    UPPER,
    MIDDLE,
    LOWER,
    LOWER_GAP,
    LOW_GAP,
    BOTTOM,
    LEVEL_COUNT
} PipLevel;

/* How many pips lie side by side at each level. */
static const uint8_t PIPS[RANK_TEN + 1][LEVEL_COUNT] = {
    [2] = {[TOP] = 1, [BOTTOM] = 1},
    [3] = {[TOP] = 1, [MIDDLE] = 1, [BOTTOM] = 1},
    [4] = {[TOP] = 2, [BOTTOM] = 2},
    [5] = {[TOP] = 2, [MIDDLE] = 1, [BOTTOM] = 2},
    [6] = {[TOP] = 2, [MIDDLE] = 2, [BOTTOM] = 2},
    [7] = {[TOP] = 2, [UPPER_GAP] = 1, [MIDDLE] = 2, [BOTTOM] = 2},
    [8] = {[TOP] = 2, [UPPER_GAP] = 1, [MIDDLE] = 2, [LOWER_GAP] = 1, [BOTTOM] = 2},
    [9] = {[TOP] = 2, [UPPER] = 2, [MIDDLE] = 1, [LOWER] = 2, [BOTTOM] = 2},
    [10] = {[TOP] = 2, [HIGH_GAP] = 1, [UPPER] = 2, [LOWER] = 2, [LOW_GAP] = 1, [BOTTOM] = 2},
};

enum { AS_TEXT = 0 };

/* Every number card of a size has the same pips: the largest of which ten fit. */
typedef struct PipPlan {
    int32_t height;              /* In pixels, or AS_TEXT. */
    int32_t reach;               /* From the middle to either column, in dots. */
    uint8_t levels[LEVEL_COUNT]; /* The top pixel of a pip. */
} PipPlan;

static const PipPlan PLANS[PAINTED_SIZE_COUNT] = {
    {AS_TEXT, 4, {4, 6, 6, 6, 8, 10, 10, 10, 12}},
    {SMALLEST_PIP, 8, {4, 6, 7, 9, 11, 14, 15, 17, 19}},
    {LARGEST_PIP, 9, {3, 7, 9, 11, 15, 19, 21, 23, 27}},
};

/* Copies a part of a painting, whose columns are dots, to the face. */
static void paint_part(CardFace *face, int32_t top, int32_t left, const Painting *painting,
                       Rect part)
{
    for (int32_t y = 0; y < part.rows; y++)
        for (int32_t dot = 0; dot < part.columns; dot++) {
            const uint8_t pigment = painting_at(painting, part.row + y, part.column + dot);
            if (pigment != PIGMENT_CLEAR)
                face->pigments[top + y][left + dot] = pigment;
        }
}

static void paint(CardFace *face, int32_t top, int32_t left, const Painting *painting)
{
    paint_part(face, top, left, painting, (Rect){0, 0, painting->rows, painting->dots});
}

static void paint_centred(CardFace *face, const Painting *painting)
{
    paint(face, (face->rows - painting->rows + 1) / 2, (face->dots - painting->dots) / 2, painting);
}

static void add_mark(CardFace *face, int32_t row, int32_t column, const char *text, bool is_badge)
{
    FaceMark *const mark = &face->marks[face->mark_count++];
    *mark = (FaceMark){row, column, .is_badge = is_badge};
    snprintf(mark->text, sizeof mark->text, "%.*s", (int32_t)sizeof mark->text - 1, text);
}

static void paint_pips(CardFace *face, const Gallery *gallery, PaintedSize size, Card card)
{
    const PipPlan *const plan = &PLANS[size];
    for (PipLevel level = 0; level < LEVEL_COUNT; level++) {
        const int32_t count = PIPS[card_rank(card)][level];
        for (int32_t i = 0; i < count; i++) {
            const int32_t middle = face->dots / 2 + (2 * i + 1 - count) * plan->reach;
            if (plan->height == AS_TEXT)
                add_mark(face, plan->levels[level] / 2, middle / DOTS_PER_PIXEL,
                         suit_symbol(card_suit(card)), false);
            else
                paint(face, plan->levels[level], middle - plan->height,
                      gallery_pip(gallery, card_suit(card), plan->height));
        }
    }
}

static void paint_large_index(CardFace *face, const Gallery *gallery, Card card)
{
    enum { TOP_PIXEL = 2, LEFT_DOT = 3, SPACE = RANK_SIDE * DOTS_PER_PIXEL };
    const Painting *const ranks = &gallery->ranks;
    paint_part(face, TOP_PIXEL, LEFT_DOT, ranks,
               (Rect){0, (card_rank(card) - 1) * SPACE, ranks->rows, SPACE});
    add_mark(face, (TOP_PIXEL + RANK_SIDE + 1) / 2, 1,
             phrase(" %s ", suit_symbol(card_suit(card))).text, true);
}

static CardFace bare_face(Rect pixels, Card card)
{
    return (CardFace){.rows = pixels.rows, .dots = pixels.columns * DOTS_PER_PIXEL, .card = card};
}

static CardFace card_face(const Gallery *gallery, PaintedSize size, Rect pixels, Card card)
{
    CardFace face = bare_face(pixels, card);
    if (card == CARD_HIDDEN) {
        paint_centred(&face, &gallery->backs[size]);
        return face;
    }
    if (card_rank(card) == RANK_ACE || card_rank(card) > RANK_TEN)
        paint_centred(&face, gallery_figure(gallery, size, card));
    else
        paint_pips(&face, gallery, size, card);
    const Phrase index = card_text(card, CARD_SYMBOL);
    if (size == PAINTED_HUGE)
        paint_large_index(&face, gallery, card);
    else
        add_mark(&face, 1, 1, index.text, true);
    add_mark(&face, face.rows / 2 - 2, pixels.columns - 1 - text_width(index.text), index.text,
             true);
    return face;
}

/* A back and a head are cut from the medium templates. */
static CardFace compact_face(const Gallery *gallery, Rect pixels, Card card)
{
    enum { LEFT_DOT = 2, UNDER_INDEX = 3, PIP = 5 };
    static const Rect back = {3, 6, 7, 10};
    static const Rect head = {1, 4, 7, 10};
    CardFace face = bare_face(pixels, card);
    if (card == CARD_HIDDEN) {
        paint_part(&face, 2, LEFT_DOT, &gallery->backs[PAINTED_MEDIUM], back);
        return face;
    }
    if (card_rank(card) > RANK_TEN)
        paint_part(&face, UNDER_INDEX, LEFT_DOT, gallery_figure(gallery, PAINTED_MEDIUM, card),
                   head);
    else
        paint(&face, UNDER_INDEX + 1, LEFT_DOT + 1, gallery_pip(gallery, card_suit(card), PIP));
    add_mark(&face, 1, 1, card_text(card, CARD_SYMBOL).text, false);
    return face;
}

/* Below this width, text would be squeezed out of its place. */
static const double NARROWEST_WITH_MARKS = 0.6;

typedef struct CardPose {
    const CardFace *face;
    int32_t margin; /* The dots on either side that the card does not cover. */
    double lean;    /* The pixels by which its far corners are drawn in. */
} CardPose;

/* The pixels above and below the card at this dot. */
static int32_t inset_at(const CardPose *pose, int32_t dot)
{
    return 1 + (int32_t)lround(pose->lean * (dot - pose->margin) /
                               (pose->face->dots - 2 * pose->margin));
}

static bool covers(const CardPose *pose, int32_t y, int32_t dot)
{
    const int32_t across = min32(dot, pose->face->dots - 1 - dot) - pose->margin;
    const int32_t down = min32(y, pose->face->rows - 1 - y) - inset_at(pose, dot);
    return across >= 0 && down >= 0 && across + down > 0; /* The corners are rounded. */
}

static Tone face_tone(const CardPose *pose, int32_t y, int32_t dot)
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
    return pigment == PIGMENT_SUIT ? card_tone(face->card) : tone_of_color(pigment);
}

/* The top needs an edge only where it lies on another card. */
static Tone tone_at(const CardPose *pose, int32_t y, int32_t dot, Tone beneath)
{
    if (covers(pose, y, dot))
        return face_tone(pose, y, dot);
    const bool is_beside = covers(pose, y, dot + 1) || covers(pose, y, dot - 1);
    const bool is_edge = y > inset_at(pose, dot)
                             ? is_beside || covers(pose, y - 1, dot)
                             : beneath == TONE_CARD && (is_beside || covers(pose, y + 1, dot));
    return is_edge ? tone_of_color(EDGE_COLOR) : beneath;
}

/* `top` is the pixel of the face that the cell's upper half shows. */
static void draw_cell(Canvas canvas, const CardPose *pose, Rect cell, int32_t top, int32_t left)
{
    Tone quarters[4];
    bool touched = false;
    for (int32_t i = 0; i < 4; i++) {
        const Tone beneath = pixel_beneath(canvas, cell.row, cell.column, i / 2);
        quarters[i] = tone_at(pose, top + i / 2, left + i % 2, beneath);
        touched |= quarters[i] != beneath || covers(pose, top + i / 2, left + i % 2);
    }
    if (touched)
        pixels_quarters(canvas, cell.row, cell.column, quarters);
}

void draw_badge(Canvas canvas, int32_t row, int32_t column, Card card, const char *text)
{
    /* With no colours, only the highlight is in inverse video. */
    const Tone paper = canvas.display->palette.colors == 0 ? TONE_FOCUS : card_tone(card);
    canvas_text(canvas_on(canvas, paper), row, column,
                canvas_is_solid(canvas) ? TONE_STRONG : TONE_ON_COLOR, text);
}

static void draw_marks(Canvas canvas, int32_t row, int32_t column, const CardPose *pose)
{
    const CardFace *const face = pose->face;
    const int32_t columns = face->dots / DOTS_PER_PIXEL;
    const int32_t margin = pose->margin / DOTS_PER_PIXEL;
    for (int32_t i = 0; i < face->mark_count; i++) {
        const FaceMark *const mark = &face->marks[i];
        const int32_t room = columns - 2 - text_width(mark->text);
        const int32_t place = 1 + margin + (mark->column - 1) * (room - 2 * margin) / room;
        if (mark->is_badge)
            draw_badge(canvas, row + mark->row, column + place, face->card, mark->text);
        else
            canvas_text(canvas_on(canvas, TONE_CARD), row + mark->row, column + place,
                        card_tone(face->card), mark->text);
    }
}

static void draw_face(Canvas canvas, Rect pixels, const CardFace *face, double width)
{
    enum { PIXELS_PER_LEAN = 10 };
    const int32_t half = pixels.row & 1;
    const int32_t row = (pixels.row - half) / 2;
    const int32_t margin = (int32_t)lround((1 - width) * (pixels.columns - 2) / 2);
    const CardPose pose = {face, 1 + margin * DOTS_PER_PIXEL,
                           (1 - width) * face->rows / PIXELS_PER_LEAN};
    for (int32_t down = 0; down < face->rows / 2 + half; down++)
        for (int32_t across = margin; across < pixels.columns - margin; across++)
            draw_cell(canvas, &pose, (Rect){row + down, pixels.column + across, 1, 1},
                      2 * down - half, across * DOTS_PER_PIXEL);
    if (width >= NARROWEST_WITH_MARKS)
        draw_marks(canvas, row, pixels.column, &pose);
}

void draw_painted_card(Canvas canvas, Rect pixels, PaintedSize size, Card card, double width)
{
    const CardFace face = card_face(art_gallery(canvas.display->art), size, pixels, card);
    draw_face(canvas, pixels, &face, width);
}

/* It cannot spare a pixel for its top edge, which is left outside the area. */
void draw_compact_card(Canvas canvas, Rect area, Card card, double width)
{
    const Rect pixels = {2 * area.row - 1, area.column, 2 * area.rows + 1, area.columns};
    const CardFace face = compact_face(art_gallery(canvas.display->art), pixels, card);
    draw_face(canvas_clipped(canvas, area), pixels, &face, width);
}

void draw_bare_card(Canvas canvas, Rect area)
{
    const CardFace face = bare_face(pixels_of(area), CARD_HIDDEN);
    draw_face(canvas, pixels_of(area), &face, 1);
}
