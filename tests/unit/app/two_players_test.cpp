#include <SDL.h>

#include "formats/runs/inputs_file.hpp"
#include "support/shipped_levels.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class TwoPlayers : public AppFixture {
protected:
    TwoPlayers() { devices.find_gamepads(); }
    ~TwoPlayers() override {
        while (SDL_NumJoysticks() > 0 && SDL_JoystickDetachVirtual(0) == 0) continue;
    }

    SDL_Joystick* plug_in() {
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 20, 1);
        wait(0.1);
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    }
    void set(SDL_Joystick* pad, int button, bool is_down) {
        SDL_JoystickSetVirtualButton(pad, button, is_down ? 1 : 0);
        wait(0.05);
    }
    void tap(SDL_Joystick* pad, int button) {
        for (const bool is_down : {true, false}) set(pad, button, is_down);
    }
    void steer(SDL_Joystick* pad, double share) {
        SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        wait(0.05);
    }
    const Hero& second() const { return state().hero_of(1); }
    void wait_for_her() {
        wait_until([&] { return state().second_hero && second().is_active(); });
    }
};

TEST_F(TwoPlayers, TwoPadsJoinPlayUnplugRejoinAndWin) {
    start_first_level();
    SDL_Joystick* his = plug_in();
    SDL_Joystick* hers = plug_in();
    tap(his, SDL_CONTROLLER_BUTTON_A);
    steer(hers, 1);
    steer(hers, 0);
    EXPECT_EQ(state().player_count(), 1) << "Only a button joins.";
    tap(hers, SDL_CONTROLLER_BUTTON_A);
    wait_for_her();
    EXPECT_TRUE(draws("vixen/head.png"));
    steer(hers, 1);
    wait(0.5);
    EXPECT_EQ(x(), 5);
    EXPECT_GT(second().motion.centre.x, 8);

    SDL_JoystickDetachVirtual(1);
    wait(0.1);
    EXPECT_TRUE(play().is_paused());
    hers = plug_in();
    tap(hers, SDL_CONTROLLER_BUTTON_START);
    ASSERT_FALSE(play().is_paused());
    EXPECT_EQ(second().held, nothing);
    steer(hers, 1);
    EXPECT_EQ(second().held, right);
    EXPECT_EQ(state().hero.held, nothing);

    set(hers, SDL_CONTROLLER_BUTTON_BACK, true);
    wait(1.5);
    EXPECT_EQ(state().player_count(), 1);
    set(hers, SDL_CONTROLLER_BUTTON_BACK, false);
    steer(hers, 0);
    tap(hers, SDL_CONTROLLER_BUTTON_X);
    wait_for_her();
    for (SDL_Joystick* pad : {his, hers}) steer(pad, 1);
    wait_until([&] { return state().is_won(); });
    wait(0.1);
    EXPECT_TRUE(record().is_won);

    const LevelBundle& bundle = play().run().bundle();
    Diagnostics diagnostics;
    const auto recording =
        read_inputs({"run.inputs", inputs_text(play().run().recording())}, bundle.level, bundle.tuning, diagnostics);
    EXPECT_EQ(recording, play().run().recording());
    EXPECT_TRUE(end_of(bundle, recording.value()).is_won());
}

TEST_F(TwoPlayers, OnePersonCanStillChangeFromTheKeyboardToAPad) {
    start_first_level();
    SDL_Joystick* pad = plug_in();
    press("Space");
    wait(2);
    set(pad, SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_EQ(state().hero.held, jump);
    EXPECT_EQ(state().player_count(), 1);
}

TEST_F(TwoPlayers, APadJoinsAPlayerWhoIsOnTheKeyboard) {
    start_first_level();
    SDL_Joystick* pad = plug_in();
    key("Left", true);
    wait(0.1);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(state().player_count(), 2);
    EXPECT_EQ(app->key_names()[4], "Space");
}

TEST_F(TwoPlayers, HerKeysAndAssistsAreHerOwnAndAKeyThatHeUsesStaysHis) {
    start_first_level();
    press("L");
    EXPECT_EQ(state().player_count(), 1);
    press("G");
    EXPECT_THAT(screens->current_message(), HasSubstr("[J] and [L] run"));
    app->profile.change_settings([](Settings& settings) { settings.bindings.bind(InputAction::shoot, 1, "key:I"); });
    press("Escape");
    choose({"Two players", "Player 2's assists", "No damage", "Back", "Back", "Play on"});
    for (const char* name : {"L", "I"}) key(name, true);
    wait(0.1);
    EXPECT_EQ(second().held, right + Input::of(Assist::no_damage));
    EXPECT_EQ(state().hero.held, shoot);
    start_first_level();
    EXPECT_TRUE(app->settings().second_assists.no_damage);
    EXPECT_FALSE(app->settings().assists.no_damage);
}

TEST_F(TwoPlayers, ProgressCountsButTheirTimeIsKeptApartAndMakesNoGhost) {
    start_first_level();
    press("G");
    win();
    EXPECT_NE(fact("Time for two"), "");
    const std::string version = play().run().recording().fingerprint;
    start_first_level();
    EXPECT_TRUE(record().is_won);
    EXPECT_EQ(record().leaves.size(), 1U);
    EXPECT_TRUE(record().times_for(version).for_two);
    EXPECT_FALSE(record().times_for(version).current);
    EXPECT_FALSE(play().race());
    win();
    EXPECT_TRUE(record().times_for(version).for_two && record().times_for(version).current);
}

TEST_F(TwoPlayers, ATimeThatSheHelpedWithStaysATimeForTwoAfterARestart) {
    start_first_level();
    press("G");
    hold_until("Right", [&] { return state().progress.checkpoint != no_entity; });
    wait(0.1);
    start_first_level();
    ASSERT_EQ(state().player_count(), 1);
    win();
    EXPECT_TRUE(record().best.empty());
    EXPECT_EQ(record().best_for_two.size(), 1U);
}

TEST_F(TwoPlayers, RewindingTakesBothBack) {
    start_first_level();
    app->profile.change_settings([](Settings& settings) { settings.assists.rewind = true; });
    press("G");
    wait_for_her();
    hold_until("L", [&] { return second().motion.centre.x > 14; });
    hold_until("D", [&] { return second().motion.centre.x < 8; });
    EXPECT_TRUE(second().is_active());
}

TEST_F(TwoPlayers, ALevelThatNeedsTwoWaitsForHerAndAgainIfSheLeaves) {
    start(PlayLevelRequest{write("two.json", TestLevel{.more = R"("players": 2)"}.json())});
    wait(0.5);
    EXPECT_EQ(page().title, "This level needs two");
    EXPECT_EQ(state().tick, 0);
    press("G");
    wait(0.5);
    EXPECT_GT(state().tick, 0);
    press("Escape");
    choose({"Two players", "Player 2 leaves", "Back", "Play on"});
    wait(0.1);
    EXPECT_THAT(labels(), Contains("To the title"));
    EXPECT_TRUE(play().is_paused());
}

}  // namespace
}  // namespace fox::test
