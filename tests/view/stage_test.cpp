#include "app/session.hpp"
#include "platform/sound_shaping.hpp"
#include "support/trial.hpp"

namespace fox::test {
namespace {

struct Show {
    explicit Show(const Sketch& sketch)
        : session(Production::mount(
                      load_bundle(folder.write("a.json", sketch.json()), source_folder / "assets", diagnostics),
                      diagnostics)
                      .value(),
                  {}) {}

    // Returns the cues of this name that it gave.
    SoundList play(int ticks, Input input, std::string_view sound) {
        for (int tick = 0; tick < ticks; ++tick) session.tick(input);
        SoundList cues = session.stage().take_sounds();
        std::erase_if(cues, [&](const SoundCue& cue) { return cue.name != sound; });
        return cues;
    }

    Scratch folder;
    Diagnostics diagnostics;
    Session session;
};

TEST(Signs, KeepTheirWordsUpUntilHeIsWellPast) {
    Show show({{flat()}, {object("sign", {15, 0}, "", R"("text": "Hello")")}});
    const auto shows_it_at = [&](double x) {
        while (show.session.simulation().hero_feet().x < x) show.session.tick(right);
        const DrawList list = show.session.stage().draw(show.session.simulation(), {{1280, 720}});
        return std::ranges::any_of(list.draws, [](const Draw& draw) {
            const auto* words = std::get_if<TextDraw>(&draw);
            return words != nullptr && words->text == "Hello" && words->opacity > 0.5;
        });
    };
    EXPECT_FALSE(shows_it_at(11));
    EXPECT_TRUE(shows_it_at(15));
    EXPECT_TRUE(shows_it_at(21));
    EXPECT_FALSE(shows_it_at(25));
}

TEST(Signs, GoOverHisHeadWhereThereIsADropAndThinWhenHeIsBehindThem) {
    Show show({{flat(), platform({{2, 6}, {9, 6}})}, {object("sign", {5, 6}, "", R"("text": "Hello")")}, {5, 6}});
    const auto words_after = [&](int ticks, Input input) {
        show.play(ticks, input, "");
        const DrawList list = show.session.stage().draw(show.session.simulation(), {{1280, 720}});
        for (const Draw& draw : list.draws) {
            if (const auto* words = std::get_if<TextDraw>(&draw); words != nullptr && words->text == "Hello")
                return *words;
        }
        return TextDraw{};
    };
    const TextDraw standing = words_after(120, nothing);
    const Viewport view = show.session.stage().viewport({{1280, 720}});
    EXPECT_GT(view.to_screen().inverse()(standing.at).y, 8);
    EXPECT_EQ(standing.opacity, 1);
    EXPECT_NEAR(words_after(40, jump).opacity, 0.3, 0.01);
}

TEST(Effects, FootstepsGoByTheMaterialAndVaryInPitch) {
    Show show({{flat(), made_of("stone", block(20, -1, 80, 0))}});
    EXPECT_TRUE(show.play(200, right, "step_stone").empty());
    const SoundList steps = show.play(200, right, "step_stone");
    ASSERT_GT(steps.size(), 5U);
    EXPECT_NE(steps[0].pitch, steps[1].pitch);
}

TEST(Effects, AFarSoundIsQuieterAndToOneSide) {
    const auto heard_from = [](double x) {
        return Show({{flat()}, {object("cannon", {x, 0}, "", R"("angle": 90)")}, {40, 0}})
            .play(200, nothing, "cannon")
            .at(0);
    };
    EXPECT_LT(heard_from(60).volume, heard_from(44).volume / 2);
    EXPECT_GT(heard_from(60).pan, 0.5);
    EXPECT_LT(heard_from(20).pan, -0.5);
}

TEST(Effects, HeSkidsFromARunButNotFromAStep) {
    Show show({});
    show.play(5, right, "");
    EXPECT_TRUE(show.play(60, nothing, "skid").empty());
    show.play(60, right, "");
    EXPECT_EQ(show.play(60, nothing, "skid").size(), 1U);
}

TEST(Effects, AGemArrivesAtTheCounterAMomentAfterItIsTaken) {
    Show show({.objects = {object("gem", {5, 0})}});
    EXPECT_TRUE(show.play(30, nothing, "gem_home").empty());
    EXPECT_EQ(show.play(60, nothing, "gem_home").size(), 1U);
}

TEST(Poses, AWheelNeverTurnsBackAtTheEndOfItsLoop) {
    const Rig wheel{.parts = {{}}, .clips = {{"idle", {1, true, {{0, Rig::angle, {0, 120, 240}}}}}}};
    EXPECT_NEAR(degrees(angle_of(Pose(wheel, wheel.clips.at("idle"), 11.0 / 12).place_of(0).x_axis)), -30, 1e-6);
}

TEST(SoundShaping, TheLimiterHoldsAnyMixUnderItsCeilingAndLeavesAQuietOneAlone) {
    Random random(1);
    std::vector<float> mix(200'000);
    for (size_t at = 0; at < mix.size(); ++at) {
        const bool is_burst = at > 50'000 && at / 3000 % 3 == 0;
        mix[at] = static_cast<float>(random.between(-1, 1) * (is_burst ? random.between(0, 9) : 0.5));
    }
    std::vector<float> limited = mix;
    Limiter limiter;
    for (size_t at = 0; at < mix.size(); at += 1000) limiter.process(std::span(limited).subspan(at, 1000));
    EXPECT_TRUE(std::equal(mix.begin(), mix.begin() + 40'000, limited.begin() + 256));
    const auto [least, most] = std::minmax_element(limited.begin(), limited.end());
    EXPECT_NEAR(std::max(-*least, *most), Limiter::ceiling, 1e-4);
}

TEST(SoundShaping, AnOctaveUpIsEverySecondFrame) {
    const std::vector<float> samples{0, 0, 1, -1, 2, -2, 3, -3};
    EXPECT_EQ(repitched(samples, 2), (std::vector<float>{0, 0, 2, -2}));
    EXPECT_EQ(repitched(samples, 0.5).at(3), -0.5);
}

}  // namespace
}  // namespace fox::test
