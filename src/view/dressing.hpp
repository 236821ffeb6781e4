#pragma once

#include "game/level.hpp"
#include "view/prop_figure.hpp"

namespace fox {

// The backdrops and the props that an author placed, and the plants that grow by themselves round them.
// Where a plant grows depends only on its position, so a level is dressed the same way each time.
class Dressing {
public:
    enum class Layer { back, front };

    Dressing(const Level& level, ArtPicker& art);

    void paint_backdrops(const Painter& painter, const Bounds& area) const;
    void paint_props(const Painter& painter, const Bounds& area, Layer layer, bool only_ground) const;
    void draw_moving_props(const Painter& painter, const Bounds& area, Layer layer, double seconds) const;
    void paint_plants(const Painter& painter, const Bounds& area) const;

    bool is_indoors(Vec2 point) const;

private:
    struct Props {
        std::vector<PropFigure> figures;
        SpatialIndex index;
    };

    const Props& props_on(Layer layer) const { return layer == Layer::back ? back_ : front_; }
    bool is_clear(const Bounds& room) const;
    bool has_room(Vec2 foot, const Bounds& sprite) const;
    void paint_cluster(const Painter& painter, const Bounds& area, int cell) const;
    void paint_hanger(const Painter& painter, const Bounds& area, int cell) const;

    const Level& level_;
    const Terrain& terrain_;
    std::map<Material, const Sprite*> back_walls_;
    Colour backdrop_rim_;
    std::vector<std::vector<const Sprite*>> clusters_;
    std::vector<const Sprite*> hangers_;
    Props back_;
    Props front_;
    SpatialIndex backdrop_index_;
};

std::vector<const Sprite*> plant_sprites(const std::vector<const Theme::Prop*>& plants, ArtPicker& art);
// The tops of ordinary ground at `x` from which a plant could reach into the area.
std::vector<Terrain::Surface> lawns_at(const Terrain& terrain, double x, const Bounds& area);
Transform planted(Vec2 foot, Vec2 normal, double scale, bool flipped);

}  // namespace fox
