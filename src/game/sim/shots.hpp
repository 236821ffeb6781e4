#pragma once

#include <span>
#include <string_view>

#include "core/math/vec2.hpp"
#include "game/sim/tuning.hpp"

namespace fox {

struct GameContext;

// How one type of shot behaves. A kind that fires its own type declares it in its own file.
struct ShotType {
    enum class Bounce {
        never,
        only_off_ricochet_surfaces,
        losing_speed,
        without_loss,
    };
    // The impulse that the shot gives a dynamic body. A glancing or a slow shot gives less.
    struct Impulse {
        double impulse_ns = 40;
        double full_speed_mps = 14;
    };

    std::string_view name;
    Bounce bounce = Bounce::never;
    bool falls = false;
    bool hurts_hero = true;
    bool hits_enemies = false;  // If not, it passes through switches too.
    Impulse (*impulse)(const Tuning&) = [](const Tuning&) { return Impulse{}; };
};

// The shots of the hero and of the enemies.
namespace shot_types {

inline constexpr ShotType pellet{.name = "pellet",
                                 .bounce = ShotType::Bounce::only_off_ricochet_surfaces,
                                 .hurts_hero = false,
                                 .hits_enemies = true,
                                 .impulse = [](const Tuning& tuning) {
                                     return ShotType::Impulse{tuning.pellet.impulse_ns, tuning.pellet.speed_mps};
                                 }};
inline constexpr ShotType acorn{.name = "acorn",
                                .bounce = ShotType::Bounce::losing_speed,
                                .falls = true,
                                .hurts_hero = false,
                                .hits_enemies = true,
                                .impulse = [](const Tuning& tuning) {
                                    return ShotType::Impulse{tuning.acorn.impulse_ns, tuning.acorn.speed_mps};
                                }};
inline constexpr ShotType seed{.name = "seed", .falls = true};
inline constexpr ShotType dart{.name = "dart"};

}  // namespace shot_types

// A shot in flight.
struct Shot {
    const ShotType* type;  // It points to a constant, so a copy of the shot needs nothing else.
    Vec2 at;
    Vec2 velocity;
    int ticks_left;
    Vec2 moved;  // How far it moved in the last tick.
    // Whether a bounce has reversed its horizontal direction.
    bool is_banked = false;
    bool ignores_wind = false;
    EntityId portal = no_entity;  // The portal that it has come out of, and has not yet left.

    friend bool operator==(const Shot&, const Shot&) = default;
};

// Machines and enemies stop firing while this many shots are in flight.
inline constexpr size_t max_shots = 50'000;

// Moves every shot through the tick that the physics world has just stepped. `heroes_moved` says how far each
// player's hero went in it.
void move_shots(const GameContext& context, std::span<const Vec2> heroes_moved);

}  // namespace fox
