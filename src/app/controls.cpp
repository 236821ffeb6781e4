#include "app/controls.hpp"

namespace fox {
namespace {

constexpr double first_repeat_s = 0.4;
constexpr double repeat_s = 0.1;

// These always work the menus, so no binding can lock a player out.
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

constexpr auto bound_steps = std::to_array<std::pair<Action, MenuStep>>({
    {Action::up, MenuStep::up},
    {Action::down, MenuStep::down},
    {Action::left, MenuStep::left},
    {Action::right, MenuStep::right},
    {Action::jump, MenuStep::choose},
    {Action::pause, MenuStep::back},
});

std::optional<MenuStep> step_of(const Control& control, const Bindings& bindings) {
    for (const auto& [fixed, step] : fixed_steps) {
        if (control == fixed) return step;
    }
    for (const auto& [action, step] : bound_steps) {
        if (std::ranges::count(bindings.of(action), control) > 0) return step;
    }
    return std::nullopt;
}

// Up and down take a firmer push, or a thumb that sags at a run would start a roll.
double threshold_of(const Control& control, double dead_zone) {
    constexpr double firm = 0.6;
    return control.ends_with("lefty") || control.ends_with("righty") ? std::max(dead_zone, firm) : dead_zone;
}

}  // namespace

Intent Controls::held_directions() const {
    return {.begun = {acting_.begin(), acting_.upper_bound(Action::down)}};
}

void Controls::note_actions(const Bindings& bindings, Intent& intent) {
    std::set<Action> acting;
    for (const auto& [device, control] : held_) {
        for (const Action action : bindings.actions_of(control)) acting.insert(action);
    }
    std::ranges::set_difference(acting, acting_, std::back_inserter(intent.begun));
    std::ranges::set_difference(acting_, acting, std::back_inserter(intent.ended));
    acting_ = std::move(acting);
}

std::optional<Intent> Controls::interpret(const Happenings::Change& change, const Settings& settings) {
    const std::pair key(change.device, change.control);
    const bool was_down = held_.contains(key);
    // It lets go a little short of where it took hold, so that a stick on the edge does not chatter.
    const bool is_down = change.amount > threshold_of(change.control, settings.dead_zone) * (was_down ? 0.85 : 1);
    Intent intent;
    if (is_down && settings.bindings.actions_of(change.control).empty()) intent.request = change.shortcut;
    if (is_down == was_down) return intent.request ? std::optional(intent) : std::nullopt;
    if (is_down) {
        held_.insert(key);
        is_on_a_pad_ = fox::is_on_a_pad(change.control);
        intent.pressed = change.control;
        intent.step = step_of(change.control, settings.bindings);
        repeating_ = intent.step && intent.step <= MenuStep::right ? change.control : "";
        repeated_step_ = intent.step.value_or(repeated_step_);
        until_repeat_s_ = first_repeat_s;
    } else {
        held_.erase(key);
        if (repeating_ == change.control) repeating_.clear();
    }
    note_actions(settings.bindings, intent);
    return intent;
}

std::vector<Intent> Controls::interpret(const Happenings& happenings, const Settings& settings, double frame_s) {
    std::vector<Intent> intents;
    until_repeat_s_ -= std::min(frame_s, repeat_s);
    for (const Happenings::Change& change : happenings.changes) {
        if (auto intent = interpret(change, settings)) intents.push_back(std::move(*intent));
    }
    for (const Happenings::Pointer& pointer : happenings.pointer) {
        const bool goes_back = pointer.act == Happenings::Pointer::Act::press_back;
        intents.push_back({.step = goes_back ? std::optional(MenuStep::back) : std::nullopt, .pointer = pointer});
    }
    for (const Request request : happenings.requests) {
        Intent& intent = intents.emplace_back(Intent{.request = request});
        if (request != Request::look_away && request != Request::lose_pad) continue;
        held_.clear();
        repeating_.clear();
        note_actions(settings.bindings, intent);
    }
    for (const std::string& file : happenings.dropped_files) intents.push_back({.dropped_file = file});
    if (!repeating_.empty() && until_repeat_s_ <= 0) {
        until_repeat_s_ = repeat_s;
        intents.push_back({.step = repeated_step_});
    }
    return intents;
}

}  // namespace fox
