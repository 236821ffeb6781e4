#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace fox {

enum class Button : uint8_t { left, right, up, down, jump, shoot, bounce, reset };

inline constexpr std::array<std::string_view, 8> button_names{"left", "right", "up",     "down",
                                                              "jump", "shoot", "bounce", "reset"};

// The buttons held during one tick: all that the rules learn of the player.
class Input {
public:
    constexpr Input() = default;
    constexpr Input(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) bits_ |= bit(button);
    }

    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr Input with(Input other) const { return from_bits(bits_ | other.bits_); }
    constexpr Input without(Input other) const { return from_bits(bits_ & ~other.bits_); }
    // -1 for left, 1 for right, 0 for both or neither.
    constexpr int heading() const { return static_cast<int>(has(Button::right)) - static_cast<int>(has(Button::left)); }

    friend constexpr bool operator==(Input, Input) = default;

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
    static constexpr Input from_bits(unsigned bits) {
        Input input;
        input.bits_ = bits;
        return input;
    }

    unsigned bits_ = 0;
};

}  // namespace fox
