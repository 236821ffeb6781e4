#include <fmt/format.h>
#include <gmock/gmock.h>

#include "game/all_kind_headers.hpp"
#include "unit/view/camera_fixture.hpp"
#include "unit/view/renderer_fixture.hpp"
#include "view/kinds/signals.hpp"

namespace fox::test {
namespace {

using kind_art::DoorLock;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

// One frame of a run, which says where things were drawn in the world.
struct DrawnFrame {
    explicit DrawnFrame(RendererFixture& fixture, const FrameOptions& frame = {{1280, 720}})
        : list(fixture.run.renderer().draw(fixture.run.simulation(), frame)),
          to_world(fixture.run.renderer().viewport(frame).to_screen().inverse()) {}

    // Returns the places of the sprites whose files have this in their paths.
    Polyline sprites(std::string_view name) const {
        Polyline places;
        for (const DrawCommand& draw : list.draws) {
            const auto* sprite = std::get_if<SpriteDraw>(&draw);
            if (sprite != nullptr && sprite->sprite->file.find(name) != std::string::npos)
                places.push_back(to_world(sprite->transform.origin));
        }
        return places;
    }
    std::vector<std::string> texts() const {
        std::vector<std::string> found;
        for (const DrawCommand& draw : list.draws) {
            if (const auto* text = std::get_if<TextDraw>(&draw)) found.push_back(text->text);
        }
        return found;
    }
    // Returns the bounds of all the lines and filled shapes.
    Bounds shapes() const {
        Bounds all;
        for (const DrawCommand& draw : list.draws) {
            if (const auto* shape = std::get_if<ShapeDraw>(&draw)) all = all.with(to_world(Bounds::of(shape->points)));
        }
        return all;
    }

    DrawList list;
    Transform to_world;
};

constexpr std::string_view to_the_door = R"("targets": ["door"])";

std::vector<DoorLock> locks_of(const TestRun& run) {
    return kind_art::door_locks(run.level(), run.level().objects[run.id("door")], run.state());
}

TestLevel key_and_switch(std::string_view needs) {
    return {.objects = {object("key", {8, 0}, "", to_the_door), object("switch", {2, 4}, "", to_the_door),
                        object("switch", {2, 6}, "", to_the_door), object("door", {14, 0}, "door", needs)}};
}

TEST(DoorLocks, ThereIsOneForEachSourceThatIsNeeded) {
    TestRun all(key_and_switch(R"("needs": "all")"));
    EXPECT_THAT(locks_of(all), ElementsAre(DoorLock{true, false}, DoorLock{false, false}, DoorLock{false, false}));
    EXPECT_THAT(locks_of(all.hold(80, right)),
                ElementsAre(DoorLock{true, true}, DoorLock{false, false}, DoorLock{false, false}));
    TestRun two(key_and_switch(R"("needs": 2)"));
    EXPECT_THAT(locks_of(two.hold(80, right)), ElementsAre(DoorLock{false, true}, DoorLock{false, false}));
}

TEST(DoorLocks, ADoorThatNeedsOneSourceHasALockOnlyForAKey) {
    EXPECT_THAT(locks_of(TestRun(key_and_switch(""))), IsEmpty());
    EXPECT_THAT(
        locks_of(TestRun({.objects = {object("key", {8, 0}, "", to_the_door), object("door", {14, 0}, "door")}})),
        ElementsAre(DoorLock{true, false}));
}

TEST(DoorLocks, ManyAreShownAsOneWithACount) {
    TestLevel level{.objects = {object("door", {10, 0}, "door", R"("needs": "all")")}};
    for (int gem = 0; gem < 17; ++gem) level.objects.push_back(object("gem", {20.0 + gem, 3}, "", to_the_door));
    RendererFixture fixture(level);
    EXPECT_THAT(DrawnFrame(fixture).sprites("logic/lock"), SizeIs(1));
    EXPECT_THAT(DrawnFrame(fixture).texts(), Contains("17"));
}

TEST(Keys, MoveToTheHudAndLoseTheirLineWhenTaken) {
    RendererFixture fixture({.objects = {object("key", {8, 0}, "", to_the_door), object("door", {14, 0}, "door")}});
    EXPECT_THAT(DrawnFrame(fixture).sprites("logic/dot"), Not(IsEmpty()));
    EXPECT_THAT(DrawnFrame(fixture).sprites("hud_key"), IsEmpty());
    EXPECT_THAT(fixture.play(80, right, "key"), SizeIs(1));
    EXPECT_THAT(DrawnFrame(fixture).sprites("logic/dot"), IsEmpty());
    EXPECT_THAT(DrawnFrame(fixture).sprites("hud_key"), SizeIs(1));
}

TEST(Zones, AHiddenOneAndItsLineShowNothingInPlay) {
    RendererFixture fixture({.objects = {object("zone", {8, 0}, "", R"("hidden": true, "targets": ["door"])"),
                                         object("door", {14, 0}, "door")}});
    EXPECT_THAT(DrawnFrame(fixture).sprites("sprites/logic/"), IsEmpty());
    EXPECT_TRUE(DrawnFrame(fixture).shapes().empty());
    const FrameOptions editor{.size_px = {1280, 720},
                              .centre = Vec2{8, 2},
                              .editor_view = EditorViewOptions{50, false, [](const Bounds&, bool) { return 0; }}};
    EXPECT_THAT(DrawnFrame(fixture, editor).sprites("zone_hidden"), SizeIs(1));
}

TEST(Timers, CountDownOnTheHudFromAnyDistanceUnlessTheyRepeat) {
    for (const std::string repeat : {"false", "true"}) {
        RendererFixture fixture(
            {.objects = {object("timer", {75, 0}, "", R"("seconds": 5, "targets": ["door"], "repeat": )" + repeat),
                         object("door", {70, 0}, "door")}});
        fixture.play(ticks_in(1.55), nothing, "");
        EXPECT_EQ(std::ranges::count(DrawnFrame(fixture).texts(), "3.5"), repeat == "false" ? 1 : 0);
        fixture.play(ticks_in(4), nothing, "");
        EXPECT_THAT(DrawnFrame(fixture).sprites("hud/clock"), IsEmpty());
    }
}

TEST(LinkLines, FollowARiderIntoViewFromWhereNeitherEndWasPlaced) {
    RendererFixture fixture({.objects = {object("lift", {30, 3}, "lift", R"("path": [[10, 3]], "speed": 8)"),
                                         object("key", {30, 4}, "", R"("rides": "lift", "targets": ["door"])"),
                                         object("door", {34, 0}, "door")}});
    EXPECT_THAT(DrawnFrame(fixture).sprites("logic/dot"), IsEmpty());
    fixture.play(ticks_in(2.7), nothing, "");
    const DrawnFrame frame(fixture);
    EXPECT_LT(distance(frame.sprites("logic/dot").at(0), frame.sprites("logic/key.").at(0)), 0.8);
}

TEST(LinkLines, GoWithTheBlockThatTheyBroughtDown) {
    RendererFixture fixture({.objects = {object("zone", {9, 0}, "", R"("targets": ["block"], "once": true)"),
                                         object("collapsing_block", {12, 4}, "block")}});
    EXPECT_THAT(DrawnFrame(fixture).sprites("logic/dot"), testing::Not(IsEmpty()));
    fixture.play(ticks_in(0.8), right, "");
    EXPECT_THAT(DrawnFrame(fixture).sprites("logic/dot"), IsEmpty());
}

TEST(LookArt, EveryLookHasItsPictures) {
    const auto expect_drawn = [](std::string_view kind, std::span<const std::string_view> looks,
                                 std::string_view more) {
        for (const std::string_view look : looks.subspan(1)) {
            RendererFixture fixture(
                {.objects = {object(kind, {10, 3}, "", fmt::format(R"("look": "{}"{})", look, more)),
                             object("door", {70, 0}, "door")}});
            EXPECT_THAT(DrawnFrame(fixture).sprites(look), testing::Not(IsEmpty())) << kind << " " << look;
        }
    };
    expect_drawn(Lift::name, Lift::looks, "");
    expect_drawn(CollapsingBlock::name, CollapsingBlock::looks, "");
    expect_drawn(Switch::name, Switch::looks, R"(, "targets": "door")");
}

TEST(WindArt, AHornStandsWhereTheWindComesFrom) {
    RendererFixture fixture(
        {.objects = {object("wind", {10, 0}, "", R"("width": 6, "height": 4, "angle": 180, "horn": 1)")}});
    EXPECT_LT(distance(DrawnFrame(fixture).sprites("wind_horn").at(0), {13, 2}), 0.01);
}

TEST(LiquidArt, FollowsTheSurfaceAndIsGoneWhenDrained) {
    for (const std::string_view kind : {"water", "lava"}) {
        RendererFixture fixture({.objects = {object(kind, {11, 0}, "", R"("width": 4, "depth": 2, "rise": -2)")}});
        fixture.play(ticks_in(1), nothing, "");
        EXPECT_NEAR(DrawnFrame(fixture).shapes().max.y, 1, 0.02) << kind;
        fixture.play(ticks_in(1.1), nothing, "");
        EXPECT_TRUE(DrawnFrame(fixture).shapes().empty()) << kind;
        EXPECT_THAT(DrawnFrame(fixture).sprites("lava/"), IsEmpty());
    }
}

TEST(WeakWallArt, ShuddersAtASlowRollAndBurstsAtAFastOne) {
    for (const std::string speed : {"30", "5"}) {
        RendererFixture fixture({.objects = {object("weak_wall", {10, 0}, "", R"("speed": )" + speed)}});
        fixture.play(40, right, "");
        double farthest_m = 0;
        for (int tick = 0; tick < 60; ++tick) {
            fixture.run.tick(right + down);
            for (const Vec2 block : DrawnFrame(fixture).sprites("weak_wall/block"))
                farthest_m = std::max(farthest_m, std::abs(block.x - 10));
        }
        const bool holds = speed == "30";
        EXPECT_EQ(farthest_m > 0.04, holds);
        EXPECT_EQ(DrawnFrame(fixture).sprites("weak_wall/brick").empty(), holds);
    }
}

TEST(ConveyorArt, TurnsOnlyWhileItRuns) {
    RendererFixture fixture({.objects = {object("conveyor", {10, 3}, "belt"),
                                         object("timer", {2, 0}, "", R"("seconds": 1, "targets": ["belt"])")}});
    const auto roller_rad_after = [&](int ticks) {
        fixture.play(ticks, nothing, "");
        const DrawnFrame frame(fixture);
        for (const DrawCommand& draw : frame.list.draws) {
            const auto* sprite = std::get_if<SpriteDraw>(&draw);
            if (sprite != nullptr && sprite->sprite->file.ends_with("roller.png"))
                return angle_of(sprite->transform.x_axis);
        }
        throw std::runtime_error("no roller was drawn");
    };
    const double running_rad = roller_rad_after(60);
    // The screen's y is down, so a belt that runs to the right makes this angle grow.
    EXPECT_NEAR(std::remainder(roller_rad_after(1) - running_rad, 2 * pi), 2 * tick_s / 0.145, 1e-6);
    const double stopped_rad = roller_rad_after(90);
    EXPECT_NEAR(roller_rad_after(25), stopped_rad, 1e-9);
}

TEST(BarrelArt, HidesTheFoxAndThenFiresHimWithATrail) {
    RendererFixture fixture({.objects = {object("barrel", {7, 0}, "", R"("speed": 9)")}});
    fixture.play(60, right, "");
    EXPECT_THAT(DrawnFrame(fixture).sprites("sprites/fox/"), IsEmpty());
    EXPECT_THAT(DrawnFrame(fixture).sprites("barrel/fox"), SizeIs(1));
    fixture.play(20, jump, "");
    EXPECT_THAT(DrawnFrame(fixture).sprites("sprites/fox/"), Not(IsEmpty()));
    EXPECT_GT(DrawnFrame(fixture).shapes().size().y, 0.6);
}

TEST(PortalArt, PortalsThatLeadToEachOtherShareAColour) {
    RendererFixture fixture(
        {.objects = {object("portal", {7, 3}, "a", R"("to": "c")"), object("portal", {9, 3}, "b", R"("to": "d")"),
                     object("portal", {11, 3}, "c", R"("to": "a")"), object("portal", {13, 3}, "d"),
                     object("portal", {3, 3}, "e", R"("to": "d")")}});
    EXPECT_THAT(DrawnFrame(fixture).sprites("frame_cyan"), SizeIs(2));
    EXPECT_THAT(DrawnFrame(fixture).sprites("frame_yellow"), SizeIs(3));
}

TestLevel portal_to(Vec2 exit) {
    return {{ground({{0, 0}, {300, 0}})},
            {object("portal", {110, 0}, "in", R"("to": "out")"), object("portal", exit, "out")},
            {100, 0}};
}

TEST(PortalCamera, CutsToAnExitThatIsOutOfView) {
    CameraFixture fixture(portal_to({200, 0}));
    HeadlessCamera headless;
    Bounds seen;
    while (fixture.run.count(events::teleported) == 0) seen = headless(fixture.run.tap(right).simulation());
    EXPECT_TRUE(seen.grown(-2).contains(fixture.run.hero().motion.centre));
    const Vec2 before_the_tick = fixture.camera.view(0, fixture.run.level().extent, fixture.aspect).centre;
    EXPECT_LT(distance(before_the_tick, fixture.centre()), 0.2);
    EXPECT_GT(fixture.centre().x, 200);
}

TEST(PortalCamera, GlidesToAnExitThatIsInView) {
    CameraFixture fixture(portal_to({116, 0}));
    fixture.run.hold(240, right);
    ASSERT_EQ(fixture.run.count(events::teleported), 1);
    for (size_t now = 1; now < fixture.moments.size(); ++now)
        ASSERT_LT(distance(fixture.moments[now].view.centre(), fixture.moments[now - 1].view.centre()), 0.4) << now;
}

TEST(PortalArt, NeitherTheFoxNorHisGhostStreaksBetweenPortals) {
    RendererFixture fixture(portal_to({116, 0}));
    const Simulation& simulation = fixture.run.simulation();
    for (int tick = 0; tick < 400 && !simulation.reported(events::teleported); ++tick) {
        fixture.run.tick(tick < 10 ? nothing : tick < 90 ? down : right + down);
        fixture.run.renderer().advance_ghost(&simulation);
    }
    ASSERT_TRUE(simulation.reported(events::teleported));
    const DrawnFrame frame(fixture, {.size_px = {1280, 720}, .interpolation = 0.5});
    EXPECT_GT(Bounds::of(frame.sprites("sprites/fox/")).min.x, 115);
    ASSERT_FALSE(frame.shapes().empty());
    EXPECT_GT(frame.shapes().min.x, 115);
}

TEST(PortalArt, ACrateIsNeverDrawnBetweenPortals) {
    RendererFixture fixture({.objects = {object("portal", {8, 1}, "", R"("to": "out")"),
                                         object("portal", {13, 1}, "out"), object("crate", {8, 4})}});
    double x = 0;
    for (int tick = 0; tick < 90; ++tick) {
        fixture.run.tick(nothing);
        x = DrawnFrame(fixture, {.size_px = {1280, 720}, .interpolation = 0.5}).sprites("things/crate.").at(0).x;
        ASSERT_NEAR(std::abs(x - 10.5), 2.5, 0.1) << tick;
    }
    EXPECT_NEAR(x, 13, 0.1);
}

}  // namespace
}  // namespace fox::test
