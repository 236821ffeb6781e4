#pragma once

#include <map>
#include <optional>

#include "game/level/level.hpp"
#include "view/scenery/prop_drawable.hpp"

namespace fox {

// Draws the backdrops and props that an author placed, and scatters plants round them. Where a plant grows depends only
// on its position, so a level looks the same each time.
class DecorationRenderer {
public:
    enum class Layer { back, front };

    DecorationRenderer(const Level& level, AssetCollector& assets);

    void paint_backdrops(const Painter& painter, const Bounds& area) const;
    void paint_props(const Painter& painter, const Bounds& area, Layer layer, bool only_ground) const;
    void draw_moving_props(const Painter& painter, const Bounds& area, Layer layer, double seconds) const;
    void paint_plants(const Painter& painter, const Bounds& area) const;

    // Returns whether a backdrop covers the point.
    bool is_indoors(Vec2 point) const;

private:
    // The props on one side of the hero, with an index to find them by area.
    struct PropLayer {
        std::vector<PropDrawable> drawables;
        SpatialIndex index;
    };

    // A hanging plant's sprite outdoors, and in front of each material's backdrop.
    using SpriteByBackdrop = std::map<std::optional<Material>, const Sprite*>;

    void add_props(AssetCollector& assets);
    std::optional<Material> backdrop_at(Vec2 point) const;
    Colour haze_on(const Prop& prop, const AssetCollector& assets) const;
    const PropLayer& props_on(Layer layer) const { return layer == Layer::back ? back_ : front_; }
    bool is_clear(const Bounds& area) const;
    bool has_room(Vec2 foot, const Bounds& sprite) const;
    void paint_cluster(const Painter& painter, const Bounds& area, int cell) const;
    void paint_hanging_plant(const Painter& painter, const Bounds& area, int cell) const;

    const Level& level_;
    const Terrain& terrain_;
    std::map<Material, const Sprite*> back_walls_;
    Colour backdrop_rim_;
    std::vector<std::vector<const Sprite*>> clusters_;
    std::vector<SpriteByBackdrop> hanging_plants_;
    PropLayer back_;
    PropLayer front_;
    SpatialIndex backdrop_index_;
};

// Returns the plants' sprites as they look in these surroundings.
std::vector<const Sprite*> plant_sprites(const std::vector<const Theme::Prop*>& plants,
                                         const ImageAdjustments& surroundings, AssetCollector& assets);
// Returns the grassy earth surfaces at `x` from which a plant could reach into the area.
std::vector<Terrain::Surface> grassy_surfaces_at(const Terrain& terrain, double x, const Bounds& area);
// Returns the transform of a plant that stands at `foot` and leans part of the way with the slope.
Transform plant_transform(Vec2 foot, Vec2 normal, double scale, bool flipped);

}  // namespace fox
