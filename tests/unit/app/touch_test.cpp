#include "unit/app/app_fixture.hpp"
#include "view/drawing/viewport.hpp"

namespace fox::test {
namespace {

using FingerType = InputEvents::Finger::Type;

class Touch : public AppFixture {
protected:
    TouchLayout layout() const { return {app->size_px, app->settings()}; }
    Vec2 button(InputAction action) const {
        const TouchLayout all = layout();
        return std::ranges::find(all.buttons, action, &TouchLayout::RoundButton::action)->centre;
    }
    Vec2 pad(Vec2 push) const { return layout().pad_centre + push * layout().pad_radius; }
    void finger(FingerType type, Vec2 at, int id = 0) { send_events({.fingers = {{type, id, at}}}); }
    void tap(Vec2 at) {
        for (const FingerType type : {FingerType::touch, FingerType::lift}) finger(type, at);
        wait(0.05);
    }
    Vec2 place_of(std::string_view label) const {
        const std::vector<std::string> all = labels();
        const Viewport view = menu_viewport(app->size_px);
        const auto index = static_cast<double>(std::ranges::find(all, label) - all.begin());
        return view.to_screen()(MenuLayout(page(), view.visible()).line(index).centre());
    }
    void tap(std::initializer_list<std::string_view> rows) {
        for (const std::string_view label : rows) tap(place_of(label));
    }
};

TEST_F(Touch, TwoThumbsRunAndJumpAndTheControlsShowOnlyForThem) {
    start_first_level();
    EXPECT_FALSE(draws("touch/jump.png"));
    finger(FingerType::touch, pad({0.7, 0.3}));
    wait(0.5);
    EXPECT_TRUE(draws("touch/jump.png"));
    EXPECT_EQ(state().hero.held, right);
    finger(FingerType::touch, button(InputAction::jump), 1);
    wait(0.1);
    EXPECT_EQ(state().hero.held, right + jump);
    finger(FingerType::move, pad({-0.7, 0.7}));
    finger(FingerType::lift, button(InputAction::jump), 1);
    wait(0.1);
    EXPECT_EQ(state().hero.held, left + down);
    press("Space");
    EXPECT_FALSE(draws("touch/jump.png"));
}

TEST_F(Touch, OneThumbBetweenDownAndJumpPressesBothAtEverySize) {
    for (const double size : {touch_size_range.min, 1.0, touch_size_range.max}) {
        for (const Vec2 screen : {Vec2{844, 390}, Vec2{390, 844}, Vec2{1024, 768}}) {
            const TouchLayout all(screen, {.touch_size = size, .assists = {.rewind = true}});
            EXPECT_THAT(all.buttons_at(mix(all.buttons[0].centre, all.buttons[1].centre, 0.55)),
                        testing::ElementsAre(InputAction::down, InputAction::jump));
            for (const auto& [action, centre, radius] : all.buttons) {
                EXPECT_THAT(all.buttons_at(centre), testing::ElementsAre(action));
                EXPECT_FALSE(all.is_for_steering(centre));
                EXPECT_TRUE((Bounds{{}, screen}.grown(-radius).contains(centre)));
            }
        }
    }
}

TEST_F(Touch, AFingerThatWasPlayingChoosesNothingInAMenu) {
    start_first_level();
    finger(FingerType::touch, pad({0.7, 0}), 1);
    tap(button(InputAction::pause));
    ASSERT_EQ(page().title, "Paused");
    finger(FingerType::move, place_of("Play on"), 1);
    finger(FingerType::lift, place_of("Play on"), 1);
    ASSERT_EQ(page().title, "Paused");
    tap({"Play on"});
    wait(0.1);
    EXPECT_EQ(state().hero.held, nothing);
}

TEST_F(Touch, ADragScrollsAListOrMovesASliderAndChoosesNothing) {
    for (int room = 0; room < 12; ++room)
        write("data/levels/lab/room-" + std::to_string(room) + ".json", short_level("Room").json());
    start();
    tap({"The lab"});
    const Vec2 from = place_of(labels().at(1));
    finger(FingerType::touch, from);
    finger(FingerType::move, from - Vec2{0, 40 * layout().scroll_step_px});
    finger(FingerType::lift, from - Vec2{0, 40 * layout().scroll_step_px});
    EXPECT_GT(page().first_shown, 0);
    tap({"Back", "Options", "Touch"});
    EXPECT_TRUE(draws("touch/pad.png"));
    const Viewport view = menu_viewport(app->size_px);
    const Vec2 knob = view.to_screen()(MenuLayout(page(), view.visible()).widget(0).centre());
    finger(FingerType::touch, knob);
    finger(FingerType::move, knob + Vec2{400, 0});
    EXPECT_EQ(app->settings().touch_size, touch_size_range.max);
}

TEST_F(Touch, EveryPageOfTheOptionsOpensAndCloses) {
    start();
    tap({"Options"});
    std::vector<std::string> pages = labels();
    std::erase(pages, "Back");
    ASSERT_THAT(pages, testing::Contains("Controls"));
    for (const std::string& name : pages) {
        tap({name});
        ASSERT_EQ(app->menus.depth(), 3U) << name;
        tap({"Back"});
        ASSERT_EQ(page().title, "Options") << name;
    }
}

TEST_F(Touch, ATapGivesUpWaitingForAKeyToBind) {
    start();
    tap({"Options", "Controls"});
    const InputBindings before = app->settings().bindings;
    const Viewport view = menu_viewport(app->size_px);
    tap(view.to_screen()(MenuLayout(page(), view.visible()).widget(0).centre()));
    ASSERT_TRUE(app->menus.is_awaiting_binding());
    tap(Vec2{5, 5});
    EXPECT_FALSE(app->menus.is_awaiting_binding());
    EXPECT_EQ(app->settings().bindings, before);
}

TEST_F(Touch, TapsLeadFromTheResultsThroughTheMapAndTheShopToTheNextLevel) {
    start_first_level();
    win();
    tap({"Go on"});
    wait(3);
    EXPECT_EQ(shown_map().shop_label, "Shop: Tap");
    tap(Vec2{0.92 * app->size_px.x, 0.06 * app->size_px.y});
    ASSERT_EQ(app->menus.depth(), 1U);
    tap({"Back"});
    tap(Vec2{0.3 * app->size_px.x, 0.9 * app->size_px.y});
    EXPECT_EQ(play().run().bundle().files.front().filename(), "2.json");
}

}  // namespace
}  // namespace fox::test
