#include "physics/terrain/terrain.hpp"

namespace fox {
namespace {

constexpr double chunk_length_m = 16;
constexpr double sky_m = 2 * world_limit_m;

}  // namespace

Terrain::Terrain(const std::vector<Polyline>& solids, MaterialRegions materials, std::vector<Polyline> platforms,
                 double left_end, double right_end, std::span<const Hollow> hollows)
    : outlines_(merged_outlines(solids, hollows)), materials_(std::move(materials)), platforms_(std::move(platforms)) {
    for (const Polyline& outline : outlines_)
        add_line(materials_.split_at_material_changes(outline), LineEnds::joined, CollisionMode::solid, -1);
    for (int i = 0; i < std::ssize(platforms_); ++i) add_line(platforms_[i], LineEnds::open, CollisionMode::one_way, i);
    add_line({{left_end, sky_m}, {left_end, -sky_m}}, LineEnds::open, CollisionMode::boundary, -1);
    add_line({{right_end, -sky_m}, {right_end, sky_m}}, LineEnds::open, CollisionMode::boundary, -1);
}

void Terrain::add_line(const Polyline& points, LineEnds ends, CollisionMode mode, int platform) {
    const auto count = std::ssize(points);
    const auto point = [&](ptrdiff_t i) {
        if (ends == LineEnds::joined) return points[(i + count) % count];
        if (i < 0) return points[0] * 2 - points[1];
        return i < count ? points[i] : points[count - 1] * 2 - points[count - 2];
    };
    const ptrdiff_t edge_count = ends == LineEnds::joined ? count : count - 1;
    Bounds chunk;
    double chunk_m = 0;
    for (ptrdiff_t i = 0; i < edge_count; ++i) {
        const Shape line = Shape::line(point(i), point(i + 1));
        edge_index_.insert(static_cast<int>(edges_.size()), line.bounds());
        edges_.push_back({point(i - 1),
                          point(i),
                          point(i + 1),
                          point(i + 2),
                          {.shape = line, .body = {no_entity, platform}, .collision_mode = mode}});
        if (mode == CollisionMode::solid)
            edges_.back().collider.material = materials_.behind_edge(point(i), point(i + 1));
        chunk = chunk.with(line.bounds());
        chunk_m += 2 * line.half.x;
        if (i + 1 == edge_count || chunk_m + distance(point(i + 1), point(i + 2)) > chunk_length_m) {
            chunk_index_.insert(static_cast<int>(chunk_starts_.size()) - 1, chunk);
            chunk_starts_.push_back(edges_.size());
            chunk = {};
            chunk_m = 0;
        }
    }
}

std::span<const TerrainEdge> Terrain::chunk(int number) const {
    return std::span(edges_).subspan(chunk_starts_[number], chunk_starts_[number + 1] - chunk_starts_[number]);
}

std::vector<Terrain::Surface> Terrain::surfaces_at(double x, double low_y, double high_y) const {
    std::vector<Surface> surfaces;
    for (const int index : edge_index_.find({{x, low_y}, {x, high_y}})) {
        const TerrainEdge& edge = edges_[index];
        const auto y = crossing_y(edge.from, edge.to, x);
        if (y && low_y <= *y && *y <= high_y) surfaces.push_back({*y, &edge});
    }
    std::stable_sort(surfaces.begin(), surfaces.end(), [](const Surface& a, const Surface& b) { return a.y > b.y; });
    return surfaces;
}

std::optional<Terrain::Surface> Terrain::ground_below(Vec2 point, double reach_m) const {
    for (const Surface& surface : surfaces_at(point.x, point.y - reach_m, point.y)) {
        if (surface.edge->normal().y > 0) return surface;
    }
    return std::nullopt;
}

bool Terrain::contains(Vec2 point) const {
    const std::vector<Surface> above = surfaces_at(point.x, point.y, sky_m);
    return std::count_if(above.begin(), above.end(), [](const Surface& s) { return s.edge->is_solid(); }) % 2 == 1;
}

bool Terrain::touches(const Shape& shape) const {
    const std::vector<int> near = edge_index_.find(shape.bounds());
    return std::any_of(near.begin(), near.end(), [&](int index) {
        return edges_[index].is_solid() && shape_distance(shape, edges_[index].collider.shape) == 0;
    });
}

}  // namespace fox
