#pragma once

#include "editor/document/entry_types.hpp"
#include "formats/level/scenery_reader.hpp"

namespace fox {

// Facts about an entry, cached so that its JSON need not be parsed again.
struct LevelEntrySummary {
    Bounds bounds;  // The area that can be clicked. Empty if the entry cannot be shown.
    std::string type;
    std::string id;
    std::vector<std::string> targets;
    // The parallax layer that a prop is on, if any. `bounds` is then in that layer's coordinates.
    const Theme::Layer* layer = nullptr;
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
    std::vector<LevelEntryRef> linked_to(const std::function<bool(const std::string&)>& is_target) const;
    // Returns the stem followed by the first number that makes an unused id.
    std::string unused_id(std::string_view stem) const;

    // Returns null if the theme has no such prop.
    const Theme::Prop* theme_prop_of(const EditableJson& prop) const;

private:
    // These fill in `info` and return the entry's reach.
    Bounds measure_object(const EditableJson& json, LevelEntrySummary& info) const;
    Bounds measure_prop(const EditableJson& json, LevelEntrySummary& info) const;

    const Tuning& tuning_;
    AssetContext& asset_context_;
    std::array<std::vector<LevelEntrySummary>, section_keys.size()> infos_;
    std::array<std::vector<Bounds>, section_keys.size()> reaches_;  // Stored apart for fast scans.
    std::multimap<std::string, LevelEntryRef, std::less<>> ids_;
};

// Returns the bounds of an object and all its parts, where the level places it.
Bounds object_bounds(const LevelObject& object);
Prop parse_prop(const EditableJson& json);

}  // namespace fox
