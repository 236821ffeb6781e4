#include "support/invariants.hpp"

#include <fmt/format.h>

#include "game/coop/separation.hpp"
#include "game/kinds/bosses/boss.hpp"

namespace fox::test {
namespace {

bool is_finite(const Motion& motion) {
    return std::isfinite(length(motion.centre) + length(motion.velocity) + motion.angle_rad + motion.spin_radps);
}

// Whether a circle well inside the shape reaches the terrain.
bool is_in_terrain(const Terrain& terrain, Vec2 centre, double radius_m) {
    return terrain.contains(centre) || terrain.touches(Shape::circle(radius_m, centre));
}

// A boss's entrance, path, leap home and escape pass through everything. A blow can stop it anywhere on its path.
bool may_pass_through_terrain(const LevelObject& object, const Entity& entity) {
    if (!object.spec.is_boss) return false;
    const auto& state = entity.state.as<BossState>();
    return state.is_on_its_path || state.path_m > 0 || state.activity == BossActivity::enter ||
           state.activity == BossActivity::leap || state.activity == BossActivity::escape;
}

// A crate may press into the hero for a moment, he passes through what he has just let go of, and a portal can
// put him in something that was too far away to be seen.
bool is_hero_inside(const LevelObject& object, const Entity& entity, const Hero& hero) {
    const auto& body = object.spec.body;
    if (!body || body->collision_mode != CollisionMode::solid || entity.bodiless || !hero.alive() ||
        entity.id == hero.grab.entity || entity.id == hero.grab.released || hero.portal != no_entity)
        return false;
    const Shape shape = body->shape.transformed(entity.motion.centre, entity.motion.angle_rad);
    return closest_point(shape, hero.motion.centre).distance <= 0;
}

std::optional<std::string> fault_of_hero(const Level& level, const GameState& state, const Hero& hero) {
    const Vec2 centre = hero.motion.centre;
    if (!is_finite(hero.motion)) return "the hero, not finite";
    if (hero.is_in_bubble()) return std::nullopt;
    if (is_in_terrain(level.terrain, centre, 0.44)) return "the hero";
    if (centre.x < level.extent.min.x || centre.x > level.extent.max.x) return "the hero, out of bounds";
    if (const LoopState& loop = hero.loop; loop.index >= 0) {
        for (const Collider& edge : level.loops[loop.index].ramp(loop.solid_side)) {
            if (closest_point(edge.shape, centre).distance < 0.44) return "the hero, in a loop's ramp";
        }
    }
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        // After a win nothing can crush him, so a boulder may roll over him.
        if (!state.is_won() && is_hero_inside(object, entity, hero))
            return fmt::format("the hero, in a {}", object.kind->name());
    }
    return std::nullopt;
}

std::optional<std::string> fault_of_pair(const Hero& first, const Hero& second) {
    if (first.is_in_bubble() && second.is_in_bubble()) return "both heroes, in bubbles";
    if (first.mode == HeroMode::carried && second.mode == HeroMode::carried) return "both heroes, carried";
    if (first.is_active() && second.is_active() &&
        !Bounds::around(first.motion.centre, widest_separation_m).contains(second.motion.centre))
        return "the heroes, too far apart";
    return std::nullopt;
}

}  // namespace

std::optional<std::string> broken_invariant(const Level& level, const GameState& state) {
    const Terrain& terrain = level.terrain;
    for (int player = 0; player < state.player_count(); ++player) {
        if (auto fault = fault_of_hero(level, state, state.hero_of(player))) return fault;
    }
    if (auto fault = state.second_hero ? fault_of_pair(state.hero, *state.second_hero) : std::nullopt) return fault;
    if (!state.second_hero && state.hero.is_in_bubble()) return "the hero, alone in a bubble";
    for (const Entity& entity : state.loaded) {
        const LevelObject& object = level.objects[entity.id];
        const EntitySpec& spec = object.spec;
        const double core_m = std::min(spec.size.x, spec.size.y) / 2 - (spec.walks ? 0.01 : 0.15);
        if (!is_finite(entity.motion) || !std::all_of(entity.parts.begin(), entity.parts.end(), is_finite) ||
            (spec.is_free() && !may_pass_through_terrain(object, entity) &&
             is_in_terrain(terrain, entity.motion.centre, core_m))) {
            return fmt::format("{} {} at {}, {}", object.kind->name(), entity.id, entity.motion.centre.x,
                               entity.motion.centre.y);
        }
    }
    for (const Shot& shot : state.shots) {
        if (!std::isfinite(length(shot.at) + length(shot.velocity)) || terrain.contains(shot.at)) return "a shot";
    }
    return std::nullopt;
}

}  // namespace fox::test
