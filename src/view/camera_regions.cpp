#include "view/camera_regions.hpp"

#include <algorithm>

#include "view/drawing/view_zoom.hpp"

namespace fox {
namespace {

// An offset's height is measured from a view whose middle is this far above the ground. That is lower than the
// camera's own, which spends its room on the sky.
constexpr double offset_eye_height_m = 2.3;

Vec2 shift_of(const CameraRegion& region) {
    const double y = region.by.y + offset_eye_height_m - (0.5 - ground_line_share) * view_height_m;
    return {region.by.x, region.by.y < 0 ? y : std::max(0.0, y)};
}

}  // namespace

RegionHeight height_asked_at(Vec2 point, std::span<const CameraRegion> regions) {
    RegionHeight asked;
    for (const CameraRegion& region : regions) {
        if (!region.area().contains(point)) continue;
        const bool is_locked = region.type == CameraRegion::Type::lock && region.axis == CameraRegion::Axis::both;
        asked.height_m = std::max({asked.height_m, region.view_height_m, height_to_show_whole(region, 16.0 / 9)});
        asked.is_exact = asked.is_exact || is_locked || region.whole;
    }
    return asked;
}

double height_to_show_whole(const CameraRegion& region, double aspect) {
    const Vec2 size = region.area().size();
    return region.whole ? resting_height_for(std::max(size.y, size.x / aspect)) : 0;
}

Vec2 centre_asked_by(const CameraRegion& region, Vec2 centre, Vec2 half_view) {
    using Axis = CameraRegion::Axis;
    const auto [low, high] = region.area();
    switch (region.type) {
        case CameraRegion::Type::frame:
            return {clamp_view(centre.x, half_view.x, low.x, high.x), clamp_view(centre.y, half_view.y, low.y, high.y)};
        case CameraRegion::Type::lock:
            return {region.axis == Axis::y ? centre.x : region.at.x, region.axis == Axis::x ? centre.y : region.at.y};
        case CameraRegion::Type::offset:
            break;
    }
    return centre + shift_of(region);
}

double clamp_view(double centre, double half_view, double low, double high) {
    const double slack = std::max(0.0, (high - low) / 2 - half_view);
    return std::clamp(centre, (low + high) / 2 - slack, (low + high) / 2 + slack);
}

double centre_showing_span(double centre, double half_view, double middle, double length) {
    const double slack = std::max(0.0, half_view - length / 2);
    return std::clamp(centre, middle - slack, middle + slack);
}

}  // namespace fox
