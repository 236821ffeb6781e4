#include "view/hud/touch_layout.hpp"

namespace fox {
namespace {

// At the usual size, a button's radius is this share of the screen's shorter side: 5 mm on a phone.
constexpr double button_share = 0.082;
constexpr double button_reach = 1.3;  // This is in radii.
constexpr double resting_opacity = 0.6;

}  // namespace

TouchLayout::TouchLayout(Vec2 size_px, const Settings& settings) {
    using enum InputAction;
    // On an upright phone, the pad and the buttons must still fit side by side.
    const double unit = std::min(button_share * std::min(size_px.x, size_px.y) * settings.touch_size, size_px.x / 14);
    scroll_step_px = 0.07 * std::min(size_px.x, size_px.y);
    pad_radius = 2.2 * unit;
    pad_centre = {3 * unit, size_px.y - 2.8 * unit};
    const auto from_corner = [&](double x, double y) { return size_px - Vec2{x, y} * unit; };
    // Pause keeps clear of the level's name and of the count of gems.
    const double pause_x = size_px.x * (size_px.x > size_px.y ? 0.72 : 0.55);
    // Down is beside Jump, so that one thumb can wind up, or jump out of a roll.
    buttons = {{jump, from_corner(1.9, 1.8), 1.25 * unit},  {down, from_corner(4.4, 1.4), 1.05 * unit},
               {shoot, from_corner(1.5, 4.5), 0.9 * unit},  {grab, from_corner(3.9, 3.9), 0.9 * unit},
               {bounce, from_corner(2.4, 6.6), 0.8 * unit}, {pause, {pause_x, 1.1 * unit}, 0.7 * unit}};
    if (settings.assists.rewind) buttons.push_back({rewind, from_corner(6.7, 1.2), 0.7 * unit});
}

bool TouchLayout::is_for_steering(Vec2 at) const {
    return at.x < pad_centre.x + 1.7 * pad_radius && at.y > pad_centre.y - 2 * pad_radius;
}

// Up and down need a longer and straighter push, because a thumb that slips while running must not start a roll.
std::set<InputAction> TouchLayout::directions_at(Vec2 at) const {
    const Vec2 push = (at - pad_centre) / pad_radius;
    std::set<InputAction> held;
    if (std::abs(push.x) > std::max(0.18, 0.4 * std::abs(push.y)))
        held.insert(push.x < 0 ? InputAction::left : InputAction::right);
    if (std::abs(push.y) > std::max(0.45, 0.6 * std::abs(push.x)))
        held.insert(push.y < 0 ? InputAction::up : InputAction::down);
    return held;
}

std::set<InputAction> TouchLayout::buttons_at(Vec2 at) const {
    std::set<InputAction> held;
    for (const RoundButton& button : buttons) {
        if (distance(at, button.centre) < button_reach * button.radius) held.insert(button.action);
    }
    return held;
}

TouchPainter::TouchPainter(AssetCollector& assets)
    : pad_(assets.sprite("touch/pad")), knob_(assets.sprite("touch/knob")) {
    using enum InputAction;
    for (const InputAction action : {down, jump, shoot, bounce, grab, rewind, pause})
        buttons_[action] = &assets.sprite("touch/" + std::string(action_names[static_cast<size_t>(action)]));
}

void TouchPainter::draw(DrawList& list, const TouchLayout& layout, const std::set<InputAction>& held) const {
    using enum InputAction;
    // Each sprite is a disc with a radius of 1.
    const auto painter_at = [&](Vec2 centre, double radius) {
        return Painter(list, Transform::translation(centre) * Transform::scaling(radius, -radius));
    };
    const auto amount = [&](InputAction action) { return held.contains(action) ? 1.0 : 0.0; };
    const Vec2 push = unit_or({amount(right) - amount(left), amount(InputAction::up) - amount(down)}, {});
    const Painter pad = painter_at(layout.pad_centre, layout.pad_radius);
    pad.sprite(pad_, Vec2{}, 1, resting_opacity);
    pad.sprite(knob_, push * 0.55, 0.38, push == Vec2{} ? resting_opacity : 1);
    for (const auto& [action, centre, radius] : layout.buttons) {
        const Painter button = painter_at(centre, radius);
        const double opacity = held.contains(action) ? 1 : resting_opacity;
        button.sprite(*buttons_.at(action), Vec2{}, 1, opacity);
        if (action == pause) continue;
        button.text({.text = touch_control_names[static_cast<size_t>(action)],
                     .at = {0, -0.52},
                     .size = 0.36,
                     .pivot = {0.5, 0.5},
                     .colour = palette::cream,
                     .opacity = std::sqrt(opacity)});
    }
}

}  // namespace fox
