#include "support/random_levels.hpp"
#include "unit/view/renderer_fixture.hpp"

namespace fox::test {
namespace {

TEST(Signs, KeepTheirWordsUpUntilHeIsWellPast) {
    RendererFixture fixture({{flat()}, {object("sign", {15, 0}, "", R"("text": "Hello")")}});
    const auto shows_it_at = [&](double x) {
        while (fixture.run.simulation().hero_feet().x < x) fixture.run.tick(right);
        const DrawList list = fixture.run.renderer().draw(fixture.run.simulation(), {{1280, 720}});
        return std::ranges::any_of(list.draws, [](const DrawCommand& draw) {
            const auto* text = std::get_if<TextDraw>(&draw);
            return text != nullptr && text->text == "Hello" && text->opacity > 0.5;
        });
    };
    EXPECT_FALSE(shows_it_at(11));
    EXPECT_TRUE(shows_it_at(15));
    EXPECT_TRUE(shows_it_at(21));
    EXPECT_FALSE(shows_it_at(25));
}

TEST(Signs, GoOverHisHeadWhereThereIsADropAndThinWhenHeIsBehindThem) {
    RendererFixture fixture(
        {{flat(), platform({{2, 6}, {9, 6}})}, {object("sign", {5, 6}, "", R"("text": "Hello")")}, {5, 6}});
    const auto text_after = [&](int ticks, Input input) {
        fixture.play(ticks, input, "");
        const DrawList list = fixture.run.renderer().draw(fixture.run.simulation(), {{1280, 720}});
        for (const DrawCommand& draw : list.draws) {
            if (const auto* text = std::get_if<TextDraw>(&draw); text != nullptr && text->text == "Hello") return *text;
        }
        return TextDraw{};
    };
    const TextDraw standing = text_after(120, nothing);
    const Viewport view = fixture.run.renderer().viewport({{1280, 720}});
    EXPECT_GT(view.to_screen().inverse()(standing.at).y, 8);
    EXPECT_EQ(standing.opacity, 1);
    EXPECT_NEAR(text_after(40, jump).opacity, 0.3, 0.01);
}

TEST(Signs, KeepTheirSizeOnTheScreenAtEveryZoom) {
    RendererFixture fixture({{flat()}, {object("sign", {5, 0}, "", R"("text": "Hello")")}});
    fixture.play(60, nothing, "");
    std::vector<double> sizes;
    for (const bool zoom : {true, false}) {
        const FrameOptions frame{.size_px = {1280, 720}, .graphics = {.zoom = zoom}};
        EXPECT_NEAR(fixture.run.renderer().viewport(frame).visible().size().y, zoom ? 10.5 : 13.5, 1e-9);
        for (const DrawCommand& draw : fixture.run.renderer().draw(fixture.run.simulation(), frame).draws) {
            const auto* text = std::get_if<TextDraw>(&draw);
            if (text != nullptr && text->text == "Hello") sizes.push_back(text->size);
        }
    }
    ASSERT_EQ(sizes.size(), 2U);
    EXPECT_EQ(sizes[0], sizes[1]);
}

TEST(EffectPlayer, FootstepsGoByTheMaterialAndVaryInPitch) {
    RendererFixture fixture({{flat(), made_of("stone", block(20, -1, 80, 0))}});
    EXPECT_TRUE(fixture.play(200, right, "step_stone").empty());
    const SoundList steps = fixture.play(200, right, "step_stone");
    ASSERT_GT(steps.size(), 5U);
    EXPECT_NE(steps[0].pitch, steps[1].pitch);
}

TEST(EffectPlayer, AFarSoundIsQuieterAndToOneSide) {
    const auto heard_from = [](double x) {
        return RendererFixture({{flat()}, {object("cannon", {x, 0}, "", R"("angle": 90)")}, {40, 0}})
            .play(200, nothing, "cannon")
            .at(0);
    };
    EXPECT_LT(heard_from(60).volume, heard_from(44).volume / 2);
    EXPECT_GT(heard_from(60).pan, 0.5);
    EXPECT_LT(heard_from(20).pan, -0.5);
}

TEST(EffectPlayer, HeSkidsFromARunButNotFromAStep) {
    RendererFixture fixture({});
    fixture.play(5, right, "");
    EXPECT_TRUE(fixture.play(60, nothing, "skid").empty());
    fixture.play(60, right, "");
    EXPECT_EQ(fixture.play(60, nothing, "skid").size(), 1U);
}

TEST(EffectPlayer, AGemArrivesAtTheCounterAMomentAfterItIsTaken) {
    RendererFixture fixture({.objects = {object("gem", {5, 0})}});
    EXPECT_TRUE(fixture.play(30, nothing, "gem_home").empty());
    EXPECT_EQ(fixture.play(60, nothing, "gem_home").size(), 1U);
}

// An event with no effect is silent, so a forgotten one would go unnoticed in play.
TEST(EffectPlayer, EveryEventOfRandomPlayHasAnEffect) {
    std::set<EventType> reported;
    for (uint64_t seed = 1; seed <= 3; ++seed) {
        RendererFixture fixture(random_level(seed));
        UsedAssets used;
        Diagnostics diagnostics;
        AssetCollector assets(fixture.run.bundle().art, "", used, diagnostics);
        EventEffects effects = common_event_effects(assets);
        effects.merge(ground_effects_for(Material::earth, assets).events);
        for (const LevelObject& object : fixture.run.bundle().level.objects)
            effects.merge(art_of(*object.kind, fixture.run.bundle().level, assets).effects);

        TestRun run(random_level(seed));
        run.after_each_tick = [&] {
            for (const GameEvent& event : run.simulation().events()) {
                if (reported.insert(event.type).second) {
                    EXPECT_TRUE(effects.contains(event.type)) << event.type.name;
                }
            }
        };
        Random random(seed);
        run.mash_buttons(random, 3000);
    }
    EXPECT_GT(reported.size(), 20U);
}

TEST(RigPose, AWheelNeverTurnsBackAtTheEndOfItsLoop) {
    const Rig wheel{.parts = {{}}, .clips = {{"idle", {1, true, {{0, Rig::angle, {0, 120, 240}}}}}}};
    EXPECT_NEAR(degrees(angle_of(RigPose(wheel, wheel.clips.at("idle"), 11.0 / 12).part_transform(0).x_axis)), -30,
                1e-6);
}

}  // namespace
}  // namespace fox::test
