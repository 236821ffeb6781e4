#pragma once

#include "game/sim/simulation.hpp"

// Where the thing that the hero holds is. Each function returns nothing unless he holds a thing in that way.
namespace fox {

// Returns the height of a carried load's underside above his feet.
inline std::optional<double> load_height_m(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    const Entity* load = hero.is_carrying() ? simulation.state().find_loaded(hero.grab.entity) : nullptr;
    if (load == nullptr) return std::nullopt;
    return load->motion.centre.y - simulation.level().objects[load->id].spec.size.y / 2 - simulation.hero_feet().y;
}

// Returns the distance from his centre to a thing that he pulls.
inline std::optional<double> pulled_distance_m(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    const Collider* pulled =
        hero.mode == HeroMode::pulling ? simulation.world().collider(main_body(hero.grab.entity)) : nullptr;
    if (pulled == nullptr) return std::nullopt;
    return closest_point(pulled->shape, hero.motion.centre).distance;
}

inline std::optional<Vec2> held_rope_top(const Simulation& simulation) {
    const Hero& hero = simulation.state().hero;
    if (hero.mode != HeroMode::hanging || hero.grab.entity == no_entity) return std::nullopt;
    const LevelObject& rope = simulation.level().objects[hero.grab.entity];
    return rope.at + up * rope.spec.size.y;
}

}  // namespace fox
