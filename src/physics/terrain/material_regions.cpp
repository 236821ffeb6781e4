#include "physics/terrain/material_regions.hpp"

#include <optional>
#include <set>
#include <utility>

namespace fox {
namespace {

constexpr double on_edge_m = 0.002;
constexpr double shortest_edge_m = 0.02;

}  // namespace

MaterialRegions::MaterialRegions(std::vector<MaterialRegion> regions) : regions_(std::move(regions)) {
    const auto is_not_earth = [](const MaterialRegion& region) { return region.material != Material::earth; };
    regions_.erase(regions_.begin(), std::find_if(regions_.begin(), regions_.end(), is_not_earth));
    for (int region = 0; region < std::ssize(regions_); ++region) {
        const Polyline& outline = regions_[region].outline;
        const Bounds bounds = Bounds::of(outline);
        region_index_.insert(region, bounds);
        tops_y_.push_back(bounds.max.y);
        for (size_t i = 0; i < outline.size(); ++i) {
            const Side side{outline[i], outline[(i + 1) % outline.size()], region};
            side_index_.insert(static_cast<int>(sides_.size()), Bounds::between(side.from, side.to));
            sides_.push_back(side);
        }
    }
}

std::vector<const MaterialRegion*> MaterialRegions::regions_in(const Bounds& area) const {
    std::vector<const MaterialRegion*> found;
    for (const int region : region_index_.find(area)) found.push_back(&regions_[region]);
    return found;
}

Material MaterialRegions::at(Vec2 point) const {
    const std::vector<int> near = region_index_.find({point, point});
    double top_y = point.y;
    for (const int region : near) top_y = std::max(top_y, tops_y_[region]);
    // A region encloses the point if a ray going up crosses its outline an odd number of times.
    std::set<int> enclosing;
    for (const int index : side_index_.find({point, {point.x, top_y}})) {
        const auto& [from, to, region] = sides_[index];
        const auto y = crossing_y(from, to, point.x);
        if (!y || *y < point.y || !std::binary_search(near.begin(), near.end(), region)) continue;
        if (enclosing.erase(region) == 0) enclosing.insert(region);
    }
    return enclosing.empty() ? Material::earth : regions_[*enclosing.rbegin()].material;
}

Material MaterialRegions::behind_edge(Vec2 from, Vec2 to) const {
    return regions_.empty() ? Material::earth : at((from + to) / 2 + turned_right(unit_or(to - from, up)) * on_edge_m);
}

Polyline MaterialRegions::split_at_material_changes(const Polyline& outline) const {
    if (regions_.empty()) return outline;
    Polyline cut;
    for (size_t i = 0; i < outline.size(); ++i) {
        const Vec2 from = outline[i];
        const Vec2 to = outline[(i + 1) % outline.size()];
        const Vec2 along = unit_or(to - from, up);
        const double length_m = distance(from, to);
        std::set<double> corners_m{length_m};
        for (const int side : side_index_.find(Bounds::between(from, to).grown(on_edge_m))) {
            const Vec2 corner = unrotated(sides_[side].from - from, along);
            if (std::abs(corner.y) < on_edge_m && corner.x < length_m - shortest_edge_m) corners_m.insert(corner.x);
        }
        std::optional<Material> last;
        double start_m = 0;
        for (const double end_m : corners_m) {
            if (end_m - start_m < shortest_edge_m && end_m < length_m) continue;
            const Material material = behind_edge(from + along * start_m, from + along * end_m);
            if (std::exchange(last, material) != material) cut.push_back(from + along * start_m);
            start_m = end_m;
        }
    }
    return cut;
}

}  // namespace fox
