#pragma once

#include "game/level/level.hpp"
#include "tiled/place/imported_object.hpp"

namespace fox::tiled {

// Holds the level's terrain and the objects placed so far, and finds where there is room for more.
class FreeSpaceFinder {
public:
    FreeSpaceFinder(const TerrainShapes& shapes, const Tuning& tuning);

    const Tuning& tuning() const { return tuning_; }
    const Terrain& terrain() const { return terrain_level_.terrain; }
    const Bounds& extent() const { return terrain_level_.extent; }
    const std::vector<ImportedObject>& objects() const { return objects_; }

    // Returns the ground under a point. If the point is a little way into the ground, returns the surface above it.
    std::optional<Vec2> floor_under(Vec2 point, double reach_m = 2 * world_limit_m) const;
    // Returns the nearest position to `at` where the object is clear of the ground and of other bodies.
    std::optional<Vec2> room_near(ImportedObject planned, Vec2 at) const;
    bool is_clear_of_others(const ImportedObject& planned) const;
    // Returns whether the hero can spawn here: with room, on walkable ground, and outside anything solid or deadly.
    bool is_safe(Vec2 foot) const;
    std::optional<Vec2> safe_place_near(Vec2 point) const;
    bool is_deadly(Vec2 foot) const;
    bool has_enemy_near(Vec2 point, double reach_m) const;

    // Adds the object unless it is beyond the level's ends, on a spawn area or on a crowded spot. Returns whether it
    // was added.
    bool add(ImportedObject planned);
    // These change an object that has been added. Neither changes the room that it takes.
    void set_id(size_t index, std::string id) { objects_[index].id = std::move(id); }
    void set_links(size_t index, const FieldValues& requested);
    // Explains, for the report, why the object has no room where it is, or why add() refused it.
    std::string why_no_room(const ImportedObject& planned) const;
    // Keeps later bodies out of a safe place where the hero spawns.
    void reserve_spawn_area(Vec2 foot);

private:
    bool is_crowded(Vec2 at) const;
    bool has_room(const ImportedObject& planned) const;
    bool overlaps_spawn_area(const Bounds& box) const;
    template <class Test>
    bool any_in(const Bounds& area, const Test& test) const;

    const Tuning& tuning_;
    Level terrain_level_;
    std::vector<ImportedObject> objects_;
    std::vector<Bounds> boxes_;  // Each covers an object both as placed and as snapped to the ground.
    SpatialIndex object_index_;
    std::vector<Bounds> spawn_areas_;
    SpatialIndex spawn_index_;
};

}  // namespace fox::tiled
