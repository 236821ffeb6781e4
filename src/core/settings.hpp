#pragma once

#include "core/bindings.hpp"
#include "core/fields.hpp"

namespace fox {

inline constexpr int save_slots = 3;

// How the game is drawn.
struct Looks {
    enum class Quality { full, plain, fast };
    static constexpr std::array<std::string_view, 3> quality_names{"full", "plain", "fast"};

    Quality quality = Quality::full;
    double shake = 1;
    bool reduced_flashing = false;
    bool high_contrast = false;

    friend bool operator==(const Looks&, const Looks&) = default;
};

struct Assists {
    double speed = 1;
    bool no_damage = false;
    bool pit_rescue = false;
    bool extra_jump = false;
    bool rewind = false;

    Input as_input() const;
    friend bool operator==(const Assists&, const Assists&) = default;
};

struct Settings {
    bool full_screen = false;
    bool vsync = true;
    bool high_dpi = true;
    Looks looks;
    bool timer = false;
    bool ghost = true;
    double music = 1;
    double effects = 1;
    double dead_zone = 0.35;
    bool rumble = true;
    double slot = 1;
    Assists assists;
    Bindings bindings;

    friend bool operator==(const Settings&, const Settings&) = default;
};

inline constexpr Range speed_range{0.5, 1};
inline constexpr Range dead_zone_range{0.1, 0.8};

void describe(Fields& fields, Settings& settings);

}  // namespace fox
