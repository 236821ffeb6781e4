#pragma once

#include "core/atlas.hpp"
#include "game/save.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

struct MapStop {
    std::string name;
    std::string remark;
    bool is_open = false;
    bool is_bonus = false;
    bool is_won = false;
    bool can_resume = false;
    BestTimes times;  // Only the stop in focus needs them.
    int leaves_found = 0;
    int leaves = 0;
    int gems_found = 0;
    int gems = 0;
    int par_ticks = 0;
};

// One world, as the player's progress leaves it.
struct MapPicture {
    std::string world;
    std::vector<MapStop> stops;
    int focus = 0;
    bool has_world_before = false;
    bool has_world_after = false;
};

// The illustrated map, and the fox who leaps from level to level on it.
class WorldMap {
public:
    WorldMap(Atlas atlas, ArtPicker& art);

    void advance(const MapPicture& map, double seconds);
    DrawList draw(const MapPicture& map, Vec2 size_px) const;

    struct Target {
        enum class Type { nothing, stop, strip, world_before, world_after, back };
        Type type = Type::nothing;
        int stop = 0;
    };
    Target target_at(const MapPicture& map, Vec2 size_px, Vec2 point_px) const;

private:
    const MapPage& page_of(const MapPicture& map) const;
    Vec2 spot_of(const MapPicture& map, int stop) const;
    Vec2 fox_feet() const;
    void draw_stop(const Painter& painter, const MapStop& stop, Vec2 at) const;
    void draw_strip(const Painter& painter, const MapStop& stop) const;
    void draw_times(const Painter& painter, const MapStop& stop) const;
    void draw_signposts(const Painter& painter, const MapPicture& map, const Bounds& screen) const;

    Atlas atlas_;
    const Rig& fox_;
    const Rig::Clip &idle_, &roll_;
    const Sprite &open_, &won_, &locked_, &bonus_, &flag_, &strip_, &ribbon_, &arrow_;
    const Sprite &leaf_, &empty_leaf_, &gem_, &clock_, &medal_, &assist_;
    std::string world_;
    Vec2 leap_from_;
    Vec2 leap_to_;
    double leap_s_ = 0;
    double age_s_ = 0;  // Of this world's page.
};

}  // namespace fox
