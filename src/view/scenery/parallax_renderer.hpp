#pragma once

#include "game/sim/simulation.hpp"
#include "physics/geometry/spatial_index.hpp"
#include "view/drawing/view_zoom.hpp"
#include "view/scenery/prop_drawable.hpp"

namespace fox {

// What the parallax layers need to know about one frame.
struct ParallaxView {
    uint64_t identity;  // This identifies the loaded level in the tile cache.
    Vec2 size_px;
    Vec2 camera_m;  // The height is measured from where the camera starts.
    double seconds;
    double ahead_px;  // A layer that scrolls with the level is painted this far beyond the screen.
    ViewZoom zoom;
};

// Returns the transform from a layer's own metres to screen pixels, when its anchor rests at `height_m`.
Transform layer_to_screen(const Theme::Layer& layer, const ParallaxView& view, double height_m);
// Returns the prop with its position and scale converted to the layer's own metres.
Prop to_layer_space(Prop prop, const Theme::Layer& layer);

// Draws the sky and the layers that scroll at their own speeds, with the props that the level puts on them.
class ParallaxRenderer {
public:
    ParallaxRenderer(const Scenery& scenery, AssetCollector& assets);

    void draw_background(DrawList& list, const ParallaxView& view) const;
    // When `sunk` is 1, the layers at the bottom of the screen have moved down out of sight.
    void draw_foreground(DrawList& list, const ParallaxView& view, double sunk) const;

private:
    // One layer of the theme, with the level's props on it.
    struct ParallaxLayer {
        Theme::Layer layer;
        std::vector<PropDrawable> props;
        SpatialIndex prop_index;
        Bounds bounds;  // This covers the layer's sprite and its props.

        void paint(const Painter& painter, const Bounds& area) const;
        void draw(DrawList& list, const ParallaxView& view, uint64_t identity, double height_m) const;
    };

    static ParallaxLayer build_layer(const Theme::Layer& layer, const ImageAdjustments& time, const Scenery& scenery,
                                     AssetCollector& assets);
    void draw_sky(DrawList& list, const ParallaxView& view) const;

    const Sprite* sky_;
    std::vector<ParallaxLayer> background_;
    std::vector<ParallaxLayer> foreground_;
};

// Returns whether the foreground must sink out of sight, because it would stand on thin air or hide a danger.
bool should_hide_foreground(const Level& level, const GameState& state, const Bounds& view);

}  // namespace fox
