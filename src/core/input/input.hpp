#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace fox {

// The buttons that control the hero.
enum class Button : uint8_t { left, right, up, down, jump, shoot, bounce, grab, reset };

inline constexpr std::array<std::string_view, 9> button_names{"left",  "right",  "up",   "down", "jump",
                                                              "shoot", "bounce", "grab", "reset"};

// Options that make the game easier. The rules ignore `slow` and `rewound`, which only label the run as assisted.
enum class Assist : uint8_t { no_damage, pit_rescue, extra_jump, slow, rewound };
inline constexpr std::array<std::string_view, 5> assist_names{"no_damage", "pit_rescue", "extra_jump", "slow",
                                                              "rewound"};

// Players are counted from 0.
inline constexpr int most_players = 2;

// The buttons held and the assists enabled during one tick. This is all that the rules know about the players. A second
// player's input can be added to the first's, and `has` and `horizontal` then still read only the first's.
class Input {
public:
    constexpr Input() = default;
    constexpr Input(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) bits_ |= bit(button);
    }

    constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
    constexpr bool has(Assist assist) const { return (bits_ & of(assist).bits_) != 0; }
    static constexpr Input of(Assist assist) {
        return from_bits(1U << (button_names.size() + static_cast<size_t>(assist)));
    }
    // Returns the assists of both players.
    constexpr Input assists() const { return from_bits(bits_ & (assist_bits | assist_bits << bits_per_player)); }
    constexpr Input with(Input other) const { return from_bits(bits_ | other.bits_); }
    constexpr Input without(Input other) const { return from_bits(bits_ & ~other.bits_); }
    // Returns -1 for left, 1 for right, and 0 for both or neither.
    constexpr int horizontal() const {
        return static_cast<int>(has(Button::right)) - static_cast<int>(has(Button::left));
    }

    // The second hero is in the level on the ticks whose input has a second player, even one who presses nothing.
    constexpr Input with_second_player(Input second) const {
        return from_bits(bits_ | second.bits_ << bits_per_player | second_player_bit);
    }
    constexpr bool has_second_player() const { return (bits_ & second_player_bit) != 0; }
    // Returns one player's share, as if he played alone.
    constexpr Input of_player(int player) const { return from_bits(bits_ >> (player * bits_per_player) & player_bits); }

    friend constexpr bool operator==(Input, Input) = default;

private:
    static constexpr unsigned bits_per_player = button_names.size() + assist_names.size();
    static constexpr unsigned player_bits = (1U << bits_per_player) - 1;
    static constexpr unsigned assist_bits = player_bits >> button_names.size() << button_names.size();
    static constexpr unsigned second_player_bit = 1U << (most_players * bits_per_player);

    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
    static constexpr Input from_bits(unsigned bits) {
        Input input;
        input.bits_ = bits;
        return input;
    }

    unsigned bits_ = 0;
};

}  // namespace fox
