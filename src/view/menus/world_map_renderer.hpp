#pragma once

#include "core/art/art_library.hpp"
#include "view/menus/icons.hpp"
#include "view/menus/world_map_paths.hpp"

namespace fox {

// Returns whether the player's progress puts this figure on the map.
bool is_on_the_map(const WorldMapLayout::Decoration& figure, const WorldMapViewModel& map);

// Draws the illustrated map of a world, and the fox who leaps from level to level on it.
class WorldMapRenderer {
public:
    WorldMapRenderer(WorldMapPages pages, AssetCollector& assets);

    void advance(const WorldMapViewModel& map, double seconds);
    DrawList draw(const WorldMapViewModel& map, Vec2 size_px, bool may_flash) const;
    SoundList take_sounds() { return paths_.take_sounds(); }
    // Returns whether a path is still appearing.
    bool is_opening_a_path() const { return paths_.is_opening(); }

    // The part of the map that is under the mouse.
    struct Target {
        enum class Type { nothing, level, info_panel, world_before, world_after, back, shop, time_trial };
        Type type = Type::nothing;
        int level = 0;  // This is an index into the view model's levels.
    };
    Target target_at(const WorldMapViewModel& map, Vec2 size_px, Vec2 point_px) const;

private:
    const WorldMapLayout& page_of(const WorldMapViewModel& map) const;
    Vec2 fox_feet() const;
    void draw_figures(const Painter& painter, const WorldMapViewModel& map) const;
    void draw_fox(const Painter& painter, const WorldMapViewModel& map) const;
    void draw_level_spot(const Painter& painter, const WorldMapLevelInfo& level, Vec2 at) const;
    void draw_info_panel(const Painter& painter, const WorldMapLevelInfo& level) const;
    void draw_times(const Painter& painter, const WorldMapLevelInfo& level) const;
    void draw_buttons(const Painter& painter, const WorldMapViewModel& map, const Bounds& screen) const;

    WorldMapPages pages_;
    NameMap<const Rig*> foxes_;
    const Rig::Clip &idle_, &roll_;
    const Sprite &open_, &won_, &locked_, &bonus_, &flag_, &info_panel_, &ribbon_, &arrow_, &button_;
    Icons icons_;
    WorldMapPaths paths_;
    std::string world_;
    Vec2 leap_from_;
    Vec2 leap_to_;
    double leap_s_ = 0;
    double age_s_ = 0;  // This is the time since the current world's page appeared.
};

}  // namespace fox
