#include "view/entities/rope_art.hpp"

namespace fox::kind_art {
namespace {

constexpr double strand_spacing_m = 0.085;
// In a smaller picture, such as the editor's thumbnail, the rope is drawn thicker so that it can still be made out.
constexpr double least_rope_pixels_per_metre = 28;
constexpr double most_rope_thickening = 3.5;

struct RopeSprites {
    const Sprite &outline, &strand, &red_strand, &knot, &hitch, &mount;
};

void draw_grabbable_rope(const RopeSprites& sprites, const Painter& painter, const EntityPose& pose) {
    const double scale =
        std::clamp(least_rope_pixels_per_metre / painter.pixels_per_metre(), 1.0, most_rope_thickening);
    const Vec2 top = pose.object.at + up * pose.object.spec.size.y;
    Polyline centres;
    for (const Transform& link : pose.parts) centres.push_back(link.origin);
    const double link_m = pose.object.spec.size.y / static_cast<double>(centres.size());
    const Polyline curve = rope_curve(top, centres, static_cast<int>(std::ceil(link_m / strand_spacing_m / scale)));
    // Each piece hangs along the stretch of the curve that ends at this point.
    const auto place_at = [&](size_t point) {
        const Vec2 upward = unit_or(curve[point - 1] - curve[point], up);
        return Transform{turned_right(upward) * scale, upward * scale, curve[point]};
    };
    const Bounds shown = pose.visible.grown(0.5);
    painter.sprite(sprites.mount, top, scale);
    for (const bool is_outline : {true, false}) {
        for (size_t point = curve.size() - 1; point > 0; --point) {
            const Sprite& strand = point % 3 == 0 ? sprites.red_strand : sprites.strand;
            if (shown.contains(curve[point])) painter.sprite(is_outline ? sprites.outline : strand, place_at(point));
        }
    }
    const Transform below_top = place_at(1);
    painter.sprite(sprites.hitch, {below_top.x_axis, below_top.y_axis, top});
    painter.sprite(sprites.knot, place_at(curve.size() - 1));
}

}  // namespace

// Each link is a parabola from one joint to the next, with the link's centre as its control point. A joint is halfway
// between two centres, so neighbouring parabolas meet there without a corner.
Polyline rope_curve(Vec2 top, const Polyline& link_centres, int points_per_link) {
    Polyline curve{top};
    for (size_t link = 0; link < link_centres.size(); ++link) {
        const Vec2 from = curve.back();
        const Vec2 centre = link_centres[link];
        const Vec2 to = link + 1 < link_centres.size() ? mix(centre, link_centres[link + 1], 0.5) : centre * 2 - from;
        for (int point = 1; point <= points_per_link; ++point) {
            const double share = 1.0 * point / points_per_link;
            curve.push_back(mix(mix(from, centre, share), mix(centre, to, share), share));
        }
    }
    return curve;
}

KindArt grabbable_rope_art(AssetCollector& assets) {
    const RopeSprites sprites{assets.sprite("rope/outline"),    assets.sprite("rope/strand"),
                              assets.sprite("rope/strand_red"), assets.sprite("rope/knot"),
                              assets.sprite("rope/hitch"),      assets.sprite("rope/mount")};
    return {[sprites](const Painter& painter, const EntityPose& pose) { draw_grabbable_rope(sprites, painter, pose); }};
}

}  // namespace fox::kind_art
