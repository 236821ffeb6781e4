#pragma once

#include "game/scenery.hpp"
#include "view/art_picker.hpp"
#include "view/painter.hpp"

namespace fox {

// A prop as it is drawn: a still sprite, a looping rig, or the one over the other.
struct PropFigure {
    const Sprite* sprite = nullptr;
    const Rig* rig = nullptr;
    Bounds own_bounds;
    Transform place;
    bool is_ground = false;

    Bounds bounds() const { return place(own_bounds); }
    void draw_still(const Painter& painter) const;
    void draw_moving(const Painter& painter, double seconds) const;
};

// All that it covers as it idles, about its foot.
Bounds bounds_of(const Theme::Prop& look);

// Makes the figures for the props of one layer, picking the art of each name once.
class PropCaster {
public:
    PropCaster(ArtPicker& art, const Tone& tone) : art_(art), tone_(tone) {}

    PropFigure figure_of(const Prop& prop);

private:
    ArtPicker& art_;
    Tone tone_;
    ByName<PropFigure> known_;
};

}  // namespace fox
