#include "app/input/player_devices.hpp"

namespace fox {
namespace {

// One person needs longer than this to put the keyboard aside and pick up a gamepad.
constexpr double changing_device_s = 1;

bool is_a_button(const ControlName& control) {
    return !control.starts_with("pad:+") && !control.starts_with("pad:-");
}

}  // namespace

// A key that both have bound stays the first player's.
PlayerDevices::Owner PlayerDevices::assign_key(const ControlName& key, const Settings& settings, Joining joining) {
    const std::vector<InputAction> hers = settings.second_bindings.actions_of(key);
    if (device_of(key) != InputDevice::keyboard || hers.empty() || !settings.bindings.actions_of(key).empty()) {
        first_last_used_a_pad_ = false;
        return {0};
    }
    if (has_second_) return {1};
    has_second_ = joining != Joining::closed && std::ranges::count(hers, InputAction::jump) > 0;
    return {has_second_ ? 1 : 0, has_second_};
}

std::optional<PlayerDevices::Owner> PlayerDevices::assign_pad(const InputEvents::Change& press, Joining joining) {
    const int pad = press.device;
    if (pad == pads_[1]) return Owner{1};
    if (!players_awaiting_a_pad_.empty() && pad != pads_[0]) {
        const int player = players_awaiting_a_pad_.extract(players_awaiting_a_pad_.begin()).value();
        pads_[player] = pad;
        return Owner{player};
    }
    const bool is_the_firsts = pad == pads_[0] && (joining != Joining::invited || first_last_used_a_pad_);
    const bool first_has_another = pads_[0] || since_key_s_ < changing_device_s;
    if (!has_second_ && !is_the_firsts &&
        (joining == Joining::invited || (joining == Joining::in_play && first_has_another))) {
        // A stick can move when its gamepad is only picked up.
        if (!is_a_button(press.control)) return std::nullopt;
        if (pad == pads_[0]) pads_[0].reset();
        pads_[1] = pad;
        has_second_ = true;
        return Owner{1, true};
    }
    pads_[0] = pad;
    first_last_used_a_pad_ = true;
    return Owner{0};
}

std::optional<PlayerDevices::Owner> PlayerDevices::assign(const InputEvents::Change& press, const Settings& settings,
                                                          Joining joining) {
    return is_on_a_pad(press.control) ? assign_pad(press, joining) : assign_key(press.control, settings, joining);
}

void PlayerDevices::advance(double frame_s, bool is_keyboard_in_use) {
    since_key_s_ = is_keyboard_in_use ? 0 : since_key_s_ + frame_s;
}

void PlayerDevices::lose_pad(int pad) {
    for (int player = 0; player < most_players; ++player) {
        if (pads_[player] != pad) continue;
        pads_[player].reset();
        if (has_second_) players_awaiting_a_pad_.insert(player);
    }
}

void PlayerDevices::remove_second() {
    has_second_ = false;
    pads_[1].reset();
    players_awaiting_a_pad_.clear();
}

}  // namespace fox
