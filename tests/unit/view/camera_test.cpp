#include "view/camera.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

constexpr double view_width_m = 24;

// A run with a camera that follows the hero.
struct CameraFixture {
    explicit CameraFixture(const TestLevel& level) : run(level) {
        camera.snap_to(run.land().hero(), run.feet(), run.level().scenery.cameras);
        run.after_each_tick = [this] {
            camera.follow(run.hero(), run.feet(), run.level().terrain, std::nullopt, run.level().scenery.cameras);
            visited = visited.with(centre());
        };
    }
    Vec2 centre() const { return camera.centre(1, run.level().extent, view_width_m); }

    TestRun run;
    Camera camera;
    Bounds visited;  // This covers every centre that the camera has had.
};

TestLevel flat_level() {
    return {{ground({{0, 0}, {200, 0}})}, {}, {100, 0}};
}

TestLevel with_region(const std::string& fields) {
    TestLevel level = flat_level();
    level.more = R"("cameras": [{"from": [95, -5], "to": [135, 9], )" + fields + "}]";
    return level;
}

TEST(CameraRegions, ALockHoldsTheViewUntilHeWouldLeaveIt) {
    CameraFixture fixture(with_region(R"("type": "lock", "at": [104, 4])"));
    fixture.run.hold(120, right + jump);
    EXPECT_EQ(fixture.visited.min, (Vec2{104, 4}));
    EXPECT_EQ(fixture.visited.max, (Vec2{104, 4}));
    fixture.run.hold(300, right);
    EXPECT_LT(fixture.run.feet().x - fixture.centre().x, view_width_m / 2 - 1);
}

TEST(CameraRegions, AFrameKeepsTheViewInsideAndLetsGoWithoutAJolt) {
    CameraFixture fixture(with_region(R"("type": "frame")"));
    fixture.run.hold(480, right);
    EXPECT_NEAR(fixture.visited.min.x, 95 + view_width_m / 2, 1e-9);
    EXPECT_NEAR(fixture.visited.max.x, 135 - view_width_m / 2, 1e-9);
    for (int tick = 0; tick < 240; ++tick) {
        const Vec2 before = fixture.centre();
        fixture.run.tap(right);
        EXPECT_LT(distance(before, fixture.centre()), 0.35);
    }
    EXPECT_GT(fixture.centre().x, fixture.run.feet().x);
}

TEST(CameraRegions, AnOffsetShiftsTheView) {
    EXPECT_EQ(CameraFixture(with_region(R"("type": "offset", "by": [1, 3])")).centre(),
              CameraFixture(flat_level()).centre() + (Vec2{1, 3}));
}

TEST(Camera, StaysStillForSmallReversalsAndJumps) {
    CameraFixture fixture(flat_level());
    fixture.run.hold(16, right).hold(28, left).hold(28, right).wait(5).hold(120, jump);
    EXPECT_LT(length(fixture.visited.size()), 0.005);
}

TEST(Camera, PutsSixtyPercentOfTheViewAheadOfARun) {
    for (const Input way : {right, left}) {
        CameraFixture fixture(flat_level());
        fixture.run.hold(600, way);
        EXPECT_NEAR(0.5 + (fixture.centre().x - fixture.run.feet().x) * way.horizontal() / view_width_m, 0.6, 0.02);
    }
}

TEST(Camera, EasesToANewHeightOnlyAfterLanding) {
    CameraFixture fixture({{flat(), platform({{2, 2.5}, {9, 2.5}})}});
    fixture.run.hold(60, jump).land();
    EXPECT_LT(fixture.visited.size().y, 0.01);
    fixture.run.wait(240);
    EXPECT_NEAR(fixture.visited.size().y, 2.5, 0.01);
}

TEST(Camera, ShowsMoreBelowHimInALongFall) {
    CameraFixture fixture({{ground({{0, 0}, {8, 0}, {8, -80}, {80, -80}})}});
    fixture.run.hold_until(right, [&] { return fixture.run.feet().y < -50; });
    EXPECT_NEAR(fixture.centre().y - fixture.run.feet().y, -1.5, 1.5);
}

TEST(Camera, StaysInsideTheLevel) {
    CameraFixture fixture({{ground({{0, 0}, {40, 0}}), ground({{50, 0}, {60, 0}})}});
    fixture.run.hold(200, left).hold_until(right, [&] { return fixture.run.deaths() > 0; });
    EXPECT_GE(fixture.visited.min.x, view_width_m / 2);
    EXPECT_LE(fixture.visited.max.x, 60 - view_width_m / 2);
    EXPECT_GE(fixture.visited.min.y, Camera::eye_height_m);
}

}  // namespace
}  // namespace fox::test
