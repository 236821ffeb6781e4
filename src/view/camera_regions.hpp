#pragma once

#include <span>

#include "game/level/scenery.hpp"

// What a level's camera regions ask of the view.
namespace fox {

// The height that the regions round a point ask for.
struct RegionHeight {
    double height_m = 0;
    bool is_exact = false;  // If this is false, the hero's speed may widen the view further.
};

RegionHeight height_asked_at(Vec2 point, std::span<const CameraRegion> regions);

// Returns the height of a view of this shape that shows all of a `whole` region, or 0 for any other region.
double height_to_show_whole(const CameraRegion& region, double aspect);

// Returns where the region wants the middle of a view that would otherwise be at `centre`.
Vec2 centre_asked_by(const CameraRegion& region, Vec2 centre, Vec2 half_view);

// Keeps a view between `low` and `high` on one axis, or centres it there if it does not fit.
double clamp_view(double centre, double half_view, double low, double high);

// Moves the middle of a view along one axis, as little as it must to show a span of this length round `middle`.
double centre_showing_span(double centre, double half_view, double middle, double length);

}  // namespace fox
