#pragma once

#include "core/settings.hpp"
#include "game/hero/hero_state.hpp"

namespace fox {

// The assist that holds Down and Grab for the player. A press latches the button, and it is released by another press
// or when the move that it began is over. The rules and the recording see only the result, so a run replays without it.
class ButtonToggles {
public:
    // Call this before each tick, with the buttons that the player is really holding. It returns those for the rules.
    Input apply(Input real, const Hero& hero, const AssistSettings& assists);
    // Latches what the hero was holding at the moment that time has been rewound to, so that he does not drop it.
    void continue_from(const Hero& hero, const AssistSettings& assists);
    Input latched() const;

private:
    // The state of one button.
    struct Toggle {
        bool is_latched = false;
        bool was_really_down = false;
        bool is_ignored = false;  // The press that released the latch does not count as holding the button.
        bool was_sent = false;    // Whether the rules saw it held in the last tick.
        bool has_gap = false;     // Whether it is left out of this tick, so that the rules see a fresh press next.

        // Returns whether the player has just pressed it.
        bool take_press(bool is_really_down);
        void latch_afresh();
        void release();
        // Returns whether the rules see it held in this tick.
        bool send();
    };

    bool is_move_with_down_over(const Hero& hero) const;
    void update_down(bool is_pressed, const Hero& hero);
    void update_grab(bool is_pressed, const Hero& hero);

    Toggle down_;
    Toggle grab_;
    int reaching_ticks_ = 0;  // The time on the ground that is left for finding something to hold.
    Hero hero_before_;
};

}  // namespace fox
