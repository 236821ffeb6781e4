#include "unit/view/camera_fixture.hpp"
#include "view/drawing/viewport.hpp"

namespace fox::test {
namespace {

TestLevel with_region(const std::string& fields) {
    TestLevel level = flat_level();
    level.more = R"("cameras": [{"from": [95, -5], "to": [135, 9], )" + fields + "}]";
    return level;
}

// The long hill, with a quarter-pipe that turns straight up at x = 245.
TestLevel pipe_level() {
    Polyline pipe;
    for (int step = 0; step <= 16; ++step) pipe.push_back(Vec2{240, 5} + direction(pi / 2 * (step / 16.0 - 1)) * 5);
    pipe.insert(pipe.end(), {{250, 5}, {250, -1}, {240, -1}});
    TestLevel level = long_hill_level();
    level.terrain.push_back(polygon(pipe));
    return level;
}

TestLevel cliff_level() {
    return {{ground({{-80, 0}, {8, 0}, {8, -120}, {120, -120}})}};
}

TEST(CameraRegions, ALockHoldsTheViewUntilHeWouldLeaveIt) {
    CameraFixture fixture(with_region(R"("type": "lock", "at": [104, 4])"));
    fixture.run.hold(120, right + jump);
    EXPECT_EQ(fixture.visited.min, (Vec2{104, 4}));
    EXPECT_EQ(fixture.visited.max, (Vec2{104, 4}));
    fixture.run.hold(300, right);
    EXPECT_LT(fixture.run.feet().x, fixture.view().max.x - 1);
}

TEST(CameraRegions, ALockKeepsItsHeightAtSpeed) {
    CameraFixture fixture(with_region(R"("type": "lock", "at": [104, 4], "view_height": 10.5)"));
    fixture.run.hold(90, down).hold(150, down + right);
    ASSERT_GT(fixture.run.velocity().x, 11);
    EXPECT_EQ(fixture.height_m(), 10.5);
}

TEST(CameraRegions, AFrameKeepsTheViewInsideAndLetsGoWithoutAJolt) {
    CameraFixture fixture(with_region(R"("type": "frame")"));
    fixture.run.hold(480, right);
    EXPECT_NEAR(fixture.visited.min.x, 95 + 12, 1e-9);
    EXPECT_NEAR(fixture.visited.max.x, 135 - 12, 1e-9);
    for (int tick = 0; tick < 240; ++tick) {
        const Vec2 before = fixture.centre();
        fixture.run.tap(right);
        EXPECT_LT(distance(before, fixture.centre()), 0.35);
    }
    EXPECT_GT(fixture.centre().x, fixture.run.feet().x);
}

TEST(CameraRegions, AWholeFrameShowsAllOfItsRectangleInAnyWindow) {
    for (const double aspect : {1.5, 16.0 / 9, widest_aspect}) {
        TestLevel level = flat_level();
        level.more = R"("cameras": [{"from": [103, -2], "to": [133, 9], "type": "frame", "whole": true}])";
        CameraFixture fixture(level, aspect);
        fixture.run.hold(60, right).wait(180);
        EXPECT_TRUE(fixture.view().contains(Bounds{{103, -2}, {133, 9}})) << aspect;
    }
}

// Levels were first made for a view 13.5 m tall, whose middle was 2.3 m above the ground.
TEST(CameraRegions, AnOffsetWithNoHeightShowsWhatItWasMadeToShow) {
    for (const double by_y : {-1.5, 2.5}) {
        const CameraFixture fixture(with_region(R"("type": "offset", "by": [1, )" + std::to_string(by_y) + "]"));
        Bounds extent = fixture.run.level().extent;
        extent.min.y -= 20;
        const CameraView view = fixture.camera.view(1, extent, 16.0 / 9);
        EXPECT_EQ(view.zoom.height_m, 13.5);
        EXPECT_NEAR(view.centre.y, 2.3 + by_y, 0.02);
        EXPECT_NEAR(view.centre.x, 100 + 2.4 + 1, 0.2);
    }
}

TEST(CameraRegions, AHeightIsRoundedUpAndGivenBackOnLeaving) {
    CameraFixture fixture(with_region(R"("type": "offset", "by": [0, 0], "view_height": 20)"));
    EXPECT_EQ(fixture.height_m(), 22.5);
    fixture.run.hold(120, left).wait(720);
    EXPECT_EQ(fixture.height_m(), closest_height_m);
}

TEST(Camera, StaysStillForSmallReversalsAndJumps) {
    CameraFixture fixture(flat_level());
    fixture.run.hold(16, right).hold(28, left).hold(28, right).wait(5).hold(120, jump);
    EXPECT_LT(length(fixture.visited.size()), 0.005);
}

TEST(Camera, DoesNotDipIntoAGapThatHeJumps) {
    CameraFixture fixture({{ground({{-40, 0}, {20, 0}, {20, -6}, {24, -6}, {24, 0}, {90, 0}})}});
    fixture.run.hold_until(right, [&] { return fixture.run.feet().x > 19.5; }).hold(200, right + jump);
    ASSERT_GT(fixture.run.feet().x, 25);
    EXPECT_LT(fixture.visited.size().y, 0.02);
}

TEST(Camera, ShowsTheGroundBelowALedgeBeforeHeLeavesIt) {
    CameraFixture fixture({{ground({{-40, 0}, {20, 0}, {20, -4}, {90, -4}})}});
    fixture.run.hold_until(right, [&] { return fixture.run.feet().x > 19.5; });
    EXPECT_LT(fixture.view().min.y, -4);
    EXPECT_EQ(fixture.height_m(), closest_height_m);
}

TEST(Camera, StaysCloseAndPutsMostOfTheViewAheadOfARun) {
    for (const Input way : {right, left}) {
        CameraFixture fixture(flat_level());
        fixture.run.hold(600, way);
        const double lead_m = (fixture.centre().x - fixture.run.feet().x) * way.horizontal();
        EXPECT_NEAR(0.5 + lead_m / fixture.view().size().x, 0.58, 0.02);
        EXPECT_EQ(fixture.height_m(), closest_height_m);
    }
}

TEST(Camera, EasesToANewHeightOnlyAfterLanding) {
    CameraFixture fixture({{flat(), platform({{2, 2.5}, {9, 2.5}})}});
    fixture.run.hold(60, jump).land();
    EXPECT_LT(fixture.visited.size().y, 0.02);
    fixture.run.wait(240);
    EXPECT_NEAR(fixture.visited.size().y, 2.5, 0.01);
}

TEST(Camera, SoilIsAtMostAQuarterOfThePictureAtEveryZoom) {
    CameraFixture fixture(flat_level());
    fixture.run.wait(30).hold(90, down).hold(300, down + right).wait(800);
    ASSERT_EQ(fixture.zoom_reversals(), 1);
    for (const auto& [hero, view] : fixture.moments) ASSERT_LE(-view.min.y / view.size().y, 0.25);
    CameraFixture fast(long_hill_level());
    fast.roll_right_to(260);
    EXPECT_GT(fast.height_m(), 17);
    EXPECT_LE(-fast.view().min.y / fast.height_m(), 0.25);
}

TEST(Camera, ShowsThreeQuartersOfASecondOfARollInAnyWindow) {
    for (const double aspect : {4.0 / 3, 16.0 / 9, widest_aspect}) {
        CameraFixture fixture(long_hill_level(), aspect);
        fixture.roll_right_to(300);
        EXPECT_EQ(fixture.most_path_hidden_m(), 0) << aspect;
    }
}

TEST(Camera, ShowsThreeQuartersOfASecondOfAFlightOutOfAPipeAndBack) {
    CameraFixture fixture(pipe_level());
    fixture.roll_right_to(242);
    fixture.run.hold(450, down);
    ASSERT_LT(fixture.run.feet().x, 235);
    EXPECT_EQ(fixture.most_path_hidden_m(), 0);
}

TEST(Camera, ShowsThreeQuartersOfASecondOfALongFallAndOfADive) {
    for (const Input held : {nothing, down}) {
        CameraFixture fixture(cliff_level());
        fixture.run.hold_until(right, [&] { return fixture.run.feet().y < -1; });
        // The camera cannot know that he will step off or dive until he does, and then needs time to draw back.
        const size_t from = fixture.moments.size() + 110;
        fixture.run.hold_until(held, [&] { return fixture.run.grounded(); });
        EXPECT_EQ(fixture.most_path_hidden_m(from), 0);
        for (const auto& [hero, view] : fixture.moments) ASSERT_TRUE(view.grown(-1).contains(hero));
    }
}

TEST(Camera, IsNotThrownAboutByALoop) {
    TestLevel level = long_hill_level();
    level.terrain.emplace_back(R"({"type": "loop", "at": [260, 0], "radius": 3})");
    CameraFixture fixture(level);
    fixture.roll_right_to(245);
    fixture.visited = {};
    fixture.moments.clear();
    fixture.run.hold_until(right + down, [&] { return fixture.run.feet().x > 300; });
    ASSERT_TRUE(std::ranges::any_of(fixture.moments, [](const auto& moment) { return moment.hero.y > 5; }));
    EXPECT_LT(fixture.visited.size().y, 0.3);
    EXPECT_EQ(fixture.most_path_hidden_m(), 0);
    for (size_t now = 1; now < fixture.moments.size(); ++now)
        ASSERT_GE(fixture.moments[now].view.centre().x, fixture.moments[now - 1].view.centre().x - 0.005) << now;
}

TEST(Camera, KeepsTheBackOfALargeLoopInView) {
    TestLevel level = long_hill_level();
    level.terrain.emplace_back(R"({"type": "loop", "at": [230, 0], "radius": 6})");
    CameraFixture fixture(level);
    fixture.roll_right_to(225);
    fixture.moments.clear();
    fixture.run.hold_until(right + down, [&] { return fixture.run.feet().x > 245; });
    ASSERT_TRUE(std::ranges::any_of(fixture.moments, [](const auto& moment) { return moment.hero.y > 11; }));
    for (const auto& [hero, view] : fixture.moments) ASSERT_TRUE(view.grown(-2.3).contains(hero));
}

TEST(Camera, StaysOnARopeWhileHeSwings) {
    constexpr Input grab{Button::grab};
    CameraFixture fixture({{ground({{0, 0}, {50.3, 0}, {50.4, -9}, {120, -9}})},
                           {object("rope", {51, 0.5}, "", R"("length": 7)")},
                           {50, 0}});
    fixture.run.hold(25, jump + right + grab).hold(140, right + grab).hold(140, left + grab);
    fixture.visited = {};
    fixture.moments.clear();
    for (int swing = 0; swing < 2; ++swing) fixture.run.hold(140, right + grab).hold(140, left + grab);
    ASSERT_EQ(fixture.run.hero().mode, HeroMode::hanging);
    ASSERT_TRUE(std::ranges::any_of(fixture.moments, [](const auto& moment) { return moment.hero.x > 55; }));
    EXPECT_LT(length(fixture.visited.size()), 1.5);
    EXPECT_EQ(fixture.most_path_hidden_m(), 0);
}

TEST(Camera, DoesNotPumpWhenSpeedComesInBursts) {
    CameraFixture fixture({{ground({{0, 0}, {600, 0}})}, {}, {50, 0}});
    for (int burst = 0; burst < 8; ++burst) fixture.run.hold(80, down).hold(100, down + right).wait(90);
    EXPECT_GT(fixture.height_m(), closest_height_m);
    EXPECT_EQ(fixture.zoom_reversals(), 0);
    fixture.run.wait(600);
    EXPECT_EQ(fixture.height_m(), closest_height_m);
}

TEST(CameraZoom, ChangesSmoothlyAndStopsExactlyOnARestingHeight) {
    CameraZoom zoom(0);
    double rate = 0;
    for (const double needed_m : {27.0, 12.0, 15.0, 0.0}) {
        for (int tick = 0; tick < 1200; ++tick) {
            const double before_m = zoom.height_m();
            zoom.advance(needed_m);
            const double next_rate = std::log(zoom.height_m() / before_m) / tick_s;
            ASSERT_LT(std::abs(next_rate - std::exchange(rate, next_rate)), 0.2);
        }
        EXPECT_EQ(zoom.height_m(), resting_height_for(needed_m));
    }
}

TEST(CameraZoom, ANeedThatWaversOnTheBorderOfTwoHeightsKeepsTheWiderOne) {
    CameraZoom zoom(14);
    for (int tick = 0; tick < 3000; ++tick) {
        zoom.advance(13.4 + 0.2 * std::sin(tick / 200.0));
        ASSERT_EQ(zoom.height_m(), 17.5);
    }
}

TEST(Camera, WithZoomOffKeepsOneHeightAndStillLeads) {
    CameraFixture fixture(long_hill_level(), 16.0 / 9, Camera::Zoom::off);
    fixture.roll_right_to(260);
    EXPECT_GT(fixture.centre().x, fixture.run.feet().x + 5);
    for (const auto& [hero, view] : fixture.moments) {
        ASSERT_NEAR(view.size().y, view_height_m, 1e-9);
        ASSERT_TRUE(view.grown(-1).contains(hero));
    }
}

TEST(Camera, ShowsAGoalWholeAsHeComesNear) {
    TestLevel level = flat_level();
    level.objects = {object("goal", {111, 0})};
    CameraFixture fixture(level);
    fixture.run.wait(240);
    EXPECT_TRUE(fixture.view().contains(fixture.run.level().objects[0].initial_bounds().grown(0.5)));
    EXPECT_TRUE(fixture.view().grown(-1).contains(fixture.run.feet()));
}

TEST(Camera, StaysInsideTheLevel) {
    CameraFixture fixture({{ground({{0, 0}, {40, 0}}), ground({{50, 0}, {60, 0}})}});
    fixture.run.hold(200, left).hold(90, down).hold_until(right + down, [&] { return fixture.run.deaths() > 0; });
    for (const auto& [hero, view] : fixture.moments)
        ASSERT_TRUE((Bounds{{0, -4.45}, {60, 100}}.grown(1e-9).contains(view)));
}

TEST(Camera, NeverShowsAPlaceWhereObjectsAreAsleep) {
    constexpr double strongest_shake_m = 0.35;
    TestLevel far_lock = flat_level();
    far_lock.more =
        R"("cameras": [{"type": "lock", "from": [0, -5], "to": [200, 9], "at": [0, 60], "view_height": 28}])";
    for (const TestLevel& level : {long_hill_level(), pipe_level(), cliff_level(), far_lock}) {
        CameraFixture fixture(level, widest_aspect);
        const auto follow = fixture.run.after_each_tick;
        fixture.run.after_each_tick = [&] {
            follow();
            const Bounds view = fixture.view().grown(strongest_shake_m);
            ASSERT_TRUE(Bounds::around(fixture.run.hero().motion.centre, {38, 38}).contains(view));
            ASSERT_TRUE(load_region(fixture.run.state(), shipped_tuning()).contains(view));
        };
        fixture.run.hold(70, right).hold(1400, right + down);
        EXPECT_TRUE(std::ranges::any_of(fixture.moments, [](const auto& moment) { return moment.view.size().y > 22; }));
    }
}

TEST(Camera, LeavesTheGroundBehindInAHighFlight) {
    TestLevel level{{ground({{-80, 0}, {220, 0}})},
                    {object("wind", {110, 0}, "draught", R"("width": 200, "height": 80, "speed": 3)")}};
    level.more =
        R"("cameras": [{"type": "offset", "by": [0, 0], "from": [-80, -5], "to": [220, 90], "view_height": 24}])";
    CameraFixture fixture(level);
    fixture.run.hold(1200, right);
    ASSERT_GT(fixture.run.feet().y, 24);
    // He is in the lower half, so most of the picture shows where he is going.
    EXPECT_LT(fixture.run.feet().y, fixture.centre().y);
}

TEST(CameraRegions, AWideViewKeepsHimBelowTheHearts) {
    TestLevel level = flat_level();
    level.more =
        R"("cameras": [{"type": "offset", "by": [0, -20], "from": [-80, -5], "to": [220, 9], "view_height": 28}])";
    level.terrain.push_back(ground({{-70, -60}, {-60, -60}}));
    CameraFixture fixture(level);
    fixture.run.hold(240, {});
    const double top_y = fixture.centre().y + 28.0 / 2;
    EXPECT_NEAR((top_y - fixture.run.feet().y) / 28, 0.14, 0.02);
}

TEST(Camera, ShowsABossThatChasesAFastHeroAndStillShowsHisPath) {
    TestLevel level = long_hill_level();
    level.objects = {
        object("boar", {36, 80}, "boar",
               R"("moves": "chases", "speed": 4, "pause": 10, "path": [[60, 78], [180, 5], [200, 0], [690, 0]])")};
    CameraFixture fixture(level);
    fixture.roll_right_to(120);
    const size_t at_speed = fixture.moments.size();
    double most_hidden_m = -1;
    fixture.run.hold_until(right + down, [&] {
        const Entity& boar = fixture.run.state().loaded.at(0);
        most_hidden_m = std::max(most_hidden_m, fixture.view().min.x - (boar.motion.centre.x - 1.5));
        return fixture.run.feet().x > 300;
    });
    EXPECT_LT(most_hidden_m, 0);
    EXPECT_EQ(fixture.most_path_hidden_m(at_speed), 0);
}

}  // namespace
}  // namespace fox::test
