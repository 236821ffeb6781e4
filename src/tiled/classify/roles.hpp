#pragma once

#include "tiled/read/tiled_map.hpp"

// These functions decide what a tile, a map object or a layer is from its class, name and properties.
namespace fox::tiled {

// What a part of a map becomes in the level. The order matters, because roles are compared with < and >.
enum class ItemRole {
    unknown,
    scenery,
    path,  // A path, a destination or a region that another map object uses.
    solid,
    one_way,
    ladder,
    loop,
    hazard,
    start,
    goal,
    door,          // A goal if there is no better one, or a door if a switch names it.
    level_object,  // An object of any other of our kinds.
};

// The role that a part of a map was given, and the reason for it.
struct RoleClassification {
    // What decided the role. The order matters: from `shape` on, a later source is stronger evidence.
    enum class Source {
        none,
        hidden,     // It is hidden in Tiled.
        likeness,   // Its layer was compared with the others, to find the one most like ground.
        support,    // The start or the items stand on it.
        enclosure,  // Solid tiles surround it.
        shape,      // It has a collision shape.
        layer,      // Its layer's metadata decided.
        image,      // The name of its image or tileset decided.
        name,
        type,
        property,
        option  // The user gave --solid or --one-way.
    };

    ItemRole role = ItemRole::unknown;
    std::string_view kind;  // The name of the kind, if the role is ItemRole::level_object.
    Source source = Source::none;
    std::string matched_text;  // The text in the map that decided the role.
    bool is_certain = false;   // The map says whether it collides, and does not just call it ground or scenery.

    bool is_ground() const { return role == ItemRole::solid || role == ItemRole::one_way; }
    // Returns whether this becomes a LevelObjectCandidate, which is placed on its own and not merged into the ground.
    bool is_item() const { return role >= ItemRole::ladder; }
    // Returns whether a link to or from another map object may yet show this to be a portal or the like.
    bool is_only_a_marker() const {
        return role == ItemRole::unknown || role == ItemRole::path || role == ItemRole::door;
    }
    bool is_enemy() const;
    bool is_named_platform() const;
    bool is_named_foreground() const;
};

// Returns whether the property names the object that carries its owner along.
bool names_a_carrier(const TiledProperty& property);

RoleClassification classify_tile(const TiledAttributes& metadata);
RoleClassification classification_of(const TiledObject& object);
RoleClassification classification_of(const MapLayer& layer);
// Classifies the name of an image or a tileset, which is weak evidence.
RoleClassification classify_file_name(const std::string& name);

// Returns whether the property says no more than the classification does, so that dropping it loses nothing.
bool is_covered_by(const TiledProperty& property, const RoleClassification& classification);

// Returns the value of the first property whose normalised name is in the space-separated list `names`.
std::optional<std::string> find_property(const TiledAttributes& metadata, std::string_view names);

}  // namespace fox::tiled
