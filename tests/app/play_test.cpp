#include "app/play.hpp"

#include <gmock/gmock.h>

#include "app/data_folder.hpp"
#include "platform/canvas.hpp"
#include "support/random_levels.hpp"
#include "support/trial.hpp"
#include "view/wording.hpp"

namespace fox::test {
namespace {

constexpr double frame_s = 1.0 / 60;

class Playing : public testing::Test {
protected:
    void open(const Sketch& sketch) { open_file(folder.write("level.json", sketch.json())); }
    void open_file(const std::filesystem::path& level) {
        const auto load = [this](const std::filesystem::path& file, Diagnostics& found) {
            return Production::mount(load_bundle(file, data.assets(), found), found);
        };
        Diagnostics diagnostics;
        screen.emplace(load(level, diagnostics).value(), load, Play::Setup{});
        play(0.1);
    }
    void play(double seconds) {
        for (double gone_s = 0; gone_s < seconds - 1e-9; gone_s += frame_s) advance(frame_s);
    }
    int advance(double seconds) { return screen->advance(seconds, {}); }
    void key(Button button, bool is_down) {
        const std::vector actions{static_cast<Action>(button)};
        screen->handle(is_down ? Intent{.begun = actions} : Intent{.ended = actions}, true);
    }
    void ask(Request request) { screen->handle({.request = request}, true); }
    const State& state() const { return screen->session().simulation().state(); }
    Notice notice() const { return screen->frame({}).notice; }

    std::vector<uint32_t> pixels(Canvas& canvas, Frame frame) const {
        const Session& session = screen->session();
        Diagnostics diagnostics;
        EXPECT_TRUE(canvas.load_font(data.font(), diagnostics));
        frame.size_px = {640, 360};
        const auto painted = canvas.paint(session.stage().draw(session.simulation(), frame), 640, 360).pixels;
        return {painted.begin(), painted.end()};
    }

    Scratch folder;
    DataFolder data{TUMBLEFOX_DATA};
    std::optional<Play> screen;
};

TEST_F(Playing, AHitStopsTheClockForAMomentAndChangesNoReplay) {
    const Sketch sketch{.objects = {object("beetle", {7, 0})}};
    open(sketch);
    play(1.9);
    ASSERT_EQ(state().hero.health, 2);
    EXPECT_NEAR(state().tick, 240 - 10, 2);
    EXPECT_EQ(Trial(sketch).wait(state().tick).state(), state());
}

TEST_F(Playing, AnEditOfTheGroundUnderHisFeetTakesHold) {
    open({{made_of("stone", flat())}});
    folder.write("level.json", Sketch{}.json());
    play(1);
    EXPECT_EQ(state().hero.footing.material, Material::earth);
}

TEST(Pacing, GivesTheSameTicksAtEveryRefreshRate) {
    for (const int rate_hz : {30, 60, 144, 240}) {
        TickPacer pacer;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate_hz; ++frame) ticks += pacer.ticks_for(1.0 / rate_hz, 1);
        EXPECT_NEAR(ticks + pacer.between(), 1200, 1e-6) << rate_hz;
    }
}

TEST(Pacing, DropsAStallInsteadOfCatchingUp) {
    TickPacer pacer;
    EXPECT_EQ(pacer.ticks_for(5, 1), 2);
    EXPECT_EQ(pacer.ticks_for(frame_s, 1), 2);
}

TEST(Latching, NoTapIsLostBetweenTicks) {
    InputLatch latch;
    for (const bool is_down : {true, false}) latch.change(Button::jump, is_down);
    EXPECT_EQ(latch.take(), jump);
    latch.change(Button::jump, true);
    EXPECT_EQ(latch.take(), nothing);
    EXPECT_EQ(latch.take(), jump);
    EXPECT_EQ(latch.take(), jump);
}

TEST(Signs, NameKeysAndKeepAllOtherText) {
    const KeyNames keys{"Left", "Right", "Up", "Down", "Space", "A", "S", "R", "D", "Esc"};
    EXPECT_EQ(with_key_names("{down}+{jump}, {shoot} {} {0} %s {fly}", keys), "Down+Space, [A] {} {0} %s {fly}");
}

TEST(Clocks, WriteTheTime) {
    EXPECT_EQ(clock_text(67 * 120 + 30), "1:07.25");
}

TEST_F(Playing, TheOverlaysKeysFreezeStepAndSlowTimeOnlyWhileItIsUp) {
    open({});
    ask(Request::freeze);
    EXPECT_EQ(advance(frame_s), 2);
    ask(Request::overlay);
    ask(Request::slow);
    EXPECT_EQ(advance(4 * frame_s), 2);
    ask(Request::freeze);
    EXPECT_EQ(advance(4 * frame_s), 0);
    ask(Request::step);
    EXPECT_EQ(advance(frame_s), 1);
    ask(Request::overlay);
    EXPECT_EQ(advance(frame_s), 2);
}

TEST_F(Playing, ABrokenSaveShowsItsErrorWhileTheLastGoodLevelGoesOn) {
    open({});
    folder.write("level.json", Sketch{.objects = {object("crat", {9, 0})}}.json());
    play(10);
    EXPECT_THAT(notice().text, testing::StartsWith("level.json:5:10: error: unknown kind"));
    EXPECT_GT(state().tick, 1200);
    folder.write("level.json", Sketch{.objects = {object("crate", {9, 0})}}.json());
    play(0.5);
    EXPECT_FALSE(notice().is_error);
    EXPECT_EQ(state().live.size(), 1U);
}

TEST_F(Playing, OneKeyGoesRoundTheLabsRoomsAndDoesNothingElsewhere) {
    open({});
    EXPECT_FALSE(screen->enter_next_room());
    EXPECT_GT(state().tick, 0);

    std::filesystem::create_directory(folder.path() / "lab");
    folder.write("lab/b.json", Sketch{}.json());
    open_file(folder.write("lab/a.json", Sketch{}.json()));
    for (const auto* name : {"b", "a"}) {
        EXPECT_TRUE(screen->enter_next_room());
        EXPECT_EQ(screen->session().bundle().level.name, name);
    }
}

TEST_F(Playing, NeitherFrameRateNorWindowSizeChangesARun) {
    const auto file = folder.write("level.json", random_sketch(4).json());
    const auto watched = [&](double rate_hz, Vec2 size_px) {
        Diagnostics diagnostics;
        const Recording run{
            .stretches = {{200, right}, {60, right + jump + shoot}, {300, right + down}, {90, left + lob}}};
        Play show(Production::mount(load_bundle(file, data.assets(), diagnostics), diagnostics).value(), {}, {run});
        while (!show.is_over()) {
            show.advance(1 / rate_hz, {});
            show.session().stage().draw(show.session().simulation(), show.frame(size_px));
        }
        return show.session().simulation().state();
    };
    const State slow = watched(24, {320, 240});
    EXPECT_EQ(slow.tick, 650);
    EXPECT_EQ(slow, watched(144, {3440, 1440}));
}

TEST_F(Playing, ScrollingIsEvenAtEveryRefreshRate) {
    for (const int rate_hz : {60, 144, 240}) {
        open({{ground({{0, 0}, {200, 0}})}});
        key(Button::right, true);
        play(6);
        const auto scrolled_px = [&] {
            return -screen->session().stage().viewport(screen->frame({1280, 720})).origin_px().x;
        };
        const double even_px = state().hero.motion.velocity.x * 720 / view_height_m / rate_hz;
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
    Canvas canvas;
    const auto green_at = [&](size_t row, bool high_contrast) {
        return pixels(canvas,
                      {.centre = Vec2{30, 0},
                       .looks = {.quality = Looks::Quality::plain, .high_contrast = high_contrast}})[row * 640 + 320] >>
                   8U &
               0xffU;
    };
    EXPECT_LT(green_at(110, true), green_at(110, false) / 2);
    EXPECT_EQ(green_at(220, true), green_at(220, false));
}

TEST_F(Playing, EveryKindIsDrawnAndHasAShapeInTheOverlay) {
    Canvas canvas;
    const auto picture_with = [&](const std::string& thing, bool overlay) {
        open({.objects = {object("door", {70, 0}, "far"), thing}});
        play(0.4);  // Until the iris is open.
        return pixels(canvas,
                      {.centre = Vec2{16, 2}, .overlay = overlay ? std::optional(OverlayFigures{}) : std::nullopt});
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
    for (const Kind* kind : all_kinds()) {
        const bool links = kind->name() == "switch" || kind->name() == "plate";
        const std::string thing = object(kind->name(), {16, 0.6}, "", links ? R"("targets": [])" : "");
        const auto plain = picture_with(thing, false);
        auto traced = picture_with(thing, true);
        traced.resize(size_t{230} * 640);  // Above the line of the terrain.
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
    for (const SoundCue& cue : screen->session().stage().take_sounds()) heard.insert(cue.name);
    EXPECT_THAT(heard, testing::IsSupersetOf({"jump", "land", "step", "shoot", "throw", "pellet_hit", "acorn_bounce",
                                              "strain", "scrape"}));
}

TEST_F(Playing, KeptTilesGiveTheSamePictureAsFreshOnes) {
    open({{ground({{0, 0}, {20, 3}, {50, -2}, {120, 0}}, true)}});
    key(Button::right, true);
    Canvas scrolled;
    std::vector<uint32_t> last;
    for (int second = 0; second < 8; ++second) {
        play(1);
        last = pixels(scrolled, {});
    }
    Canvas fresh;
    EXPECT_TRUE(pixels(fresh, {}) == last);
    EXPECT_FALSE(pixels(fresh, {.between = 0}) == last);
}

}  // namespace
}  // namespace fox::test
