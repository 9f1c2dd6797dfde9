#include "cube.h"

#include "tui/kit/pixels.h"

#include <math.h>
#include <string.h>

static const DieShape SHAPES[] = {{7, 1, 2, 0.7, 0.7},   {10, 2, 3, 1.0, 1.9},
                                  {13, 2, 4, 1.5, 2.3},  {17, 4, 5, 1.65, 2.4},
                                  {20, 6, 6, 2.05, 2.8}, {26, 8, 7, 2.75, 3.8}};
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

/* Parallel rays that fall on one die: what is the same for all of them. */
typedef struct Beam {
    const Pose *pose;
    double y; /* Where the ray through the die's middle lands, in pixels. */
    double x;
    double reach_y; /* Rays that land further off than this miss the die. */
    double reach_x;
    double pace[3];     /* Their way up, along the die's own axes. */
    double slowness[3]; /* One over that, since every ray would divide by it. */
    double length;
} Beam;

static Beam beam_of(const Pose *pose, Vector way, double y, double x)
{
    Beam beam = {pose, y, x, .length = sqrt(vector_dot(way, way))};
    for (int32_t axis = 0; axis < 3; axis++) {
        const Vector edge = pose->axes[axis];
        beam.pace[axis] = vector_dot(way, edge) + 1e-9;
        beam.slowness[axis] = 1 / beam.pace[axis];
        beam.reach_y += pose->side / 2 * fabs(edge.y - way.y * edge.z);
        beam.reach_x += pose->side / 2 * fabs(edge.x - way.x * edge.z);
    }
    return beam;
}

/* The ray comes in by the sharp cube, and goes on in steps as long as the distance to the rounded
 * one, so that none can pass through it. */
static Touch touch_of(const Beam *beam, double y, double x)
{
    enum { MOST_STEPS = 14 };
    Touch touch = {0};
    if (fabs(y - beam->y) > beam->reach_y || fabs(x - beam->x) > beam->reach_x)
        return touch;
    const Vector to = {(x - beam->x) / beam->pose->side, (y - beam->y) / beam->pose->side, 0};
    double start[3];
    double height = INFINITY;
    double lowest = -INFINITY;
    for (int32_t axis = 0; axis < 3; axis++) {
        start[axis] = vector_dot(to, beam->pose->axes[axis]);
        const double middle = -start[axis] * beam->slowness[axis];
        const double half = 0.5 * fabs(beam->slowness[axis]);
        height = middle + half < height ? middle + half : height;
        lowest = middle - half > lowest ? middle - half : lowest;
    }
    for (int32_t step = 0; step < MOST_STEPS && height > lowest && !touch.met; step++) {
        double squares = 0;
        for (int32_t axis = 0; axis < 3; axis++) {
            touch.at[axis] = start[axis] + beam->pace[axis] * height;
            const double beyond = fabs(touch.at[axis]) - (0.5 - BEVEL);
            squares += beyond > 0 ? beyond * beyond : 0;
        }
        const double distance = sqrt(squares) - BEVEL;
        touch.met = distance < 0.004;
        height -= distance / beam->length;
    }
    return touch;
}

static Tone lit(double light)
{
    return tone_of_color(light > 0.78 ? 231 : light > 0.5 ? 254 : light > 0.1 ? 252 : 249);
}

static bool is_on_pip(const DieShape *shape, int32_t face, double across, double down)
{
    const double half_gap = shape->pip_gap / 2.0;
    const int32_t column = face == 1 ? 0 : (across > half_gap) - (across < -half_gap);
    const int32_t row = face == 1 ? 0 : (down > half_gap) - (down < -half_gap);
    const double radius = face == 1 ? shape->ace_radius : shape->pip_radius;
    const Vector off = {across - column * shape->pip_gap, down - row * shape->pip_gap, 0};
    return pips_of(face) >> (3 * row + column + 4) & 1 &&
           vector_dot(off, off) <= radius * radius + 1e-9;
}

/* A rounded edge belongs to the nearest face that is turned to the eye. */
static int32_t face_axis(const Beam *sight, const Touch *touch)
{
    int32_t best = 0;
    double furthest = -1;
    for (int32_t axis = 0; axis < 3; axis++) {
        const double out = touch->at[axis] * copysign(1, sight->pace[axis]);
        if (fabs(sight->pace[axis]) > 0.05 && out > furthest) {
            best = axis;
            furthest = out;
        }
    }
    return best;
}

/* TONE_UNDER if the die is not there. */
static Tone seen_at(const DieShape *shape, const Beam *sight, double y, double x)
{
    const Touch touch = touch_of(sight, y, x);
    if (!touch.met)
        return TONE_UNDER;
    const Pose *const pose = sight->pose;
    const int32_t axis = face_axis(sight, &touch);
    const int32_t face = touch.at[axis] > 0 ? pose->faces[axis] : 7 - pose->faces[axis];
    /* On a face seen edge on, pips would be only specks. */
    if (fabs(sight->pace[axis]) > 0.28 &&
        is_on_pip(shape, face, shape->side * touch.at[(axis + 1) % 3],
                  shape->side * touch.at[(axis + 2) % 3]))
        return face == 1 ? TONE_RED : TONE_BLACK;
    /* One grey for a whole face: shading its edges looks muddy at this size. */
    return lit(copysign(1, touch.at[axis]) * vector_dot(pose->axes[axis], LIGHT));
}

typedef struct Rays {
    Beam sight[2];
    Beam sun[2];
} Rays;

static Rays rays_of(const DieShape *shape, const Pose poses[2])
{
    const Vector eye = {0, (double)shape->front / shape->side, 1};
    Rays rays;
    for (int32_t die = 0; die < 2; die++) {
        const Vector centre = poses[die].centre;
        const double height = centre.z + poses[die].side / 2;
        rays.sight[die] = beam_of(&poses[die], eye, centre.y, centre.x);
        /* A shadow falls further off as its die rises. */
        rays.sun[die] =
            beam_of(&poses[die], SUNBEAM, centre.y + 0.35 * centre.z - SUNBEAM.y * height,
                    centre.x + 0.15 * centre.z - SUNBEAM.x * height);
    }
    return rays;
}

/* What the rays find in a cell, whatever lies beneath it. */
typedef struct TracedCell {
    Tone quarters[4];  /* TONE_UNDER where there is no die. */
    bool is_shaded[2]; /* By whole pixels, since a cell has only two colours to give. */
} TracedCell;

typedef struct Tracing {
    const DieShape *shape;
    Pose poses[2];
    Rect area;
    TracedCell *cells;
    size_t capacity;
} Tracing;

static TracedCell trace_cell(const DieShape *shape, const Rays *rays, int32_t row, int32_t column)
{
    TracedCell cell;
    for (int32_t half = 0; half < 2; half++) {
        const double y = 2 * row + half + 0.5;
        bool is_bare = false;
        for (int32_t side = 0; side < 2; side++) {
            const double x = column + 0.25 + 0.5 * side;
            const Tone first = seen_at(shape, &rays->sight[0], y, x);
            const Tone seen = first != TONE_UNDER ? first : seen_at(shape, &rays->sight[1], y, x);
            cell.quarters[2 * half + side] = seen;
            is_bare |= seen == TONE_UNDER;
        }
        cell.is_shaded[half] = is_bare && (touch_of(&rays->sun[0], y, column + 0.5).met ||
                                           touch_of(&rays->sun[1], y, column + 0.5).met);
    }
    return cell;
}

static Rect cells_reached(const Rays *rays)
{
    const Beam *const beams[] = {&rays->sight[0], &rays->sight[1], &rays->sun[0], &rays->sun[1]};
    Vector least = {INFINITY, INFINITY, 0};
    Vector most = {0};
    for (int32_t i = 0; i < COUNT_OF(beams); i++) {
        const Beam *const beam = beams[i];
        least = (Vector){fmin(least.x, beam->x - beam->reach_x),
                         fmin(least.y, beam->y - beam->reach_y), 0};
        most = (Vector){fmax(most.x, beam->x + beam->reach_x),
                        fmax(most.y, beam->y + beam->reach_y), 0};
    }
    const int32_t row = max32(0, (int32_t)least.y / 2);
    const int32_t column = (int32_t)least.x;
    return (Rect){row, column, (int32_t)ceil(most.y / 2) - row, (int32_t)ceil(most.x) - column};
}

static void trace(Tracing *tracing, const DieShape *shape, const Pose poses[2])
{
    const Rays rays = rays_of(shape, poses);
    const Rect area = cells_reached(&rays);
    const int32_t count = area.rows * area.columns;
    tracing->shape = shape;
    memcpy(tracing->poses, poses, sizeof tracing->poses);
    tracing->area = area;
    tracing->cells = grow(tracing->cells, &tracing->capacity, (size_t)count, sizeof(TracedCell));
    for (int32_t i = 0; i < count; i++)
        tracing->cells[i] =
            trace_cell(shape, &rays, area.row + i / area.columns, area.column + i % area.columns);
}

static void draw_cell(Canvas canvas, int32_t row, int32_t column, TracedCell cell)
{
    bool touched = cell.is_shaded[0] || cell.is_shaded[1];
    for (int32_t i = 0; i < 4; i++)
        touched |= cell.quarters[i] != TONE_UNDER;
    for (int32_t i = 0; i < 4 && touched; i++)
        if (cell.quarters[i] == TONE_UNDER) {
            const Tone beneath = pixel_beneath(canvas, row, column, i / 2);
            cell.quarters[i] =
                cell.is_shaded[i / 2] ? palette_shaded(&canvas.display->palette, beneath) : beneath;
        }
    if (touched)
        pixels_quarters(canvas, row, column, cell.quarters);
}

static bool same_vector(Vector one, Vector other)
{
    return one.x == other.x && one.y == other.y && one.z == other.z;
}

static bool same_pose(const Pose *one, const Pose *other)
{
    bool same = one->side == other->side && same_vector(one->centre, other->centre);
    for (int32_t axis = 0; axis < 3; axis++)
        same &= one->faces[axis] == other->faces[axis] &&
                same_vector(one->axes[axis], other->axes[axis]);
    return same;
}

void draw_cubes(Canvas canvas, const DieShape *shape, const Pose poses[2])
{
    /* Kept, since dice at rest are drawn again at every key. */
    static Tracing last;
    if (last.shape != shape || !same_pose(&last.poses[0], &poses[0]) ||
        !same_pose(&last.poses[1], &poses[1]))
        trace(&last, shape, poses);
    const Rect area = last.area;
    for (int32_t row = 0; row < min32(area.rows, canvas.rows - area.row); row++)
        for (int32_t column = 0; column < area.columns; column++)
            draw_cell(canvas, area.row + row, area.column + column,
                      last.cells[row * area.columns + column]);
}
