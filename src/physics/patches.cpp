#include "physics/patches.hpp"

#include <optional>
#include <set>
#include <utility>

namespace fox {
namespace {

constexpr double on_edge_m = 0.002;
constexpr double shortest_edge_m = 0.02;

}  // namespace

Patches::Patches(std::vector<Patch> patches) : patches_(std::move(patches)) {
    const auto is_not_earth = [](const Patch& patch) { return patch.material != Material::earth; };
    patches_.erase(patches_.begin(), std::find_if(patches_.begin(), patches_.end(), is_not_earth));
    for (int patch = 0; patch < std::ssize(patches_); ++patch) {
        const Polyline& outline = patches_[patch].outline;
        const Bounds bounds = Bounds::of(outline);
        patch_index_.insert(patch, bounds);
        tops_y_.push_back(bounds.max.y);
        for (size_t i = 0; i < outline.size(); ++i) {
            const Side side{outline[i], outline[(i + 1) % outline.size()], patch};
            side_index_.insert(static_cast<int>(sides_.size()), Bounds::between(side.from, side.to));
            sides_.push_back(side);
        }
    }
}

std::vector<const Patch*> Patches::in(const Bounds& area) const {
    std::vector<const Patch*> found;
    for (const int patch : patch_index_.find(area)) found.push_back(&patches_[patch]);
    return found;
}

Material Patches::at(Vec2 point) const {
    const std::vector<int> near = patch_index_.find({point, point});
    double top_y = point.y;
    for (const int patch : near) top_y = std::max(top_y, tops_y_[patch]);
    std::set<int> around;  // Those that a ray upward leaves an odd number of times.
    for (const int index : side_index_.find({point, {point.x, top_y}})) {
        const auto& [from, to, patch] = sides_[index];
        const auto y = crossing_y(from, to, point.x);
        if (!y || *y < point.y || !std::binary_search(near.begin(), near.end(), patch)) continue;
        if (around.erase(patch) == 0) around.insert(patch);
    }
    return around.empty() ? Material::earth : patches_[*around.rbegin()].material;
}

Material Patches::behind(Vec2 from, Vec2 to) const {
    return patches_.empty() ? Material::earth : at((from + to) / 2 + turned_right(unit_or(to - from, up)) * on_edge_m);
}

Polyline Patches::cut_at_changes(const Polyline& outline) const {
    if (patches_.empty()) return outline;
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
            const Material material = behind(from + along * start_m, from + along * end_m);
            if (std::exchange(last, material) != material) cut.push_back(from + along * start_m);
            start_m = end_m;
        }
    }
    return cut;
}

}  // namespace fox
