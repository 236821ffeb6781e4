#pragma once

#include "core/random.hpp"
#include "view/painter.hpp"

namespace fox {

// A handful of particles, thrown in a fan.
struct Burst {
    const Sprite* sprite;
    int count = 1;
    double speed_mps = 0;
    double fan_deg = 360;
    double seconds = 0.4;
    double first_scale = 1;
    double last_scale = 1;
    double gravity_mps2 = 0;
    double spin_radps = 0;
    double offset_m = 0;  // How far along its way it starts.
    bool points_ahead = false;
    double opacity = 1;
    bool behind_ground = false;  // For what flies far enough to fall into the soil.
    bool flashes = false;
};

// They have their own random numbers, so they never change a replay.
class Particles {
public:
    void emit(const Burst& burst, Vec2 at, Vec2 heading);
    void advance();
    void draw(const Painter& painter, double between, bool behind_ground, bool with_flashes) const;
    void clear() { particles_.clear(); }

private:
    struct Particle {
        Burst burst;
        Vec2 from;
        Vec2 velocity;
        double angle_rad;
        double age_s;
    };

    std::vector<Particle> particles_;
    Random random_;
};

}  // namespace fox
