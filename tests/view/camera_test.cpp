#include "view/camera.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

constexpr double view_width_m = 24;

struct Filmed {
    explicit Filmed(const Sketch& sketch) : run(sketch) {
        camera.cut_to(run.land().hero(), run.feet(), run.level().scenery.cameras);
        run.after_each_tick = [this] {
            camera.follow(run.hero(), run.feet(), run.level().terrain, std::nullopt, run.level().scenery.cameras);
            seen = seen.with(centre());
        };
    }
    Vec2 centre() const { return camera.centre(1, run.level().extent, view_width_m); }

    Trial run;
    Camera camera;
    Bounds seen;
};

Sketch plain() {
    return {{ground({{0, 0}, {200, 0}})}, {}, {100, 0}};
}

Sketch with_region(const std::string& fields) {
    Sketch sketch = plain();
    sketch.more = R"("cameras": [{"from": [95, -5], "to": [135, 9], )" + fields + "}]";
    return sketch;
}

TEST(CameraRegions, ALockHoldsTheViewUntilHeWouldLeaveIt) {
    Filmed film(with_region(R"("type": "lock", "at": [104, 4])"));
    film.run.hold(120, right + jump);
    EXPECT_EQ(film.seen.min, (Vec2{104, 4}));
    EXPECT_EQ(film.seen.max, (Vec2{104, 4}));
    film.run.hold(300, right);
    EXPECT_LT(film.run.feet().x - film.centre().x, view_width_m / 2 - 1);
}

TEST(CameraRegions, AFrameKeepsTheViewInsideAndLetsGoWithoutAJolt) {
    Filmed film(with_region(R"("type": "frame")"));
    film.run.hold(480, right);
    EXPECT_NEAR(film.seen.min.x, 95 + view_width_m / 2, 1e-9);
    EXPECT_NEAR(film.seen.max.x, 135 - view_width_m / 2, 1e-9);
    for (int tick = 0; tick < 240; ++tick) {
        const Vec2 before = film.centre();
        film.run.tap(right);
        EXPECT_LT(distance(before, film.centre()), 0.35);
    }
    EXPECT_GT(film.centre().x, film.run.feet().x);
}

TEST(CameraRegions, AnOffsetShiftsTheView) {
    EXPECT_EQ(Filmed(with_region(R"("type": "offset", "by": [1, 3])")).centre(),
              Filmed(plain()).centre() + (Vec2{1, 3}));
}

TEST(Camera, StaysStillForSmallReversalsAndJumps) {
    Filmed film(plain());
    film.run.hold(16, right).hold(28, left).hold(28, right).wait(5).hold(120, jump);
    EXPECT_LT(length(film.seen.size()), 0.005);
}

TEST(Camera, PutsSixtyPercentOfTheViewAheadOfARun) {
    for (const Input way : {right, left}) {
        Filmed film(plain());
        film.run.hold(600, way);
        EXPECT_NEAR(0.5 + (film.centre().x - film.run.feet().x) * way.heading() / view_width_m, 0.6, 0.02);
    }
}

TEST(Camera, EasesToANewHeightOnlyAfterLanding) {
    Filmed film({{flat(), platform({{2, 2.5}, {9, 2.5}})}});
    film.run.hold(60, jump).land();
    EXPECT_LT(film.seen.size().y, 0.01);
    film.run.wait(240);
    EXPECT_NEAR(film.seen.size().y, 2.5, 0.01);
}

TEST(Camera, ShowsMoreBelowHimInALongFall) {
    Filmed film({{ground({{0, 0}, {8, 0}, {8, -80}, {80, -80}})}});
    film.run.hold_until(right, [&] { return film.run.feet().y < -50; });
    EXPECT_NEAR(film.centre().y - film.run.feet().y, -1.5, 1.5);
}

TEST(Camera, StaysInsideTheLevel) {
    Filmed film({{ground({{0, 0}, {40, 0}}), ground({{50, 0}, {60, 0}})}});
    film.run.hold(200, left).hold_until(right, [&] { return film.run.deaths() > 0; });
    EXPECT_GE(film.seen.min.x, view_width_m / 2);
    EXPECT_LE(film.seen.max.x, 60 - view_width_m / 2);
    EXPECT_GE(film.seen.min.y, Camera::eye_height_m);
}

}  // namespace
}  // namespace fox::test
