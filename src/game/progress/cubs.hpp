#pragma once

#include "game/kinds/logic/character.hpp"
#include "game/progress/object_ref.hpp"

// The cubs whose rescue a save remembers.
namespace fox {

inline bool is_a_caged_cub(const Character::Config& character) {
    return character.caged && character.look == Character::Look::cub;
}

// Returns the cubs that have been rescued, given the objects that are on for good.
inline ObjectRefs cubs_among(const Level& level, const IdSet& latched) {
    ObjectRefs cubs;
    for (const EntityId id : latched) {
        const LevelObject& object = level.objects[id];
        if (object.kind->name() == Character::name && is_a_caged_cub(object.config_of<Character>()))
            cubs.insert(ObjectIdAndPlace::of(object).ref());
    }
    return cubs;
}

}  // namespace fox
