#pragma once

#include <string>

#include "core/math/vec2.hpp"

namespace fox {

// One mouse or keyboard event for the editor. Events arrive in order, and a key is named by what is printed on it.
struct UiEvent {
    enum class Type { move, press, release, wheel, key_down, key_up, text, focus_lost };
    enum class Button { left, right, middle };

    Type type;
    Vec2 at_px;  // The pointer's position or, for a wheel event, the scroll amount (positive is up or right).
    Button button = Button::left;
    std::string text;  // The typed text or, for a key event, the key's name, such as "Z" or "Delete".
    bool is_repeat = false;
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
};

}  // namespace fox
