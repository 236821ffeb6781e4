#include "game/kinds/logic/switch.hpp"
#include "physics/movement/point_sweep.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

double farthest_shot_x(TestRun& run, Input fire) {
    double farthest = 0;
    run.after_each_tick = [&] {
        for (const Shot& shot : run.state().shots) farthest = std::max(farthest, shot.at.x);
    };
    run.tap(fire).wait(400).after_each_tick = nullptr;
    EXPECT_TRUE(run.state().shots.empty());
    return farthest;
}

TEST(Pellets, FlyStraightForFifteenMetres) {
    TestRun run({});
    EXPECT_NEAR(farthest_shot_x(run.land(), shoot), 20, 0.3);
}

TEST(Pellets, RepeatWhileTheButtonIsHeld) {
    EXPECT_EQ(TestRun({}).hold(120, shoot).count(events::fired), 5);
}

TEST(Pellets, GoUpWithUpAndAlongAHill) {
    EXPECT_EQ(TestRun({}).land().tap(look_up + shoot).state().shots.at(0).velocity, (Vec2{0, 30}));
    TestRun hill(
        {{ground({{0, 0}, {30, rise(30, 25)}})}, {object("beetle", {14, rise(14, 25)}, "b")}, {5, rise(5, 25)}});
    EXPECT_FALSE(hill.land().tap(shoot).wait(60).exists("b"));
}

TEST(Shots, NeitherPassesAThinWallEvenWithTheHerosNoseAgainstIt) {
    for (const Input fire : {shoot, lob}) {
        for (const int run_up_ticks : {0, 120}) {
            TestRun run({{flat(), block(9, 0, 9.02, 20)}});
            EXPECT_NEAR(farthest_shot_x(run.land().hold(run_up_ticks, right), fire), 8.85, 0.15);
        }
    }
}

TEST(Shots, PassUpThroughAPlatformAndBounceOnTop) {
    TestRun run({{flat(), platform({{3, 2}, {40, 2}})}});
    run.land().tap(look_up + lob).wait(300);
    EXPECT_GT(run.state().shots.at(0).at.y, 2);
    EXPECT_GT(run.count(events::acorn_bounced), 0);
}

TEST(Acorns, HaveThreeArcs) {
    const auto top_of = [](Input aim) {
        TestRun run({});
        run.land().tap(aim + lob).hold_until(nothing, [&] { return run.state().shots.at(0).velocity.y <= 0; });
        return run.state().shots[0].at.y;
    };
    EXPECT_NEAR(top_of(down), 0.45, 0.05);
    EXPECT_NEAR(top_of(nothing), 2.25, 0.1);
    EXPECT_NEAR(top_of(look_up), 4.25, 0.1);
}

TEST(Acorns, ReachOverAWallWherePelletsCannot) {
    const TestLevel sheltered{{flat(), block(8.5, 0, 9, 1.5)},
                              {object("switch", {14, 0}, "s", R"("targets": "d")"), object("door", {30, 0}, "d")}};
    EXPECT_EQ(TestRun(sheltered).land().hold(200, shoot).count(Switch::turned_on_event), 0);
    EXPECT_EQ(TestRun(sheltered).land().tap(lob).wait(200).count(Switch::turned_on_event), 1);
}

TEST(Shots, HitALargeSwitchWhereTheyMissASmallOne) {
    const auto is_hit = [](std::string_view size) {
        // The pellet passes above the small one.
        TestRun run({{block(0, -5, 8, 1), block(0, -5, 40, 0)},
                     {object("switch", {12, 0}, "target", std::string(R"("targets": "door", "size": )").append(size)),
                      object("door", {30, 0}, "door")},
                     {5, 1}});
        return run.tap(shoot).wait(120).state().is_on(0);
    };
    EXPECT_FALSE(is_hit("0.8"));
    EXPECT_TRUE(is_hit("2.4"));
}

TEST(Shots, HitASwitchThatTheHeroIsStandingIn) {
    for (const double x : {4.9, 5.0, 5.2, 5.4, 5.6, 5.9}) {
        const TestLevel level{
            .objects = {object("switch", {x, 0}, "s", R"("targets": "d")"), object("door", {30, 0}, "d")}};
        EXPECT_EQ(TestRun(level).land().tap(shoot).wait(10).count(Switch::turned_on_event), 1) << x;
    }
}

TEST(Shots, TheSecondInATickFliesThroughWhatTheFirstDestroyed) {
    TestRun run({.objects = {object("beetle", {20, 0}, "b")}});
    GameState state = run.land().state();
    // The one that is listed second arrives first.
    state.shots = {{&shot_types::pellet, {16, 0.4}, {600, 0}, 9, {}},
                   {&shot_types::pellet, {22, 0.4}, {-600, 0}, 9, {}}};
    run.simulation().restore(state);
    EXPECT_FALSE(run.wait(1).exists("b"));
    ASSERT_EQ(run.state().shots.size(), 1U);
    EXPECT_NEAR(run.state().shots[0].at.x, 21, 1e-9);
}

TEST(Sweeps, AgreeWithSmallStepsOnRandomShapes) {
    Random random(7);
    const auto point = [&](double reach) { return Vec2{random.between(-reach, reach), random.between(-reach, reach)}; };
    int hits = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::array shapes{Shape::line(point(2), point(2)), Shape::circle(0.7),
                                Shape::box({2, 0.6}).transformed({}, random.between(0, 6))};
        const Shape& shape = shapes[round % 3];
        const Vec2 from = point(4);
        const Vec2 move = point(6);
        const double radius = random.between(0.005, 0.5);
        if (closest_point(shape, from).distance <= radius) continue;
        const auto touch = sweep_circle(shape, from, move, radius);
        const double clear_until = touch ? touch->fraction : 1;
        for (int step = 0; step <= 100; ++step)
            ASSERT_GT(closest_point(shape, from + move * (clear_until * step / 100)).distance, radius - 1e-9);
        if (!touch) continue;
        ++hits;
        const ClosestPoint at_touch = closest_point(shape, from + move * touch->fraction);
        ASSERT_NEAR(at_touch.distance, radius, 1e-9);
        ASSERT_LT(distance(at_touch.normal, touch->normal), 1e-6);
    }
    EXPECT_GT(hits, 200);
}

}  // namespace
}  // namespace fox::test
