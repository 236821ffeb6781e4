#pragma once

#include "core/field_visitor.hpp"
#include "core/input/bindings.hpp"

namespace fox {

inline constexpr int save_slots = 3;

// How the game is drawn.
struct GraphicsSettings {
    enum class Quality { full, plain, fast };
    static constexpr std::array<std::string_view, 3> quality_names{"full", "plain", "fast"};

    Quality quality = Quality::full;
    double shake = 1;
    bool reduced_flashing = false;
    bool high_contrast = false;
    bool zoom = true;

    friend bool operator==(const GraphicsSettings&, const GraphicsSettings&) = default;
};

// The options that make the game easier.
struct AssistSettings {
    double speed = 1;  // The game's speed, where 1 is normal.
    bool no_damage = false;
    bool pit_rescue = false;
    bool extra_jump = false;
    bool rewind = false;
    // With these, a press holds the button until the next press. They allow no other run, so they mark no time.
    bool toggle_down = false;
    bool toggle_grab = false;

    // Returns the assist flags to add to each tick's input.
    Input as_input() const;
    friend bool operator==(const AssistSettings&, const AssistSettings&) = default;
};

// All of the player's options, as the settings file stores them.
struct Settings {
    bool full_screen = false;
    bool vsync = true;
    bool high_dpi = true;
    GraphicsSettings graphics;
    bool timer = false;
    bool ghost = true;
    double music = 1;  // `music` and `effects` are volumes from 0 to 1.
    double effects = 1;
    double dead_zone = 0.35;
    bool rumble = true;
    double touch_size = 1;  // The scale of the on-screen controls.
    double slot = 1;        // The save slot in use, counted from 1.
    AssistSettings assists;
    InputBindings bindings;
    AssistSettings second_assists;  // Its `speed` and `rewind` are not used, because the players share one clock.
    InputBindings second_bindings = InputBindings::for_second_player();

    const InputBindings& bindings_of(int player) const { return player == 0 ? bindings : second_bindings; }
    InputBindings& bindings_of(int player) { return player == 0 ? bindings : second_bindings; }

    friend bool operator==(const Settings&, const Settings&) = default;
};

inline constexpr NumberRange speed_range{0.5, 1};
inline constexpr NumberRange touch_size_range{0.6, 1.4};
inline constexpr NumberRange dead_zone_range{0.1, 0.8};

void describe(FieldVisitor& fields, Settings& settings);

}  // namespace fox
