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
    enum class Source {
        none,
        hidden,
        likeness,
        support,
        enclosure,
        shape,
        layer,
        picture,
        name,
        type,
        property,
        option
    };

    Role role = Role::unknown;
    std::string_view kind;  // For Role::thing.
    Source source = Source::none;
    std::string mark;         // The words that decided it.
    bool is_certain = false;  // It is said to collide or not to, and is not merely called ground or scenery.

    bool is_ground() const { return role == Role::solid || role == Role::one_way; }
    bool is_actor() const { return role >= Role::ladder; }
    bool is_enemy() const;
    bool says_platform() const;
    bool says_foreground() const;
};

Verdict verdict_on_tile(const Marks& marks);
Verdict verdict_on(const Object& object);
Verdict verdict_on(const Layer& layer);
// For the name of a picture or a tileset, which is weak evidence.
Verdict verdict_on_file_name(const std::string& name);

// Whether the property says no more than the verdict does, so that nothing is lost with it.
bool is_covered_by(const Property& property, const Verdict& verdict);

// The value of the first property that has one of these plain names, which are parted by spaces.
std::optional<std::string> property_among(const Marks& marks, std::string_view names);

}  // namespace fox::tiled
