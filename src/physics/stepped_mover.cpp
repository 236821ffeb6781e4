#include "physics/stepped_mover.hpp"

namespace fox {
namespace {

// It stops just outside the distance at which Box2D would start to push the other thing away.
constexpr double clearance_m = 0.006;
// What it only slides along is not in its way.
constexpr double side_play_m = 0.03;

// A sum of fractions that should make a whole step can fall this short of it.
constexpr double rounding = 1e-9;

using Axis = double Vec2::*;

// The room that the box's leading face passes through.
Bounds path_of(const Bounds& box, Axis axis, double move_m) {
    Bounds path = box.grown(-side_play_m);
    const double face = move_m > 0 ? box.max.*axis : box.min.*axis;
    const double end = face + move_m + sign(move_m) * clearance_m;
    path.min.*axis = std::min(face, end);
    path.max.*axis = std::max(face, end);
    return path;
}

std::optional<BodyId> blocker_in(const World& world, const Bounds& path, bool downward, const Obstacles& obstacles) {
    const Shape room = Shape::box(path.size(), path.centre());
    if (obstacles.also && gap(room, *obstacles.also) == 0) return hero_body;
    std::vector<const Collider*> near;
    world.colliders_in(path, near);
    for (const Collider* collider : near) {
        const BodyId body = collider->body;
        const bool counts = body.is_thing() ? obstacles.bodies && body.thing != obstacles.except : obstacles.terrain;
        const bool is_firm =
            collider->solidity == Solidity::solid || (collider->solidity == Solidity::one_way && downward);
        if (counts && is_firm && gap(room, collider->shape) == 0) return body;
    }
    return std::nullopt;
}

}  // namespace

SteppedMove move_stepped(const World& world, const Bounds& box, Vec2 wanted, Vec2& carry, const Obstacles& obstacles) {
    SteppedMove result;
    for (const Axis axis : {&Vec2::x, &Vec2::y}) {
        const double due_m = wanted.*axis + carry.*axis;
        const double whole_m = std::trunc(due_m / mover_step_m + sign(due_m) * rounding) * mover_step_m;
        carry.*axis = due_m - whole_m;
        if (whole_m == 0) continue;
        const auto blocker_of = [&](double move_m) {
            return blocker_in(world, path_of(box.moved(result.moved), axis, move_m), axis == &Vec2::y && move_m < 0,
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
                carry.*axis = 0;
                break;
            }
            result.moved.*axis += step_m;
        }
    }
    return result;
}

}  // namespace fox
