#pragma once

#include "editor/document/entry_types.hpp"
#include "editor/document/prefab_summary.hpp"

namespace fox {

// Facts about an entry, cached so that its JSON need not be parsed again.
struct LevelEntrySummary {
    // A field that can name other objects, such as `targets` or `rides`, or an output of a placing.
    struct Link {
        std::string key;
        std::vector<std::string> ids;
    };

    Bounds bounds;  // The area that can be clicked. Empty if the entry cannot be shown.
    std::string type;
    std::string id;
    std::vector<Link> links;  // Those that name nothing are left out.
    // The parallax layer that a prop is on, if any. `bounds` is then in that layer's coordinates.
    const Theme::Layer* layer = nullptr;
    const PrefabSummary* prefab = nullptr;  // This is set for a placing.

    std::vector<std::string> ids_in(std::string_view key) const;
    // Whether it brings ground with it, and so must not snap to the ground while it is dragged.
    bool brings_ground() const { return prefab != nullptr && prefab->has_terrain; }
};

// An object that a link can name: an entry of the level, or one of the objects inside a placing.
struct LinkTarget {
    LevelEntryRef entry;
    const LevelObject* inner = nullptr;  // This points into the placing's PrefabSummary.
};

// Holds an up-to-date LevelEntrySummary for every entry, and finds entries by area, id or link.
class LevelEntryIndex {
public:
    LevelEntryIndex(const Tuning& tuning, AssetContext& asset_context)
        : tuning_(tuning), asset_context_(asset_context) {}

    void update(LevelEntryRef ref, const std::string& json);

    const LevelEntrySummary& operator[](LevelEntryRef ref) const {
        return infos_[static_cast<size_t>(ref.section)][ref.index];
    }
    // Returns the whole area that the entry occupies in the world, including any path that it travels.
    const Bounds& reach(LevelEntryRef ref) const { return reaches_[static_cast<size_t>(ref.section)][ref.index]; }
    std::vector<LevelEntryRef> overlapping(const Bounds& area) const;
    Bounds extent() const;

    std::optional<LevelEntryRef> with_id(std::string_view id) const;
    // Also finds an object inside a placing, by an id such as "east.door".
    std::optional<LinkTarget> target_named(std::string_view id) const;
    Bounds bounds_of(const LinkTarget& target) const;
    // Returns the entries that have a link to a matching id.
    std::vector<LevelEntryRef> linked_to(const std::function<bool(const std::string&)>& is_target) const;
    // Returns the stem followed by the first number that makes an unused id.
    std::string unused_id(std::string_view stem) const;

    // Reads an object as far as it can. Returns nothing if it has no position, or is of an unknown kind.
    std::optional<LevelObject> parse_object(const EditableJson& json) const;
    // Returns null if the theme has no such prop.
    const Theme::Prop* theme_prop_of(const EditableJson& prop) const;

private:
    // These fill in `info` and return the entry's reach.
    Bounds measure_object(const EditableJson& json, LevelEntrySummary& info) const;
    Bounds measure_prop(const EditableJson& json, LevelEntrySummary& info) const;
    Bounds measure_placing(const EditableJson& json, LevelEntrySummary& info);

    const Tuning& tuning_;
    AssetContext& asset_context_;
    std::array<std::vector<LevelEntrySummary>, section_keys.size()> infos_;
    std::array<std::vector<Bounds>, section_keys.size()> reaches_;  // Stored apart for fast scans.
    std::multimap<std::string, LevelEntryRef, std::less<>> ids_;
    std::map<std::pair<std::string, bool>, PrefabSummary> prefabs_;  // The key is the file, and whether it is flipped.
};

// Returns the bounds of an object and all its parts, where the level places it.
Bounds object_bounds(const LevelObject& object);
Prop parse_prop(const EditableJson& json);

}  // namespace fox
