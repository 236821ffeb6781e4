#pragma once

#include "game/level.hpp"
#include "tiled/draft.hpp"

namespace fox::tiled {

// The level's ground and what has been put on it so far. It answers where there is room for more.
class Lot {
public:
    Lot(const TerrainPlan& plan, const Tuning& tuning);

    const Tuning& tuning() const { return tuning_; }
    const Terrain& terrain() const { return bare_.terrain; }
    const Bounds& extent() const { return bare_.extent; }
    const std::vector<Draft>& drafts() const { return drafts_; }

    // The ground under a point, or the top of the ground that the point is a little way into.
    std::optional<Vec2> floor_under(Vec2 point, double reach_m = 2 * world_limit_m) const;
    // The nearest place to `at` where the draft is clear of the ground and of other bodies.
    std::optional<Vec2> room_near(Draft draft, Vec2 at) const;
    bool is_clear_of_others(const Draft& draft) const;
    // Whether the hero can appear here: with room, on walkable ground, and out of anything solid or deadly.
    bool is_safe(Vec2 foot) const;
    std::optional<Vec2> safe_place_near(Vec2 point) const;
    bool is_deadly(Vec2 foot) const;
    bool has_enemy_near(Vec2 point, double reach_m) const;

    // Adds it unless it is beyond the level's ends, in the hero's way or on a crowded spot. Says whether it did.
    bool add(Draft draft);
    // For the notes: why a draft has no room where it is, or why add() refused it.
    std::string obstacle_to(const Draft& draft) const;
    // Keeps later bodies out of a safe place where the hero appears.
    void reserve_arrival(Vec2 foot);

private:
    bool is_crowded(Vec2 at) const;
    bool has_room(const Draft& draft) const;
    bool is_on_an_arrival(const Bounds& box) const;
    template <class Test>
    bool any_in(const Bounds& area, const Test& test) const;

    const Tuning& tuning_;
    Level bare_;
    std::vector<Draft> drafts_;
    std::vector<Bounds> boxes_;  // Of each draft, as placed and as the game will seat it.
    SpatialIndex draft_index_;
    std::vector<Bounds> arrivals_;
    SpatialIndex arrival_index_;
};

}  // namespace fox::tiled
