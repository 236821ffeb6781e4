#include "app/screens/cutscene_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using Activity = InputEvents::Pointer::Type;

class Screens : public AppFixture {
protected:
    void point(Activity action, Vec2 at_m) {
        send_events({.pointer = {{action, menu_viewport(app->size_px).to_screen()(at_m)}}});
    }
    MenuLayout layout() const { return {page(), menu_viewport(app->size_px).visible()}; }
    void click(std::string_view label) {
        const std::vector<std::string> all = labels();
        const Vec2 at = layout().line(static_cast<double>(std::ranges::find(all, label) - all.begin())).centre();
        for (const Activity action : {Activity::press, Activity::release}) point(action, at);
    }
};

TEST_F(Screens, AFirstStartReachesPlayInTwoPresses) {
    start();
    press("Space");
    ASSERT_NE(screen<CutsceneScreen>(), nullptr);
    press("Space");
    key("Right", true);
    wait(1);
    EXPECT_EQ(play().run().bundle().level.name, "First");
    EXPECT_GT(x(), 5) << "a direction that is already held counts";
}

TEST_F(Screens, TheCampaignLeadsByTheMapToTheEndingAndBack) {
    start_first_level();
    win();
    choose({"Go on"});
    wait(2);
    const WorldMapViewModel map = screen<WorldMapScreen>()->view_model();
    EXPECT_EQ(map.focus, 1);
    EXPECT_EQ(map.levels[0].leaves_found, 1);
    EXPECT_EQ(map.levels[0].gems_found, 1);
    for (const char* name : {"Right", "Return"}) press(name);
    ASSERT_NE(screen<WorldMapScreen>(), nullptr) << "the bonus level is shut";
    for (const char* name : {"Left", "Return"}) press(name);
    win();
    choose({"Go on"});
    wait(16);
    ASSERT_NE(screen<CutsceneScreen>(), nullptr);
    press("Space");
    wait(1);
    press("Escape");
    EXPECT_NE(screen<TitleScreen>(), nullptr);
}

TEST_F(Screens, TapsThatGoOnThroughTheGoalDoNotSkipTheResults) {
    start_first_level();
    hold_until("Right", [&] { return play().run().is_won(); });
    for (int tap = 0; tap < 20; ++tap) {
        press(tap % 2 == 0 ? "Space" : "Down");
        wait(0.25);
    }
    ASSERT_EQ(page().title, "You made it!");
    EXPECT_EQ(page().focus, 0);
    EXPECT_THAT(page().help, HasSubstr("Let go"));
    wait(0.5);
    press("Space");
    EXPECT_NE(screen<WorldMapScreen>(), nullptr);
}

TEST_F(Screens, ADirectionHeldIntoAPageDoesNotMoveItsCursor) {
    start_first_level();
    key("Right", true);
    wait_until([&] { return x() > 38; });
    key("Down", true);
    wait_until([&] { return app->menus.depth() > 0; });
    for (int look = 0; look < 20; ++look) {
        wait(0.1);
        EXPECT_EQ(page().focus, 0);
    }
    press("Space");
    EXPECT_NE(screen<WorldMapScreen>(), nullptr) << "a key that is only held does not lock the page";
}

TEST_F(Screens, TheCreditsStayUntilTheyAreAllShown) {
    start(OpenCutscene{Cutscene::Part::ending});
    for (int tap = 0; tap < 12; ++tap) {
        press("Space");
        wait(0.2);
    }
    wait(1);
    EXPECT_NE(screen<CutsceneScreen>(), nullptr);
}

TEST_F(Screens, ThePauseMenuOffersQOnlyWhileItQuits) {
    start_first_level();
    press("Escape");
    EXPECT_EQ(page().help, "Q quits.");
    app->profile.change_settings([](Settings& settings) { settings.bindings.bind(InputAction::shoot, 0, "key:Q"); });
    EXPECT_EQ(page().help, "");
}

TEST_F(Screens, TheRewindKeySaysWhenRewindIsOff) {
    start_first_level();
    press("D");
    EXPECT_THAT(play().frame_options(app->size_px).status.text, HasSubstr("Rewind is off"));
}

TEST_F(Screens, OnlyPlayHoldsOffTheScreensaver) {
    start();
    EXPECT_FALSE(screens->screen().screen_output().is_in_play);
    start_first_level();
    EXPECT_TRUE(screens->screen().screen_output().is_in_play);
    press("Escape");
    EXPECT_FALSE(screens->screen().screen_output().is_in_play);
}

TEST_F(Screens, PauseWorksDuringADeathAndQuitNeedsIt) {
    start(PlayLevelRequest{write("a.json", TestLevel{.objects = {object("spikes", {7, 0})}}.json())});
    hold_until("Right", [&] { return !state().hero.alive(); });
    ask(AppRequest::quit);
    press("Escape");
    const GameState paused = state();
    wait(2);
    EXPECT_EQ(state(), paused);
    EXPECT_TRUE(screens->is_still());
    ask(AppRequest::quit);
    EXPECT_TRUE(screens->is_over());
}

TEST_F(Screens, LosingFocusPausesAndLetsGoOfHeldKeys) {
    for (const bool is_of_the_campaign : {true, false}) {
        is_of_the_campaign ? start_first_level() : start(PlayLevelRequest{folder.path() / first_level});
        key("Right", true);
        wait(0.3);
        ask(AppRequest::focus_lost);
        const int tick = state().tick;
        wait(1);
        ask(AppRequest::focus_gained);
        EXPECT_EQ(state().tick, tick);
        choose({"Play on"});
        wait(1);
        EXPECT_EQ(state().hero.motion.velocity.x, 0);
    }
}

TEST_F(Screens, ThePressThatLeavesThePauseDoesNotJump) {
    start_first_level();
    press("Escape");
    key("Space", true);
    wait(0.2);
    EXPECT_FALSE(play().is_paused());
    EXPECT_TRUE(state().hero.ground.grounded);
}

TEST_F(Screens, ALevelGivenByNameIsPlayedAgainByJumpAndSavesNothing) {
    start(PlayLevelRequest{folder.path() / first_level});
    win();
    press("Space");
    EXPECT_EQ(x(), 5);
    ask(AppRequest::close);
    EXPECT_THAT(app->first_result->state_line, HasSubstr(R"("outcome": "won")"));
    EXPECT_FALSE(std::filesystem::exists(player.data));
}

TEST_F(Screens, TheMouseAloneChoosesSlidesPausesAndPicksALevel) {
    start();
    app->size_px = {3440, 1440};
    for (const char* label : {"Options", "Sound"}) click(label);
    const Bounds slider = layout().widget(0);
    point(Activity::press, slider.centre());
    EXPECT_EQ(app->settings().music, 0.5);
    point(Activity::move, slider.min - Vec2{1, 3});
    point(Activity::release, {});
    point(Activity::move, slider.centre());
    EXPECT_EQ(app->settings().music, 0);
    for (const char* label : {"Back", "Back", "Play"}) click(label);
    point(Activity::press, {});
    wait(1);
    point(Activity::press_back, {});
    click("To the map");
    point(Activity::press, {0, -5.25});
    EXPECT_EQ(play().run().bundle().level.name, "First");
}

TEST_F(Screens, ALevelCanShowTheTimerWhileTheOptionIsOff) {
    const auto texts_drawn = [&](const std::string& more) {
        write(first_level, TestLevel{.more = more}.json());
        start_first_level();
        wait(0.1);
        return std::ranges::count_if(screens->screen().draw().draws,
                                     [](const DrawCommand& draw) { return std::holds_alternative<TextDraw>(draw); });
    };
    EXPECT_EQ(texts_drawn(R"("timer": true)"), texts_drawn(R"("timer": false)") + 1);
}

TEST_F(Screens, ARebindingShowsItsConflictIsKeptAndCanBeUndone) {
    start();
    choose({"Options", "Controls", "Jump"});
    press("A");
    EXPECT_TRUE(page().lines[4].cells[0].is_in_conflict && page().lines[5].cells[0].is_in_conflict);
    EXPECT_THAT(page().help, HasSubstr("also does \"Shoot\""));
    press("Return");
    press("Z");
    wait(1);
    start_first_level();
    EXPECT_EQ(app->key_names()[4], "Z");
    hold_until("Z", [&] { return state().hero.motion.centre.y > 2; });
    press("Escape");
    choose({"Options", "Controls", "Back to the defaults"});
    EXPECT_EQ(app->settings().bindings, InputBindings{});
}

TEST_F(Screens, EscStillPausesWhenPauseIsBoundElsewhere) {
    start_first_level();
    app->profile.change_settings([](Settings& settings) { settings.bindings.bind(InputAction::pause, 0, "key:P"); });
    press("Escape");
    EXPECT_EQ(page().title, "Paused");
}

TEST_F(Screens, TheLabsRoomsGoRoundAndLeadBackToTheirList) {
    start();
    choose({"The lab", "Room A"});
    ask(AppRequest::next_room);
    press("Escape");
    choose({"To the list"});
    EXPECT_EQ(labels().at(page().focus), "Room B");
}

TEST_F(Screens, ADroppedLevelPlaysAndABrokenOneSaysWhy) {
    start();
    send_events({.dropped_files = {write("bad.json", TestLevel{.objects = {object("crat", {9, 0})}}.json())}});
    EXPECT_THAT(page().body_text, HasSubstr("unknown kind"));
    choose({"Back"});
    EXPECT_THAT(labels(), Contains("Play"));
    send_events({.dropped_files = {write("good.json", short_level("Dropped").json())}});
    EXPECT_EQ(play().run().bundle().level.name, "Dropped");
}

TEST_F(Screens, ALongListScrollsToItsFocus) {
    for (int number = 10; number < 50; ++number)
        write("share/levels/" + std::to_string(number) + ".json", TestLevel{}.json());
    start();
    choose({"Your levels"});
    for (const char* name : {"Up", "Up"}) press(name);
    EXPECT_TRUE(layout().content.contains(layout().line(page().focus)));
    click("49");
    EXPECT_EQ(play().run().bundle().level.name, "49");
}

TEST_F(Screens, NoRandomPressesBreakThemOrLeaveThePlayerStuck) {
    constexpr std::array keys{"Up",     "Down",   "Down", "Down", "Left", "Right", "Return",
                              "Return", "Escape", "R",    "D",    "A",    "W"};
    Random random(7);
    start();
    for (int step = 0; step < 1500; ++step) {
        if (screens->is_over()) start();
        press(keys[random.below(keys.size())]);
        if (random.chance(0.2))
            point(static_cast<Activity>(random.below(6)), {random.between(-9, 9), random.between(-6, 6)});
        if (!screens->is_over()) screens->draw();
    }
    start();
    choose({"Quit"});
    EXPECT_TRUE(screens->is_over());
}

}  // namespace
}  // namespace fox::test
