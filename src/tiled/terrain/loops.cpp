#include <fmt/format.h>

#include <algorithm>

#include "formats/json/json_writer.hpp"
#include "tiled/report/lost_details.hpp"
#include "tiled/terrain/terrain_builder.hpp"

namespace fox::tiled {
namespace {

constexpr size_t most_loops = 1000;
constexpr NumberRange loop_radius_range_m{2, 12};
constexpr double usual_loop_radius_m = 3;
constexpr double deepest_loop_drop_m = 2;

// The shape is the inside of the track. A point has no size, and gets the usual one.
double drawn_radius_m(const LevelObjectCandidate& item) {
    const double radius_m = std::min(item.box.size().x, item.box.size().y) / 2;
    return radius_m > 0 ? std::round(radius_m * 1000) / 1000 : usual_loop_radius_m;
}

// Returns why the loop cannot be added, or an empty string.
std::string why_no_loop(const Loop& loop, const std::vector<Loop>& others) {
    if (!world_bounds.contains(loop.area())) return "a loop beyond the limits of a level";
    if (others.size() == most_loops) return fmt::format("a loop past the limit of {} loops", most_loops);
    const auto overlaps = [&](const Loop& other) { return other.area().overlaps(loop.area()); };
    return std::ranges::any_of(others, overlaps) ? "a loop that is too close to another" : "";
}

}  // namespace

void add_loops(const MapContents& contents, const Tuning& tuning, TerrainShapes& shapes, ImportReport& report) {
    const std::vector<const LevelObjectCandidate*> items = items_with_role(contents, ItemRole::loop);
    if (items.empty()) return;
    Level bare;
    bare.build(shapes, {}, tuning);
    for (const LevelObjectCandidate* item : items) {
        const ReportedMapPart what = item->description();
        const double drawn_m = drawn_radius_m(*item);
        const double radius_m = std::clamp(drawn_m, loop_radius_range_m.min, loop_radius_range_m.max);
        const Vec2 above = item->foot() + up * std::min(drawn_m, loop_radius_range_m.min);
        const auto ground = world_bounds.contains(above)
                                ? bare.terrain.ground_below(above, above.y - item->box.min.y + deepest_loop_drop_m)
                                : std::nullopt;
        if (!ground) {
            report.add_omission(what, "a loop with no ground under it");
            continue;
        }
        const Loop loop(round_to_millimetres({above.x, ground->y}), radius_m);
        if (const std::string reason = why_no_loop(loop, shapes.loops); !reason.empty()) {
            report.add_omission(what, reason);
            continue;
        }
        shapes.loops.push_back(loop);
        report.add_guess(what, "a loop, standing on the ground");
        if (radius_m != drawn_m) {
            report.add_change(what, fmt::format("its radius of {:g} became {:g}, since it must be from {:g} to {:g}",
                                                drawn_m, radius_m, loop_radius_range_m.min, loop_radius_range_m.max));
        }
        report_lost_details(*item, report);
    }
}

}  // namespace fox::tiled
