#pragma once

#include "core/math/random.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// Describes a few particles that are emitted together in a fan.
struct ParticleBurst {
    const Sprite* sprite;
    int count = 1;
    double speed_mps = 0;
    double fan_deg = 360;
    double seconds = 0.4;  // Each particle lasts about this long.
    double start_scale = 1;
    double end_scale = 1;
    double gravity_mps2 = 0;
    double spin_radps = 0;
    double offset_m = 0;        // Each particle starts this far along its direction.
    bool points_ahead = false;  // The sprite is turned to face its direction.
    double opacity = 1;
    bool behind_ground = false;  // Set this for particles that fly far enough to fall into the soil.
    bool flashes = false;        // The setting for reduced flashing hides these.
    double turn_deg = 0;         // The middle of the fan is turned this far from the heading.
    double lift_m = 0;           // The particles start this far above the given point.
};

// Moves and draws particles. It has its own random numbers, so it never changes a replay.
class ParticleSystem {
public:
    void emit(const ParticleBurst& burst, Vec2 at, Vec2 heading);
    void advance();
    void draw(const Painter& painter, double interpolation, bool behind_ground, bool with_flashes) const;
    void clear() { particles_.clear(); }

private:
    struct Particle {
        ParticleBurst burst;
        Vec2 from;
        Vec2 velocity;
        double angle_rad;
        double age_s;
    };

    std::vector<Particle> particles_;
    Random random_;
};

}  // namespace fox
