#include <SDL.h>

#include "app/screens/cutscene_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

class WithAPad : public AppFixture {
protected:
    WithAPad() { devices.find_gamepads(); }

    void plug_in(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = static_cast<Uint16>(type),
                                                  .naxes = 4,
                                                  .nbuttons = 20,
                                                  .nhats = 1,
                                                  .userdata = &rumbled,
                                                  .Rumble = [](void* strength, Uint16 low, Uint16) {
                                                      *static_cast<int*>(strength) = low;
                                                      return 0;
                                                  }};
        index = SDL_JoystickAttachVirtualEx(&description);
#else
        index = SDL_JoystickAttachVirtual(type, 4, 20, 1);
#endif
        wait(0.1);
        ASSERT_NE(pad(), nullptr) << "the game has not opened it";
    }
    SDL_Joystick* pad() const {
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    }
    void tilt(int axis, double share) {
        SDL_JoystickSetVirtualAxis(pad(), axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
        wait(0.05);
    }
    void tap(int button) {
        for (const Uint8 is_down : {1, 0}) {
            SDL_JoystickSetVirtualButton(pad(), button, is_down);
            wait(0.05);
        }
    }
    void pick(std::initializer_list<std::string_view> wanted) {
        for (const std::string_view label : wanted) {
            ASSERT_THAT(labels(), testing::Contains(label));
            for (size_t steps = labels().size(); steps > 0 && labels()[page().focus] != label; --steps) {
                for (const double share : {1.0, 0.0}) tilt(SDL_CONTROLLER_AXIS_LEFTY, share);
            }
            tap(SDL_CONTROLLER_BUTTON_A);
        }
    }

    int index = -1;
    int rumbled = 0;
};

TEST_F(WithAPad, AStickRestingOffCentreMovesNeitherMenuNorHero) {
    start();
    plug_in();
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.25);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.25);
    wait(1);
    EXPECT_EQ(page().focus, 0);
    for (int presses = 0; presses < 2; ++presses) tap(SDL_CONTROLLER_BUTTON_A);
    wait(2);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.3);
    wait(1);
    EXPECT_EQ(x(), 5);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.5);
    EXPECT_GT(x(), 5);
}

TEST_F(WithAPad, UnpluggingPausesAndPluggedInAgainItWorks) {
    start_first_level();
    plug_in();
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    SDL_JoystickDetachVirtual(index);
    wait(0.1);
    EXPECT_TRUE(play().is_paused());
    plug_in();
    tap(SDL_CONTROLLER_BUTTON_START);
    wait(0.5);
    EXPECT_EQ(state().hero.motion.velocity.x, 0);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
    EXPECT_LT(state().hero.motion.velocity.x, 0);
}

TEST_F(WithAPad, OneWithNoMappingCanBeBound) {
    start_first_level();
    plug_in(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    ASSERT_FALSE(SDL_IsGameController(index));
    tap(6);
    pick({"Options", "Controls"});
    for (const double share : {1.0, 0.0, 1.0, 0.0}) tilt(0, share);
    pick({"Jump"});
    tap(17);
    EXPECT_EQ(app->key_names()[4], "Button 18");
    pick({"Back", "Back", "Play on"});
    tap(17);
    EXPECT_FALSE(state().hero.ground.grounded);
}

TEST_F(WithAPad, PromptsFollowTheDeviceAndAHitRumbles) {
    start(PlayLevelRequest{write("a.json", TestLevel{.objects = {object("beetle", {8, 0})}}.json())});
    plug_in();
    EXPECT_EQ(app->key_names()[4], "Space");
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    EXPECT_EQ(app->key_names()[4], "A");
    wait_until([&] { return state().hero.health < 3; });
    for (const int pad : app->pads_to_rumble()) devices.rumble(pad, app->output.rumble);
    if (!SDL_VERSION_ATLEAST(2, 24, 0)) GTEST_SKIP() << "a virtual pad cannot rumble before SDL 2.24";
    EXPECT_GT(rumbled, 0);
}

TEST_F(WithAPad, EveryScreenAndDialogWorksWithItAlone) {
    write("share/levels/broken.json", "{");
    start();
    plug_in();
    const auto visit = [&](std::initializer_list<std::string_view> path, std::string_view title) {
        const size_t depth = app->menus.depth();
        pick(path);
        EXPECT_EQ(page().title, title);
        for (size_t pages = path.size(); pages > 0; --pages) tap(SDL_CONTROLLER_BUTTON_B);
        EXPECT_EQ(app->menus.depth(), depth);
    };
    for (const char* name : {"Screen", "Comfort", "Sound", "Controls", "Gamepad", "Assists"})
        visit({"Options", name}, name);
    visit({"Credits"}, "Tumblefox");
    visit({"The lab"}, "The lab");
    visit({"Your levels", "broken"}, "That cannot be opened");
    pick({"Your levels", "Make a new level"});
    for (int presses = 0; presses < 2; ++presses) tap(SDL_CONTROLLER_BUTTON_B);
    ASSERT_NE(screen<TitleScreen>(), nullptr);

    pick({"Options", "Controls", "Jump"});
    tap(SDL_CONTROLLER_BUTTON_X);  // A key was asked for, so a gamepad button only cancels.
    EXPECT_EQ(app->settings().bindings, InputBindings{});
    pick({"Back", "Back", "Play"});
    tap(SDL_CONTROLLER_BUTTON_START);
    wait(1);
    tap(SDL_CONTROLLER_BUTTON_START);
    visit({"Ghost"}, "No ghost yet");
    pick({"Play on"});
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    wait_until([&] { return app->menus.depth() > 0; });
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    wait(1);
    pick({"Go on"});
    tap(SDL_CONTROLLER_BUTTON_A);
    tap(SDL_CONTROLLER_BUTTON_START);
    pick({"Assists", "Skip this level"});
    wait(4);
    ASSERT_NE(screen<CutsceneScreen>(), nullptr);
    // The first press skips to the ending's last picture, and the second leaves it.
    for (int presses = 0; presses < 2; ++presses) tap(SDL_CONTROLLER_BUTTON_A);
    wait(1);
    tap(SDL_CONTROLLER_BUTTON_B);
    visit({"Saves", "Erase slot 1"}, "Erase slot 1?");
    pick({"Quit"});
    EXPECT_TRUE(screens->is_over());
}

}  // namespace
}  // namespace fox::test
