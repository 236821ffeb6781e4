#pragma once

#include "game/level/scenery.hpp"
#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"

namespace fox {

// A prop that is ready to draw: a still sprite, a looping rig, or a rig over a sprite.
struct PropDrawable {
    const Sprite* sprite = nullptr;
    const Rig* rig = nullptr;
    Bounds local_bounds;
    Transform place;
    bool is_ground = false;

    Bounds bounds() const { return place(local_bounds); }
    void draw_still(const Painter& painter) const;
    void draw_moving(const Painter& painter, double seconds) const;
};

// Returns the area that a prop covers during its idle animation, relative to its foot.
Bounds prop_bounds(const Theme::Prop& art);

// Returns the filter for outdoor scenery that the hero cannot touch: the light of the time of day, and then a haze.
ImageAdjustments outdoor_filter(const AssetCollector& assets);
// Returns the filter for a backdrop of this material, and for the scenery in front of it that the hero cannot touch.
ImageAdjustments indoor_filter(const AssetCollector& assets, Material backdrop);
// Returns one of those filters as it applies to this prop. A prop that glows is not darkened, and takes less haze.
ImageAdjustments decoration_filter(const Theme::Prop& art, const ImageAdjustments& surroundings);

// Makes the drawables for the props of one layer, and collects the assets for each prop name only once.
class PropDrawableFactory {
public:
    PropDrawableFactory(AssetCollector& assets, const ImageAdjustments& filter) : assets_(assets), filter_(filter) {}

    PropDrawable make_drawable(const Prop& prop);

private:
    AssetCollector& assets_;
    ImageAdjustments filter_;
    NameMap<PropDrawable> by_name_;
};

}  // namespace fox
