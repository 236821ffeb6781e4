#pragma once

#include <set>

#include "core/settings.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Where the on-screen controls are, in pixels from the top left corner. Drawing and fingers both use it.
struct TouchLayout {
    struct RoundButton {
        InputAction action;
        Vec2 centre;
        double radius;
    };

    TouchLayout(Vec2 size_px, const Settings& settings);

    // A finger that lands here steers for as long as it is down, wherever it slides to.
    bool is_for_steering(Vec2 at) const;
    std::set<InputAction> directions_at(Vec2 at) const;
    // A finger between two neighbouring buttons presses both.
    std::set<InputAction> buttons_at(Vec2 at) const;

    Vec2 pad_centre;
    double pad_radius;
    double scroll_step_px;  // A menu moves on a row when a finger drags this far.
    std::vector<RoundButton> buttons;
};

// What a sign calls each action on a touch screen.
inline const KeyNames touch_control_names{"Left", "Right", "Up",    "Down",   "Jump", "Shoot",
                                          "Lob",  "Grab",  "Pause", "Rewind", "Pause"};

// Draws the on-screen controls.
class TouchPainter {
public:
    explicit TouchPainter(AssetCollector& assets);

    void draw(DrawList& list, const TouchLayout& layout, const std::set<InputAction>& held) const;

private:
    const Sprite& pad_;
    const Sprite& knob_;
    std::map<InputAction, const Sprite*> buttons_;
};

}  // namespace fox
