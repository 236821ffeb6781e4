#pragma once

#include "game/sim/game_context.hpp"

namespace fox {

// Something that springs, water, wind and blasts can move: a walker, or one dynamic body.
struct MovableBody {
    Entity& entity;
    BodyId body;
    Shape shape;
    const BodySpec& spec;
    bool walks;

    Motion& motion() const { return body.part == 0 ? entity.motion : entity.parts[body.part - 1]; }
};

// A rope is too light to press a plate or to be in anything's way, so only moving air looks for its links.
enum class RopeLinks { left_out, included };

// Returns the movable bodies that touch the area, in id order.
std::vector<MovableBody> movables_in(const GameContext& context, const Shape& area,
                                     RopeLinks ropes = RopeLinks::left_out);

// Changes the velocity regardless of mass. A walker that is sent upward leaves the ground.
void add_velocity(const GameContext& context, const MovableBody& movable, Vec2 change);

// Which loose bodies count as being in the way.
enum class LooseBodies { ignored, counted };

// Returns whether the shape is clear of the terrain and of the solid bodies that are loaded.
bool has_room_for(const GameContext& context, const Shape& shape, LooseBodies loose);

// Returns whether a wall, a floor or a door stands between the point and the nearest part of the shape.
bool is_sheltered(const GameContext& context, const Shape& shape, Vec2 from);

// Hits each entity in the area but `except`, solid or not, unless it is sheltered from the hit.
void hit_all_in(const GameContext& context, const Shape& area, EntityId except, const HitInfo& hit);

// Sets off an explosion that throws and hits everything in sight within the radius. Terrain, doors and other bodies
// that it cannot move give shelter.
void blast(const GameContext& context, Vec2 centre, double radius_m);

}  // namespace fox
