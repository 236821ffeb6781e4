#include "view/effects/particles.hpp"

#include "core/ticks.hpp"

namespace fox {
namespace {

constexpr size_t max_particles = 400;
constexpr double drag_per_s = 4;

}  // namespace

void ParticleSystem::emit(const ParticleBurst& burst, Vec2 at, Vec2 heading) {
    for (int i = 0; i < burst.count && particles_.size() < max_particles; ++i) {
        const double share = (i + random_.fraction()) / burst.count - 0.5;
        const Vec2 outward = rotated(heading, direction(radians(burst.turn_deg + burst.fan_deg * share)));
        Particle particle{burst, at + up * burst.lift_m + outward * burst.offset_m,
                          outward * (burst.speed_mps * random_.between(0.6, 1.1)),
                          burst.points_ahead ? angle_of(outward) : random_.between(-0.5, 0.5), 0};
        particle.burst.seconds *= random_.between(0.8, 1.2);
        particle.burst.spin_radps *= random_.between(-1, 1);
        particles_.push_back(particle);
    }
}

void ParticleSystem::advance() {
    for (Particle& particle : particles_) particle.age_s += tick_s;
    std::erase_if(particles_, [](const Particle& particle) { return particle.age_s >= particle.burst.seconds; });
}

void ParticleSystem::draw(const Painter& painter, double interpolation, bool behind_ground, bool with_flashes) const {
    for (const auto& [burst, from, velocity, angle_rad, age_s] : particles_) {
        if (burst.behind_ground != behind_ground || (burst.flashes && !with_flashes)) continue;
        const double seconds = age_s + interpolation * tick_s;
        const double progress = saturate(seconds / burst.seconds);
        // This is the exact solution for motion under gravity with linear drag.
        const double coasted_s = (1 - std::exp(-drag_per_s * seconds)) / drag_per_s;
        const Vec2 at = from + velocity * coasted_s - up * (burst.gravity_mps2 * (seconds - coasted_s) / drag_per_s);
        const double scale = mix(burst.start_scale, burst.end_scale, progress * (2 - progress));
        painter.sprite(*burst.sprite,
                       Transform::from_pose(at, angle_rad + burst.spin_radps * seconds) * Transform::scaling(scale),
                       burst.opacity * saturate(2.2 * (1 - progress)));
    }
}

}  // namespace fox
