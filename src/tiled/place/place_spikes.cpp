#include "game/kinds/machines/spikes.hpp"
#include "tiled/place/placement.hpp"
#include "tiled/report/lost_details.hpp"

namespace fox::tiled {
namespace {

constexpr double sample_spacing_m = 0.25;
constexpr double shortest_row_m = 0.5;
constexpr double longest_row_m = 100;
constexpr double hover_m = 0.6;  // A hazard this near the ground counts as lying on it.
constexpr size_t most_samples = 2'000'000;

// A straight stretch of ground that gets one row of spikes.
struct SpikeRow {
    Vec2 from;
    Vec2 to;
};

std::vector<SpikeRow> rows_under(const Bounds& box, const Terrain& terrain) {
    const int samples = std::max(1, static_cast<int>(std::round(box.size().x / sample_spacing_m)));
    const double step_m = box.size().x / samples;
    std::vector<SpikeRow> rows;
    for (int sample = 0; sample < samples; ++sample) {
        const double x = box.min.x + (sample + 0.5) * step_m;
        // Lava that runs behind a cliff does not reach its top.
        const auto ground = terrain.ground_below({x, box.max.y - 0.01}, box.size().y + hover_m);
        if (!ground || ground->edge->normal().y < 0.6 || terrain.contains({x, ground->y + 0.1})) continue;
        const Vec2 along = turned_right(ground->edge->normal());
        const Vec2 half = along * (step_m / 2 / along.x);
        const SpikeRow piece{Vec2{x, ground->y} - half, Vec2{x, ground->y} + half};
        SpikeRow* last = rows.empty() ? nullptr : &rows.back();
        if (last && distance(last->to, piece.from) < 0.02 && distance(last->from, piece.to) < longest_row_m &&
            std::abs(cross(along, piece.to - last->from)) < 0.05) {
            last->to = piece.to;
        } else {
            rows.push_back(piece);
        }
    }
    std::erase_if(rows, [](const SpikeRow& row) { return distance(row.from, row.to) < shortest_row_m - 0.01; });
    return rows;
}

std::string why_no_spikes(const Bounds& box, const FreeSpaceFinder& placement) {
    if (box.max.x < placement.extent().min.x || box.min.x > placement.extent().max.x)
        return "a hazard beyond the ends of the ground";
    if (box.max.y < placement.extent().min.y) return "a hazard below all the ground, where a fall kills by itself";
    if (placement.terrain().contains(box.centre())) return "a hazard that is buried in the ground";
    if (!placement.floor_under(box.centre())) return "a hazard in a pit, which kills by itself";
    return "a hazard in the air, or on ground that is too steep or too short for spikes";
}

}  // namespace

void place_spikes(const MapContents& contents, const std::vector<ItemPlan>& plans, FreeSpaceFinder& placement,
                  ImportReport& report) {
    const Bounds reach = placement.extent().grown(hover_m);
    double samples = 0;
    for (size_t index = 0; index < plans.size(); ++index) {
        const LevelObjectCandidate& item = contents.items[index];
        if (item.classification().role != ItemRole::hazard || !plans[index].kind.empty()) continue;
        const Vec2 half = item.box.size() / 2;
        const Bounds box = Bounds::around(item.box.centre(), {std::max(half.x, 0.25), std::max(half.y, 0.25)});
        if (samples >= most_samples) {
            report.add_omission(item.description(), "the hazards before it reach the limit of 500 km in all");
            continue;
        }
        double placed_m = 0;
        if (box.overlaps(reach)) {
            samples += box.intersection(reach).size().x / sample_spacing_m;
            for (const SpikeRow& row : rows_under(box.intersection(reach), placement.terrain())) {
                FieldValues requested;
                requested.set("width", distance(row.from, row.to));
                ImportedObject spikes = plan_object(Spikes::name, requested, placement.tuning());
                spikes.at = mix(row.from, row.to, 0.5);
                spikes.spec.angle_rad = angle_of(row.to - row.from);
                placed_m += placement.add(std::move(spikes)) ? row.to.x - row.from.x : 0;
            }
        }
        if (placed_m == 0) {
            report.add_omission(item.description(), why_no_spikes(box, placement));
            continue;
        }
        report.add_guess(item.description(), "spikes, where it lies on the ground");
        if (placed_m < box.size().x - shortest_row_m)
            report.add_change(item.description(), "part of it is not on ground where spikes can lie, and is dropped");
        report_lost_details(item, report);
    }
}

}  // namespace fox::tiled
