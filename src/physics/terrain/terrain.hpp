#pragma once

#include <optional>
#include <span>

#include "core/math/polyline.hpp"
#include "physics/geometry/polygons.hpp"
#include "physics/terrain/material_regions.hpp"
#include "physics/world/body.hpp"

namespace fox {

// One straight edge of the terrain. The open air is on the left when going from `from` to `to`.
struct TerrainEdge {
    Vec2 before;  // `before` and `after` are the neighbouring points, which let Box2D slide bodies across joins.
    Vec2 from;
    Vec2 to;
    Vec2 after;
    Collider collider;

    Vec2 normal() const { return collider.shape.top_normal(); }
    Material material() const { return collider.material; }
    bool is_solid() const { return collider.collision_mode == CollisionMode::solid; }
};

// All the ground of a level, whether or not it is currently loaded into Box2D.
class Terrain {
public:
    Terrain() = default;
    // Platforms run from left to right. Invisible walls stand at `left_end` and `right_end`.
    Terrain(const std::vector<Polyline>& solids, MaterialRegions materials, std::vector<Polyline> platforms,
            double left_end, double right_end, std::span<const Hollow> hollows = {});

    const std::vector<Polyline>& outlines() const { return outlines_; }
    const std::vector<Polyline>& platforms() const { return platforms_; }
    const MaterialRegions& materials() const { return materials_; }
    const std::vector<TerrainEdge>& edges() const { return edges_; }
    const SpatialIndex& edge_index() const { return edge_index_; }

    // Edges are loaded into Box2D in chunks, which are short runs of consecutive edges.
    const SpatialIndex& chunk_index() const { return chunk_index_; }
    std::span<const TerrainEdge> chunk(int number) const;

    // The point where an edge crosses a vertical line.
    struct Surface {
        double y;
        const TerrainEdge* edge;
    };
    // Returns the surfaces that cross the vertical line at `x` between two heights, from the top down.
    std::vector<Surface> surfaces_at(double x, double low_y, double high_y) const;
    // Returns the highest surface that faces up and is at most `reach_m` below the point.
    std::optional<Surface> ground_below(Vec2 point, double reach_m) const;
    bool contains(Vec2 point) const;
    // Returns whether the shape touches a solid edge.
    bool touches(const Shape& shape) const;
    bool has_room_for(const Shape& shape) const { return !contains(shape.centre) && !touches(shape); }

private:
    void add_line(const Polyline& points, LineEnds ends, CollisionMode mode, int platform);

    std::vector<Polyline> outlines_;
    MaterialRegions materials_;
    std::vector<Polyline> platforms_;
    std::vector<TerrainEdge> edges_;
    std::vector<size_t> chunk_starts_{0};
    SpatialIndex edge_index_;
    SpatialIndex chunk_index_;
};

}  // namespace fox
