#pragma once

#include <deque>
#include <optional>

#include "core/settings.hpp"
#include "game/hero/hero_state.hpp"
#include "view/drawing/painter.hpp"
#include "view/effects/particles.hpp"

namespace fox {

struct TrailLook {
    std::vector<Colour> stripes;  // These lie side by side along the ribbon.
    Colour core = palette::cream;
    std::optional<ParticleBurst> particle;  // These are shed even at a run, which is too slow for a ribbon.
};

// The ribbon that follows a fast hero. It grows longer, wider and stronger with his speed.
class SpeedTrail {
public:
    explicit SpeedTrail(TrailLook look) : look_(std::move(look)) {}

    void clear();
    // Forgets the path but keeps its strength. Call advance() before the next draw().
    void cut() { path_.clear(); }
    void advance(const Hero& hero);
    // Advances by one tick behind something else. `strength` is from 0 to 1.
    void advance(Vec2 centre, double speed_mps, double strength);
    void draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics) const;

private:
    // Returns the outline of a tapering band along the last `ticks` of the path, `offset_m` to one side of it.
    Polyline band(double interpolation, double ticks, double half_width_m, double offset_m) const;
    Vec2 position(double ticks_ago) const;

    TrailLook look_;
    ParticleSystem particles_;
    double since_particle_m_ = 0;
    std::deque<Vec2> path_;  // The hero's centre in each of the last ticks, newest first.
    double strength_ = 0;
};

}  // namespace fox
