#include "app/input/input_mapper.hpp"

namespace fox {
namespace {

constexpr double first_repeat_s = 0.4;
constexpr double repeat_s = 0.1;

// These controls always operate the menus, so no binding can lock a player out.
constexpr auto fixed_steps = std::to_array<std::pair<std::string_view, MenuStep>>({
    {"key:Up", MenuStep::up},         {"pad:dpup", MenuStep::up},
    {"pad:-lefty", MenuStep::up},     {"key:Down", MenuStep::down},
    {"pad:dpdown", MenuStep::down},   {"pad:+lefty", MenuStep::down},
    {"key:Left", MenuStep::left},     {"pad:dpleft", MenuStep::left},
    {"pad:-leftx", MenuStep::left},   {"key:Right", MenuStep::right},
    {"pad:dpright", MenuStep::right}, {"pad:+leftx", MenuStep::right},
    {"key:Return", MenuStep::choose}, {"key:Keypad Enter", MenuStep::choose},
    {"key:Space", MenuStep::choose},  {"pad:a", MenuStep::choose},
    {"key:Escape", MenuStep::back},   {"key:Backspace", MenuStep::back},
    {"pad:b", MenuStep::back},
});

constexpr auto bound_steps = std::to_array<std::pair<InputAction, MenuStep>>({
    {InputAction::up, MenuStep::up},
    {InputAction::down, MenuStep::down},
    {InputAction::left, MenuStep::left},
    {InputAction::right, MenuStep::right},
    {InputAction::jump, MenuStep::choose},
    {InputAction::pause, MenuStep::back},
});

std::optional<MenuStep> step_of(const ControlName& control, const InputBindings& bindings) {
    for (const auto& [fixed, step] : fixed_steps) {
        if (control == fixed) return step;
    }
    for (const auto& [action, step] : bound_steps) {
        if (std::ranges::count(bindings.of(action), control) > 0) return step;
    }
    return std::nullopt;
}

// Up and down need a firmer tilt of the stick. Otherwise a thumb that slips downward while running would start a roll.
double threshold_of(const ControlName& control, double dead_zone) {
    constexpr double firm = 0.6;
    return control.ends_with("lefty") || control.ends_with("righty") ? std::max(dead_zone, firm) : dead_zone;
}

}  // namespace

MappedInputEvent InputMapper::held_directions() const {
    return {.begun = {held_actions_.begin(), held_actions_.upper_bound(InputAction::down)}};
}

void InputMapper::update_actions(const InputBindings& bindings, MappedInputEvent& intent) {
    std::set<InputAction> actions;
    for (const auto& [device, control] : held_) {
        for (const InputAction action : bindings.actions_of(control)) actions.insert(action);
    }
    std::ranges::set_difference(actions, held_actions_, std::back_inserter(intent.begun));
    std::ranges::set_difference(held_actions_, actions, std::back_inserter(intent.ended));
    held_actions_ = std::move(actions);
}

std::optional<MappedInputEvent> InputMapper::interpret(const InputEvents::Change& change, const Settings& settings) {
    const std::pair key(change.device, change.control);
    const bool was_down = held_.contains(key);
    // A control is released a little below the threshold that pressed it, so a stick near the threshold does not
    // flicker.
    const bool is_down = change.amount > threshold_of(change.control, settings.dead_zone) * (was_down ? 0.85 : 1);
    MappedInputEvent intent;
    if (is_down && settings.bindings.actions_of(change.control).empty()) intent.request = change.shortcut;
    if (is_down == was_down) return intent.request ? std::optional(intent) : std::nullopt;
    if (is_down) {
        held_.insert(key);
        device_ = device_of(change.control);
        intent.pressed = change.control;
        intent.step = step_of(change.control, settings.bindings);
        repeating_ = intent.step && intent.step <= MenuStep::right ? change.control : "";
        repeated_step_ = intent.step.value_or(repeated_step_);
        until_repeat_s_ = first_repeat_s;
    } else {
        held_.erase(key);
        if (repeating_ == change.control) repeating_.clear();
    }
    update_actions(settings.bindings, intent);
    return intent;
}

std::vector<MappedInputEvent> InputMapper::interpret(const InputEvents& events, const Settings& settings,
                                                     double frame_s) {
    std::vector<MappedInputEvent> intents;
    until_repeat_s_ -= std::min(frame_s, repeat_s);
    if (!events.fingers.empty()) device_ = InputDevice::touch_screen;
    for (const InputEvents::Change& change : events.changes) {
        if (auto intent = interpret(change, settings)) intents.push_back(std::move(*intent));
    }
    for (const InputEvents::Pointer& pointer : events.pointer) {
        const bool goes_back = pointer.type == InputEvents::Pointer::Type::press_back;
        intents.push_back({.step = goes_back ? std::optional(MenuStep::back) : std::nullopt, .pointer = pointer});
    }
    for (const AppRequest request : events.requests) {
        MappedInputEvent& intent = intents.emplace_back(MappedInputEvent{.request = request});
        if (request != AppRequest::focus_lost && request != AppRequest::gamepad_lost) continue;
        held_.clear();
        repeating_.clear();
        update_actions(settings.bindings, intent);
    }
    for (const std::string& file : events.dropped_files) intents.push_back({.dropped_file = file});
    if (!repeating_.empty() && until_repeat_s_ <= 0) {
        until_repeat_s_ = repeat_s;
        intents.push_back({.step = repeated_step_});
    }
    return intents;
}

}  // namespace fox
