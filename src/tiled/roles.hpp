#pragma once

#include "tiled/map.hpp"

// What the marks on a thing say that it is.
namespace fox::tiled {

enum class Role {
    unknown,
    scenery,
    route,  // A path, a target or a region that serves another thing.
    solid,
    one_way,
    ladder,
    hazard,
    start,
    goal,
    door,   // A goal if there is no better, or a door if a switch names it.
    thing,  // Any other of our kinds.
};

struct Verdict {
    enum class Source { none, likeness, enclosure, shape, layer, picture, name, type, property, option };

    Role role = Role::unknown;
    std::string_view kind;  // For Role::thing.
    Source source = Source::none;
    std::string mark;         // The words that decided it.
    bool is_certain = false;  // For ground: it is said to collide, not merely called ground.

    bool is_ground() const { return role == Role::solid || role == Role::one_way; }
    bool is_actor() const { return role >= Role::ladder; }
    bool says_platform() const;
};

Verdict verdict_on(const Tile& tile);
Verdict verdict_on(const Object& object);
Verdict verdict_on(const Layer& layer);
// A picture's name is weak evidence: it may say that a thing is a gem, but not that it is ground.
Verdict verdict_on_picture(const Tile& tile);

// The value of the first property that has one of these plain names, which are parted by spaces.
std::optional<std::string> property_among(const Marks& marks, std::string_view names);

}  // namespace fox::tiled
