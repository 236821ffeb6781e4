#include "app/input/button_toggles.hpp"
#include "unit/app/app_fixture.hpp"

namespace fox::test {
namespace {

constexpr Input grab_button{Button::grab};

// Plays through the toggles, and never holds Down or Grab for longer than a tap.
class ToggledRun : public TestRun {
public:
    explicit ToggledRun(const TestLevel& level) : TestRun(level) { wait(20); }

    void play(int ticks, Input real = nothing) {
        for (int tick = 0; tick < ticks; ++tick)
            tap(toggles.apply(real, hero(), {.toggle_down = true, .toggle_grab = true}));
    }
    void press(Input button, Input held = nothing) {
        play(4, button + held);
        play(1, held);
    }
    void play_until(Input real, const std::function<bool()>& happened) {
        for (int tick = 0; tick < 3000 && !happened(); ++tick) play(1, real);
        ASSERT_TRUE(happened());
    }
    HeroMode mode() const { return hero().mode; }

    ButtonToggles toggles;
};

TestLevel with_a_crate_in_reach() {
    return {.objects = {object("crate", {6.1, 0}, "crate", R"("size": 1)")}};
}

TEST(ButtonToggles, OnePressRollsAndAnotherStandsHimUp) {
    ToggledRun run({});
    run.play(60, right);
    run.press(down, right);
    run.play(120, right);
    EXPECT_EQ(run.mode(), HeroMode::rolling);
    run.play(1, right + down);
    EXPECT_EQ(run.mode(), HeroMode::on_foot);
    EXPECT_EQ(run.toggles.latched(), nothing);
}

TEST(ButtonToggles, AWindUpLaunchesAndTheLatchEndsWithTheRoll) {
    ToggledRun run({});
    run.press(down);
    run.play(90);
    run.press(right);
    EXPECT_GT(run.velocity().x, 12);
    run.play_until(nothing, [&] { return run.mode() != HeroMode::rolling; });
    run.play(30);
    EXPECT_EQ(run.mode(), HeroMode::on_foot);
    EXPECT_EQ(run.toggles.latched(), nothing);
}

TEST(ButtonToggles, OnePressInTheAirDivesWhetherOrNotDownIsLatched) {
    for (const bool rolls_first : {false, true}) {
        ToggledRun run({});
        run.play(60, right);
        if (rolls_first) run.press(down, right);
        run.play(30, right + jump);
        EXPECT_EQ(run.mode(), rolls_first ? HeroMode::rolling : HeroMode::on_foot);
        run.press(down, right);
        EXPECT_EQ(run.mode(), HeroMode::diving);
        run.play(60, right);
        EXPECT_EQ(run.mode(), HeroMode::rolling);
    }
}

TEST(ButtonToggles, NeitherASlamNorADropThroughAPlatformLeavesHimWindingUp) {
    ToggledRun run({{flat(), platform({{2, 3}, {8, 3}})}, {}, {5, 3}});
    run.press(down);
    run.play(40);
    run.press(jump);
    run.play(120);
    EXPECT_NEAR(run.feet().y, 0, 0.05);
    EXPECT_EQ(run.mode(), HeroMode::on_foot);
    run.play(20, jump);
    run.press(down);
    run.play(120);
    EXPECT_EQ(run.count(events::dive_slammed), 1);
    EXPECT_EQ(run.mode(), HeroMode::on_foot);
}

TEST(ButtonToggles, ALoadIsCarriedAndThenThrownOrSetDown) {
    for (const bool sets_down : {false, true}) {
        ToggledRun run(with_a_crate_in_reach());
        run.press(grab_button);
        run.play(240, right);
        if (sets_down) run.press(down);
        run.play(60);
        ASSERT_TRUE(run.hero().is_carrying());
        run.press(grab_button);
        run.play(120);
        EXPECT_EQ(run.count(events::set_down), sets_down ? 1 : 0);
        EXPECT_EQ(run.count(events::threw_load), sets_down ? 0 : 1);
        EXPECT_EQ(run.toggles.latched(), nothing);
    }
}

TEST(ButtonToggles, APressBeforeAJumpCatchesARopeAndAnotherLetsGo) {
    ToggledRun run({.objects = {object("rope", {5, 3})}});
    run.press(grab_button);
    run.play(50, jump);
    run.play(240);
    ASSERT_EQ(run.mode(), HeroMode::hanging);
    run.press(down);
    EXPECT_EQ(run.toggles.latched(), grab_button) << "on a rope, Down is only a direction";
    run.press(grab_button);
    run.play(120);
    EXPECT_TRUE(run.grounded());
}

TEST(ButtonToggles, NothingStaysLatchedWithEmptyHandsOrAfterADeath) {
    ToggledRun empty({});
    empty.press(grab_button);
    empty.play(90);
    EXPECT_EQ(empty.toggles.latched(), nothing);

    ToggledRun run({{ground({{0, 0}, {12, 0}}), ground({{60, 0}, {80, 0}})}});
    run.play(40, right);
    run.press(down, right);
    run.play_until(right, [&] { return !run.grounded(); });
    run.press(grab_button);
    EXPECT_EQ(run.toggles.latched(), down + grab_button);
    run.play_until(nothing, [&] { return run.deaths() == 1; });
    run.play(1);
    EXPECT_EQ(run.toggles.latched(), nothing);
}

TEST(ButtonToggles, WithTheAssistOffTheButtonsPassUnchanged) {
    ButtonToggles toggles;
    for (const Input real : {down, nothing, grab_button + jump, down + grab_button, nothing})
        EXPECT_EQ(toggles.apply(real, {}, {}), real);
}

class GrabControls : public AppFixture {
protected:
    Settings settings_from(const std::string& controls) {
        write("config/settings.json", R"({"version": 1, "controls": {)" + controls + "}}");
        return PlayerProfile(player).settings();
    }
};

TEST_F(GrabControls, AToggledCarrySurvivesARewindAndItsRecordingReplays) {
    write(first_level, with_a_crate_in_reach().json());
    start_first_level();
    app->profile.change_settings([](Settings& settings) { settings.assists.rewind = true; });
    press("Escape");
    choose({"Assists", "Toggle Grab"});
    press("Escape");
    press("Escape");
    wait(0.5);
    press("W");
    wait(2);
    EXPECT_EQ(play().frame_options({1280, 720}).race.latched.of_player(0), grab_button);
    const LevelBundle& bundle = play().run().bundle();
    Simulation replayed(bundle.level, bundle.tuning, {});
    for (InputPlayback playback(play().run().recording().spans); !playback.finished();) replayed.tick(playback.next());
    EXPECT_TRUE(replayed.state().hero.is_carrying());
    EXPECT_EQ(replayed.state().hero, state().hero);

    press("W");
    wait(0.3);
    EXPECT_FALSE(state().hero.is_carrying());
    hold_until("D", [&] { return state().hero.is_carrying(); });
    wait(1);
    EXPECT_TRUE(state().hero.is_carrying());
    EXPECT_TRUE(PlayerProfile(player).settings().assists.toggle_grab);
}

TEST_F(GrabControls, StoredBindingsAreKeptAndGrabGetsFreeControls) {
    using Slots = InputBindings::Slots;
    EXPECT_EQ(settings_from("").bindings, InputBindings{});
    const InputBindings moved =
        settings_from(R"("up": {"key": "key:W"}, "jump": {"other_key": "key:E", "pad": "pad:rightshoulder"},
                         "shoot": {"pad": "pad:+righttrigger"})")
            .bindings;
    EXPECT_EQ(moved.of(InputAction::up)[0], "key:W");
    EXPECT_EQ(moved.of(InputAction::jump), (Slots{"key:Space", "key:E", "pad:rightshoulder", ""}));
    EXPECT_EQ(moved.of(InputAction::grab), (Slots{"key:F", "", "pad:+lefttrigger", ""}));
    EXPECT_EQ(settings_from(R"("grab": {"key": "key:A"})").bindings.of(InputAction::grab)[0], "key:A")
        << "a conflict that the player chose is theirs to keep";
}

TEST_F(GrabControls, AFreeControlIsFoundEvenWhenEverySlotIsFull) {
    InputBindings bindings;
    bindings.all = {};
    for (size_t action = 0; action < action_names.size(); ++action) {
        for (const size_t slot : {0U, 1U}) {
            bindings.give_grab_free_controls();
            const InputBindings::Slots chosen = bindings.of(InputAction::grab);
            for (const size_t first : {size_t{0}, InputBindings::first_pad_slot}) {
                EXPECT_THAT(bindings.actions_of(chosen[first]), testing::ElementsAre(InputAction::grab));
                bindings.all[action][first + slot] = chosen[first];
            }
            for (const AppRequest fixed : {AppRequest::quit, AppRequest::freeze, AppRequest::step,
                                           AppRequest::slow_motion, AppRequest::next_room})
                EXPECT_NE(chosen[0], key_of(fixed));
        }
    }
}

}  // namespace
}  // namespace fox::test
