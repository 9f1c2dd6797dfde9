/* The path of thrown dice, over every roll and many looks. */
#include "test.h"
#include "tui/craps/throw.h"

#include <math.h>

enum { LOOKS = 360, STEPS = 200 };

static Throw throw_number(int look)
{
    const int side = (const int[]){7, 10, 13, 20, 26}[look % 5];
    const int width = 4 * side + 20;
    const int left = look % 2 == 0 ? side : width - 2 * side - 4;
    return (Throw){side,
                   width,
                   2,
                   3 * side,
                   {{left, 1.7 * side, 0}, {left + side + 2, 1.8 * side, 0}},
                   {1 + look % 6, 1 + look / 6 % 6},
                   look,
                   0.85 * side};
}

static Pose pose_of(int look, int die, double progress)
{
    const Throw throw = throw_number(look);
    Pose poses[2];
    throw_poses(&throw, progress, poses);
    return poses[die];
}

static double distance(Vector a, Vector b)
{
    return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z);
}

TEST(dice_come_to_rest_on_the_rolled_faces_with_no_jump)
{
    for (int look = 0; look < LOOKS; look++)
        for (int die = 0; die < 2; die++) {
            const Throw throw = throw_number(look);
            const Pose rest = pose_of(look, die, 1);
            const Pose last_frame = pose_of(look, die, 0.97);
            assert_int_equal(pose_top(&rest), die == 0 ? throw.dice.first : throw.dice.second);
            assert_int_equal(pose_top(&last_frame), pose_top(&rest));
            assert_true(distance(rest.centre, throw.rest[die]) < 1e-9);
            assert_true(distance(rest.centre, last_frame.centre) < 1);
            for (int axis = 0; axis < 3; axis++)
                assert_true(distance(rest.axes[axis], last_frame.axes[axis]) < 0.08);
        }
}

TEST(no_two_faces_that_meet_add_up_to_seven)
{
    for (int look = 0; look < LOOKS; look++) {
        const Pose pose = pose_of(look, look % 2, 0.5);
        for (int axis = 0; axis < 3; axis++) {
            assert_in_range(pose.faces[axis], 1, 6);
            assert_int_not_equal(pose.faces[axis], pose.faces[(axis + 1) % 3]);
            assert_int_not_equal(pose.faces[axis] + pose.faces[(axis + 1) % 3], 7);
        }
    }
}

TEST(dice_stay_apart_and_on_the_felt_and_reach_the_wall)
{
    for (int look = 0; look < LOOKS; look++) {
        const Throw throw = throw_number(look);
        double nearest[2] = {INFINITY, INFINITY};
        for (int step = 0; step <= STEPS; step++) {
            Pose poses[2];
            throw_poses(&throw, (double)step / STEPS, poses);
            assert_true(poses[0].centre.x + pose_reach_x(&poses[0]) <=
                        poses[1].centre.x - pose_reach_x(&poses[1]));
            assert_true(poses[0].centre.x - pose_reach_x(&poses[0]) > -1e-9);
            assert_true(poses[1].centre.x + pose_reach_x(&poses[1]) < throw.width + 1e-9);
            for (int die = 0; die < 2; die++)
                nearest[die] = fmin(nearest[die],
                                    poses[die].centre.y - pose_reach_y(&poses[die]) - throw.wall);
        }
        assert_true(fabs(nearest[0]) < 1 && fabs(nearest[1]) < 1);
    }
}

TEST(each_bounce_is_lower_than_the_last)
{
    for (int look = 0; look < LOOKS; look++) {
        double highest = pose_of(look, 0, 0).centre.z;
        int bounces = 0;
        for (int step = 1; step < STEPS; step++) {
            const double height = pose_of(look, 0, (double)step / STEPS).centre.z;
            if (height > pose_of(look, 0, (step - 1.0) / STEPS).centre.z &&
                height >= pose_of(look, 0, (step + 1.0) / STEPS).centre.z) {
                assert_true(height < highest);
                highest = height;
                bounces++;
            }
        }
        assert_true(bounces >= 3);
    }
}

TEST(the_same_roll_is_never_thrown_the_same_way)
{
    enum { SAME_ROLL_AND_TABLE = 180 };
    for (int look = 0; look < LOOKS; look++)
        assert_true(distance(pose_of(look, 0, 0.3).axes[0],
                             pose_of(look + SAME_ROLL_AND_TABLE, 0, 0.3).axes[0]) > 1e-3);
}
