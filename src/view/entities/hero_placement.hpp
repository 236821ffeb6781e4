#pragma once

#include "core/math/transform.hpp"
#include "view/entities/hero_clips.hpp"

namespace fox {

// Works out where the hero's rig is drawn, and how it is tilted to match a slope, a rope or a dive.
class HeroPlacement {
public:
    void snap_to(const WatchedHero& watched);
    void advance(const WatchedHero& watched, HeroClip clip);

    // Returns the transform from the rig, facing right, to the world.
    Transform transform(double interpolation) const;
    Vec2 centre(double interpolation) const { return mix(before_.centre, now_.centre, interpolation); }
    // Returns the point below his centre that is level with his feet when he is upright.
    Vec2 feet(double interpolation) const { return centre(interpolation) - up * radius_m_; }

private:
    // The values of one tick that drawing interpolates.
    struct Snapshot {
        Vec2 centre;
        double slope_rad = 0;  // His soles lie at this angle.
        double lean_rad = 0;   // His body leans by this angle.
    };

    void update_tilt(const WatchedHero& watched, HeroClip clip);

    Snapshot before_;
    Snapshot now_;
    Vec2 shift_;  // He is drawn this far from his collision circle.
    double radius_m_ = 0;
};

}  // namespace fox
