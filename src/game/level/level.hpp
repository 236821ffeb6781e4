#pragma once

#include <string>

#include "game/entities/entity_kind.hpp"
#include "game/level/loop.hpp"
#include "game/level/medals.hpp"
#include "game/level/scenery.hpp"

namespace fox {

// One entry of a level's `objects`. In play it becomes an Entity.
struct LevelObject {
    const EntityKind* kind = nullptr;
    std::string name;  // Its `id` in the file, if it has one.
    Vec2 at;
    double angle_rad = 0;
    bool is_mirrored = false;  // It is in a mirrored prefab, so it starts facing the other way.
    // This holds the kind's Config struct.
    std::any config;
    EntitySpec spec;
    std::vector<EntityId> targets;  // The objects that this one activates.
    std::vector<EntityId> sources;  // The objects that activate this one.
    int needs = 1;                  // How many of the sources must be on.
    EntityId carrier = no_entity;   // The object that this one rides on.
    EntityId partner = no_entity;   // A portal's other end, or a balloon's load.
    bool is_a_partner = false;
    EntityId spawner = no_entity;  // If this is set, the object is not in the file, and is absent until that makes it.
    EntityId first_spawned = no_entity;  // A spawner's objects have this id and the following ones.
    std::vector<EntityId> loaded_with;   // These move with this object, so they are loaded whenever it is.

    static constexpr int needs_all = -1;

    template <class K>
    const typename K::Config& config_of() const {
        return *std::any_cast<typename K::Config>(&config);
    }
    Vec2 centre() const { return at + turned_left(direction(angle_rad)) * (spec.size.y / 2); }
    // Returns the bounds of its body, its touch area and its travel, when it has this centre and angle.
    Bounds bounds_at(Vec2 centre, double angle_rad) const;
    Bounds initial_bounds() const { return bounds_at(centre(), angle_rad); }
};

// The pieces of terrain as the author drew them.
struct TerrainShapes {
    struct Solid {
        Polyline points;
        Material material = Material::earth;
        bool is_heightfield = false;  // If so, the points run from left to right and it is solid beneath.
    };
    struct Bowl {
        Hollow hollow;  // It counts the entries of `solids` that it is dug out of.
        std::optional<MaterialRegion> lining;
    };

    std::vector<Solid> solids;        // Where they overlap, the later one's material shows.
    std::vector<Polyline> platforms;  // Each goes from left to right.
    std::vector<Loop> loops;          // Their areas must not overlap.
    std::vector<Bowl> bowls;

    bool empty() const { return solids.empty() && platforms.empty(); }
};

// A loaded level. It does not change in play.
struct Level {
    std::string name;
    double par_s = 0;  // A time to beat, if it has one.
    MedalTimes medals;
    bool needs_two_players = false;  // If so, the second hero is always in it.
    Vec2 start;
    std::vector<LevelObject> objects;
    Scenery scenery;

    // build() computes the remaining fields.
    Tuning tuning;  // The tuning that the level was built with. The objects' specs depend on it.
    Terrain terrain;
    std::optional<Terrain> terrain_without_props;  // This is set only if there is a loop, or a prop with a shape.
    Bounds extent;                                 // The bounds of the terrain's surfaces.
    std::vector<Loop> loops;
    SpatialIndex loop_index;
    SpatialIndex object_index;
    IdSet pressed_at_start;  // Plates that start loaded, so that they act before the hero has been near them.
    IdSet spawned;           // The objects that spawners make.
    std::vector<EntityId> logic_objects;  // The timers and the toggles.

    // Merges the terrain, snaps the objects to the ground, and links and indexes them. `shapes` must not be empty.
    void build(const TerrainShapes& shapes, const TerrainShapes& prop_shapes, const Tuning& new_tuning);
    // Appends the objects that the spawners make. Call it once, after build().
    void add_spawned_objects();
    // Returns the terrain that is drawn as ground. It leaves out props and loops, which have their own pictures.
    const Terrain& painted_terrain() const { return terrain_without_props ? *terrain_without_props : terrain; }
    bool has_a_goal() const;
    size_t count_of(std::string_view kind) const;
    int count_of(std::string_view kind, const IdSet& among) const;
    Entity initial_entity(EntityId id) const;
};

}  // namespace fox
