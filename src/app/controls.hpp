#pragma once

#include <set>

#include "app/intent.hpp"
#include "core/settings.hpp"

namespace fox {

// Turns what the devices report into intents, by the player's bindings.
class Controls {
public:
    // In the order in which they happened.
    std::vector<Intent> interpret(const Happenings& happenings, const Settings& settings, double frame_s);

    // For a new screen: the directions that were already held.
    Intent held_directions() const;

    // A direction that is held repeats only on the page where it was pressed.
    void stop_repeating() { repeating_.clear(); }

    // Which of the two was last pressed, for the prompts.
    bool is_on_a_pad() const { return is_on_a_pad_; }

private:
    std::optional<Intent> interpret(const Happenings::Change& change, const Settings& settings);
    void note_actions(const Bindings& bindings, Intent& intent);

    std::set<std::pair<int, Control>> held_;  // With its device.
    std::set<Action> acting_;
    Control repeating_;
    MenuStep repeated_step_ = MenuStep::up;
    double until_repeat_s_ = 0;
    bool is_on_a_pad_ = false;
};

}  // namespace fox
