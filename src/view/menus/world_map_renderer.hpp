#pragma once

#include "core/art/art_library.hpp"
#include "game/progress/save_data.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// What the world map shows about one level.
struct WorldMapLevelInfo {
    std::string name;
    std::string remark;  // This is shown under the name.
    bool is_unlocked = false;
    bool is_bonus = false;
    bool is_won = false;
    bool can_resume = false;
    BestTimes times;  // Only the level in focus needs these.
    int leaves_found = 0;
    int total_leaves = 0;
    int gems_found = 0;
    int total_gems = 0;
    int par_ticks = 0;
    std::vector<int> after;  // The indexes of the levels on this page that lead here.
};

// What the world map shows about one world, given the player's progress.
struct WorldMapViewModel {
    std::string world;
    std::vector<WorldMapLevelInfo> levels;
    int focus = 0;
    bool has_world_before = false;
    bool has_world_after = false;
    std::string back_label;
};

// Draws the illustrated map of a world, and the fox who leaps from level to level on it.
class WorldMapRenderer {
public:
    WorldMapRenderer(WorldMapPages pages, AssetCollector& assets);

    void advance(const WorldMapViewModel& map, double seconds);
    DrawList draw(const WorldMapViewModel& map, Vec2 size_px) const;

    // The part of the map that is under the mouse.
    struct Target {
        enum class Type { nothing, level, info_panel, world_before, world_after, back };
        Type type = Type::nothing;
        int level = 0;  // This is an index into the view model's levels.
    };
    Target target_at(const WorldMapViewModel& map, Vec2 size_px, Vec2 point_px) const;

private:
    const WorldMapLayout& page_of(const WorldMapViewModel& map) const;
    Vec2 spot_of(const WorldMapViewModel& map, int level) const;
    Vec2 fox_feet() const;
    void draw_links(const Painter& painter, const WorldMapViewModel& map) const;
    void draw_level_spot(const Painter& painter, const WorldMapLevelInfo& level, Vec2 at) const;
    void draw_info_panel(const Painter& painter, const WorldMapLevelInfo& level) const;
    void draw_times(const Painter& painter, const WorldMapLevelInfo& level) const;
    void draw_arrows(const Painter& painter, const WorldMapViewModel& map, const Bounds& screen) const;

    WorldMapPages pages_;
    const Rig& fox_;
    const Rig::Clip &idle_, &roll_;
    const Sprite &open_, &won_, &locked_, &bonus_, &flag_, &info_panel_, &ribbon_, &arrow_;
    const Sprite &leaf_, &empty_leaf_, &gem_, &clock_, &medal_, &assist_;
    std::string world_;
    Vec2 leap_from_;
    Vec2 leap_to_;
    double leap_s_ = 0;
    double age_s_ = 0;  // This is the time since the current world's page appeared.
};

}  // namespace fox
