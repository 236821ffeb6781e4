#include <gmock/gmock.h>

#include "unit/view/renderer_fixture.hpp"
#include "view/entities/rope_art.hpp"

namespace fox::test {
namespace {

using testing::ElementsAre;

// Plays a level, and animates its hero with a renderer that the test can look into.
struct AnimatedHero {
    explicit AnimatedHero(const TestLevel& level) : fixture(level) {
        renderer.snap_to(fixture.run.simulation());
        play(30, nothing);
    }

    // Returns the clips that were shown, in order.
    std::vector<HeroClip> play(int ticks, Input input) {
        std::vector<HeroClip> shown;
        for (int tick = 0; tick < ticks; ++tick) {
            fixture.run.tick(input);
            renderer.advance(fixture.run.simulation());
            if (shown.empty() || shown.back() != renderer.cues().clip) shown.push_back(renderer.cues().clip);
        }
        return shown;
    }
    const Hero& hero() const { return fixture.run.simulation().state().hero; }
    // Returns where the sprite whose file has this ending is drawn, in the world.
    std::optional<Transform> place_of(std::string_view file) const {
        DrawList list;
        renderer.draw(Painter(list, {}), 1, 1);
        renderer.draw_shadow(Painter(list, {}), fixture.run.simulation(), entities, 1);
        for (const DrawCommand& draw : list.draws) {
            if (const auto& sprite = std::get<SpriteDraw>(draw); sprite.sprite->file.ends_with(file))
                return sprite.transform;
        }
        return std::nullopt;
    }

    RendererFixture fixture;
    UsedAssets used;
    AssetCollector assets{fixture.run.bundle().art, "", used, fixture.diagnostics};
    HeroRenderer renderer{assets.rig("fox"), assets};
    EntityRenderer entities{fixture.run.bundle().level, assets};
};

TEST(HeroAnimation, AWindUpIsACrouchThenASpinThenARoll) {
    AnimatedHero fox({});
    EXPECT_THAT(fox.play(28, down), ElementsAre(HeroClip::crouch));
    EXPECT_THAT(fox.play(50, down), ElementsAre(HeroClip::crouch, HeroClip::wind_up));
    EXPECT_THAT(fox.play(20, down + right), ElementsAre(HeroClip::roll));
}

TEST(HeroAnimation, AimingWithDownNeverSpinsHim) {
    EXPECT_THAT(AnimatedHero({}).play(120, down + lob), ElementsAre(HeroClip::crouch));
}

TEST(HeroAnimation, EarnedSpeedIsASprintThatFadesToARunOrEndsInASkid) {
    for (const bool lets_go : {false, true}) {
        AnimatedHero fox({});
        fox.play(80, down);
        fox.play(10, down + right);
        EXPECT_THAT(fox.play(20, right), ElementsAre(HeroClip::sprint));
        EXPECT_EQ(fox.play(240, lets_go ? nothing : right), lets_go ? (std::vector{HeroClip::skid, HeroClip::idle})
                                                                    : (std::vector{HeroClip::sprint, HeroClip::run}));
        EXPECT_EQ(fox.fixture.play(0, nothing, "skid_hard").size(), lets_go ? 1U : 0U);
    }
}

TEST(HeroAnimation, ADiveOnTheFlatEndsInASlam) {
    AnimatedHero fox({});
    fox.play(45, jump);
    EXPECT_THAT(fox.play(5, down), ElementsAre(HeroClip::dive));
    EXPECT_THAT(fox.play(120, nothing), ElementsAre(HeroClip::dive, HeroClip::slam, HeroClip::idle));
}

TEST(HeroAnimation, HisPawsAreOnALoadAsHeStandsRunsAndJumps) {
    AnimatedHero fox({.objects = {object("crate", {6.1, 0})}});
    EXPECT_THAT(fox.play(60, grab), ElementsAre(HeroClip::stoop, HeroClip::carry));
    for (const auto& [input, clip] : {std::pair(grab, HeroClip::carry), std::pair(grab + right, HeroClip::carry_run),
                                      std::pair(grab + jump, HeroClip::carry_jump)}) {
        EXPECT_THAT(fox.play(25, input), ElementsAre(clip));
        const double underside_y = fox.fixture.run.simulation().state().loaded.at(0).motion.centre.y - 0.5;
        for (const char* paw : {"paw_near.png", "paw_far.png"})
            EXPECT_NEAR(fox.place_of(paw).value().origin.y, underside_y, 0.1);
    }
}

TEST(HeroAnimation, HeFacesWhatHePulls) {
    AnimatedHero fox({.objects = {object("crate", {6.6, 0}, "", R"("size": 2)")}});
    EXPECT_THAT(fox.play(20, grab), ElementsAre(HeroClip::grip));
    EXPECT_THAT(fox.play(120, grab + left), ElementsAre(HeroClip::pull));
    const double face_x = fox.fixture.run.simulation().state().loaded.at(0).motion.centre.x - 1;
    EXPECT_NEAR(fox.place_of("paw_far.png").value().origin.x, face_x, 0.1);
    EXPECT_FALSE(fox.fixture.play(0, nothing, "scrape").empty());
}

TEST(HeroAnimation, OnARopeHeClimbsPumpsAndTiltsWithIt) {
    AnimatedHero fox({.objects = {object("rope", {5, 0.5})}});
    EXPECT_EQ(fox.play(70, grab + look_up).back(), HeroClip::climb);
    EXPECT_THAT(fox.play(10, grab), ElementsAre(HeroClip::hang));
    EXPECT_THAT(fox.play(110, grab + right), ElementsAre(HeroClip::pump_forward));
    EXPECT_THAT(fox.play(110, grab + left), ElementsAre(HeroClip::pump_back));
    const Vec2 along_rope = unit_or(Vec2{5, 6.5} - fox.hero().motion.centre, {});
    EXPECT_GT(std::abs(along_rope.x), 0.2);
    EXPECT_LT(distance(fox.renderer.placement().transform(1).y_axis, along_rope), 0.05);
    EXPECT_FALSE(fox.fixture.play(0, nothing, "rope_creak").empty());
}

TEST(HeroAnimation, RoundALoopTheBallSpinsOneWayAndItsShadowStaysOnTheSurface) {
    AnimatedHero fox(
        {{ground({{0, 20}, {5, 20}, {35, 0}, {120, 0}}, true), R"({"type": "loop", "at": [50, 0]})"}, {}, {2, 20}});
    fox.play(70, right);
    fox.play(150, right + down);
    double lowest_normal_y = 1;
    for (int tick = 0; tick < 600 && fox.hero().motion.centre.x < 60; ++tick) {
        const Vec2 axis_before = fox.place_of("/ball.png").value().x_axis;
        fox.play(1, right + down);
        const double turned_rad = angle_of(unrotated(fox.place_of("/ball.png").value().x_axis, axis_before));
        EXPECT_LT(turned_rad, 0);
        EXPECT_GT(turned_rad, -radians(30));
        if (!fox.hero().ground.grounded) continue;
        lowest_normal_y = std::min(lowest_normal_y, fox.hero().ground.normal.y);
        EXPECT_LT(distance(fox.place_of("shadow.png").value().origin, fox.hero().ground.point), 0.1);
    }
    EXPECT_LT(lowest_normal_y, -0.95);
}

TEST(HeroAnimation, TheBallSpinsFasterWithSpeedButNeverSeemsToTurnBack) {
    constexpr double streaks_round_the_ball = 3;
    constexpr double slowest_frames_per_s = 30;
    EXPECT_NEAR(ball_turns_per_s(2), 2 / (2 * pi * 0.45), 0.02);
    for (int speed_mps = 1; speed_mps <= 45; ++speed_mps) {
        EXPECT_GT(ball_turns_per_s(speed_mps), ball_turns_per_s(speed_mps - 1));
        EXPECT_LT(ball_turns_per_s(speed_mps) * streaks_round_the_ball / slowest_frames_per_s, 0.5);
    }
}

TEST(RopeArt, TheCurveRunsFromTheTopToTheEndWithoutACorner) {
    const Polyline curve = kind_art::rope_curve({0, 0}, {{0, -0.25}, {0, -0.75}, {0.25, -1}, {0.75, -1}}, 6);
    EXPECT_EQ(curve.front(), Vec2{});
    EXPECT_LT(distance(curve.back(), {1, -1}), 1e-9);
    for (size_t at = 2; at < curve.size(); ++at)
        EXPECT_GT(dot(unit_or(curve[at] - curve[at - 1], {}), unit_or(curve[at - 1] - curve[at - 2], {})), 0.97);
}

}  // namespace
}  // namespace fox::test
