#include <gmock/gmock.h>

#include "app/data_folder.hpp"
#include "app/play/play_controller.hpp"
#include "platform/render/cpu_canvas.hpp"
#include "support/random_levels.hpp"
#include "support/test_run.hpp"
#include "view/drawing/text_format.hpp"

namespace fox::test {
namespace {

constexpr double frame_s = 1.0 / 60;

class Playing : public testing::Test {
protected:
    void open(const TestLevel& level) { open_file(folder.write("level.json", level.json())); }
    void open_file(const std::filesystem::path& level) {
        const auto load = [this](const std::filesystem::path& file, Diagnostics& found) {
            return DrawableLevel::create(load_bundle(file, data.assets(), found), found);
        };
        Diagnostics diagnostics;
        controller.emplace(load(level, diagnostics).value(), load, PlayController::Setup{});
        play(0.1);
    }
    void play(double seconds) {
        for (double gone_s = 0; gone_s < seconds - 1e-9; gone_s += frame_s) advance(frame_s);
    }
    int advance(double seconds) { return controller->advance(seconds, {}); }
    void key(Button button, bool is_down) {
        const std::vector actions{static_cast<InputAction>(button)};
        controller->handle(is_down ? MappedInputEvent{.begun = actions} : MappedInputEvent{.ended = actions}, true);
    }
    void ask(AppRequest request) { controller->handle({.request = request}, true); }
    const GameState& state() const { return controller->run().simulation().state(); }
    StatusMessage notice() const { return controller->frame_options({}).status; }

    std::vector<uint32_t> pixels(CpuCanvas& canvas, FrameOptions frame) const {
        const LevelRun& run = controller->run();
        Diagnostics diagnostics;
        EXPECT_TRUE(canvas.load_font(data.font(), diagnostics));
        frame.size_px = {640, 360};
        const auto painted = canvas.paint(run.renderer().draw(run.simulation(), frame), 640, 360).pixels;
        return {painted.begin(), painted.end()};
    }

    TempFolder folder;
    DataFolder data{TUMBLEFOX_DATA};
    std::optional<PlayController> controller;
};

TEST_F(Playing, AHitStopsTheClockForAMomentAndChangesNoReplay) {
    const TestLevel level{.objects = {object("beetle", {7, 0})}};
    open(level);
    play(1.9);
    ASSERT_EQ(state().hero.health, 2);
    EXPECT_NEAR(state().tick, 240 - 10, 2);
    EXPECT_EQ(TestRun(level).wait(state().tick).state(), state());
}

TEST_F(Playing, AnEditOfTheGroundUnderTheHeroTakesEffect) {
    open({{made_of("stone", flat())}});
    folder.write("level.json", TestLevel{}.json());
    play(1);
    EXPECT_EQ(state().hero.ground.material, Material::earth);
}

TEST_F(Playing, AnEditOfAPrefabTakesEffectEvenIfItWasBrokenWhenItWasFirstPlaced) {
    const auto prefab_of = [](std::string_view material) {
        return R"({"format": 1, "terrain": [)" + made_of(material, flat()) + "]}";
    };
    open({});
    folder.write("floor.prefab.json", prefab_of("cheese"));
    folder.write("level.json", TestLevel{.more = R"("prefabs": [{"file": "floor.prefab.json", "at": [0, 0]}])"}.json());
    play(1);
    EXPECT_EQ(state().hero.ground.material, Material::earth);
    folder.write("floor.prefab.json", prefab_of("stone"));
    play(1);
    EXPECT_EQ(state().hero.ground.material, Material::stone);
    folder.write("floor.prefab.json", prefab_of("ice"));
    play(1);
    EXPECT_EQ(state().hero.ground.material, Material::ice);
}

TEST(FrameTiming, GivesTheSameTicksAtEveryRefreshRate) {
    for (const int rate_hz : {30, 60, 144, 240}) {
        FixedTimestep timestep;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate_hz; ++frame) ticks += timestep.ticks_for(1.0 / rate_hz, 1);
        EXPECT_NEAR(ticks + timestep.interpolation(), 1200, 1e-6) << rate_hz;
    }
}

TEST(FrameTiming, DropsAStallInsteadOfCatchingUp) {
    FixedTimestep timestep;
    EXPECT_EQ(timestep.ticks_for(5, 1), 2);
    EXPECT_EQ(timestep.ticks_for(frame_s, 1), 2);
}

TEST(InputBuffering, NoTapIsLostBetweenTicks) {
    InputBuffer buffer;
    for (const bool is_down : {true, false}) buffer.set_button(Button::jump, is_down);
    EXPECT_EQ(buffer.take(), jump);
    buffer.set_button(Button::jump, true);
    EXPECT_EQ(buffer.take(), nothing);
    EXPECT_EQ(buffer.take(), jump);
    EXPECT_EQ(buffer.take(), jump);
}

TEST(Signs, NameKeysAndKeepAllOtherText) {
    const KeyNames keys{"Left", "Right", "Up", "Down", "Space", "A", "S", "W", "R", "D", "Esc"};
    EXPECT_EQ(with_key_names("{down}+{jump}, {shoot} {} {0} %s {fly}", keys), "Down+Space, [A] {} {0} %s {fly}");
    EXPECT_EQ(with_key_names("Hold {grab}", keys), "Hold [W]");
}

TEST(Clocks, WriteTheTime) {
    EXPECT_EQ(clock_text(67 * 120 + 30), "1:07.25");
}

TEST_F(Playing, TheOverlaysKeysFreezeStepAndSlowTimeOnlyWhileItIsUp) {
    open({});
    ask(AppRequest::freeze);
    EXPECT_EQ(advance(frame_s), 2);
    ask(AppRequest::toggle_overlay);
    ask(AppRequest::slow_motion);
    EXPECT_EQ(advance(4 * frame_s), 2);
    ask(AppRequest::freeze);
    EXPECT_EQ(advance(4 * frame_s), 0);
    ask(AppRequest::step);
    EXPECT_EQ(advance(frame_s), 1);
    ask(AppRequest::toggle_overlay);
    EXPECT_EQ(advance(frame_s), 2);
}

TEST_F(Playing, ABrokenSaveShowsItsErrorWhileTheLastGoodLevelGoesOn) {
    open({});
    folder.write("level.json", TestLevel{.objects = {object("crat", {9, 0})}}.json());
    play(10);
    EXPECT_THAT(notice().text, testing::StartsWith("level.json:5:10: error: unknown kind"));
    EXPECT_GT(state().tick, 1200);
    folder.write("level.json", TestLevel{.objects = {object("crate", {9, 0})}}.json());
    play(0.5);
    EXPECT_FALSE(notice().is_error);
    EXPECT_EQ(state().loaded.size(), 1U);
}

TEST_F(Playing, OneKeyGoesRoundTheLabsRoomsAndDoesNothingElsewhere) {
    open({});
    EXPECT_FALSE(controller->enter_next_room());
    EXPECT_GT(state().tick, 0);

    std::filesystem::create_directory(folder.path() / "lab");
    folder.write("lab/b.json", TestLevel{}.json());
    open_file(folder.write("lab/a.json", TestLevel{}.json()));
    for (const auto* name : {"b", "a"}) {
        EXPECT_TRUE(controller->enter_next_room());
        EXPECT_EQ(controller->run().bundle().level.name, name);
    }
}

TEST_F(Playing, NeitherFrameRateNorWindowSizeChangesARun) {
    const auto file = folder.write("level.json", random_level(4).json());
    const auto watched = [&](double rate_hz, Vec2 size_px) {
        Diagnostics diagnostics;
        const InputRecording recording{
            .spans = {{200, right}, {60, right + jump + shoot}, {300, right + down}, {90, left + lob}}};
        PlayController replay(DrawableLevel::create(load_bundle(file, data.assets(), diagnostics), diagnostics).value(),
                              {}, {recording});
        while (!replay.is_over()) {
            replay.advance(1 / rate_hz, {});
            replay.run().renderer().draw(replay.run().simulation(), replay.frame_options(size_px));
        }
        return replay.run().simulation().state();
    };
    const GameState slow = watched(24, {320, 240});
    EXPECT_EQ(slow.tick, 650);
    EXPECT_EQ(slow, watched(144, {3440, 1440}));
}

TEST_F(Playing, ScrollingIsEvenAtEveryRefreshRate) {
    for (const int rate_hz : {60, 144, 240}) {
        open({{ground({{0, 0}, {200, 0}})}});
        key(Button::right, true);
        play(6);
        const auto scrolled_px = [&] {
            return -controller->run().renderer().viewport(controller->frame_options({1280, 720})).origin_px().x;
        };
        const double even_px = state().hero.motion.velocity.x * 720 / resting_heights_m.front() / rate_hz;
        for (int frame = 0; frame < 2 * rate_hz; ++frame) {
            const double before_px = scrolled_px();
            advance(1.0 / rate_hz);
            ASSERT_LT(std::abs(scrolled_px() - before_px - even_px), 1) << rate_hz;
        }
    }
}

TEST_F(Playing, HighContrastDimsTheSkyAndNotTheGround) {
    open({});
    play(1);
    CpuCanvas canvas;
    const auto green_at = [&](size_t row, bool high_contrast) {
        return pixels(canvas, {.centre = Vec2{30, 0},
                               .graphics = {.quality = GraphicsSettings::Quality::plain,
                                            .high_contrast = high_contrast}})[row * 640 + 320] >>
                   8U &
               0xffU;
    };
    EXPECT_LT(green_at(110, true), green_at(110, false) / 2);
    EXPECT_EQ(green_at(220, true), green_at(220, false));
}

TEST_F(Playing, EveryKindIsDrawnAndHasAShapeInTheOverlay) {
    CpuCanvas canvas;
    const auto picture_with = [&](const std::string& object_json, bool overlay) {
        open({.objects = {object("door", {70, 0}, "far"), object_json}});
        play(0.4);  // Wait until the iris is open.
        return pixels(canvas,
                      {.centre = Vec2{16, 2}, .overlay = overlay ? std::optional(OverlayStats{}) : std::nullopt});
    };
    // Only the lower middle is compared, away from the overlay's counts and its map.
    const auto differ = [](const std::vector<uint32_t>& a, const std::vector<uint32_t>& b) {
        int count = 0;
        for (size_t row = 130; row < 245; ++row) {
            for (size_t column = 200; column < 440; ++column) count += a[row * 640 + column] != b[row * 640 + column];
        }
        return count > 100;
    };
    const auto empty = picture_with(object("gem", {60, 0}), false);
    for (const EntityKind* kind : all_kinds()) {
        // A hint is absent until the hero has failed.
        if (kind->name() == "hint") continue;
        const bool links = kind->make_spec(kind->default_config(), {{}, shipped_tuning()}).needs_targets;
        const std::string object_json = kind->name() == "balloon"
                                            ? object("balloon", {16, 0.6}, "", R"("lifts": "load", "rise": 0)") + ", " +
                                                  object("crate", {16, 0}, "load", R"("size": 0.5)")
                                            : object(kind->name(), {16, 0.6}, "", links ? R"("targets": [])" : "");
        const auto plain = picture_with(object_json, false);
        auto traced = picture_with(object_json, true);
        traced.resize(size_t{230} * 640);  // Keep only the rows above the terrain's outline.
        traced.insert(traced.end(), plain.begin() + std::ssize(traced), plain.end());
        EXPECT_TRUE(differ(plain, empty)) << kind->name();
        EXPECT_TRUE(differ(plain, traced)) << kind->name();
    }
}

TEST_F(Playing, EachActionHasItsSound) {
    open({.objects = {object("gem", {7, 0}), object("crate", {16, 0})}});
    for (const Button button : {Button::right, Button::jump, Button::shoot, Button::bounce}) key(button, true);
    play(3);
    std::set<std::string_view> heard;
    for (const SoundCue& cue : controller->run().renderer().take_sounds()) heard.insert(cue.name);
    EXPECT_THAT(heard, testing::IsSupersetOf({"jump", "land", "step", "shoot", "throw", "pellet_hit", "acorn_bounce",
                                              "strain", "scrape"}));
}

TEST_F(Playing, CachedTilesGiveTheSamePictureAsFreshOnes) {
    open({{ground({{0, 0}, {20, 3}, {50, -2}, {120, 0}}, true)}});
    key(Button::right, true);
    CpuCanvas scrolled;
    std::vector<uint32_t> last;
    for (int second = 0; second < 8; ++second) {
        play(1);
        last = pixels(scrolled, {});
    }
    CpuCanvas fresh;
    EXPECT_TRUE(pixels(fresh, {}) == last);
    EXPECT_FALSE(pixels(fresh, {.interpolation = 0}) == last);
}

}  // namespace
}  // namespace fox::test
