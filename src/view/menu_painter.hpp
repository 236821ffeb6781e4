#pragma once

#include "view/art_picker.hpp"
#include "view/menu_layout.hpp"
#include "view/painter.hpp"
#include "view/viewport.hpp"

namespace fox {

// Draws pages over whatever the list holds already.
class MenuPainter {
public:
    explicit MenuPainter(ArtPicker& art);

    void draw(DrawList& list, const MenuPicture& page, Vec2 size_px) const;

    // The motion that follows a step is over after this long.
    static constexpr double settling_s = 1.2;

private:
    void draw_planks(DrawList& list, const MenuPicture& page, const Viewport& view) const;
    void draw_line(const Painter& painter, const MenuLine& line, const Bounds& place) const;
    void draw_lines(const Painter& painter, const MenuPicture& page, const MenuLayout& layout) const;

    const Sprite &logo_, &plank_, &lit_plank_, &pointer_;
    std::map<MenuPicture::Board, const Sprite*> boards_;
    std::map<Icon, const Sprite*> icons_;
};

}  // namespace fox
