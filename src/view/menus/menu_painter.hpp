#pragma once

#include "view/asset_collector.hpp"
#include "view/drawing/painter.hpp"
#include "view/drawing/viewport.hpp"
#include "view/menus/menu_layout.hpp"

namespace fox {

// Draws a menu page over whatever the draw list already holds.
class MenuPainter {
public:
    explicit MenuPainter(AssetCollector& assets);

    void draw(DrawList& list, const MenuViewModel& page, Vec2 size_px) const;

    // The animation that follows a move in the menu is over after this long.
    static constexpr double settling_s = 1.2;

private:
    void draw_planks(DrawList& list, const MenuViewModel& page, const Viewport& view) const;
    void draw_line(const Painter& painter, const MenuLine& line, const Bounds& place) const;
    void draw_picture_line(const Painter& painter, const MenuLine& line, const Bounds& place) const;
    void draw_sample_line(const Painter& painter, const MenuLine& line, const Bounds& place) const;
    void draw_lines(const Painter& painter, const MenuViewModel& page, const MenuLayout& layout) const;

    const Sprite &logo_, &plank_, &lit_plank_, &pointer_;
    std::map<MenuViewModel::Board, const Sprite*> boards_;
    Icons icons_;
};

}  // namespace fox
