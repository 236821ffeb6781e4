#pragma once

#include "editor/document/entry_index.hpp"
#include "view/drawing/tile_cached_picture.hpp"
#include "view/level_renderer.hpp"

namespace fox {

// The part of the level around the view, read and drawn by the game's own code. Only this part is rebuilt after a
// change, so a change costs the same in a level of any size.
class EditorLevelView {
public:
    // With more entries than this in view, the farthest objects and props are left out.
    static constexpr size_t max_entries = 2500;

    EditorLevelView(const LevelDocument& document, const LevelEntryIndex& entry_index, const Tuning& tuning,
                    AssetContext& asset_context)
        : document_(document), entry_index_(entry_index), tuning_(tuning), asset_context_(asset_context) {}

    // These mark the preview as out of date: in one area, on the parallax layers, or in its objects.
    void invalidate_area(const Bounds& area, bool affects_ground);
    void invalidate_layers();
    void invalidate_objects() { is_stale_ = true; }
    // Repaints everything, so that plants make room for new entries and nothing is left over from a drag.
    void repaint_all();

    // Brings the preview up to date. Call this at least once before the methods below.
    void update(const Bounds& visible);
    const Level& level() const { return contents_->level; }
    const std::vector<LevelEntryRef>& nearby_entries() const { return nearby_; }
    bool is_truncated() const { return is_truncated_; }
    DrawList draw(const Viewport& view, Vec2 centre, bool shows_foreground) const;

private:
    // Everything that is rebuilt after a change.
    struct Contents {
        Level level;
        UsedAssets assets;
        std::optional<LevelRenderer> renderer;
        std::optional<Simulation> simulation;
    };
    // An area whose cached tiles must be painted again.
    struct Change {
        Bounds area;
        bool affects_ground;
        uint64_t revision;
    };

    void choose_entries();
    std::string nearby_level_text() const;

    const LevelDocument& document_;
    const LevelEntryIndex& entry_index_;
    const Tuning& tuning_;
    AssetContext& asset_context_;
    std::unique_ptr<Contents> contents_;
    std::vector<LevelEntryRef> nearby_;
    Bounds loaded_area_;
    std::vector<Change> changes_;
    uint64_t layers_identity_ = fresh_identity();
    uint64_t base_revision_ = fresh_identity();
    bool is_stale_ = true;
    bool is_truncated_ = false;
};

}  // namespace fox
