#include "physics/movement/stepped_mover.hpp"

namespace fox {
namespace {

// The box stops just outside the distance at which Box2D would start to push the other body away.
constexpr double clearance_m = 0.006;
// The swept area is this much narrower on each side, so that a surface that the box slides along does not block it.
constexpr double side_margin_m = 0.03;

// A sum of fractions that should make a whole step can fall this short of it.
constexpr double rounding_tolerance = 1e-9;

using Axis = double Vec2::*;

// Returns the area that the box's leading face passes through.
Bounds swept_area(const Bounds& box, Axis axis, double move_m) {
    Bounds path = box.grown(-side_margin_m);
    const double face = move_m > 0 ? box.max.*axis : box.min.*axis;
    const double end = face + move_m + sign(move_m) * clearance_m;
    path.min.*axis = std::min(face, end);
    path.max.*axis = std::max(face, end);
    return path;
}

std::optional<BodyId> blocker_in(const PhysicsWorld& world, const Bounds& path, bool downward,
                                 const ObstacleFilter& obstacles) {
    const Shape area = Shape::box(path.size(), path.centre());
    for (const Collider& hero : obstacles.heroes) {
        if (shape_distance(area, hero.shape) == 0) return hero.body;
    }
    std::vector<const Collider*> near;
    world.colliders_in(path, near);
    for (const Collider* collider : near) {
        const BodyId body = collider->body;
        const bool counts = body.is_entity() ? obstacles.bodies && body.entity != obstacles.except : obstacles.terrain;
        const bool blocks = collider->collision_mode == CollisionMode::solid ||
                            (collider->collision_mode == CollisionMode::one_way && downward);
        if (counts && blocks && shape_distance(area, collider->shape) == 0) return body;
    }
    return std::nullopt;
}

}  // namespace

SteppedMoveResult move_stepped(const PhysicsWorld& world, const Bounds& box, Vec2 wanted, Vec2& remainder,
                               const ObstacleFilter& obstacles) {
    SteppedMoveResult result;
    for (const Axis axis : {&Vec2::x, &Vec2::y}) {
        const double due_m = wanted.*axis + remainder.*axis;
        const double whole_m = std::trunc(due_m / mover_step_m + sign(due_m) * rounding_tolerance) * mover_step_m;
        remainder.*axis = due_m - whole_m;
        if (whole_m == 0) continue;
        const auto blocker_of = [&](double move_m) {
            return blocker_in(world, swept_area(box.moved(result.moved), axis, move_m), axis == &Vec2::y && move_m < 0,
                              obstacles);
        };
        if (!blocker_of(whole_m)) {
            result.moved.*axis = whole_m;
            continue;
        }
        const double step_m = sign(whole_m) * mover_step_m;
        while (result.moved.*axis != whole_m) {
            if (const auto blocker = blocker_of(step_m)) {
                result.blocker = blocker;
                remainder.*axis = 0;
                break;
            }
            result.moved.*axis += step_m;
        }
    }
    return result;
}

}  // namespace fox
