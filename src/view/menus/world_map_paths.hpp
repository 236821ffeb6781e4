#pragma once

#include "core/art/art_library.hpp"
#include "view/asset_collector.hpp"
#include "view/menus/timeline.hpp"
#include "view/menus/world_map_view_model.hpp"

namespace fox {

// Returns the position of one of the view model's levels.
Vec2 spot_on(const WorldMapLayout& page, const WorldMapViewModel& map, int level);

// Draws the links that a page's picture does not show. An ordinary one is a row of dots. A secret one, or one that the
// picture leaves out, is a row of golden steps that appear when it is opened.
class WorldMapPaths {
public:
    explicit WorldMapPaths(AssetCollector& assets);

    void advance(const WorldMapLayout& page, const WorldMapViewModel& map, double seconds);
    bool is_opening() const { return is_opening_; }
    void draw(const Painter& painter, const WorldMapLayout& page, const WorldMapViewModel& map) const;
    void draw_particles(const Painter& painter, bool may_flash) const { timeline_.draw_particles(painter, may_flash); }
    SoundList take_sounds() { return timeline_.take_sounds(); }

private:
    void draw_steps(const Painter& painter, const WorldMapLink& link, const Polyline& steps) const;

    const Sprite& step_;
    std::string_view step_sound_, arrival_sound_;
    ParticleBurst step_sparkles_, arrival_sparkles_, arrival_ring_;
    Timeline timeline_;
    bool is_opening_ = false;
};

}  // namespace fox
