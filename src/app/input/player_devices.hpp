#pragma once

#include <set>

#include "core/settings.hpp"
#include "platform/input/input_events.hpp"

namespace fox {

// Knows whether a second player has joined, and which player each key and gamepad belongs to. While one person plays,
// every device is his, so he can change from the keyboard to a gamepad at any time.
class PlayerDevices {
public:
    // Says how readily a press is taken for a second player who wants to join.
    enum class Joining {
        closed,
        in_play,  // It takes her Jump key, or a gamepad's button while the first player is using another device.
        invited,  // Any gamepad but the first player's will do.
    };
    struct Owner {
        int player = 0;
        bool has_just_joined = false;
    };

    // Returns whose control has just gone down, or nothing if the press is to be ignored.
    std::optional<Owner> assign(const InputEvents::Change& press, const Settings& settings, Joining joining);
    // `is_keyboard_in_use` is whether the first player holds a key.
    void advance(double frame_s, bool is_keyboard_in_use);
    // Its player keeps his place, and gets the next gamepad that is pressed.
    void lose_pad(int pad);
    void remove_second();

    bool has_second() const { return has_second_; }
    std::optional<int> pad_of(int player) const { return pads_[player]; }

private:
    Owner assign_key(const ControlName& key, const Settings& settings, Joining joining);
    std::optional<Owner> assign_pad(const InputEvents::Change& press, Joining joining);

    std::array<std::optional<int>, most_players> pads_;
    std::set<int> players_awaiting_a_pad_;
    double since_key_s_ = 1e9;  // The time since the first player last held a key.
    bool first_last_used_a_pad_ = false;
    bool has_second_ = false;
};

}  // namespace fox
