#pragma once

#include <set>

#include "app/input/mapped_input_event.hpp"
#include "core/settings.hpp"

namespace fox {

// Turns the devices' input events into intents, using the player's bindings.
class InputMapper {
public:
    // Returns the intents in the order in which they happened.
    std::vector<MappedInputEvent> interpret(const InputEvents& events, const Settings& settings, double frame_s);

    // Returns an intent that begins the directions that are already held, for a screen that has just opened.
    MappedInputEvent held_directions() const;

    // Stops a held direction from repeating, so that it repeats only on the page where it was pressed.
    void stop_repeating() { repeating_.clear(); }

    // Returns the device that was last pressed. Prompts name its controls.
    InputDevice device() const { return device_; }

private:
    std::optional<MappedInputEvent> interpret(const InputEvents::Change& change, const Settings& settings);
    void update_actions(const InputBindings& bindings, MappedInputEvent& intent);

    std::set<std::pair<int, ControlName>> held_;  // Each control is paired with its device's id.
    std::set<InputAction> held_actions_;
    ControlName repeating_;
    MenuStep repeated_step_ = MenuStep::up;
    double until_repeat_s_ = 0;
    InputDevice device_ = InputDevice::keyboard;
};

}  // namespace fox
