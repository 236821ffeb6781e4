#pragma once

#include <string>

#include "core/vec2.hpp"

namespace fox {

// The mouse and the keyboard as a desktop program wants them: in order, with keys named as they are printed.
struct DeskEvent {
    enum class Type { move, press, release, wheel, key_down, key_up, text, look_away };
    enum class Button { left, right, middle };

    Type type;
    Vec2 at_px;  // For the wheel, its turn: up and to the right.
    Button button = Button::left;
    std::string text;  // Or the key's name: "Z", "Delete".
    bool is_repeat = false;
    bool ctrl = false;
    bool shift = false;
    bool alt = false;
};

}  // namespace fox
