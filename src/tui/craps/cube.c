#include "cube.h"

#include "tui/kit/pixels.h"

#include <math.h>

static const DieShape SHAPES[] = {{7, 1, 2, 0.7},   {10, 2, 3, 1.0},  {13, 2, 4, 1.5},
                                  {17, 3, 5, 1.65}, {20, 3, 6, 2.05}, {26, 4, 7, 2.5}};
static const Vector LIGHT = {-0.33, -0.36, 0.87};
static const Vector SUNBEAM = {-0.16, -0.26, 1}; /* From a shadow to the light. */

const DieShape *die_shape_within(int32_t side)
{
    const DieShape *shape = &SHAPES[COUNT_OF(SHAPES) - 1];
    while (shape > SHAPES && shape->side > side)
        shape--;
    return shape;
}

uint32_t pips_of(int32_t face)
{
    static const uint32_t pips[DIE_FACES] = {0020, 0104, 0124, 0505, 0525, 0555};
    return pips[face - 1];
}

/* Along a ray that climbs, in sides: where it is inside the die, and the face that it leaves by. */
typedef struct Crossing {
    double low;
    double high;
    int32_t axis; /* 3 for a rounded corner. */
} Crossing;

static Crossing crossing_of(const Pose *pose, Vector from, Vector way)
{
    const double length = vector_dot(way, way);
    const double middle = -vector_dot(from, way) / length;
    const double spare =
        middle * middle - (vector_dot(from, from) - DIE_CORNER * DIE_CORNER) / length;
    if (spare <= 0)
        return (Crossing){0};
    Crossing crossing = {middle - sqrt(spare), middle + sqrt(spare), 3};
    for (int32_t axis = 0; axis < 3; axis++) {
        const double start = vector_dot(from, pose->axes[axis]);
        const double pace = vector_dot(way, pose->axes[axis]) + 1e-9;
        const double leaves = (copysign(0.5, pace) - start) / pace;
        crossing.low = fmax(crossing.low, (copysign(0.5, -pace) - start) / pace);
        if (leaves < crossing.high)
            crossing = (Crossing){crossing.low, leaves, axis};
    }
    return crossing;
}

static Tone lit(double light)
{
    return tone_of_color(light > 0.78 ? 231 : light > 0.5 ? 254 : light > 0.1 ? 251 : 247);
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

/* TONE_UNDER if the die is not there. */
static Tone seen_at(const DieShape *shape, const Pose *pose, double y, double x)
{
    const Vector way = {0, (double)shape->front / shape->side, 1};
    const Vector from = {(x - pose->centre.x) / pose->side, (y - pose->centre.y) / pose->side, 0};
    const Crossing crossing = crossing_of(pose, from, way);
    if (crossing.low >= crossing.high)
        return TONE_UNDER;
    const Vector at = {from.x, from.y + way.y * crossing.high, crossing.high};
    if (crossing.axis == 3)
        return lit(vector_dot(at, LIGHT) / DIE_CORNER + 0.2);
    const Vector *const axes = pose->axes;
    const double facing = vector_dot(axes[crossing.axis], way);
    const int32_t face = facing > 0 ? pose->faces[crossing.axis] : 7 - pose->faces[crossing.axis];
    /* On a face seen edge on, pips would be only specks. */
    if (fabs(facing) > 0.3 &&
        is_on_pip(shape, face, shape->side * vector_dot(at, axes[(crossing.axis + 1) % 3]),
                  shape->side * vector_dot(at, axes[(crossing.axis + 2) % 3])))
        return face == 1 ? TONE_RED : TONE_BLACK;
    return lit(copysign(1, facing) * vector_dot(axes[crossing.axis], LIGHT));
}

static bool shades(const Pose *pose, double y, double x)
{
    const double height = pose->centre.z + pose->side / 2;
    const Vector from = {
        (x - pose->centre.x + SUNBEAM.x * height) / pose->side,
        (y - pose->centre.y - 0.2 * pose->centre.z + SUNBEAM.y * height) / pose->side, 0};
    const Crossing crossing = crossing_of(pose, from, SUNBEAM);
    return crossing.low < crossing.high;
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
