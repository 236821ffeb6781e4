#pragma once

#include <set>

#include "editor/canvas/changed_ground.hpp"
#include "editor/canvas/tile_repaint_queue.hpp"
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

    EditorLevelView(const LevelDocument& document, const LevelEntryIndex& entry_index,
                    const std::set<LevelEntryRef>& hidden, const Tuning& tuning, AssetContext& asset_context)
        : document_(document),
          entry_index_(entry_index),
          hidden_(hidden),
          tuning_(tuning),
          asset_context_(asset_context) {}

    // These mark the preview as out of date: in some areas, on the parallax layers, or in its objects.
    void invalidate(SceneryChange change);
    void invalidate_layers();
    void invalidate_objects() { is_stale_ = true; }
    // Repaints everything, so that plants make room for new entries and nothing is left over from a drag.
    void repaint_all();
    // After a change to the ground alone, the ground is repainted a little in each frame, and the scenery on it is not
    // repainted until this or repaint_all() is called.
    void catch_up_with_the_ground();

    // Brings the preview up to date. Call this at least once before the methods below.
    void update(const Bounds& visible);
    const Level& level() const { return contents_->level; }
    const std::vector<LevelEntryRef>& nearby_entries() const { return nearby_; }
    bool is_truncated() const { return is_truncated_; }
    DrawList draw(const Viewport& view, Vec2 centre, bool shows_foreground);

private:
    // Everything that is rebuilt after a change.
    struct Contents {
        Level level;
        UsedAssets assets;
        std::optional<LevelRenderer> renderer;
        std::optional<Simulation> simulation;
    };
    // Areas whose cached tiles must be painted again.
    struct Change {
        SceneryChange scenery;
        uint64_t revision;
    };

    void choose_entries();
    std::string nearby_level_text() const;

    const LevelDocument& document_;
    const LevelEntryIndex& entry_index_;
    const std::set<LevelEntryRef>& hidden_;
    const Tuning& tuning_;
    AssetContext& asset_context_;
    std::unique_ptr<Contents> contents_;
    std::vector<LevelEntryRef> nearby_;
    Bounds loaded_area_;
    std::vector<Change> changes_;
    TileRepaintQueue ground_tiles_;
    uint64_t layers_identity_ = fresh_identity();
    uint64_t base_revision_ = fresh_identity();
    bool is_stale_ = true;
    bool is_behind_the_ground_ = false;
    bool is_truncated_ = false;
};

}  // namespace fox
