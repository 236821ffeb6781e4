#pragma once

#include "physics/spatial_index.hpp"
#include "view/prop_figure.hpp"

namespace fox {

struct ParallaxView {
    uint64_t identity;  // Of the level as it was loaded.
    Vec2 size_px;
    Vec2 camera_m;  // Its height is measured from where it starts.
    double seconds;
    double ahead_px;  // How far round the screen to paint, for what moves with the camera.
};

// From the layer's own metres, when its anchor rests at this height.
Transform layer_to_screen(const Theme::Layer& layer, const ParallaxView& view, double height_m);
// In those metres.
Prop on_its_layer(Prop prop, const Theme::Layer& layer);

// The sky, and the layers that scroll at speeds of their own, with the props that the level puts on them.
class Parallax {
public:
    Parallax(const Scenery& scenery, ArtPicker& art);

    void draw_background(DrawList& list, const ParallaxView& view) const;
    // At a `sunk` of 1, what stands at the foot of the screen has gone down out of sight.
    void draw_foreground(DrawList& list, const ParallaxView& view, double sunk) const;

private:
    struct Strip {
        Theme::Layer layer;
        std::vector<PropFigure> props;
        SpatialIndex prop_index;
        Bounds bounds;  // Of its sprite and its props.

        void paint(const Painter& painter, const Bounds& area) const;
        void draw(DrawList& list, const ParallaxView& view, uint64_t identity, double height_m) const;
    };

    static Strip strip_of(const Theme::Layer& layer, const Tone& tone, const Scenery& scenery, ArtPicker& art);
    void draw_sky(DrawList& list, const ParallaxView& view) const;

    const Sprite* sky_;
    std::vector<Strip> background_;
    std::vector<Strip> foreground_;
};

}  // namespace fox
