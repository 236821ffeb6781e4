#include <gmock/gmock.h>

#include "unit/app/app_fixture.hpp"
#include "unit/view/renderer_fixture.hpp"

namespace fox::test {
namespace {

TestLevel long_hill() {
    return {{ground({{0, 80}, {8, 80}, {146, 0}, {300, 0}})}, {}, {2, 80}};
}

void roll_up_to(RendererFixture& fixture, double speed_mps) {
    const Hero& hero = fixture.run.simulation().state().hero;
    for (int tick = 0; tick < 1200 && hero.ground.speed_mps < speed_mps; ++tick)
        fixture.run.tick(hero.ground.speed_mps < 7 && !hero.is_curled() ? right : right + down);
    ASSERT_GE(hero.ground.speed_mps, speed_mps);
}

SoundCue loop_named(const RendererFixture& fixture, std::string_view name) {
    for (const SoundCue& cue : fixture.run.sound_loops()) {
        if (cue.name == name) return cue;
    }
    return {.name = "", .volume = 0, .pitch = 0};
}

DrawList frame_of(RendererFixture& fixture, const GraphicsSettings& graphics = {}) {
    return fixture.run.renderer().draw(fixture.run.simulation(),
                                       {.size_px = {1280, 720}, .hides_hud = true, .graphics = graphics});
}

int sprites_named(const DrawList& list, std::string_view file) {
    return static_cast<int>(std::ranges::count_if(list.draws, [&](const DrawCommand& draw) {
        const auto* sprite = std::get_if<SpriteDraw>(&draw);
        return sprite != nullptr && sprite->sprite->file.ends_with(file);
    }));
}

// Returns the area of the filled shapes in square metres, weighted by opacity. On bare ground only the trail has any.
double trail_area(RendererFixture& fixture, const GraphicsSettings& graphics = {}) {
    double area_px = 0;
    for (const DrawCommand& draw : frame_of(fixture, graphics).draws) {
        const auto* shape = std::get_if<ShapeDraw>(&draw);
        if (shape != nullptr && shape->points.size() > 4)
            area_px += std::abs(signed_area(shape->points)) * shape->fill.opacity;
    }
    return area_px / std::pow(fixture.run.renderer().viewport({{1280, 720}}).pixels_per_metre(), 2);
}

TEST(SpeedEffects, TheTrailAndTheSoundsRiseWithSpeed) {
    RendererFixture fixture(long_hill());
    double area = 0;
    std::map<std::string_view, SoundCue> slower;
    for (const double speed_mps : {13, 17, 21, 26}) {
        roll_up_to(fixture, speed_mps);
        EXPECT_GT(trail_area(fixture), area) << speed_mps;
        area = trail_area(fixture);
        for (const std::string_view name : {"loop_roll", "loop_air"}) {
            const SoundCue cue = loop_named(fixture, name);
            const SoundCue before = slower.contains(name) ? slower[name] : SoundCue{name, 0, 0, 0};
            EXPECT_GT(cue.volume, before.volume) << name << speed_mps;
            EXPECT_GT(cue.pitch, before.pitch) << name << speed_mps;
            slower[name] = cue;
        }
    }
}

TEST(SpeedEffects, APlainRunAndJumpHaveNone) {
    RendererFixture fixture({});
    for (int tick = 0; tick < 200; tick += 5) {
        fixture.play(5, tick < 60 ? right : right + jump, "");
        EXPECT_EQ(trail_area(fixture), 0);
        EXPECT_TRUE(fixture.run.sound_loops().empty());
    }
}

TEST(SpeedEffects, ReducedFlashingAndLowQualityToneThemDown) {
    RendererFixture fixture(long_hill());
    roll_up_to(fixture, 26);
    EXPECT_GT(sprites_named(frame_of(fixture), "/streak.png"), 2);
    for (const GraphicsSettings& graphics :
         {GraphicsSettings{.reduced_flashing = true}, GraphicsSettings{.quality = GraphicsSettings::Quality::fast}}) {
        EXPECT_EQ(sprites_named(frame_of(fixture, graphics), "/streak.png"), 0);
        EXPECT_GT(trail_area(fixture, graphics), 0);
        EXPECT_LT(trail_area(fixture, graphics), 0.8 * trail_area(fixture));
    }
}

TEST(SpeedEffects, ARewindLeavesNoTrailOrDustAheadOfHim) {
    RendererFixture fixture(long_hill());
    fixture.run.enable_history(true);
    roll_up_to(fixture, 24);
    fixture.run.rewind_to(fixture.run.simulation().state().tick - 12);
    EXPECT_EQ(trail_area(fixture), 0);
    EXPECT_EQ(sprites_named(frame_of(fixture), "dust.png"), 0);
    EXPECT_EQ(sprites_named(frame_of(fixture), "/ball_blur.png"), 1);
    fixture.play(20, right + down, "");
    EXPECT_GT(trail_area(fixture), 0);
}

TEST(SpeedEffects, AWindUpRisesInPitchAndThrowsMoreDustUntilItIsFull) {
    RendererFixture fixture({});
    fixture.play(30, nothing, "");
    fixture.play(25, down, "");
    EXPECT_TRUE(fixture.run.sound_loops().empty());
    fixture.play(20, down, "");
    const SoundCue early = loop_named(fixture, "loop_wind_up");
    const int early_dust = sprites_named(frame_of(fixture), "dust.png");
    EXPECT_GT(early.volume, 0);
    EXPECT_EQ(fixture.play(60, down, "wound_up").size(), 1U);
    EXPECT_GT(loop_named(fixture, "loop_wind_up").pitch, 1.4 * early.pitch);
    EXPECT_GT(sprites_named(frame_of(fixture), "dust.png"), 2 * early_dust);
    EXPECT_EQ(fixture.play(5, down + right, "launch").size(), 1U);
    EXPECT_EQ(loop_named(fixture, "loop_wind_up").volume, 0);
}

TEST(SpeedEffects, TheLoopsStopWhenHeDies) {
    RendererFixture fixture({{ground({{0, 0}, {12, 0}}), ground({{70, 0}, {80, 0}})}});
    fixture.play(110, down, "");
    const Hero& hero = fixture.run.simulation().state().hero;
    bool was_heard = false;
    for (int tick = 0; tick < 600 && hero.alive(); ++tick) {
        was_heard = !fixture.run.sound_loops().empty();
        fixture.run.tick(down + right);
    }
    EXPECT_TRUE(was_heard);
    EXPECT_FALSE(hero.alive());
    EXPECT_TRUE(fixture.run.sound_loops().empty());
}

using SoundLoops = AppFixture;

TEST_F(SoundLoops, StopOnPauseAndOnLeavingTheLevel) {
    const auto is_looping = [&] { return !screens->screen().screen_output().sound_loops.empty(); };
    start_first_level();
    key("Down", true);
    wait(1);
    EXPECT_TRUE(is_looping());
    press("Escape");
    EXPECT_EQ(state().hero.mode, HeroMode::winding_up);
    EXPECT_FALSE(is_looping());
    press("Escape");
    wait(1);
    EXPECT_TRUE(is_looping());
    app->screen_request = OpenTitle{};
    wait(0.1);
    EXPECT_FALSE(is_looping());
}

TEST(MoveEffects, GoodDivesInARowClimbAScale) {
    RendererFixture fixture(long_hill());
    fixture.play(120, right, "");
    SoundList dives;
    for (int dive = 0; dive < 2; ++dive) {
        fixture.play(40, right + jump, "");
        std::ranges::copy(fixture.play(90, right + down, "dive_sped"), std::back_inserter(dives));
    }
    ASSERT_EQ(dives.size(), 2U);
    EXPECT_GT(dives[1].pitch, 1.1 * dives[0].pitch);
}

TEST(Ghost, ShowsTheMovesOfItsOwnRun) {
    RendererFixture fixture({});
    TestRun ghost({});
    ghost.after_each_tick = [&] {
        fixture.run.tick(nothing);
        fixture.run.renderer().advance_ghost(&ghost.simulation());
    };
    ghost.wait(30).hold(80, down);
    EXPECT_EQ(sprites_named(frame_of(fixture), "/ball_glow.png"), 1);
    ghost.hold(20, down + right);
    EXPECT_GT(trail_area(fixture), 0);
    EXPECT_TRUE(fixture.run.sound_loops().empty());
}

TEST(AcornArc, AHoldShowsItAndATapDoesNot) {
    RendererFixture fixture({});
    const auto dots_after = [&](int ticks, Input input) {
        fixture.play(ticks, input, "");
        return sprites_named(frame_of(fixture), "aim_dot.png");
    };
    EXPECT_EQ(dots_after(20, lob), 0);
    EXPECT_EQ(dots_after(2, nothing), 0);
    EXPECT_GT(dots_after(45, lob), 15);
    EXPECT_EQ(dots_after(20, nothing), 0);
}

// Checks that an acorn thrown in the next tick follows the predicted path, and returns that path.
AcornPath expect_acorn_follows_its_arc(const TestLevel& level, Input aim) {
    TestRun run(level);
    run.wait(30).hold(25, aim);
    AcornPath path = predict_acorn_path(run.simulation());
    EXPECT_GT(path.points.size(), 20U);
    for (size_t tick = 1; tick < path.points.size(); ++tick) {
        run.tap(tick == 1 ? aim + lob : nothing);
        EXPECT_LT(distance(run.state().shots.at(0).at, path.points[tick]), 1e-6) << tick;
    }
    return path;
}

TEST(AcornArc, MatchesTheRealAcornThroughABounceForEveryAim) {
    for (const Input aim : {nothing, look_up, down, right, right + jump}) {
        const AcornPath path = expect_acorn_follows_its_arc({}, aim);
        EXPECT_NEAR(path.first_hit.value().y, 0, 0.01);
        EXPECT_GT(path.points.size(), path.points_before_hit + 20);
    }
}

TEST(AcornArc, BendsInWindAndEndsAtABody) {
    const AcornPath blown =
        expect_acorn_follows_its_arc({.objects = {object("wind", {10, 0}, "", R"("height": 4)")}}, nothing);
    EXPECT_GT(Bounds::of(blown.points).max.y, 4);
    const AcornPath blocked =
        expect_acorn_follows_its_arc({.objects = {object("crate", {13, 0}, "", R"("size": 2)")}}, nothing);
    EXPECT_NEAR(blocked.first_hit.value().x, 12, 0.05);
    EXPECT_EQ(blocked.points.size(), blocked.points_before_hit);
}

}  // namespace
}  // namespace fox::test
