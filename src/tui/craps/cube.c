#include "cube.h"

#include "tui/kit/pixels.h"

#include <math.h>

static const DieShape SHAPES[] = {{7, 1, 2, 0.7},   {10, 2, 3, 1.0},  {13, 2, 4, 1.5},
                                  {17, 4, 5, 1.65}, {20, 6, 6, 2.05}, {26, 8, 7, 2.75}};
static const Vector LIGHT = {-0.33, -0.36, 0.87};
static const Vector SUNBEAM = {-0.08, -0.12, 1}; /* From a shadow to the light. */
static const double BEVEL = 0.13;                /* The radius of an edge, in sides. */

const DieShape *die_shape_within(int32_t height, int32_t width)
{
    const DieShape *shape = &SHAPES[COUNT_OF(SHAPES) - 1];
    while (shape > SHAPES && (shape->side + shape->front > height || shape->side > width))
        shape--;
    return shape;
}

uint32_t pips_of(int32_t face)
{
    static const uint32_t pips[DIE_FACES] = {0020, 0104, 0124, 0505, 0525, 0555};
    return pips[face - 1];
}

/* Where a ray meets a die, along the die's own axes. */
typedef struct Touch {
    bool met;
    double at[3];
} Touch;

/* The ray falls along -`way`, towards `to`, in sides from the die's middle. Each step is as long
 * as the distance to the die, so none can pass through it. */
static Touch touch_of(const Pose *pose, Vector to, Vector way)
{
    enum { MOST_STEPS = 14 };
    const double length = sqrt(vector_dot(way, way));
    double start[3];
    double pace[3];
    double height = INFINITY;
    double lowest = -INFINITY;
    for (int32_t axis = 0; axis < 3; axis++) {
        start[axis] = vector_dot(to, pose->axes[axis]);
        pace[axis] = vector_dot(way, pose->axes[axis]) + 1e-9;
        height = fmin(height, (copysign(0.5, pace[axis]) - start[axis]) / pace[axis]);
        lowest = fmax(lowest, (copysign(0.5, -pace[axis]) - start[axis]) / pace[axis]);
    }
    Touch touch = {0};
    for (int32_t step = 0; step < MOST_STEPS && height > lowest && !touch.met; step++) {
        double squares = 0;
        for (int32_t axis = 0; axis < 3; axis++) {
            touch.at[axis] = start[axis] + pace[axis] * height;
            const double beyond = fmax(0, fabs(touch.at[axis]) - (0.5 - BEVEL));
            squares += beyond * beyond;
        }
        const double distance = sqrt(squares) - BEVEL;
        touch.met = distance < 0.004;
        height -= distance / length;
    }
    return touch;
}

static Tone lit(double light)
{
    return tone_of_color(light > 0.78 ? 231 : light > 0.5 ? 254 : light > 0.1 ? 252 : 249);
}

static bool is_on_pip(const DieShape *shape, int32_t face, double across, double down)
{
    const double column = fmax(-1, fmin(1, round(across / shape->pip_gap)));
    const double row = fmax(-1, fmin(1, round(down / shape->pip_gap)));
    const double radius = shape->pip_radius * (face == 1 && shape->side > 7 ? 1.35 : 1);
    if (face == 1)
        return hypot(across, down) <= radius;
    return pips_of(face) >> (int32_t)(3 * row + column + 4) & 1 &&
           hypot(across - column * shape->pip_gap, down - row * shape->pip_gap) <= radius;
}

/* A rounded edge belongs to the nearest face that is turned to the eye. */
static int32_t face_axis(const Pose *pose, const Touch *touch, Vector way)
{
    int32_t best = 0;
    double furthest = -1;
    for (int32_t axis = 0; axis < 3; axis++) {
        const double facing = vector_dot(pose->axes[axis], way);
        const double out = touch->at[axis] * copysign(1, facing);
        if (fabs(facing) > 0.05 && out > furthest) {
            best = axis;
            furthest = out;
        }
    }
    return best;
}

/* TONE_UNDER if the die is not there. */
static Tone seen_at(const DieShape *shape, const Pose *pose, double y, double x)
{
    const Vector way = {0, (double)shape->front / shape->side, 1};
    const Vector from = {(x - pose->centre.x) / pose->side, (y - pose->centre.y) / pose->side, 0};
    const Touch touch = touch_of(pose, from, way);
    if (!touch.met)
        return TONE_UNDER;
    const int32_t axis = face_axis(pose, &touch, way);
    const int32_t face = touch.at[axis] > 0 ? pose->faces[axis] : 7 - pose->faces[axis];
    /* On a face seen edge on, pips would be only specks. */
    if (fabs(vector_dot(pose->axes[axis], way)) > 0.28 &&
        is_on_pip(shape, face, shape->side * touch.at[(axis + 1) % 3],
                  shape->side * touch.at[(axis + 2) % 3]))
        return face == 1 ? TONE_RED : TONE_BLACK;
    /* One grey for a whole face: shading its edges looks muddy at this size. */
    return lit(copysign(1, touch.at[axis]) * vector_dot(pose->axes[axis], LIGHT));
}

static bool shades(const Pose *pose, double y, double x)
{
    const double height = pose->centre.z + pose->side / 2;
    const Vector from = {
        (x - pose->centre.x - 0.15 * pose->centre.z + SUNBEAM.x * height) / pose->side,
        (y - pose->centre.y - 0.35 * pose->centre.z + SUNBEAM.y * height) / pose->side, 0};
    return touch_of(pose, from, SUNBEAM).met;
}

static void draw_cell(Canvas canvas, const DieShape *shape, const Pose poses[2], int32_t row,
                      int32_t column)
{
    Tone quarters[4];
    bool touched = false;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t half = i / 2;
        const double y = 2 * row + half + 0.5;
        const double x = column + (i % 2 == 0 ? 0.25 : 0.75);
        const Tone beneath = pixel_beneath(canvas, row, column, half);
        Tone tone = seen_at(shape, &poses[0], y, x);
        tone = tone != TONE_UNDER ? tone : seen_at(shape, &poses[1], y, x);
        /* Shadows are whole pixels, since a cell has only two colours to give. */
        if (tone == TONE_UNDER &&
            (shades(&poses[0], y, column + 0.5) || shades(&poses[1], y, column + 0.5)))
            tone = palette_shaded(&canvas.display->palette, beneath);
        touched |= tone != TONE_UNDER;
        quarters[i] = tone != TONE_UNDER ? tone : beneath;
    }
    if (touched)
        pixels_quarters(canvas, row, column, quarters);
}

void draw_cubes(Canvas canvas, const DieShape *shape, const Pose poses[2])
{
    const double near = poses[0].side;
    const double far = 1.6 * poses[0].side; /* On the shadows' side. */
    const int32_t top = max32(0, (int32_t)(fmin(poses[0].centre.y, poses[1].centre.y) - near) / 2);
    const int32_t bottom =
        min32(canvas.rows - 1, (int32_t)(fmax(poses[0].centre.y, poses[1].centre.y) + far) / 2);
    for (int32_t row = top; row <= bottom; row++)
        for (int32_t column = (int32_t)(poses[0].centre.x - near);
             column <= poses[1].centre.x + far; column++)
            draw_cell(canvas, shape, poses, row, column);
}
