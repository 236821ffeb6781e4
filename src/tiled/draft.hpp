#pragma once

#include "game/kind.hpp"
#include "tiled/map.hpp"

namespace fox::tiled {

// Values for a kind's fields. Those that it lacks are ignored, and numbers are brought into their ranges.
struct Wishes {
    std::map<std::string, std::string, std::less<>> values;
    Polyline path;
    std::vector<std::string> targets;

    void set(const std::string& key, double value);
};

// An object of the level that is being made.
struct Draft {
    const Kind* kind;
    Vec2 at;
    std::string id;
    std::string fields;  // As JSON, each after a comma. Defaults are left out.
    Blueprint blueprint;
    Wishes wishes;

    Bounds box() const {
        return Shape::box(blueprint.size, up * (blueprint.size.y / 2)).placed(at, blueprint.angle_rad).bounds();
    }
};

// What a kind made of the wishes.
struct FieldReport {
    std::vector<std::string> keys;     // Of the fields that a value can set.
    std::vector<std::string> changes;  // A sentence for each value that it could not take as it was.
    bool has_targets = false;
};

Draft draft_of(std::string_view kind, const Wishes& wishes, const Tuning& tuning);
FieldReport report_on(const Draft& draft);

// It hangs in the air, with its centre where the map has it.
bool is_placed_by_centre(const Draft& draft);
// It goes exactly where the map has it, even into the ground.
bool is_placed_as_drawn(const Draft& draft);

}  // namespace fox::tiled
