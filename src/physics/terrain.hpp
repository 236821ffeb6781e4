#pragma once

#include <optional>
#include <span>

#include "core/polyline.hpp"
#include "physics/collider.hpp"
#include "physics/patches.hpp"

namespace fox {

// A piece of surface, with the open air to the left of from -> to.
struct Edge {
    Vec2 before;  // The neighbouring points let Box2D slide things across joins.
    Vec2 from;
    Vec2 to;
    Vec2 after;
    Collider collider;

    Vec2 normal() const { return collider.shape.top(); }
    Material material() const { return collider.material; }
    bool is_solid() const { return collider.solidity == Solidity::solid; }
};

// All the ground of a level, whether or not Box2D holds it at the moment.
class Terrain {
public:
    Terrain() = default;
    // Platforms run from left to right. Unseen walls stand at `left_end` and `right_end`.
    Terrain(const std::vector<Polyline>& solids, Patches patches, std::vector<Polyline> platforms, double left_end,
            double right_end);

    const std::vector<Polyline>& outlines() const { return outlines_; }
    const std::vector<Polyline>& platforms() const { return platforms_; }
    const Patches& patches() const { return patches_; }
    const std::vector<Edge>& edges() const { return edges_; }
    const SpatialIndex& edge_index() const { return edge_index_; }

    // Box2D gets edges a chunk at a time.
    const SpatialIndex& chunk_index() const { return chunk_index_; }
    std::span<const Edge> chunk(int number) const;

    struct Surface {
        double y;
        const Edge* edge;
    };
    // The surfaces that cross the vertical line at `x` between two heights, from the top down.
    std::vector<Surface> surfaces_at(double x, double low_y, double high_y) const;
    // The highest surface that faces up, at most `reach_m` under the point.
    std::optional<Surface> ground_below(Vec2 point, double reach_m) const;
    bool contains(Vec2 point) const;
    // Whether the shape touches a solid edge.
    bool touches(const Shape& shape) const;
    bool has_room_for(const Shape& shape) const { return !contains(shape.centre) && !touches(shape); }

private:
    void add_line(const Polyline& points, Ends ends, Solidity solidity, int platform);

    std::vector<Polyline> outlines_;
    Patches patches_;
    std::vector<Polyline> platforms_;
    std::vector<Edge> edges_;
    std::vector<size_t> chunk_starts_{0};
    SpatialIndex edge_index_;
    SpatialIndex chunk_index_;
};

}  // namespace fox
