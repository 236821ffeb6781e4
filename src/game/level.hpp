#pragma once

#include <string>

#include "game/kind.hpp"
#include "game/scenery.hpp"

namespace fox {

// An object as the level has it.
struct Placement {
    const Kind* kind = nullptr;
    std::string name;  // Its `id` in the file, if it has one.
    Vec2 at;
    double angle_rad = 0;
    std::any props;
    Blueprint blueprint;
    std::vector<ThingId> targets;  // What it works.
    std::vector<ThingId> sources;  // What works it.

    template <class K>
    const typename K::Props& props_of() const {
        return *std::any_cast<typename K::Props>(&props);
    }
    Vec2 centre() const { return at + turned_left(direction(angle_rad)) * (blueprint.size.y / 2); }
    // All the room that it takes, with its centre here.
    Bounds bounds_at(Vec2 centre, double angle_rad) const;
    Bounds home() const { return bounds_at(centre(), angle_rad); }
};

// The pieces of terrain as the author drew them.
struct TerrainPlan {
    struct Solid {
        Polyline points;
        Material material = Material::earth;
        bool is_heightfield = false;  // From left to right, and solid beneath.
    };

    std::vector<Solid> solids;        // Where they overlap, the later one's material shows.
    std::vector<Polyline> platforms;  // From left to right.

    bool empty() const { return solids.empty() && platforms.empty(); }
};

// A level does not change in play.
struct Level {
    std::string name;
    double par_s = 0;  // A time to beat, if it has one.
    Vec2 start;
    std::vector<Placement> objects;
    Scenery scenery;

    // The rest is worked out by build().
    Tuning tuning;  // The one that it was built with, on which its blueprints depend.
    Terrain terrain;
    std::optional<Terrain> terrain_without_props;  // Only if a prop has a shape.
    Bounds extent;                                 // Of the terrain's surfaces.
    SpatialIndex object_index;
    IdSet pressed_at_start;  // So that a loaded plate works before the hero has been near it.

    // Merges the terrain, and seats, links and indexes the objects. The plan must not be empty.
    void build(const TerrainPlan& plan, const TerrainPlan& prop_shapes, const Tuning& new_tuning);
    // What is painted as ground: a prop is its own picture.
    const Terrain& painted_terrain() const { return terrain_without_props ? *terrain_without_props : terrain; }
    bool has_a_goal() const;
    size_t count_of(std::string_view kind) const;
    int count_of(std::string_view kind, const IdSet& among) const;
    Thing fresh_thing(ThingId id) const;
};

}  // namespace fox
