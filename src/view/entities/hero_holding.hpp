#pragma once

#include "view/watched_hero.hpp"

// Where the thing that the hero holds is. Each function returns nothing unless he holds a thing in that way.
namespace fox {

// Returns the height of a carried load's underside above his feet.
inline std::optional<double> load_height_m(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    if (const Hero* partner = watched.state().partner_of(hero); partner != nullptr && hero.grab.has_partner)
        return partner->motion.centre.y - hero.motion.centre.y;
    const Entity* load = hero.is_carrying() ? watched.state().find_loaded(hero.grab.entity) : nullptr;
    if (load == nullptr) return std::nullopt;
    return load->motion.centre.y - watched.level().objects[load->id].spec.size.y / 2 - watched.hero_feet().y;
}

// Returns the distance from his centre to a thing that he pulls.
inline std::optional<double> pulled_distance_m(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    const Collider* pulled =
        hero.mode == HeroMode::pulling ? watched.world().collider(main_body(hero.grab.entity)) : nullptr;
    if (pulled == nullptr) return std::nullopt;
    return closest_point(pulled->shape, hero.motion.centre).distance;
}

inline std::optional<Vec2> held_rope_top(const WatchedHero& watched) {
    const Hero& hero = watched.hero();
    if (hero.mode != HeroMode::hanging || hero.grab.entity == no_entity) return std::nullopt;
    const LevelObject& rope = watched.level().objects[hero.grab.entity];
    return rope.at + up * rope.spec.size.y;
}

}  // namespace fox
