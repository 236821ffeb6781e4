#pragma once

#include <deque>

#include "core/settings.hpp"
#include "game/hero/hero_state.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// The ribbon that follows a fast hero. It grows longer, wider and stronger with his speed.
class SpeedTrail {
public:
    explicit SpeedTrail(Colour colour) : colour_(colour) {}

    void clear();
    // Forgets the path but keeps its strength. Call advance() before the next draw().
    void cut() { path_.clear(); }
    void advance(const Hero& hero);
    void draw(const Painter& painter, double interpolation, const GraphicsSettings& graphics) const;

private:
    // Returns the outline of a tapering band along the last `ticks` of the path, `offset_m` to one side of it.
    Polyline band(double interpolation, double ticks, double half_width_m, double offset_m) const;
    Vec2 position(double ticks_ago) const;

    Colour colour_;
    std::deque<Vec2> path_;  // The hero's centre in each of the last ticks, newest first.
    double strength_ = 0;
};

}  // namespace fox
