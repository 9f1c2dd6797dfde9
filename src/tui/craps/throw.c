#include "throw.h"

#include "felt/base/rng.h"

#include <math.h>

enum { LEAST_SIDE_IN_AIR = 11, OPPOSITES = 7 };

/* As a share of the side: no part of a die is further than this from its middle. */
static const double DIE_CORNER = 0.8;

/* When a die touches the felt, and how high it goes before that, in sides. */
static const struct {
    double lands;
    double height;
} HOPS[] = {{0.20, 0.9}, {0.47, 0.62}, {0.67, 0.34}, {0.80, 0.16}, {0.88, 0.06}};

/* From `low` to `high`, and the same whenever it is asked for. */
static double random_between(const Throw *throw, int32_t die, uint64_t which, double low,
                             double high)
{
    const uint64_t bits = rng_stream_seed(throw->path_seed, 2 * which + (uint64_t)die);
    return low + (high - low) * (double)(bits % 1000) / 1000;
}

static double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

static Vector cross(Vector a, Vector b)
{
    return (Vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* Rodrigues' formula. */
static void turn(Pose *pose, Vector axis, double angle)
{
    for (Vector *v = pose->axes; v < pose->axes + 3; v++) {
        const Vector side = cross(axis, *v);
        const double along = vector_dot(axis, *v) * (1 - cos(angle));
        *v = (Vector){v->x * cos(angle) + side.x * sin(angle) + axis.x * along,
                      v->y * cos(angle) + side.y * sin(angle) + axis.y * along,
                      v->z * cos(angle) + side.z * sin(angle) + axis.z * along};
    }
}

/* On a real die 1, 2 and 3 run one way round their corner. */
static Vector normal_of(int32_t face)
{
    const double sign = face <= 3 ? 1 : -1;
    const int32_t low = face <= 3 ? face : OPPOSITES - face;
    return (Vector){sign * (low == 1), sign * (low == 2), sign * (low == 3)};
}

static Pose pose_at_rest(const Throw *throw, int32_t die)
{
    const int32_t top = die == 0 ? throw->dice.first : throw->dice.second;
    int32_t front = 1 + (int32_t)random_between(throw, die, 0, 0, DIE_FACES);
    while (front == top || front + top == OPPOSITES)
        front = front % DIE_FACES + 1;
    int32_t right = 1;
    while (vector_dot(normal_of(right), cross(normal_of(front), normal_of(top))) < 1)
        right++;
    return (Pose){
        throw->rest[die], throw->side, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {right, front, top}};
}

static double wall_time(const Throw *throw, int32_t die)
{
    return random_between(throw, die, 1, 0.30, 0.40);
}

/* It leaves the palm square, rolls away from the shooter, and then back from the wall, ever more
 * slowly. */
static Pose pose_turned(const Throw *throw, int32_t die, double progress)
{
    /* Each face is as likely as any to be on top in the hand, which so gives nothing away. */
    static const double quarter_turns[DIE_FACES] = {2, 3, 3, 3, 3, 4};
    const double wall = wall_time(throw, die);
    const double out = fmin(1, progress / wall);
    const double left = fmin(1, (1 - progress) / (1 - wall));
    const double back = random_between(throw, die, 2, -0.9, 0.9);
    const double forth = quarter_turns[(int32_t)random_between(throw, die, 5, 0, DIE_FACES)];
    const double rebound = random_between(throw, die, 4, 4.5, 7);
    Pose pose = pose_at_rest(throw, die);
    turn(&pose, (Vector){cos(back), sin(back), 0},
         out < 1 ? (rebound - 2 * M_PI) * out : rebound * pow(left, 1.9));
    turn(&pose, (Vector){1, 0, 0}, -forth * M_PI_2 * (1 - out));
    turn(&pose, (Vector){0, 0, 1},
         (die == 0 ? out : -out) * random_between(throw, die, 6, 1.2, 3) * pow(1 - progress, 1.5));
    pose.side = blend(throw->side, max32(throw->side, LEAST_SIDE_IN_AIR), fmin(1, 1.5 * left));
    pose.side = blend(throw->held_side, pose.side, out);
    return pose;
}

static double height_at(double progress)
{
    double start = -HOPS[0].lands; /* It leaves the hand at the top of its arc. */
    for (int32_t i = 0; i < COUNT_OF(HOPS); start = HOPS[i++].lands) {
        const double share = (progress - start) / (HOPS[i].lands - start);
        if (share < 1)
            return 4 * share * (1 - share) * HOPS[i].height;
    }
    return 0;
}

Vector throw_start(const Throw *throw)
{
    const bool rests_left = throw->rest[0].x + throw->rest[1].x < throw->width;
    const double x =
        throw->width * (random_between(throw, 0, 7, 0.2, 0.35) + (rests_left ? 0.45 : 0));
    /* The whole hand is over the felt, from its thumb to its cuff. */
    const double side = throw->held_side;
    return (Vector){fmax(1.4 * side, fmin(x, throw->width - 1.8 * side)), throw->rail - 1.35 * side,
                    0};
}

static Pose pose_alone(const Throw *throw, int32_t die, double progress)
{
    const double wall = wall_time(throw, die);
    const Vector rest = throw->rest[die];
    const Pose at_wall = pose_turned(throw, die, wall);
    const Vector palm = throw_start(throw);
    const double start = palm.x + (die - 0.5) * (throw->held_side + 1);
    const double hit_x = blend(start, rest.x, random_between(throw, die, 8, 0.5, 0.8));
    const double hit_y = throw->wall + pose_reach_y(&at_wall);
    const double out = progress / wall;
    const double back = 1 - pow((1 - progress) / (1 - wall), 2);
    Pose pose = pose_turned(throw, die, progress);
    pose.centre = out < 1 ? (Vector){blend(start, hit_x, out), blend(palm.y, hit_y, out), 0}
                          : (Vector){blend(hit_x, rest.x, back), blend(hit_y, rest.y, back), 0};
    pose.centre.z =
        throw->side * height_at(pow(progress, random_between(throw, die, 9, 0.85, 1.1)));
    /* A bounce lifts it on screen, but not off the palm or into the wall. */
    const double lift = 0.4 * pose.centre.z * fmin(1, 5 * fmin(progress, fabs(progress - wall)));
    pose.centre.y = fmax(pose.centre.y - lift, fmin(rest.y, throw->wall + pose_reach_y(&pose)));
    return pose;
}

void throw_poses(const Throw *throw, double progress, Pose poses[2])
{
    for (int32_t die = 0; die < 2; die++)
        poses[die] = pose_alone(throw, die, progress);
    /* The first stays left of the second, so they never meet; and both stay on the felt. */
    const double overlap = poses[0].centre.x + pose_reach_x(&poses[0]) + 1 -
                           (poses[1].centre.x - pose_reach_x(&poses[1]));
    poses[0].centre.x -= fmax(0, overlap) / 2;
    poses[1].centre.x += fmax(0, overlap) / 2;
    const double shift = fmax(0, pose_reach_x(&poses[0]) - poses[0].centre.x) -
                         fmax(0, poses[1].centre.x + pose_reach_x(&poses[1]) - throw->width);
    poses[0].centre.x += shift;
    poses[1].centre.x += shift;
}

static double reach(const Pose *pose, Vector way)
{
    double sum = 0;
    for (int32_t i = 0; i < 3; i++)
        sum += fabs(vector_dot(pose->axes[i], way)) / 2;
    return pose->side * fmin(sum, DIE_CORNER);
}

double pose_reach_x(const Pose *pose)
{
    return reach(pose, (Vector){1, 0, 0});
}

double pose_reach_y(const Pose *pose)
{
    return reach(pose, (Vector){0, 1, 0});
}

int32_t pose_top(const Pose *pose)
{
    int32_t best = 0;
    for (int32_t i = 1; i < 3; i++)
        if (fabs(pose->axes[i].z) > fabs(pose->axes[best].z))
            best = i;
    return pose->axes[best].z > 0 ? pose->faces[best] : OPPOSITES - pose->faces[best];
}
