#include "app/input/input_mapper.hpp"

namespace fox {
namespace {

constexpr double first_repeat_s = 0.4;
constexpr double repeat_s = 0.1;
constexpr double hold_to_leave_s = 1.2;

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

MappedInputEvent InputMapper::held_directions(int player) const {
    const std::set<InputAction>& held = held_actions_[player];
    return {.begun = {held.begin(), held.upper_bound(InputAction::down)}, .player = player};
}

void InputMapper::update_actions(const Settings& settings, MappedInputEvent& intent) {
    std::set<InputAction> actions;
    for (const auto& [key, player] : held_) {
        if (player != intent.player) continue;
        for (const InputAction action : settings.bindings_of(player).actions_of(key.second)) actions.insert(action);
    }
    std::set<InputAction>& held = held_actions_[intent.player];
    std::ranges::set_difference(actions, held, std::back_inserter(intent.begun));
    std::ranges::set_difference(held, actions, std::back_inserter(intent.ended));
    held = std::move(actions);
}

void InputMapper::release_all(const Settings& settings, std::vector<MappedInputEvent>& intents) {
    held_.clear();
    repeating_.clear();
    for (int player = 0; player < most_players; ++player)
        update_actions(settings, intents.emplace_back(MappedInputEvent{.player = player}));
}

std::optional<MappedInputEvent> InputMapper::interpret(const InputEvents::Change& change, const Settings& settings,
                                                       PlayerDevices::Joining joining) {
    const std::pair key(change.device, change.control);
    const auto held = held_.find(key);
    const bool was_down = held != held_.end();
    // A control is released a little below the threshold that pressed it, so a stick near the threshold does not
    // flicker.
    const bool is_down = change.amount > threshold_of(change.control, settings.dead_zone) * (was_down ? 0.85 : 1);
    if (!is_down && !was_down) return std::nullopt;
    const auto owner = was_down ? PlayerDevices::Owner{held->second} : players_.assign(change, settings, joining);
    // The press that joins does nothing else.
    if (!owner || owner->has_just_joined) return owner ? std::optional(MappedInputEvent{}) : std::nullopt;
    const InputBindings& bindings = settings.bindings_of(owner->player);
    MappedInputEvent intent{.player = owner->player};
    if (is_down && bindings.actions_of(change.control).empty()) intent.request = change.shortcut;
    if (is_down == was_down) return intent.request ? std::optional(intent) : std::nullopt;
    if (is_down) {
        held_.emplace(key, intent.player);
        if (intent.player == 0) device_ = device_of(change.control);
        intent.pressed = change.control;
        intent.step = step_of(change.control, bindings);
        repeating_ = intent.step && intent.step <= MenuStep::right ? change.control : "";
        repeated_step_ = intent.step.value_or(repeated_step_);
        until_repeat_s_ = first_repeat_s;
    } else {
        held_.erase(held);
        if (repeating_ == change.control) repeating_.clear();
    }
    update_actions(settings, intent);
    return intent;
}

void InputMapper::advance_players(double frame_s) {
    const auto is_the_firsts_key = [](const auto& held) { return held.second == 0 && !is_on_a_pad(held.first.second); };
    players_.advance(frame_s, std::ranges::any_of(held_, is_the_firsts_key));
    const bool is_leaving = players_.has_second() && held_actions_[1].contains(InputAction::reset);
    leaving_s_ = is_leaving ? leaving_s_ + std::min(frame_s, repeat_s) : 0;
    if (leaving_s_ >= hold_to_leave_s) players_.remove_second();
}

std::vector<MappedInputEvent> InputMapper::interpret(const InputEvents& events, const Settings& settings,
                                                     double frame_s, PlayerDevices::Joining joining) {
    std::vector<MappedInputEvent> intents;
    until_repeat_s_ -= std::min(frame_s, repeat_s);
    advance_players(frame_s);
    if (!events.fingers.empty()) device_ = InputDevice::touch_screen;
    for (const InputEvents::Change& change : events.changes) {
        if (auto intent = interpret(change, settings, joining)) intents.push_back(std::move(*intent));
    }
    for (const int pad : events.lost_pads) players_.lose_pad(pad);
    for (const InputEvents::Pointer& pointer : events.pointer) {
        const bool goes_back = pointer.type == InputEvents::Pointer::Type::press_back;
        intents.push_back({.step = goes_back ? std::optional(MenuStep::back) : std::nullopt, .pointer = pointer});
    }
    for (const AppRequest request : events.requests) {
        if (request == AppRequest::focus_lost || request == AppRequest::gamepad_lost) release_all(settings, intents);
        intents.push_back({.request = request});
    }
    for (const std::string& file : events.dropped_files) intents.push_back({.dropped_file = file});
    if (!repeating_.empty() && until_repeat_s_ <= 0) {
        until_repeat_s_ = repeat_s;
        intents.push_back({.step = repeated_step_});
    }
    return intents;
}

}  // namespace fox
