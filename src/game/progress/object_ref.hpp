#pragma once

#include <compare>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "game/level/level.hpp"

namespace fox {

// How a save points to an object of a level. An index would point to another object after any edit.
struct ObjectRef {
    std::string id;
    // An object with no id is found by its kind and its place, to the nearest decimetre.
    std::string kind;
    int x_dm = 0;
    int y_dm = 0;

    static ObjectRef at(std::string_view kind, Vec2 place);
    Vec2 position() const { return Vec2{x_dm / 10.0, y_dm / 10.0}; }
    friend auto operator<=>(const ObjectRef&, const ObjectRef&) = default;
};

using ObjectRefs = std::set<ObjectRef>;

// The facts about a level's object that decide whether an ObjectRef refers to it.
struct ObjectIdAndPlace {
    std::string id;
    std::string_view kind;
    Vec2 at;

    static ObjectIdAndPlace of(const LevelObject& object);
    ObjectRef ref() const;
    // A reference by position still matches after the author has given the object an id.
    bool is_among(const ObjectRefs& refs) const;
};

// These return the golden leaves of a level: all of them, or those in `among`.
std::vector<ObjectIdAndPlace> leaves_of(const Level& level);
ObjectRefs leaves_among(const Level& level, const IdSet& among);

// Points the saved references at the leaves that the level has now. One whose leaf was moved, renamed or removed
// passes to a leaf that has not been found, so an edit neither loses a leaf nor lets it count twice. If there is
// no such leaf, the reference stays as it is.
ObjectRefs matched_to(const ObjectRefs& saved, std::span<const ObjectIdAndPlace> leaves);
// Returns how many of these leaves the saved references stand for.
int count_found(const ObjectRefs& saved, std::span<const ObjectIdAndPlace> leaves);

}  // namespace fox
