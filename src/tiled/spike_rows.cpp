#include "tiled/spike_rows.hpp"

#include "tiled/losses.hpp"

namespace fox::tiled {
namespace {

constexpr double stride_m = 0.25;
constexpr double shortest_row_m = 0.5;
constexpr double longest_row_m = 100;
constexpr double hover_m = 0.6;  // A hazard this near the ground is on it.
constexpr size_t most_strides = 2'000'000;

struct Row {
    Vec2 from;
    Vec2 to;
};

std::vector<Row> rows_under(const Bounds& box, const Terrain& terrain) {
    const int strides = std::max(1, static_cast<int>(std::round(box.size().x / stride_m)));
    const double step_m = box.size().x / strides;
    std::vector<Row> rows;
    for (int stride = 0; stride < strides; ++stride) {
        const double x = box.min.x + (stride + 0.5) * step_m;
        // Lava that runs behind a cliff does not reach its top.
        const auto ground = terrain.ground_below({x, box.max.y - 0.01}, box.size().y + hover_m);
        if (!ground || ground->edge->normal().y < 0.6 || terrain.contains({x, ground->y + 0.1})) continue;
        const Vec2 along = turned_right(ground->edge->normal());
        const Vec2 half = along * (step_m / 2 / along.x);
        const Row piece{Vec2{x, ground->y} - half, Vec2{x, ground->y} + half};
        Row* last = rows.empty() ? nullptr : &rows.back();
        if (last && distance(last->to, piece.from) < 0.02 && distance(last->from, piece.to) < longest_row_m &&
            std::abs(cross(along, piece.to - last->from)) < 0.05) {
            last->to = piece.to;
        } else {
            rows.push_back(piece);
        }
    }
    std::erase_if(rows, [](const Row& row) { return distance(row.from, row.to) < shortest_row_m - 0.01; });
    return rows;
}

std::string why_no_spikes(const Bounds& box, const Lot& lot) {
    if (box.max.x < lot.extent().min.x || box.min.x > lot.extent().max.x)
        return "a hazard beyond the ends of the ground";
    if (box.max.y < lot.extent().min.y) return "a hazard below all the ground, where a fall kills by itself";
    if (lot.terrain().contains(box.centre())) return "a hazard that is buried in the ground";
    if (!lot.floor_under(box.centre())) return "a hazard in a pit, which kills by itself";
    return "a hazard in the air, or on ground that is too steep or too short for spikes";
}

}  // namespace

void lay_spikes(const Survey& survey, Lot& lot, Notes& notes) {
    const Bounds reach = lot.extent().grown(hover_m);
    double strides = 0;
    for (const Find& find : survey.finds) {
        if (find.verdict().role != Role::hazard) continue;
        const Vec2 half = find.box.size() / 2;
        const Bounds box = Bounds::around(find.box.centre(), {std::max(half.x, 0.25), std::max(half.y, 0.25)});
        if (strides >= most_strides) {
            notes.left_out(find.description(), "the hazards before it reach the limit of 500 km in all");
            continue;
        }
        double laid_m = 0;
        if (box.overlaps(reach)) {
            strides += box.within(reach).size().x / stride_m;
            for (const Row& row : rows_under(box.within(reach), lot.terrain())) {
                Wishes wishes;
                wishes.set("width", distance(row.from, row.to));
                Draft spikes = draft_of("spikes", wishes, lot.tuning());
                spikes.at = mix(row.from, row.to, 0.5);
                spikes.blueprint.angle_rad = angle_of(row.to - row.from);
                laid_m += lot.add(std::move(spikes)) ? row.to.x - row.from.x : 0;
            }
        }
        if (laid_m == 0) {
            notes.left_out(find.description(), why_no_spikes(box, lot));
            continue;
        }
        notes.guessed(find.description(), "spikes, where it lies on the ground");
        if (laid_m < box.size().x - shortest_row_m)
            notes.changed(find.description(), "part of it is not on ground where spikes can lie, and is dropped");
        note_lost_details(find, notes);
    }
}

}  // namespace fox::tiled
