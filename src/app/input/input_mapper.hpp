#pragma once

#include <map>
#include <set>

#include "app/input/mapped_input_event.hpp"
#include "app/input/player_devices.hpp"

namespace fox {

// Turns the devices' input events into intents, using each player's bindings.
class InputMapper {
public:
    explicit InputMapper(PlayerDevices& players) : players_(players) {}

    // Returns the intents in the order in which they happened.
    std::vector<MappedInputEvent> interpret(const InputEvents& events, const Settings& settings, double frame_s,
                                            PlayerDevices::Joining joining);

    // Returns an intent that begins the directions that are already held, for a screen that has just opened.
    MappedInputEvent held_directions(int player) const;

    // Stops a held direction from repeating, so that it repeats only on the page where it was pressed.
    void stop_repeating() { repeating_.clear(); }

    // Returns the device that the first player last pressed. Prompts name its controls.
    InputDevice device() const { return device_; }

private:
    std::optional<MappedInputEvent> interpret(const InputEvents::Change& change, const Settings& settings,
                                              PlayerDevices::Joining joining);
    void update_actions(const Settings& settings, MappedInputEvent& intent);
    void release_all(const Settings& settings, std::vector<MappedInputEvent>& intents);
    void advance_players(double frame_s);

    PlayerDevices& players_;
    // The key is a control paired with its device's id, and the value is the player who pressed it.
    std::map<std::pair<int, ControlName>, int> held_;
    std::array<std::set<InputAction>, most_players> held_actions_;
    double leaving_s_ = 0;  // The time for which the second player has held the button that makes her leave.
    ControlName repeating_;
    MenuStep repeated_step_ = MenuStep::up;
    double until_repeat_s_ = 0;
    InputDevice device_ = InputDevice::keyboard;
};

}  // namespace fox
