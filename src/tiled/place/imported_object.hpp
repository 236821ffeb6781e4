#pragma once

#include <set>

#include "game/entities/entity_kind.hpp"
#include "tiled/read/tiled_map.hpp"

namespace fox::tiled {

// The values requested for a kind's fields. Fields that the kind lacks are ignored, and numbers are clamped to their
// ranges.
struct FieldValues {
    std::map<std::string, std::string, std::less<>> values;
    Polyline path;
    std::set<int64_t> path_ids;  // The map objects from which the path, or a pool's rise, was taken.
    // These are ids in the level.
    std::vector<std::string> targets;
    std::string carrier;
    std::string partner;

    void set(const std::string& key, double value);
};

// An object that the import plans to write into the level.
struct ImportedObject {
    const EntityKind* kind;
    Vec2 at;
    std::string id;
    std::string fields_json;  // The fields as JSON members, each after a comma. Defaults are left out.
    EntitySpec spec;
    FieldValues requested;
    bool rides = false;  // The map names a mover that carries it.

    Bounds box() const {
        return Shape::box(spec.size, up * (spec.size.y / 2)).transformed(at, spec.angle_rad).bounds();
    }
};

// Describes how a kind took the requested values.
struct ImportedFieldReport {
    std::vector<std::string> keys;       // The keys of the fields that a value can set.
    std::vector<std::string> changes;    // A sentence for each value that had to be changed.
    std::vector<std::string> link_keys;  // The keys of the fields that name other objects.
    bool has_targets = false;
    bool can_ride = false;
};

// Makes an object of the named kind, which must exist. The caller sets its position.
ImportedObject plan_object(std::string_view kind, const FieldValues& requested, const Tuning& tuning);
ImportedFieldReport field_report_for(const ImportedObject& planned);

// Returns whether the object hangs in the air, with its centre where the map has it.
bool is_placed_by_centre(const ImportedObject& planned);
// Returns whether the object goes exactly where the map has it, even into the ground.
bool is_placed_as_drawn(const ImportedObject& planned);

}  // namespace fox::tiled
